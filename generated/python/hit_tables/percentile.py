# hitloc wrote generated/python/hit_tables/percentile.py; do not edit.
# Change tables/percentile/percentile.toml and run `make build` or `hitloc build`.
"""Percentile Hit Location (Percentile)

From a chart by Robert F. Miller, Sr.
"""

from random import Random
from random import getrandbits as _getrandbits

from ._runtime import Case, Hit, Result, Roller, Row, Situation, Table

TABLES = (
    Table(
        "percentile",
        "Percentile Hit Location",
        "d100",
        (
            Row(1, 18, Result("Back")),  # 18%
            Row(19, 39, Result("Left Side")),  # 21%
            Row(40, 79, Result("Front")),  # 40%
            Row(80, 100, Result("Right Side")),  # 21%
        ),
        gives="direction",
        then=("section",),
        cases=(
            Case(
                (("facing", "front"),),
                "d100",
                (
                    Row(1, 18, Result("Front")),  # 18%
                    Row(19, 39, Result("Left Side")),  # 21%
                    Row(40, 79, Result("Front")),  # 40%
                    Row(80, 100, Result("Right Side")),  # 21%
                ),
            ),
            Case(
                (("facing", "back"),),
                "d100",
                (
                    Row(1, 18, Result("Back")),  # 18%
                    Row(19, 39, Result("Left Side")),  # 21%
                    Row(40, 79, Result("Back")),  # 40%
                    Row(80, 100, Result("Right Side")),  # 21%
                ),
            ),
        ),
    ),
    Table(
        "section",
        "Section",
        "d100",
        (
            Row(1, 39, Result("Lower Body", then=("lower-body",))),  # 39%
            Row(40, 89, Result("Upper Body", then=("upper-body",))),  # 50%
            Row(90, 100, Result("Head", then=("head-front",))),  # 11%
        ),
        gives="section",
        modifiers=("size", "ground", "overhead", "aim", "modifier"),
        cases=(
            Case(
                (("direction", "Back"), ("facing", "back")),
                "d100",
                (
                    Row(1, 39, Result("Lower Body", then=("lower-body",))),  # 39%
                    Row(40, 89, Result("Upper Body", then=("upper-body",))),  # 50%
                    Row(90, 100, Result("Head", then=("head-back",))),  # 11%
                ),
            ),
            Case(
                (("direction", "Back"),),
                "d100",
                (
                    Row(1, 39, Result("Lower Body", then=("lower-body",))),  # 39%
                    Row(40, 89, Result("Upper Body", then=("upper-body",))),  # 50%
                    Row(90, 100, Result("Head", then=("head-back",))),  # 11%
                ),
            ),
            Case(
                (("facing", "back"),),
                "d100",
                (
                    Row(1, 39, Result("Lower Body", then=("lower-body",))),  # 39%
                    Row(40, 89, Result("Upper Body", then=("upper-body",))),  # 50%
                    Row(90, 100, Result("Head", then=("head-back",))),  # 11%
                ),
            ),
        ),
    ),
    Table(
        "lower-body",
        "Lower Body",
        "d100",
        (
            Row(1, 5, Result("Little Toe")),  # 5%
            Row(6, 11, Result("Ring Toe")),  # 6%
            Row(12, 17, Result("Middle Toe")),  # 6%
            Row(18, 23, Result("Next Toe")),  # 6%
            Row(24, 29, Result("Big Toe")),  # 6%
            Row(30, 39, Result("Foot")),  # 10%
            Row(40, 46, Result("Ankle")),  # 7%
            Row(47, 57, Result("Lower Leg")),  # 11%
            Row(58, 63, Result("Knee")),  # 6%
            Row(64, 74, Result("Upper Leg")),  # 11%
            Row(75, 89, Result("Side (Gut)")),  # 15%
            Row(90, 100, Result("Thigh")),  # 11%
        ),
        then=("body-side",),
        modifiers=("size", "ground", "overhead", "aim", "modifier"),
    ),
    Table(
        "upper-body",
        "Upper Body",
        "d100",
        (
            Row(1, 5, Result("Little Finger")),  # 5%
            Row(6, 11, Result("Ring Finger")),  # 6%
            Row(12, 17, Result("Middle Finger")),  # 6%
            Row(18, 23, Result("Index Finger")),  # 6%
            Row(24, 29, Result("Thumb")),  # 6%
            Row(30, 39, Result("Hand")),  # 10%
            Row(40, 46, Result("Wrist")),  # 7%
            Row(47, 57, Result("Lower Arm")),  # 11%
            Row(58, 63, Result("Elbow")),  # 6%
            Row(64, 74, Result("Upper Arm")),  # 11%
            Row(75, 89, Result("Side (Rib Cage)")),  # 15%
            Row(90, 100, Result("Shoulder")),  # 11%
        ),
        then=("body-side",),
        modifiers=("size", "ground", "overhead", "aim", "modifier"),
    ),
    Table(
        "head-front",
        "Head, Front",
        "d100",
        (
            Row(1, 10, Result("Neck")),  # 10%
            Row(11, 29, Result("Jaw")),  # 19%
            Row(30, 44, Result("Cheek")),  # 15%
            Row(45, 59, Result("Mouth")),  # 15%
            Row(60, 69, Result("Ear", then=("eye-or-ear-side",))),  # 10%
            Row(70, 84, Result("Nose")),  # 15%
            Row(85, 89, Result("Eye", then=("eye-or-ear-side",))),  # 5%
            Row(90, 97, Result("Forehead")),  # 8%
            Row(98, 100, Result("Top of Head")),  # 3%
        ),
        modifiers=("size", "ground", "overhead", "aim", "modifier"),
    ),
    Table(
        "head-back",
        "Head, Back",
        "d100",
        (
            Row(1, 10, Result("Neck")),  # 10%
            Row(11, 59, Result("Back of Head (Lower Half)")),  # 49%
            Row(60, 69, Result("Ear", then=("eye-or-ear-side",))),  # 10%
            Row(70, 97, Result("Back of Head (Top Half)")),  # 28%
            Row(98, 100, Result("Top of Head")),  # 3%
        ),
        modifiers=("size", "ground", "overhead", "aim", "modifier"),
    ),
    Table(
        "body-side",
        "Which Side",
        "d100",
        (
            Row(1, 50, Result("Left")),  # 50%
            Row(51, 100, Result("Right")),  # 50%
        ),
        gives="side",
        cases=(
            Case(
                (("direction", "Left Side"),), "", (Row(1, 50, Result("Left")),)  # 100%
            ),
            Case(
                (("direction", "Right Side"),),
                "",
                (Row(51, 100, Result("Right")),),  # 100%
            ),
        ),
    ),
    Table(
        "eye-or-ear-side",
        "Which Eye or Ear",
        "d100",
        (
            Row(1, 50, Result("Left")),  # 50%
            Row(51, 100, Result("Right")),  # 50%
        ),
        gives="side",
    ),
)

LADDERS = ()

SITUATIONS = (
    Situation(
        "size", each=10, about="Steps that the attacker is larger; negative if smaller."
    ),
    Situation(
        "ground",
        default="level",
        choices=(("higher", 10), ("level", 0), ("lower", -10)),
        about="Where the attacker stands.",
    ),
    Situation(
        "overhead",
        default="no",
        choices=(("no", 0), ("yes", 20)),
        about="A blow from overhead.",
    ),
    Situation(
        "aim",
        each=5,
        about="Points of Aim: positive for the head, negative for the legs.",
    ),
    Situation("modifier", about="Anything else."),
    Situation(
        "facing",
        default="any",
        choices=(("any", 0), ("front", 0), ("back", 0)),
        about="The side that the attacker strikes at.",
    ),
)

_roller = Roller(TABLES, LADDERS, SITUATIONS)
_sampler = _roller.sampler
_roots = _roller.roots

roll_many = _roller.roll_many
aim_at = _roller.aim_at
trace = _roller.trace
odds = _roller.odds
wound_odds = _roller.wound_odds


def roll(
    rng: Random | None = None,
    *,
    size: int = 0,
    ground: str = "level",
    overhead: bool = False,
    aim: int = 0,
    modifier: int = 0,
    facing: str = "any",
) -> Hit:
    """A random hit."""
    _slots, _bits, _spill = _sampler(size, ground, overhead, aim, modifier, facing)
    if rng is None:
        return _slots[_getrandbits(_bits)] or _spill(None)
    return _slots[rng.getrandbits(_bits)] or _spill(rng)


def lookup(
    *rolls: int,
    size: int = 0,
    ground: str = "level",
    overhead: bool = False,
    aim: int = 0,
    modifier: int = 0,
    facing: str = "any",
) -> Hit:
    """The hit for these dice, as rolled and in order."""
    _values = (size, ground, overhead, aim, modifier, facing)
    try:
        _found = _roots[_values]
        for _roll in rolls:
            _found = _found[_roll]
        _hit: Hit = _found[None]
        return _hit
    except (KeyError, TypeError):
        pass
    return _roller.lookup(rolls, _values)
