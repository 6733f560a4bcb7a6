"""Reads the tables out of a block: which columns are rolls, locations and fields."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ..errors import UsageError
from ..runtime.dice import Die
from ..runtime.naming import fold
from .blocks import Block, find_blocks
from .cells import Line, die_in, is_dash, names_a_roll, rolls_in, tidy_range
from .dice import best_fit, misfit

_POOR_FIT = 0.6
_FROM = re.compile(r"(from|min(imum)?|low|start|von)\b", re.IGNORECASE)
_TO = re.compile(r"(to|max(imum)?|high|end|bis)\b", re.IGNORECASE)


class FoundRow(NamedTuple):
    rolls: str  # empty for a location that has none
    location: str
    fields: dict[str, str]


class Found(NamedTuple):
    title: str
    die: Die
    die_source: str
    roll_column: str
    location_column: str
    rows: list[FoundRow]


class _Column(NamedTuple):
    number: int
    heading: str
    cells: list[str]

    @property
    def label(self) -> str:
        return self.heading or f"Column {self.number}"

    @property
    def holds_rolls(self) -> bool:
        filled = [cell for cell in self.cells if cell and not is_dash(cell)]
        return 2 * sum(bool(rolls_in(cell)) for cell in filled) > len(filled)

    def is_called(self, name: str | None) -> bool:
        return name is not None and fold(name) in (fold(self.heading), str(self.number))


def find_tables(
    grid: list[Line], die: Die | None, column: str | None
) -> tuple[list[Found], list[Line]]:
    """The tables, and the lines that belong to none."""
    blocks, after = find_blocks(grid)
    tables, unplaced, headings = [], [], []
    for block in blocks:
        reader = _BlockReader(block, die, column)
        found = list(reader.tables())
        tables += found
        headings += reader.columns if found else []
        unplaced += reader.unplaced if found else [*block.above, *block.rows, *block.strays]
    if tables and column and not any(other.is_called(column) for other in headings):
        known = ", ".join(
            dict.fromkeys(other.heading or str(other.number) for other in headings if other.number)
        )
        raise UsageError(f'no column is called "{column}". Choose from: {known}.')
    return tables, unplaced + after


class _BlockReader:
    def __init__(self, block: Block, die: Die | None, wanted: str | None) -> None:
        self._rows, self._die, self._wanted = block.rows, die, wanted
        self._above = list(block.above)
        is_header = self._above and len(self._above[-1].filled) > 1
        header = self._above.pop() if is_header else Line("", ())
        self._near = [line for line in self._above[-3:] if len(line.filled) == 1]
        self.unplaced = [*self._above, *block.strays]
        width = max(len(line.cells) for line in [header, *block.rows])
        columns = [
            _Column(at + 1, header.cell(at), [row.cell(at) for row in block.rows])
            for at in range(width)
        ]
        self.columns = list(_joined_from_and_to(columns))

    def tables(self) -> Iterator[Found]:
        rolls = self._roll_columns()
        groups = list(_side_by_side(self.columns, rolls))
        title = self._take_title()
        found: list[Found] = []
        headings = "", ""
        used: list[set[int]] = [set() for _ in self._rows]
        for group in groups:
            own = [column for column in group if column in rolls]
            others = [column for column in group if column not in rolls]
            texts = [c for c in others if c.is_called(self._wanted)] or [
                c for c in others if not c.holds_rolls
            ]
            for column in ([c for c in own if c.is_called(self._wanted)] or own) if texts else ():
                rows = _rows(column, texts[0], others, own, used)
                name = [
                    title,
                    texts[0].heading * (len(groups) > 1),
                    column.heading * (len(own) > 1),
                ]
                if (
                    found
                    and headings == (column.heading, texts[0].heading)
                    and len(own) == 1
                    and _carries_on(found[-1].rows, rows)
                ):
                    rows, name = found.pop().rows + rows, [title]  # one table in two halves
                headings = column.heading, texts[0].heading
                die, source = self._find_die(column.heading, [row.rolls for row in rows])
                found.append(
                    Found(
                        " ".join(filter(None, name)),
                        die,
                        source,
                        column.label,
                        texts[0].label,
                        rows,
                    )
                )
        for at, line in enumerate(self._rows):
            if left := [
                c.cells[at]
                for c in self.columns
                if c.number not in used[at] and c.cells[at] and not is_dash(c.cells[at])
            ]:
                self.unplaced.append(Line(line.where, tuple(left)))
        return (table for table in found if table.rows)

    def _roll_columns(self) -> list[_Column]:
        """Those that are headed as rolls, and those that behave so: armour is numbers too."""
        numeric = [column for column in self.columns if column.holds_rolls]
        named = [
            c for c in numeric if die_in(c.heading) or (c is numeric[0] and names_a_roll(c.heading))
        ]
        if len(self._rows) < 2:
            return [column for column in named if die_in(column.heading)]
        if not named and numeric:
            told = self._die or any(die_in(line.filled[0]) for line in self._near[-2:])
            cells = [
                cell
                for column in numeric
                if column.heading == numeric[0].heading
                for cell in column.cells
            ]
            fits = [c for c in numeric if best_fit(c.cells)[1] < _POOR_FIT]
            leads = numeric[0].number == next(c.number for c in self.columns if any(c.cells))
            first_fits = (told and leads) or best_fit(cells)[1] < _POOR_FIT
            named = numeric[:1] if first_fits else fits[:1]
        return [
            c
            for c in numeric
            if c in named or (named and _is_another_roll(c, named[0], self.columns))
        ]

    def _take_title(self) -> str:
        def is_title(line: Line) -> bool:
            text = line.filled[0]
            is_header = die_in(text.split()[0]) and len(text.split()) <= 3
            return len(text) <= 80 and not is_header and (line.is_heading or text[-1] not in ".:!")

        candidates = [line for line in self._near if line.is_heading][-1:] or self._near[-2:]
        line = next(filter(is_title, candidates), None)
        if line is None:
            return ""
        self.unplaced.remove(line)
        return re.sub(r" *\([^()]*\)$", lambda m: "" if die_in(m[0]) else m[0], line.filled[0])

    def _find_die(self, heading: str, cells: list[str]) -> tuple[Die, str]:
        if self._die:
            return self._die, "given with --die"
        if die := die_in(heading):
            return die, "named in its header"
        guess, score = best_fit(cells)
        for line in reversed(self._near):
            # A sentence above may be about some other roll.
            if (die := die_in(line.filled[0])) and misfit(cells, die) < max(
                score + 0.01, _POOR_FIT + 0.3 * (line is self._near[-1])
            ):
                if line in self.unplaced and len(line.filled[0].split()) <= 3:
                    self.unplaced.remove(line)
                return die, "named above it"
        return guess, "guessed from the ranges"


def _is_another_roll(column: _Column, first: _Column, columns: list[_Column]) -> bool:
    has_ranges = any((span := rolls_in(cell)) and span[0] != span[1] for cell in column.cells)
    following = [other for other in columns if other.number > column.number][:1]
    leads_text = any(not other.holds_rolls and any(other.cells) for other in following)
    second_half = (
        leads_text
        and column.heading == first.heading
        and best_fit(first.cells + column.cells)[1] < 0.2
    )
    return second_half or (has_ranges and best_fit(column.cells)[1] < 0.3)


def _joined_from_and_to(columns: list[_Column]) -> Iterator[_Column]:
    """A range is often kept in two columns, so that a spreadsheet leaves it alone."""
    at = 0
    while at < len(columns):
        low, high = columns[at], columns[min(at + 1, len(columns) - 1)]
        pairs = [
            (a.removesuffix(".0"), b.removesuffix(".0") or a)
            for a, b in zip(low.cells, high.cells, strict=True)
        ]
        numbers = [
            (int(a), int(b))
            for a, b in pairs
            if re.fullmatch(r"-?[0-9]{1,10} -?[0-9]{1,10}", f"{a} {b}")
        ]
        chained = sum(a[1] + 1 == b[0] for a, b in pairwise(sorted(numbers)))
        unheaded = any(a < b for a, b in numbers) and 3 * chained >= 2 * len(pairs) - 2 > 0
        if (
            low is not high
            and any(high.cells)
            and ((_FROM.search(low.heading) and _TO.search(high.heading)) or unheaded)
        ):
            cells = [
                a if a == b or not a else f"{a} to {b}" if a.startswith("-") else f"{a}-{b}"
                for a, b in pairs
            ]
            yield low._replace(cells=cells, heading=f"{low.heading} {high.heading}".strip())
            at += 2
        else:
            yield low
            at += 1


def _side_by_side(columns: list[_Column], rolls: list[_Column]) -> Iterator[list[_Column]]:
    """Split wherever the pattern of rolls and text starts over."""
    filled = [column for column in columns if any(column.cells)]
    group: list[_Column] = []
    for at, column in enumerate(filled):
        has_both = any(c in rolls for c in group) and any(c not in rolls for c in group)
        rest = filled[at:]
        can_stand = any(c in rolls for c in rest) and any(
            c not in rolls and not c.holds_rolls for c in rest
        )
        starts_over = bool(group) and (column in rolls) == (group[0] in rolls)
        if has_both and can_stand and starts_over:
            yield group
            group = []
        group.append(column)
    yield group


def _rows(
    rolls: _Column,
    names: _Column,
    others: list[_Column],
    all_rolls: list[_Column],
    used: list[set[int]],
) -> list[FoundRow]:
    rows = []
    for at, (cell, name) in enumerate(zip(rolls.cells, names.cells, strict=True)):
        aim_only = all(is_dash(column.cells[at]) for column in all_rolls)
        if name and (rolls_in(cell) or aim_only):
            fields: dict[str, str] = {}
            for column in others:
                if column is not names and column.cells[at]:
                    label = (
                        f"{column.label} {column.number}"
                        if column.label in fields
                        else column.label
                    )
                    fields[label] = column.cells[at]
            rows.append(FoundRow("" if aim_only else tidy_range(cell), name, fields))
            used[at] |= {rolls.number, *(column.number for column in others)}
    return rows


def _carries_on(first: list[FoundRow], second: list[FoundRow]) -> bool:
    ends = (
        [rolls_in(first[-1].rolls), rolls_in(second[0].rolls)] if first and second else [None, None]
    )
    return bool(ends[0] and ends[1] and ends[0][1] <= ends[1][0])
