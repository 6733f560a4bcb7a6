"""Looks up real dice with one dict look-up each."""

from collections.abc import Sequence
from typing import Any

from .hit import Hit
from .plan import End, Fork
from .scene import Scene

_MOST_REMEMBERED_TOTALS = 100_000


class Index:
    """Nested dicts, filled on demand: `root[a][b][c][None]` is the hit for those rolls."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._levels: dict[Fork | End, dict[int | None, Any]] = {}
        self.root: Any = self._level(scene.start)

    def _level(self, at: Fork | End) -> dict[int | None, Any]:
        return self._levels.setdefault(at, {None: at.hit} if isinstance(at, End) else {})

    def miss(self, rolls: Sequence[int]) -> Hit:
        """Look up rolls that the dicts lack, and remember every table on their way."""
        scene = self._scene
        hit, at = scene.trace(rolls).hit, scene.start
        for roll in rolls:
            assert isinstance(at, Fork)
            level, totals = self._level(at), range(at.die.low, at.die.high + 1)
            if not level and len(totals) <= _MOST_REMEMBERED_TOTALS:
                later = [self._level(branch) for branch in at.branches]
                level.update({n: later[scene.land(at, n)[1]] for n in totals if at.die.shows(n)})
            at = at.branches[scene.land(at, roll)[1]]
        return hit
