"""A page is a list of placed shapes. Lengths are points from its top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.figure import Anchor, Figure
from worksheets.drawing.fonts import Weight
from worksheets.drawing.theme import Style

NodeRole = Literal["content", "program", "heading", "header", "footer", "guide"]
"""What a shape does for its node. A guide is a line to cut along, or one between columns."""


class NodeId(NamedTuple):
    """Names a node of a document, such as a task, a panel or a block."""

    path: tuple[str | int, ...] = ()
    """The attributes and indexes that lead from the document to the node, such as
    `("sections", 0, "groups", 0, "tasks", 2, "parts", 0, 1)`."""
    role: NodeRole = "content"

    def child(self, *steps: str | int) -> "NodeId":
        return NodeId(self.path + steps)

    def in_role(self, role: NodeRole) -> "NodeId":
        return NodeId(self.path, role)


class SheetMark(NamedTuple):
    """Says which sheet a page belongs to."""

    code: str
    number: int = 0
    """The sheet's place in its printout, from 1. It is 0 where that is not known."""
    name: str = ""


class PlacedText(NamedTuple):
    x: float
    y: float
    """Of the baseline."""
    text: str
    size: float
    weight: Weight = "regular"
    anchor: Anchor = "start"
    color: str = "ink"
    mark: SheetMark | None = None
    """For the text that prints a sheet's code."""


class PlacedLine(NamedTuple):
    x: float
    y: float
    across: float
    down: float = 0
    style: Style | None = None
    """With its dashes in points. None is a thin line."""


class PlacedRect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    style: Style
    radius: float = 0


class PlacedFigure(NamedTuple):
    x: float
    y: float
    """The corner of the figure's box."""
    figure: Figure
    scale: float


class PlacedBitmap(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    bitmap: Bitmap
    alt: str = ""


Placed = PlacedText | PlacedLine | PlacedRect | PlacedFigure | PlacedBitmap


class Bookmark(NamedTuple):
    text: str
    level: int
    y: float


@dataclass
class Page:
    size: tuple[float, float]
    shapes: list[Placed] = field(default_factory=list)
    bookmarks: list[Bookmark] = field(default_factory=list)


def shifted(shapes: Iterable[Placed], right: float, down: float) -> list[Placed]:
    return [shape._replace(x=shape.x + right, y=shape.y + down) for shape in shapes]
