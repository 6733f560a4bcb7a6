# hitloc wrote generated/python/hit_tables/_runtime/fast.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""Precomputed forms of a scene, for programs that roll or look up many times."""

import random
import sys
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

from .hit import Hit
from .plan import End, Fork
from .scene import Scene

_MOST_REMEMBERED_TOTALS = 100_000
_BATCH = 1 << 16

Spill = Callable[[random.Random | None], Hit]
Sampler = tuple[tuple[Hit | None, ...], int, Spill]


def make_sampler(scene: Scene) -> Sampler:
    """Slots, bits and spill, such that `slots[getrandbits(bits)] or spill(rng)` is exact.

    Each hit fills as many whole slots as its chance allows. The few slots left over are
    None, and spill shares them out in proportion to what each hit is still owed.
    """
    hits, total = scene.weights()
    bits = min(16, max(10, len(hits).bit_length() + 6))
    slots: list[Hit | None] = []
    owed = []
    for hit, weight in hits:
        whole, remainder = divmod(weight << bits, total)
        slots += [hit] * whole
        owed.append(remainder)
    slots += [None] * ((1 << bits) - len(slots))
    running = list(accumulate(owed))

    def spill(rng: random.Random | None) -> Hit:
        return hits[bisect_right(running, (rng or random).randrange(running[-1]))][0]

    return tuple(slots), bits, spill


def sample(sampler: Sampler, count: int, rng: random.Random | None) -> list[Hit]:
    slots, bits, spill = sampler
    mask = ((1 << bits) - 1).to_bytes(2, "little")
    hits: list[Hit] = []
    for done in range(0, count, _BATCH):
        size = min(_BATCH, count - done)
        # One big number holds a 16-bit word for each hit; the mask cuts each to a slot.
        words = (rng or random).getrandbits(16 * size) & int.from_bytes(
            mask * size, "little"
        )
        indexes = memoryview(words.to_bytes(2 * size, sys.byteorder)).cast("H")
        hits += [slots[index] or spill(rng) for index in indexes]
    return hits


class Index:
    """Nested dicts, filled on demand: `root[a][b][c][None]` is the hit for those rolls."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._levels: dict[Fork | End, dict[int | None, Any]] = {}
        self.root: Any = self._level(scene.start)

    def _level(self, at: Fork | End) -> dict[int | None, Any]:
        return self._levels.setdefault(
            at, {None: at.hit} if isinstance(at, End) else {}
        )

    def miss(self, rolls: Sequence[int]) -> Hit:
        """Look up rolls that the dicts lack, and remember every table on their way."""
        scene = self._scene
        hit, at = scene.trace(rolls).hit, scene.start
        for roll in rolls:
            assert isinstance(at, Fork)
            level, totals = self._level(at), range(at.die.low, at.die.high + 1)
            if not level and len(totals) <= _MOST_REMEMBERED_TOTALS:
                later = [self._level(branch) for branch in at.branches]
                level.update(
                    {n: later[scene.land(at, n)[1]] for n in totals if at.die.shows(n)}
                )
            at = at.branches[scene.land(at, roll)[1]]
        return hit
