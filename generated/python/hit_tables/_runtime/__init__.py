# hitloc wrote generated/python/hit_tables/_runtime/__init__.py; do not edit.
# Change tables/ and run `make build` or `hitloc build`.
"""Rolls on compiled tables. Standard library only: generated packages carry a copy."""

from .hit import Hit, Wound
from .model import Case, Ladder, Result, Row, Situation, Step, Table, Value
from .roller import Roller
from .scene import Roll, Trace

__all__ = [
    "Case",
    "Hit",
    "Ladder",
    "Result",
    "Roll",
    "Roller",
    "Row",
    "Situation",
    "Step",
    "Table",
    "Trace",
    "Value",
    "Wound",
]
