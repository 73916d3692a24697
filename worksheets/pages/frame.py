"""What surrounds the tasks on a page: the title, the name line, the badge and the footer."""

from dataclasses import dataclass

from worksheets.base.messages import Messages, messages
from worksheets.base.papers import MM, PAPERS
from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, PlacedText
from worksheets.drawing.theme import Style
from worksheets.model.document import Document, Section
from worksheets.pages.metrics import Metrics
from worksheets.pages.prose import Setter, baseline
from worksheets.pages.strip import Fixed, stack_height
from worksheets.pages.wrapping import shrunk


@dataclass(frozen=True)
class Frame:
    document: Document
    section: Section
    metrics: Metrics

    @property
    def _say(self) -> Messages:
        return messages("", self.document.lang)

    @property
    def _size(self) -> float:
        return self.metrics.theme.size["text"]

    @property
    def top(self) -> float:
        return self.metrics.margin - 1.5 * MM

    def start_of_tasks(self, *, first: bool) -> float:
        header = self.first_header() if first else self.later_header("")
        return self.top + stack_height(header) + self._size * 1.7

    def room(self, *, first: bool) -> float:
        return self.metrics.bottom - self.start_of_tasks(first=first)

    def first_header(self) -> list[Fixed]:
        strips = self._title((self._size * 1.3, min(self._size * 2.05, 26)))
        subtitle = Setter(self.metrics, 0, self.metrics.width).text(
            self.section.subtitle, self._size
        )
        if subtitle:
            subtitle[0].gap = 2
        if self.section.name is None:
            return strips + subtitle
        return strips + subtitle + self._name_line(self.section.name, ("class", "date"))

    def later_header(self, continued: str) -> list[Fixed]:
        strips = self._title((self._size * 0.9, self._size * 1.3))
        width, fonts = self.metrics.width, self.metrics.fonts
        room = width if self.section.name is None else width * 0.38
        lines, size = shrunk(continued, room, (SMALLEST_TEXT, self.metrics.small), fonts)
        last = Fixed(self._size * 0.9)
        if self.section.name is not None:
            [last] = self._name_line(self.section.name, (), share=0.58)
        if len(lines) == 1:
            left = self.section.name is None
            x, anchor = (0, "start") if left else (width, "end")
            last.shapes.append(PlacedText(x, last.height - 2, lines[0], size, anchor=anchor))  # type: ignore[arg-type]
        return [*strips, last]

    def _title(self, sizes: tuple[float, float]) -> list[Fixed]:
        metrics, size = self.metrics, self._size
        badge_width = (
            (metrics.fonts.width(self.section.badge, "bold") + 2) * size
            if self.section.badge
            else 0
        )
        room = metrics.width - (badge_width and badge_width + size)
        lines, title_size = shrunk(self.document.title, room, sizes, metrics.fonts, "bold")
        line_height, badge_height = title_size * 1.2, size * 1.9
        first_height = max(line_height, badge_height if self.section.badge else 0)
        foot = baseline(0, first_height, title_size)
        shapes: list[Placed] = [
            PlacedText(0, foot + index * line_height, line, title_size, "bold")
            for index, line in enumerate(lines)
        ]
        if badge := self.section.badge:
            left, top = metrics.width - badge_width, (first_height - badge_height) / 2
            outline = Style(None, metrics.theme.colors["ink"], metrics.theme.lines["frame"])
            foot = baseline(top, badge_height, size)
            shapes += [
                PlacedRect(left, top, badge_width, badge_height, outline, size * 0.45),
                PlacedText(left + badge_width / 2, foot, badge, size, "bold", "middle"),
            ]
        return [Fixed(first_height + line_height * max(0, len(lines) - 1), shapes)]

    def _name_line(self, name: str, others: tuple[str, ...], share: float = 0.52) -> list[Fixed]:
        metrics, size = self.metrics, self.metrics.small * 1.1
        labels = [self._say(key) for key in ("name", *others)]
        # On narrow paper the other two lines need their room.
        needed = sum(metrics.fonts.width(label) * size + 17 * MM for label in labels[1:])
        end = min(metrics.width * share, metrics.width - needed)
        ends = [end, end + (metrics.width - end) * 0.44, metrics.width][: len(labels)]
        start = (metrics.fonts.width(labels[0]) + 0.5) * size
        sizes = (self._size * 0.75, self._size * 1.1)
        lines, name_size = shrunk(name, end - start - 4, sizes, metrics.fonts, "bold")
        height = self._size * (2.6 if others else 1.9) + name_size * 1.2 * max(0, len(lines) - 1)
        foot, left, shapes = height - 2, 0.0, list[Placed]()
        for label, right in zip(labels, ends, strict=True):
            after = left + (metrics.fonts.width(label) + 0.5) * size
            shapes += [
                PlacedText(left, foot, label, size),
                PlacedLine(after, foot + 2, right - after),
            ]
            left = right + size
        shapes += [
            PlacedText(start + 2, foot - 1.5 - index * name_size * 1.2, line, name_size, "bold")
            for index, line in enumerate(reversed(lines))
        ]
        return [Fixed(height, shapes)]

    def footer(self, page: int, pages: int) -> list[Placed]:
        metrics = self.metrics
        size, foot = max(SMALLEST_TEXT, metrics.small * 0.85), PAPERS[metrics.paper][1] - 11.5 * MM
        number = self._say("page", page=page, pages=pages)
        return [
            PlacedText(metrics.margin, foot, self.document.footer, size),
            PlacedText(metrics.margin + metrics.width, foot, number, size, anchor="end"),
        ]
