"""The lines that show a variant's rules: regions, cages with their sums, and diagonals."""

from collections.abc import Iterator

from worksheets.drawing.figure import Line, Point, Shape, Text
from worksheets.puzzles.sudoku.rules import Cage, Group

SUM_SIZE, _LARGEST_SUM = 0.28, 0.33
_CAGE_INSET = 0.1
_Corner = tuple[int, int]
_CLOCKWISE = (((0, 0), (1, 0)), ((1, 0), (0, 1)), ((1, 1), (-1, 0)), ((0, 1), (0, -1)))
"""For each side of a cell, the corner at which it starts and its direction."""


def region_lines(cells: Group, size: int) -> list[Shape]:
    return [Line(_closed(loop), "region") for loop in _loops(cells, size, 0)]


def cage_shapes(cage: Cage, size: int) -> list[Shape]:
    """A dashed line inside the cage's cells, which leaves its first corner to the sum."""
    ((x, y), *corners), *holes = _loops(cage.cells, size, _CAGE_INSET)
    total = str(cage.total)
    outline = ((x + SUM_SIZE * 0.58 * len(total) + 0.04, y), *corners, (x, y + SUM_SIZE))
    return [
        Line(outline, "cage"),
        *(Line((*hole, hole[0]), "cage") for hole in holes),
        Text(x - 0.01, y + 0.1, SUM_SIZE, total, "given", "start", largest=_LARGEST_SUM),
    ]


def diagonal_lines(size: int, reach: float) -> list[Shape]:
    """A stroke through each corner on the way, so that the cells' middles stay free."""
    ends = [(max(0, step - reach), min(size, step + reach)) for step in range(size + 1)]
    return [
        *(Line(((start, start), (end, end)), "edge") for start, end in ends),
        *(Line(((size - start, start), (size - end, end)), "edge") for start, end in ends),
    ]


def _closed(corners: list[Point]) -> tuple[Point, ...]:
    """Going round the first corner again gives it a sharp join."""
    return (*corners, *corners[:2])


def _loops(cells: Group, size: int, inset: float) -> Iterator[list[Point]]:
    """The corners of the outline, clockwise from the top left, and then those of any hole."""
    squares = [(cell % size, cell // size) for cell in cells]
    sides = [
        ((x + right, y + down), (dx, dy))
        for x, y in squares
        for (right, down), (dx, dy) in _CLOCKWISE
        if (x + dy, y - dx) not in squares
    ]
    while sides:
        loop = [sides.pop(0)]
        while (side := _next_side(*loop[-1], [loop[0], *sides])) != loop[0]:
            sides.remove(side)
            loop.append(side)
        yield [
            (x - inset * (dy + was_dy), y + inset * (dx + was_dx))
            for (_, (was_dx, was_dy)), ((x, y), (dx, dy)) in zip(
                loop[-1:] + loop[:-1], loop, strict=True
            )
            if (dx, dy) != (was_dx, was_dy)
        ]


def _next_side(
    start: _Corner, heading: _Corner, sides: list[tuple[_Corner, _Corner]]
) -> tuple[_Corner, _Corner]:
    """Where two cells touch at a corner only, turning right stays with the same one."""
    (x, y), (dx, dy) = start, heading
    offers = (((x + dx, y + dy), turn) for turn in ((-dy, dx), (dx, dy), (dy, -dx)))
    return next(offer for offer in offers if offer in sides)
