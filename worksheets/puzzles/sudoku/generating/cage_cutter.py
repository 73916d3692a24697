"""Cuts a full grid into cages: connected, of two cells or more, and with no digit twice."""

from collections.abc import Collection, Sequence
from random import Random

from worksheets.puzzles.sudoku.generating.shuffling import shuffled
from worksheets.puzzles.sudoku.grid import Grid, size_of
from worksheets.puzzles.sudoku.rules import Cage, Group, Rules, is_connected, neighbours

_SMALLEST_CAGE = 2
_TRIES_TO_SPLIT = 8
_TRIES_TO_CUT_AGAIN = 20
_CELLS_TO_PICK_FROM = 3


class CageCutter:
    """Holds the cages of one full grid, and changes them at random."""

    def __init__(self, solution: Grid, largest_cage: int, rng: Random) -> None:
        self.size = size_of(solution)
        self._solution = solution
        self._largest_cage = largest_cage
        self._rng = rng
        self._beside = neighbours(self.size)
        self._cage_of: dict[int, Group] = {}

    def rules(self) -> Rules:
        """Return the present cages with their sums."""
        digits = self._solution
        cages = [Cage(cells, sum([digits[cell] for cell in cells])) for cells in self._cages()]
        return Rules(cages=tuple(cages))

    def cut(self, cage_sizes: Sequence[int]) -> bool:
        """Cover the grid with cages of about these sizes. Return whether that worked."""
        cells = range(len(self._solution))
        free = set(cells)
        # To go row by row leaves fewer lone cells than a random order would.
        for cell in cells:
            if cell in free:
                cage = self._grow(cell, self._rng.choice(cage_sizes), free)
                free.difference_update(cage)
                self._set_cage(cage)
        return all(self._absorb_if_alone(cell) for cell in cells)

    def cut_again(self, reached: Grid) -> None:
        """Split a cage, or move a cell to another, somewhere among the blanks of `reached`."""
        blanks = [cell for cell, digit in enumerate(reached) if not digit]
        for _ in range(_TRIES_TO_CUT_AGAIN):
            # A large cage tells the least, so it is the best one to change.
            picks = [self._rng.choice(blanks) for _ in range(_CELLS_TO_PICK_FROM)]
            cell = max(picks, key=lambda pick: len(self._cage_of[pick]))
            if self._split(self._cage_of[cell]) or self._give_away(cell):
                return

    def join_two(self) -> bool:
        """Make one cage of two, which makes the puzzle harder. Return whether that worked."""
        for cage in shuffled(self._cages(), self._rng):
            for other in self._cages_around(cage):
                if self._join(cage, other):
                    return True
        return False

    def _cages(self) -> list[Group]:
        """Return each cage once, in the order of their first cells."""
        return sorted(cage for cell, cage in self._cage_of.items() if cell == cage[0])

    def _cages_around(self, cells: Group) -> list[Group]:
        """Return each cage that touches these cells, unless it consists of just them."""
        touching = (self._cage_of[other] for cell in cells for other in self._beside[cell])
        return [cage for cage in dict.fromkeys(touching) if cage != cells]

    def _set_cage(self, cage: Group) -> None:
        """Make these cells one cage, whichever cages they were in before."""
        self._cage_of.update(dict.fromkeys(cage, cage))

    def _may_be_cage(self, cells: Group) -> bool:
        """Tell whether the cells have different digits, and are neither too few nor too many."""
        if not _SMALLEST_CAGE <= len(cells) <= self._largest_cage:
            return False
        return len({self._solution[cell] for cell in cells}) == len(cells)

    def _grow(self, start: int, count: int, free: Collection[int]) -> Group:
        """Return up to `count` connected cells with different digits, grown among the free ones."""
        cells = [start]
        digits = [self._solution[start]]
        while len(cells) < count:
            beside = (other for cell in cells for other in self._beside[cell] if other in free)
            choices = [cell for cell in beside if self._solution[cell] not in digits]
            if not choices:
                break
            cells.append(self._rng.choice(choices))
            digits.append(self._solution[cells[-1]])
        return tuple(sorted(cells))

    def _absorb_if_alone(self, cell: int) -> bool:
        """Get a lone cell into a cage with its neighbours. Return False if it stays alone."""
        if len(self._cage_of[cell]) > 1:
            return True
        for cage in sorted(self._cages_around((cell,)), key=len):
            if self._join((cell,), cage) or self._split((cell,), cage):
                return True
        return False

    def _join(self, cage: Group, other: Group) -> bool:
        """Make one cage of two that touch, if it may be one. Return whether that worked."""
        joined = tuple(sorted(cage + other))
        if not self._may_be_cage(joined):
            return False
        self._set_cage(joined)
        return True

    def _split(self, cage: Group, other: Group = ()) -> bool:
        """Make two new cages from the cells of one or two. Return whether that worked."""
        cells = sorted(cage + other)
        if len(cells) < 2 * _SMALLEST_CAGE:
            return False
        for _ in range(_TRIES_TO_SPLIT):
            half = self._grow(self._rng.choice(cells), len(cells) // 2, cells)
            rest = tuple(cell for cell in cells if cell not in half)
            are_cages = self._may_be_cage(half) and self._may_be_cage(rest)
            if are_cages and half not in (cage, other) and is_connected(rest, self.size):
                self._set_cage(half)
                self._set_cage(rest)
                return True
        return False

    def _give_away(self, cell: int) -> bool:
        """Move a cell to a cage next to it. Return whether that worked.

        If one cell of its old cage would be left alone, that cell moves to yet another cage.
        """
        cage = self._cage_of[cell]
        rest = tuple(other for other in cage if other != cell)
        if not is_connected(rest, self.size):
            return False
        leaving = cage if len(rest) == 1 else (cell,)
        new_cages = [] if len(rest) == 1 else [rest]
        old_cages = [cage]
        for mover in leaving:
            around = [home for home in self._cages_around((mover,)) if home not in old_cages]
            homes = [home for home in around if self._may_be_cage((*home, mover))]
            if not homes:
                return False
            smallest = min(homes, key=len)
            old_cages.append(smallest)
            new_cages.append(tuple(sorted((*smallest, mover))))
        for new_cage in new_cages:
            self._set_cage(new_cage)
        return True
