# hitloc wrote generated/python/hit_tables/_runtime/hit.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""What a roll gives: a hit, and the wound that damage makes of it."""

from fractions import Fraction
from typing import NamedTuple, NoReturn, TypeVar

from .model import Ladder, Value

_V = TypeVar("_V")


class FrozenDict(dict[str, _V]):
    """A dict that cannot change, so that hits can be shared, counted and pickled."""

    def _refuse(self, *args: object, **kwargs: object) -> NoReturn:
        raise TypeError("a hit cannot be changed; copy this with dict() first")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[type, tuple[dict[str, _V]]]:
        return FrozenDict, (dict(self),)


class Wound(NamedTuple):
    damage: int
    effect: str | None = None
    save: str | None = None


class Hit(NamedTuple):
    location: str
    critical: Ladder | None
    multiplier: Fraction
    notes: tuple[str, ...]
    fields: FrozenDict[Value]
    details: FrozenDict[str]
    follow_ups: tuple[str, ...]

    def wound(self, damage: int, sta: int) -> Wound:
        """The damage after multipliers, and the highest step of the ladder it reaches."""
        require_whole("damage", damage, least=0)
        require_whole("sta", sta, least=1)
        dealt = -(-damage * self.multiplier.numerator // self.multiplier.denominator)
        for step in reversed(self.critical.steps if self.critical else ()):
            if dealt >= step.least_damage(sta):
                return Wound(dealt, step.effect, step.save)
        return Wound(dealt)


def require_whole(name: str, value: object, least: int) -> None:
    if not isinstance(value, int) or value < least:
        raise ValueError(
            f"{name} must be a whole number of {least} or more, not {value!r}"
        )
