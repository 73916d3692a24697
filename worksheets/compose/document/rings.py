"""Draws a sheet's rings on the pupils' boards and tables."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from worksheets.compose.marking.checks import table_to_fill_in
from worksheets.compose.marking.sheet_checks import PartKey, SheetChecks
from worksheets.compose.presenting import Entry
from worksheets.drawing.figure import Circle, Figure, Rect, Shape, Text
from worksheets.model.blocks import Block, Board, Boards, RingedCell, Table
from worksheets.model.checks import Ring, TableCell
from worksheets.model.exercise import Presentation, View

_LABEL_SIZE, _LABEL_SIZE_IN_A_CROWD = 0.34, 0.2
"""The size of a ring's letter, in cells."""
_CELLS_TO_A_LABEL = 60
"""On a wider board than this allows, cells are so small that the letter takes more of one."""


def has_rings(entry: Entry, checks: SheetChecks) -> bool:
    return any(check.ring for part in range(len(entry.parts)) for check in checks.of(entry, part))


def with_rings(entry: Entry, checks: SheetChecks, view: View) -> Entry:
    """Return the task with the rings of these checks on its questions."""
    parts = []
    for index, part in enumerate(entry.parts):
        key = PartKey(entry.position, index)
        labels = {c.ring: checks.label_of(key, c) for c in checks.of(entry, index) if c.ring}
        parts.append(replace(part, question=_RingPainter(part, labels, view).on(part.question)))
    return replace(entry, parts=parts)


class _RingPainter:
    """Adds one part's rings, each with its letter or without one, to the blocks they belong to."""

    def __init__(self, part: Presentation, labels: dict[Ring | TableCell, str], view: View) -> None:
        self._table = table_to_fill_in(part)
        self._labels = labels
        self._say = view.words("")

    def on(self, blocks: Sequence[Block]) -> tuple[Any, ...]:
        return tuple(self._on_block(block) for block in blocks)

    def _on_block(self, block: Block) -> Block:
        if isinstance(block, Boards):
            return replace(block, boards=self.on(block.boards))
        if isinstance(block, Board):
            return replace(block, figure=self._on_board(block), aside=self.on(block.aside))
        if isinstance(block, Table) and block is self._table:
            cells = [
                RingedCell(ring.row, ring.column, label)
                for ring, label in self._labels.items()
                if isinstance(ring, TableCell)
            ]
            return replace(block, rings=tuple(cells))
        return block

    def _on_board(self, board: Board) -> Figure:
        figure = board.figure
        outlines: list[Shape] = []
        badges: list[Shape] = []
        sentences = [figure.description]
        for ring, label in self._labels.items():
            if not isinstance(ring, Ring) or ring.board != board.name:
                continue
            outlines.append(ring.outline)
            if label:
                badges += _badge(ring, label, figure)
                sentences.append(self._say("rings.alt_with_label", label=label, place=ring.place))
            else:
                sentences.append(self._say("rings.alt", place=ring.place))
        if not outlines:
            return figure
        shapes = (*figure.shapes, *outlines, *badges)
        return replace(figure, shapes=shapes, description=" ".join(sentences))


def _badge(ring: Ring, label: str, figure: Figure) -> list[Shape]:
    """Return a white letter on black. It stands at the top right, clear of a cage's sum."""
    outline = ring.outline
    size = max(_LABEL_SIZE, figure.box.width / _CELLS_TO_A_LABEL)
    if ring.is_crowded:
        size = _LABEL_SIZE_IN_A_CROWD
    side = size * 1.05
    width = side + size / 2 * (len(label) - 1)

    if ring.is_crowded:
        right, top = int(outline.x) + 1 + side / 2, int(outline.y) - side / 2
    elif isinstance(outline, Circle):
        right, top = int(outline.x) + 1 - 0.03, int(outline.y) + 0.03
    elif _holds_print(outline, figure):
        # Pupils write on both sides of what is printed, so the letter stands on top of the ring.
        right, top = outline.x + outline.width + 0.04, outline.y - side
    else:
        right, top = outline.x + outline.width + 0.04, outline.y - 0.04
    return [
        Rect(right - width, top, width, side, "badge"),
        Text(right - width / 2, top + side / 2, size, label, "on-badge"),
    ]


def _holds_print(outline: Rect, figure: Figure) -> bool:
    """Tell whether something is printed inside a ring, such as the arrow of a move."""
    return any(
        0 < shape.x - outline.x < outline.width and 0 < shape.y - outline.y < outline.height
        for shape in figure.shapes
        if isinstance(shape, Text)
    )
