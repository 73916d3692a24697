"""Shortest ways.

A way is kept as a few legs, each a move or the transfer of a whole tower. A transfer is broken
into smaller legs only when needed, so a way of 2⁶⁴ moves can be counted and entered anywhere.

On four pegs a tower goes by the method of Frame and Stewart: its smallest disks wait on one peg,
while the others cross on the remaining three.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from worksheets.puzzles.hanoi.breadth_first import search_way
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    HanoiRules,
    Move,
    Position,
    after,
    is_tower,
    largest_disk_to_move,
    spare_peg,
)


class Transfer(NamedTuple):
    """All the moves that take a tower of `height` disks to another peg."""

    height: int
    source: str
    target: str
    rules: HanoiRules = CLASSIC
    waiting: int = 0
    """So many smaller disks wait on a fourth peg, which is not among the pegs of the `rules`."""


Leg = Move | Transfer


class Waypoint(NamedTuple):
    position: Position
    last_move: Move | None


@dataclass(frozen=True)
class Way:
    start: Position
    legs: Sequence[Leg]

    @property
    def move_count(self) -> int:
        return sum(map(_count_moves, self.legs))

    def moves(self) -> list[Move]:
        # The same few transfers come up again and again.
        @cache
        def moves_of(leg: Leg) -> list[Move]:
            if isinstance(leg, Move):
                return [leg]
            return [move for part in _break_up(leg) for move in moves_of(part)]

        return [move for leg in self.legs for move in moves_of(leg)]

    def after_moves(self, count: int) -> Waypoint:
        """Return the position after so many moves and the last of them, without listing them."""
        position = self.start
        last_move = None
        legs_ahead = list(reversed(self.legs))
        while count:
            leg = legs_ahead.pop()
            if isinstance(leg, Move):
                position = after(position, leg)
                last_move = leg
                count -= 1
            elif _count_moves(leg) < count:
                position = _after_transfer(position, leg)
                count -= _count_moves(leg)
            else:
                legs_ahead += reversed(_break_up(leg))
        return Waypoint(position, last_move)


def _after_transfer(position: Position, transfer: Transfer) -> Position:
    end = len(position) - transfer.waiting
    return position[: end - transfer.height] + transfer.target * transfer.height + position[end:]


@cache
def _count_moves(leg: Leg) -> int:
    return 1 if isinstance(leg, Move) else sum(map(_count_moves, _break_up(leg)))


def _break_up(transfer: Transfer) -> list[Leg]:
    """Return the legs that make up a transfer. This is one step of the recursion."""
    height, source, target, rules, waiting = transfer
    if height == 0:
        return []
    spare = spare_peg(source, target, rules.pegs)
    if len(rules.pegs) == 4:
        waiting = _best_split(height).waiting
        other_three = HanoiRules(rules.pegs.replace(spare, ""))
        return [
            Transfer(waiting, source, spare, rules),
            Transfer(height - waiting, source, target, other_three, waiting),
            Transfer(waiting, spare, target, rules),
        ]

    def smaller_tower(start: str, end: str) -> Transfer:
        return Transfer(height - 1, start, end, rules, waiting)

    largest = waiting + height
    if rules.allows(source, target):
        return [
            smaller_tower(source, spare),
            Move(largest, source, target),
            smaller_tower(spare, target),
        ]
    return [
        smaller_tower(source, target),
        Move(largest, source, spare),
        smaller_tower(target, source),
        Move(largest, spare, target),
        smaller_tower(source, target),
    ]


class _TowerSplit(NamedTuple):
    move_count: int
    waiting: int


@cache
def _best_split(height: int) -> _TowerSplit:
    """Return how many disks of a tower on four pegs should wait, and how many moves that takes."""
    splits = []
    for waiting in range(height):
        crossing_moves = 2 ** (height - waiting) - 1
        splits.append(_TowerSplit(2 * _best_split(waiting).move_count + crossing_moves, waiting))
    return min(splits, default=_TowerSplit(0, 0))


def needs_search(rules: HanoiRules, start: Position, goal: Position) -> bool:
    """Tell whether no formula gives a shortest way between these positions."""
    if rules == CLASSIC or start == goal:
        return False
    has_tower_formula = len(rules.pegs) == 3 or rules.variant == "classic"
    return not (has_tower_formula and is_tower(start) and is_tower(goal))


def shortest_way(rules: HanoiRules, start: Position, goal: Position) -> Way:
    """Return a shortest way from the start to the goal.

    >>> shortest_way(CLASSIC, "A" * 64, "C" * 64).move_count == 2**64 - 1
    True
    """
    if start == goal:
        return Way(start, ())
    if needs_search(rules, start, goal):
        return Way(start, search_way(rules, start, goal).moves)
    if rules == CLASSIC:
        return _classic_way(start, goal)
    return tower_way(len(start), start[0], goal[0], rules)


def tower_way(disks: int, source: str, target: str, rules: HanoiRules = CLASSIC) -> Way:
    """Return the shortest way of a whole tower, under rules that have a formula for it."""
    return Way(source * disks, [Transfer(disks, source, target, rules)])


def _classic_way(start: Position, goal: Position) -> Way:
    """Return the shorter of two ways: the largest disk that has to move does so once, or twice.

    Larger disks, which are in place already, never move.
    """
    disk = largest_disk_to_move(start, goal)
    source, target = start[-disk], goal[-disk]
    spare = spare_peg(source, target)
    first_smaller = len(start) - disk + 1
    smaller_at_start, smaller_at_goal = start[first_smaller:], goal[first_smaller:]
    once = [
        *_legs_to_tower(smaller_at_start, spare),
        Move(disk, source, target),
        *_legs_from_tower(spare, smaller_at_goal),
    ]
    twice = [
        *_legs_to_tower(smaller_at_start, target),
        Move(disk, source, spare),
        Transfer(disk - 1, target, source),
        Move(disk, spare, target),
        *_legs_from_tower(source, smaller_at_goal),
    ]
    return min(Way(start, once), Way(start, twice), key=lambda way: way.move_count)


def _legs_to_tower(position: Position, peg: str) -> list[Leg]:
    """Return the one shortest way from a position to a tower on this peg."""
    # The legs are found last first: before a disk can move, the smaller ones gather on the spare.
    legs: list[Leg] = []
    for disk in range(len(position), 0, -1):
        source = position[-disk]
        if source != peg:
            spare = spare_peg(source, peg)
            legs = [Move(disk, source, peg), Transfer(disk - 1, spare, peg), *legs]
            peg = spare
    return legs


def _legs_from_tower(peg: str, position: Position) -> list[Leg]:
    """Return the one shortest way from a tower on this peg to a position."""
    backwards = reversed(_legs_to_tower(position, peg))
    return [leg._replace(source=leg.target, target=leg.source) for leg in backwards]
