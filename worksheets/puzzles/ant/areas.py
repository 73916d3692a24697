"""The part of the endless grid that a figure shows."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from worksheets.puzzles.ant.rules import Cell, GridKind


@dataclass(frozen=True)
class Area:
    grid: GridKind
    xs: range
    ys: range
    sums: range
    """The values that x + y may have. On hexagons, this cuts off two corners."""

    def __contains__(self, cell: Cell) -> bool:
        x, y = cell
        return x in self.xs and y in self.ys and x + y in self.sums

    @cached_property
    def lines(self) -> list[list[Cell]]:
        """Return the rows of squares, or the columns of hexagons, in reading order."""
        if self.grid == "square":
            return [[(x, y) for x in self.xs] for y in reversed(self.ys)]
        return [[(x, y) for y in reversed(self.ys) if (x, y) in self] for x in self.xs]

    @cached_property
    def cells(self) -> list[Cell]:
        return [cell for line in self.lines for cell in line]

    @property
    def longer_side(self) -> int:
        return max(len(self.xs), len(self.ys))


def area_around(grid: GridKind, cells: Collection[Cell], margin: int = 0) -> Area:
    """Return the smallest area that holds these cells, with so many more on every side."""

    def span(numbers: list[int]) -> range:
        return range(min(numbers) - margin, max(numbers) + margin + 1)

    xs = span([x for x, _ in cells])
    ys = span([y for _, y in cells])
    if grid == "hex":
        return Area(grid, xs, ys, sums=span([x + y for x, y in cells]))
    return Area(grid, xs, ys, sums=range(xs[0] + ys[0], xs[-1] + ys[-1] + 1))


def centred_area(grid: GridKind, side: int) -> Area:
    """Return the area around (0, 0) that is so many cells across. On hexagons, `side` is odd."""
    if grid == "hex":
        return area_around(grid, [(0, 0)], margin=side // 2)
    first = -(side // 2)
    last = first + side - 1
    return area_around(grid, [(first, first), (last, last)])
