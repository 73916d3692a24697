"""The highway of the classic ant: where it begins, and where it leads."""

from functools import cache
from typing import NamedTuple

from worksheets.puzzles.ant.reading import read_rule
from worksheets.puzzles.ant.rules import CLASSIC, Ant
from worksheets.puzzles.ant.world import from_white

_WATCHED, _TAIL = 11_000, 500


class Highway(NamedTuple):
    onset: int
    """So many steps come before it."""
    period: int


class Milestone(NamedTuple):
    step: int
    x: int
    y: int
    black: int


@cache
def highway() -> Highway:
    """Found by watching the ant until its turns repeat.

    >>> highway()
    Highway(onset=9977, period=104)
    """
    world, turns = from_white(read_rule(CLASSIC, "square"), 0), []
    for _ in range(_WATCHED):
        before = world.ants[0].heading
        turns.append((world.run(1).ants[0].heading - before) % 4)
    period = next(n for n in range(1, _TAIL) if turns[-_TAIL:] == turns[-_TAIL - n : -n])
    odd = max(n for n in range(_WATCHED - period) if turns[n] != turns[n + period])
    return Highway(odd + 1, period)


def milestones(heading: int, step: int, rounds: list[int]) -> list[Milestone]:
    """So many rounds after a step on the highway. Only the first round is walked."""
    world = from_white(read_rule(CLASSIC, "square"), step, (Ant(heading=heading),))
    first = Milestone(world.moves, *world.ants[0].cell, world.colored)
    world.run(highway().period)
    second = Milestone(world.moves, *world.ants[0].cell, world.colored)
    return [
        Milestone(*(a + n * (b - a) for a, b in zip(first, second, strict=True))) for n in rounds
    ]
