"""Holds an exact cover problem in one big integer, so that one operation works on all of it.

A solution must meet every *need* in exactly one *way*. For example, a cell needs a symbol, and each
of its candidates is a way. The integer is called the *state*. It has a *field* of bits for each
need, from the low end upwards:

    | guard | way n  ...  way 2  way 1 |

A way's bit is set while that way is possible, and the *guard* is set while the need is open. The
field of a need that is met is all zeros, so a solved state is 0. A *scope* is a choice of needs,
written as their guards. A *single* is an open need with only one way left.

A candidate meets several needs at once, so it has a bit in several fields. A *move* names a
candidate by any one of those bits: it is `need * width + way`, which is that bit's `bit_length`.
To make a move is one AND, with a mask that clears the needs that it meets and all their rivals.

Three steps of arithmetic look at all open fields at once. `ones` is the lowest bit of each:

- `state - ones` borrows the guard of each field that has no way left, and of no other.
- `state & (state - ones)` drops the lowest way of each field. So the fields whose guards a second
  subtraction borrows had just one way.
- `guards - (guards >> size)` turns some guards into all the way bits below them.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from worksheets.puzzles.sudoku.grid import Candidate, Grid
from worksheets.puzzles.sudoku.solving.memo import Memo, subsets_by_bits

State = int
Move = int
Need = int
Scope = int

SOLVED: State = 0
BROKEN: State = -1
"""Stands for any state in which an open need has no way left."""

_BITS_FOR_REMOVAL_MASKS = 160_000_000
_REMEMBERED_FIELDS = 8192


class ExactCover(ABC):
    """Reads and changes the states of one problem. A subclass says what each move means."""

    def __init__(self, need_count: int, most_ways: int) -> None:
        self.need_count = need_count
        self.size = most_ways
        self.width = most_ways + 1
        """The number of bits in a field."""
        self.all_ways = (1 << most_ways) - 1
        """The way bits of the lowest field."""
        self.bit_count = need_count * self.width
        self.blank: State = (1 << self.bit_count) - 1
        """The state in which every need is open and every way is possible."""
        lowest_bits = self.blank // ((1 << self.width) - 1)
        self.guards: Scope = lowest_bits << most_ways
        """The scope of all needs."""
        self.candidate_of = Memo(self._candidate_of, self.bit_count)
        self.ways_in = subsets_by_bits(range(1, self.width), _REMEMBERED_FIELDS)
        """For the way bits of a field, the numbers of those ways."""
        # The mask of a move is made on first use, and is 0 here until then.
        self._move_masks = [0] * (self.bit_count + 1)
        self._removal_masks = Memo(self._mask_of_removal, _BITS_FOR_REMOVAL_MASKS // self.bit_count)

    def need_of(self, move: Move) -> Need:
        return move // self.width

    def place(self, state: State, move: Move) -> State:
        """Return the state after the move is made."""
        return state & (self._move_masks[move] or self._mask_of_move(move))

    def remove(self, state: State, move: Move) -> State:
        """Return the state without the move's candidate."""
        return state & self._removal_masks[move]

    def filled(self, grid: Grid, moves: Iterable[Move]) -> Grid:
        """Return the grid with the symbols of these moves written in."""
        cells = list(grid)
        candidate_of = self.candidate_of
        for move in moves:
            cell, symbol = candidate_of[move]
            cells[cell] = symbol
        return tuple(cells)

    def settle(self, state: State, scope: Scope, moves: list[Move], goal: Scope = 0) -> State:
        """Place singles until none is left in the scope, and return the new state.

        Each move is appended to `moves`. If the result is BROKEN, the last of them is only a
        marker, whose `need_of` is the need that failed. With a `goal`, placing stops as soon as
        the needs in it are met.
        """
        # This is the hottest loop of all, so it uses only local names and calls no helper.
        guards = self.guards
        size = self.size
        masks = self._move_masks
        record = moves.append
        while (state & goal) if goal else state:
            open_needs = state & guards
            ones = open_needs >> size
            lowered = state - ones
            if lowered & guards != open_needs:
                without_ways = open_needs ^ (lowered & guards)
                record(without_ways.bit_length() - 1)
                return BROKEN
            singles = (open_needs ^ ((lowered & state) - ones)) & scope
            if not singles:
                break
            forced = (singles - (singles >> size)) & state
            while forced:
                move = forced.bit_length()
                record(move)
                mask = masks[move] or self._mask_of_move(move)
                state &= mask
                forced &= mask
        return state

    def is_broken(self, state: State) -> bool:
        """Tell whether some open need has no way left."""
        return state == BROKEN or self.settle(state, scope=0, moves=[]) == BROKEN

    def singles(self, state: State, scope: Scope) -> Iterator[Move]:
        """Yield each move that is the only way to meet a need in the scope, lowest need first."""
        open_needs = state & self.guards
        ones = open_needs >> self.size
        without_lowest_ways = state & (state - ones)
        singles = (open_needs ^ (without_lowest_ways - ones)) & scope
        forced = (singles - (singles >> self.size)) & state
        while forced:
            lowest_bit = forced & -forced
            yield lowest_bit.bit_length()
            forced ^= lowest_bit

    def tightest_need(self, state: State) -> Need:
        """Return an open need with the fewest ways. The state must not be solved or broken."""
        guards = self.guards
        open_needs = state & guards
        ones = open_needs >> self.size
        # Drop one way from every field, again and again, until a field has none to drop.
        while state & guards == open_needs:
            state &= state - ones
        exhausted = open_needs ^ (state & guards)
        return exhausted.bit_length() // self.width - 1

    def ways_to_meet(self, state: State, need: Need) -> list[Move]:
        """Return the moves that can still meet the need."""
        start = need * self.width
        return [start + way for way in self.ways_in[(state >> start) & self.all_ways]]

    def count_ways(self, state: State, need: Need) -> int:
        return ((state >> (need * self.width)) & self.all_ways).bit_count()

    def open_needs(self, state: State) -> list[list[Candidate]]:
        """Return, for each open need, the candidates that can meet it."""
        needs = []
        for need in range(self.need_count):
            if moves := self.ways_to_meet(state, need):
                needs.append([self.candidate_of[move] for move in sorted(moves)])
        return needs

    @abstractmethod
    def _candidate_of(self, move: Move) -> Candidate:
        """Return the cell and the symbol that a move stands for."""

    @abstractmethod
    def _mask_of_move(self, move: Move) -> int:
        """Return the mask that makes a move, and store it in `_move_masks` if there is room."""

    @abstractmethod
    def _mask_of_removal(self, move: Move) -> int:
        """Return the mask that clears every bit of the move's candidate."""


class PackedCover(ExactCover):
    """What is still open of another problem, in a shorter state of its own, for a long search.

    A step costs as much as the state has bits, and in a large grid most bits are cleared already.
    """

    def __init__(self, needs: list[list[Candidate]]) -> None:
        """Lay out the needs that `ExactCover.open_needs` has returned."""
        super().__init__(need_count=len(needs), most_ways=max(map(len, needs)))
        self._needs = needs
        self._moves_of: dict[Candidate, list[Move]] = {}
        self.start: State = self.guards
        """The state to search from. Unlike `blank`, it has only the ways that exist."""
        for need, candidates in enumerate(needs):
            for move, candidate in enumerate(candidates, need * self.width + 1):
                self._moves_of.setdefault(candidate, []).append(move)
                self.start |= 1 << (move - 1)

    def _candidate_of(self, move: Move) -> Candidate:
        need, way = divmod(move, self.width)
        return self._needs[need][way - 1]

    def _mask_of_removal(self, move: Move) -> int:
        aliases = self._moves_of[self.candidate_of[move]]
        return self.blank ^ sum(1 << (alias - 1) for alias in aliases)

    def _mask_of_move(self, move: Move) -> int:
        aliases = self._moves_of[self.candidate_of[move]]
        mask = self.blank
        for need in map(self.need_of, aliases):
            mask ^= 1 << (need * self.width + self.size)  # The need's guard.
            for rival in self.ways_to_meet(self.start, need):
                mask &= self._removal_masks[rival]
        for alias in aliases:
            self._move_masks[alias] = mask
        return mask
