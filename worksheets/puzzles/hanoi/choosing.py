"""Chooses the positions and moves of a task."""

from functools import cache
from itertools import islice, product
from random import Random

from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    Move,
    Position,
    Rules,
    after,
    is_tower,
)
from worksheets.puzzles.hanoi.search import rings
from worksheets.puzzles.hanoi.ways import shortest_way

_MOST_STARTS = 81


def any_way(rng: Random) -> str:
    return "".join(rng.sample(CLASSIC.pegs, 2))


def stroll(disks: int, length: int, rng: Random) -> tuple[Position, list[Move]]:
    """Legal moves from some position, in which no disk moves twice running."""
    start = position = "".join(rng.choice(CLASSIC.pegs) for _ in range(disks))
    moves: list[Move] = []
    while len(moves) < length:
        fresh = [m for m in CLASSIC.moves(position) if not moves or m.disk != moves[-1].disk]
        if not fresh:
            return stroll(disks, length, rng)
        moves.append(rng.choice(fresh))
        position = after(position, moves[-1])
    return start, moves


@cache
def ends_apart(
    rules: Rules, disks: int, length: int, *, is_detour: bool = False
) -> list[tuple[Position, Position]]:
    """Starts and goals with just one shortest way, of this length or as near below as there is.

    On a detour the largest disk moves twice. Otherwise it moves as seldom as it can, but it moves.
    The way of a whole tower is left out, since other tasks print it.
    """
    starts = list(map("".join, product(rules.pegs, repeat=disks)))
    starts = Random(0).sample(starts, min(len(starts), _MOST_STARTS))
    around = {start: list(islice(rings(rules, start), length + 1)) for start in starts}
    for distance in range(length, 0, -1):
        found = [
            (start, goal)
            for start, own in around.items()
            for ring in own[distance : distance + 1]
            for goal, ways in ring.items()
            if ways == 1 and goal[0] != start[0] and not (is_tower(start) and is_tower(goal))
        ]
        if rules == CLASSIC:
            found = [ends for ends in found if (_largest_moves(*ends) == 2) == is_detour]
        if found:
            return found
    return ends_apart(rules, disks, length)


def _largest_moves(start: Position, goal: Position) -> int:
    return sum(move.disk == len(start) for move in shortest_way(CLASSIC, start, goal).moves())
