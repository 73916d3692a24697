"""What there is to say of a puzzle: its solutions, its rating and its level."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from worksheets.base.levels import LEVELS, Level
from worksheets.puzzles.sudoku.bits import BROKEN, SOLVED, Move, layout_of
from worksheets.puzzles.sudoku.grid import Grid, count_givens, size_of
from worksheets.puzzles.sudoku.ladder import climb
from worksheets.puzzles.sudoku.search import completions
from worksheets.puzzles.sudoku.steps import level_of_rating

GIVENS_OF_SMALL_GRIDS: dict[int, dict[Level, int]] = {
    4: dict(zip(LEVELS, (12, 10, 8, 6, 4), strict=True)),
    6: dict(zip(LEVELS, (24, 20, 16, 14, 12), strict=True)),
}
"""Techniques hardly tell small puzzles apart, so their levels go by givens."""


@dataclass(frozen=True)
class Verdict:
    puzzle: Grid
    status: Literal["unique", "none", "several"]
    solutions: tuple[Grid, ...]
    """None, the only one, or two of several."""
    rating: float | None = None
    level: str | None = None
    """One of the five levels, or "extreme", with no rating, if the ladder cannot solve it."""
    hardest: str | None = None
    """The technique that gives the rating; of two with that rating, the later in `TECHNIQUES`."""


def judge(grid: Grid) -> Verdict:
    layout = layout_of(size_of(grid))
    state = layout.state_of(grid)
    if state == BROKEN:
        return Verdict(grid, "none", ())
    made: list[Move] = []
    state, hardest = climb(layout, state, made)
    if state == BROKEN:
        return Verdict(grid, "none", ())
    reached = layout.filled(grid, made)
    # No technique assumes that there is one solution, so solving by logic proves it.
    if state == SOLVED:
        level = level_of(layout.size, count_givens(grid), hardest.rating)
        return Verdict(grid, "unique", (reached,), hardest.rating, level, hardest.technique)
    found = tuple(completions(layout, reached, state, most=2))
    if len(found) == 1:
        return Verdict(grid, "unique", found, level="extreme")
    return Verdict(grid, "several" if found else "none", found)


def level_of(size: int, givens: int, rating: float) -> Level:
    if size in GIVENS_OF_SMALL_GRIDS:
        steps = GIVENS_OF_SMALL_GRIDS[size].items()
        return next((level for level, fewest in steps if givens >= fewest), "expert")
    level = level_of_rating(rating)
    return "easy" if level == "beginner" and givens < in_proportion(40, size) else level


def in_proportion(givens_of_81: int, size: int) -> int:
    """
    >>> in_proportion(40, 9), in_proportion(40, 16)
    (40, 127)
    """
    return ceil(givens_of_81 * size * size / 81)
