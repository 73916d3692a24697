"""Finds runs of Warnsdorff's rule that get stuck, and that a pupil can mend with a pencil."""

from functools import cache
from random import Random
from typing import NamedTuple

from worksheets.base.squares import Size
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tours.existence import starts
from worksheets.puzzles.knight.warnsdorff_rule import best_squares, every_run, follow_rule, ties

STRANDING_SIDES = range(5, 11)
"""The sides of the boards served. Narrower boards seldom have a run that is easy to mend."""
FIVE_BY_FIVE = Size(5, 5)

_MOST_RUNS = 100_000
_FEWEST_JUMPS_BACK = 2


class StrandedRun(NamedTuple):
    route: Route
    """A run that gets stuck."""
    keep: int
    """`route[:keep]` ends at the last tie where the other choice gives a tour."""
    rescue: Route
    """The tour that the rule gives after the other choice at that tie."""

    @property
    def jumps_back(self) -> int:
        return len(self.route) - self.keep


def stranded_run(size: Size, rng: Random) -> StrandedRun:
    """Return a run with random ties that gets stuck soon after the tie that is to blame.

    Its last tie is between two squares, and the other one leads to a tour however later ties
    are broken. That tie is two jumps back, the least possible, or a little more on a board
    where such runs are very rare.

    5×5 has no such run. There the last tie is lost either way, and the one before it counts.
    """
    if size == FIVE_BY_FIVE:
        return rng.choice(_stranded_runs_on_five())
    squares = starts(size, closed=False)
    best: StrandedRun | None = None
    for tries in range(_MOST_RUNS):
        route = follow_rule(size, (rng.choice(squares),), rng)
        stranded = _with_rescue(size, route, lost_ties=0)
        if stranded and (not best or stranded.jumps_back < best.jumps_back):
            best = stranded
        if best and (best.jumps_back == _FEWEST_JUMPS_BACK or tries > size.area**2):
            return best
    raise ValueError(f"No tie stranded the knight on the {size} board.")


@cache
def _stranded_runs_on_five() -> list[StrandedRun]:
    """Return all that 5×5 has. They are so few that listing is quicker than drawing at random."""
    stranded_runs = []
    for start in starts(FIVE_BY_FIVE, closed=False):
        for route in every_run(FIVE_BY_FIVE, (start,)):
            if stranded := _with_rescue(FIVE_BY_FIVE, route, lost_ties=1):
                stranded_runs.append(stranded)
    return stranded_runs


def _with_rescue(size: Size, route: Route, lost_ties: int) -> StrandedRun | None:
    """Return the run with its rescue, if it is stuck and one tie alone is to blame for that.

    The tie in question is the last one but `lost_ties`.
    """
    if len(route) == size.area:
        return None
    tie_numbers = ties(size, route)
    if len(tie_numbers) <= lost_ties:
        return None
    keep = tie_numbers[-1 - lost_ties]
    other_choices = [square for square in best_squares(size, route[:keep]) if square != route[keep]]
    if len(other_choices) > 1:
        return None
    rescues = every_run(size, (*route[:keep], *other_choices))
    if not rescues or any(len(rescue) < size.area for rescue in rescues):
        return None
    failures = every_run(size, route[: keep + 1])
    if not failures or any(len(failure) == size.area for failure in failures):
        return None
    return StrandedRun(route, keep, rescues[0])
