"""Joins compiled tables and species into the graph, and finds cycles on the way."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from ..findings import Finding
from ..graph import Graph, System, Target
from ..runtime import Ladder, Step, Table
from ..source.entries import Entries, Entry, as_tuple
from ..source.numbers import parse_share
from ..source.schema import body_column
from ..words import quote, title
from .rulings import Rulings
from .situations import check_conditions, compile_situation, situations_of
from .species import compile_species
from .tables import compile_table

MAX_ROLLS = 64


def link(entries: Entries, broken: set[int], rulings: Rulings, findings: list[Finding]) -> Graph:
    """The graph of all that is well formed. It is fit to use only if there is no error."""

    def sound(section: str) -> dict[str, Entry]:
        return {
            key: e for key, e in entries[section].items() if id(e.data) not in broken and e.data
        }

    situations = {
        key: compile_situation(e, findings)
        for key, e in entries["situation"].items()
        if id(e.data) not in broken
    }
    written = {key: compile_table(e, rulings, findings) for key, e in sound("table").items()}
    linker = _Linker(entries, findings)
    for key in linker.in_order({key: leads_to(table) for key, table in written.items()}, "then"):
        linker.add(written[key], entries["table"][key])

    targets: dict[str, Target] = {}

    def add_target(entry: Entry, first: str, name: str, body: Target | None = None) -> None:
        tables = linker.reachable(first)
        targets[entry.id] = Target(
            id=entry.id,
            name=name,
            kind=entry.section,
            system=entry.document.system,
            file=entry.document.file,
            tables=tuple(tables),
            body=(body.body or body.id) if body else "",
            situations=situations_of(tables.values(), entries, situations, findings),
            notes=body.notes + entry.texts("note") if body else (),
            example=tuple(map(int, entry.data.get("example", ()))) if not body else (),
        )

    for key, table in list(linker.tables.items()):
        if not entries["table"][key].data.get("hidden"):
            add_target(entries["table"][key], key, table.title)
    species = sound("species")
    for key in linker.in_order({key: [e.data["body"]] for key, e in species.items()}, "body"):
        entry, column = species[key], None
        name = entry.data["body"]
        hidden = Target(name, "", "table", "", "", (name,)) if name in linker.tables else None
        if (body := targets.get(name, hidden)) is None:
            continue
        first = body.tables[0]
        if entry.data.keys() & {"rows", "change", "aim-only"} and (
            column := body_column(entries, entry.data)
        ):
            for copy in compile_species(entry, linker.reachable(first), column, findings):
                first = copy.id if linker.add(copy, entry) else first
        add_target(entry, first, entry.data.get("name") or title(key), body)

    if len(written) == len(entries["table"]):
        findings += check_conditions(written | linker.tables, entries, situations)
    folders = {table.system for table in linker.tables.values()} | {
        t.system for t in targets.values()
    }
    order = [*entries["species"], *entries["table"]]
    return Graph(
        systems={
            folder: _system(folder, sound("system").get(folder)) for folder in sorted(folders)
        },
        ladders={key: _ladder(entry) for key, entry in sound("critical").items()},
        tables=dict(sorted(linker.tables.items())),
        targets={key: targets[key] for key in order if key in targets},
    )


def leads_to(table: Table) -> list[str]:
    return list(dict.fromkeys([*(key for r in table.results for key in r.then), *table.then]))


def _system(folder: str, entry: Entry | None) -> System:
    name = title(folder) or "Homebrew"
    if entry is None:
        return System(folder, name)
    return System(
        folder, entry.data.get("title", name), entry.data.get("credit", ""), entry.texts("note")
    )


def _ladder(entry: Entry) -> Ladder:
    steps = (
        Step(parse_share(s.get("at", s.get("over"))), s["effect"], s.get("save"), "over" in s)
        for s in entry.data["steps"]
    )
    return Ladder(entry.id, tuple(steps), entry.data.get("stamina", "STA"))


class _Linker:
    def __init__(self, entries: Entries, findings: list[Finding]) -> None:
        self.entries, self.findings = entries, findings
        self.tables: dict[str, Table] = {}
        self._leads: dict[str, list[str]] = {}
        self._most_rolls: dict[str, int] = {}

    def in_order(self, needs: dict[str, list[str]], key: str) -> Iterator[str]:
        """Each id after those that it needs. A cycle is reported, and cut."""
        while True:
            try:
                return (
                    name for name in list(TopologicalSorter(needs).static_order()) if name in needs
                )
            except CycleError as error:
                cycle = error.args[1][::-1]
                self._report_cycle(cycle, key)
                for name, following in zip(cycle, cycle[1:], strict=False):
                    needs[name].remove(following)

    def _report_cycle(self, cycle: list[str], key: str) -> None:
        places = []
        for name, following in list(zip(cycle, cycle[1:], strict=False))[:10]:
            entry = self.entries["table" if key == "then" else "species"][name]
            places.append(entry.place(*_path_to(entry.data, key, following)))
        names = cycle if len(cycle) < 12 else [*cycle[:10], "...", cycle[-1]]
        message = f"these lead to each other in a cycle: {' -> '.join(names)}"
        repair = f"Remove or change one {quote(key)}, so that every hit comes to an end."
        self.findings.append(Finding("cycle", message, tuple(places), repair, table=cycle[0]))

    def add(self, table: Table, entry: Entry) -> bool:
        chains = {result.then + table.then for result in table.results}
        most = 1 + max((sum(self._most_rolls.get(key, 0) for key in c) for c in chains), default=0)
        if most > MAX_ROLLS:
            message = (
                f"a hit on {quote(entry.id)} can take more than the limit of {MAX_ROLLS} rolls"
            )
            repair = 'Shorten the chain of "then".'
            self.findings.append(
                Finding("limit", message, (entry.place(),), repair, table=entry.id)
            )
            return False
        self._leads[table.id] = [key for key in leads_to(table) if key in self.tables]
        self.tables[table.id], self._most_rolls[table.id] = table, most
        return True

    def reachable(self, first: str) -> dict[str, Table]:
        """The tables that a roll on `first` can come to, nearest first."""
        found, queue = {first: self.tables[first]}, [first]
        for key in queue:
            for later in self._leads[key]:
                if later not in found:
                    found[later] = self.tables[later]
                    queue.append(later)
        return found


def _path_to(data: object, key: str, name: str) -> tuple[str | int, ...]:
    """Where under `data` that key has that name, or () if nowhere."""
    items = (
        data.items()
        if isinstance(data, dict)
        else enumerate(data)
        if isinstance(data, list)
        else ()
    )
    for step, value in items:
        if step == key and name in as_tuple(value):
            return (step,)
        if below := _path_to(value, key, name):
            return (step, *below)
    return ()
