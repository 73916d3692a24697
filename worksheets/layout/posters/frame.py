"""What surrounds the tasks of a poster: the banner above them, and the footer below."""

from dataclasses import dataclass, replace
from functools import cached_property

from worksheets.base.papers import MM, PAPERS
from worksheets.drawing.figure import Figure
from worksheets.drawing.fonts import Weight
from worksheets.drawing.page import (
    Placed,
    PlacedBitmap,
    PlacedFigure,
    PlacedRect,
    PlacedText,
    shifted,
)
from worksheets.drawing.theme import Style
from worksheets.layout.block_sizes import Extent, size_within
from worksheets.layout.metrics import Metrics
from worksheets.layout.strips.strip import Strip, spaced, stack_height, stacked
from worksheets.layout.strips.text_strips import baseline
from worksheets.layout.wrapping import clipped, wrap_or_shrink
from worksheets.model.document import Document, Section

# These are the measures on a poster of A4's width. Type has a least and a usual size.
_MARGIN, _BANNER_HEIGHT, _PADDING, _BELOW_BANNER = 13 * MM, 34 * MM, 8 * MM, 7 * MM
_TITLE, _SUBTITLE, _FOOTER_TEXT = (26, 40), (12, 15), 8
_EMBLEM, _LOGO_WIDTH, _LOGO_HEIGHT = 27 * MM, 40 * MM, 10 * MM
_BANNER_LINE = 2.5

_LEAST_MARGIN = 11 * MM
_LEADING = 1.2


@dataclass(frozen=True)
class PosterFrame:
    document: Document
    section: Section
    metrics: Metrics

    @property
    def scale(self) -> float:
        """Return how many times as wide as A4 the paper is."""
        return self.metrics.size[0] / PAPERS["a4"][0]

    @property
    def margin(self) -> float:
        return max(_LEAST_MARGIN, _MARGIN * self.scale)

    @property
    def width(self) -> float:
        return self.metrics.size[0] - 2 * self.margin

    @property
    def top(self) -> float:
        """Return how far down the page the tasks start."""
        return self.margin + self._banner.height + _BELOW_BANNER * self.scale

    @property
    def room(self) -> float:
        """Return the height that is left for the tasks."""
        footer = max(self._footer_size, self._logo_size.height) + self._footer_size
        return self._bottom - footer - self.top

    @property
    def banner(self) -> list[Placed]:
        return stacked([self._banner], self.margin, self.margin)

    @property
    def footer(self) -> list[Placed]:
        """Return the sheet's code, and at the other end the pupil's name and the logo."""
        section, size, fonts = self.section, self._footer_size, self.metrics.fonts
        foot = -0.2 * size
        shapes: list[Placed] = [PlacedText(0, foot, section.footer, size, mark=section.mark)]
        right = self.width
        if logo := self.document.logo:
            width, height = self._logo_size
            shapes.append(PlacedBitmap(right - width, -height, width, height, logo))
            right -= width + size
        room = right - (fonts.width(section.footer) + 2) * size
        text = section.bookmark
        with_note = " · ".join(filter(None, [text, section.level_note]))
        if fonts.width(with_note) * size <= room:
            text = with_note
        text = clipped(text, room, size, fonts, "regular")
        shapes.append(PlacedText(right, foot, text, size, anchor="end"))
        return shifted(shapes, self.margin, self._bottom, section.source.in_role("footer"))

    @property
    def _bottom(self) -> float:
        """Return how far down the page the footer ends."""
        return self.metrics.size[1] - _LEAST_MARGIN * max(1, self.scale)

    @property
    def _footer_size(self) -> float:
        return self._type(_FOOTER_TEXT)

    @property
    def _logo_size(self) -> Extent:
        if not self.document.logo:
            return Extent(0, 0)
        return size_within(self.document.logo, _LOGO_WIDTH * self.scale, _LOGO_HEIGHT * self.scale)

    def _type(self, size: float) -> float:
        return max(size * self.scale, self.metrics.theme.size["smallest"])

    @property
    def _is_filled(self) -> bool:
        """Tell whether the banner is a field of colour. A black one would waste toner."""
        colors = self.metrics.theme.colors
        return colors["accent"] != colors["ink"]

    @cached_property
    def _banner(self) -> Strip:
        """Return the title and the subtitle beside the emblem of the sheet's first puzzle."""
        padding = _PADDING * self.scale
        side = _EMBLEM * self.scale if self.document.emblems else 0
        width = self.width - 2 * padding - 1.15 * side
        words = self._lines(self.document.title, width, _TITLE, "bold")
        subtitle = self._lines(self.section.subtitle, width, _SUBTITLE, "regular")
        words += spaced(subtitle, padding / 6)
        height = max(_BANNER_HEIGHT * self.scale, stack_height(words) + 1.2 * padding)
        accent = self.metrics.theme.colors["accent"]
        style = Style(accent if self._is_filled else None, accent, _BANNER_LINE * self.scale)
        shapes: list[Placed] = [PlacedRect(0, 0, self.width, height, style, padding / 3)]
        shapes += stacked(words, padding, (height - stack_height(words)) / 2)
        for emblem in self.document.emblems[:1]:
            figure = _in_white(emblem) if self._is_filled else emblem
            left, top = self.width - 0.8 * padding - side, (height - side) / 2
            shapes.append(PlacedFigure(left, top, figure, side / emblem.box.width))
        return Strip(height, shapes, source=self.section.source.in_role("header"))

    def _lines(
        self, text: str, width: float, sizes: tuple[float, float], weight: Weight
    ) -> list[Strip]:
        least, usual = map(self._type, sizes)
        lines, size = wrap_or_shrink(text, width, (least, usual), self.metrics.fonts, weight)
        height = size * _LEADING
        foot = baseline(height / 2, size)
        color = "paper" if self._is_filled else "ink"
        return [
            Strip(height, [PlacedText(0, foot, line, size, weight, color=color)]) for line in lines
        ]


def _in_white(emblem: Figure) -> Figure:
    return replace(emblem, shapes=tuple(shape._replace(role="paper") for shape in emblem.shapes))
