"""Draws random starts for the walks that pupils make by hand."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from random import Random

from worksheets.base.problems import quoted, refusal
from worksheets.puzzles.ant.areas import Area, centred_area
from worksheets.puzzles.ant.rules import Ant, GridKind, Rule, Snapshot
from worksheets.puzzles.ant.walks import WalkRecord, colors_met, walk_within

USUAL_SIDE: dict[GridKind, int] = {"square": 4, "hex": 5}
_MOST_STARTS = 5000
_MOST_CANDIDATES = 150
_LONGEST_WITHOUT_RETURN = 5


def walk_record(rule: Rule, size: int, start: Snapshot, moves: int) -> WalkRecord:
    cells = tuple(sorted((x, y, color) for (x, y), color in start.colors.items()))
    ant = (start.ant.x, start.ant.y, start.ant.heading)
    return WalkRecord(rule=rule.text, grid=rule.grid, size=size, cells=cells, ant=ant, moves=moves)


def random_starts(rule: Rule, area: Area, colored: int, rng: Random) -> Iterator[Snapshot]:
    """Yield some thousand starts with so many coloured cells, each colour about equally often."""
    for _ in range(_MOST_STARTS):
        cells = rng.sample(area.cells, colored)
        colors = {cell: 1 + index % (rule.color_count - 1) for index, cell in enumerate(cells)}
        x, y = rng.choice(area.cells)
        yield Snapshot(colors, (Ant(x, y, rng.randrange(rule.heading_count)),))


def random_walk(
    rule: Rule,
    moves: int,
    colored: int,
    rng: Random,
    suits: Callable[[Sequence[Snapshot]], bool] = lambda walk: True,
) -> WalkRecord:
    """Return a walk that `suits` accepts and that stays on the usual grid. Refuse if none does.

    The walk is instructive too, unless the teacher's rule is so odd that none is found.
    """
    size = USUAL_SIDE[rule.grid]
    area = centred_area(rule.grid, size)
    starts = random_starts(rule, area, colored, rng)
    walks = (walk_within(area, rule, start, moves) for start in starts)
    candidates = (walk for walk in walks if len(walk) > moves and suits(walk))
    start = None
    for walk in islice(candidates, _MOST_CANDIDATES):
        start = walk[0]
        if _is_instructive(rule, walk):
            break
    if start is None:
        raise refusal("ant.leaves-the-grid", "rule", value=quoted(rule.text), count=moves)
    return walk_record(rule, size, start, moves)


def _is_instructive(rule: Rule, walk: Sequence[Snapshot]) -> bool:
    """Tell whether the walk uses the whole rule, and takes as much work as others of its length.

    A long walk on squares must also come back to a cell that it has changed.
    """
    met = colors_met(walk)
    steps = len(met)
    never_returns = len({snapshot.ant.cell for snapshot in walk[:-1]}) == steps
    if rule.grid == "square" and steps > _LONGEST_WITHOUT_RETURN and never_returns:
        return False
    if rule.color_count > 2:
        return len(set(met)) == min(rule.color_count, steps)
    if rule.grid == "square":
        return met.count(1) == max(1, (steps - 1) // 2)
    # On hexagons, equally many turns each way would lead straight off the grid.
    return met.count(1) == (steps + 1) // 3
