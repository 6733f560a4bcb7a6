"""Works out which die a column of ranges is for."""

from collections.abc import Sequence

from ..runtime.dice import MAX_FACES, Die, parse_die
from ..source.numbers import OPEN
from .cells import rolls_in

POOR_FIT = 0.6

_COMMON = "d4 d6 d8 d10 d12 d20 d100 2d6 3d6 2d10 d66 d2 d3 d30 d1000 2d4 2d8 4d6 3d10 d10000"


def misfit(cells: Sequence[str], die: Die) -> float:
    """How badly the ranges cover the die: the share that is missed, doubled or past its ends."""
    spans = sorted(span for cell in cells if (span := rolls_in(cell, die)))
    totals = die.ways if die.text == "d66" else die.high - die.low + 1

    def count(low: int, high: int) -> int:
        return (
            die.between(low, high)
            if die.text == "d66"
            else max(0, min(high, die.high) - max(low, die.low) + 1)
        )

    covered, edge = 0, -OPEN
    for low, high in spans:
        covered += count(max(low, edge), high)
        edge = max(edge, high + 1)
    doubled = sum(count(*span) for span in spans) - covered
    ends = [end for span in spans for end in span if abs(end) != OPEN]
    impossible = sum(not die.shows(end) for end in ends) / max(len(ends), 1)
    # An open end stretches to fit any die, but seldom far.
    slack = max(0, die.high - max(ends, default=0)) + max(0, min(ends, default=0) - die.low)
    return (
        (totals - covered + doubled + slack / 10) / totals + 2 * impossible + 0.3 * bool(impossible)
    )


def best_fit(cells: Sequence[str]) -> tuple[Die, float]:
    """The common die that fits best or, if only it fits, one with just as many faces."""
    dice = [parse_die(text) for text in _COMMON.split()]
    scored = [(misfit(cells, die), rank) for rank, die in enumerate(dice)]
    score, rank = min(scored)
    top = max((span[1] for cell in cells if (span := rolls_in(cell))), default=0)
    if score > 0.3 and 1 < top <= MAX_FACES and not misfit(cells, exact := parse_die(f"d{top}")):
        return exact, 0.1
    return dice[rank], score


def counted_from_zero(die: Die, cells: Sequence[str]) -> Die:
    """Some charts read a d100 as 00 to 99."""
    if die.text not in ("d10", "d100") or not misfit(cells, die):
        return die
    lower = parse_die(f"{die.text}-1")
    return die if misfit(cells, lower) else lower
