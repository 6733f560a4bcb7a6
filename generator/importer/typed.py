"""Cuts rows that are typed with spaces alone. A line's neighbours say how to read it."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from .cells import (
    LONGEST_ROW,
    Line,
    die_in,
    is_dash,
    names_a_location,
    names_a_roll,
    rolls_in,
    tidy,
)

_CAPTION = re.compile(r"(table|chart|figure|page|chapter)\b", re.IGNORECASE)
# Such as 4, -5, 3/5, x2, 1d6 or 16%: what a column holds, and a name seldom ends with.
_VALUE = re.compile(r"[-–—−+x×/]*[0-9½¼][-–—−+x×/d0-9½¼.%]*(?<!\.)")
_TWO_WORD_HEADING = re.compile(r"(?i)\b(hit|body|d\S+|[0-9]d\S*) (?=location|part|roll)")


def split_sentence(where: str, text: str) -> list[Line]:
    """One line, or several for a list such as "1-2 Head, 3-5 Arm, 6 Leg"."""
    text = re.sub(r"^[*•] +|^[-+] +(?=[0-9])", "", text.strip())
    if len(text) > LONGEST_ROW:
        return [Line(where, (tidy(text),))]
    lead, colon, rest = text.partition(": ")
    lead, listed = (lead, rest) if colon and die_in(lead) else ("", text)
    items = re.split(r"(?<=[^0-9])[,;] +(?=[0-9])", listed)
    if len(items) > 2 and all(len(_rolls_first(item)) == 2 for item in items):
        rows = [_rolls_first(item.rstrip(".")) for item in items]
        return [Line(where, cells) for cells in [(tidy(lead),), *rows]]

    first, *others = (tidy(column) for column in re.split(r" {2,}| ?\.{3,} ?", text))
    columns = (*_rolls_first(first), *others)
    if others and (any(map(rolls_in, columns)) or any(map(die_in, columns))):
        return [Line(where, columns)]
    cells = _rolls_first(text)
    return [Line(where, cells if len(cells) > 1 else _name_first(cells[0]), as_typed=text)]


def _rolls_first(text: str) -> tuple[str, ...]:
    text = tidy(re.sub(r"^([-–0-9%+]+[:.)])(?=[^\W\d])", r"\1 ", text))
    words, rolls = text.split(), list[str]()
    while not rolls_in(text) and len(rolls) < 8 and (taken := _range_length(words[:-1], rolls)):
        rolls.append(" ".join(words[:taken]))
        words = words[taken:]
    if not rolls and len(words) > 1 and is_dash(words[0]):
        rolls = [words.pop(0)]
    return (*rolls, re.sub(r"^[-–—=:] +", "", " ".join(words))) if rolls else (text,)


def _range_length(words: list[str], earlier: list[str]) -> int:
    """How many of the first words make a range. A later small number belongs to the text."""
    for count in range(min(6, len(words)), 0, -1):
        candidate = " ".join(words[:count])
        if rolls_in(candidate) and not is_dash(words[count - 1]):
            return 0 if earlier and re.fullmatch("[1-9]", candidate) else count
    return 0


def _name_first(text: str) -> tuple[str, ...]:
    words, values = text.split(), list[str]()
    while len(words) > 1 and len(values) < 12 and not text.endswith(".") and not rolls_in(text):
        ranges = (n for n in (3, 1) if n < len(words) and rolls_in(" ".join(words[-n:])))
        if not (taken := next(ranges, 0) or int(_is_value(words[-1]))):
            break
        values.insert(0, " ".join(words[-taken:]))
        words = words[:-taken]
    name = " ".join(words).rstrip(":=")
    if len(values) == 2 and is_dash(values[0]):  # "Head - 1-2"
        del values[0]
    return (name, *values) if any(map(rolls_in, values)) else (text,)


def _is_value(word: str) -> bool:
    return is_dash(word) or bool(_VALUE.fullmatch(word))


def regroup(lines: list[Line]) -> list[Line]:
    """Mend what a line alone cannot show."""
    places = [index for index, line in enumerate(lines) if line.filled]
    filled = _without_false_rows([lines[index] for index in places])
    filled = list(_with_columns(filled))
    changes: dict[int, Line | None] = dict(zip(places, filled, strict=True))
    lone = [line.filled[0] * (len(line.filled) == 1) for line in filled]
    for start, width in _rows_of_lone_cells(lone):
        changes |= dict.fromkeys(range(places[start], places[start + width - 1] + 1))
        changes[places[start]] = Line(filled[start].where, tuple(lone[start : start + width]))
    return list(filter(None, (changes.get(index, line) for index, line in enumerate(lines))))


def _shape(line: Line) -> str:
    if not line.as_typed or len(line.cells) < 2:
        return ""
    return "rolls first" if rolls_in(line.cells[0]) or is_dash(line.cells[0]) else "name first"


def _without_false_rows(lines: list[Line]) -> list[Line]:
    """A title such as "Drake 2" or a sentence such as "3 of us agree" is unlike its neighbours."""
    shapes = [_shape(line) for line in lines]
    names = [
        line.cells[-1] for line, shape in zip(lines, shapes, strict=True) if shape == "rolls first"
    ]
    capitalised = 2 * sum(name[0].isupper() for name in names) > len(names)
    checked = []
    for at, (line, shape) in enumerate(zip(lines, shapes, strict=True)):
        near = shapes[max(0, at - 1) : at + 2]
        if shape == "name first":
            is_false = near.count(shape) == 1 or bool(_CAPTION.match(line.as_typed))
        else:
            counts = bool(re.match(r"[0-9]+ [a-z]", line.as_typed)) and line.cells[-1][0].islower()
            is_false = bool(shape) and capitalised and counts and near.count(shape) < 3
        checked.append(line._replace(cells=(tidy(line.as_typed),)) if is_false else line)
    return checked


def _with_columns(lines: list[Line]) -> Iterator[Line]:
    """Cut off the columns that a whole run of rows has, and cut its header to match."""
    runs = [list(run) for _, run in groupby(lines, _shape)]
    for at, run in enumerate(runs):
        if _shape(run[0]) == "rolls first" and len(run) > 1:
            tails = _second_table(run) or _values(run)
            runs[at] = [
                r._replace(cells=(*r.cells[:-1], *t)) for r, t in zip(run, tails, strict=True)
            ]
    flat = [line for run in runs for line in run]
    for line, below in pairwise([*flat, Line("", ())]):
        if len(line.cells) == 1 and line.as_typed and any(map(rolls_in, below.cells)):
            line = _as_header(line, len(below.cells))
        yield line


def _values(run: list[Line]) -> list[tuple[str, ...]]:
    """Each row's text, as its name and the values that end every row."""
    texts = [line.cells[-1].split() for line in run]
    count = 0
    while all(len(words) > count + 1 and _is_value(words[-count - 1]) for words in texts):
        count += 1
    names = [" ".join(words[: len(words) - count]) for words in texts]
    if not count or len(set(names)) == 1:  # "Leg 1" and "Leg 2" are names
        return [line.cells[-1:] for line in run]
    return [(name, *words[-count:]) for name, words in zip(names, texts, strict=True)]


def _second_table(run: list[Line]) -> list[tuple[str, ...]]:
    """Each row's text, cut at a second column of rolls that carry on from each other."""
    tails: list[tuple[str, ...]] = []
    for line in run:
        name, *rest = re.split(r" (?=[0-9])", line.cells[-1], maxsplit=1)
        tails.append((name, *(_rolls_first(rest[0]) if rest else ())))
    spans = [span for tail in tails if len(tail) == 3 and (span := rolls_in(tail[1]))]
    carries_on = all(a[1] + 1 == b[0] for a, b in pairwise(spans))
    has_names = not any(_is_value(tail[2]) for tail in tails if len(tail) == 3)
    return tails if carries_on and has_names and len(spans) >= max(2, len(run) - 1) else []


def _as_header(line: Line, width: int) -> Line:
    joined = _TWO_WORD_HEADING.sub("\\1\xa0", tidy(line.as_typed))
    for cells in (re.split(" {2,}", line.as_typed), joined.split(" ")):
        # Two words over two columns may as well be a title.
        if len(cells) == width > 2 and any(names_a_roll(c) or names_a_location(c) for c in cells):
            return Line(line.where, tuple(map(tidy, cells)))
    return line


def _rows_of_lone_cells(texts: list[str]) -> Iterator[tuple[int, int]]:
    """A table copied from a page often has one cell a line. Yields each row's start and width."""

    def is_row(start: int, width: int) -> bool:
        cells = texts[start : start + width]
        return (
            len(cells) == width
            and all(cells)
            and bool(rolls_in(cells[0]))
            and not all(map(rolls_in, cells))
        )

    def is_header(cells: list[str]) -> bool:
        return all(cells) and len(cells[0]) < 20 and names_a_roll(cells[0])

    at = done = 0
    while at < len(texts):
        if rolls_in(texts[at]):
            # The headings, from the roll's own to the first row, say how many cells a row has.
            widths = range(2, min(at - done, 8) + 1)
            width = next(
                (
                    n
                    for n in widths
                    if is_header(texts[at - n : at]) and is_row(at, n) and is_row(at + n, n)
                ),
                0,
            )
            if width:
                yield at - width, width
            width = width or next(
                (n for n in range(2, 7) if is_row(at, n) and is_row(at + n, n)), 2
            )
            is_table = is_row(at + width, width)  # one alone is a page number
            while is_table and is_row(at, width):
                yield at, width
                at = done = at + width
        at += 1
