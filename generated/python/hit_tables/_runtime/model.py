# hitloc wrote generated/python/hit_tables/_runtime/model.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""The frozen records that a compiled table is made of."""

from fractions import Fraction
from typing import NamedTuple

Value = str | int | float | bool
Pairs = tuple[tuple[str, str], ...]

# The two answers that make up the name of a hit: "Right" and "Lower Arm".
SIDE = "side"
LOCATION = "location"


class Step(NamedTuple):
    share: Fraction
    effect: str
    save: str | None = None
    over: bool = False

    def least_damage(self, sta: int) -> int:
        """The fewest points that reach this step, for a full stamina of sta."""
        points, remainder = divmod(self.share.numerator * sta, self.share.denominator)
        return points + 1 if remainder or self.over else points


class Ladder(NamedTuple):
    id: str
    steps: tuple[Step, ...]
    stamina: str = "STA"


class Result(NamedTuple):
    hit: str
    critical: str = ""
    multiplier: Fraction = Fraction(1)
    note: str = ""
    fields: tuple[tuple[str, Value], ...] = ()
    then: tuple[str, ...] = ()
    part: str = ""


class Row(NamedTuple):
    low: int
    high: int
    result: Result
    rulings: tuple[str, ...] = ()


class Case(NamedTuple):
    """A table as it stands when all of `when` holds. With no die, its one row is picked."""

    when: Pairs
    die: str
    rows: tuple[Row, ...]


class Table(NamedTuple):
    id: str
    title: str
    die: str
    rows: tuple[Row, ...]
    gives: str = LOCATION
    then: tuple[str, ...] = ()
    modifiers: tuple[str, ...] = ()
    cases: tuple[Case, ...] = ()
    aim_only: tuple[Result, ...] = ()
    notes: tuple[str, ...] = ()
    system: str = ""
    file: str = ""

    @property
    def all_cases(self) -> tuple[Case, ...]:
        """Every form of the table, the plain one last. The first that holds is used."""
        return (*self.cases, Case((), self.die, self.rows))

    @property
    def results(self) -> list[Result]:
        rolled = [row.result for case in reversed(self.all_cases) for row in case.rows]
        return [*rolled, *self.aim_only]


class Situation(NamedTuple):
    """A number worth `each` a point, or one of `choices`, each with its modifier."""

    name: str
    default: str | int = 0
    each: int = 1
    choices: tuple[tuple[str, int], ...] = ()
    about: str = ""

    def read(self, value: object) -> str | int:
        if self.choices:
            word = "yes" if value in (True,) else "no" if value in (False,) else None
            accepted = {str(value).casefold(), word}
            for choice, _ in self.choices:
                if choice.casefold() in accepted:
                    return choice
            expected = "one of " + ", ".join(choice for choice, _ in self.choices)
        elif isinstance(value, int):
            return int(value)
        else:
            expected = "a whole number"
        raise ValueError(f"{self.name} must be {expected}, not {value!r}")

    def modifier(self, value: str | int) -> int:
        return (
            dict(self.choices)[value] if isinstance(value, str) else value * self.each
        )
