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
    passed = []
    for ring in rings(rules, start):
        if goal in ring:
            break
        passed.append(ring)
    route, either_way = [goal], Rules(rules.pegs)
    for inner in reversed(passed):
        backwards = (m for m in either_way.moves(route[-1]) if rules.allows(m.target, m.source))
        route.append(next(p for m in backwards if (p := after(route[-1], m)) in inner))
    return [_move_between(*pair) for pair in pairwise(reversed(route))], ring[goal]


def _move_between(before: Position, later: Position) -> Move:
    disk = next(disk for disk in range(1, len(before) + 1) if before[-disk] != later[-disk])
    return Move(disk, before[-disk], later[-disk])
