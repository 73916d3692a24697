"""Makes a puzzle from a full grid, by blanking cells for as long as logic can restore them.

Cells are given or blanked an orbit at a time, to keep the symmetry. A dig has two stages:

1. The *first cut* gives some orbits at random, and then as many more as singles need to finish.
2. *Thinning out* tries once to blank each given orbit. The puzzle could be solved before, so it
   still can if the allowed techniques restore just that orbit. That is far quicker to find out
   than to solve the whole puzzle, and it also shows how hard the puzzle has become.
"""

from itertools import accumulate, chain
from operator import and_
from random import Random

from worksheets.puzzles.sudoku.generating.aim import Aim
from worksheets.puzzles.sudoku.generating.shuffling import shuffled
from worksheets.puzzles.sudoku.generating.symmetry import Orbit
from worksheets.puzzles.sudoku.grid import Grid, keep_only
from worksheets.puzzles.sudoku.solving.engine import Engine
from worksheets.puzzles.sudoku.solving.exact_cover import SOLVED, Scope, State
from worksheets.puzzles.sudoku.solving.judging import (
    GIVENS_OF_SMALL_GRIDS,
    Verdict,
    judge,
    verdict_of_solved,
)
from worksheets.puzzles.sudoku.solving.ladder import (
    BOX_SINGLE,
    LINE_SINGLE,
    Rung,
    climb,
    singles_up_to,
)
from worksheets.puzzles.sudoku.solving.search import finds_other_solution

# A short search for a second solution spares most hopeless climbs. A long one would cost more.
_STEPS_FOR_ANOTHER_SOLUTION = 30
_MOST_TRADES = 3


class Digger:
    """Digs puzzles from one full grid."""

    def __init__(self, engine: Engine, solution: Grid, orbits: tuple[Orbit, ...], aim: Aim) -> None:
        self._engine = engine
        self._solution = solution
        self._orbits = orbits
        self._aim = aim
        # For each orbit, the state in which only that orbit is given.
        if len(orbits[0]) > 2:
            self._state_with = {orbit: engine.state_with(solution, orbit) for orbit in orbits}
        else:
            of_cell = engine.states_with_each(solution)
            self._state_with = {orbit: of_cell[orbit[0]] & of_cell[orbit[-1]] for orbit in orbits}
        # The rungs up to this one need not be told apart.
        self._easy_rung = aim.too_easy or aim.top
        self._easy_singles = singles_up_to(engine, self._easy_rung)
        self._given: list[Orbit] = []
        self._blank: list[Orbit] = []
        # The hardest rung that it takes to restore the orbit that was blanked last.
        self._last_rung = self._easy_rung

    def dig(self, rng: Random) -> Verdict | None:
        """Return a puzzle that seems to meet the aim, or None if this try gave none."""
        self._make_first_cut(shuffled(self._orbits, rng))
        if not self._thin_out():
            return None
        puzzle = keep_only(self._solution, chain.from_iterable(self._given))
        rules = self._engine.geometry.rules
        if hardest := self._known_hardest():
            return verdict_of_solved(puzzle, self._solution, hardest, rules)
        return judge(puzzle, rules)

    def _make_first_cut(self, orbits: list[Orbit]) -> None:
        """Give the first of the orbits, and then each later one that singles cannot restore."""
        engine = self._engine
        count = self._aim.first_cut * len(orbits) // engine.area
        self._given = orbits[:count]
        self._blank = []
        state = engine.settle(self._state_with_givens(), self._easy_singles, [])
        for orbit in orbits[count:]:
            if state != SOLVED and state & engine.scope_of[orbit]:
                self._given.append(orbit)
                state = engine.settle(state & self._state_with[orbit], self._easy_singles, [])
            else:
                self._blank.append(orbit)

    def _thin_out(self) -> bool:
        """Try once to blank each given orbit, until the aim is met. Return whether it was."""
        allowed_givens = self._aim.givens or range(self._engine.area)
        givens = sum(map(len, self._given))
        is_hard_enough = self._aim.too_easy is None
        if is_hard_enough and givens in allowed_givens:
            return True
        if is_hard_enough and self._engine.size not in GIVENS_OF_SMALL_GRIDS:
            # Only a few orbits must go, and those that singles could not restore are tried last.
            self._given.reverse()
        # The state without one orbit is a single AND of two others: the state with all orbits
        # before it, and the state with the later ones that have stayed.
        states = [self._state_with[orbit] for orbit in self._given]
        with_earlier = list(accumulate(states, and_, initial=self._engine.blank))
        with_later = self._engine.blank
        for index in reversed(range(len(states))):
            orbit = self._given[index]
            rung = None
            if givens - len(orbit) >= allowed_givens.start:
                rung = self._rung_to_restore(orbit, with_earlier[index] & with_later)
            if rung is None:
                with_later &= states[index]
                continue
            self._blank.append(self._given.pop(index))
            givens -= len(orbit)
            self._last_rung = rung
            is_hard_enough = is_hard_enough or rung > self._easy_rung
            if is_hard_enough and givens in allowed_givens:
                return True
        return False

    def _rung_to_restore(self, orbit: Orbit, state: State) -> Rung | None:
        """Return the hardest rung that it takes to restore an orbit, or None if it must stay.

        `state` has all other givens. One more orbit may be given in return for this one.
        """
        engine = self._engine
        aim = self._aim
        goal = engine.scope_of[orbit]
        state = engine.settle(state, self._easy_singles, [], goal)
        if not state & goal:
            return self._easy_rung
        if aim.top in (BOX_SINGLE, LINE_SINGLE) or engine.count_blanks(state) > aim.widest_stall:
            return None
        if aim.searches_first and finds_other_solution(
            engine, state, self._solution, orbit, _STEPS_FOR_ANOTHER_SOLUTION
        ):
            return None
        reached, hardest = self._climb(state, goal)
        if not reached & goal:
            return hardest
        return None if aim.givens else self._trade(state, reached, goal)

    def _trade(self, state: State, stuck: State, goal: Scope) -> Rung | None:
        """Give a blank orbit, if that makes a puzzle that is too hard just hard enough.

        Return the hardest rung that then meets the goal, or None if no orbit helps. `stuck` is
        where the climb from `state` has ended. Puzzles that stall singles and still have one
        solution are too scarce to throw away.
        """
        engine = self._engine
        trades_tried = 0
        for orbit in self._blank:
            if not stuck & engine.scope_of[orbit]:
                continue  # Logic finds this orbit anyway.
            eased = engine.settle(state & self._state_with[orbit], self._easy_singles, [], goal)
            if not eased & goal:
                continue  # With this orbit, singles would be enough.
            reached, hardest = self._climb(eased, goal)
            if not reached & goal and hardest > self._easy_rung:
                self._given.append(orbit)
                return hardest
            trades_tried += 1
            if trades_tried == _MOST_TRADES:
                break
        return None

    def _known_hardest(self) -> Rung | None:
        """Return the puzzle's hardest rung, or None if it takes `judge` to tell."""
        engine = self._engine
        if self._aim.too_easy and not self._aim.givens:
            # Thinning out has stopped at the first orbit that needs more than the easy rungs.
            return self._last_rung
        if self._aim.top != LINE_SINGLE:
            return None
        state = self._state_with_givens()
        reached, _ = climb(engine, state, [], hardest=BOX_SINGLE, top=BOX_SINGLE)
        if reached != SOLVED:
            return LINE_SINGLE
        # Last cells alone cannot fill more blanks than there are units.
        return BOX_SINGLE if engine.count_blanks(state) > len(engine.geometry.units) else None

    def _state_with_givens(self) -> State:
        """Return the state in which just the given orbits are placed."""
        state = self._engine.blank
        for orbit in self._given:
            state &= self._state_with[orbit]
        return state

    def _climb(self, state: State, goal: Scope) -> tuple[State, Rung]:
        """Climb towards the goal with the rungs that the aim allows."""
        return climb(
            self._engine,
            state,
            moves=[],
            hardest=self._easy_rung,
            top=self._aim.top,
            goal=goal,
            grid=self._solution,
        )
