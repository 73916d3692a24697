"""Lays out a grid's candidates as the state of a `Cover`.

Each cell needs a symbol, and each unit needs a place for each symbol.

    high                                                                          low
    | box, symbol ... | column, symbol ... | row, symbol ... | cell n²-1 ... cell 0 |

    a cell's field:            | guard | symbol n  ...  symbol 1 |
    a unit and symbol's field: | guard | the unit's last cell  ...  its first cell |

So a candidate has four bits, and one more for each diagonal, whose fields come above the boxes'.
"""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import Self, cast

from worksheets.puzzles.sudoku.grid import Geometry
from worksheets.puzzles.sudoku.solving.exact_cover import Cover, Memo, Move, Need

# All masks of a 25×25 grid would fill 135 MB.
_LARGEST_WITH_STORED_MASKS = 16


class Masks(Cover):
    """Where each candidate has its bits, and what each move clears."""

    def __init__(self, shape: Geometry) -> None:
        self.geometry, units = shape, shape.units
        size, width = shape.size, shape.size + 1
        self._area = area = size * size
        super().__init__(area + len(units) * size, size)

        # Scopes: the needs among which to look for singles.
        self._cell_fields = (1 << area * width) - 1
        self.in_cells = self._guards & self._cell_fields
        self.in_units = self._guards ^ self.in_cells
        self.in_boxes = self.in_cells << 3 * area * width
        self.in_lines = self.in_units ^ self.in_boxes

        # For each cell, the moves that put symbol 1 there, as each of its units sees them.
        self._unit_moves: list[list[Move]] = [[] for _ in range(area)]
        self._unit_bits = [0] * area
        for index, unit in enumerate(units):
            for bit, cell in enumerate(unit.cells, (area + index * size) * width):
                self._unit_moves[cell].append(bit + 1)
                self._unit_bits[cell] |= 1 << bit
        self._reach = Memo(self._reach_of_cell, area)
        self._need_bits = Memo(self._bits_of_need, self._length)
        self._ones = Memo(self._ones_in, 16 * area)
        self._spread = _spreader(size)
        self.needs_of: dict[tuple[int, ...], int] = Memo(self._scope_of_cells, 32 * area)
        """A scope of some cells. `state & scope` is true while one of them is blank."""
        self._cage_of: dict[int, tuple[int, ...]] = {}
        self.without_cages: Self = cast(Self, self)

    def with_cages(self, shape: Geometry) -> Self:
        """A killer's bits are those of a classic grid, and only the masks of its moves differ."""
        other = copy(self)
        other.geometry, other._after = shape, [0] * len(self._after)
        other._reach = Memo(other._reach_of_cell, self._area)
        other._cage_of = {cell: cage.cells for cage in shape.rules.cages for cell in cage.cells}
        return other

    def move(self, cell: int, symbol: int) -> Move:
        return cell * self._width + symbol

    def needs_in(self, unit: int) -> range:
        """Those of a unit for each symbol. A cell's need has the cell's own number."""
        return range(self._area + unit * self.size, self._area + (unit + 1) * self.size)

    def unit_of(self, move: Move) -> int:
        """The unit in which a hidden single was found."""
        return (move // self._width - self._area) // self.size

    def bits_of(self, cell: int, field: int) -> int:
        """All bits of these candidates of a cell."""
        return field << cell * self._width | self._unit_bits[cell] * self._spread[field]

    def board_of(self, cells: Iterable[int]) -> int:
        return sum([1 << cell * self._width for cell in cells])

    def _candidate_of(self, move: Move) -> tuple[int, int]:
        need, way = divmod(move, self._width)
        if need < self._area:
            return need, way
        unit, symbol = divmod(need - self._area, self.size)
        return self.geometry.units[unit].cells[way - 1], symbol + 1

    def _scope_of_cells(self, cells: Iterable[int]) -> int:
        return sum(1 << cell * self._width + self.size for cell in cells)

    def _ones_in(self, cells: tuple[int, ...]) -> tuple[int, int]:
        """The bits of symbol 1 in these cells: those in the cells' fields, and in the units'."""
        return self.board_of(cells), sum([self._unit_bits[cell] for cell in cells])

    def _bits_of_need(self, need: Need) -> int:
        if need < self._area:
            return self.bits_of(need, self._ways)
        unit, shift = divmod(need - self._area, self.size)
        in_cells, in_units = self._ones[self.geometry.units[unit].cells]
        return in_cells << shift | in_units << shift * self._width

    def _reach_of_cell(self, cell: int) -> tuple[int, int, int]:
        """What any move here clears; and, as `_ones_in` splits it, what symbol 1 clears besides."""
        shape, size, width = self.geometry, self.size, self._width
        if self._cage_of:
            own, in_cells, in_units = self.without_cages._reach[cell]
            cells, units = self._ones[self._cage_of[cell]]
            return own, in_cells | cells, in_units | units
        in_cells = in_units = 0
        for index in shape.unit_indexes[cell]:
            cells, units = self._ones[shape.units[index].cells]
            in_cells |= cells
            in_units |= units | 1 << (self._area + index * size) * width + size
        return self.bits_of(cell, self._ways) | 1 << cell * width + size, in_cells, in_units

    def _mask_of_removal(self, move: Move) -> int:
        cell, symbol = self.candidate_of[move]
        return self.blank ^ self.bits_of(cell, 1 << symbol - 1)

    def _mask_of_move(self, move: Move) -> int:
        cell, symbol = self.candidate_of[move]
        own, in_cells, in_units = self._reach[cell]
        shift = (symbol - 1) * self._width
        mask = self.blank ^ (in_cells << symbol - 1 | own | in_units << shift)
        if self.size <= _LARGEST_WITH_STORED_MASKS:
            self._after[cell * self._width + symbol] = mask
            for first in self._unit_moves[cell]:
                self._after[first + shift] = mask
        return mask


@lru_cache(16)
def _spreader(size: int) -> dict[int, int]:
    """For a cell's field, the number that turns a bit of symbol 1 in a unit into those symbols'."""
    return Memo(
        lambda field: sum(1 << way * (size + 1) for way in range(size) if field >> way & 1), 1024
    )
