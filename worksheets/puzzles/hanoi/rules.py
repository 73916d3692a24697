"""Positions and moves.

Disk 1 is the smallest. A position names each disk's peg, largest disk first: in "ABB", disk 3 is
on peg A and the other two are on B.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, permutations
from typing import Literal, NamedTuple

PEGS = "ABCD"
MOST_DISKS = 64

Position = str
Variant = Literal["classic", "adjacent", "cyclic"]
Stacks = Mapping[str, Sequence[int]]
"""Each peg's disks from the bottom up. Unlike a position, this can show a broken rule."""


class Move(NamedTuple):
    disk: int
    source: str
    target: str


class Rules(NamedTuple):
    pegs: str = PEGS[:3]
    variant: Variant = "classic"

    def allows(self, source: str, target: str) -> bool:
        """Whether a disk may go straight from one peg to the other."""
        ahead = self.pegs.index(target) - self.pegs.index(source)
        if self.variant == "adjacent":
            return abs(ahead) == 1
        return ahead % len(self.pegs) == 1 if self.variant == "cyclic" else ahead != 0

    def moves(self, position: Position) -> Iterator[Move]:
        """The legal ones."""
        # A peg's top disk is the last that names it, and an empty peg gives -1.
        tops = {peg: position.rfind(peg) for peg in self.pegs}
        for source, target in _links(self):
            if tops[source] > tops[target]:
                yield Move(len(position) - tops[source], source, target)

    def holds(self, position: Position) -> bool:
        return bool(position) and set(position) <= set(self.pegs)


CLASSIC = Rules()


@cache
def _links(rules: Rules) -> list[tuple[str, str]]:
    return [(a, b) for a, b in permutations(rules.pegs, 2) if rules.allows(a, b)]


def after(position: Position, move: Move) -> Position:
    index = len(position) - move.disk
    return position[:index] + move.target + position[index + 1 :]


def positions_along(start: Position, moves: Iterable[Move]) -> list[Position]:
    return list(accumulate(moves, after, initial=start))


def third_peg(one: str, other: str) -> str:
    return next(peg for peg in CLASSIC.pegs if peg not in (one, other))


def is_tower(position: Position) -> bool:
    return len(set(position)) == 1


def stacks_of(position: Position, pegs: str = CLASSIC.pegs) -> dict[str, list[int]]:
    """
    >>> stacks_of("ABB")
    {'A': [3], 'B': [2, 1], 'C': []}
    """
    disks = range(len(position), 0, -1)
    return {peg: [disk for disk in disks if position[-disk] == peg] for peg in pegs}


def however_named(letters: str) -> str:
    """Equal for two tasks that differ only in what the pegs are called."""
    seen = list(dict.fromkeys(letters))
    return "".join(PEGS[seen.index(letter)] for letter in letters)
