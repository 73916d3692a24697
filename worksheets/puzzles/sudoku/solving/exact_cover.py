"""An exact cover problem in one big integer, the *state*.

A solution meets every *need* in exactly one way. The state has a field for each need, with a bit
for each way, under a guard bit that is set while the need is open. A need that is met is all zeros,
and a solved state is 0.

A candidate is a way to meet several needs, so it has several bits. A *move* names it by the
`bit_length` of any of them. Making a move is one AND with a mask. Subtracting 1 from every open
field at once borrows the guards of just the empty fields, and `x & (x - 1)` drops each field's
lowest bit: two subtractions find all singles.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from typing import TypeVar

from worksheets.puzzles.sudoku.grid import Grid

State = int
Move = int
Need = int

SOLVED: State = 0
BROKEN: State = -1
"""Some open need can no longer be met."""

Key = TypeVar("Key")
Value = TypeVar("Value")

_MEMORY_FOR_REMOVALS = 20_000_000
_REMEMBERED_FIELDS = 8192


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


class Cover:
    """`size` is the most ways that a need has."""

    def __init__(self, needs: int, size: int) -> None:
        self.size = size
        self._width = width = size + 1
        self._ways = (1 << size) - 1
        self._length = needs * width
        self.blank: State = (1 << self._length) - 1
        self._guards = self.blank // ((1 << width) - 1) << size
        self.everywhere = self._guards
        """A *scope* is the guards of the needs among which to look for something."""
        # Masks are made on demand. 0 stands for one that is not stored.
        self._after = [0] * (self._length + 1)
        self._without = Memo(self._mask_of_removal, _MEMORY_FOR_REMOVALS * 8 // self._length)
        self.candidate_of = Memo(self._candidate_of, self._length)
        self._symbol_sets = subsets_of(range(1, width), _REMEMBERED_FIELDS)

    def need_of(self, move: Move) -> Need:
        return move // self._width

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

    def count_ways(self, state: State, need: Need) -> int:
        return (state >> need * self._width & self._ways).bit_count()

    def open_needs(self, state: State) -> list[list[tuple[int, int]]]:
        """For each, the candidates that could meet it."""
        every = (self.ways_to_meet(state, need) for need in range(self._length // self._width))
        return [[self.candidate_of[move] for move in sorted(ways)] for ways in every if ways]

    def _candidate_of(self, move: Move) -> tuple[int, int]:
        """A cell and a symbol."""
        raise NotImplementedError

    def _mask_of_move(self, move: Move) -> int:
        raise NotImplementedError

    def _mask_of_removal(self, move: Move) -> int:
        raise NotImplementedError


class Packed(Cover):
    """Only the needs and the ways that are left of another cover, for a long search.

    Each step costs as much as the state has bits, and in a large grid most of them are spent.
    """

    def __init__(self, needs: list[list[tuple[int, int]]]) -> None:
        super().__init__(len(needs), max(map(len, needs)))
        self._needs = needs
        self._moves: dict[tuple[int, int], list[Move]] = {}
        for need, candidates in enumerate(needs):
            for move, candidate in enumerate(candidates, need * self._width + 1):
                self._moves.setdefault(candidate, []).append(move)
        self.start = sum(1 << move - 1 for moves in self._moves.values() for move in moves)
        self.start |= self._guards

    def _candidate_of(self, move: Move) -> tuple[int, int]:
        return self._needs[move // self._width][move % self._width - 1]

    def _mask_of_removal(self, move: Move) -> int:
        return self.blank ^ sum(1 << alias - 1 for alias in self._moves[self.candidate_of[move]])

    def _mask_of_move(self, move: Move) -> int:
        aliases, mask = self._moves[self.candidate_of[move]], self.blank
        for need in map(self.need_of, aliases):
            mask ^= 1 << need * self._width + self.size
            for rival in self.ways_to_meet(self.start, need):
                mask &= self._without[rival]
        for alias in aliases:
            self._after[alias] = mask
        return mask


@lru_cache(512)
def subsets_of(items: Iterable[int], room: int) -> dict[int, frozenset[int]]:
    return Memo(partial(_chosen, items), room)


def _chosen(items: Iterable[int], field: int) -> frozenset[int]:
    return frozenset(item for way, item in enumerate(items) if field >> way & 1)
