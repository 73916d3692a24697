"""The part of the grid that a figure shows."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from worksheets.puzzles.ant.rules import Cell, Grid, Scene


@dataclass(frozen=True)
class Area:
    grid: Grid
    xs: range
    ys: range
    sums: range
    """Of x and y. On hexagons, this cuts off two corners."""

    def __contains__(self, cell: Cell) -> bool:
        x, y = cell
        return x in self.xs and y in self.ys and x + y in self.sums

    def holds(self, scene: Scene) -> bool:
        return all(cell in self for cell in occupied(scene))

    @cached_property
    def lines(self) -> list[list[Cell]]:
        """Rows of squares or columns of hexagons, in reading order."""
        if self.grid == "square":
            return [[(x, y) for x in self.xs] for y in reversed(self.ys)]
        return [[(x, y) for y in reversed(self.ys) if (x, y) in self] for x in self.xs]

    @cached_property
    def cells(self) -> list[Cell]:
        return [cell for line in self.lines for cell in line]

    @property
    def across(self) -> int:
        return max(len(self.xs), len(self.ys))


def occupied(scene: Scene) -> list[Cell]:
    return [*scene.colors, *(ant.cell for ant in scene.ants)]


def around(grid: Grid, cells: Iterable[Cell], margin: int = 0) -> Area:
    def reach(numbers: Iterable[int], more: int = margin) -> range:
        ordered = sorted(numbers)
        return range(ordered[0] - more, ordered[-1] + more + 1)

    cells = list(cells)
    xs, ys = reach(x for x, _ in cells), reach(y for _, y in cells)
    corners = product((xs[0], xs[-1]), (ys[0], ys[-1]))
    sums = reach(map(sum, cells)) if grid == "hex" else reach(map(sum, corners), 0)
    return Area(grid, xs, ys, sums)


def centred(grid: Grid, side: int) -> Area:
    """So many cells across, which must be an odd number of hexagons."""
    if grid == "hex":
        return around(grid, [(0, 0)], side // 2)
    first = -(side // 2)
    return around(grid, [(first, first), (first + side - 1, first + side - 1)])
