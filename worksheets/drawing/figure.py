"""A figure is an immutable list of shapes. Its unit is one cell, and y grows downwards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from worksheets.drawing.bitmap import Bitmap

SMALLEST_TEXT = 6.0
"""The smallest type that can be read, in points, like every length outside a figure."""

LABEL_SLACK = 1.25
"""On a small board, coordinates may grow this much to stay legible."""

Point = tuple[float, float]
Anchor = Literal["start", "middle", "end"]
Role = Literal[
    "paper", "dark", "shade", "highlight", "choice",
    "grid", "frame", "box", "region", "hatch", "cut", "cage", "edge", "blank",
    "path", "route", "closing", "dot", "node", "mark", "cross", "arrow", "sight",
    "given", "answer", "label", "note",
    "piece", "added", "outlined",
    "ring", "badge", "on-badge", "accent", "contrast",
    "tint-1", "tint-2", "tint-3", "tint-4", "tint-5", "tint-6",
    "wash-1", "wash-2", "wash-3", "wash-4", "wash-5", "wash-6",
]  # fmt: skip
"""What a shape is for. A theme turns it into colours and widths."""

TINTS: tuple[Role, ...] = ("tint-1", "tint-2", "tint-3", "tint-4", "tint-5", "tint-6")
"""Light colours that tell things apart. In a theme without them, all are its one grey."""
WASHES: tuple[Role, ...] = ("wash-1", "wash-2", "wash-3", "wash-4", "wash-5", "wash-6")
"""The same colours, for things that stay white in a theme without them."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    role: Role


class Circle(NamedTuple):
    x: float
    y: float
    radius: float
    role: Role


class Line(NamedTuple):
    points: tuple[Point, ...]
    role: Role


class Text(NamedTuple):
    """A text in a figure. Its `y` is the middle of a capital letter."""

    x: float
    y: float
    size: float
    text: str
    role: Role
    anchor: Anchor = "middle"
    largest: float = 0
    """The size that it has room for, if that is more. On a slide, it grows to that."""


class Icon(NamedTuple):
    """A piece or a symbol, centred on its ink, whose longer side is `size`."""

    x: float
    y: float
    size: float
    character: str
    """One character. The emoji font draws it if the emoji selector, U+FE0F, follows."""
    role: Role
    washes: tuple[Role, ...] = ()
    """The colours of discs behind it, from the largest on. Only a theme with washes has them."""


class BitmapIcon(NamedTuple):
    """A teacher's own picture, centred, whose longer side is `size`."""

    x: float
    y: float
    size: float
    bitmap: Bitmap
    role: Role

    @property
    def box(self) -> "Box":
        unit = self.size / max(self.bitmap.width, self.bitmap.height)
        width, height = self.bitmap.width * unit, self.bitmap.height * unit
        return Box(self.x - width / 2, self.y - height / 2, width, height)


Shape = Rect | Circle | Line | Text | Icon | BitmapIcon


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float


@dataclass(frozen=True)
class Figure:
    box: Box
    shapes: tuple[Shape, ...]
    title: str
    description: str
    """States the position in words, for readers who cannot see it."""

    @cached_property
    def legible_scale(self) -> float:
        """The fewest points to a unit at which every text and piece can be read."""
        sizes = [
            shape.size * (LABEL_SLACK if shape.role == "label" else 1)
            for shape in self.shapes
            if isinstance(shape, Text | Icon | BitmapIcon)
        ]
        return SMALLEST_TEXT / min(sizes, default=1)


def moved(shapes: Iterable[Shape], right: float, down: float) -> list[Shape]:
    """Return copies of the shapes that lie so much further right and down."""
    return [
        Line(tuple((x + right, y + down) for x, y in shape.points), shape.role)
        if isinstance(shape, Line)
        else shape._replace(x=shape.x + right, y=shape.y + down)
        for shape in shapes
    ]


def tiled(
    figures: Sequence[Figure], columns: int, title: str, captions: Sequence[str] = ()
) -> Figure:
    """Return one figure that holds several of the same size in rows, each above its caption."""
    _, _, width, height = figures[0].box
    gap = width * 0.09
    caption_size = width * 0.065 if captions else 0
    across = width + gap
    down = height + gap + 1.6 * caption_size
    shapes: list[Shape] = []
    for index, figure in enumerate(figures):
        row, column = divmod(index, columns)
        left, top = column * across, row * down
        shapes += moved(figure.shapes, left - figure.box.left, top - figure.box.top)
        if captions:
            middle = top + height + caption_size
            shapes.append(Text(left + width / 2, middle, caption_size, captions[index], "note"))
    rows = math.ceil(len(figures) / columns)
    box = Box(0, 0, min(columns, len(figures)) * across - gap, rows * down - gap)
    description = " ".join(dict.fromkeys(figure.description for figure in figures))
    return Figure(box, tuple(shapes), title, description)


def extended(figure: Figure, height: float, shapes: Iterable[Shape]) -> Figure:
    """Return the figure with more room below, and these shapes in that room."""
    box = figure.box
    below = moved(shapes, 0, box.top + box.height)
    taller = box._replace(height=box.height + height)
    return Figure(taller, (*figure.shapes, *below), figure.title, figure.description)
