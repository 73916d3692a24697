"""The three hints for a step: where to look, what to look for, and the entry or the pattern."""

from collections.abc import Collection

from worksheets.base.levels import LEVELS
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.presenting.step_sentences import needs_marks, possible_sums
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules, unit_sum
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.steps import Step, level_of_technique

_EASY_STEPS = ("last-cell", "hidden-single")


def step_hints(step: Step, namer: Namer) -> list[str]:
    """Return the three hints that lead to a step."""
    return [*_where_and_what(step, namer), _result(step, namer)]


def _where_and_what(step: Step, namer: Namer) -> list[str]:
    """Return the hint on where to look, and the hint on what to look for there."""
    say = namer.notes
    if step.sum and step.units:
        return [
            say("hint.unit", unit=namer.units_in_words(step.units)),
            say("hint.whole_sum", total=len(step.units) * unit_sum(namer.size)),
        ]
    if step.sum:
        cells, total = step.sum.cage
        return [
            say("hint.cage", total=total, cell=namer.cell_in_words(cells[0])),
            say(f"hint.{step.technique}"),
        ]
    if not step.units:
        return [say("hint.cell", cell=namer.cell_in_words(step.cells[0])), say("hint.list_them")]
    units = step.units if step.technique == "leftovers" else step.units[:1]
    key = f"hint.{step.technique}" if step.technique in _EASY_STEPS else "hint.technique"
    return [
        say("hint.unit", unit=namer.units_in_words(units)),
        say(key, symbols=namer.symbols(step.symbols), name=namer.technique(step.technique)),
    ]


def _result(step: Step, namer: Namer) -> str:
    """Return the last hint, which gives the step's entry, its sets, or its pattern's cells."""
    say = namer.notes
    if step.places:
        cell, symbol = step.places
        return say("hint.entry", cell=namer.cell_in_words(cell), symbol=namer.symbol(symbol))
    if step.sum and step.sum.sets and step.technique != "cage-digit":
        return say("hint.sets", sets=possible_sums(step.sum, namer))
    return say("hint.pattern", cells="; ".join(map(namer.cell_in_words, step.cells)))


def puzzle_hints(puzzle: Grid, namer: Namer, taught: Collection[str] = ()) -> list[str]:
    """Return the hints for the first of a puzzle's hardest steps, where pupils get stuck."""
    steps = [step for _, step in walk(puzzle, taught, namer.rules)]
    if not steps:
        return []
    hardest = max(steps, key=lambda step: _difficulty(step, namer.rules))
    where, what, result = step_hints(hardest, namer)
    if hardest is not steps[0]:
        where = f"{namer.notes('hint.when_stuck')} {where}"
    # With only one blank cell, the result would be the whole answer.
    return [where, what] if puzzle.count(0) == 1 else [where, what, result]


def _difficulty(step: Step, rules: Rules) -> tuple[int, bool]:
    """Return a key that sorts steps by how likely pupils are to get stuck at them."""
    if rules == CLASSIC:
        return needs_marks(step.technique), step.technique not in _EASY_STEPS
    # Among the steps of one level, what is new in the variant is what pupils overlook.
    is_new = bool(step.sum) or any(unit.kind in ("diagonal", "region") for unit in step.units)
    return LEVELS.index(level_of_technique(step.technique, rules.variant)), is_new
