"""Finds the runs of lines that may be tables, each with the lines above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from ..source.numbers import Span
from .cells import LONGEST_ROW, Line, is_dash, names_a_roll, rolls_in

_UNFINISHED = re.compile(r"(,| (a|an|and|at|by|for|from|in|of|or|the|to|with))$")


@dataclass
class Block:
    above: list[Line]  # since the last block: titles, sentences and the header
    rows: list[Line]
    strays: list[Line]  # between the rows, and no part of one
    column: int = 0  # where its first row has its roll
    first: Span = (0, 0)
    seen: Span = (0, 0)

    def takes(self, line: Line, roll: tuple[int, Span], between: list[Line]) -> bool:
        """Add the row, unless it starts another table."""
        low, high = rolls_in(line.cell(self.column)) or roll[1]
        texts = [other for other in between if other.filled]
        # Over a page break the header is repeated, and the rolls carry on.
        strays = [other for other in texts if not self.above or other.cells != self.above[-1].cells]
        starts_over = bool(between) and low == self.first[0]
        goes_back = low <= self.seen[1] and self.seen[0] <= high
        was_no_table = len(self.rows) == 1 and roll[0] != self.column
        if starts_over or any(map(_is_header, strays)) or (texts and (goes_back or was_no_table)):
            return False
        self.rows.append(line)
        self.strays += strays
        self.seen = min(self.seen[0], low), max(self.seen[1], high)
        return True


def _first_roll(line: Line) -> tuple[int, Span] | None:
    if len(line.filled) < 2 or all(map(rolls_in, line.filled)):
        return None
    return next(
        ((at, span) for at, cell in enumerate(line.cells) if (span := rolls_in(cell))), None
    )


def _continues(text: str, line: Line) -> bool:
    """Whether the line reads as the rest of that text."""
    if len(line.filled) != 1 or line.is_heading or names_a_roll(line.filled[0][:6]):
        return False
    first = line.filled[0][0]
    return (
        bool(_UNFINISHED.search(text)) or first == "(" or (first.islower() and not text.islower())
    )


def _join_wrapped(block: Block, between: list[Line]) -> None:
    while between and between[0].filled:
        row, rest = block.rows[-1], between[0].filled[0]
        column = between[0].cells.index(rest)
        if rolls_in(row.cell(column)) or not row.cell(column):
            column = max(at for at, cell in enumerate(row.cells) if cell and not rolls_in(cell))
        cells = list(row.cells)
        if len(cells[column]) > LONGEST_ROW or not _continues(cells[column], between[0]):
            return
        cells[column] += f" {rest}"
        block.rows[-1] = row._replace(cells=tuple(cells))
        del between[0]


def _is_aim_only(line: Line, column: int) -> bool:
    return is_dash(line.cell(column)) and not all(map(is_dash, line.filled))


def _is_header(line: Line) -> bool:
    return line.is_heading or (len(line.filled) > 1 and any(map(names_a_roll, line.cells)))


def find_blocks(grid: list[Line]) -> tuple[list[Block], list[Line]]:
    """The blocks, and the lines after the last."""
    blocks: list[Block] = []
    between: list[Line] = []
    for line in _stood_upright(grid):
        if blocks and not between and _is_aim_only(line, blocks[-1].column):
            blocks[-1].rows.append(line)
        elif roll := _first_roll(line):
            if blocks:
                _join_wrapped(blocks[-1], between)
            if not (blocks and blocks[-1].takes(line, roll, between)):
                blocks.append(_start_block(line, roll, between))
            between = []
        else:
            between.append(line)
    if blocks:
        _join_wrapped(blocks[-1], between)
    after = [line for line in between if line.filled]
    return [part for block in blocks for part in _split_run_ons(block)], after


def _start_block(line: Line, roll: tuple[int, Span], above: list[Line]) -> Block:
    rows, (column, span) = [line], roll
    while above and _is_aim_only(above[-1], column):
        rows.insert(0, above.pop())
    return Block(
        [other for other in _with_one_header(above) if other.filled], rows, [], column, span, span
    )


def _with_one_header(above: list[Line]) -> list[Line]:
    """Join a header that takes two lines, such as "Melee" over "d20"."""
    if len(above) < 2 or len(above[-2].filled) < 2 or not above[-1].filled:
        return above
    *rest, upper, lower = above
    is_whole = len({*lower.filled}) == len(lower.filled) >= len(upper.filled)
    if is_whole and not any(map(names_a_roll, upper.cells)):
        return above
    pairs = zip_longest(upper.cells, lower.cells, fillvalue="")
    return [
        *rest,
        Line(upper.where, tuple(" ".join(dict.fromkeys(pair)).strip() for pair in pairs)),
    ]


def _chains(rows: list[Line]) -> list[tuple[list[Line], Span]]:
    """Runs of rows that each carry on from the one before, with the rolls that they span."""
    chains: list[tuple[list[Line], Span]] = []
    for row in rows:
        chain, (bottom, top) = chains[-1] if chains else ([], (0, 0))
        _, (low, high) = _first_roll(row) or (0, (bottom, top))
        if chain and (low == top + 1 or high == bottom - 1):
            chain.append(row)
            chains[-1] = chain, (min(low, bottom), max(high, top))
        else:
            chains.append(([row], (low, high)))
    return chains


def _split_run_ons(block: Block) -> Iterator[Block]:
    """Tables on one die may run on with nothing between, or under headings that have rolls."""
    backwards = [(rows[::-1], span) for rows, span in reversed(_chains(block.rows[::-1]))]
    for chains in (_chains(block.rows), backwards):
        spans = [span for rows, span in chains if len(rows) > 1]
        if len(spans) > 1 and len(set(spans)) == 1 and len(chains[-1][0]) > 1:
            break
    else:
        yield block
        return
    header = [line for line in block.above[-1:] if len(line.filled) > 1]
    above, strays = block.above[: len(block.above) - len(header)], block.strays
    for rows, _ in chains:
        if len(rows) == 1:
            above = [*above, Line(rows[0].where, (" ".join(rows[0].filled),), is_heading=True)]
        else:
            yield Block(above + header, rows, strays)
            above, strays = [], []


def _rolls_across(line: Line) -> int:
    """How many ranges follow each other along the line, if it is nothing else."""
    if len(line.cells) < 3 or len(line.filled) < 3:
        return 0
    first, *rest = line.filled
    spans = [span for cell in rest if (span := rolls_in(cell))]
    in_order = len(spans) == len(rest) and all(a[1] < b[0] <= a[1] + 5 for a, b in pairwise(spans))
    return len(spans) if in_order and (rolls_in(first) or names_a_roll(first)) else 0


def _stood_upright(grid: list[Line]) -> Iterator[Line]:
    """Turn a table whose rolls run across, with its results on the line above or below."""
    at = 0
    while at < len(grid):
        pair, end = grid[at : at + 2], at + 2
        count = max(map(_rolls_across, pair))
        if count and any(len(n.filled) >= count and not any(map(rolls_in, n.cells)) for n in pair):
            while (
                end < len(grid)
                and len(grid[end].filled) >= count
                and not names_a_roll(grid[end].cell(0))
            ):
                end += 1
            for column in range(max(len(line.cells) for line in pair)):
                yield Line(pair[0].where, tuple(row.cell(column) for row in grid[at:end]))
            at = end
        else:
            yield grid[at]
            at += 1
