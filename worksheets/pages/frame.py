"""What surrounds the tasks on a page: the title, the name line, the badge and the footer."""

from dataclasses import dataclass

from worksheets.base.messages import Messages, messages
from worksheets.drawing.figure import MM, SMALLEST_TEXT
from worksheets.drawing.pdf import Pdf
from worksheets.drawing.theme import Style
from worksheets.model.worksheet import Worksheet
from worksheets.pages.paper import PAPERS, Metrics
from worksheets.pages.prose import Setter, baseline
from worksheets.pages.strip import Fixed, stack_height
from worksheets.pages.wrapping import shrunk


@dataclass(frozen=True)
class Frame:
    worksheet: Worksheet
    metrics: Metrics
    badge: str = ""
    name: str | None = None
    """The pupil's name; empty for a line to write it on, None for no line."""
    subtitle: str = ""

    @property
    def _say(self) -> Messages:
        return messages("pages", self.worksheet.lang)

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
        subtitle = Setter(self.metrics, 0, self.metrics.width).text(self.subtitle, self._size)
        if subtitle:
            subtitle[0].gap = 2
        if self.name is None:
            return strips + subtitle
        return strips + subtitle + self._name_line(self.name, ("class", "date"))

    def later_header(self, continued: str) -> list[Fixed]:
        strips = self._title((self._size * 0.9, self._size * 1.3))
        width, fonts = self.metrics.width, self.metrics.fonts
        room = width if self.name is None else width * 0.38
        lines, size = shrunk(continued, room, (SMALLEST_TEXT, self.metrics.small), fonts)
        last = Fixed(self._size * 0.9, lambda pdf, x, y: None)
        if self.name is not None:
            [last] = self._name_line(self.name, (), share=0.58)
        draw_name = last.draw

        def draw(pdf: Pdf, x: float, y: float) -> None:
            draw_name(pdf, x, y)
            if len(lines) == 1:
                left = self.name is None
                anchor_x, foot = x if left else x + width, y + last.height - 2
                pdf.text(anchor_x, foot, lines[0], size, anchor="start" if left else "end")

        last.draw = draw
        return [*strips, last]

    def _title(self, sizes: tuple[float, float]) -> list[Fixed]:
        metrics, size = self.metrics, self._size
        badge_width = (metrics.fonts.width(self.badge, "bold") + 2) * size if self.badge else 0
        room = metrics.width - (badge_width and badge_width + size)
        lines, title_size = shrunk(self.worksheet.title, room, sizes, metrics.fonts, "bold")
        line_height, badge_height = title_size * 1.2, size * 1.9
        first_height = max(line_height, badge_height if self.badge else 0)

        def draw(pdf: Pdf, x: float, y: float) -> None:
            for index, line in enumerate(lines):
                foot = baseline(y, first_height, title_size) + index * line_height
                pdf.text(x, foot, line, title_size, "bold")
            if self.badge:
                left, top = x + metrics.width - badge_width, y + (first_height - badge_height) / 2
                outline = Style(None, metrics.theme.colors["ink"], metrics.theme.lines["frame"])
                pdf.rect(left, top, badge_width, badge_height, outline, radius=size * 0.45)
                foot = baseline(top, badge_height, size)
                pdf.text(left + badge_width / 2, foot, self.badge, size, "bold", "middle")

        return [Fixed(first_height + line_height * max(0, len(lines) - 1), draw)]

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

        def draw(pdf: Pdf, x: float, y: float) -> None:
            foot, left = y + height - 2, x
            for label, right in zip(labels, ends, strict=True):
                pdf.text(left, foot, label, size)
                after = left + (metrics.fonts.width(label) + 0.5) * size
                pdf.line(after, foot + 2, x + right, foot + 2)
                left = x + right + size
            for index, line in enumerate(reversed(lines)):
                pdf.text(
                    x + start + 2, foot - 1.5 - index * name_size * 1.2, line, name_size, "bold"
                )

        return [Fixed(height, draw)]

    def draw_footer(self, pdf: Pdf, page: int, pages: int) -> None:
        metrics, worksheet = self.metrics, self.worksheet
        size, foot = max(SMALLEST_TEXT, metrics.small * 0.85), PAPERS[metrics.paper][1] - 11.5 * MM
        origin = self._say("origin", seed=str(worksheet.seed), version=worksheet.version)
        pdf.text(metrics.margin, foot, origin, size)
        number = self._say("page", page=page, pages=pages)
        pdf.text(metrics.margin + metrics.width, foot, number, size, anchor="end")
