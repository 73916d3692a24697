"""Cuts a filled grid into cages: connected, of two cells or more, and with no digit twice."""

from collections.abc import Collection, Sequence
from random import Random

from worksheets.puzzles.sudoku.grid import Grid, size_of
from worksheets.puzzles.sudoku.rules import Cage, Group, Rules, is_connected, neighbours

_TRIES_TO_SPLIT = 8
_TRIES_TO_CUT_AGAIN = 20


class Cutter:
    def __init__(self, solution: Grid, largest: int, rng: Random) -> None:
        self.size = size_of(solution)
        self._solution, self._largest, self._rng = solution, largest, rng
        self._beside = neighbours(self.size)
        self._cage_of: dict[int, Group] = {}

    def rules(self) -> Rules:
        digits = self._solution
        return Rules(cages=tuple(Cage(c, sum([digits[at] for at in c])) for c in self._cages()))

    def cut(self, sizes: Sequence[int]) -> bool:
        """Cover the grid with cages of about these sizes. Say whether that worked."""
        free = set(range(len(self._solution)))
        # Row by row leaves fewer lone cells than at random.
        for cell in range(len(self._solution)):
            if cell in free:
                cage = self._grown(cell, self._rng.choice(sizes), free)
                free.difference_update(cage)
                self._keep(cage)
        for cell in range(len(self._solution)):
            if len(cage := self._cage_of[cell]) == 1:
                others = sorted(self._around(cage), key=len)
                if not any(self._join(cage, o) or self._split(cage, o) for o in others):
                    return False
        return True

    def cut_again(self, reached: Grid) -> None:
        """Change the cages somewhere among the cells that are still blank."""
        blanks = [cell for cell, digit in enumerate(reached) if not digit]
        for _ in range(_TRIES_TO_CUT_AGAIN):
            cell = max((self._rng.choice(blanks) for _ in range(3)), key=self._cage_size)
            if self._split(self._cage_of[cell], ()) or self._give_away(cell):
                return

    def join_two(self) -> bool:
        """Make one cage of two, which tells less. Say whether any two could be joined."""
        cages = sorted(self._cages(), key=lambda _: self._rng.random())
        return any(self._join(cage, other) for cage in cages for other in self._around(cage))

    def _cages(self) -> list[Group]:
        return sorted(cage for cell, cage in self._cage_of.items() if cell == cage[0])

    def _cage_size(self, cell: int) -> int:
        return len(self._cage_of[cell])

    def _give_away(self, cell: int) -> bool:
        """Move it to a cage next door. If that leaves one cell alone, it moves to another."""
        cage = self._cage_of[cell]
        rest = tuple(other for other in cage if other != cell)
        if not is_connected(rest, self.size):
            return False
        taken, changed = [cage], [rest] * (len(rest) > 1)
        for lone in cage if len(rest) == 1 else (cell,):
            homes = (home for home in self._around((lone,)) if home not in taken)
            fitting = [home for home in homes if self._may_be_cage((*home, lone))]
            if not fitting:
                return False
            taken.append(min(fitting, key=len))
            changed.append(tuple(sorted((*taken[-1], lone))))
        for one in changed:
            self._keep(one)
        return True

    def _around(self, cage: Group) -> list[Group]:
        beside = (self._cage_of[other] for cell in cage for other in self._beside[cell])
        return [other for other in dict.fromkeys(beside) if other != cage]

    def _keep(self, cage: Group) -> None:
        self._cage_of.update(dict.fromkeys(cage, cage))

    def _may_be_cage(self, cells: Group) -> bool:
        return 2 <= len({self._solution[cell] for cell in cells}) == len(cells) <= self._largest

    def _grown(self, start: int, count: int, free: Collection[int]) -> Group:
        cells, digits = [start], [self._solution[start]]
        while len(cells) < count:
            beside = (other for cell in cells for other in self._beside[cell] if other in free)
            if not (offers := [cell for cell in beside if self._solution[cell] not in digits]):
                break
            cells.append(self._rng.choice(offers))
            digits.append(self._solution[cells[-1]])
        return tuple(sorted(cells))

    def _join(self, cage: Group, other: Group) -> bool:
        if may := self._may_be_cage(both := tuple(sorted(cage + other))):
            self._keep(both)
        return may

    def _split(self, cage: Group, other: Group) -> bool:
        """Make two new cages from the cells of one or two."""
        cells = sorted(cage + other)
        for _ in range(_TRIES_TO_SPLIT * (len(cells) >= 4)):
            part = self._grown(self._rng.choice(cells), len(cells) // 2, cells)
            rest = tuple(cell for cell in cells if cell not in part)
            is_sound = self._may_be_cage(part) and self._may_be_cage(rest)
            if is_sound and part not in (cage, other) and is_connected(rest, self.size):
                self._keep(part)
                self._keep(rest)
                return True
        return False
