"""Makes a puzzle from a filled grid, by blanking cells for as long as logic can restore them."""

from dataclasses import dataclass
from itertools import accumulate
from operator import and_
from random import Random

from worksheets.sudoku.bits import SOLVED, Layout, State
from worksheets.sudoku.grid import Grid
from worksheets.sudoku.ladder import LINE_SINGLE, Rung, climb, singles_up_to
from worksheets.sudoku.search import Search
from worksheets.sudoku.symmetry import Orbit

_FIRST_CUTS = 8
# A quick look for a second solution spares most hopeless climbs; a long one costs more than they.
_STEPS_FOR_A_RIVAL = 12


@dataclass(frozen=True)
class Aim:
    """Dig until the puzzle needs a rung above `too_easy` and has at most `most_givens`."""

    too_easy: Rung | None
    top: Rung
    first_cut: int
    """So many givens are nearly always enough, so the other cells are blanked all at once."""
    most_givens: int
    fewest_givens: int


def dig(
    layout: Layout, solution: Grid, orbits: tuple[Orbit, ...], aim: Aim, rng: Random
) -> Grid | None:
    """A puzzle that seems to meet the aim, or None if this grid gave none."""
    free = aim.too_easy or min(aim.top, LINE_SINGLE)
    untried = _first_cut(layout, solution, orbits, aim.first_cut, min(free, LINE_SINGLE), rng)
    givens = {cell for orbit in untried for cell in orbit}
    is_hard_enough = aim.too_easy is None
    states = [layout.state_with(solution, orbit) for orbit in untried]
    # With these, the state without any one orbit takes a single AND.
    before = list(accumulate(states, and_, initial=layout.blank))
    kept = layout.blank
    while not (is_hard_enough and len(givens) <= aim.most_givens):
        if not untried:
            return None
        orbit, with_orbit = untried.pop(), states.pop()
        needed = None
        if len(givens) - len(orbit) >= aim.fewest_givens:
            state = before[len(untried)] & kept
            needed = _rung_to_restore(layout, state, solution, orbit, free, aim.top)
        if needed is None:
            kept &= with_orbit
        else:
            givens.difference_update(orbit)
            is_hard_enough = is_hard_enough or needed > free
    return tuple([symbol if cell in givens else 0 for cell, symbol in enumerate(solution)])


def _first_cut(
    layout: Layout, solution: Grid, orbits: tuple[Orbit, ...], givens: int, top: Rung, rng: Random
) -> list[Orbit]:
    """Orbits with about so many givens, in random order, from which singles restore the grid."""
    draw = rng.random
    shuffled = sorted(orbits, key=lambda _: draw())
    count = -(-givens * len(orbits) // len(solution))
    state = layout.state_with(solution, [cell for orbit in shuffled[:count] for cell in orbit])
    chosen = shuffled[:count]
    scope = singles_up_to(layout, top)
    state = layout.settle(state, scope, [])
    for orbit in shuffled[count:]:
        if state == SOLVED:
            break
        if state & layout.needs_of(orbit):
            chosen.append(orbit)
            state = layout.settle(state & layout.state_with(solution, orbit), scope, [])
    return chosen


def _rung_to_restore(
    layout: Layout, state: State, solution: Grid, orbit: Orbit, free: Rung, top: Rung
) -> Rung | None:
    """The hardest rung that the puzzle needs without the orbit, counting from `free`."""
    blanked = layout.needs_of(orbit)
    state = layout.settle(state, singles_up_to(layout, free), [], goal=blanked)
    if not state & blanked:
        return free
    if top > LINE_SINGLE and _has_rival(layout, state, solution, orbit):
        return None
    state, hardest = climb(layout, state, [], free, top)
    return hardest if state == SOLVED else None


def _has_rival(layout: Layout, state: State, solution: Grid, orbit: Orbit) -> bool:
    """Whether a short search finds a second solution. It would differ in the orbit."""
    for cell in orbit:
        if state & layout.needs_of([cell]):
            true_move = layout.move(cell, solution[cell])
            for _ in Search(layout, layout.remove(state, true_move), _STEPS_FOR_A_RIVAL):
                return True
            state = layout.place(state, true_move)
    return False
