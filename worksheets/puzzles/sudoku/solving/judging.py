"""What there is to say of a puzzle: its solutions, its rating and its level."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from worksheets.base.levels import LEVELS, Level
from worksheets.puzzles.sudoku.grid import Grid, count_givens, size_of
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.engine import layout_of
from worksheets.puzzles.sudoku.solving.exact_cover import BROKEN, SOLVED, Move
from worksheets.puzzles.sudoku.solving.ladder import Rung, climb, level_of_rung
from worksheets.puzzles.sudoku.solving.search import completions
from worksheets.puzzles.sudoku.solving.steps import level_of_rating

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
    """A variant has none."""
    level: str | None = None
    """One of the five levels, or "extreme", with no rating, if the ladder cannot solve it."""
    hardest: str | None = None
    """The technique that gives the rating; of two with that rating, the later in `TECHNIQUES`."""
    rules: Rules = CLASSIC


def judge(grid: Grid, rules: Rules = CLASSIC) -> Verdict:
    layout = layout_of(size_of(grid), rules)
    state = layout.state_of(grid)
    made: list[Move] = []
    if state != BROKEN:
        state, hardest = climb(layout, state, made, grid=grid)
    if state == BROKEN:
        return Verdict(grid, "none", (), rules=rules)
    reached = layout.filled(grid, made)
    # No technique assumes that there is one solution, so solving by logic proves it.
    if state == SOLVED:
        if rules.adds_up(reached):
            return solved_by(hardest, grid, reached, rules)
        return Verdict(grid, "none", (), rules=rules)
    found = tuple(completions(layout, reached, state, most=2))
    if len(found) == 1:
        return Verdict(grid, "unique", found, level="extreme", rules=rules)
    return Verdict(grid, "several" if found else "none", found, rules=rules)


def solved_by(hardest: Rung, puzzle: Grid, solution: Grid, rules: Rules) -> Verdict:
    """For a puzzle that `climb` has solved from the lowest rung."""
    size, givens = size_of(puzzle), count_givens(puzzle)
    if rules == CLASSIC:
        rating, level = hardest.rating, level_of(size, givens, hardest.rating)
    else:
        rating, level = None, level_of_rung(hardest, rules.variant)
        if level == "beginner" and not rules.cages and givens < in_proportion(40, size):
            level = "easy"
    return Verdict(puzzle, "unique", (solution,), rating, level, hardest.technique, rules)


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
