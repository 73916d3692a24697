"""Finds shortest ways by a breadth-first search, where no formula gives them.

The search spreads from the start in rings, until a ring has the goal; every position can be reached
from every other. A shortest way is then found backwards, by one move into each earlier ring.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from worksheets.puzzles.hanoi.rules import HanoiRules, Move, Position, after, largest_disk_to_move

MOST_DISKS_SEARCHED = 8
"""On four pegs, so many disks have 65,536 positions."""

Ring = dict[Position, int]
"""The positions at one distance from the start, each with its number of shortest ways."""


class FoundWay(NamedTuple):
    moves: list[Move]
    way_count: int
    """How many ways are equally short, including this one."""


def rings_around(rules: HanoiRules, start: Position) -> Iterator[Ring]:
    """Yield the positions that are 0 moves from the start, then those at 1 move, and so on."""
    ring = {start: 1}
    seen = {start}
    while ring:
        yield ring
        next_ring: Ring = {}
        for position, way_count in ring.items():
            for move in rules.legal_moves(position):
                reached = after(position, move)
                if reached not in seen:
                    next_ring[reached] = next_ring.get(reached, 0) + way_count
        seen.update(next_ring)
        ring = next_ring


def search_way(rules: HanoiRules, start: Position, goal: Position) -> FoundWay:
    """Return a shortest way, and how many there are."""
    rings = _rings_up_to(rules, start, goal)
    return FoundWay(next(_ways_through(rules, rings, goal)), rings[-1][goal])


def all_shortest_ways(rules: HanoiRules, start: Position, goal: Position) -> Iterator[list[Move]]:
    return _ways_through(rules, _rings_up_to(rules, start, goal), goal)


def _rings_up_to(rules: HanoiRules, start: Position, goal: Position) -> list[Ring]:
    rings = []
    for ring in rings_around(rules, start):
        rings.append(ring)
        if goal in ring:
            break
    return rings


def _ways_through(rules: HanoiRules, rings: list[Ring], goal: Position) -> Iterator[list[Move]]:
    """Yield each way from the start in the first ring to the goal in the last."""
    # A move is taken back by the classic rule, since a variant may allow it in one direction only.
    classic = HanoiRules(rules.pegs)
    route_from_goal: list[Position] = []
    # An entry holds a position that is still to try, and its number of moves from the goal.
    stack = [(goal, 0)]
    while stack:
        position, distance = stack.pop()
        route_from_goal[distance:] = [position]
        if len(route_from_goal) == len(rings):
            yield [_move_between(*pair) for pair in pairwise(reversed(route_from_goal))]
            continue
        earlier_ring = rings[-len(route_from_goal) - 1]
        for back in reversed(list(classic.legal_moves(position))):
            earlier = after(position, back)
            if earlier in earlier_ring and rules.allows(back.target, back.source):
                stack.append((earlier, distance + 1))


def _move_between(earlier: Position, later: Position) -> Move:
    disk = largest_disk_to_move(earlier, later)
    return Move(disk, earlier[-disk], later[-disk])
