"""Every way that a hit can go. Paths that have said the same things share one fork."""

import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import NamedTuple

from .dice import parse_die
from .hit import FrozenDict, Hit
from .model import LOCATION, SIDE, Case, Ladder, Pairs, Result, Table, Value

MAX_OUTCOMES = 100_000
MAX_BRANCHES = 1_000_000


def fold(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    plain = unicodedata.normalize("NFKD", name.casefold())
    return "".join(filter(str.isalnum, plain)) or plain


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

    @cached_property
    def branches(self) -> "list[Fork | End]":
        """Where each row leads."""
        return [self.plan.reach(self.state.after(self.table, row.result)) for row in self.rows]

    @cached_property
    def onward(self) -> "tuple[list[Fork], int]":
        """The forks from here on, each before its branches, and a denominator for all odds."""
        denominators: dict[Fork, int] = {}

        def visit(fork: Fork) -> int:
            if fork not in denominators:
                later = {visit(to) for to in fork.branches if isinstance(to, Fork)}
                denominators[fork] = fork.die.ways * lcm(*later)
            return denominators[fork]

        denominator = visit(self)
        return list(reversed(denominators)), denominator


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
        aims: dict[str, Fork | End] = {}
        queue, seen = [self.start], {self.start}
        for fork in queue:
            if isinstance(fork, End):
                continue
            table, state = fork.table, fork.state
            naming = table.gives in (LOCATION, SIDE)
            if not naming and LOCATION in dict(state.answers):
                continue  # a follow-up is suffered, not aimed at
            results = [*(row.result for row in fork.rows), *table.aim_only]
            # A roll that does not decide the way to the location is left out of the shot.
            skipped = not naming and len({result.then for result in results}) == 1
            for result in results:
                after = state.after(table, result)
                target = self.reach(after)
                names = [after.location if naming else result.hit, target.state.location]
                for name in filter(None, names if isinstance(target, End) else names[:1]):
                    aims.setdefault(name, target)
                if table.gives == LOCATION and result.hit:
                    aims.setdefault(result.hit, target)
                onward = self.reach(state._replace(pending=after.pending)) if skipped else target
                if onward not in seen:
                    seen.add(onward)
                    queue.append(onward)
        return aims

    def aim(self, name: str) -> Fork | End:
        if name in self.aims:
            return self.aims[name]
        for known, target in self.aims.items():
            if fold(known) == fold(name):
                return target
        raise ValueError(f'nothing is called "{name}"; aim at one of: {", ".join(self.aims)}')
