"""Boards in rows, at a scale that is settled only when the pages are known."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.page import Placed, PlacedFigure, PlacedText
from worksheets.model.blocks import Board, Lines
from worksheets.pages.metrics import Metrics
from worksheets.pages.prose import Setter, baseline
from worksheets.pages.strip import Fixed, Strip, stack_height, stacked

GUTTER = 5 * MM
_WRITTEN_ON = ("write", "sketch")
_WRITING_CELL, _YOUNG_CHILDS_CELL = 9 * MM, 18 * MM
_BETWEEN_ROWS = 0.45
"""The cost of a page break there."""
_GLANCED_CELL = 5.6 * MM
_SMALLEST_WRITING_CELL = 4 * MM
_TIGHT_SIDE = {"write": 60 * MM, "sketch": 0, "large": 125 * MM, "look": 48 * MM, "glance": 32 * MM}
_GROWTH = {"write": 3, "sketch": 2, "large": 2.2, "look": 2.6, "glance": 2.2}


class Scales(NamedTuple):
    """Points to a cell, from the least that can be read to the most that looks right."""

    legible: float
    tight: float
    natural: float
    most: float


@dataclass(eq=False)
class Grid:
    boards: Sequence[Board]
    metrics: Metrics
    width: float
    columns: int = 1
    scale: float = 0
    side: Sequence[Fixed] = ()
    """Text to the right of a single board."""
    stacked: Callable[[], list[Strip]] | None = None
    """Makes the same with that text below the board."""
    scales: Scales = field(init=False)

    def __post_init__(self) -> None:
        # Boards of other sizes are fitted into the frame of the widest.
        self.frame = max((board.figure.box for board in self.boards), key=lambda box: box.width)
        self.scales = self._scales()
        fitting = int((self.width + GUTTER) / (self.frame.width * self.scales.tight + GUTTER))
        self.columns = balanced(len(self.boards), max(1, fitting))

    def _scales(self) -> Scales:
        use, metrics = self.boards[0].use, self.metrics
        legible = max(self._legible(board) / self._ratio(board) for board in self.boards)
        tight = _TIGHT_SIDE[use] / int(max(self.frame.width, self.frame.height, 1))
        if use in _WRITTEN_ON:
            across = int(self.frame.width)
            tight = max(_TIGHT_SIDE[use] / across, _WRITING_CELL)
            if use == "write" and across <= 4:
                tight = _YOUNG_CHILDS_CELL
        elif use == "glance":
            tight = min(tight, _GLANCED_CELL)
        tight *= metrics.theme.size["cells"] * (0.75 if metrics.compact else metrics.enlargement)
        tight = max(tight, legible * (1 if metrics.compact else metrics.body / 10.5), legible)
        if metrics.compact:
            return Scales(legible, tight, tight, tight * 1.25)
        return Scales(legible, tight, tight * 1.15, tight * _GROWTH[use])

    def _legible(self, board: Board) -> float:
        box, fonts = board.figure.box, self.metrics.fonts
        heading = (fonts.width(board.label, "bold") + 0.5) * self._label_size(board)
        heading += fonts.width(board.tag) * self.metrics.small
        writable = _SMALLEST_WRITING_CELL if board.use in _WRITTEN_ON else 0
        return max(board.figure.legible_scale, writable, heading / (box.width + box.left))

    def _label_size(self, board: Board) -> float:
        return self.metrics.small if board.use == "glance" else self.metrics.body

    def _ratio(self, board: Board) -> float:
        box = board.figure.box
        return min(self.frame.width / box.width, self.frame.height / box.height)

    def widest(self) -> float:
        """The scale at which a row fills the width."""
        return (self.width - GUTTER * (self.columns - 1)) / self.columns / self.frame.width

    def scale_at(self, growth: float) -> float:
        """`growth` is 1 for the tight size."""
        wanted = min(max(self.scales.tight * growth, self.scales.legible), self.scales.most)
        return min(wanted, self.widest())

    def rows(self, per_page: int | None = None) -> list["Row"]:
        rows: list[Row] = []
        step = per_page or len(self.boards)
        for first in range(0, len(self.boards), step):
            chunk = self.boards[first : first + step]
            for start in range(0, len(chunk), self.columns):
                row = Row(self, chunk[start : start + self.columns])
                if rows:
                    row.break_cost = _BETWEEN_ROWS
                row.gap = self.metrics.body * (0.9 if rows else 0.7)
                row.new_page = bool(first) and not start
                row.keep = bool(per_page) and start + self.columns < len(chunk)
                rows.append(row)
        return rows

    def row_height(self, boards: Sequence[Board], scale: float) -> float:
        below = max(stack_height(self._below(board, scale)) for board in boards)
        height = self._above(boards) + self.frame.height * scale + (below and below + 3)
        return max(height, self._above(boards) + stack_height(self.side))

    def _above(self, boards: Sequence[Board]) -> float:
        labelled = any(board.label or board.tag for board in boards)
        return self._label_size(boards[0]) * 1.55 if labelled else 0

    def _below(self, board: Board, scale: float) -> list[Fixed]:
        if not (board.caption or board.lines):
            return []
        scale *= self._ratio(board)
        box = board.figure.box
        setter = Setter(self.metrics, -box.left * scale, (box.width + box.left) * scale)
        size = self.metrics.body if board.lines else self.metrics.small
        return setter.text(board.caption, size) + setter.strips(Lines(board.lines))

    def placed(self, boards: Sequence[Board], x: float, y: float) -> list[Placed]:
        width, top = self.frame.width * self.scale, y + self._above(boards)
        spare = self.width - self.columns * width
        between = min(spare / max(1, self.columns - 1), max(GUTTER, 0.3 * width))
        left = x + (spare - between * (self.columns - 1)) / 2
        shapes: list[Placed] = []
        for board in boards:
            box, scale = board.figure.box, self.scale * self._ratio(board)
            size = self._label_size(board)
            foot = baseline(y, size * 1.2, size)
            shapes += [
                PlacedText(left - box.left * scale, foot, board.label, size, "bold"),
                PlacedText(
                    left + box.width * scale, foot, board.tag, self.metrics.small, anchor="end"
                ),
                PlacedFigure(left, top, board.figure, scale),
                *stacked(self._below(board, self.scale), left, top + box.height * scale + 3),
            ]
            left += width + between
        return shapes + stacked(self.side, x + self.width + GUTTER, top)

    def arrange_for_page(self, count: int, room: float) -> float:
        """Take the columns that make `count` boards largest in `room`, and return that scale."""
        best = {}
        for self.columns in range(1, count + 1):
            rows = -(-count // self.columns)
            trim = self.row_height(self.boards[:count], self.scales.tight) + self.metrics.body
            trim -= self.frame.height * self.scales.tight
            fitting = min((room / rows - trim) / self.frame.height, self.widest())
            # A full last row looks tidier, and is worth a little size.
            best[self.columns] = (fitting * (0.9 if count % self.columns else 1), fitting)
        self.columns = max(best, key=best.__getitem__)
        return best[self.columns][1]


@dataclass(eq=False)
class Row(Strip):
    grid: Grid
    boards: Sequence[Board]


def balanced(count: int, columns: int) -> int:
    """The fewest columns that need no more rows.

    >>> balanced(4, 3)
    2
    """
    rows = -(-count // columns)
    return -(-count // rows)
