"""Every way that a hit can go. Paths that have said the same things share one fork."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import NamedTuple

from .dice import parse_die
from .hit import FrozenDict, Hit
from .model import LOCATION, SIDE, Case, Ladder, Pairs, Result, Table, Value
from .naming import fold, suggest

MAX_OUTCOMES = 100_000
MAX_BRANCHES = 1_000_000


class State(NamedTuple):
    """What the tables have said so far, and which are still to be rolled."""

    pending: tuple[str, ...]
    answers: Pairs = ()
    critical: str = ""
    multiplier: Fraction | int = 1  # an int while it can be: it hashes far faster
    notes: tuple[str, ...] = ()
    fields: tuple[tuple[str, Value], ...] = ()

    def after(self, table: Table, result: Result) -> "State":
        pending, answers, critical, multiplier, notes, fields = self
        if result.hit:
            answers = tuple({**dict(answers), table.gives: result.hit}.items())
        if result.multiplier != 1:
            multiplier *= result.multiplier
        if result.note and result.note not in notes:
            notes += (result.note,)
        if result.fields:
            fields = tuple(dict(fields + result.fields).items())
        pending = result.then + table.then + pending[1:]
        return State(pending, answers, result.critical or critical, multiplier, notes, fields)

    @property
    def location(self) -> str:
        said = dict(self.answers)
        if LOCATION not in said:
            return self.answers[-1][1] if said else ""
        return f"{said[SIDE]} {said[LOCATION]}" if SIDE in said else said[LOCATION]


class Fork:
    """A roll that is about to be made."""

    def __init__(self, plan: "Plan", state: State, table: Table, case: Case) -> None:
        self.plan, self.state, self.table = plan, state, table
        self.die, self.rows = parse_die(case.die), case.rows

    @property
    def is_follow_up(self) -> bool:
        return self.table.gives not in (LOCATION, SIDE) and LOCATION in dict(self.state.answers)

    @cached_property
    def is_prelude(self) -> bool:
        """Whether every row leads on to the same table, and none names any of the location."""
        ways_on = {row.result.then + self.table.then for row in self.rows}
        return self.table.gives not in (LOCATION, SIDE) and len(ways_on) == 1 and any(ways_on)

    @cached_property
    def branches(self) -> "list[Fork | End]":
        """Where each row leads."""
        return [self.plan.reach(self.state.after(self.table, row.result)) for row in self.rows]

    @cached_property
    def onward(self) -> "Onward":
        denominators: dict[Fork | End, int] = {}

        def visit(at: Fork | End) -> int:
            if at not in denominators:
                denominators[at] = (
                    1 if isinstance(at, End) else at.die.ways * lcm(*{*map(visit, at.branches)})
                )
            return denominators[at]

        denominator = visit(self)
        forks = [at for at in reversed(denominators) if isinstance(at, Fork)]
        return Onward(forks, [at for at in denominators if isinstance(at, End)], denominator)


class End:
    """A finished hit. Unlike the hit itself, it is hashed by identity, which is quick."""

    def __init__(self, state: State, ladders: Mapping[str, Ladder]) -> None:
        details = dict(state.answers)
        names = list(details)
        later = names[names.index(LOCATION) + 1 :] if LOCATION in details else []
        details.pop(LOCATION, None)
        self.state = state
        self.hit = Hit(
            state.location,
            ladders.get(state.critical),
            Fraction(state.multiplier),
            state.notes,
            FrozenDict(state.fields),
            FrozenDict(details),
            tuple(details[name] for name in later if name != SIDE),
        )


class Onward(NamedTuple):
    """All that can follow a fork."""

    forks: list[Fork]  # each before its branches
    ends: list[End]  # in the order of the rows
    denominator: int  # common to all their chances


class Plan:
    """The forks of one target under one set of choices, made as they are needed."""

    def __init__(
        self, tables: Mapping[str, Table], ladders: Mapping[str, Ladder], choices: Pairs
    ) -> None:
        self._tables, self._ladders, self._choices = tables, ladders, choices
        self._reached: dict[State, Fork | End] = {}
        self._outcomes = self._branches = 0
        self.start = self.reach(State((next(iter(tables)),)))

    def reach(self, state: State) -> Fork | End:
        if state not in self._reached:
            self._reached[state] = self._make(state)
        return self._reached[state]

    def _make(self, state: State) -> Fork | End:
        if self._outcomes >= MAX_OUTCOMES or self._branches > MAX_BRANCHES:
            raise ValueError(
                f"the tables lead to more than the limit of {MAX_OUTCOMES:,} different hits "
                f"or {MAX_BRANCHES:,} branches"
            )
        if not state.pending:
            self._outcomes += 1
            return End(state, self._ladders)
        table = self._tables[state.pending[0]]
        known = {*self._choices, *state.answers}
        case = next(case for case in table.all_cases if known.issuperset(case.when))
        if not case.die:
            return self.reach(state.after(table, case.rows[0].result))
        self._branches += len(case.rows)
        return Fork(self, state, table, case)

    @cached_property
    def aims(self) -> dict[str, Fork | End]:
        """Each name that a called shot can pick, and what is left to roll after it."""
        locations: dict[str, Fork | End] = {}
        others: dict[str, Fork | End] = {}  # such as a section of the body
        queue, seen = [self.start], {self.start}
        for fork in queue:
            if isinstance(fork, End) or fork.is_follow_up:
                continue
            table, state = fork.table, fork.state
            for result in [*(row.result for row in fork.rows), *table.aim_only]:
                after = state.after(table, result)
                target = self.reach(after)
                if result.hit and table.gives != SIDE:
                    aims = locations if table.gives == LOCATION else others
                    aims.setdefault(result.hit, target)
                if LOCATION in dict(after.answers):
                    locations.setdefault(after.location, target)
                    if isinstance(target, End):
                        locations.setdefault(target.hit.location, target)
                if fork.is_prelude:
                    target = self.reach(state._replace(pending=after.pending))
                if target not in seen:
                    seen.add(target)
                    queue.append(target)
        return others | locations

    def aim(self, name: str) -> Fork | End:
        if name in self.aims:
            return self.aims[name]
        for known, target in self.aims.items():
            if fold(known) == fold(name):
                return target
        raise ValueError(f'there is no "{name}" to aim at. {suggest(name, self.aims)}')
