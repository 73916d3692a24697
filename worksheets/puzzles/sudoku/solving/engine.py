"""What the solver and the techniques ask of a state, whose bits `masks.py` lays out."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from operator import add

from worksheets.puzzles.sudoku.grid import Geometry, Grid, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.bit_layout import Masks
from worksheets.puzzles.sudoku.solving.exact_cover import BROKEN, Memo, Need, State, subsets_of

_SETS_A_UNIT = 512


class Layout(Masks):
    """Reads and changes the states of the grids of one size and one set of rules.

    Units are known by their index in `Geometry.units`. States combine by `&`: the result has the
    moves of both.
    """

    def state_with(self, grid: Grid, cells: Iterable[int]) -> State:
        """The state whose givens are these cells of the grid, which must not clash."""
        state, after, width = self.blank, self._after, self._width
        for cell in cells:
            move = cell * width + grid[cell]
            state &= after[move] or self._mask_of_move(move)
        return state

    def states_with_each(self, grid: Grid) -> list[State]:
        """For each cell of a full grid, the state in which only it is given."""
        after, starts = self._after, range(0, self._area * self._width, self._width)
        return [after[move] or self._mask_of_move(move) for move in map(add, starts, grid)]

    def state_of(self, grid: Grid) -> State:
        givens = [cell for cell, symbol in enumerate(grid) if symbol]
        state = self.state_with(grid, givens)
        # Givens that clash meet the same need, which leaves too many open.
        met = sum([1 + len(self._unit_moves[cell]) for cell in givens])
        if (state & self._guards).bit_count() != self._length // self._width - met:
            return BROKEN
        for cage in self.geometry.rules.cages:
            digits = [grid[cell] for cell in cage.cells if grid[cell]]
            if len(set(digits)) < len(digits):
                return BROKEN
        return state

    def in_nearly_full_units(self, state: State) -> int:
        """A scope of the units that lack just one symbol."""
        span = self.size * self._width
        needs, window, scope = state & self._guards, (1 << span) - 1, 0
        for start in range(self.size * span, self._length, span):
            lacking = needs >> start & window
            if lacking.bit_count() == 1:
                scope |= lacking << start
        return scope

    def after_intersections(self, state: State, scope: int) -> State:
        """Where a unit in scope has a symbol only within another unit, clear the rest of that."""
        needs = state & scope
        ones = needs >> self.size
        for elsewhere, masks in self.without_cages._overlaps:
            locked = needs ^ ((state & elsewhere | needs) - ones) & needs
            while locked:
                guard = locked.bit_length() - 1
                locked ^= 1 << guard
                state &= masks[guard]
        return state

    def needs_with_few_ways(self, state: State, scope: int, most: int) -> list[tuple[Need, int]]:
        """Those in scope with two ways and up to `most`, each with the field of its ways."""
        size, width, ways = self.size, self._width, self._ways
        needs = state & scope
        rest = state & (state - (needs >> size))
        longer = several = (rest - (needs >> size)) & needs
        for _ in range(most - 1):
            rest &= rest - (longer >> size)
            longer &= rest - (longer >> size)
        few, found = several ^ longer, []
        while few:
            start = few.bit_length() - width
            few ^= 1 << start + size
            found.append((start // width, state >> start & ways))
        return found

    def met_only_by(self, state: State, needs: Iterable[Need], others: Iterable[Need]) -> State:
        """Without the candidates that meet one of the needs and none of the others."""
        bits, lost = self._need_bits, 0
        for need in needs:
            lost |= bits[need]
        for need in others:
            lost ^= lost & bits[need]
        return state ^ state & lost

    def filled_by_cells(self, grid: list[int], draw: Callable[[], float]) -> Grid | None:
        """Completes a nearly empty grid at random, on a state that has only the cells' fields."""
        size, width, ways, guards = self.size, self._width, self._ways, self.in_cells
        after, symbols_in, state = self._cells_after, self._symbols_in, self._cell_fields
        for cell, symbol in enumerate(grid):
            if symbol:
                state &= after[cell * width + symbol]
        branches: list[State] = []
        for _ in range(2 * self._area):
            if not (needs := state & guards):
                return tuple(grid)
            ones = needs >> size
            rest = state & (state - ones)
            if rest & guards != needs:
                if not branches:
                    break
                state = branches.pop()
            elif tight := needs ^ (rest - ones) & guards:
                moves = (tight - (tight >> size)) & state
                while moves:
                    move = moves.bit_length()
                    grid[move // width] = move % width
                    state &= after[move]
                    moves &= after[move]
            else:
                while (rest := rest & (rest - ones)) & guards == needs:
                    pass
                start = (needs ^ rest & guards).bit_length() - width
                symbols = symbols_in[state >> start & ways]
                symbol = grid[start // width] = symbols[int(draw() * len(symbols))]
                branches.append(state ^ 1 << start + symbol - 1)
                state &= after[start + symbol]
        return None

    def count_blanks(self, state: State) -> int:
        return (state & self.in_cells).bit_count()

    def cell_fields(self, state: State) -> int:
        """The part of the state that `fields` reads."""
        return state & self._cell_fields

    def whole_fields(self, cells: Iterable[int]) -> int:
        return sum([self._ways << cell * self._width for cell in cells])

    def fields(self, state: State, cells: Iterable[int]) -> tuple[int, ...]:
        """Each cell's candidates, with bit 0 for symbol 1."""
        width, ways = self._width, self._ways
        state &= self._cell_fields
        return tuple([state >> cell * width & ways for cell in cells])

    def blanks_in(self, fields: int) -> list[int]:
        """The cells that have a bit in some `cell_fields`, from the last."""
        found = []
        while fields:
            found.append((fields.bit_length() - 1) // self._width)
            fields &= (1 << found[-1] * self._width) - 1
        return found

    def board(self, state: State, symbol: int) -> int:
        """A symbol's places as a *board*, which has the lowest bit of their cells' fields."""
        return (state & self._cell_fields) >> symbol - 1 & self.in_cells >> self.size

    def places_in_sight(self, state: State, cells: Iterable[int], symbol: int) -> list[int]:
        """The places for the symbol that are peers of all these cells."""
        places = self.board(state, symbol)
        for cell in cells:
            places &= self._reach[cell][1] ^ 1 << cell * self._width
        return self.blanks_in(places)

    def without_in_sight(self, cells: Iterable[int], symbol: int) -> State:
        """The blank state, less what `places_in_sight` finds."""
        in_cells = in_units = self.blank
        for cell in cells:
            own, near_cells, near_units = self._reach[cell]
            in_cells &= near_cells ^ near_cells & own
            in_units &= near_units ^ near_units & (own | self._guards)
        return self.blank ^ (in_cells << symbol - 1 | in_units << (symbol - 1) * self._width)

    def candidates(self, state: State) -> dict[int, frozenset[int]]:
        """The candidates of each blank cell."""
        size, width, ways, sets = self.size, self._width, self._ways, self._symbol_sets
        span = size * width
        window = (1 << span) - 1
        found = {}
        for row in range(size):
            fields, cell = state >> row * span & window, row * size
            while fields:
                if field := fields & ways:
                    found[cell] = sets[field]
                fields >>= width
                cell += 1
        return found

    def places(self, state: State) -> list[dict[int, frozenset[int]]]:
        """For each unit, the cells in which each symbol that it lacks can go."""
        width, ways = self._width, self._ways
        span = self.size * width
        window = (1 << span) - 1
        state >>= self._area * width
        found = []
        for sets in self._cell_sets:
            fields, symbol, places = state & window, 1, {}
            while fields:
                if field := fields & ways:
                    places[symbol] = sets[field]
                fields >>= width
                symbol += 1
            found.append(places)
            state >>= span
        return found

    @cached_property
    def _cell_sets(self) -> list[dict[int, frozenset[int]]]:
        return [subsets_of(unit.cells, _SETS_A_UNIT) for unit in self.geometry.units]

    @cached_property
    def _cells_after(self) -> list[int]:
        moves = range(self._area * self._width)
        return [move % self._width and self.place(self._cell_fields, move) for move in moves]

    @cached_property
    def _symbols_in(self) -> list[list[int]]:
        return [sorted(self._symbol_sets[field]) for field in range(self._ways + 1)]

    @cached_property
    def _overlaps(self) -> list[tuple[int, dict[int, int]]]:
        """Layers in which each unit is paired with one that crosses it in several cells.

        A layer has the ways outside of those cells, and for each need's guard the mask that clears
        the rest of the other unit.
        """
        shape, every_symbol = self.geometry, self._spread[self._ways]
        layers: list[tuple[int, dict[int, int]]] = []
        for index, unit in enumerate(shape.units):
            shared: dict[int, int] = {}
            for way, cell in enumerate(unit.cells):
                for other in shape.unit_indexes[cell]:
                    shared[other] = shared.get(other, 0) | 1 << way
            others = [o for o, ways in shared.items() if o != index and ways.bit_count() > 1]
            layers += [(self.blank, {}) for _ in others[len(layers) :]]
            start = (self._area + index * self.size) * self._width
            for layer, other in enumerate(others):
                elsewhere, partners = layers[layer]
                partners[index] = other
                layers[layer] = elsewhere ^ shared[other] * every_symbol << start, partners
        return [
            (elsewhere & ~self._guards, Memo(partial(self._mask_of_lock, partners), self._length))
            for elsewhere, partners in layers
        ]

    def _mask_of_lock(self, partners: dict[int, int], guard: int) -> int:
        unit, shift = divmod(guard // self._width - self._area, self.size)
        units = self.geometry.units
        cells, in_units = self._ones[units[partners[unit]].cells]
        own_cells, own_units = self._ones[units[unit].cells]
        cells, in_units = cells ^ cells & own_cells, in_units ^ in_units & own_units
        return self.blank ^ (cells << shift | in_units << shift * self._width)


def layout_of(size: int, rules: Rules = CLASSIC) -> Layout:
    return _layout_of(geometry(size, rules))


@lru_cache(16)
def _layout_of(shape: Geometry) -> Layout:
    return layout_of(shape.size).with_cages(shape) if shape.rules.cages else Layout(shape)
