# hitloc wrote generated/python/hit_tables/_runtime/sampling.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""Draws random hits with one table look-up each, and with exactly the right odds."""

import random
from array import array
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from operator import itemgetter

from .hit import Hit
from .scene import Scene

Sampler = tuple[tuple[Hit | None, ...], int, Callable[[random.Random | None], Hit]]

_BATCH = 1 << 15
_FIRST_CODE = 128  # bytes from here up stand for hits


def _share_out(weights: Sequence[int], bits: int) -> list[tuple[int, int]]:
    """How many of 2**bits slots each weight fills, and what it is still owed.

    A few slots are left over. Drawing for those in proportion to what is owed makes the
    whole draw exact, whatever the odds are.
    """
    total = sum(weights)
    return [divmod(weight << bits, total) for weight in weights]


def make_sampler(scene: Scene) -> Sampler:
    """Slots, bits and spill, such that `slots[getrandbits(bits)] or spill(rng)` is a hit."""
    hits, weights = zip(*scene.weights()[0], strict=True)
    bits = min(16, max(10, len(hits).bit_length() + 6))
    shares = _share_out(weights, bits)
    slots: list[Hit | None] = []
    for hit, (filled, _) in zip(hits, shares, strict=True):
        slots += [hit] * filled
    running = list(accumulate(owed for _, owed in shares))

    def spill(rng: random.Random | None) -> Hit:
        hit: Hit = hits[bisect_right(running, (rng or random).randrange(running[-1]))]
        return hit

    return (*slots, *[None] * ((1 << bits) - len(slots))), bits, spill


class _ByteSampler:
    """Draws a byte for each hit with no loop in Python. A slot that is left over holds "%"."""

    def __init__(self, weights: Sequence[int]) -> None:
        self._shares = _share_out(weights, 8)
        codes = (
            bytes([code]) * n for code, (n, _) in enumerate(self._shares, _FIRST_CODE)
        )
        self._slots = b"".join(codes).ljust(256, b"%")

    @cached_property
    def _spill(self) -> "_ByteSampler":
        return _ByteSampler([owed for _, owed in self._shares])

    def draw(self, count: int, rng: random.Random | None) -> bytes:
        codes = (rng or random).randbytes(count).translate(self._slots)
        if left_over := codes.count(b"%"):
            codes = codes.replace(b"%", b"%c") % tuple(self._spill.draw(left_over, rng))
        return codes


def make_batcher(scene: Scene) -> Callable[[int, random.Random | None], list[Hit]]:
    """A function that draws many hits."""
    hits, weights = zip(*scene.weights()[0], strict=True)
    if len(hits) <= 256 - _FIRST_CODE:
        by_code, codes = (None,) * _FIRST_CODE + hits, _ByteSampler(weights)

        def batch(count: int, rng: random.Random | None) -> Sequence[Hit]:
            drawn = itemgetter(*codes.draw(count, rng))(by_code)
            return [drawn] if count == 1 else drawn

    else:
        slots, bits, spill = make_sampler(scene)
        mask = (1 << bits) - 1

        def batch(count: int, rng: random.Random | None) -> Sequence[Hit]:
            words = array("H", (rng or random).randbytes(2 * count))
            return [slots[word & mask] or spill(rng) for word in words]

    def draw(count: int, rng: random.Random | None) -> list[Hit]:
        drawn: list[Hit] = []
        for start in range(0, count, _BATCH):
            drawn += batch(min(_BATCH, count - start), rng)
        return drawn

    return draw
