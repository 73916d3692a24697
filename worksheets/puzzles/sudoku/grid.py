"""The grid and its units, and the words that all Sudoku code uses.

A *cell* is an index into the grid, row by row from 0. It holds a *symbol* from 1 to the size, or
0 if it is blank. A *unit* must hold each symbol once: a row, a column or a box, and by the `Rules`
of a variant a region or a diagonal. A *line* is a unit that runs straight. A cell's *peers* are the
other cells of its units and of its cage. A *candidate* is a symbol that a blank cell may still
take. The *givens* are the cells that a puzzle starts with.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import isqrt
from typing import Literal, NamedTuple, TypeVar

from worksheets.base.phrases import AnyOf, Phrase
from worksheets.base.problems import quoted, refusal
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules

Cell = TypeVar("Cell")

Grid = tuple[int, ...]
Candidate = tuple[int, int]
"""A cell and a symbol."""
Candidates = tuple[tuple[int, ...], ...]
"""Each cell's candidates, in rising order. A filled cell has none."""

_BOX_ROWS = {4: 2, 6: 2, 8: 2, 9: 3, 10: 2, 12: 3, 16: 4, 25: 5}
SIZES = tuple(_BOX_ROWS)
SYMBOLS = "123456789ABCDEFGHIJKLMNOP"
_CHARACTERS = "." + SYMBOLS
_AS_CHARACTERS = bytes.maketrans(bytes(range(len(_CHARACTERS))), _CHARACTERS.encode())


class Unit(NamedTuple):
    kind: Literal["row", "column", "box", "region", "diagonal", "cage"]
    number: int
    """Units count from 0: boxes in reading order, and first the diagonal from the top left."""
    cells: tuple[int, ...]


class Clash(NamedTuple):
    """A symbol that stands in two cells, `first` and `second`, of one unit or cage."""

    symbol: int
    first: int
    second: int
    unit: Unit


@dataclass(frozen=True, eq=False)
class Geometry:
    """The units of all grids of one size and one set of rules. Get one by `geometry`."""

    size: int
    box_rows: int
    """The height of a box, in cells."""
    box_columns: int
    rules: Rules
    units: tuple[Unit, ...]
    """The rows, then the columns, then the boxes or regions, then any diagonals."""

    @cached_property
    def unit_indexes(self) -> list[list[int]]:
        """Return, for each cell, the indexes of its units in `units`."""
        indexes: list[list[int]] = [[] for _ in range(self.size**2)]
        for index, unit in enumerate(self.units):
            for cell in unit.cells:
                indexes[cell].append(index)
        return indexes

    @cached_property
    def units_of(self) -> tuple[tuple[Unit, ...], ...]:
        """Return, for each cell, its row, its column, its box or region, and any diagonals."""
        return tuple(tuple(self.units[index] for index in indexes) for indexes in self.unit_indexes)

    @cached_property
    def groups(self) -> tuple[Unit, ...]:
        """Return every group of cells in which no symbol may repeat: the units, then the cages."""
        cages = (Unit("cage", number, cage.cells) for number, cage in enumerate(self.rules.cages))
        return (*self.units, *cages)

    @cached_property
    def peers(self) -> tuple[frozenset[int], ...]:
        """Return, for each cell, the other cells of its units and of its cage."""
        near: list[tuple[int, ...]] = [()] * self.size**2
        for group in self.groups:
            for cell in group.cells:
                near[cell] += group.cells
        return tuple(frozenset(cells) - {cell} for cell, cells in enumerate(near))


def geometry(size: int, rules: Rules = CLASSIC) -> Geometry:
    """Return the units of a grid of this size with these rules. The latest few are cached."""
    return _cached_geometry(size, rules)


@lru_cache(64)
def _cached_geometry(size: int, rules: Rules) -> Geometry:
    if size not in SIZES:
        raise refusal("size-not-offered", value=str(size), sizes=AnyOf(SIZES))
    units = list(_classic_units(size))
    if rules.regions:
        regions = [Unit("region", number, cells) for number, cells in enumerate(rules.regions)]
        units[2 * size :] = regions
    if rules.diagonals:
        units.append(Unit("diagonal", 0, tuple(row * size + row for row in range(size))))
        units.append(Unit("diagonal", 1, tuple((row + 1) * (size - 1) for row in range(size))))
    box_rows = _BOX_ROWS[size]
    return Geometry(size, box_rows, size // box_rows, rules, tuple(units))


@cache
def _classic_units(size: int) -> tuple[Unit, ...]:
    """Return the rows, the columns and the boxes of a grid."""
    cells = range(size * size)
    height = _BOX_ROWS[size]
    width = size // height
    boxes: list[list[int]] = [[] for _ in range(size)]
    for cell in cells:
        row, column = divmod(cell, size)
        boxes_above = row // height * (size // width)
        boxes[boxes_above + column // width].append(cell)
    return (
        *(Unit("row", number, tuple(row)) for number, row in enumerate(rows_of(cells))),
        *(Unit("column", number, tuple(cells[number::size])) for number in range(size)),
        *(Unit("box", number, tuple(box)) for number, box in enumerate(boxes)),
    )


def rows_of(cells: Sequence[Cell]) -> list[Sequence[Cell]]:
    """Cut the cells of a square grid into its rows.

    >>> rows_of("abcd")
    ['ab', 'cd']
    """
    size = isqrt(len(cells))
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def size_of(grid: Grid) -> int:
    """Return the number of a grid's rows, or refuse a grid with an impossible number of cells."""
    return _size_for(len(grid))


def _size_for(cell_count: int) -> int:
    """Return the size of a grid with so many cells, or refuse a number that no size has."""
    size = isqrt(cell_count)
    if size * size != cell_count or size not in SIZES:
        counts = AnyOf(size * size for size in SIZES)
        raise refusal("sudoku.cell-count", count=cell_count, counts=counts)
    return size


def count_givens(grid: Grid) -> int:
    return len(grid) - grid.count(0)


def keep_only(grid: Grid, cells: Iterable[int]) -> Grid:
    """Return the grid with all cells blank but these."""
    symbols = [0] * len(grid)
    for cell in cells:
        symbols[cell] = grid[cell]
    return tuple(symbols)


def with_entry(grid: Grid, cell: int, symbol: int) -> Grid:
    """Return a copy of the grid that has the symbol in the cell."""
    return (*grid[:cell], symbol, *grid[cell + 1 :])


def to_line(grid: Grid) -> str:
    """Write a grid as one line of text, with a dot for each blank.

    >>> to_line((1, 0, 0, 4) + (0,) * 12)
    '1..4............'
    """
    return bytes(grid).translate(_AS_CHARACTERS).decode()


def from_line(line: str) -> Grid:
    """Read a line that `to_line` has written, and refuse anything else."""
    size = _size_for(len(line))
    # A character's index is its value, and the first is the dot for an empty cell.
    allowed = _CHARACTERS[: size + 1]
    grid = tuple(map(allowed.find, line))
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
    """Return the name of a cell for a message, in whichever language that is shown.

    >>> cell_words(11, 9).text("en"), cell_words(11, 9).text("de")
    ('r2c3', 'Z2S3')
    """
    return Phrase("sudoku.cell", {"row": cell // size + 1, "column": cell % size + 1}, "pages")


def first_clash(grid: Grid, rules: Rules = CLASSIC) -> Clash | None:
    """Return a symbol that stands twice in a unit or a cage, if any does. Rows come first."""
    for unit in geometry(size_of(grid), rules).groups:
        seen: dict[int, int] = {}
        for cell in unit.cells:
            if symbol := grid[cell]:
                if symbol in seen:
                    return Clash(symbol, seen[symbol], cell, unit)
                seen[symbol] = cell
    return None


def candidates(grid: Grid, rules: Rules = CLASSIC) -> Candidates:
    """Return, for each blank cell, the symbols that none of its peers holds."""
    size = size_of(grid)
    symbols = set(range(1, size + 1))
    marks: list[tuple[int, ...]] = [()] * len(grid)
    for cell, peers in enumerate(geometry(size, rules).peers):
        if not grid[cell]:
            marks[cell] = tuple(sorted(symbols - {grid[peer] for peer in peers}))
    return tuple(marks)
