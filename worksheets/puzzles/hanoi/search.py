"""Breadth-first search, for the ways that no formula gives."""

from collections.abc import Iterator
from itertools import pairwise

from worksheets.puzzles.hanoi.rules import Move, Position, Rules, after

MOST_SEARCHED = 8
"""Disks. On four pegs they have 65,536 positions."""

Ring = dict[Position, int]
"""The positions at one distance from the start, each with its number of shortest ways."""


def rings(rules: Rules, start: Position) -> Iterator[Ring]:
    ring, seen = {start: 1}, {start}
    while ring:
        yield ring
        outer: Ring = {}
        for position, ways in ring.items():
            for move in rules.moves(position):
                if (reached := after(position, move)) not in seen:
                    outer[reached] = outer.get(reached, 0) + ways
        seen.update(outer)
        ring = outer


def searched(rules: Rules, start: Position, goal: Position) -> tuple[list[Move], int]:
    """A shortest way, and how many there are. Every position can be reached from every other."""
    passed = _rings_up_to(rules, start, goal)
    return next(_ways_through(rules, passed, goal)), passed[-1][goal]


def all_shortest_ways(rules: Rules, start: Position, goal: Position) -> Iterator[list[Move]]:
    return _ways_through(rules, _rings_up_to(rules, start, goal), goal)


def _rings_up_to(rules: Rules, start: Position, goal: Position) -> list[Ring]:
    passed = []
    for ring in rings(rules, start):
        passed.append(ring)
        if goal in ring:
            break
    return passed


def _ways_through(rules: Rules, passed: list[Ring], goal: Position) -> Iterator[list[Move]]:
    """Yield each shortest way, by walking back from the goal through one ring after another."""
    either_way = Rules(rules.pegs)
    # The route holds positions from the goal backwards. Each entry of the stack is a position
    # that is still to be tried, with the number of moves from it to the goal.
    route: list[Position] = []
    stack = [(goal, 0)]
    while stack:
        position, distance = stack.pop()
        route[distance:] = [position]
        if len(route) == len(passed):
            yield [_move_between(*pair) for pair in pairwise(reversed(route))]
            continue
        ring_before = passed[-len(route) - 1]
        for back in reversed(list(either_way.moves(position))):
            earlier = after(position, back)
            if earlier in ring_before and rules.allows(back.target, back.source):
                stack.append((earlier, distance + 1))


def _move_between(before: Position, later: Position) -> Move:
    disk = next(disk for disk in range(1, len(before) + 1) if before[-disk] != later[-disk])
    return Move(disk, before[-disk], later[-disk])
