# hitloc wrote generated/python/hit_tables/_runtime/scene.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""One target in one situation: follow real dice through it, or count its exact odds."""

import random
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from .dice import Die, parse_die
from .hit import Hit, require_whole
from .model import Row
from .plan import End, Fork

NO_EFFECT = "none"


class Roll(NamedTuple):
    die: str
    roll: int
    modified: int
    result: str
    modifier: int
    table: str


class Trace(NamedTuple):
    hit: Hit
    rolls: tuple[Roll, ...]


class Scene:
    def __init__(self, start: Fork | End, modifiers: Mapping[str, int]) -> None:
        self.start = start
        self.modifiers = modifiers  # by table id

    def land(self, fork: Fork, roll: int) -> tuple[int, int]:
        """The modified roll, held to the table's ends, and the index of its row."""
        rows = fork.rows
        modified = min(
            max(roll + self.modifiers[fork.table.id], rows[0].low), rows[-1].high
        )
        return modified, bisect_left(rows, modified, key=lambda row: row.high)

    def trace(self, given: Sequence[int], rng: random.Random | None = None) -> Trace:
        """Follow the given rolls. With an rng, roll the dice that were not given."""
        at, rolls = self.start, list[Roll]()
        while isinstance(at, Fork):
            die, table, number = at.die, at.table, len(rolls) + 1
            if number <= len(given):
                roll = given[number - 1]
            elif rng:
                roll = die.roll(rng)
            else:
                raise ValueError(
                    f"too few rolls: roll {number} is a {die.text} on {table.title}"
                )
            if not die.shows(roll):
                raise ValueError(
                    f"roll {number} is {roll!r}, which a {die.text} cannot show: "
                    f"{table.title} expects one of its totals, from {die.low} to {die.high}"
                )
            modified, index = self.land(at, roll)
            result, at = at.rows[index].result, at.branches[index]
            said = result.hit or (
                at.table.title if isinstance(at, Fork) else at.hit.location
            )
            modifier = self.modifiers[table.id]
            rolls.append(Roll(die.text, roll, modified, said, modifier, table.title))
        if len(given) > len(rolls):
            raise ValueError(
                f"too many rolls: {at.hit.location} takes {len(rolls)}, not {len(given)}"
            )
        return Trace(at.hit, tuple(rolls))

    def weights(self) -> tuple[list[tuple[Hit, int]], int]:
        """Each possible hit with its whole-number weight, and the sum of the weights."""
        if isinstance(self.start, End):
            return [(self.start.hit, 1)], 1
        forks, ends, total = self.start.onward
        weights: dict[Fork | End, int] = defaultdict(int, {self.start: total})
        ways: dict[tuple[str, str, int], list[int]] = {}
        for fork in forks:
            if share := weights.pop(fork, 0) // fork.die.ways:
                key = fork.table.id, fork.die.text, id(fork.rows)
                if key not in ways:
                    ways[key] = row_ways(
                        fork.die, fork.rows, self.modifiers[fork.table.id]
                    )
                for branch, count in zip(fork.branches, ways[key], strict=True):
                    weights[branch] += share * count
        return [(end.hit, weight) for end in ends if (weight := weights[end])], total

    def odds(self) -> dict[str, Fraction]:
        hits, total = self.weights()
        sums: dict[str, int] = defaultdict(int)
        for hit, weight in hits:
            sums[hit.location] += weight
        return {location: Fraction(weight, total) for location, weight in sums.items()}

    def wound_odds(self, damage: str | int, sta: int) -> dict[str, Fraction]:
        """The chance of each effect. Dice that total less than zero do no damage."""
        die = parse_die(str(damage))
        hits, total = self.weights()
        if die.ways == 1:
            require_whole("damage", die.high, least=0)
        require_whole("sta", sta, least=1)
        alike: dict[tuple[int, int, int], tuple[Hit, int]] = {}
        for hit, weight in hits:
            key = id(hit.critical), *hit.multiplier.as_integer_ratio()
            alike[key] = hit, weight + (alike[key][1] if key in alike else 0)

        sums: dict[str, int] = defaultdict(int)
        for (_, times, per), (hit, weight) in alike.items():
            steps = hit.critical.steps if hit.critical else ()
            # The ways to fall short of each step. A multiplied damage is rounded up.
            short = [
                _ways_short(die, step.least_damage(sta), times, per) for step in steps
            ]
            edges = [0, *short, die.ways]
            for index, effect in enumerate(
                [NO_EFFECT, *(step.effect for step in steps)]
            ):
                sums[effect] += weight * (edges[index + 1] - edges[index])
        sums[NO_EFFECT] = sums.pop(NO_EFFECT)
        return {
            effect: Fraction(n, total * die.ways) for effect, n in sums.items() if n
        }


def row_ways(die: Die, rows: Sequence[Row], modifier: int) -> list[int]:
    """For each row, the number of ways that the modified die lands on it."""
    edges = [0, *[die.at_most(row.high - modifier) for row in rows[:-1]], die.ways]
    return [high - low for low, high in pairwise(edges)]


def _ways_short(die: Die, needed: int, times: int, per: int) -> int:
    if needed == 0:
        return 0
    return die.at_most((needed - 1) * per // times) if times else die.ways
