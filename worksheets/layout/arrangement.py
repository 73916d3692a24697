"""An arrangement says what stands beside what, and how large. It is plain data.

`arrange/` makes it. `strips/` places it as shapes, and the Word writer translates it into tables.
A `scale` is the size of a figure's cell, in points.
"""

from collections.abc import Sequence
from typing import NamedTuple

from worksheets.drawing.figure import Figure
from worksheets.layout.metrics import ABOVE_BOARD, Column
from worksheets.model.blocks import Block, Board, Boxes, Panel, Slip
from worksheets.model.document import Task

_MOST_PARTS_BEFORE_A_TIP = 2


class Passage(NamedTuple):
    """Blocks without boards, one below the other."""

    blocks: Sequence[Block]
    column: Column


class Illustration(NamedTuple):
    """A figure whose box starts at `left`."""

    figure: Figure
    left: float
    scale: float

    @property
    def width(self) -> float:
        return self.figure.box.width * self.scale

    @property
    def height(self) -> float:
        return self.figure.box.height * self.scale


class BoardSlot(NamedTuple):
    """A board in a row, with what stands around it."""

    board: Board
    picture: Illustration
    column: Column
    """The space of the caption. It starts at the board's frame, and coordinates hang before it."""
    label_hangs: bool
    """The label stands before the board, and not above it."""
    beside: Passage | None = None
    below: Passage | None = None
    is_numbered: bool = False
    """The label is the puzzle's number in a book, and is set in a disc as a task's is."""


class BoardRow(NamedTuple):
    slots: Sequence[BoardSlot]
    column: Column
    label_height: float
    """The room above the boards, for labels and levels."""
    gap: float = ABOVE_BOARD
    """The space above the row."""
    continues: bool = False
    """The row before it belongs to the same boards."""
    after: Passage | None = None
    """What follows the row, and may run on to the next page."""
    spare_row: "BoardRow | None" = None
    """Copies of the board, for a page that turns out to have room."""
    tiles_beside: Illustration | None = None
    tiles_below: Illustration | None = None
    loose_tiles: Sequence[Illustration] = ()
    """The tiles of a booklet, whose pages nobody cuts up."""

    @property
    def ends_page(self) -> bool:
        """Tell whether the row ends with something to cut out, which lies at a page's foot."""
        return bool(self.tiles_below) or self.slots[-1].board.is_cut_out


class BoardRows(NamedTuple):
    rows: Sequence[BoardRow]


class PanelExample(NamedTuple):
    board: Board
    picture: Illustration
    column: Column


class ArrangedPanel(NamedTuple):
    panel: Panel
    column: Column
    picture: Illustration | None
    text: Passage
    examples_beside: Sequence[PanelExample] = ()
    examples_below: Sequence[Sequence[PanelExample]] = ()
    """The examples in rows."""
    speaker: Illustration | None = None
    """The character who stands before the column, which is then a speech bubble."""


class CardColumns(NamedTuple):
    left: Passage
    right: Passage


class ArrangedSlip(NamedTuple):
    slip: Slip
    text: Column
    picture: Illustration | None


class SlipRows(NamedTuple):
    slips: Sequence[ArrangedSlip]
    column: Column
    heading_width: float


class Tile(NamedTuple):
    """A board or a text in a pupil's block of a class key. Its column is that of its `text`."""

    task: Task
    label: str
    board: Board | None
    picture: Illustration | None
    text: Passage
    """What stands below the board, or all that the tile has."""


TileRow = list[Tile]

Arranged = Passage | BoardRows | ArrangedPanel | CardColumns | SlipRows


class Arrangement(NamedTuple):
    """Some parts of a task, one below the other. Parts that share rows of boards count as one."""

    parts: Sequence[Sequence[Arranged]]
    column: Column


class ArrangedTask(NamedTuple):
    task: Task
    column: Column
    """The space below the heading, which is indented by the task's number."""
    text: Passage
    tip: Passage
    after: Passage
    panels: Sequence[ArrangedPanel] = ()
    pages: Sequence[Arrangement] = ()
    """All the parts, or with `per_page` those of each page."""

    @property
    def is_tip_first(self) -> bool:
        """Tell whether the tip precedes the parts: they are many, or cut-outs end their page."""
        pieces = [piece for page in self.pages for part in page.parts for piece in part]
        if pieces and isinstance(pieces[-1], BoardRows) and pieces[-1].rows[-1].ends_page:
            return True
        return len(self.task.parts) > _MOST_PARTS_BEFORE_A_TIP


def has_only_boxes(board: Board) -> bool:
    """Tell whether all that goes with the board is boxes for short answers."""
    return len(board.aside) == 1 and isinstance(board.aside[0], Boxes)
