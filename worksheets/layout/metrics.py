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
_TIGHT_CELLS, _TIGHT_JUNIOR_TYPE = 0.75, 0.87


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
_COMPACT = _PRINT._replace(
    body=9.5, leading=12, heading=10.5, small=8, gutter=6,
    cells=dict.fromkeys(_PRINT.cells, (4.3, 3.9)) | {"read": (6, 4.5), "glance": (4, 3.3)},
)  # fmt: skip
# Tables and lists are set a little smaller than the body, and still reach 20 pt.
_SLIDE = _Design(
    body=22.4, leading=27, title=40, heading=30, small=20, gutter=14, writing_line=12,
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
    """Cells and pictures are at the small end of their range, where that saves a thin page."""
    tight: bool = False
    """Cells and pictures are smaller still, so that a half-size page holds two boards."""
    tight_cells: float = _TIGHT_CELLS
    """The share of their usual size that cells to write in keep on a tight page."""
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

    @property
    def may_tighten(self) -> bool:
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
        return _JUNIOR if self.is_junior else _PRINT

    @cached_property
    def _text_scale(self) -> float:
        """Return how much larger the type is than in the design."""
        if self.layout == "slides":
            return 1
        usual = (_JUNIOR if self.theme.is_junior else _PRINT).body
        share = _TIGHT_JUNIOR_TYPE if self.tight and self.is_junior else self.type_scale
        return self.theme.size["text"] / usual * share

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
        if self.for_teacher or self.layout != "pages":
            return max(size, SMALLEST_TEXT)
        return max(size, self.theme.size["smallest"])

    @property
    def least_text(self) -> float:
        return self.small if self.layout == "slides" else SMALLEST_TEXT

    @property
    def margin(self) -> float:
        return (12 if self.is_small else 16) * MM

    @property
    def top(self) -> float:
        return (11.5 if self.is_small or self.paper == "letter" else 14) * MM

    @property
    def footer(self) -> float:
        """Return how far down the page the footer's line lies."""
        return self.size[1] - 15.5 * MM - (self.legible(FOOTER_TEXT) - FOOTER_TEXT)

    @property
    def bottom(self) -> float:
        """Return how far down the page tasks may reach."""
        return self.footer - (5 if self.compact else 8) * MM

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
        return self._design.gutter * MM * share * (_TIGHT_CELLS if self.tight else 1)

    @property
    def between_tasks(self) -> float:
        return (5 if self.compact else 10) * MM

    @property
    def writing_line(self) -> float:
        """Return the height of a line to write on. It shrinks a little with the boards."""
        share = 1 if self.layout in PART_BY_PART else min(1, max(0.75, self.zoom))
        return self._design.writing_line * MM * max(1, self._text_scale * 0.9) * share

    @property
    def narrowest_text(self) -> float:
        """Return the least width of text beside a board."""
        return self.body * (11 if self.is_junior else 13)

    def cell(self, use: Use) -> CellSizes:
        """Return the sizes of a board's cells."""
        full, least = self._design.cells[use]
        usual = full
        if self.tight and use in ("write", "pencil"):
            usual = full * self.tight_cells
            least = min(least, 0.95 * (full * _TIGHT_CELLS))
        elif self.tight and use != "cut":
            usual = least
            least *= 0.95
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
