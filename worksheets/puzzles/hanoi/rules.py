"""Positions and moves.

Disk 1 is the smallest. A position names each disk's peg, largest disk first: in "ABB", disk 3 is
on peg A and the other two are on B. So `position[-disk]` is the peg of a disk.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, permutations, product
from typing import Literal, NamedTuple

PEGS = "ABCD"
MOST_DISKS = 64

Position = str
Variant = Literal["classic", "adjacent", "cyclic"]
"""Where a disk may go: to any peg, only to a neighbour, or only to the next peg round a circle."""
Stacks = Mapping[str, Sequence[int]]
"""Each peg's disks from the bottom up. Unlike a position, this can show a broken rule."""


class Move(NamedTuple):
    disk: int
    source: str
    target: str


class HanoiRules(NamedTuple):
    pegs: str = "ABC"
    variant: Variant = "classic"

    def allows(self, source: str, target: str) -> bool:
        """Tell whether a disk may go straight from one peg to the other."""
        ahead = self.pegs.index(target) - self.pegs.index(source)
        if self.variant == "adjacent":
            return abs(ahead) == 1
        if self.variant == "cyclic":
            return ahead % len(self.pegs) == 1
        return ahead != 0

    def legal_moves(self, position: Position) -> Iterator[Move]:
        # A peg's top disk is the last that names it. So a smaller top disk has a higher index,
        # and an empty peg has the lowest, -1.
        top_index = {peg: position.rfind(peg) for peg in self.pegs}
        for source, target in _allowed_peg_pairs(self):
            if top_index[source] > top_index[target]:
                yield Move(len(position) - top_index[source], source, target)

    def neighbours(self, position: Position) -> list[Position]:
        """Return the positions that one legal move leads to."""
        return [after(position, move) for move in self.legal_moves(position)]

    def all_positions(self, disks: int) -> list[Position]:
        return ["".join(pegs) for pegs in product(self.pegs, repeat=disks)]

    def is_position(self, letters: str) -> bool:
        """Tell whether there is at least one letter, and each names a peg."""
        return bool(letters) and set(letters) <= set(self.pegs)


CLASSIC = HanoiRules()


@cache
def _allowed_peg_pairs(rules: HanoiRules) -> list[tuple[str, str]]:
    return [pair for pair in permutations(rules.pegs, 2) if rules.allows(*pair)]


def after(position: Position, move: Move) -> Position:
    """Return the position after the move."""
    index = len(position) - move.disk
    return position[:index] + move.target + position[index + 1 :]


def positions_along(start: Position, moves: Iterable[Move]) -> list[Position]:
    """Return the start, and the position after each move."""
    return list(accumulate(moves, after, initial=start))


def spare_peg(source: str, target: str, pegs: str = CLASSIC.pegs) -> str:
    """Return the first peg that is neither the source nor the target."""
    return next(peg for peg in pegs if peg not in (source, target))


def is_tower(position: Position) -> bool:
    """Tell whether all disks are on one peg."""
    return len(set(position)) == 1


def largest_disk_to_move(start: Position, goal: Position) -> int:
    """Return the largest disk whose peg differs. The positions must not be equal."""
    return max(disk for disk in range(1, len(start) + 1) if start[-disk] != goal[-disk])


def moves_of_largest_disk(moves: Sequence[Move]) -> int:
    """Count how often the largest of the disks that move at all is moved."""
    disks = [move.disk for move in moves]
    return disks.count(max(disks))


def stacks_of(position: Position, pegs: str = CLASSIC.pegs) -> dict[str, list[int]]:
    """Return each peg's disks from the bottom up.

    >>> stacks_of("ABB")
    {'A': [3], 'B': [2, 1], 'C': []}
    """
    disks = range(len(position), 0, -1)
    return {peg: [disk for disk in disks if position[-disk] == peg] for peg in pegs}


def with_pegs_renamed(letters: str) -> str:
    """Rename the pegs in the order in which they come up, so that like tasks become equal.

    >>> with_pegs_renamed("CAAB"), with_pegs_renamed("BCCA")
    ('ABBC', 'ABBC')
    """
    in_order = list(dict.fromkeys(letters))
    return "".join(PEGS[in_order.index(letter)] for letter in letters)
