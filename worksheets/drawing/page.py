"""A page is a list of placed shapes. Lengths are points from its top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.figure import Anchor, Figure
from worksheets.drawing.fonts import Weight
from worksheets.drawing.theme import Style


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
