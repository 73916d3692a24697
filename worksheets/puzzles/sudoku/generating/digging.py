"""Makes a puzzle from a filled grid, by blanking cells for as long as logic can restore them."""

from dataclasses import dataclass
from functools import reduce
from itertools import accumulate, chain, islice
from operator import and_
from random import Random

from worksheets.puzzles.sudoku.generating.symmetry import Orbit
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.solving.engine import Layout
from worksheets.puzzles.sudoku.solving.exact_cover import SOLVED, State
from worksheets.puzzles.sudoku.solving.judging import Verdict, judge, solved_by
from worksheets.puzzles.sudoku.solving.ladder import (
    BOX_SINGLE,
    LINE_SINGLE,
    Rung,
    climb,
    singles_up_to,
)
from worksheets.puzzles.sudoku.solving.search import has_rival

# A quick look for a second solution spares most hopeless climbs; a long one costs more than they.
_STEPS_FOR_A_RIVAL = 30
_MOST_TRADES = 3
_LARGEST_SMALL_GRID = 6


@dataclass(frozen=True)
class Aim:
    """A puzzle that needs a rung above `too_easy`, if there is one, and none above `top`."""

    too_easy: Rung | None
    top: Rung
    first_cut: int
    """About so many cells are given to start with. The others are blanked all at once."""
    givens: range | None
    widest_stall: int
    """If singles leave more cells blank than this, harder steps are seldom worth trying."""
    looks_for_rivals: bool
    """Whether the steps up to `top` are slow enough for that to pay."""


class Digger:
    """Digs puzzles from one filled grid."""

    def __init__(self, layout: Layout, solution: Grid, orbits: tuple[Orbit, ...], aim: Aim) -> None:
        self._layout = layout
        self._solution = solution
        self._orbits, self._aim = orbits, aim
        each = layout.states_with_each(solution)
        self._state_with = {orbit: each[orbit[0]] & each[orbit[-1]] for orbit in orbits}
        for orbit in orbits if len(orbits[0]) > 2 else ():
            self._state_with[orbit] = layout.state_with(solution, orbit)
        # Rungs up to this one need not be told apart.
        self._free = aim.too_easy or aim.top
        self._singles = singles_up_to(layout, self._free)
        self._given: list[Orbit] = []
        self._blank: list[Orbit] = []
        self._hardest = self._free

    def dig(self, rng: Random) -> Verdict | None:
        """A puzzle that seems to meet the aim, or None if this try gave none."""
        draw, orbits, solution = rng.random, self._orbits, self._solution
        ranks = [draw() for _ in orbits]
        self._cut([orbits[index] for index in sorted(range(len(orbits)), key=ranks.__getitem__)])
        if not self._thin_out():
            return None
        cells = [0] * len(solution)
        for cell in chain.from_iterable(self._given):
            cells[cell] = solution[cell]
        puzzle, rules = tuple(cells), self._layout.geometry.rules
        hardest = self._known_hardest()
        return solved_by(hardest, puzzle, solution, rules) if hardest else judge(puzzle, rules)

    def _known_hardest(self) -> Rung | None:
        """The puzzle's hardest rung, where that can be told without solving it again."""
        layout, aim = self._layout, self._aim
        if aim.too_easy and not aim.givens:
            # Only the last orbit needed more than the free rungs.
            return self._hardest
        if aim.top != LINE_SINGLE:
            return None
        state = reduce(and_, map(self._state_with.__getitem__, self._given), layout.blank)
        if climb(layout, state, [], BOX_SINGLE, BOX_SINGLE)[0] != SOLVED:
            return LINE_SINGLE
        # Last cells alone cannot fill more blanks than there are units.
        return BOX_SINGLE if layout.count_blanks(state) > len(layout.geometry.units) else None

    def _cut(self, orbits: list[Orbit]) -> None:
        """Give the first orbits, then each later one that singles cannot restore."""
        layout, state_with = self._layout, self._state_with
        count = self._aim.first_cut * len(orbits) // len(self._solution)
        self._given, self._blank = orbits[:count], []
        state = reduce(and_, map(state_with.__getitem__, self._given), layout.blank)
        state = layout.settle(state, self._singles, [])
        for orbit in orbits[count:]:
            if state != SOLVED and state & layout.needs_of[orbit]:
                self._given.append(orbit)
                state = layout.settle(state & state_with[orbit], self._singles, [])
            else:
                self._blank.append(orbit)

    def _thin_out(self) -> bool:
        """Try once to blank each given orbit, until the aim is met. Say whether it was."""
        allowed = self._aim.givens or range(len(self._solution))
        givens = sum(map(len, self._given))
        is_hard_enough = self._aim.too_easy is None
        if is_hard_enough and givens in allowed:
            return True
        if is_hard_enough and self._layout.size > _LARGEST_SMALL_GRID:
            # Only a few must go, and those that ended a stall are the least likely to.
            self._given.reverse()
        states = [self._state_with[orbit] for orbit in self._given]
        # From the orbits before one and those kept after it, the state without it takes one AND.
        before = list(accumulate(states, and_, initial=self._layout.blank))
        kept = self._layout.blank
        for index in reversed(range(len(states))):
            orbit, needed = self._given[index], None
            if givens - len(orbit) >= allowed.start:
                needed = self._rung_to_restore(orbit, before[index] & kept)
            if needed is None:
                kept &= states[index]
                continue
            self._blank.append(self._given.pop(index))
            givens -= len(orbit)
            self._hardest = needed
            is_hard_enough = is_hard_enough or needed > self._free
            if is_hard_enough and givens in allowed:
                return True
        return False

    def _rung_to_restore(self, orbit: Orbit, state: State) -> Rung | None:
        """The hardest rung that the puzzle needs without the orbit, or None if it must stay."""
        layout, aim = self._layout, self._aim
        # Once the orbit is back, the rest is the puzzle as it was.
        goal = layout.needs_of[orbit]
        state = layout.settle(state, self._singles, [], goal)
        if not state & goal:
            return self._free
        if (
            aim.top in (BOX_SINGLE, LINE_SINGLE)
            or layout.count_blanks(state) > aim.widest_stall
            or (
                aim.looks_for_rivals
                and has_rival(layout, state, self._solution, orbit, _STEPS_FOR_A_RIVAL)
            )
        ):
            return None
        stuck, hardest = self._climb(state, goal)
        if not stuck & goal:
            return hardest
        return None if aim.givens else self._trade(state, stuck, goal)

    def _climb(self, state: State, goal: int) -> tuple[State, Rung]:
        return climb(self._layout, state, [], self._free, self._aim.top, goal, self._solution)

    def _trade(self, state: State, stuck: State, goal: int) -> Rung | None:
        """Give another orbit in return, if that turns a puzzle that is too hard into a right one.

        Puzzles that stall singles and still have one solution are too scarce to throw away.
        """
        layout = self._layout
        offers = (
            (orbit, layout.settle(state & self._state_with[orbit], self._singles, [], goal))
            for orbit in self._blank
            if stuck & layout.needs_of[orbit]
        )
        for orbit, eased in islice((offer for offer in offers if offer[1] & goal), _MOST_TRADES):
            end, hardest = self._climb(eased, goal)
            if not end & goal and hardest > self._free:
                self._given.append(orbit)
                return hardest
        return None
