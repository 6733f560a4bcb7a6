"""Builds results from written details, and edits sorted tuples of rows."""

from collections.abc import Iterable, Mapping
from typing import Any

from ..runtime import Result, Row
from ..source.coverage import details_of
from ..source.document import as_tuple
from ..source.numbers import parse_multiplier

Rows = tuple[Row, ...]


def make_result(details: Mapping[str, Any], base: Result | None = None) -> Result:
    """A result with the written details, and the rest from `base`."""
    base = base or Result("")
    given = {key: details[key] for key in ("hit", "critical", "note", "part") if key in details}
    if "multiplier" in details:
        given["multiplier"] = parse_multiplier(details["multiplier"])
    if "fields" in details:
        given["fields"] = tuple((dict(base.fields) | details["fields"]).items())
    if "then" in details:
        given["then"] = as_tuple(details["then"])
    return base._replace(**given)


def aim_only(written: Mapping[str, Any]) -> tuple[Result, ...]:
    return tuple(make_result(details_of(item), Result(name)) for name, item in written.items())


def changed(result: Result, changes: Mapping[str, Any]) -> Result:
    return make_result(details_of(changes[result.hit]), result) if result.hit in changes else result


def named(rows: Iterable[Row], name: str) -> list[Row]:
    return [row for row in rows if row.result.hit == name]


def within(rows: Rows, low: int, high: int) -> Rows:
    """The parts of the rows that lie from low to high."""
    return tuple(
        row
        if low <= row.low and row.high <= high
        else Row(max(row.low, low), min(row.high, high), *row[2:])
        for row in rows
        if low <= row.high and row.low <= high
    )


def overlay(rows: Rows, low: int, high: int, new: Iterable[Row]) -> Rows:
    """The rows, with `new` in place of whatever they had from low to high."""
    far = 10**15
    return (*within(rows, -far, low - 1), *new, *within(rows, high + 1, far))


def merged(rows: Iterable[Row]) -> Rows:
    """Join neighbours that an edit has left with the same result."""
    joined: list[Row] = []
    for row in sorted(rows, key=lambda row: row[:2]):
        if joined and joined[-1].result == row.result and joined[-1].high + 1 == row.low:
            first = joined.pop()
            row = Row(
                first.low, row.high, row.result, tuple(dict.fromkeys(first.rulings + row.rulings))
            )
        joined.append(row)
    return tuple(joined)
