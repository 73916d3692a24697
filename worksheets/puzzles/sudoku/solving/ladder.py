"""Solves as people do: always by the easiest step that there is.

A *ladder* lists the techniques of a variant in the order in which they are tried, and each entry is
a *rung*. A puzzle is as hard as the hardest rung that it needs.

There are two ways up. `walk` takes one step at a time, and yields a record of each, for
explanations and hints. `climb` only finds where that walk ends and its hardest rung, for rating
and generating. It is far quicker, since it takes many steps at once. That changes no result: a step
that is put off stays possible, or easier steps do its work.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile
from typing import NamedTuple

from worksheets.base.levels import Level
from worksheets.base.problems import choose
from worksheets.puzzles.sudoku.grid import Candidates, Grid, size_of
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules, Variant
from worksheets.puzzles.sudoku.solving.engine import Engine, engine_for
from worksheets.puzzles.sudoku.solving.exact_cover import BROKEN, SOLVED, Move, Scope, State
from worksheets.puzzles.sudoku.solving.steps import (
    ALL_TECHNIQUES,
    BOX_SINGLE_RATING,
    TECHNIQUES,
    Step,
    level_of_rating,
    level_of_technique,
    techniques_of,
)
from worksheets.puzzles.sudoku.techniques import (
    cages,
    crossover,
    fish,
    intersections,
    leftovers,
    links,
    locked_sets,
    rule_of_45,
    singles,
    subsets,
    wings,
)
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks

Finder = Callable[[PencilMarks], Iterator[Step]]
"""A function that yields every step of one technique in a position."""


@dataclass(frozen=True)
class Position:
    """A grid on the way to its solution, with the candidates that are left."""

    grid: Grid
    candidates: Candidates
    rules: Rules = CLASSIC


class Rung(NamedTuple):
    """A technique on a ladder. Of two rungs, the harder one compares as the greater."""

    rating: float
    """The rating of the rung's steps. On a variant's ladder, it only serves to order the rungs."""
    rank: int
    """The order among rungs with the same rating."""
    technique: str
    find_steps: Finder


_FINDERS: dict[str, Finder] = {
    "last-cell": singles.find_last_cells,
    "hidden-single": singles.find_line_singles,
    "direct-pointing": intersections.find_direct_pointing,
    "direct-claiming": intersections.find_direct_claiming,
    "direct-hidden-pair": partial(subsets.find_direct_hidden, count=2),
    "naked-single": singles.find_naked_singles,
    "direct-hidden-triple": partial(subsets.find_direct_hidden, count=3),
    "pointing": intersections.find_pointing,
    "claiming": intersections.find_claiming,
    "naked-pair": partial(subsets.find_naked, count=2),
    "x-wing": partial(fish.find_fish, count=2),
    "hidden-pair": partial(subsets.find_hidden, count=2),
    "naked-triple": partial(subsets.find_naked, count=3),
    "swordfish": partial(fish.find_fish, count=3),
    "hidden-triple": partial(subsets.find_hidden, count=3),
    "skyscraper": partial(links.find_chains, shape="skyscraper", grouped=False),
    "two-string-kite": partial(links.find_chains, shape="two-string-kite", grouped=False),
    "turbot-fish": partial(links.find_chains, shape="turbot-fish", grouped=False),
    # Sukaku Explainer tries these three before the XY-wing, although it rates them higher.
    "grouped-skyscraper": partial(links.find_chains, shape="skyscraper", grouped=True),
    "grouped-two-string-kite": partial(links.find_chains, shape="two-string-kite", grouped=True),
    "grouped-turbot-fish": partial(links.find_chains, shape="turbot-fish", grouped=True),
    "xy-wing": partial(wings.find_wings, pivot_candidates=2),
    "xyz-wing": partial(wings.find_wings, pivot_candidates=3),
}
"""The classic techniques, in the order in which they are tried."""

_FINDERS_OF_VARIANTS: dict[str, Finder] = {
    "crossover": crossover.find_crossovers,
    "leftovers": leftovers.find_leftovers,
    "cage-sum": cages.find_single_sets,
    "cage-combinations": cages.find_combinations,
    "cage-digit": cages.find_needed_digits,
    "rule-of-45": partial(rule_of_45.find_entries, several_lines=False),
    "rule-of-45-lines": partial(rule_of_45.find_entries, several_lines=True),
    "rule-of-45-cells": partial(rule_of_45.find_removals, several_lines=False),
    "rule-of-45-lines-cells": partial(rule_of_45.find_removals, several_lines=True),
}

_SHORTCUTS: dict[str, Callable[[PencilMarks], State]] = {
    "pointing": intersections.apply_pointing,
    "claiming": intersections.apply_claiming,
    "cage-combinations": cages.apply_combinations,
    "cage-digit": cages.apply_needed_digits,
    "naked-pair": partial(locked_sets.apply_locked_sets, kind="naked", count=2),
    "naked-triple": partial(locked_sets.apply_locked_sets, kind="naked", count=3),
    "hidden-pair": partial(locked_sets.apply_locked_sets, kind="hidden", count=2),
    "hidden-triple": partial(locked_sets.apply_locked_sets, kind="hidden", count=3),
    "x-wing": partial(locked_sets.apply_locked_sets, kind="fish", count=2),
    "swordfish": partial(locked_sets.apply_locked_sets, kind="fish", count=3),
}
"""For the frequent techniques, a function that takes all their steps without making records."""

_RUNGS = {
    name: Rung(rating, rank, name, _FINDERS[name])
    for rank, (name, rating) in enumerate(TECHNIQUES.items())
}
LAST_CELL = _RUNGS["last-cell"]
# The hidden single has two rungs, since it is easier to see in a box than in a line.
LINE_SINGLE = _RUNGS["hidden-single"]
BOX_SINGLE = LINE_SINGLE._replace(rating=BOX_SINGLE_RATING, find_steps=singles.find_box_singles)
_NAKED_SINGLE = _RUNGS["naked-single"]
_XY_WING = _RUNGS["xy-wing"]
_CAGE_LAST_CELL = Rung(
    rating=1.1, rank=0, technique="cage-last-cell", find_steps=cages.find_last_cells
)


@cache
def ladder_of(variant: Variant) -> tuple[Rung, ...]:
    """Return a variant's rungs, in the order in which they are tried."""
    if variant == "classic":
        later_rungs = [_RUNGS[name] for name in _FINDERS if name != LAST_CELL.technique]
        return (LAST_CELL, BOX_SINGLE, *later_rungs)
    names = techniques_of(variant)
    single_rungs = (LAST_CELL, _CAGE_LAST_CELL, BOX_SINGLE, LINE_SINGLE, _NAKED_SINGLE)
    rungs = [rung for rung in single_rungs if rung.technique in names]
    # All further rungs share a rating above the singles', so that their ranks order them.
    finders = _FINDERS | _FINDERS_OF_VARIANTS
    for rank, name in enumerate(names[names.index(_NAKED_SINGLE.technique) + 1 :]):
        rungs.append(Rung(_NAKED_SINGLE.rating + 1, rank, name, finders[name]))
    return tuple(rungs)


def level_of_rung(rung: Rung, variant: Variant) -> Level:
    """Return the level of a puzzle whose hardest rung this is, unless its givens say otherwise."""
    if variant == "classic" or rung == BOX_SINGLE:
        return level_of_rating(rung.rating)
    return level_of_technique(rung.technique, variant)


def walk(
    grid: Grid, taught: Collection[str] = (), rules: Rules = CLASSIC
) -> Iterator[tuple[Position, Step]]:
    """Yield each step with the position before it, until the grid is solved, stuck or broken.

    If any techniques are named as `taught`, only those are used, and the filling of a last cell.
    """
    rungs = ladder_of(rules.variant)
    if taught:
        known = {*taught, LAST_CELL.technique, _CAGE_LAST_CELL.technique}
        rungs = tuple(rung for rung in rungs if rung.technique in known)
    engine = engine_for(size_of(grid), rules)
    state = engine.state_of(grid)
    while state != SOLVED and not engine.is_broken(state):
        marks = PencilMarks(engine, state, grid)
        step = next((step for rung in rungs for step in rung.find_steps(marks)), None)
        if step is None:
            return
        candidates = (tuple(sorted(marks.candidates.get(cell, ()))) for cell in range(len(grid)))
        yield Position(grid, tuple(candidates), rules), step
        moves: list[Move] = []
        state = _take_step(engine, state, step, moves)
        grid = engine.filled(grid, moves)


def steps_of(position: Position, technique: str) -> list[Step]:
    """Return every step of one technique in a position, even if there are easier steps.

    Several may reach the same result, as when a single is hidden in both its box and its row.
    A contradictory position has none.
    """
    technique = choose("technique", technique, ALL_TECHNIQUES)
    engine = engine_for(size_of(position.grid), position.rules)
    state = engine.state_of(position.grid)
    if state == BROKEN:
        return []
    for cell, symbols in engine.candidates(state).items():
        for symbol in symbols.difference(position.candidates[cell]):
            state = engine.remove(state, engine.move(cell, symbol))
    if engine.is_broken(state):
        return []
    marks = PencilMarks(engine, state, position.grid)
    rungs = [rung for rung in ladder_of(position.rules.variant) if rung.technique == technique]
    return [step for rung in rungs for step in rung.find_steps(marks)]


def climb(
    engine: Engine,
    state: State,
    moves: list[Move],
    hardest: Rung = LAST_CELL,
    top: Rung | None = None,
    goal: Scope = 0,
    grid: Grid = (),
) -> tuple[State, Rung]:
    """Solve as far as logic goes, and return the state reached and the hardest rung used.

    Each move is appended to `moves`. No rung above `top` is used. The rungs up to `hardest` count
    as used already, which saves the time of telling them apart. With a `goal`, the climb stops as
    soon as the needs in it are met. A variant needs the `grid` to which the `moves` belong.
    """
    variant = engine.geometry.rules.variant
    top = top or max(ladder_of(variant))
    while True:
        state = engine.settle(state, singles_up_to(engine, hardest), moves, goal)
        if state in (SOLVED, BROKEN) or (goal and not state & goal):
            return state, hardest
        marks = PencilMarks(engine, state, grid, moves)
        for rung in _rungs_to_try(variant, hardest, top):
            new_state = _take_steps_of(rung, marks, moves)
            if new_state != state:
                break
        else:
            return state, hardest
        # The classic ladder tries three harder rungs before the XY-wing.
        if rung > top:
            return state, hardest
        state = new_state
        hardest = max(hardest, rung)
        if state == BROKEN:
            return state, hardest


def singles_up_to(engine: Engine, rung: Rung) -> Scope:
    """Return the scope in which every single is at most as hard as the rung."""
    if rung >= _NAKED_SINGLE:
        return engine.guards
    if rung >= LINE_SINGLE:
        return engine.in_units
    if rung >= BOX_SINGLE:
        return engine.in_boxes
    return 0


@cache
def _rungs_to_try(variant: Variant, hardest: Rung, top: Rung) -> list[Rung]:
    """Return the rungs that `climb` tries in turn, once it has placed the easy singles."""
    ladder = ladder_of(variant)
    last = max(index for index, rung in enumerate(ladder) if rung <= top)
    rungs = [rung for rung in ladder[: last + 1] if not _is_needless(rung, hardest, ladder)]
    # The order of the rungs up to `hardest` cannot change the result, so the quick ones come first.
    used = list(takewhile(lambda rung: rung <= hardest, rungs))
    return sorted(used, key=_slowness) + rungs[len(used) :]


def _is_needless(rung: Rung, hardest: Rung, ladder: tuple[Rung, ...]) -> bool:
    """Tell whether `settle`, or another rung up to `hardest`, does all the work of a rung."""
    if rung == LAST_CELL:
        return hardest >= LINE_SINGLE
    if rung in (BOX_SINGLE, LINE_SINGLE, _NAKED_SINGLE):
        return hardest >= rung
    used = {other.technique for other in ladder if other <= hardest}
    if rung.technique in ("cage-last-cell", "cage-sum"):
        return "cage-combinations" in used
    if rung.technique.startswith("direct-"):
        return rung.technique.removeprefix("direct-") in used
    return False


def _slowness(rung: Rung) -> int:
    """Return a sort key: rungs with a shortcut come first, and the seldom useful direct last."""
    if rung.technique in _SHORTCUTS:
        return 0
    return 2 if rung.technique.startswith("direct-") else 1


def _take_steps_of(rung: Rung, marks: PencilMarks, moves: list[Move]) -> State:
    """Take as many of a rung's steps as can be taken together, and return the new state."""
    if shortcut := _SHORTCUTS.get(rung.technique):
        return shortcut(marks)
    state = marks.state
    for step in rung.find_steps(marks):
        state = _take_step(marks.engine, state, step, moves)
        # Two placements could clash in a faulty puzzle, and an XY-wing may open a harder rung.
        if step.places or rung is _XY_WING:
            break
    return state


def _take_step(engine: Engine, state: State, step: Step, moves: list[Move]) -> State:
    """Return the state after a step. If the step places a symbol, append that move to `moves`."""
    if step.places:
        move = engine.move(*step.places)
        moves.append(move)
        return engine.place(state, move)
    for cell, symbol in step.removes:
        state = engine.remove(state, engine.move(cell, symbol))
    return state
