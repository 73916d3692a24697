"""The measures that a paper and a theme give a page, in points."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from worksheets.base.messages import Direction
from worksheets.base.papers import MM, PAPERS, PART_BY_PART, page_size
from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.theme import Style, Theme
from worksheets.model.blocks import Use

COLUMN_GAP = 8 * MM
ABOVE_BOARD = 4 * MM
FRAME_PADDING = 3.5 * MM
FOOTER_TEXT = 9
"""A sheet's code must still be read on a copy of a copy."""
UNBROKEN_LINES, UNBROKEN_ROWS = 6, 14
"""A text or a table of up to this length stays on one page."""

# These are shares of the usual sizes.
_SNUG_CELLS, _SNUG_JUNIOR_CELLS = 0.9, 0.86
_LEAST_SHRINK = 0.72
"""On a half page, cells do not shrink below this share just to get one more board into a row."""
_LEAST_SHRINK_BY_USE: dict[Use, float] = {"pencil": 0.72, "cut": 0.79}
_LEAST_LINE_SHRINK = 0.93


class CellSizes(NamedTuple):
    usual: float
    least: float
    """Cells shrink to this size if one more board then fits into a row."""


class _Design(NamedTuple):
    """The measures at a theme's usual size of text. Type is in points, the rest in millimetres."""

    body: float
    leading: float
    title: float
    heading: float
    small: float
    gutter: float
    writing_line: float
    cells: dict[Use, tuple[float, float]]
    """The usual and the least size of a cell."""


_PRINT = _Design(
    body=11, leading=14, title=22, heading=12.5, small=9, gutter=10, writing_line=8.5,
    cells={"write": (10, 8.5), "pencil": (14, 14), "cut": (25, 25), "read": (8, 6.5),
           "look": (6, 5.4), "glance": (5.5, 4.2)},
)  # fmt: skip
_JUNIOR = _Design(
    body=14, leading=19, title=26, heading=15, small=11, gutter=12, writing_line=12,
    cells={"write": (14, 12), "pencil": (18, 14), "cut": (25, 25), "read": (11, 9),
           "look": (8, 6.5), "glance": (6.5, 5)},
)  # fmt: skip
_HALF = _PRINT._replace(
    body=10, leading=12.5, title=20, heading=11.5, small=8.2, gutter=6.5, writing_line=7.5,
    cells=_PRINT.cells | {"pencil": (13, 13), "cut": (20, 20), "read": (7.5, 6.5)},
)  # fmt: skip
_HALF_JUNIOR = _JUNIOR._replace(
    body=12, leading=15.5, title=24, heading=13.5, small=9.5, gutter=8, writing_line=10,
    cells=_JUNIOR.cells | {"pencil": (16, 14), "cut": (22, 22), "read": (10, 9)},
)  # fmt: skip
_COMPACT = _PRINT._replace(
    body=9.5, leading=12, heading=10.5, small=8, gutter=6,
    cells=dict.fromkeys(_PRINT.cells, (4.3, 3.9)) | {"read": (6, 4.5), "glance": (4, 3.3)},
)  # fmt: skip
# Tables and lists are set a little smaller than the body, and still reach 20 pt.
_SLIDE = _Design(
    body=22.4, leading=27, title=40, heading=30, small=20, gutter=14, writing_line=10,
    cells=dict.fromkeys(_PRINT.cells, (12, 12)),
)  # fmt: skip


@dataclass(frozen=True)
class Metrics:
    paper: str
    theme: Theme
    fonts: Fonts
    layout: str = "pages"
    direction: Direction = "ltr"
    for_teacher: bool = False
    """The key to a children's sheet is set for an adult."""
    compact: bool = False
    """The key of a class set has small type and small boards."""
    tile_cell: float = 4 * MM
    """The size of a cell in the pupils' blocks of such a key."""
    snug: bool = False
    """Cells and pictures are at the small end of their range, where that saves a thin page.

    On a half page, cells only shrink where one more board then fits into a row.
    """
    shrink: float = 1
    """The share of their size that one task's cells and pictures keep, to stay on their page."""
    zoom: float = 1
    """The factor by which cells grow or shrink to fill a card, a slide or a share of a page."""
    type_scale: float = 1

    @cached_property
    def size(self) -> tuple[float, float]:
        """Return the size of one page, before pages are put on sheets."""
        return page_size(self.paper, self.layout)

    @property
    def is_small(self) -> bool:
        """Tell whether a page is clearly narrower than A4."""
        return self.size[0] < PAPERS["a4"][0] * 0.9

    @cached_property
    def is_half_size(self) -> bool:
        """Tell whether this is a small half of a sheet, which has a design of its own."""
        return self.layout in ("half", "booklet") and self.is_small

    def zoomed(self, zoom: float) -> Self:
        return replace(self, zoom=zoom)

    @cached_property
    def is_junior(self) -> bool:
        return self.theme.is_junior and not self.for_teacher

    @cached_property
    def _design(self) -> _Design:
        if self.layout == "slides":
            return _SLIDE
        if self.compact:
            return _COMPACT
        if self.is_half_size:
            return _HALF_JUNIOR if self.is_junior else _HALF
        return _JUNIOR if self.is_junior else _PRINT

    @cached_property
    def _text_scale(self) -> float:
        """Return how much larger the type is than in the design."""
        if self.layout == "slides":
            return self.type_scale
        usual = (_JUNIOR if self.theme.is_junior else _PRINT).body
        return self.theme.size["text"] / usual * self.type_scale

    @cached_property
    def body(self) -> float:
        return self.legible(max(8, self._design.body * self._text_scale))

    @cached_property
    def leading(self) -> float:
        """Return the height of a line, as a multiple of the type size."""
        return self._design.leading / self._design.body

    @property
    def title(self) -> float:
        return self._design.title * min(self._text_scale, 1.2) * (0.85 if self.is_small else 1)

    @property
    def heading(self) -> float:
        return self.body * self._design.heading / self._design.body

    @cached_property
    def small(self) -> float:
        return self.legible(self._design.small * self._text_scale)

    def legible(self, size: float) -> float:
        """Return this size of type, or the smallest that the reader is given if that is larger."""
        if self.layout == "slides":
            return max(size, _SLIDE.small)
        if self.for_teacher or self.layout != "pages":
            return max(size, SMALLEST_TEXT)
        return max(size, self.theme.size["smallest"])

    @property
    def least_text(self) -> float:
        return _SLIDE.small if self.layout == "slides" else SMALLEST_TEXT

    @property
    def margin(self) -> float:
        if self.is_half_size:
            return 11 * MM
        return (12 if self.is_small else 16) * MM

    @property
    def top(self) -> float:
        if self.is_half_size:
            return 10.5 * MM
        return (11.5 if self.is_small or self.paper == "letter" else 14) * MM

    @property
    def footer(self) -> float:
        """Return how far down the page the footer's line lies."""
        return self.size[1] - 15.5 * MM - (self.legible(FOOTER_TEXT) - FOOTER_TEXT)

    @property
    def bottom(self) -> float:
        """Return how far down the page tasks may reach."""
        return self.footer - self._above_footer

    @property
    def _above_footer(self) -> float:
        if self.is_half_size:
            return 4 * MM
        return (5 if self.compact else 8) * MM

    @cached_property
    def width(self) -> float:
        """Return the width between the margins."""
        return self.size[0] - 2 * self.margin

    @property
    def disc(self) -> float:
        """Return the diameter of the disc with a task's number."""
        return self.heading * 1.5

    @property
    def indent(self) -> float:
        """Return how far a task's content is indented, to leave room for its number."""
        return self.disc + 2.6 * MM

    @property
    def gutter(self) -> float:
        """Return the gap between two boards. It shrinks only when they are very small."""
        share = 1 if self.layout == "slides" else min(1, max(0.5, self.zoom * 2 - 0.2))
        if self.is_half_size:
            # A part's letter hangs into the gutter, also in large print.
            return max(self._design.gutter * MM, 1.8 * self.body) * share
        return self._design.gutter * MM * share

    @property
    def between_tasks(self) -> float:
        if self.compact:
            return 5 * MM
        return (6.5 if self.is_half_size else 10) * MM

    @property
    def writing_line(self) -> float:
        """Return the height of a line to write on. It shrinks a little with the boards."""
        share = 1 if self.layout in PART_BY_PART else min(1, max(0.75, self.zoom))
        if self.is_half_size:
            share *= max(self.shrink, _LEAST_LINE_SHRINK)
        return self._design.writing_line * MM * max(1, self._text_scale * 0.9) * share

    @property
    def narrowest_text(self) -> float:
        """Return the least width of text beside a board."""
        return self.body * (11 if self.is_junior else 13)

    def cell(self, use: Use) -> CellSizes:
        """Return the sizes of a board's cells."""
        full, least = self._design.cells[use]
        usual = full
        if self.is_half_size:
            usual = full * max(self.shrink, _LEAST_SHRINK_BY_USE.get(use, 0))
            share = _LEAST_SHRINK if self.snug else max(self.shrink, _LEAST_SHRINK)
            least = min(usual, least * share)
        elif self.shrink < 1:
            # A whole page keeps to the least sizes. Cut-outs have no range, and are large enough.
            usual = full * self.shrink if use == "cut" else max(least, full * self.shrink)
            least = min(least, usual)
        elif self.snug and use == "write":
            usual = max(least, full * (_SNUG_JUNIOR_CELLS if self.is_junior else _SNUG_CELLS))
        elif self.snug and (use == "glance" or self.for_teacher):
            usual = least
        if self.zoom != 1:
            least = usual
        factor = MM * self.theme.size["cells"] * self.zoom
        if use == "cut":
            # Cut-outs are large enough as they are.
            factor = min(factor, MM * self.zoom)
        return CellSizes(usual * factor, least * factor)

    def outline_pen(self, color: str = "ink") -> Style:
        """Return the style of the frame around a panel or a box to write in."""
        lines = self.theme.lines
        return Style(None, self.theme.colors[color], (lines["grid"] + lines["frame"]) / 2)

    def accent_pen(self, weight: float = 1) -> Style:
        return Style(None, self.theme.colors["accent"], self.theme.lines["frame"] * weight)

    def cut_pen(self) -> Style:
        return Style(None, self.theme.colors["ink"], self.theme.lines["grid"], dash=(4, 3))


class Column(NamedTuple):
    """The space in which blocks are set. Its `left` counts from the page's margin."""

    metrics: Metrics
    left: float
    width: float
    room: float = 0
    """The greatest height that one page offers."""

    @property
    def right(self) -> float:
        return self.left + self.width

    def part(self, offset: float, width: float) -> "Column":
        """Return a column of this width that starts `offset` further right."""
        return Column(self.metrics, self.left + offset, width, self.room)

    def indented(self, indent: float) -> "Column":
        return self.part(indent, self.width - indent)

    def within_frame(self) -> "Column":
        return self.part(FRAME_PADDING, self.width - 2 * FRAME_PADDING)

    def shortened(self, height: float) -> "Column":
        return self._replace(room=self.room - height)

    def zoomed(self, zoom: float) -> "Column":
        return self._replace(metrics=self.metrics.zoomed(zoom))
