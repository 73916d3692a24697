"""Makes a killer from a full grid.

The grid is cut into cages at random. At the lower levels, cells are then given wherever logic
stalls. From medium up there are no givens: the cages are cut again where logic stalls, and two are
joined if the puzzle is too easy.
"""

from random import Random

from worksheets.base.levels import Level
from worksheets.puzzles.sudoku.generating.aim import Aim
from worksheets.puzzles.sudoku.generating.cage_cutter import CageCutter
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest
from worksheets.puzzles.sudoku.generating.shuffling import shuffled
from worksheets.puzzles.sudoku.generating.symmetry import Orbit, orbits
from worksheets.puzzles.sudoku.grid import Grid, keep_only
from worksheets.puzzles.sudoku.rules import Group, Rules
from worksheets.puzzles.sudoku.solving.engine import Engine, engine_for
from worksheets.puzzles.sudoku.solving.exact_cover import SOLVED, Move, State
from worksheets.puzzles.sudoku.solving.judging import Verdict, judge, verdict_of_solved
from worksheets.puzzles.sudoku.solving.ladder import climb

_CAGE_SIZES: dict[Level, tuple[int, ...]] = {
    "beginner": (2, 2, 2, 3),
    "easy": (2, 2, 2, 3),
    "medium": (2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4),
    "hard": (2, 2, 3, 3, 4, 5),
    "expert": (2, 3, 3, 4, 4, 5),
}
"""The sizes from which each cage's size is drawn."""
_GIVENS = {
    "beginner": {4: range(3, 5), 6: range(9, 13), 9: range(24, 29)},
    "easy": {4: range(5), 6: range(2, 7), 9: range(10, 17)},
}
_MOST_ROUNDS = 12
_MOST_CUTS_A_ROUND = 10


def has_clues(asked: PuzzleRequest) -> bool:
    """Tell whether such a puzzle may have given digits. The harder killers have only cages."""
    return asked.variant != "killer" or asked.level in _GIVENS


def make_killer(solution: Grid, asked: PuzzleRequest, aim: Aim, rng: Random) -> Verdict | None:
    """Return a killer that seems to meet the aim, or None if this try gave none."""
    cage_sizes = [cells for cells in _CAGE_SIZES[asked.level] if cells <= asked.size]
    cutter = CageCutter(solution, max(cage_sizes), rng)
    if not cutter.cut(cage_sizes):
        return None
    if asked.level in _GIVENS:
        return _add_givens(solution, cutter.rules(), asked, aim, rng)
    return _adjust_cages(solution, cutter, aim)


def _adjust_cages(solution: Grid, cutter: CageCutter, aim: Aim) -> Verdict | None:
    """Change the cages until they meet the aim with no givens, or return None if that fails."""
    empty = (0,) * len(solution)
    for _ in range(_MOST_ROUNDS):
        rules = cutter.rules()
        engine = engine_for(cutter.size, rules)
        moves: list[Move] = []
        state, hardest = climb(engine, engine.blank, moves, top=aim.top, grid=empty)
        if state != SOLVED:
            _cut_until_solved(cutter, state, engine.filled(empty, moves), aim)
        elif not aim.too_easy or hardest > aim.too_easy:
            return verdict_of_solved(empty, solution, hardest, rules)
        elif not cutter.join_two():
            break
    return None


def _cut_until_solved(cutter: CageCutter, state: State, reached: Grid, aim: Aim) -> None:
    """Cut cages again, a few times at most, until logic gets from a stalled position to the end.

    That is quick, but proves nothing: the new cages may not lead to that position.
    """
    for _ in range(_MOST_CUTS_A_ROUND):
        cutter.cut_again(reached)
        engine = engine_for(cutter.size, cutter.rules())
        state, reached = _solve_on(engine, state & engine.state_of(reached), reached, aim)
        if state == SOLVED:
            return


def _add_givens(
    solution: Grid, rules: Rules, asked: PuzzleRequest, aim: Aim, rng: Random
) -> Verdict | None:
    """Give cells where logic stalls, and then others until there are enough for the level.

    Return None if that takes too many.
    """
    engine = engine_for(asked.size, rules)
    allowed_givens = _GIVENS[asked.level][asked.size]
    spare_orbits = shuffled(orbits(asked.size, asked.symmetry), rng)
    cage_of = {cell: cage.cells for cage in rules.cages for cell in cage.cells}
    given: set[int] = set()
    state = engine.blank
    reached = (0,) * len(solution)
    while True:
        state, reached = _solve_on(engine, state, reached, aim)
        if state == SOLVED and len(given) >= allowed_givens.start:
            return judge(keep_only(solution, given), rules)
        spare_orbits = [orbit for orbit in spare_orbits if not _fills_a_cage(orbit, given, cage_of)]
        if not spare_orbits:
            return None
        orbit = _least_solved(spare_orbits, reached)
        if len(given) + len(orbit) > allowed_givens[-1]:
            return None
        spare_orbits.remove(orbit)
        given.update(orbit)
        state &= engine.state_with(solution, orbit)
        reached = engine.filled(reached, [engine.move(cell, solution[cell]) for cell in orbit])


def _fills_a_cage(orbit: Orbit, given: set[int], cage_of: dict[int, Group]) -> bool:
    """Tell whether to give the orbit too would leave nothing to work out in some cage."""
    with_orbit = given.union(orbit)
    return any(with_orbit.issuperset(cage_of[cell]) for cell in orbit)


def _least_solved(choices: list[Orbit], reached: Grid) -> Orbit:
    """Return the first of the orbits of which logic has filled the fewest cells."""
    return min(choices, key=lambda orbit: len([cell for cell in orbit if reached[cell]]))


def _solve_on(engine: Engine, state: State, grid: Grid, aim: Aim) -> tuple[State, Grid]:
    """Solve as far as the aim's rungs go, and return the state and the grid that are reached."""
    moves: list[Move] = []
    state, _ = climb(engine, state, moves, hardest=aim.top, top=aim.top, grid=grid)
    return state, engine.filled(grid, moves)
