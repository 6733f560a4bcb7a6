"""Finds the runs of lines that may be tables, each with the lines above it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, zip_longest

from ..source.numbers import Span
from .cells import Line, is_dash, names_a_roll, rolls_in


@dataclass
class Block:
    above: list[Line]  # since the last block: titles, sentences and the header
    rows: list[Line] = field(default_factory=list)
    strays: list[Line] = field(default_factory=list)  # between the rows, and no part of one


def _first_roll(line: Line) -> tuple[int, Span] | None:
    if len(line.filled) < 2 or all(map(rolls_in, line.filled)):
        return None
    return next(
        ((at, span) for at, cell in enumerate(line.cells) if (span := rolls_in(cell))), None
    )


def _wraps(line: Line) -> bool:
    """Whether it reads as the rest of the row above."""
    first = line.filled[0][0] if len(line.filled) == 1 and not line.is_heading else ""
    return (first.islower() or first == "(") and not names_a_roll(line.filled[0][:6])


def _join_wrapped(block: Block, between: list[Line]) -> None:
    while between and _wraps(between[0]):
        row, rest = block.rows[-1], between.pop(0)
        column = rest.cells.index(rest.filled[0])
        if rolls_in(row.cell(column)) or not row.cell(column):
            column = max(at for at, cell in enumerate(row.cells) if cell and not rolls_in(cell))
        cells = list(row.cells)
        cells[column] += " " + rest.filled[0]
        block.rows[-1] = row._replace(cells=tuple(cells))


def find_blocks(grid: list[Line]) -> tuple[list[Block], list[Line]]:
    """The blocks, and the lines after the last."""
    blocks: list[Block] = []
    between: list[Line] = []
    column, first, seen = 0, (0, 0), (0, 0)
    for line in _stood_upright(grid):
        roll = _first_roll(line)
        if not roll:
            is_aim_only = (
                blocks and not between and is_dash(line.cell(column)) and len(line.filled) > 1
            )
            (blocks[-1].rows if is_aim_only else between).append(line)
            continue
        low, high = rolls_in(line.cell(column)) or roll[1]
        if blocks:
            _join_wrapped(blocks[-1], between)
        texts = [other for other in between if other.filled]
        own_header = [other.cells for other in blocks[-1].above[-1:]] if blocks else []
        # Over a page break the header is repeated, and the rolls carry on.
        new_header = any(
            other.cells not in own_header
            and (
                other.is_heading or (len(other.filled) > 1 and any(map(names_a_roll, other.cells)))
            )
            for other in texts
        )
        restarts = low == first[0] or (bool(texts) and low <= seen[1] and seen[0] <= high)
        if (
            not blocks
            or new_header
            or (between and restarts)
            or (texts and len(blocks[-1].rows) == 1 and roll[0] != column)
        ):
            blocks.append(Block([other for other in _with_one_header(between) if other.filled]))
            column, first, seen = roll[0], roll[1], roll[1]
        else:
            blocks[-1].strays += [other for other in texts if other.cells not in own_header]
            seen = min(seen[0], low), max(seen[1], high)
        blocks[-1].rows.append(line)
        between = []
    if blocks:
        _join_wrapped(blocks[-1], between)
    return [part for block in blocks for part in _split_run_ons(block)], [
        line for line in between if line.filled
    ]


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


def _stood_upright(grid: list[Line]) -> Iterator[Line]:
    """Turn a table whose rolls run across the top, with the results on the lines below."""
    at = 0
    while at < len(grid):
        line, end = grid[at], at + 1
        spans = (
            [span for cell in line.filled[1:] if (span := rolls_in(cell))]
            if len(line.cells) > 2
            else []
        )
        runs_across = len(spans) == len(line.filled) - 1 >= 2 and all(
            a[1] < b[0] for a, b in pairwise(spans)
        )
        if (
            runs_across
            and end < len(grid)
            and not any(map(rolls_in, grid[end].cells))
            and len(grid[end].filled) >= len(spans)
            and (rolls_in(line.filled[0]) or names_a_roll(line.filled[0]))
        ):
            while (
                end < len(grid)
                and len(grid[end].filled) >= len(spans)
                and not names_a_roll(grid[end].cell(0))
            ):
                end += 1
            for column in range(len(line.cells)):
                yield Line(line.where, tuple(row.cell(column) for row in grid[at:end]))
        else:
            yield line
        at = max(end, at + 1)
