"""Tells a block's columns apart: which hold rolls, and which belong together."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise

from ..runtime.naming import fold
from .cells import Line, die_in, is_dash, names_a_location, names_a_roll, rolls_in
from .dice import POOR_FIT, best_fit

_FROM = re.compile(r"(from|min(imum)?|low|start|von)\b", re.IGNORECASE)
_TO = re.compile(r"(to|max(imum)?|high|end|bis)\b", re.IGNORECASE)


@dataclass(eq=False)
class Column:
    number: int
    heading: str
    cells: list[str]

    @property
    def label(self) -> str:
        return self.heading or f"Column {self.number}"

    @cached_property
    def is_numeric(self) -> bool:
        filled = [cell for cell in self.cells if cell and not is_dash(cell)]
        return 2 * sum(bool(rolls_in(cell)) for cell in filled) > len(filled)

    @cached_property
    def has_ranges(self) -> bool:
        """Not just numbers. "1,5" is more likely one and a half than two rolls."""
        spans = (rolls_in(cell) for cell in self.cells if "," not in cell)
        return any(span and span[0] != span[1] for span in spans)

    def merit_as_names(self, other: "Column") -> tuple[bool, bool]:
        """How well the other column would name this one's rows. Ties go to the first."""
        names = [name for cell, name in zip(self.cells, other.cells, strict=True) if cell]
        worded = sum(any(map(str.isalpha, name)) for name in names)
        return names_a_location(other.heading), 3 * worded > 2 * len(names)

    def is_called(self, name: str | None) -> bool:
        return name is not None and fold(name) in (fold(self.heading), str(self.number))


def read_columns(header: Line, rows: list[Line]) -> list[Column]:
    """The columns that hold anything, with each From and To joined into one."""
    width = max(len(line.cells) for line in rows)
    columns: list[Column] = []
    order = list(range(width))
    starts, ends = ([at for at in order if word.match(header.cell(at))] for word in (_FROM, _TO))
    if len(starts) == len(ends) == 1 and any(
        row.cell(ends[0]).isdigit() for row in rows
    ):  # the two need not be neighbours
        order.remove(ends[0])
        order.insert(order.index(starts[0]) + 1, ends[0])
    for at in order:
        cells = accumulate((row.cell(at) for row in rows), _undo_ditto)
        column = Column(at + 1, header.cell(at), list(cells))
        if all(is_dash(cell) or cell in ("", "to") for cell in column.cells):
            continue
        if columns and (joined := _joined(columns, column)):
            columns[-1] = joined
        else:
            columns.append(column)
    return columns


def _undo_ditto(above: str, cell: str) -> str:
    return above if cell.lower() in ('"', "”", "〃", "''", "ditto") else cell


def _joined(before: list[Column], high: Column) -> Column | None:
    """A range is often kept in two columns, so that a spreadsheet leaves it alone."""
    *earlier, low = before
    pairs = [
        (a.removesuffix(".0"), b.removesuffix(".0"))
        for a, b in zip(low.cells, high.cells, strict=True)
    ]
    pairs = [(a, a if is_dash(b) else b or a) for a, b in pairs]
    whole = (pair for pair in pairs if all(re.fullmatch(r"-?[0-9]{1,10}", end) for end in pair))
    numbers = sorted((int(a), int(b)) for a, b in whole)
    chained = sum(a[1] + 1 == b[0] for a, b in pairwise(numbers))
    behaves_so = any(a < b for a, b in numbers) and 3 * chained >= 2 * (len(pairs) - 1) > 0
    if low.heading and any(column.is_numeric for column in earlier):
        behaves_so = False  # such as armour and hit points, which often rise in step
    headed_so = _FROM.search(low.heading) and _TO.search(high.heading)
    if not (behaves_so or (headed_so and 2 * len(numbers) >= sum(bool(a) for a, _ in pairs) > 0)):
        return None
    cells = [
        a if a == b or not a else f"{a} to {b}" if a[0] == "-" else f"{a}-{b}" for a, b in pairs
    ]
    return Column(low.number, f"{low.heading} {high.heading}".strip(), cells)


def roll_columns(columns: list[Column], die_is_known: bool) -> list[Column]:
    """Those that are headed as rolls, and those that behave so: armour is numbers too."""
    numeric = [column for column in columns if column.is_numeric]
    headed = [column for column in numeric if die_in(column.heading)]
    if len(columns[0].cells) < 2 or not numeric:
        return headed

    def fits(column: Column) -> bool:
        halves = [cell for c in numeric if c.heading == column.heading for cell in c.cells]
        return min(best_fit(column.cells)[1], best_fit(halves)[1]) < POOR_FIT

    likeliest_first = sorted(numeric, key=lambda column: not column.has_ranges)
    # A first column with ranges may have any number of misprints; a price list is not first.
    leading = numeric[0] is columns[0] and (die_is_known or numeric[0].has_ranges)
    sure = (
        headed
        or [column for column in numeric if names_a_roll(column.heading)][:1]
        or numeric[:1] * leading
        or [column for column in likeliest_first if fits(column)][:1]
    )
    return [c for c in numeric if c in sure or (sure and _is_another_roll(c, sure[0], columns))]


def _is_another_roll(column: Column, first: Column, columns: list[Column]) -> bool:
    if column.has_ranges and best_fit(column.cells)[1] < 0.3:
        return True
    leads_text = any(not other.is_numeric for other in columns[columns.index(column) + 1 :][:1])
    same_heading = column.heading == first.heading
    return leads_text and same_heading and best_fit(first.cells + column.cells)[1] < 0.2


def side_by_side(columns: list[Column], rolls: list[Column]) -> Iterator[list[Column]]:
    """Split wherever the pattern of rolls and text starts over."""

    def is_a_table(group: list[Column]) -> bool:
        return any(c in rolls for c in group) and not all(c.is_numeric for c in group)

    start = 0
    for at, column in enumerate(columns):
        starts_over = (column in rolls) == (columns[start] in rolls)
        if starts_over and is_a_table(columns[start:at]) and is_a_table(columns[at:]):
            yield columns[start:at]
            start = at
    yield columns[start:]
