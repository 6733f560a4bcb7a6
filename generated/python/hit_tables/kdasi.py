# hitloc wrote generated/python/hit_tables/kdasi.py; do not edit.
# Change tables/star-frontiers/tailed-biped.toml and run `make build` or `hitloc build`.
"""K'Dasi (Tailed Biped · Star Frontiers)

From a fan chart for Star Frontiers.
"""

from fractions import Fraction
from random import Random
from random import getrandbits as _getrandbits

from ._runtime import Hit, Ladder, Result, Roller, Row, Step, Table

TABLES = (
    Table(
        "tailed-biped",
        "Tailed Biped",
        "d20",
        (
            Row(1, 2, Result("Head", critical="head")),  # 10%
            Row(3, 5, Result("Right Arm", critical="limb")),  # 15%
            Row(6, 8, Result("Left Arm", critical="limb")),  # 15%
            # Ruling: 9 is judged on the torso ladder. The chart has death at 35%
            # here, and over 35% on every other torso.
            Row(9, 9, Result("Chest", critical="torso")),  # 5%
            # Ruling: 11 counts as Abdomen. The chart gives 11 to both the abdomen and
            # the right leg.
            Row(10, 11, Result("Abdomen", critical="torso")),  # 10%
            Row(12, 15, Result("Right Leg", critical="limb")),  # 20%
            Row(16, 19, Result("Left Leg", critical="limb")),  # 20%
            Row(20, 20, Result("Tail", critical="limb")),  # 5%
        ),
    ),
)

LADDERS = (
    Ladder(
        "head",
        (
            Step(Fraction(3, 20), "Unconscious", save="STA"),
            Step(Fraction(1, 5), "Coma", save="STA"),
            Step(Fraction(1, 4), "Death"),
        ),
    ),
    Ladder("limb", (Step(Fraction(1, 4), "Incapacitation"),)),
    Ladder(
        "torso",
        (
            Step(Fraction(1, 5), "Unconscious", save="STA"),
            Step(Fraction(7, 20), "Death", over=True),
        ),
    ),
)

SITUATIONS = ()

_roller = Roller(TABLES, LADDERS, SITUATIONS)
_slots, _bits, _spill = _roller.sampler()
_roots = _roller.roots

roll_many = _roller.roll_many
aim_at = _roller.aim_at
trace = _roller.trace
odds = _roller.odds
wound_odds = _roller.wound_odds


def roll(rng: Random | None = None) -> Hit:
    """A random hit."""
    if rng is None:
        return _slots[_getrandbits(_bits)] or _spill(None)
    return _slots[rng.getrandbits(_bits)] or _spill(rng)


def lookup(*rolls: int) -> Hit:
    """The hit for these dice, as rolled and in order."""
    _values = ()
    try:
        _found = _roots[_values]
        for _roll in rolls:
            _found = _found[_roll]
        _hit: Hit = _found[None]
        return _hit
    except (KeyError, TypeError):
        pass
    return _roller.lookup(rolls, _values)
