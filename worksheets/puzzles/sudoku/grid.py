"""The grid, and the words of the field.

A *cell* is an index into the grid, row by row from 0. It holds a *symbol* from 1 to the size, or
0 if it is blank. A *unit* must hold each symbol once: a row, a column or a box, and by the `Rules`
of a variant a region or a diagonal. A *line* is a unit that runs straight. A cell's *peers* are the
other cells of its units and of its cage. A *candidate* is a symbol that a blank cell may still
take. The *givens* are the cells that a puzzle starts with.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import isqrt
from typing import Literal, NamedTuple

from worksheets.base.phrases import AnyOf, Phrase
from worksheets.base.problems import (
    quoted,
    refusal,
)
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules

Grid = tuple[int, ...]
Candidates = tuple[tuple[int, ...], ...]
"""Each cell's candidates, in rising order. A filled cell has none."""

_BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 16: 4, 25: 5}
SIZES = tuple(_BOX_ROWS)
SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
_CHARACTERS = "." + SYMBOLS
_AS_CHARACTERS = _CHARACTERS.encode().ljust(256)


class Unit(NamedTuple):
    kind: Literal["row", "column", "box", "region", "diagonal", "cage"]
    number: int
    """From 0. Boxes are numbered in reading order, and the diagonal from the top left is first."""
    cells: tuple[int, ...]


class Clash(NamedTuple):
    symbol: int
    first: int
    second: int
    unit: Unit


@dataclass(frozen=True, eq=False)
class Geometry:
    size: int
    box_rows: int
    """The height of a box, in cells."""
    box_columns: int
    rules: Rules
    units: tuple[Unit, ...]
    """The rows, then the columns, then the boxes or regions, then any diagonals."""

    @cached_property
    def unit_indexes(self) -> list[list[int]]:
        """For each cell, where its units stand in `units`."""
        found: list[list[int]] = [[] for _ in range(self.size**2)]
        for index, unit in enumerate(self.units):
            for cell in unit.cells:
                found[cell].append(index)
        return found

    @cached_property
    def units_of(self) -> tuple[tuple[Unit, ...], ...]:
        """Each cell's row, column and box or region, and any diagonals through it."""
        return tuple(tuple(self.units[index] for index in own) for own in self.unit_indexes)

    @cached_property
    def groups(self) -> tuple[Unit, ...]:
        """All in which no symbol may repeat: the units, and then the cages."""
        cages = (Unit("cage", n, cage.cells) for n, cage in enumerate(self.rules.cages))
        return (*self.units, *cages)

    @cached_property
    def peers(self) -> tuple[frozenset[int], ...]:
        near: list[tuple[int, ...]] = [()] * self.size**2
        for group in self.groups:
            for cell in group.cells:
                near[cell] += group.cells
        return tuple(frozenset(cells) - {cell} for cell, cells in enumerate(near))


def geometry(size: int, rules: Rules = CLASSIC) -> Geometry:
    return _geometry(size, rules)


@lru_cache(64)
def _geometry(size: int, rules: Rules) -> Geometry:
    if size not in SIZES:
        raise refusal("size-not-offered", value=str(size), sizes=AnyOf(SIZES))
    height = _BOX_ROWS[size]
    width, cells = size // height, range(size * size)
    if rules == CLASSIC:
        box_of = [cell // size // height * height + cell % size // width for cell in cells]
        units = [Unit("row", n, tuple(cells[n * size : (n + 1) * size])) for n in range(size)]
        units += [Unit("column", n, tuple(cells[n::size])) for n in range(size)]
        units += [Unit("box", n, tuple(c for c in cells if box_of[c] == n)) for n in range(size)]
    else:
        units = list(geometry(size).units)
    if rules.regions:
        units[2 * size :] = [Unit("region", n, region) for n, region in enumerate(rules.regions)]
    if rules.diagonals:
        both = cells[:: size + 1], cells[size - 1 : -1 : size - 1]
        units += [Unit("diagonal", n, tuple(diagonal)) for n, diagonal in enumerate(both)]
    return Geometry(size, height, width, rules, tuple(units))


def size_of(grid: Grid) -> int:
    return _size_for(len(grid))


def _size_for(cell_count: int) -> int:
    size = isqrt(cell_count)
    if size * size != cell_count or size not in SIZES:
        counts = AnyOf(size * size for size in SIZES)
        raise refusal("sudoku.cell-count", count=cell_count, counts=counts)
    return size


def count_givens(grid: Grid) -> int:
    return len(grid) - grid.count(0)


def to_line(grid: Grid) -> str:
    """
    >>> to_line((1, 0, 0, 4) + (0,) * 12)
    '1..4............'
    """
    return bytes(grid).translate(_AS_CHARACTERS).decode()


def from_line(line: str) -> Grid:
    """Read exactly what `to_line` writes."""
    size = _size_for(len(line))
    grid = tuple(map(_CHARACTERS[: size + 1].find, line))
    if -1 in grid:
        cell = grid.index(-1)
        raise refusal(
            "sudoku.not-a-symbol",
            symbol=quoted(line[cell]),
            cell=cell_words(cell, size),
            size=size,
            symbols=SYMBOLS[:size],
        )
    return grid


def cell_words(cell: int, size: int) -> Phrase:
    """
    >>> cell_words(11, 9).text("en"), cell_words(11, 9).text("de")
    ('r2c3', 'Z2S3')
    """
    return Phrase("sudoku.cell", {"row": cell // size + 1, "column": cell % size + 1}, "pages")


def first_clash(grid: Grid, rules: Rules = CLASSIC) -> Clash | None:
    """A symbol that stands twice in a unit or a cage, looking at the rows first."""
    for unit in geometry(size_of(grid), rules).groups:
        seen: dict[int, int] = {}
        for cell in unit.cells:
            if symbol := grid[cell]:
                if symbol in seen:
                    return Clash(symbol, seen[symbol], cell, unit)
                seen[symbol] = cell
    return None


def candidates(grid: Grid, rules: Rules = CLASSIC) -> Candidates:
    """Plain pencil marks: for each blank cell, the symbols that none of its peers holds."""
    size = size_of(grid)
    symbols = set(range(1, size + 1))
    return tuple(
        () if symbol else tuple(sorted(symbols - {grid[peer] for peer in peers}))
        for symbol, peers in zip(grid, geometry(size, rules).peers, strict=True)
    )
