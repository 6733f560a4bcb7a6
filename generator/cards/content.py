"""Decides what goes where on a card. faces.typ only sets it."""

from collections.abc import Iterable
from typing import Any

from .. import words
from ..diagram.drawing import TEXT_HEIGHT, text_width
from ..emit.diagram import Diagram
from ..runtime import Ladder
from ..sheet import Section, Sheet
from .sizes import SCREEN, Size

SMALLEST_TYPE = 7.0
MARGIN = 8.0
STAMINAS = tuple(range(20, 101, 10))
SCREEN_COLUMNS = 3

Data = dict[str, Any]


class Layout:
    def __init__(self, size: Size, sta: int | None, lines: int = 0) -> None:
        """`lines` is about how many a screen holds: with few, it has room for larger type."""
        self.size, self.sta, self.is_screen = size, sta, size == SCREEN
        self.width = size.width - 2 * MARGIN
        self.type = min(10.0, max(SMALLEST_TYPE, min(size.width / 25.8, size.height / 36)))
        if self.is_screen:
            self.width = (self.width - 40) / SCREEN_COLUMNS
            self.type = min(10.0, max(SMALLEST_TYPE, 980 / max(lines, 1)))

    def page(self) -> Data:
        return {
            **self.size._asdict(),
            "margin": MARGIN + 6 * self.is_screen,
            "type": self.type,
            "columns": SCREEN_COLUMNS if self.is_screen else 1,
            "longest_word": max(15, int(self.width / self.type * 0.75)),
        }

    def _points(self, text: str) -> float:
        return text_width(text) * self.type / TEXT_HEIGHT

    def block(self, sheet: Sheet, diagram: Diagram, badges: dict[str, str]) -> Data:
        """A target's own tables, diagram and notes."""
        least = SMALLEST_TYPE / TEXT_HEIGHT + 0.002
        tall = self.size.height - 60
        # A card with little else on it spends the room on its diagram.
        roomy = (
            len(sheet.sections) == 1
            and not (sheet.footnotes or sheet.sections[0].remarks)
            and len(sheet.sections[0].lines) < 8
        )
        across, down = (0.54, 0.62) if roomy else (0.43, 0.5)
        scale = min(self.width * across / diagram.width, tall * down / diagram.height, 1.3)
        scale = max(least, min(scale, self.type / 10) if self.is_screen else scale)
        fits = diagram.width * scale <= self.width and diagram.height * scale <= tall
        room = self.width - diagram.width * scale - 4
        beside, used = 0, 0.0
        for section in sheet.sections:
            used += (len(section.lines) + 1.3 + 2 * len(section.remarks)) * self.type * 1.15
            crowded = self._least_width(section, badges) > room or len(section.lines) > 16
            if (
                not fits
                or crowded
                or (beside and (used > diagram.height * scale or len(section.lines) == 2))
            ):
                break
            beside += 1
        # A short table opens up to the height of the diagram beside it.
        first = sheet.sections[0]
        height_in_lines = (
            1 + sum(1 + any(line.cells) for line in first.lines) + 2 * len(first.remarks)
        )
        spare = diagram.height * scale / height_in_lines - self.type
        padding = min(4.6, max(0.55, spare / 2)) if beside == 1 else 0.9
        # A long table that has a card to itself opens up too.
        alone = 3.2 if len(sheet.sections) > 3 and not self.is_screen else 0.9
        sections = [
            self._section(section, badges, room if index < beside else self.width)
            | {
                "padding": padding
                if index < beside
                else alone
                if 9 < len(section.lines) < 14
                else 0.9
            }
            | {"in_a_line": index > 0 and len(section.lines) == 2}
            for index, section in enumerate(sheet.sections)
        ]
        sections[0]["title"] = ""
        back_scale = min(self.width / diagram.width, tall / diagram.height)
        return {
            "name": sheet.target.name,
            "subtitle": "" if sheet.subtitle in sheet.target.name else sheet.subtitle,
            "die": sheet.sections[0].die,
            "svg": diagram.svg if fits else None,
            "svg_width": diagram.width * scale,
            "back_width": diagram.width * back_scale,
            "caption": diagram.caption,
            "beside": sections[:beside],
            "below": sections[beside:],
            "special": list(sheet.target.notes),
            "situations": sheet.situations,
            "example": sheet.example,
            "footnotes": sheet.footnotes,
        }

    def _least_width(self, section: Section, badges: dict[str, str]) -> float:
        texts = [text for line in section.lines for text in (line.name, *line.cells)]
        longest = max(
            self._points(word) for text in [*texts, section.gives] for word in [*text.split(), ""]
        )
        rolls = max(self._points(line.rolls) for line in section.lines)
        return (
            rolls
            + longest
            + max(self._points(badges.get(line.ladder, "")) for line in section.lines)
            + 16
        )

    def _section(self, section: Section, badges: dict[str, str], width: float) -> Data:
        """Extra cells get columns if there is room, and otherwise follow the name."""
        lines = section.lines
        names = min(max(self._points(line.name) for line in lines), 12 * self.type)
        spare = width - names - max(self._points(line.rolls) for line in lines) - 2.6 * self.type
        columns = zip(section.columns, *(line.cells for line in lines), strict=True)
        needed = sum(max(map(self._points, column)) + 5 for column in columns)
        tabular = needed <= spare and len(lines) > 2
        chances = spare - needed * tabular > 3.2 * self.type
        rows = []
        for line in lines:
            pairs = zip(section.columns, line.cells, strict=True)
            rows.append(
                {
                    "rolls": line.rolls,
                    "name": line.name,
                    "marks": line.marks,
                    "inline": ""
                    if tabular
                    else ", ".join(_inline(*pair) for pair in pairs if pair[1]),
                    "cells": [*line.cells] * tabular + [line.chance.split()[0]] * chances,
                    "badge": badges.get(line.ladder, ""),
                }
            )
        return {
            "title": section.title,
            "die": section.die,
            "gives": section.gives,
            "headings": [*section.columns] * tabular + [""] * chances,
            "rows": rows,
            "remarks": section.remarks,
        }

    def strips(self, ladders: list[Ladder], badges: dict[str, str], notes: Iterable[str]) -> Data:
        """The ladders in points of damage, cut into as many strips as the width needs."""
        saves = dict.fromkeys(step.save for ladder in ladders for step in ladder.steps if step.save)
        signs = dict(zip(saves, "*†‡", strict=False))
        staminas = (self.sta,) if self.sta else STAMINAS
        strips = []
        for stamina in dict.fromkeys(ladder.stamina for ladder in ladders):
            own = [ladder for ladder in ladders if ladder.stamina == stamina]
            steps = [(ladder, step) for ladder in own for step in ladder.steps]
            widest = max(self._points(str(step.least_damage(staminas[-1]))) for _, step in steps)
            across = max(1, int((self.width - 9.6 * self.type) / (widest + 3)))
            for start in range(0, len(staminas), across):
                chunk = staminas[start : start + across]
                rows = [
                    {
                        "badge": badges[words.title(ladder.id)] * (step is ladder.steps[0]),
                        "share": words.threshold(step).replace("over ", ">"),
                        "effect": step.effect + signs[step.save]
                        if step.save in signs
                        else words.effect(step.effect, step.save),
                        "points": [str(step.least_damage(sta)) for sta in chunk],
                    }
                    for ladder, step in steps
                ]
                strips.append(
                    {
                        "heading": f"Damage at full {stamina}",
                        "staminas": [*map(str, chunk)],
                        "spread": min(
                            0.6 * self.type,
                            max(1.3, ((self.width - 10.9 * self.type) / len(chunk) - widest) / 2),
                        ),
                        "rows": rows,
                    }
                )
        return {
            "strips": strips,
            "badges": [(badge, name) for name, badge in badges.items()],
            "notes": [*(f"{sign}{save} save." for save, sign in signs.items()), *notes],
        }


def _inline(heading: str, cell: str) -> str:
    return (
        f"→ {cell}" if heading == "Then" else cell if cell.startswith("×") else f"{heading} {cell}"
    )


def badges_for(ladders: Iterable[Ladder]) -> dict[str, str]:
    """A short mark for each ladder, by its printed name: its initial, numbered if that is taken."""
    badges: dict[str, str] = {}
    for name in (words.title(ladder.id) for ladder in ladders):
        taken = sum(badge[0] == name[0] for badge in badges.values())
        badges.setdefault(name, name[0] + str(taken + 1) * bool(taken))
    return badges
