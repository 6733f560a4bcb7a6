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
