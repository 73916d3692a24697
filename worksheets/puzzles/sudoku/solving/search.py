"""Depth-first search: place every single, then guess where there are the fewest ways."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random

from worksheets.base.problems import (
    refusal,
)
from worksheets.puzzles.sudoku.grid import Grid, size_of
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.engine import Layout, layout_of
from worksheets.puzzles.sudoku.solving.exact_cover import (
    BROKEN,
    SOLVED,
    Cover,
    Move,
    Need,
    Packed,
    State,
)
from worksheets.puzzles.sudoku.solving.ladder import climb, ladder_of

# A step costs about as much as the grid has cells, so larger grids get fewer.
_MOST_STEPS_TIMES_CELLS = 40_000_000
_MOST_STEPS_WITH_CAGES = 5_000
_SMALLEST_TO_PACK = 16
_SUSPECTS = 40


class Search:
    """One run of at most `steps` steps, which yields the moves of each solution that it meets."""

    def __init__(
        self, layout: Cover, grid: Grid, state: State, steps: int, rng: Random | None = None
    ) -> None:
        self.layout = layout
        self.grid = grid
        self.steps = steps
        self.rng = rng
        self.failures: Counter[Need] = Counter()
        self.suspects: list[Need] = []
        """Needs that failed often in earlier runs. Guessing there exposes a dead end early."""
        # Each branch: its state, and how many of the moves made so far lead to it.
        self._branches = [] if state == BROKEN else [(state, 0)]

    @property
    def is_complete(self) -> bool:
        return not self._branches

    def __iter__(self) -> Iterator[list[Move]]:
        layout, branches, rng = self.layout, self._branches, self.rng
        made: list[Move] = []
        while branches and self.steps > 0:
            state, depth = branches.pop()
            del made[depth:]
            while (state := self._settled(state, made)) not in (SOLVED, BROKEN):
                self.steps -= 1
                ways = layout.ways_to_meet(state, self._need_to_guess(state))
                guess = ways[int(rng.random() * len(ways))] if rng else ways[0]
                branches.append((layout.remove(state, guess), len(made)))
                made.append(guess)
                state = layout.place(state, guess)
            if state == SOLVED:
                yield made
            elif made:
                self.failures[layout.need_of(made[-1])] += 1

    def _settled(self, state: State, made: list[Move]) -> State:
        layout = self.layout
        if not (isinstance(layout, Layout) and layout.geometry.rules.cages):
            return layout.settle(state, layout.everywhere, made)
        # Singles know nothing of sums.
        state, _ = climb(layout, state, made, max(ladder_of("killer")), grid=self.grid)
        if state == SOLVED and not layout.geometry.rules.adds_up(layout.filled(self.grid, made)):
            return BROKEN
        return state

    def _need_to_guess(self, state: State) -> Need:
        best = self.layout.tightest_need(state)
        if self.suspects:
            lowest = self.layout.count_ways(state, best) / (1 + self.failures[best])
            for need in self.suspects:
                score = self.layout.count_ways(state, need) / (1 + self.failures[need])
                if 0 < score < lowest:
                    best, lowest = need, score
        return best


def solutions(grid: Grid, most: int = 2, rules: Rules = CLASSIC) -> list[Grid]:
    """The grid's solutions, or `most` of them if it has more."""
    layout = layout_of(size_of(grid), rules)
    return completions(layout, grid, layout.state_of(grid), most)


def completions(layout: Layout, grid: Grid, state: State, most: int) -> list[Grid]:
    """Like `solutions`, from a state in which some candidates may be gone already."""
    if most < 1:
        return []
    found: dict[Grid, None] = {}
    search = Search(layout, grid, state, steps=len(grid) + 4 * most)
    allowed, left = search.steps, _MOST_STEPS_TIMES_CELLS // len(grid) + 20 * most
    if layout.geometry.rules.cages:
        left = _MOST_STEPS_WITH_CAGES + 20 * most
    while left > 0:
        for moves in search:
            found[search.layout.filled(grid, moves)] = None
            if len(found) == most:
                return list(found)
        if search.is_complete:
            return list(found)
        # One early bad guess can cost millions of steps. Start again, wiser and with more patience.
        left -= allowed
        allowed = min(left, allowed + allowed // 4)
        cover, failures = search.layout, search.failures
        if cover is layout and layout.size >= _SMALLEST_TO_PACK:
            cover, failures = Packed(layout.open_needs(state)), Counter()
            state = cover.start
        search = Search(cover, grid, state, allowed, Random(left))
        search.failures = failures
        search.suspects = [need for need, _ in failures.most_common(_SUSPECTS)]
    raise refusal("sudoku.search-too-long", size=layout.size)


def has_rival(
    layout: Layout, state: State, solution: Grid, cells: Iterable[int], steps: int
) -> bool:
    """Whether a few steps of search find a solution that differs from this one in these cells.

    Digging spends most of its time here, so this is `Search` without the bookkeeping.
    """
    branches = []
    for cell in cells:
        if state & layout.needs_of[cell,]:
            true_move = layout.move(cell, solution[cell])
            branches.append(layout.remove(state, true_move))
            state = layout.place(state, true_move)
    while branches and steps > 0:
        state = branches.pop()
        while (state := layout.settle(state, layout.everywhere, [])) not in (SOLVED, BROKEN):
            steps -= 1
            # A rival mostly agrees with the known solution, so guess that way if possible.
            for guess in layout.ways_to_meet(state, layout.tightest_need(state)):
                cell, symbol = layout.candidate_of[guess]
                if solution[cell] == symbol:
                    break
            branches.append(layout.remove(state, guess))
            state = layout.place(state, guess)
        if state == SOLVED:
            return True
    return False
