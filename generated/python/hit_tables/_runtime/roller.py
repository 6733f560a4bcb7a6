# hitloc wrote generated/python/hit_tables/_runtime/roller.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""A target's tables, ready to roll in any situation."""

import random
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from typing import Any

from .hit import Hit, require_whole
from .index import Index
from .model import Ladder, Pairs, Situation, Table
from .plan import Plan
from .sampling import Sampler, make_batcher, make_sampler
from .scene import Scene, Trace

_MOST_SITUATIONS = 1024


class Roller:
    """Rolls start on the first of `tables`."""

    def __init__(
        self,
        tables: Sequence[Table],
        ladders: Sequence[Ladder] = (),
        situations: Sequence[Situation] = (),
    ) -> None:
        self.tables = {table.id: table for table in tables}
        self.ladders = {ladder.id: ladder for ladder in ladders}
        self.situations = {situation.name: situation for situation in situations}
        self._conditions = {
            pair for t in tables for case in t.cases for pair in case.when
        }
        # Situations that come to the same thing share one scene, and all that is made from it.
        self._scene = lru_cache(256)(self._make_scene)
        self._plan = lru_cache(64)(partial(Plan, self.tables, self.ladders))
        self._sampler, self._batcher = lru_cache(256)(make_sampler), lru_cache(256)(
            make_batcher
        )
        self._index = lru_cache(256)(Index)
        # For generated modules, by situation values in order: the quickest key to build.
        self.sampler = lru_cache(_MOST_SITUATIONS)(self._sampler_for)
        self.roots: dict[tuple[object, ...], Any] = {}

    def _make_scene(
        self, choices: Pairs, modifiers: tuple[int, ...], at: str | None
    ) -> Scene:
        plan = self._plan(choices)
        start = plan.start if at is None else plan.aim(at)
        return Scene(start, dict(zip(self.tables, modifiers, strict=True)))

    def _scene_for(self, values: tuple[object, ...]) -> Scene:
        return self.scene(dict(zip(self.situations, values, strict=True)))

    def _sampler_for(self, *values: object) -> Sampler:
        return self._sampler(self._scene_for(values))

    def lookup(self, rolls: Sequence[int], values: tuple[object, ...]) -> Hit:
        """The hit for rolls that `roots` does not have yet."""
        index = self._index(self._scene_for(values))
        if len(self.roots) > _MOST_SITUATIONS:
            self.roots.clear()
        self.roots[values] = index.root
        return index.miss(rolls)

    def scene(self, situation: Mapping[str, object], at: str | None = None) -> Scene:
        for name in situation:
            if name not in self.situations:
                expected = ", ".join(self.situations) or "none"
                raise TypeError(
                    f'unknown situation "{name}"; this target takes: {expected}'
                )
        choices, worth = [], {}
        for name, declared in self.situations.items():
            value = (
                declared.read(situation[name])
                if name in situation
                else declared.default
            )
            worth[name] = declared.modifier(value)
            if (name, value) in self._conditions:
                choices.append((name, str(value)))
        modifiers = [
            sum([worth[name] for name in t.modifiers]) for t in self.tables.values()
        ]
        return self._scene(tuple(choices), tuple(modifiers), at)

    def roll_many(
        self, count: int, rng: random.Random | None = None, **situation: object
    ) -> list[Hit]:
        """A list of `count` random hits."""
        require_whole("count", count, least=0)
        return self._batcher(self.scene(situation))(count, rng)

    def trace(
        self,
        *rolls: int,
        rng: random.Random | None = None,
        at: str | None = None,
        **situation: object,
    ) -> Trace:
        """A hit with every roll behind it. Dice that are not given are rolled."""
        return self.scene(situation, at).trace(
            rolls, rng or random.Random(random.getrandbits(64))
        )

    def aim_at(
        self, at: str, rng: random.Random | None = None, **situation: object
    ) -> Hit:
        """A called shot. Whatever follows the location, such as a side, is still rolled."""
        return self.trace(rng=rng, at=at, **situation).hit

    def odds(
        self, *, at: str | None = None, **situation: object
    ) -> dict[str, Fraction]:
        """The exact chance of each location."""
        return self.scene(situation, at).odds()

    def wound_odds(
        self, damage: str | int, sta: int, *, at: str | None = None, **situation: object
    ) -> dict[str, Fraction]:
        """The exact chance of each effect, and of "none", for damage such as 7 or "4d10"."""
        return self.scene(situation, at).wound_odds(damage, sta)
