"""Makes puzzles with exactly one solution, at exactly the level asked for."""

from functools import cache, partial
from random import Random

from worksheets.base.errors import WorksheetError, within
from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.seeds import stream
from worksheets.base.workers import map_in_order
from worksheets.sudoku.bits import layout_of
from worksheets.sudoku.digging import Aim, dig
from worksheets.sudoku.grid import Grid
from worksheets.sudoku.ladder import LADDER
from worksheets.sudoku.request import Request, request
from worksheets.sudoku.search import random_solution
from worksheets.sudoku.steps import TOP_RATINGS, level_of_rating
from worksheets.sudoku.symmetry import SYMMETRIES, orbits
from worksheets.sudoku.verdict import GIVENS_OF_SMALL_GRIDS, Verdict, in_proportion, judge

__all__ = ["SYMMETRIES", "Request", "generate", "generate_many", "request"]

_MOST_GRIDS = 200_000
_MOST_REDRAWS = 1000


def generate(asked: Request, rng: Random) -> Verdict:
    for _ in range(_MOST_GRIDS):
        if verdict := attempt(asked, rng):
            return verdict
    raise WorksheetError("No such puzzle turned up. Try another seed.")


def attempt(asked: Request, rng: Random) -> Verdict | None:
    """Try one new grid."""
    layout = layout_of(asked.size)
    solution = random_solution(layout, rng)
    puzzle = solution and dig(
        layout, solution, orbits(asked.size, asked.symmetry), _aim(asked), rng
    )
    if not puzzle:
        return None
    verdict = judge(puzzle)
    fits = verdict.level == asked.level and asked.technique in (None, verdict.hardest)
    return verdict if fits else None


def generate_many(asked: Request, count: int, seed: int, jobs: int = 1) -> list[Verdict]:
    within("count", count, 1, MOST_PUZZLES)
    verdicts = map_in_order(partial(_draw, asked, seed), range(count), jobs)
    seen: set[Grid] = set()
    for position in range(count):
        for redraw in range(_MOST_REDRAWS):
            if verdicts[position].puzzle not in seen:
                break
            verdicts[position] = generate(asked, stream(seed, position, redraw))
        else:
            raise WorksheetError("Too few.")
        seen.add(verdicts[position].puzzle)
    return verdicts


def _draw(asked: Request, seed: int, position: int) -> Verdict:
    return generate(asked, stream(seed, position))


@cache
def _aim(asked: Request) -> Aim:
    size, level = asked.size, asked.level
    allowed = [rung for rung in LADDER if rung.rating <= TOP_RATINGS[level]]
    if asked.technique:
        wanted = [rung for rung in allowed if rung.technique == asked.technique]
    elif size in GIVENS_OF_SMALL_GRIDS or level in ("beginner", "easy"):
        wanted = allowed
    else:
        wanted = [rung for rung in allowed if level_of_rating(rung.rating) == level]
    too_easy = max((rung for rung in LADDER if rung < min(wanted)), default=None)
    if size in GIVENS_OF_SMALL_GRIDS:
        cut = most = fewest = GIVENS_OF_SMALL_GRIDS[size][level]
    elif asked.technique == "last-cell":
        cut = most = size * size - 2 * size
        fewest = 0
    elif level == "beginner":
        fewest = in_proportion(40, size)
        cut, most = fewest + 2, in_proportion(45, size)
    elif level == "easy":
        fewest, most = in_proportion(30, size), in_proportion(40, size) - 1
        cut = in_proportion(34, size)
    else:
        cut, most, fewest = in_proportion(30, size), size * size, 0
    return Aim(too_easy, max(wanted), cut, most, fewest)
