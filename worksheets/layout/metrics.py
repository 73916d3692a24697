"""The measures that a paper and a theme give a page, in points."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from worksheets.base.papers import MM, PAPERS, PART_BY_PART, page_size
from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.fonts import Fonts
from worksheets.drawing.theme import Theme
from worksheets.model.blocks import Use

COLUMN_GAP = 8 * MM
ABOVE_BOARD = 4 * MM
_SNUG = {False: 0.9, True: 0.86}
"""For older pupils, and for children."""
_TIGHT, _TIGHT_TYPE = 0.75, 0.87
"""Of cells, and of type for children."""


class _Design(NamedTuple):
    """At its usual size of text. Type is in points, and the rest in millimetres."""

    body: float
    leading: float
    title: float
    heading: float
    small: float
    gutter: float
    writing_line: float
    cells: dict[Use, tuple[float, float]]
    """The usual size, and the least that it shrinks to for one more board in a row."""


_PRINT = _Design(
    11, 14, 22, 12.5, 9, 10, 8.5,
    {"write": (10, 8.5), "pencil": (14, 14), "cut": (25, 25), "read": (8, 6.5), "look": (6, 5.4),
     "glance": (5.5, 4.2)},
)  # fmt: skip
_JUNIOR = _Design(
    14, 19, 26, 15, 11, 12, 12,
    {"write": (14, 12), "pencil": (18, 14), "cut": (25, 25), "read": (11, 9), "look": (8, 6.5),
     "glance": (6.5, 5)},
)  # fmt: skip
_COMPACT = _PRINT._replace(
    body=9.5, leading=12, heading=10.5, small=8, gutter=6,
    cells=dict.fromkeys(_PRINT.cells, (4.3, 3.9)) | {"read": (6, 4.5), "glance": (4, 3.3)},
)  # fmt: skip
_SLIDE = _Design(
    22.4, 27, 40, 30, 20, 14, 12,
    dict.fromkeys(_PRINT.cells, (12, 12)),
)  # fmt: skip
"""Tables and lists are set a little smaller than the body, and still reach 20 pt."""


@dataclass(frozen=True)
class Metrics:
    paper: str
    theme: Theme
    fonts: Fonts
    for_teacher: bool = False
    """The key to a children's sheet is set for an adult."""
    compact: bool = False
    """For the key of a class set."""
    columns: int = 1
    snug: bool = False
    """Cells and pictures are at the small end of their range, where that saves a thin page."""
    tight: bool = False
    """Smaller still, so that a half-size page holds two boards."""
    tight_cells: float = _TIGHT
    """The share of their usual size that cells to write in then keep."""
    zoom: float = 1
    """Of the boards, where the teacher asks for so many to a page."""
    layout: str = "pages"
    type_scale: float = 1
    """A crowded card has smaller type."""

    @cached_property
    def size(self) -> tuple[float, float]:
        """Of one page, before pages are put on sheets."""
        return page_size(self.paper, self.layout)

    @property
    def is_small(self) -> bool:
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
        return _COMPACT if self.compact else _JUNIOR if self.is_junior else _PRINT

    @cached_property
    def _scale(self) -> float:
        if self.layout == "slides":
            return 1
        usual = (_JUNIOR if self.theme.is_junior else _PRINT).body
        share = _TIGHT_TYPE if self.tight and self.is_junior else self.type_scale
        return self.theme.size["text"] / usual * share

    @cached_property
    def body(self) -> float:
        return max(8, self._design.body * self._scale)

    @cached_property
    def leading(self) -> float:
        """As a multiple of the type size."""
        return self._design.leading / self._design.body

    @property
    def title(self) -> float:
        return self._design.title * min(self._scale, 1.2) * (0.85 if self.is_small else 1)

    @property
    def heading(self) -> float:
        return self.body * self._design.heading / self._design.body

    @cached_property
    def small(self) -> float:
        return max(SMALLEST_TEXT, self._design.small * self._scale)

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
        """Where its rule lies."""
        return self.size[1] - 15.5 * MM

    @property
    def bottom(self) -> float:
        return self.footer - (5 if self.compact else 8) * MM

    @cached_property
    def width(self) -> float:
        """Of one column."""
        return (self.size[0] - 2 * self.margin + COLUMN_GAP) / self.columns - COLUMN_GAP

    @property
    def disc(self) -> float:
        """The diameter of the disc with a task's number."""
        return self.heading * 1.5

    @property
    def indent(self) -> float:
        return self.disc + 2.6 * MM

    @property
    def gutter(self) -> float:
        """It shrinks only with boards of little more than half their usual size."""
        share = 1 if self.layout == "slides" else min(1, max(0.5, self.zoom * 2 - 0.2))
        return self._design.gutter * MM * share * (_TIGHT if self.tight else 1)

    @property
    def between_tasks(self) -> float:
        return (5 if self.compact else 10) * MM

    @property
    def writing_line(self) -> float:
        """It gives way a little where the teacher asks for many parts to a page."""
        share = 1 if self.layout in PART_BY_PART else min(1, max(0.75, self.zoom))
        return self._design.writing_line * MM * max(1, self._scale * 0.9) * share

    @property
    def narrowest_text(self) -> float:
        """For text beside a board."""
        return self.body * (11 if self.is_junior else 13)

    def cell(self, use: Use) -> tuple[float, float]:
        factor = MM * self.theme.size["cells"] * self.zoom
        usual, least = self._design.cells[use]
        if self.snug and use in ("write", "glance"):
            usual = max(least, usual * _SNUG[self.is_junior]) if use == "write" else least
        elif self.snug and self.for_teacher:
            usual = least
        if self.tight and use != "cut":
            full, is_written_in = self._design.cells[use][0], use in ("write", "pencil")
            usual = full * self.tight_cells if is_written_in else least
            least = min(least, 0.95 * (full * _TIGHT if is_written_in else least))
        # Cut-outs are large enough as they are.
        factor = min(factor, MM * self.zoom) if use == "cut" else factor
        return usual * factor, (least if self.zoom == 1 else usual) * factor
