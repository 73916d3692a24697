"""Chess boards, and the marks that every puzzle puts on cells."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from worksheets.base.squares import Coordinates, Size, Square, column_name, row_name
from worksheets.drawing.figure import (
    Box,
    Circle,
    Figure,
    Icon,
    Line,
    Point,
    Rect,
    Role,
    Shape,
    Text,
    moved,
)


def centre(square: Square) -> Point:
    return square[1] + 0.5, square[0] + 0.5


def fill(square: Square, role: Role) -> Rect:
    """Return a rectangle that covers a square."""
    return Rect(square[1], square[0], 1, 1, role)


def frame(square: Square) -> Rect:
    """Return a frame just inside a square."""
    return Rect(square[1] + 0.05, square[0] + 0.05, 0.9, 0.9, "mark")


def ring(square: Square, role: Role = "mark", radius: float = 0.42) -> Circle:
    return Circle(*centre(square), radius, role)


def cross(middle: Point, reach: float = 0.26, role: Role = "cross") -> list[Shape]:
    """Return a cross whose ends lie `reach` from its middle in both directions."""
    x, y = middle
    return [
        Line(((x - reach, y - reach), (x + reach, y + reach)), role),
        Line(((x - reach, y + reach), (x + reach, y - reach)), role),
    ]


def hatch(square: Square, lines: int = 4) -> list[Shape]:
    """Return slanted lines across a square. Unlike a colour, they survive any copier."""
    top, left = square
    shapes: list[Shape] = []
    for step in range(1, 2 * lines):
        # The line joins the points of the square whose distances from its top and left add up.
        total = step / lines
        near, far = max(0, total - 1), min(1, total)
        shapes.append(Line(((left + near, top + far), (left + far, top + near)), "hatch"))
    return shapes


def hole(square: Square) -> list[Shape]:
    """Return the shapes of a square that is missing from the board."""
    return [fill(square, "paper"), *hatch(square, 6)]


def shortened(start: Point, end: Point, head: float, tail: float) -> tuple[Point, Point]:
    """Return the ends of a line without `head` at its start and `tail` at its end."""
    length = math.dist(start, end)
    dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    return (start[0] + dx * head, start[1] + dy * head), (end[0] - dx * tail, end[1] - dy * tail)


def arrow(start: Point, end: Point, role: Role = "arrow", barb: float = 0.2) -> list[Shape]:
    """Return an arrow whose head has strokes of the length `barb`."""
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    left, right = (
        (end[0] - barb * math.cos(angle + turn), end[1] - barb * math.sin(angle + turn))
        for turn in (0.45, -0.45)
    )
    return [
        Line((start, end), role),
        Line((left, end, right), "arrow" if role == "arrow" else "cross"),
    ]


def piece(square: Square, character: str, role: Role = "piece") -> Icon:
    return Icon(*centre(square), 0.76, character, role)


def grid_lines(size: Size, role: Role = "grid", every: Square = (1, 1)) -> Iterator[Shape]:
    """Yield the inner lines of a board, after `every` so many rows and columns."""
    for row in range(every[0], size.rows, every[0]):
        yield Line(((0, row), (size.columns, row)), role)
    for column in range(every[1], size.columns, every[1]):
        yield Line(((column, 0), (column, size.rows)), role)


def edge_labels(
    rows: Sequence[str], columns: Sequence[str], *, on_top: bool, size: float = 0
) -> tuple[list[Shape], Box]:
    """Return names beside the rows and the columns, and the box that holds them and the board."""
    if not size:
        # A large board is drawn with small cells, so its labels take more of a cell.
        size = min(max(0.36, 0.04 * max(len(rows), len(columns))), 0.62)
    left = size * (0.75 + 0.56 * max(map(len, rows)))
    band = size * 1.6
    y = -size * 0.85 if on_top else len(rows) + size * 0.85
    shapes: list[Shape] = [
        Text(-size * 0.55, row + 0.5, size, name, "label", "end") for row, name in enumerate(rows)
    ]
    shapes += [Text(column + 0.5, y, size, name, "label") for column, name in enumerate(columns)]
    return shapes, Box(-left, -band if on_top else 0, len(columns) + left, len(rows) + band)


def chessboard(
    size: Size,
    coordinates: Coordinates,
    title: str,
    description: str,
    marks: Iterable[Shape] = (),
    *,
    beneath: Iterable[Shape] = (),
    checkered: bool = True,
) -> Figure:
    """Return a board with the shapes `beneath` under its grid lines, and the `marks` over them."""
    ground, lines, box = _empty_board(size, coordinates, checkered)
    return Figure(box, (*ground, *beneath, *lines, *marks), title, description)


@lru_cache(maxsize=32)
def _empty_board(
    size: Size, coordinates: Coordinates, checkered: bool
) -> tuple[list[Shape], list[Shape], Box]:
    """Return a board's dark squares, its lines with its coordinates, and its box."""
    ground: list[Shape] = [
        fill(square, "dark") for square in size.squares() if checkered and size.is_dark(square)
    ]
    lines = [*grid_lines(size), Rect(0, 0, size.columns, size.rows, "frame")]
    if coordinates == "none":
        return ground, lines, Box(0, 0, size.columns, size.rows)
    labels, box = edge_labels(
        [row_name(row, size, coordinates) for row in range(size.rows)],
        [column_name(column, coordinates) for column in range(size.columns)],
        on_top=coordinates == "index",
    )
    return ground, lines + labels, box


def cut_outs(tiles: Sequence[Sequence[Shape]], columns: int) -> Figure:
    """Return tiles in rows, each one cell large.

    The shapes of each are given for the cell at the origin.
    """
    shapes: list[Shape] = []
    for index, tile in enumerate(tiles):
        shapes += moved(tile, index % columns, index // columns)
    size = Size(math.ceil(len(tiles) / columns), min(columns, len(tiles)))
    shapes += [*grid_lines(size, "cut"), Rect(0, 0, size.columns, size.rows, "cut")]
    return Figure(Box(0, 0, size.columns, size.rows), tuple(shapes), "", "")
