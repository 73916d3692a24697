"""Lays out a Sudoku as an exact cover problem. Read `exact_cover.py` first.

Each cell needs a symbol, and each unit needs a place for each symbol. The fields of those needs
stand in this order, with a field for each symbol in each unit:

    high                                                                          low
    | diagonals, if any | boxes or regions | columns | rows | cell n²-1  ...  cell 0 |

    the field of a cell:                | guard | symbol n  ...  symbol 1 |
    the field of a symbol in a unit:    | guard | the unit's last cell  ...  its first cell |

So a candidate has one bit in its cell's field, and one in a field of each of the cell's units.
Units are known by their index in `Geometry.units`, and a cell's need has the cell's own number.

The bits of all symbols follow from those of symbol 1. The next symbol lies one bit higher among the
cells' fields, and one whole field higher among the units' fields. So only the bits of symbol 1 are
stored, in those two parts, and each part is shifted by its own amount.

A *bitboard* is a set of cells, written as the lowest bit of each one's field.
"""

from collections.abc import Iterable
from copy import copy
from functools import lru_cache
from typing import NamedTuple, Self, cast

from worksheets.puzzles.sudoku.grid import Candidate, Geometry
from worksheets.puzzles.sudoku.solving.exact_cover import ExactCover, Move, Need, Scope
from worksheets.puzzles.sudoku.solving.memo import Memo

Bitboard = int

# All masks of a 25×25 grid would fill 135 MB.
_LARGEST_WITH_STORED_MASKS = 16
_REMEMBERED_SPREADS = 1024

_BitsOfOnes = tuple[int, int]
"""The bits of symbol 1 in some cells: those among the cells' fields, and those among the units'."""


class _Cleared(NamedTuple):
    """What is cleared when symbol 1 is placed in a certain cell."""

    own: int
    """The cell's guard, and every bit of its candidates. Any symbol clears these."""
    in_cells: int
    """Symbol 1 in the cell and its peers, among the cells' fields."""
    in_units: int
    """The same among the units' fields, with the guards of symbol 1 in the cell's units."""


class BitLayout(ExactCover):
    """Knows where each candidate has its bits, and which bits each move clears."""

    def __init__(self, shape: Geometry) -> None:
        self.geometry = shape
        self.area = area = shape.size**2
        super().__init__(need_count=area + len(shape.units) * shape.size, most_ways=shape.size)

        self.cell_fields = (1 << (area * self.width)) - 1
        """The mask of the part of a state that holds the cells' fields."""
        self.in_cells: Scope = self.guards & self.cell_fields
        self.in_units: Scope = self.guards ^ self.in_cells
        # The cells, the rows and the columns come before the boxes, and each have `area` fields.
        self.in_boxes: Scope = self.in_cells << (3 * area * self.width)
        self.in_lines: Scope = self.in_units ^ self.in_boxes

        # For each cell, where symbol 1 stands in the fields of its units: as moves, and as bits.
        self._unit_moves: list[list[Move]] = [[] for _ in range(area)]
        self._unit_bits = [0] * area
        for index, unit in enumerate(shape.units):
            for position, cell in enumerate(unit.cells, self.needs_in(index).start * self.width):
                self._unit_moves[cell].append(position + 1)
                self._unit_bits[cell] |= 1 << position

        self.scope_of: dict[tuple[Need, ...], Scope] = Memo(self._scope_of, 32 * area)
        """For some needs or cells, their scope. `state & scope` is true while any is open."""
        self.bits_of_ones = Memo(self._bits_of_ones, 16 * area)
        self.spread = _spreads(self.size)
        self.without_cages: Self = cast(Self, self)
        """The layout that all killers of this size share, with whatever is cached for it."""
        self._cleared_by = Memo(self._cleared_by_one_in, area)
        self._cage_of: dict[int, tuple[int, ...]] = {}

    def with_cages(self, shape: Geometry) -> Self:
        """Return a copy for a killer. The bits are the same, but a move also clears its cage."""
        killer = copy(self)
        killer.geometry = shape
        killer._move_masks = [0] * len(self._move_masks)
        killer._cleared_by = Memo(killer._cleared_by_one_in, self.area)
        killer._cage_of = {cell: cage.cells for cage in shape.rules.cages for cell in cage.cells}
        return killer

    def move(self, cell: int, symbol: int) -> Move:
        """Return the move that places a symbol in a cell."""
        return cell * self.width + symbol

    def needs_in(self, unit: int) -> range:
        """Return a unit's needs, one for each symbol."""
        first = self.area + unit * self.size
        return range(first, first + self.size)

    def unit_of(self, move: Move) -> int:
        """Return the unit in whose fields a move lies. The move must not lie in a cell's field."""
        return (self.need_of(move) - self.area) // self.size

    def bitboard_of(self, cells: Iterable[int]) -> Bitboard:
        return sum([1 << (cell * self.width) for cell in cells])

    def bits_of_candidates(self, cell: int, symbols: int) -> int:
        """Return every bit of some candidates of a cell. Bit 0 of `symbols` stands for symbol 1."""
        return (symbols << (cell * self.width)) | (self._unit_bits[cell] * self.spread[symbols])

    def bits_of_symbol(self, in_cells: int, in_units: int, symbol: int) -> int:
        """Shift the two parts of some bits of symbol 1 to another symbol, and join them."""
        return (in_cells << (symbol - 1)) | (in_units << ((symbol - 1) * self.width))

    def unit_and_symbol_of(self, need: Need) -> tuple[int, int]:
        """Return the unit and the symbol of a need that is not a cell's."""
        unit, index = divmod(need - self.area, self.size)
        return unit, index + 1

    def _candidate_of(self, move: Move) -> Candidate:
        need, way = divmod(move, self.width)
        if need < self.area:
            return need, way
        unit, symbol = self.unit_and_symbol_of(need)
        return self.geometry.units[unit].cells[way - 1], symbol

    def _scope_of(self, needs: Iterable[Need]) -> Scope:
        return sum(1 << (need * self.width + self.size) for need in needs)

    def _bits_of_ones(self, cells: tuple[int, ...]) -> _BitsOfOnes:
        """Return the bits of symbol 1 in these cells, among the cells' fields and the units'."""
        return self.bitboard_of(cells), sum([self._unit_bits[cell] for cell in cells])

    def _cleared_by_one_in(self, cell: int) -> _Cleared:
        """Work out which bits are cleared when symbol 1 is placed in the cell."""
        if self._cage_of:
            own, in_cells, in_units = self.without_cages._cleared_by[cell]
            cage_in_cells, cage_in_units = self.bits_of_ones[self._cage_of[cell]]
            return _Cleared(own, in_cells | cage_in_cells, in_units | cage_in_units)
        in_cells = in_units = 0
        for unit in self.geometry.unit_indexes[cell]:
            unit_in_cells, unit_in_units = self.bits_of_ones[self.geometry.units[unit].cells]
            unit_guard = 1 << ((self.area + unit * self.size) * self.width + self.size)
            in_cells |= unit_in_cells
            in_units |= unit_in_units | unit_guard
        cell_guard = 1 << (cell * self.width + self.size)
        own = self.bits_of_candidates(cell, self.all_ways) | cell_guard
        return _Cleared(own, in_cells, in_units)

    def _mask_of_removal(self, move: Move) -> int:
        cell, symbol = self.candidate_of[move]
        return self.blank ^ self.bits_of_candidates(cell, 1 << (symbol - 1))

    def _mask_of_move(self, move: Move) -> int:
        cell, symbol = self.candidate_of[move]
        own, in_cells, in_units = self._cleared_by[cell]
        # This is `bits_of_symbol`, written out because every new jigsaw or killer needs new masks.
        unit_shift = (symbol - 1) * self.width
        mask = self.blank ^ (in_cells << (symbol - 1) | own | in_units << unit_shift)
        if self.size <= _LARGEST_WITH_STORED_MASKS:
            self._move_masks[cell * self.width + symbol] = mask
            for move_of_one in self._unit_moves[cell]:
                self._move_masks[move_of_one + unit_shift] = mask
        return mask


@lru_cache(16)
def _spreads(size: int) -> dict[int, int]:
    """Return a table that moves the bits of a set of symbols a whole field apart.

    To multiply by such a number copies bits of symbol 1 in the units' fields to those symbols.
    """

    def spread(symbols: int) -> int:
        return sum(1 << (index * (size + 1)) for index in range(size) if (symbols >> index) & 1)

    return Memo(spread, _REMEMBERED_SPREADS)
