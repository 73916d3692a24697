"""A page is a list of placed shapes. Lengths are points from its top left corner.

Every kind of shape starts with `x` and `y`, and ends with its `source`: the node of the document
that it shows.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.figure import Anchor, Figure
from worksheets.drawing.fonts import Weight
from worksheets.drawing.node_ids import NO_SOURCE, NodeId
from worksheets.drawing.theme import Style


class SheetMark(NamedTuple):
    """The sheet that a page belongs to."""

    code: str
    number: int = 0
    """The sheet's place in its printout, from 1, or 0 where that is not known."""
    name: str = ""


class PlacedText(NamedTuple):
    """One line of text, whose baseline is at `y`."""

    x: float
    y: float
    text: str
    size: float
    weight: Weight = "regular"
    anchor: Anchor = "start"
    color: str = "ink"
    mark: SheetMark | None = None
    """Only the text that prints a sheet's code has a mark."""
    source: NodeId = NO_SOURCE


class PlacedLine(NamedTuple):
    x: float
    y: float
    across: float
    down: float = 0
    style: Style | None = None
    """The style has its dashes in points. None stands for a thin line."""
    source: NodeId = NO_SOURCE


class PlacedRect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    style: Style
    radius: float = 0
    source: NodeId = NO_SOURCE


class PlacedFigure(NamedTuple):
    """A figure whose box has its top left corner at `x` and `y`."""

    x: float
    y: float
    figure: Figure
    scale: float
    enlargement: float = 1
    """How much of the scale comes from enlarging the page, which makes lines heavier as well."""
    source: NodeId = NO_SOURCE


class PlacedBitmap(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    bitmap: Bitmap
    alt: str = ""
    source: NodeId = NO_SOURCE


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


def shifted(
    shapes: Iterable[Placed], right: float, down: float, source: NodeId = NO_SOURCE
) -> list[Placed]:
    """Return the shapes moved to the right and down. Those without a source get `source`."""
    moved: list[Placed] = []
    for shape in shapes:
        known = source if shape.source is NO_SOURCE else shape.source
        # Every shape is moved several times, and `_make` is much faster than `_replace`.
        moved.append(type(shape)._make((shape.x + right, shape.y + down, *shape[2:-1], known)))
    return moved
