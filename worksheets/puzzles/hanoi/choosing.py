"""Chooses the positions and moves of a task."""

from functools import cache
from itertools import islice
from random import Random

from worksheets.puzzles.hanoi.breadth_first import rings_around
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    HanoiRules,
    Move,
    Position,
    after,
    is_tower,
    moves_of_largest_disk,
)
from worksheets.puzzles.hanoi.ways import shortest_way

_MOST_STARTS = 81
"""Where there are more positions, a fixed sample of them serves as starts, to save time."""


def random_peg_pair(rng: Random) -> str:
    """Return two different pegs, such as "AC"."""
    return "".join(rng.sample(CLASSIC.pegs, 2))


def random_walk(disks: int, length: int, rng: Random) -> tuple[Position, list[Move]]:
    """Return a random start and legal moves from it, in which no disk moves twice running."""
    start = "".join(rng.choice(CLASSIC.pegs) for _ in range(disks))
    position = start
    moves: list[Move] = []
    while len(moves) < length:
        last_disk = moves[-1].disk if moves else None
        choices = [move for move in CLASSIC.legal_moves(position) if move.disk != last_disk]
        if not choices:  # The disks have formed a tower, so start afresh.
            return random_walk(disks, length, rng)
        moves.append(rng.choice(choices))
        position = after(position, moves[-1])
    return start, moves


@cache
def starts_and_goals(
    rules: HanoiRules, disks: int, length: int, *, is_detour: bool = False
) -> list[tuple[Position, Position]]:
    """Return starts and goals with just one shortest way, of this length or the nearest below.

    On a detour the largest disk moves twice. Where there is none, ordinary ways are returned.
    """
    positions = rules.all_positions(disks)
    starts = Random(0).sample(positions, min(len(positions), _MOST_STARTS))
    rings = {start: list(islice(rings_around(rules, start), length + 1)) for start in starts}
    for distance in range(length, 0, -1):
        pairs = []
        for start in starts:
            ring = rings[start][distance] if distance < len(rings[start]) else {}
            for goal, way_count in ring.items():
                if way_count == 1 and _makes_a_task(rules, start, goal, is_detour=is_detour):
                    pairs.append((start, goal))
        # A disk that never moves makes a way easier than others of its length. Short ways are too
        # few to be choosy about that.
        if rules == CLASSIC and distance >= 2 * disks - 1:
            pairs = [pair for pair in pairs if len(_disks_moved(*pair)) == disks] or pairs
        if pairs:
            return pairs
    return starts_and_goals(rules, disks, length)


def _makes_a_task(rules: HanoiRules, start: Position, goal: Position, *, is_detour: bool) -> bool:
    """Tell whether the largest disk changes its peg, by a detour exactly if one is wanted."""
    if start[0] == goal[0]:
        return False
    if is_tower(start) and is_tower(goal):  # Other tasks print the way of a whole tower.
        return False
    if rules != CLASSIC:
        return True
    if _is_tower_in_disguise(start, goal):
        return False
    moves_twice = moves_of_largest_disk(shortest_way(rules, start, goal).moves()) == 2
    return moves_twice == is_detour


def _disks_moved(start: Position, goal: Position) -> set[int]:
    return {move.disk for move in shortest_way(CLASSIC, start, goal).moves()}


def _is_tower_in_disguise(start: Position, goal: Position) -> bool:
    """Tell whether three or more disks go from peg to peg as one tower, while the rest lie still.

    >>> _is_tower_in_disguise("ABAA", "CBCC"), _is_tower_in_disguise("ABAC", "CBCC")
    (True, False)
    """
    moved = _disks_moved(start, goal)
    journeys = {(start[-disk], goal[-disk]) for disk in moved}
    return len(moved) >= 3 and len(journeys) == 1
