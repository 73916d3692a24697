"""Shortest ways.

A way is kept as a few legs, each a move or the transfer of a whole tower. A transfer is broken
into smaller legs only when needed, so a way of 2⁶⁴ moves can be counted and entered anywhere.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    Move,
    Position,
    Rules,
    after,
    is_tower,
    third_peg,
)
from worksheets.puzzles.hanoi.search import searched


class Transfer(NamedTuple):
    """Of a tower of `height` disks, on the pegs that the `rules` have."""

    height: int
    source: str
    target: str
    rules: Rules = CLASSIC
    skipped: int = 0
    """The smallest disks, which wait on a fourth peg."""


Leg = Move | Transfer


@dataclass(frozen=True)
class Way:
    start: Position
    legs: Sequence[Leg]

    @property
    def count(self) -> int:
        return sum(map(length, self.legs))

    def moves(self) -> list[Move]:
        @cache
        def listed(leg: Leg) -> list[Move]:
            if isinstance(leg, Move):
                return [leg]
            return [move for part in parts(leg) for move in listed(part)]

        return [move for leg in self.legs for move in listed(leg)]

    def at(self, made: int) -> tuple[Position, Move | None]:
        """The position after so many moves, and the last of them."""
        position, last, ahead = self.start, None, list(reversed(self.legs))
        while made:
            leg = ahead.pop()
            if isinstance(leg, Move):
                position, last, made = after(position, leg), leg, made - 1
            elif length(leg) < made:
                end = len(position) - leg.skipped
                position = position[: end - leg.height] + leg.target * leg.height + position[end:]
                made -= length(leg)
            else:
                ahead += reversed(parts(leg))
        return position, last


def parts(whole: Transfer) -> list[Leg]:
    """One step of the recursion."""
    height, source, target, rules, skipped = whole
    if not height:
        return []
    if len(rules.pegs) > 3:
        return _frame_stewart(whole)
    [spare] = (peg for peg in rules.pegs if peg not in (source, target))

    def rest(start: str, end: str) -> Transfer:
        return Transfer(height - 1, start, end, rules, skipped)

    disk = skipped + height
    if rules.allows(source, target):
        return [rest(source, spare), Move(disk, source, target), rest(spare, target)]
    return [
        rest(source, target),
        Move(disk, source, spare),
        rest(target, source),
        Move(disk, spare, target),
        rest(source, target),
    ]


def _frame_stewart(whole: Transfer) -> list[Leg]:
    """The smallest disks wait on one peg, while the others cross on the remaining three."""
    height, source, target, rules, _ = whole
    waiting = _on_four_pegs(height)[1]
    aside = next(peg for peg in rules.pegs if peg not in (source, target))
    return [
        Transfer(waiting, source, aside, rules),
        Transfer(height - waiting, source, target, Rules(rules.pegs.replace(aside, "")), waiting),
        Transfer(waiting, aside, target, rules),
    ]


@cache
def _on_four_pegs(height: int) -> tuple[int, int]:
    """The fewest moves, and how many disks wait to get that."""
    splits = ((2 * _on_four_pegs(k)[0] + 2 ** (height - k) - 1, k) for k in range(height))
    return min(splits, default=(0, 0))


@cache
def length(leg: Leg) -> int:
    return 1 if isinstance(leg, Move) else sum(map(length, parts(leg)))


def needs_search(rules: Rules, start: Position, goal: Position) -> bool:
    has_formula = len(rules.pegs) == 3 or rules.variant == "classic"
    return rules != CLASSIC and not (has_formula and is_tower(start) and is_tower(goal))


def shortest_way(rules: Rules, start: Position, goal: Position) -> Way:
    """
    >>> shortest_way(CLASSIC, "A" * 64, "C" * 64).count == 2**64 - 1
    True
    """
    if start == goal:
        return Way(start, ())
    if needs_search(rules, start, goal):
        return Way(start, searched(rules, start, goal)[0])
    if rules != CLASSIC:
        return Way(start, [Transfer(len(start), start[0], goal[0], rules)])
    # Larger disks that are in place never move. The largest of the others moves once or twice.
    disk = max(disk for disk in range(1, len(start) + 1) if start[-disk] != goal[-disk])
    source, target, below = start[-disk], goal[-disk], len(start) - disk + 1
    spare, first, last = third_peg(source, target), start[below:], goal[below:]
    once = [*_gathering(first, spare), Move(disk, source, target), *_spreading(spare, last)]
    twice = [
        *_gathering(first, target),
        Move(disk, source, spare),
        Transfer(disk - 1, target, source),
        Move(disk, spare, target),
        *_spreading(source, last),
    ]
    return min(Way(start, once), Way(start, twice), key=lambda way: way.count)


def tower_way(disks: int, source: str, target: str) -> Way:
    return Way(source * disks, [Transfer(disks, source, target)])


def _gathering(position: Position, peg: str) -> list[Leg]:
    """The one shortest way to a tower on this peg."""
    legs: list[Leg] = []
    for disk in range(len(position), 0, -1):
        if position[-disk] != peg:
            spare = third_peg(position[-disk], peg)
            legs[:0] = Move(disk, position[-disk], peg), Transfer(disk - 1, spare, peg)
            peg = spare
    return legs


def _spreading(peg: str, position: Position) -> list[Leg]:
    backwards = reversed(_gathering(position, peg))
    return [leg._replace(source=leg.target, target=leg.source) for leg in backwards]
