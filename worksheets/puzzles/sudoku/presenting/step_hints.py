"""The three hints for a step: where to look, what to look for, and the entry or the pattern."""

from collections.abc import Collection

from worksheets.base.levels import LEVELS
from worksheets.base.sentences import joined
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.drawn_hints import (
    with_entry_shown,
    with_frames,
    with_shading,
)
from worksheets.puzzles.sudoku.presenting.naming import Namer
from worksheets.puzzles.sudoku.presenting.step_sentences import needs_marks, possible_sums
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules, unit_sum
from worksheets.puzzles.sudoku.solving.ladder import walk
from worksheets.puzzles.sudoku.solving.steps import Step, level_of_technique

_EASY_STEPS = ("last-cell", "hidden-single")


def step_hints(step: Step, printed: Grid, artist: SudokuArtist, opening: str = "") -> list[str]:
    """Return the three hints that lead to a step. The first starts with the `opening`.

    Their figures show the grid as it is `printed`, and so none of the steps before this one.
    """
    return [
        _where(step, printed, artist, opening),
        _what(step, artist),
        _result(step, printed, artist),
    ]


def _where(step: Step, printed: Grid, artist: SudokuArtist, opening: str) -> str:
    """Return the hint on where to look: in some units, in a cage, or at one cell."""
    say = artist.notes
    if step.units:
        units = step.units if step.sum or step.technique == "leftovers" else step.units[:1]
        text = say("hint.unit", unit=artist.units_in_words(units))
        cells = [cell for unit in units for cell in unit.cells]
        return with_shading(joined(opening, text), printed, cells, artist)
    if step.sum:
        cage = step.sum.cage
        text = say("hint.cage", total=cage.total, cell=artist.cell_in_words(cage.cells[0]))
        return with_shading(joined(opening, text), printed, cage.cells, artist)
    text = say("hint.cell", cell=artist.cell_in_words(step.cells[0]))
    return with_frames(joined(opening, text), printed, step.cells[:1], artist)


def _what(step: Step, namer: Namer) -> str:
    """Return the hint on what to look for in that place."""
    say = namer.notes
    if step.sum and step.units:
        return say("hint.whole_sum", total=len(step.units) * unit_sum(namer.size))
    if step.sum:
        return say(f"hint.{step.technique}")
    if not step.units:
        return say("hint.list_them")
    key = f"hint.{step.technique}" if step.technique in _EASY_STEPS else "hint.technique"
    return say(key, symbols=namer.symbols(step.symbols), name=namer.technique(step.technique))


def _result(step: Step, printed: Grid, artist: SudokuArtist) -> str:
    """Return the last hint, which gives the step's entry, its sets, or its pattern's cells."""
    say = artist.notes
    if step.places:
        cell, symbol = step.places
        text = say("hint.entry", cell=artist.cell_in_words(cell), symbol=artist.symbol(symbol))
        return with_entry_shown(text, printed, step.places, artist)
    if step.sum and step.sum.sets and step.technique != "cage-digit":
        return say("hint.sets", sets=possible_sums(step.sum, artist))
    return with_frames(say("hint.pattern"), printed, step.cells, artist)


def puzzle_hints(puzzle: Grid, artist: SudokuArtist, taught: Collection[str] = ()) -> list[str]:
    """Return the hints for the first of a puzzle's hardest steps, where pupils get stuck."""
    steps = [step for _, step in walk(puzzle, taught, artist.rules)]
    if not steps:
        return []
    hardest = max(steps, key=lambda step: _difficulty(step, artist.rules))
    opening = "" if hardest is steps[0] else artist.notes("hint.when_stuck")
    where, what, result = step_hints(hardest, puzzle, artist, opening)
    # With only one blank cell, the result would be the whole answer.
    return [where, what] if puzzle.count(0) == 1 else [where, what, result]


def _difficulty(step: Step, rules: Rules) -> tuple[int, bool]:
    """Return a key that sorts steps by how likely pupils are to get stuck at them."""
    if rules == CLASSIC:
        return needs_marks(step.technique), step.technique not in _EASY_STEPS
    # Among the steps of one level, what is new in the variant is what pupils overlook.
    is_new = bool(step.sum) or any(unit.kind in ("diagonal", "region") for unit in step.units)
    return LEVELS.index(level_of_technique(step.technique, rules.variant)), is_new
