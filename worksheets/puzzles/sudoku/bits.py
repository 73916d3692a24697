"""All of a grid's candidates in one big integer, the *state*. Every bit trick lives here.

A solution meets 4·n² *needs*: each cell needs a symbol, and each unit needs a place for each
symbol. The state has a field for each need, with a bit for each of the n ways to meet it, under a
guard bit that is set while the need is open. A need that is met is all zeros; a solved grid is 0.

    high                                                                          low
    | box, symbol ... | column, symbol ... | row, symbol ... | cell n²-1 ... cell 0 |

    a cell's field:            | guard | symbol n  ...  symbol 1 |
    a unit and symbol's field: | guard | the unit's last cell  ...  its first cell |

So a candidate has four bits. A *move* names it by the `bit_length` of any of them. Making a move
is one AND with a mask. Subtracting 1 from every open field at once borrows the guards of just the
empty fields, and `x & (x - 1)` drops each field's lowest bit: two subtractions find all singles.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from typing import TypeVar

from worksheets.puzzles.sudoku.grid import Grid, geometry

State = int
Move = int
Need = int

SOLVED: State = 0
BROKEN: State = -1
"""Some open need can no longer be met."""

Key = TypeVar("Key")
Value = TypeVar("Value")

_MEMORY_FOR_REMOVALS = 20_000_000
# All masks of a 25×25 grid would fill 135 MB.
_LARGEST_WITH_STORED_MASKS = 16
_SETS_A_UNIT = 512


class Memo(dict[Key, Value]):
    """A function's results, at the speed of a dictionary. It starts afresh when it is full."""

    def __init__(self, compute: Callable[[Key], Value], room: int) -> None:
        self._compute = compute
        self._room = room

    def __missing__(self, key: Key) -> Value:
        if len(self) >= self._room:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class Layout:
    """Reads and changes the states of one size of grid.

    Units are known by their index in `Geometry.units`. States combine by `&`: the result has the
    moves of both.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.geometry = geometry(size)
        self._area = area = size * size
        self._width = width = size + 1
        self._ways = (1 << size) - 1
        self._length = 4 * area * width
        self.blank: State = (1 << self._length) - 1
        self._guards = self.blank // ((1 << width) - 1) << size

        # Scopes: the needs among which to look for singles.
        self.everywhere = self._guards
        self.in_cells = self._guards & ((1 << area * width) - 1)
        self.in_units = self._guards ^ self.in_cells
        self.in_boxes = self._guards >> 3 * area * width << 3 * area * width
        self.in_lines = self.in_units ^ self.in_boxes

        units = self.geometry.units
        # For each cell, the moves that put symbol 1 there, as each of its units sees them.
        self._unit_moves: list[list[Move]] = [[] for _ in range(area)]
        for index, unit in enumerate(units):
            for way, cell in enumerate(unit.cells):
                self._unit_moves[cell].append((area + index * size) * width + way + 1)
        # Masks are made on demand. 0 stands for one that is not stored.
        self._after = [0] * (self._length + 1)
        self._after_need = Memo(self._mask_of_need, 4 * area)
        self._without = Memo(self._mask_of_removal, _MEMORY_FOR_REMOVALS * 8 // self._length)
        self.needs_of: dict[tuple[int, ...], int] = Memo(self._scope_of_cells, 4 * area)
        """A scope of some cells. `state & scope` is true while one of them is blank."""
        self.candidate_of = Memo(self._candidate_of, self._length)
        self._symbol_sets = Memo(partial(_chosen, range(1, width)), 16 * _SETS_A_UNIT)
        self._cell_sets = [Memo(partial(_chosen, unit.cells), _SETS_A_UNIT) for unit in units]

    def move(self, cell: int, symbol: int) -> Move:
        return cell * self._width + symbol

    def need_of(self, move: Move) -> Need:
        return move // self._width

    def unit_of(self, move: Move) -> int:
        """The unit in which a hidden single was found."""
        return (move // self._width - self._area) // self.size

    def state_with(self, grid: Grid, cells: Iterable[int]) -> State:
        """The state whose givens are these cells of the grid, which must not clash."""
        state, after, width = self.blank, self._after, self._width
        for cell in cells:
            move = cell * width + grid[cell]
            state &= after[move] or self._mask_of_move(move)
        return state

    def state_of(self, grid: Grid) -> State:
        givens = [cell for cell, symbol in enumerate(grid) if symbol]
        state = self.state_with(grid, givens)
        # Givens that clash meet the same need, which leaves too many open.
        clash = (state & self._guards).bit_count() != 4 * (self._area - len(givens))
        return BROKEN if clash else state

    def place(self, state: State, move: Move) -> State:
        return state & (self._after[move] or self._mask_of_move(move))

    def remove(self, state: State, move: Move) -> State:
        return state & self._without[move]

    def filled(self, grid: Grid, moves: Iterable[Move]) -> Grid:
        cells, candidate_of = list(grid), self.candidate_of
        for move in moves:
            cell, symbol = candidate_of[move]
            cells[cell] = symbol
        return tuple(cells)

    def settle(self, state: State, scope: int, made: list[Move], goal: int = 0) -> State:
        """Place the singles in scope, and those that follow, and add the moves to `made`.

        Stops early once the needs in `goal`, if any, are met. When the result is BROKEN, the last
        item of `made` belongs to the need that failed.
        """
        guards, size, after, note = self._guards, self.size, self._after, made.append
        while state & goal if goal else state:
            needs = state & guards
            ones = needs >> size
            lowered = state - ones
            if lowered & guards != needs:
                note((needs ^ (lowered & guards)).bit_length() - 1)
                return BROKEN
            singles = (needs ^ ((lowered & state) - ones)) & scope
            if not singles:
                break
            moves = (singles - (singles >> size)) & state
            while moves:
                move = moves.bit_length()
                note(move)
                mask = after[move] or self._mask_of_move(move)
                state &= mask
                moves &= mask
        return state

    def is_broken(self, state: State) -> bool:
        return state == BROKEN or self.settle(state, 0, []) == BROKEN

    def singles(self, state: State, scope: int) -> Iterator[Move]:
        """The moves that are the only way to meet a need in scope, in the order of the needs."""
        needs = state & self._guards
        ones = needs >> self.size
        singles = (needs ^ (((state - ones) & state) - ones)) & scope
        moves = (singles - (singles >> self.size)) & state
        while moves:
            lowest = moves & -moves
            yield lowest.bit_length()
            moves ^= lowest

    def in_nearly_full_units(self, state: State) -> int:
        """A scope of the units that lack just one symbol."""
        span = self.size * self._width
        needs, window, scope = state & self._guards, (1 << span) - 1, 0
        for start in range(self.size * span, self._length, span):
            lacking = needs >> start & window
            if lacking.bit_count() == 1:
                scope |= lacking << start
        return scope

    def tightest_need(self, state: State) -> Need:
        """An open need with the fewest ways. The state must be neither solved nor broken."""
        guards = self._guards
        needs = state & guards
        ones = needs >> self.size
        while (state := state & (state - ones)) & guards == needs:
            pass
        return (needs ^ (state & guards)).bit_length() // self._width - 1

    def ways_to_meet(self, state: State, need: Need) -> list[Move]:
        start = need * self._width
        return [start + way for way in self._symbol_sets[state >> start & self._ways]]

    def count_blanks(self, state: State) -> int:
        return (state & self.in_cells).bit_count()

    def count_ways(self, state: State, need: Need) -> int:
        return (state >> need * self._width & self._ways).bit_count()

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

    def _candidate_of(self, move: Move) -> tuple[int, int]:
        need, way = divmod(move, self._width)
        if need < self._area:
            return need, way
        unit, symbol = divmod(need - self._area, self.size)
        return self.geometry.units[unit].cells[way - 1], symbol + 1

    def _scope_of_cells(self, cells: Iterable[int]) -> int:
        return sum(1 << cell * self._width + self.size for cell in cells)

    def _aliases(self, move: Move) -> list[Move]:
        cell, symbol = self._candidate_of(move)
        shift = (symbol - 1) * self._width
        return [self.move(cell, symbol), *(first + shift for first in self._unit_moves[cell])]

    def _mask_clearing(self, moves: Iterable[Move]) -> int:
        cleared = bytearray(self._length // 8 + 1)
        for move in moves:
            cleared[move - 1 >> 3] |= 1 << (move - 1 & 7)
        return self.blank ^ int.from_bytes(cleared, "little")

    def _mask_of_removal(self, move: Move) -> int:
        return self._mask_clearing(self._aliases(move))

    def _mask_of_need(self, need: Need) -> int:
        guard = (need + 1) * self._width
        ways = range(guard - self.size, guard)
        return self._mask_clearing([guard, *(bit for way in ways for bit in self._aliases(way))])

    def _mask_of_move(self, move: Move) -> int:
        aliases = self._aliases(move)
        cell, row, column, box = (self._after_need[self.need_of(alias)] for alias in aliases)
        mask = cell & row & column & box
        if self.size <= _LARGEST_WITH_STORED_MASKS:
            for alias in aliases:
                self._after[alias] = mask
        return mask


def _chosen(items: Iterable[int], field: int) -> frozenset[int]:
    return frozenset(item for way, item in enumerate(items) if field >> way & 1)


@cache
def layout_of(size: int) -> Layout:
    return Layout(size)
