"""Cuts pasted text and Markdown into cells."""

import re
from functools import cache

from markdown_it import MarkdownIt

from .cells import LONGEST_ROW, Line, tidy
from .typed import regroup, split_sentence

_RULE = re.compile(r"(?=.*[-=─_]{3}|.*\|.*-)[-=─_:|+┼├┤┌┐└┘┬┴\s]*|```.*|\|[-}]|\{\|.*")
_HEADING = re.compile(r"(?:#{1,6}|\|\+|==+) +(.*?)[ #=]*|\*\*([^*]+)\*\*:?")
_FORMATTING = re.compile(r"</?(b|i|u|em|strong|span|small|sub|br)\b", re.IGNORECASE)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt().enable("strikethrough")


def _without_markup(text: str) -> str:
    text = re.sub(r"<sup>[^<]{0,9}</sup>|\[\^\w+\]", "", text)
    if len(text) > LONGEST_ROW or not re.search(r"[*_`\[<&\\~]", text):
        return text
    pieces = []
    for token in _parser().parseInline(text)[0].children or []:
        if token.type == "html_inline" and _FORMATTING.match(token.content):
            pieces.append(" " * token.content.lower().startswith("<br"))
        else:
            pieces.append(token.content)
    return "".join(pieces)


def read_text(text: str, is_markdown: bool) -> list[Line]:
    lines, count = [], 0  # of the items so far in a numbered list
    for number, raw in enumerate(text.splitlines(), 1):
        where, stripped = f"line {number}", raw.strip().removeprefix("> ")
        stripped = _WIKI_LINK.sub(r"\1", stripped)
        if stripped.startswith("! "):  # a wiki table's header
            stripped = stripped[1:].replace("!!", "||")
        if is_markdown and stripped.startswith("1. ") and count:  # a list that numbers itself
            stripped = f"{count + 1}.{stripped[2:]}" if raw.startswith("1") else stripped
        is_nested = is_markdown and count and re.match(r"\s{2,}[0-9]+\. ", raw)
        if not is_nested:
            count = count + 1 if stripped.startswith(f"{count + 1}. ") else 0
        if is_nested or len(raw) > 10 * LONGEST_ROW:
            lines.append(Line(where, (tidy(raw),)))
        elif len(stripped) < LONGEST_ROW and _RULE.fullmatch(stripped):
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
