"""Cuts pasted text and Markdown into cells."""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt

from .cells import Line, die_in, names_a_roll, rolls_in

_RULE = re.compile(r"(?=.*[-=─_]{3}|.*\|.*-)[-=─_:|+┼├┤┌┐└┘┬┴\s]*|```.*")
_HEADING = re.compile(r"#{1,6} +(.*?)[ #]*|\*\*([^*]+)\*\*:?")
_FORMATTING = re.compile(r"</?(b|i|u|em|strong|span|small|sub|br)\b", re.IGNORECASE)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
_CAPTION = re.compile(r"(table|chart|figure|page|chapter)\b", re.IGNORECASE)
_LONGEST_ROW = 2000


def tidy(text: str) -> str:
    return " ".join(
        re.sub(
            "[\x00-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]", " ", text.replace("\xad", "")
        ).split()
    )


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt().enable("strikethrough")


def _without_markup(text: str) -> str:
    text = re.sub(r"<sup>[^<]{0,9}</sup>|\[\^\w+\]", "", text)
    if len(text) > _LONGEST_ROW or not re.search(r"[*_`\[<&\\~]", text):
        return text
    pieces = []
    for token in _parser().parseInline(text)[0].children or []:
        if token.type == "html_inline" and _FORMATTING.match(token.content):
            pieces.append(" " * token.content.lower().startswith("<br"))
        else:
            pieces.append(token.content)
    return "".join(pieces)


def read_text(text: str, is_markdown: bool) -> list[Line]:
    lines = []
    for number, raw in enumerate(text.splitlines(), 1):
        where, stripped = f"line {number}", raw.strip().removeprefix("> ")
        stripped = _WIKI_LINK.sub(r"\1", stripped) if is_markdown else stripped
        if len(raw) > 10 * _LONGEST_ROW:
            lines.append(Line(where, (tidy(raw),)))
        elif len(stripped) < _LONGEST_ROW and _RULE.fullmatch(stripped):
            continue
        elif heading := _HEADING.fullmatch(stripped):
            lines.append(Line(where, (tidy(_without_markup(heading[1] or heading[2])),), True))
        elif "\t" in stripped:
            lines.append(Line(where, tuple(map(tidy, raw.split("\t")))))
        elif "|" in stripped or "│" in stripped:
            cells = re.split(r"(?<!\\)[|│]", re.sub(r"^[|│]", "", stripped))
            lines.append(
                Line(where, tuple(tidy(_without_markup(c.replace("\\|", "|"))) for c in cells))
            )
        else:
            plain = _without_markup(stripped) if is_markdown or "**" in stripped else stripped
            lines += split_sentence(where, plain)
    return regroup(lines)


def split_sentence(where: str, text: str) -> list[Line]:
    """Rows typed with spaces alone: "1-2 Head", "Head 1-2", or "1-2 Head, 3-5 Arm, 6 Leg"."""
    text = re.sub(r"^[-*•+] +", "", text.strip())
    if len(text) > _LONGEST_ROW:
        return [Line(where, (tidy(text),))]
    lead, colon, rest = text.partition(": ")
    lead, listed = (lead, rest) if colon and die_in(lead) else ("", text)
    items = [
        _split_row(item.rstrip(".")) for item in re.split(r"(?<=[^0-9])[,;] +(?=[0-9])", listed)
    ]
    if len(items) > 2 and all(len(item) == 2 for item in items):
        return [Line(where, cells) for cells in [(tidy(lead),), *items]]
    cells = _split_row(text)
    ends_in_a_number = len(cells) > 1 and not rolls_in(cells[0]) and bool(rolls_in(cells[-1]))
    return [Line(where, cells, as_typed=tidy(text) * ends_in_a_number)]


def _split_row(text: str) -> tuple[str, ...]:
    if rolls_in(tidy(text)):
        return (tidy(text),)
    columns = [tidy(column) for column in re.split(r" {2,}| ?\.{3,} ?", text)]
    if len(columns) > 1 and (any(map(rolls_in, columns)) or any(map(die_in, columns))):
        return tuple(columns)
    words = tidy(re.sub(r"^([-–0-9%+]+[:.)])(?=[^\W\d])", r"\1 ", text)).split()
    leading: list[str] = []
    while taken := _range_length(words[:-1], leading):
        leading.append(" ".join(words[:taken]))
        words = words[taken:]
    if leading:
        return (*leading, re.sub(r"^[-–—=:] +", "", " ".join(words)))
    trailing: list[str] = []
    while len(words) > 1 and not text.endswith("."):
        taken = next((n for n in (3, 1) if n < len(words) and rolls_in(" ".join(words[-n:]))), 0)
        if not taken:
            break
        trailing.insert(0, " ".join(words[-taken:]))
        words = words[:-taken]
    return (" ".join(words).rstrip(":=" * bool(trailing)), *trailing)


def _range_length(words: list[str], earlier: list[str]) -> int:
    """How many of the first words make a range. A later lone number belongs to the text."""
    for count in range(min(6, len(words)), 0, -1):
        candidate = " ".join(words[:count])
        if rolls_in(candidate) and words[count - 1] not in "-–—":
            counts_things = (
                candidate.isdigit() and earlier and candidate[0] != "0" and int(candidate) < 10
            )
            return 0 if counts_things else count
    return 0


def regroup(lines: list[Line]) -> list[Line]:
    """Mend what a line alone cannot show."""
    places = [index for index, line in enumerate(lines) if line.filled]
    filled = [lines[index] for index in places]
    changes: dict[int, Line | None] = {}
    for at, line in enumerate(filled):
        # "Head 12" is a row only among others like it. Alone, it is a title such as "Drake 2".
        alike = sum(bool(other.as_typed) for other in filled[max(0, at - 1) : at + 2])
        if line.as_typed and (alike == 1 or _CAPTION.match(line.as_typed)):
            changes[places[at]] = filled[at] = Line(line.where, (line.as_typed,))
    for start, width in _rows_of_lone_cells(
        [line.filled[0] * (len(line.filled) == 1) for line in filled]
    ):
        cells = tuple(line.filled[0] for line in filled[start : start + width])
        changes |= dict.fromkeys(range(places[start], places[start + width - 1] + 1))
        changes[places[start]] = Line(filled[start].where, cells)
    return list(filter(None, (changes.get(index, line) for index, line in enumerate(lines))))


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
            while is_row(at, width):
                yield at, width
                at = done = at + width
        at += 1
