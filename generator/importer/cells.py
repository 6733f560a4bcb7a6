"""What a cell of a chart may be: a range of rolls, the name of a die, or just text."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from ..runtime.dice import PLAIN_SIGNS, Die, parse_die
from ..source.numbers import BackwardsError, Span, parse_range

MAX_COLUMNS = 200
LONGEST_ROW = 2000  # in characters; a longer line is prose


class Line(NamedTuple):
    """One row of the grid. A title or a sentence is a line with one cell."""

    where: str
    cells: tuple[str, ...]
    is_heading: bool = False
    as_typed: str = ""  # set where only single spaces could tell its cells apart

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


_MONTHS = ["january", "february", "march", "april", "may", "june", "july", "august"]
_MONTHS += ["september", "october", "november", "december"]
_MONTH = "|".join(f"{month}|{month[:3]}" for month in _MONTHS)
_YEAR = r"(?:[-, ]+[0-9]{2,4})?"
_NAMED_DATE = re.compile(
    rf"([0-9]{{1,2}})[-. ]+({_MONTH}){_YEAR}|({_MONTH})[-. ]+([0-9]{{1,2}}){_YEAR}"
)
_FULL_DATE = re.compile(
    r"[0-9]{4}[-/]([0-9]{1,2})[-/]([0-9]{1,2})(?:[ t]00:00:00)?"
    r"|([0-9]{1,2})[/.]([0-9]{1,2})[/.][0-9]{4}"
)
_DIE = re.compile(
    r"(?<![\w%])(?:([0-9]{0,3})(?:d ?([0-9]{1,12}|%)|[wkt](100|20|12|10|[468]))|([1-9])d)"
    r"((?: ?[+-] ?(?:[0-9]*d)?[0-9]{1,6})*)(?!\w)|(percentile|^%$|roll %)"
)
_INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u200b\ufeff\ufffe\uffff]")
_LOCATION = re.compile(r"((hit|body)\s)?(locations?|parts?)|zone", re.IGNORECASE)
_ROLL_WORD = re.compile(r"\b(rolls?|die|dice|range|from|min|wurf|jet)\b", re.IGNORECASE)


def tidy(text: str) -> str:
    return " ".join(_INVISIBLE.sub(" ", text.replace("\xad", "")).split())


def tidy_range(cell: str) -> str:
    """The range as a key: as printed, less its decoration. A date is the range it once was."""
    text = cell.translate(PLAIN_SIGNS).lower().lstrip("(").rstrip("*†‡.:) ")
    ends: list[int] = []
    if named := _NAMED_DATE.fullmatch(text):
        month = [name[:3] for name in _MONTHS].index((named[2] or named[3])[:3])
        ends = [int(named[1] or named[4]), month + 1]
    elif date := _FULL_DATE.fullmatch(text):
        ends = [int(number) for number in date.groups() if number]
    if ends:
        return f"{min(ends)}-{max(ends)}"
    if beyond := re.fullmatch(r"([<>]) ?([0-9]{1,9})", text):
        return f"{int(beyond[2]) + 1}+" if beyond[1] == ">" else f"{int(beyond[2]) - 1} or less"
    text = re.sub(r"(?<=[0-9]) ?- ?(?=[0-9])", "-", re.sub(r" ?%", "", text))
    return re.sub(r"(?<=[0-9]) (?:or|&|and) (?=[0-9])", ", ", text.removesuffix(".0"))


@lru_cache(maxsize=4096)
def rolls_in(cell: str, die: Die | None = None) -> Span | None:
    """The lowest and highest roll that the cell names, if it is a range at all."""
    if len(cell) > 60 or not any(map(str.isdigit, cell)):
        return None
    text = tidy_range(cell)
    zeros = re.search(r"(?<![0-9])(00+|(?<=[0-9]-)0)$", text)
    try:
        spans = parse_range(text, die or (zeros and parse_die(f"d1{zeros[0][:6]}")) or None)
    except BackwardsError:  # still a row, which the check will then name
        numbers = [int(number) for number in re.findall(r"[0-9]+", text)]
        return min(numbers), max(numbers)
    except ValueError:
        return None
    return min(low for low, _ in spans), max(high for _, high in spans)


def is_dash(cell: str) -> bool:
    return cell.translate(PLAIN_SIGNS).lower() in ("-", "--", "n/a")


def die_in(text: str) -> Die | None:
    """The first die that the text names: 1D6, 2D, W10, d% or "percentile"."""
    for match in _DIE.finditer(text[:500].translate(PLAIN_SIGNS).lower()):
        count, sides, foreign_sides, sixes, modifier, percentile = match.groups("")
        written = f"{count or sixes}d{sides or foreign_sides or 6}{modifier}"
        with suppress(ValueError):
            return parse_die("d100" if percentile else written)
    return None


def names_a_location(heading: str) -> bool:
    return bool(_LOCATION.fullmatch(heading))


def names_a_roll(heading: str) -> bool:
    return bool(die_in(heading) or _ROLL_WORD.search(heading))
