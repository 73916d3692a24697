"""Turns a request into the limits that digging and cutting cages work towards."""

from dataclasses import dataclass
from functools import cache

from worksheets.base.levels import LEVELS
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest
from worksheets.puzzles.sudoku.solving.judging import (
    FEWEST_GIVENS_FOR_BEGINNERS,
    GIVENS_OF_SMALL_GRIDS,
    in_proportion,
)
from worksheets.puzzles.sudoku.solving.ladder import (
    LAST_CELL,
    LINE_SINGLE,
    Rung,
    ladder_of,
    level_of_rung,
)

# These numbers of givens are for a 9×9 grid, and are scaled to the other sizes.
_MOST_GIVENS_FOR_BEGINNERS = 45
_FEWEST_EASY_GIVENS = 30
_MOST_EASY_GIVENS = 36
_FIRST_CUT_OF_CLASSIC = 26
_FIRST_CUT_OF_VARIANTS = 20
_FIRST_CUT_BELOW_MOST_GIVENS = 2

# Hidden singles need a larger share of a large grid, but easy must stay below beginner.
_MOST_EASY_GIVENS_BY_SIZE = {16: 123, 25: 308}
_GIVENS_OF_VARIANTS = {
    "beginner": {4: range(8, 10), 6: range(18, 21), 9: range(40, 46)},
    "easy": {4: range(4, 8), 6: range(12, 17), 9: range(28, 35)},
}
_WIDEST_STALL_IN_PERCENT = {12: 50, 16: 45}


@dataclass(frozen=True)
class Aim:
    """What a puzzle must be like, and how to get there quickly."""

    too_easy: Rung | None
    """The puzzle must need a harder rung than this one, if there is one."""
    top: Rung
    """The puzzle must need no harder rung than this one."""
    givens: range | None
    """How many givens the puzzle may have, if that matters."""
    first_cut: int
    """About so many cells are given when digging starts. The others are blanked all at once."""
    widest_stall: int
    """If singles leave more cells blank than this, harder steps are seldom worth trying."""
    searches_first: bool
    """Whether the steps up to `top` are so slow that it pays to search for a second solution."""


@cache
def aim_for(asked: PuzzleRequest) -> Aim:
    """Return the aim that gives puzzles of the requested kind."""
    givens = allowed_givens(asked)
    rungs = _rungs_that_may_be_hardest(asked)
    easiest, top = min(rungs), max(rungs)
    too_easy = None
    if easiest > LINE_SINGLE:
        too_easy = max(rung for rung in ladder_of(asked.variant) if rung < easiest)
    return Aim(
        too_easy=too_easy,
        top=top,
        givens=givens,
        first_cut=_first_cut(asked, top, givens),
        widest_stall=asked.size**2 * _WIDEST_STALL_IN_PERCENT.get(asked.size, 100) // 100,
        searches_first=asked.variant == "classic" or asked.level in ("hard", "expert"),
    )


def allowed_givens(asked: PuzzleRequest) -> range | None:
    """Return how many givens digging may leave, or None if only the hardest step counts."""
    size = asked.size
    if asked.variant == "killer":
        return None
    if asked.variant != "classic":
        return _GIVENS_OF_VARIANTS.get(asked.level, {}).get(size)
    if size in GIVENS_OF_SMALL_GRIDS:
        exactly = GIVENS_OF_SMALL_GRIDS[size][asked.level]
        return range(exactly, exactly + 1)
    fewest_for_beginners = in_proportion(FEWEST_GIVENS_FOR_BEGINNERS, size)
    if asked.technique == "last-cell":
        # Each step fills a unit, which leaves room for little more than two blanks a row.
        # Mirrored blanks never stand alone in a row of even length, which halves that.
        blanks_a_row = 1 if asked.symmetry == "mirror" and size % 2 == 0 else 2
        return range(fewest_for_beginners, size * (size - blanks_a_row) + 1)
    if asked.level == "beginner":
        return range(fewest_for_beginners, in_proportion(_MOST_GIVENS_FOR_BEGINNERS, size) + 1)
    if asked.level == "easy":
        most = _MOST_EASY_GIVENS_BY_SIZE.get(size, in_proportion(_MOST_EASY_GIVENS, size))
        return range(in_proportion(_FEWEST_EASY_GIVENS, size), most + 1)
    return None


def _rungs_that_may_be_hardest(asked: PuzzleRequest) -> list[Rung]:
    """Return the rungs of which one must be the hardest that the puzzle needs."""
    ladder = ladder_of(asked.variant)
    levels = LEVELS[: LEVELS.index(asked.level) + 1]
    within_level = [rung for rung in ladder if level_of_rung(rung, asked.variant) in levels]
    if asked.technique:
        return [rung for rung in within_level if rung.technique == asked.technique]
    if allowed_givens(asked):
        # The number of givens makes the level, so easier rungs will do as well.
        return within_level
    return [rung for rung in ladder if level_of_rung(rung, asked.variant) == asked.level]


def _first_cut(asked: PuzzleRequest, top: Rung, givens: range | None) -> int:
    """Return about how many cells are given when digging starts."""
    if top == LAST_CELL:
        return asked.size**2
    if givens:
        nearly_most = givens[-1] - in_proportion(_FIRST_CUT_BELOW_MOST_GIVENS, asked.size)
        return max(givens.start, nearly_most)
    if asked.variant == "classic":
        return in_proportion(_FIRST_CUT_OF_CLASSIC, asked.size)
    return in_proportion(_FIRST_CUT_OF_VARIANTS, asked.size)
