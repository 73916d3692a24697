"""How hard a puzzle is for a pupil, and how long it takes."""

from worksheets.base.levels import LEVELS, Level
from worksheets.puzzles.sudoku.grid import size_of
from worksheets.puzzles.sudoku.solving.judging import Verdict

_MINUTES_A_CELL = 0.2
_MINUTES_A_CAGE = 0.2
_LEAST_MINUTES = 2


def minutes_to_solve(verdict: Verdict) -> int:
    """Estimate a pupil's time. Beginners' puzzles go at five cells a minute, harder ones slower."""
    levels_above_beginner = LEVELS.index(verdict.level) if verdict.level in LEVELS else len(LEVELS)
    more_for_a_level = 0.03 if size_of(verdict.puzzle) <= 6 else 0.09
    for_a_cell = _MINUTES_A_CELL + more_for_a_level * levels_above_beginner
    for_cages = _MINUTES_A_CAGE * len(verdict.rules.cages)
    return max(_LEAST_MINUTES, round(for_cages + verdict.puzzle.count(0) * for_a_cell))


def level_to_show(verdict: Verdict) -> Level:
    """Return the puzzle's level. An extreme puzzle is beyond the five, and counts as expert."""
    return next((level for level in LEVELS if level == verdict.level), "expert")
