"""Works out the highway of the classic ant: where it begins, and where it leads.

On the highway, the ant repeats one *round* of steps for ever. Each round moves it on by the same
distance, and adds the same number of black cells.
"""

from functools import cache
from typing import NamedTuple

from worksheets.puzzles.ant.reading import CLASSIC_RULE
from worksheets.puzzles.ant.rules import Ant
from worksheets.puzzles.ant.world import run_from_white

_STEPS_WATCHED = 11_000
_STEPS_COMPARED = 500


class Highway(NamedTuple):
    onset: int
    """How many steps come before the highway."""
    period: int
    """How many steps a round has."""


class Milestone(NamedTuple):
    """Where the ant is after a step, and how many cells are black then."""

    step: int
    x: int
    y: int
    black: int


@cache
def find_highway() -> Highway:
    """Watch the ant until its turns repeat.

    >>> find_highway()
    Highway(onset=9977, period=104)
    """
    world = run_from_white(CLASSIC_RULE, 0)
    turns = []
    for _ in range(_STEPS_WATCHED):
        before = world.ants[0].heading
        turns.append((world.run(1).ants[0].heading - before) % CLASSIC_RULE.heading_count)
    latest = turns[-_STEPS_COMPARED:]
    period = next(n for n in range(1, len(latest)) if turns[-len(latest) - n : -n] == latest)
    last_irregular = max(n for n in range(len(turns) - period) if turns[n] != turns[n + period])
    return Highway(onset=last_irregular + 1, period=period)


def milestones(heading: int, step: int, rounds: list[int]) -> list[Milestone]:
    """Return a milestone for each of these numbers of rounds after a step on the highway.

    The ant starts with this heading. It walks only one round, and the others are calculated.
    """
    world = run_from_white(CLASSIC_RULE, step, (Ant(heading=heading),))
    first = Milestone(world.moves, *world.ants[0].cell, world.count_colored())
    world.run(find_highway().period)
    second = Milestone(world.moves, *world.ants[0].cell, world.count_colored())
    return [
        Milestone(*(a + n * (b - a) for a, b in zip(first, second, strict=True))) for n in rounds
    ]
