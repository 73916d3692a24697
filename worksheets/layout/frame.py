"""What surrounds the tasks on a page: the header, the name line and the footer."""

import math
from dataclasses import dataclass
from functools import cached_property

from worksheets.base.messages import Messages, messages
from worksheets.base.papers import MM
from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.page import (
    Placed,
    PlacedBitmap,
    PlacedFigure,
    PlacedLine,
    PlacedRect,
    PlacedText,
    shifted,
)
from worksheets.drawing.smileys import SMILEYS
from worksheets.drawing.theme import Style
from worksheets.layout.metrics import Metrics
from worksheets.layout.strip import Column, DoesNotFit, Strip, spaced, stack_height, stacked
from worksheets.layout.styled import logo_size
from worksheets.layout.text import baseline, outline, text_strips
from worksheets.layout.wrapping import clipped, shrunk
from worksheets.model.document import Document, Section

_BELOW_HEADER = 6 * MM
_CODE_SIZE = 9


@dataclass(frozen=True)
class Frame:
    document: Document
    section: Section
    metrics: Metrics

    @property
    def _say(self) -> Messages:
        return messages("", self.document.lang)

    def start_of_tasks(self, *, first: bool) -> float:
        header = self.first_header if first else self.later_header
        return self.metrics.top + stack_height(header) + _BELOW_HEADER

    def room(self, *, first: bool) -> float:
        return self.metrics.bottom - self.start_of_tasks(first=first)

    @cached_property
    def first_header(self) -> list[Strip]:
        metrics = self.metrics
        if metrics.layout == "booklet":
            # The cover has the title.
            return self.later_header
        side = metrics.title * 2.05 if self.document.emblems else 0
        left, badge = side and side + 4.5 * MM, self._badge_width(metrics.body)
        logo_width, logo_height = logo_size(self.document.logo, metrics)
        logo = logo_width and logo_width + 4 * MM
        room = metrics.width - left - (badge and badge + 4 * MM) - logo
        sizes = (metrics.heading * 1.1, metrics.title)
        lines, size = shrunk(self.document.title, room, sizes, metrics.fonts, "bold")
        title = [
            Strip(size * 1.2, [PlacedText(left, baseline(0, size * 1.2, size), line, size, "bold")])
            for line in lines
        ]
        column = Column(metrics, left, metrics.width - left if title and not logo else room, 0)
        words = [*title, *text_strips(self.section.subtitle, column, min(metrics.body, 12.5))]
        height = max(side, logo_height, stack_height(words), metrics.body * 2 * bool(badge))
        top = (height - stack_height(words)) / 2
        middle = max(top + size * 0.6, metrics.body) if title else metrics.body
        shapes = [*stacked(words, 0, top), *self._badge(middle, metrics.body), *self._emblem(side)]
        if self.document.logo:
            x, y = left + room + 4 * MM, (height - logo_height) / 2
            shapes.append(PlacedBitmap(x, y, logo_width, logo_height, self.document.logo))
        if self.section.name is None:
            return [Strip(height, shapes)]
        ends = [metrics.width * share for share in (0.55, 0.76, 1)]
        if metrics.width < 45 * metrics.body * 0.8:
            ends = [metrics.width * share for share in (0.46, 0.72, 1)]
        return [Strip(height, shapes), self._name_line(0, ends, metrics.writing_line + 1.5 * MM)]

    @cached_property
    def later_header(self) -> list[Strip]:
        metrics, has_name = self.metrics, self.section.name is not None
        size, height = min(metrics.body, 12), 7 * MM
        has_emblem = len(self.document.emblems) == 1
        left = height + 3 * MM if has_emblem else 0
        badge = self._badge_width(size * 0.85)
        end = metrics.width - (badge and badge + 4 * MM)
        split = end * 0.5 if has_name else end
        title = clipped(self.document.title, split - left - 3 * MM, size, metrics.fonts, "bold")
        shapes = [
            PlacedText(left, baseline(0, height, size), title, size, "bold"),
            *(self._emblem(height) if has_emblem else ()),
        ]
        shapes += self._badge(height / 2, size * 0.85)
        if not has_name:
            return [Strip(height, shapes)]
        name = self._name_line(split, [end], height - 1 * MM)
        return [Strip(name.height + 1 * MM, shapes + name.shapes)]

    def cover(self) -> list[Placed]:
        """Of a booklet: emblem and title in the middle, and the name line at the foot."""
        metrics, side = self.metrics, 42 * MM * bool(self.document.emblems)
        whole, sizes = Column(metrics, 0, metrics.width, 0), (metrics.heading, metrics.title * 1.4)
        _, size = shrunk(self.document.title, metrics.width * 1.8, sizes, metrics.fonts, "bold")
        words = text_strips(self.document.title, whole, size, "bold")
        words += spaced(text_strips(self.section.subtitle, whole, metrics.heading), 4 * MM)
        logo_width, logo_height = logo_size(self.document.logo, metrics)
        start = metrics.top + max(logo_height, 2 * metrics.body) + 2 * MM
        free = metrics.bottom - 35 * MM - start - side - stack_height(words)
        if free < 0:
            raise DoesNotFit
        top, middle = start + free * 0.4, metrics.size[0] / 2
        shapes = shifted(self._emblem(side), middle - side / 2, top)
        lines = stacked(words, middle, top + side + 10 * MM)
        shapes += [line._replace(anchor="middle") for line in lines if isinstance(line, PlacedText)]
        shapes += shifted(self._badge(metrics.body, metrics.body), metrics.margin, metrics.top)
        if logo := self.document.logo:
            shapes.append(PlacedBitmap(metrics.margin, metrics.top, logo_width, logo_height, logo))
        if self.section.name is not None:
            ends = [metrics.width * share for share in (0.5, 0.74, 1)]
            name = self._name_line(0, ends, metrics.writing_line)
            shapes += shifted(name.shapes, metrics.margin, metrics.bottom - name.height)
        return [*shapes, self.footer_text()]

    def _emblem(self, side: float) -> list[Placed]:
        """One for each puzzle on the sheet, in a rounded square."""
        emblems = self.document.emblems[:4]
        if not emblems:
            return []
        across = math.ceil(math.sqrt(len(emblems)))
        cell, rows = side * 0.84 / across, -(-len(emblems) // across)
        shapes: list[Placed] = [
            PlacedRect(0, 0, side, side, outline(self.metrics, "accent"), side * 0.18)
        ]
        for index, emblem in enumerate(emblems):
            row, column = divmod(index, across)
            in_row = min(across, len(emblems) - row * across)
            x, y = side / 2 + (column - in_row / 2) * cell, side / 2 + (row - rows / 2) * cell
            shapes.append(PlacedFigure(x, y, emblem, cell / emblem.box.width))
        return shapes

    def _badge_width(self, size: float) -> float:
        badge = self.section.badge
        return (self.metrics.fonts.width(badge, "bold") + 2.2) * size if badge else 0

    def _badge(self, middle: float, size: float) -> list[Placed]:
        if not (width := self._badge_width(size)):
            return []
        left, height = self.metrics.width - width, size * 2
        fill, foot = Style(self.metrics.theme.colors["accent"]), baseline(middle, 0, size)
        return [
            PlacedRect(left, middle - size, width, height, fill, size),
            PlacedText(left + width / 2, foot, self.section.badge, size, "bold", "middle", "paper"),
        ]

    def _name_line(self, left: float, ends: list[float], height: float) -> Strip:
        metrics, size = self.metrics, min(self.metrics.body * 0.92, 12)
        labels = [self._say(key) for key in ("name", "class", "date")]
        start = left + (metrics.fonts.width(labels[0]) + 0.5) * size
        sizes = (metrics.body * 0.7, metrics.body * 1.05)
        lines, name_size = shrunk(
            self.section.name or "", ends[0] - start - 4, sizes, metrics.fonts, "bold"
        )
        height += name_size * 1.2 * max(0, len(lines) - 1)
        foot, shapes = height - 2, list[Placed]()
        for label, right in zip(labels, ends, strict=False):
            after = left + (metrics.fonts.width(label) + 0.5) * size
            shapes += [
                PlacedText(left, foot, label, size),
                PlacedLine(after, foot + 2, right - after),
            ]
            left = right + 1.2 * size
        shapes += [
            PlacedText(
                start + 2, foot - 1 - (len(lines) - n) * name_size * 1.2, line, name_size, "bold"
            )
            for n, line in enumerate(lines, 1)
        ]
        return Strip(height, shapes)

    def footer(self, page: int, pages: int) -> list[Placed]:
        metrics, left = self.metrics, self.footer_text()
        number = self._say("page", page=page, pages=pages)
        return [
            PlacedLine(metrics.margin, metrics.footer, metrics.width),
            left,
            PlacedText(metrics.margin + metrics.width, left.y, number, left.size, anchor="end"),
        ]

    def footer_text(self) -> PlacedText:
        """Return the words with the sheet's code, which pages without a number have too."""
        metrics, section = self.metrics, self.section
        size = max(SMALLEST_TEXT, min(metrics.small * 0.85, 9))
        foot = metrics.footer + 2 * MM + size * 0.7
        if section.mark:
            # The code must still be read on a copy of a copy.
            size = _CODE_SIZE
        return PlacedText(metrics.margin, foot, section.footer, size, mark=section.mark)

    def self_check(self) -> Strip:
        metrics = self.metrics
        side, pitch = 8 * MM, 10.5 * MM
        left = metrics.width - side - pitch * (len(SMILEYS) - 1)
        foot = baseline(0, side, metrics.body)
        shapes: list[Placed] = [
            PlacedText(left - 4 * MM, foot, self.section.self_check, metrics.body, anchor="end")
        ]
        shapes += [PlacedFigure(left + n * pitch, 0, face, side) for n, face in enumerate(SMILEYS)]
        return Strip(side, shapes, gap=6 * MM, break_cost=20, at_foot=True)
