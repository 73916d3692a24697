"""Finds a position, on the way to a puzzle's solution, in which a technique has just one result."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

from worksheets.puzzles.sudoku.grid import Grid, Unit, candidates, geometry, size_of
from worksheets.puzzles.sudoku.presenting.step_sentences import SINGLES, needs_marks
from worksheets.puzzles.sudoku.rules import Rules
from worksheets.puzzles.sudoku.solving.ladder import Position, steps_of, walk
from worksheets.puzzles.sudoku.solving.steps import Step

RULE_OF_45 = "rule-of-45"
"""Pupils could start this step from any of 27 sums, so its task always names the line."""
_FREQUENT = (*SINGLES, RULE_OF_45)
"""Most positions have several steps of these techniques, so a task may name a line to look in."""


class StepToFind(NamedTuple):
    position: Position
    unit_index: int | None
    """The line to look in, as an index into the grid's units. None is the whole grid."""


def only_step(position: Position, technique: str, unit: Unit | None) -> Step | None:
    """Return a step of the technique, if all its steps (in the unit) have the same result."""
    steps = steps_of(position, technique)
    if unit and technique == RULE_OF_45:
        steps = [step for step in steps if step.units == (unit,)]
    elif unit:
        steps = [step for step in steps if set(step.cells) <= set(unit.cells)]
    if len({(step.places, step.removes) for step in steps}) != 1:
        return None
    if unit:
        # The step must be explained by the unit that the task names, not by one that crosses it.
        steps = [step for step in steps if step.units in ((), (unit,))]
    return steps[0] if steps else None


def find_step_to_ask(puzzle: Grid, rules: Rules, technique: str, rng: Random) -> StepToFind | None:
    """Return a position with only one such step, if need be in one line, or None if none has."""
    positions = list(_positions(puzzle, rules, technique))
    units = geometry(size_of(puzzle), rules).units
    trials = []
    if technique != RULE_OF_45:
        trials += [StepToFind(position, None) for position in positions]
    if technique in _FREQUENT:
        # The grid's labels do not name boxes or regions.
        lines = [index for index, unit in enumerate(units) if unit.kind not in ("box", "region")]
        shuffled = rng.sample(lines, len(lines))
        trials += [StepToFind(position, line) for position, line in product(positions, shuffled)]
    for trial in trials:
        unit = None if trial.unit_index is None else units[trial.unit_index]
        step = only_step(trial.position, technique, unit)
        if step and _is_worth_asking(trial.position, step):
            return trial
    return None


def has_second_pattern(position: Position, technique: str) -> bool:
    """Tell whether two patterns rule out the same candidates, so that either could be circled."""
    patterns = {frozenset(step.cells) for step in steps_of(position, technique)}
    return needs_marks(technique) and len(patterns) > 1


def _positions(puzzle: Grid, rules: Rules, technique: str) -> Iterator[Position]:
    """Yield the positions of the puzzle in which to look for the technique, as pupils see them."""
    fewest_blanks = min(len(puzzle) / 4, puzzle.count(0))
    for position, step in walk(puzzle, (), rules):
        is_likely = technique in _FREQUENT or step.technique == technique
        if not is_likely or position.grid.count(0) < fewest_blanks:
            continue
        if needs_marks(technique):
            yield position
        else:
            # With no pencil marks printed, pupils cannot know what earlier steps have ruled out.
            yield Position(position.grid, candidates(position.grid, rules), rules)


def _is_worth_asking(position: Position, step: Step) -> bool:
    """Tell whether the step needs what its variant adds: the diagonals, or the sum of a line."""
    if position.rules.diagonals and step.technique in SINGLES:
        without_diagonals = Position(position.grid, candidates(position.grid))
        simpler = steps_of(without_diagonals, step.technique)
    elif step.technique == RULE_OF_45:
        if step.sum and step.sum.known:
            return False
        simpler = [single for name in SINGLES for single in steps_of(position, name)]
    else:
        return True
    return all(other.places != step.places for other in simpler)
