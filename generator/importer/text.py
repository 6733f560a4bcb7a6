"""Cuts pasted text and Markdown into cells."""

import re
from collections.abc import Iterator
from functools import cache

from markdown_it import MarkdownIt

from .cells import Line, die_in, rolls_in

_RULE = re.compile(r"(?=.*[-=─_]{3}|.*\|.*-)[-=─_:|+┼├┤┌┐└┘┬┴\s]*|```.*")
_HEADING = re.compile(r"#{1,6} +(.*?)[ #]*|\*\*([^*]+)\*\*:?")
_FORMATTING = re.compile(r"</?(b|i|u|em|strong|span|small|sub|br)\b", re.IGNORECASE)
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
    text = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]", r"\1", text)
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
    return list(gather_lone_cells(lines))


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
    return [Line(where, _split_row(text))]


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


def gather_lone_cells(lines: list[Line]) -> Iterator[Line]:
    """A table copied from a page often arrives with one cell on each line."""
    places = [index for index, line in enumerate(lines) if line.filled]
    texts = [" ".join(lines[index].filled) for index in places]
    is_lone_roll = [
        len(lines[index].filled) == 1 and bool(rolls_in(text))
        for index, text in zip(places, texts, strict=True)
    ]
    rows: dict[int, Line | None] = {}
    at = 0
    while at < len(places) - 1:
        if not is_lone_roll[at]:
            at += 1
            continue
        # The headings, from the die's name to the first roll, say how many cells a row has.
        earlier = range(2, min(at, 8) + 1)
        width = next(
            (
                n
                for n in earlier
                if places[at - n] not in rows and len(texts[at - n]) < 20 and die_in(texts[at - n])
            ),
            0,
        )
        starts = [at - width] * bool(width)
        width = width or 2
        while (
            at + width <= len(places)
            and is_lone_roll[at]
            and not all(is_lone_roll[at : at + width])
        ):
            starts.append(at)
            at += width
        for start in starts:
            rows |= dict.fromkeys(range(places[start], places[start + width - 1] + 1))
            rows[places[start]] = Line(
                lines[places[start]].where, tuple(texts[start : start + width])
            )
        at += not starts or at < len(places) and is_lone_roll[at]
    return filter(None, (rows.get(index, line) for index, line in enumerate(lines)))
