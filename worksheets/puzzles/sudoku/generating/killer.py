"""Makes a killer from a filled grid: cuts it into cages, and mends them where logic stalls."""

from random import Random

from worksheets.base.levels import Level
from worksheets.puzzles.sudoku.generating.cage_cutter import Cutter
from worksheets.puzzles.sudoku.generating.digging import Aim
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest
from worksheets.puzzles.sudoku.generating.symmetry import orbits
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.rules import Rules
from worksheets.puzzles.sudoku.solving.engine import layout_of
from worksheets.puzzles.sudoku.solving.exact_cover import SOLVED, Move, State
from worksheets.puzzles.sudoku.solving.judging import Verdict, judge, solved_by
from worksheets.puzzles.sudoku.solving.ladder import climb

_CAGE_SIZES: dict[Level, tuple[int, ...]] = {
    "beginner": (2, 2, 2, 3),
    "easy": (2, 2, 2, 3),
    "medium": (2,) * 8 + (3, 3, 4),
    "hard": (2, 2, 3, 3, 4, 5),
    "expert": (2, 3, 3, 4, 4, 5),
}
_GIVENS = {
    "beginner": {4: range(3, 5), 6: range(9, 13), 9: range(24, 29)},
    "easy": {4: range(5), 6: range(2, 7), 9: range(10, 17)},
}
"""From medium up there are none."""
_MOST_ROUNDS = 12
_MOST_MENDS = 10


def caged(solution: Grid, asked: PuzzleRequest, aim: Aim, rng: Random) -> Verdict | None:
    """A killer that seems to meet the aim, or None if this try gave none."""
    sizes = [count for count in _CAGE_SIZES[asked.level] if count <= asked.size]
    cutter = Cutter(solution, max(sizes), rng)
    if not cutter.cut(sizes):
        return None
    if asked.level in _GIVENS:
        return _with_givens(solution, cutter.rules(), asked, aim, rng)
    empty = (0,) * len(solution)
    for _ in range(_MOST_ROUNDS):
        rules = cutter.rules()
        layout = layout_of(asked.size, rules)
        made: list[Move] = []
        state, hardest = climb(layout, layout.blank, made, top=aim.top, grid=empty)
        if state != SOLVED:
            _mend(cutter, state, layout.filled(empty, made), aim)
        elif not aim.too_easy or hardest > aim.too_easy:
            return solved_by(hardest, empty, solution, rules)
        elif not cutter.join_two():
            break
    return None


def _mend(cutter: Cutter, state: State, grid: Grid, aim: Aim) -> None:
    """Cut anew until logic gets through from here. That is quick, but proves nothing."""
    for _ in range(_MOST_MENDS):
        cutter.cut_again(grid)
        layout = layout_of(cutter.size, cutter.rules())
        made: list[Move] = []
        state, _ = climb(layout, state & layout.state_of(grid), made, aim.top, aim.top, grid=grid)
        if state == SOLVED:
            return
        grid = layout.filled(grid, made)


def _with_givens(
    solution: Grid, rules: Rules, asked: PuzzleRequest, aim: Aim, rng: Random
) -> Verdict | None:
    """Gives cells where logic stalls, and then others up to the usual number."""
    layout, allowed = layout_of(asked.size, rules), _GIVENS[asked.level][asked.size]
    spare = sorted(orbits(asked.size, asked.symmetry), key=lambda _: rng.random())
    cage_of = {cell: cage.cells for cage in rules.cages for cell in cage.cells}
    given: set[int] = set()
    state, reached = layout.blank, [0] * len(solution)
    while True:
        made: list[Move] = []
        state, _ = climb(layout, state, made, aim.top, aim.top, grid=tuple(reached))
        reached = list(layout.filled(tuple(reached), made))
        if state == SOLVED and len(given) >= allowed.start:
            break
        # A cage that is given in full would leave nothing to work out.
        spare = [o for o in spare if all(set(cage_of[cell]) - given - set(o) for cell in o)]
        orbit = min(spare, key=lambda o: sum(reached[cell] > 0 for cell in o), default=None)
        if not orbit or len(given) + len(orbit) > allowed[-1]:
            return None
        spare.remove(orbit)
        given.update(orbit)
        state &= layout.state_with(solution, orbit)
        for cell in orbit:
            reached[cell] = solution[cell]
    return judge(tuple(digit * (cell in given) for cell, digit in enumerate(solution)), rules)
