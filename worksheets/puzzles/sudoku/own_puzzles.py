"""Reads and checks the puzzles that a teacher brings to an exercise."""

from typing import TypeVar

from worksheets.base.limits import MOST_FAULTS
from worksheets.base.problems import Findings, about, located, refusal
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.game_ids import from_text, to_text
from worksheets.puzzles.sudoku.grid import size_of
from worksheets.puzzles.sudoku.options import as_variant
from worksheets.puzzles.sudoku.reading import FoundPuzzle, read_puzzles, read_typed
from worksheets.puzzles.sudoku.solving.judging import judge
from worksheets.puzzles.sudoku.solving.search import has_one_solution
from worksheets.puzzles.sudoku.task_options import OwnPuzzleOptions

OptionsT = TypeVar("OptionsT", bound=OwnPuzzleOptions)


def own_puzzles(options: OptionsT) -> list[OptionsT]:
    """Return a copy of the options for each of the teacher's puzzles, with that puzzle as text."""
    puzzles = [as_variant(puzzle, options.variant) for puzzle in _read(options)]
    findings = Findings()
    for puzzle in puzzles:
        with findings.noted():
            _check(puzzle, options)
        findings.report(at_least=MOST_FAULTS)
    findings.report()
    return [
        options.but(
            input=None,
            size=size_of(puzzle.grid),
            symbols=options.symbols if "symbols" in options.given else puzzle.symbols,
            puzzle=to_text(puzzle.grid, puzzle.rules),
            variant=puzzle.rules.variant,
        )
        for puzzle in puzzles
    ]


def own_puzzles_with_blanks(options: OptionsT) -> list[OptionsT]:
    """Return the same as `own_puzzles`, but refuse a grid that is already full."""
    each_puzzle = own_puzzles(options)
    for of_puzzle in each_puzzle:
        grid, _ = from_text(str(of_puzzle.puzzle))
        if all(grid):
            raise refusal("sudoku.full-grid", _source(options))
    return each_puzzle


def _source(options: OwnPuzzleOptions) -> str:
    """Return the name of the option that holds the puzzles."""
    return "input" if options.input else "puzzle"


def _read(options: OwnPuzzleOptions) -> list[FoundPuzzle]:
    if options.input is not None and options.puzzle is not None:
        raise refusal("sudoku.puzzle-and-input", "puzzle")
    with located(about(_source(options))):
        if options.puzzle is not None:
            return read_typed(options.puzzle)
        if options.input is not None:
            return read_puzzles(options.input.data, options.input.name)
    return []


def _check(puzzle: FoundPuzzle, options: OwnPuzzleOptions) -> None:
    """Refuse a puzzle that does not suit the options, or that has not exactly one solution."""
    size, variant = size_of(puzzle.grid), puzzle.rules.variant
    if variant not in options.declared["variant"].choices:
        raise refusal("sudoku.own-killer", _source(options), where=puzzle.where)
    alphabet(options.symbols, size, variant)
    if "size" in options.given and size != options.size:
        raise refusal("sudoku.other-size", "size", where=puzzle.where, size=size)
    # Counting the solutions is quicker than judging the puzzle, which only a faulty one needs.
    if has_one_solution(puzzle.grid, puzzle.rules):
        return
    if fault := why_not_unique(puzzle, judge(puzzle.grid, puzzle.rules)):
        raise refusal(
            "sudoku.not-unique",
            _source(options),
            place=fault.place if options.input else None,
            reason=fault.phrase,
        )
