"""Finds solutions by trial and error.

The search is depth first. It places every single, and then guesses at the need with the fewest
ways. Each guess is a *step*, and leaves a branch for later in which that candidate is removed.

One bad guess near the start can cost millions of steps. So a search gets only a few steps, and is
then started again with more steps and other guesses. It prefers to guess at the needs that failed
most often before, which exposes a dead end early.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from worksheets.base.problems import refusal
from worksheets.puzzles.sudoku.grid import Grid, size_of
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.engine import Engine, engine_for
from worksheets.puzzles.sudoku.solving.exact_cover import (
    BROKEN,
    SOLVED,
    ExactCover,
    Move,
    Need,
    PackedCover,
    State,
)
from worksheets.puzzles.sudoku.solving.ladder import climb, ladder_of

# A step costs about as much as the grid has cells, so larger grids get fewer.
_MOST_STEPS_TIMES_CELLS = 40_000_000
_MOST_STEPS_WITH_CAGES = 5_000
# Each solution that is asked for adds steps to the first run, and to the limit for all runs.
_FIRST_STEPS_A_SOLUTION = 4
_MOST_STEPS_A_SOLUTION = 20
_SMALLEST_TO_PACK = 16
_MOST_SUSPECTS = 40


class Search:
    """One run of the search, which yields the moves of each solution that it meets.

    It ends after about `steps` steps. Without `rng`, it always guesses the first way.
    """

    def __init__(
        self, cover: ExactCover, grid: Grid, state: State, steps: int, rng: Random | None = None
    ) -> None:
        self.cover = cover
        self.failures: Counter[Need] = Counter()
        """How often each need has been left without a way."""
        self._grid = grid
        self._steps_left = steps
        self._rng = rng
        self._suspects: list[Need] = []
        # A branch is a state, and the number of the moves so far that lead to it.
        self._branches = [] if state == BROKEN else [(state, 0)]

    @property
    def is_complete(self) -> bool:
        """Tell whether the run has tried everything, so that there is no further solution."""
        return not self._branches

    def learn_from(self, failures: Counter[Need]) -> None:
        """Take over the failures of earlier runs, so as to guess where they were most frequent."""
        self.failures = failures
        self._suspects = [need for need, _ in failures.most_common(_MOST_SUSPECTS)]

    def __iter__(self) -> Iterator[list[Move]]:
        cover = self.cover
        rng = self._rng
        moves: list[Move] = []
        while self._branches and self._steps_left > 0:
            state, depth = self._branches.pop()
            del moves[depth:]
            while (state := self._settle(state, moves)) not in (SOLVED, BROKEN):
                self._steps_left -= 1
                ways = cover.ways_to_meet(state, self._need_to_guess(state))
                guess = ways[int(rng.random() * len(ways))] if rng else ways[0]
                self._branches.append((cover.remove(state, guess), len(moves)))
                moves.append(guess)
                state = cover.place(state, guess)
            if state == SOLVED:
                yield moves
            elif moves:
                self.failures[cover.need_of(moves[-1])] += 1

    def _settle(self, state: State, moves: list[Move]) -> State:
        """Make every move that needs no guess, add it to `moves`, and return the new state."""
        cover = self.cover
        if not (isinstance(cover, Engine) and cover.geometry.rules.cages):
            return cover.settle(state, cover.guards, moves)
        # A killer's sums are not among the needs. Only the techniques know of them.
        state, _ = climb(cover, state, moves, max(ladder_of("killer")), grid=self._grid)
        if state == SOLVED and not cover.geometry.rules.adds_up(cover.filled(self._grid, moves)):
            return BROKEN
        return state

    def _need_to_guess(self, state: State) -> Need:
        """Return the open need that has the fewest ways for each time that it has failed."""
        best = self.cover.tightest_need(state)
        if self._suspects:
            best_score = self.cover.count_ways(state, best) / (1 + self.failures[best])
            for need in self._suspects:
                score = self.cover.count_ways(state, need) / (1 + self.failures[need])
                if 0 < score < best_score:
                    best, best_score = need, score
        return best


def solutions(grid: Grid, most: int = 2, rules: Rules = CLASSIC) -> list[Grid]:
    """Return the grid's solutions, or `most` of them if it has more."""
    engine = engine_for(size_of(grid), rules)
    return solutions_from(engine, grid, engine.state_of(grid), most)


def has_one_solution(grid: Grid, rules: Rules = CLASSIC) -> bool:
    return len(solutions(grid, 2, rules)) == 1


def solutions_from(engine: Engine, grid: Grid, state: State, most: int) -> list[Grid]:
    """Return up to `most` solutions of a grid, whose state may have lost candidates already.

    Raise an error if the limit of steps is reached before the answer is certain.
    """
    if most < 1:
        return []
    if engine.geometry.rules.cages:
        steps_left = _MOST_STEPS_WITH_CAGES
    else:
        steps_left = _MOST_STEPS_TIMES_CELLS // len(grid)
    steps_left += _MOST_STEPS_A_SOLUTION * most
    steps_a_run = len(grid) + _FIRST_STEPS_A_SOLUTION * most
    search = Search(engine, grid, state, steps_a_run)
    # A later run may meet a solution again. The keys of a dictionary keep their order.
    solved_grids: dict[Grid, None] = {}
    while steps_left > 0:
        for moves in search:
            solved_grids[search.cover.filled(grid, moves)] = None
            if len(solved_grids) == most:
                return list(solved_grids)
        if search.is_complete:
            return list(solved_grids)
        steps_left -= steps_a_run
        steps_a_run = min(steps_left, steps_a_run + steps_a_run // 4)
        cover = search.cover
        failures = search.failures
        if cover is engine and engine.size >= _SMALLEST_TO_PACK:
            cover = PackedCover(engine.open_needs(state))
            state = cover.start
            failures = Counter()  # The packed cover numbers its needs differently.
        search = Search(cover, grid, state, steps_a_run, Random(steps_left))
        search.learn_from(failures)
    raise refusal("sudoku.search-too-long", size=engine.size)


def finds_other_solution(
    engine: Engine, state: State, solution: Grid, cells: Iterable[int], steps: int
) -> bool:
    """Tell whether a short search finds a solution that differs from this one in these cells.

    Digging spends most of its time here, so this is `Search` without the bookkeeping.
    """
    # There is one branch for each cell that could be the first to differ.
    branches = []
    for cell in cells:
        if state & engine.scope_of[(cell,)]:
            known_move = engine.move(cell, solution[cell])
            branches.append(engine.remove(state, known_move))
            state = engine.place(state, known_move)
    while branches and steps > 0:
        state = branches.pop()
        while (state := engine.settle(state, engine.guards, [])) not in (SOLVED, BROKEN):
            steps -= 1
            # Another solution mostly agrees with the known one, so guess that way if possible.
            for guess in engine.ways_to_meet(state, engine.tightest_need(state)):
                cell, symbol = engine.candidate_of[guess]
                if solution[cell] == symbol:
                    break
            branches.append(engine.remove(state, guess))
            state = engine.place(state, guess)
        if state == SOLVED:
            return True
    return False
