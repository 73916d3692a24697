"""Builds states from grids, and answers questions about them. `bit_layout.py` explains the bits."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from operator import add

from worksheets.puzzles.sudoku.grid import Geometry, Grid, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.bit_layout import Bitboard, BitLayout
from worksheets.puzzles.sudoku.solving.digit_sums import DigitSets
from worksheets.puzzles.sudoku.solving.exact_cover import BROKEN, Need, Scope, State
from worksheets.puzzles.sudoku.solving.memo import Memo, subsets_by_bits

_REMEMBERED_SETS_A_UNIT = 512


class Engine(BitLayout):
    """Works on the states of all grids of one size and one set of rules. Get one by `engine_for`.

    Two states combine by `&`, which gives the state with the moves of both.
    """

    def state_of(self, grid: Grid) -> State:
        """Return the state with all of a grid's givens placed, or BROKEN if two of them clash."""
        givens = [cell for cell, symbol in enumerate(grid) if symbol]
        state = self.state_with(grid, givens)
        # A given meets the need of its cell, and one need in each of its units. Givens that clash
        # meet the same need, which leaves too many open.
        needs_met = sum([1 + len(self._unit_moves[cell]) for cell in givens])
        if (state & self.guards).bit_count() != self.need_count - needs_met:
            return BROKEN
        for cage in self.geometry.rules.cages:
            digits = [grid[cell] for cell in cage.cells if grid[cell]]
            if len(set(digits)) < len(digits):
                return BROKEN
        return state

    def state_with(self, grid: Grid, cells: Iterable[int]) -> State:
        """Return the state in which only these cells of the grid are given. They must not clash."""
        state = self.blank
        masks = self._move_masks
        for cell in cells:
            move = cell * self.width + grid[cell]
            state &= masks[move] or self._mask_of_move(move)
        return state

    def states_with_each(self, solution: Grid) -> list[State]:
        """Return, for each cell of a full grid, the state in which only that cell is given."""
        masks = self._move_masks
        field_starts = range(0, self.area * self.width, self.width)
        moves = map(add, field_starts, solution)
        return [masks[move] or self._mask_of_move(move) for move in moves]

    def count_blanks(self, state: State) -> int:
        return (state & self.in_cells).bit_count()

    def in_nearly_full_units(self, state: State) -> Scope:
        """Return the scope of the units that lack just one symbol."""
        unit_length = self.size * self.width
        one_unit = (1 << unit_length) - 1
        open_needs = state & self.guards
        scope = 0
        for start in range(self.area * self.width, self.bit_count, unit_length):
            lacking = (open_needs >> start) & one_unit
            if lacking.bit_count() == 1:
                scope |= lacking << start
        return scope

    def needs_with_few_ways(self, state: State, scope: Scope, most: int) -> list[tuple[Need, int]]:
        """Return the needs in the scope that have from two to `most` ways, with their way bits."""
        size = self.size
        width = self.width
        open_needs = state & scope
        ones = open_needs >> size
        # Each round drops one more way from every field, and keeps the guards of those with more.
        remaining = state & (state - ones)
        with_several = with_more = (remaining - ones) & open_needs
        for _ in range(most - 1):
            ones = with_more >> size
            remaining &= remaining - ones
            with_more &= remaining - ones
        with_few = with_several ^ with_more
        needs = []
        while with_few:
            start = with_few.bit_length() - width
            with_few ^= 1 << (start + size)
            needs.append((start // width, (state >> start) & self.all_ways))
        return needs

    def met_only_by(self, state: State, needs: Iterable[Need], others: Iterable[Need]) -> State:
        """Return the state without the candidates that meet one of `needs` but none of `others`."""
        bits_of_need = self.without_cages._bits_of_needs
        lost = 0
        for need in needs:
            lost |= bits_of_need[need]
        for need in others:
            lost ^= lost & bits_of_need[need]
        return state ^ (state & lost)

    def digit_sets(self, state: State, cells: Iterable[int]) -> DigitSets:
        """Return the candidates of each of these cells, as bits."""
        width = self.width
        all_ways = self.all_ways
        state &= self.cell_fields  # A shorter number is quicker to shift.
        return tuple([(state >> (cell * width)) & all_ways for cell in cells])

    def cells_in(self, bits: int) -> list[int]:
        """Return the cells whose fields have any of these bits, from the last cell to the first."""
        cells = []
        while bits:
            cell = (bits.bit_length() - 1) // self.width
            cells.append(cell)
            bits &= (1 << (cell * self.width)) - 1
        return cells

    def places_of(self, state: State, symbol: int) -> Bitboard:
        """Return the cells that have the symbol as a candidate."""
        every_cell = self.in_cells >> self.size
        return ((state & self.cell_fields) >> (symbol - 1)) & every_cell

    def places_in_sight(self, state: State, cells: Iterable[int], symbol: int) -> list[int]:
        """Return the places for the symbol that are peers of all these cells."""
        places = self.places_of(state, symbol)
        for cell in cells:
            places &= self._cleared_by[cell].in_cells ^ (1 << (cell * self.width))
        return self.cells_in(places)

    def mask_without_in_sight(self, cells: Iterable[int], symbol: int) -> int:
        """Return the mask that removes the symbol from each cell that is a peer of all these."""
        in_cells = in_units = self.blank
        for cell in cells:
            own, near_in_cells, near_in_units = self._cleared_by[cell]
            # `a ^ (a & b)` is `a & ~b`, which is slower with long numbers.
            in_cells &= near_in_cells ^ (near_in_cells & own)
            in_units &= near_in_units ^ (near_in_units & (own | self.guards))
        return self.blank ^ self.bits_of_symbol(in_cells, in_units, symbol)

    def candidates(self, state: State) -> dict[int, frozenset[int]]:
        """Return the candidates of each blank cell."""
        width = self.width
        all_ways = self.all_ways
        symbols_in = self.ways_in
        row_length = self.size * width
        one_row = (1 << row_length) - 1
        candidates = {}
        # The state is cut into rows first, since a short number is quicker to shift.
        for row in range(self.size):
            fields = (state >> (row * row_length)) & one_row
            cell = row * self.size
            while fields:
                if ways := fields & all_ways:
                    candidates[cell] = symbols_in[ways]
                fields >>= width
                cell += 1
        return candidates

    def places(self, state: State) -> list[dict[int, frozenset[int]]]:
        """Return, for each unit and each symbol that it lacks, the cells that can take it."""
        width = self.width
        all_ways = self.all_ways
        unit_length = self.size * width
        one_unit = (1 << unit_length) - 1
        state >>= self.area * width
        places_by_unit = []
        for cells_in in self._cell_sets:
            fields = state & one_unit
            symbol = 1
            places = {}
            while fields:
                if ways := fields & all_ways:
                    places[symbol] = cells_in[ways]
                fields >>= width
                symbol += 1
            places_by_unit.append(places)
            state >>= unit_length
        return places_by_unit

    @cached_property
    def _cell_sets(self) -> list[dict[int, frozenset[int]]]:
        """Return, for each unit, a table from the way bits of one of its fields to those cells."""
        units = self.geometry.units
        return [subsets_by_bits(unit.cells, _REMEMBERED_SETS_A_UNIT) for unit in units]

    @cached_property
    def _bits_of_needs(self) -> dict[Need, int]:
        """Return a table that remembers `_bits_of_need`."""
        return Memo(self._bits_of_need, self.need_count)

    def _bits_of_need(self, need: Need) -> int:
        """Return every bit of every candidate that meets the need."""
        if need < self.area:
            return self.bits_of_candidates(need, self.all_ways)
        unit, symbol = self.unit_and_symbol_of(need)
        in_cells, in_units = self.bits_of_ones[self.geometry.units[unit].cells]
        return self.bits_of_symbol(in_cells, in_units, symbol)


def engine_for(size: int, rules: Rules = CLASSIC) -> Engine:
    """Return the engine for grids of this size with these rules. The latest few are cached."""
    return _cached_engine(geometry(size, rules))


@lru_cache(16)
def _cached_engine(shape: Geometry) -> Engine:
    if shape.rules.cages:
        return engine_for(shape.size).with_cages(shape)
    return Engine(shape)
