"""The lines that show a grid's rules: boxes or regions, cages with their sums, and diagonals.

The outline of a group of cells is made from the sides that have a cell of the group on one hand
only. Each side points clockwise around its cell, so the sides join head to tail into closed loops:
one around the group, and one for each hole in it.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from worksheets.base.squares import Size
from worksheets.drawing.board import grid_lines
from worksheets.drawing.figure import Line, Point, Rect, Shape, Text
from worksheets.puzzles.sudoku.grid import Geometry
from worksheets.puzzles.sudoku.rules import Cage, Group

_SUM_SIZE = 0.28
_LARGEST_SUM = 0.33
_DIGIT_WIDTH = 0.58
"""The width of a digit, as a share of its size."""
_CAGE_INSET = 0.1


class _CellSide(NamedTuple):
    """A side that starts at the corner (x, y), and runs one cell in the direction (dx, dy)."""

    x: int
    y: int
    dx: int
    dy: int


@lru_cache(maxsize=64)
def rule_lines(shape: Geometry, crowded: bool) -> list[Shape]:
    """Draw an empty grid. In a `crowded` one, the diagonals leave room for pencil marks."""
    lines = unit_lines(shape, shape.size)
    if shape.rules.diagonals:
        lines += _diagonal_lines(shape.size, reach=0.11 if crowded else 0.2)
    cages = [part for cage in shape.rules.cages for part in cage_shapes(cage, shape.size)]
    # A painter changes its pen less often if lines and sums are not mixed.
    return lines + sorted(cages, key=lambda part: part.role)


def unit_lines(shape: Geometry, rows: int) -> list[Shape]:
    """Draw the cells, the boxes or regions, and the frame of a grid's top rows."""
    board = Size(rows, shape.size)
    lines: list[Shape] = list(grid_lines(board))
    if not shape.rules.regions:
        lines += grid_lines(board, "box", (shape.box_rows, shape.box_columns))
    for region in shape.rules.regions:
        if max(region) < board.area:
            for corners in _outlines(region, shape.size, inset=0):
                # Going round the first corner again gives it a sharp join.
                lines.append(Line((*corners, *corners[:2]), "region"))
    return [*lines, Rect(0, 0, shape.size, rows, "box")]


def cage_shapes(cage: Cage, size: int) -> list[Shape]:
    """Draw a dashed line inside a cage's cells, with a gap for the sum in its first corner."""
    corners, *holes = _outlines(cage.cells, size, _CAGE_INSET)
    x, y = corners[0]
    total = str(cage.total)
    after_the_sum = (x + _SUM_SIZE * _DIGIT_WIDTH * len(total) + 0.04, y)
    below_the_sum = (x, y + _SUM_SIZE)
    return [
        Line((after_the_sum, *corners[1:], below_the_sum), "cage"),
        *(Line((*hole, hole[0]), "cage") for hole in holes),
        Text(x - 0.01, y + 0.1, _SUM_SIZE, total, "given", "start", largest=_LARGEST_SUM),
    ]


def _diagonal_lines(size: int, reach: float) -> list[Shape]:
    """Draw a short stroke through each corner on the diagonals, keeping clear of the symbols."""
    strokes = [(max(0, corner - reach), min(size, corner + reach)) for corner in range(size + 1)]
    return [
        *(Line(((start, start), (end, end)), "edge") for start, end in strokes),
        *(Line(((size - start, start), (size - end, end)), "edge") for start, end in strokes),
    ]


def _outlines(cells: Group, size: int, inset: float) -> Iterator[list[Point]]:
    """Yield the corners of a group's outline, clockwise from the top left, then of each hole."""
    sides = _outer_sides(cells, size)
    while sides:
        loop = [sides.pop(0)]
        while (side := _next_side(loop[-1], [loop[0], *sides])) != loop[0]:
            sides.remove(side)
            loop.append(side)
        yield [
            (side.x - inset * (side.dy + before.dy), side.y + inset * (side.dx + before.dx))
            for before, side in pairwise([loop[-1], *loop])
            if (side.dx, side.dy) != (before.dx, before.dy)
        ]


def _outer_sides(cells: Group, size: int) -> list[_CellSide]:
    """Return the sides of the cells that no other cell of the group shares."""
    places = [(cell % size, cell // size) for cell in cells]
    sides = []
    for x, y in places:
        if (x, y - 1) not in places:
            sides.append(_CellSide(x, y, 1, 0))
        if (x + 1, y) not in places:
            sides.append(_CellSide(x + 1, y, 0, 1))
        if (x, y + 1) not in places:
            sides.append(_CellSide(x + 1, y + 1, -1, 0))
        if (x - 1, y) not in places:
            sides.append(_CellSide(x, y + 1, 0, -1))
    return sides


def _next_side(side: _CellSide, sides: list[_CellSide]) -> _CellSide:
    """Return the one of the sides that starts where this side ends.

    Where two cells touch only at a corner, two sides do. The right turn stays with the same cell.
    """
    x, y, dx, dy = side
    right, straight, left = (-dy, dx), (dx, dy), (dy, -dx)
    followers = (_CellSide(x + dx, y + dy, *heading) for heading in (right, straight, left))
    return next(follower for follower in followers if follower in sides)
