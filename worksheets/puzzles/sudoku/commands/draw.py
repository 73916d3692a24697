"""`sudoku draw`"""

from collections.abc import Sequence
from contextlib import suppress
from math import isqrt
from typing import Any

from worksheets.base.limits import MOST_FIGURES
from worksheets.base.problems import NoSolutionError, WorksheetError, refusal
from worksheets.drawing.captions import captioned
from worksheets.drawing.figure import Figure
from worksheets.model.options import Flag
from worksheets.model.puzzle import Command, Figures, Run
from worksheets.model.shared_options import StepOptions
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.grid import Grid, candidates, rows_of, size_of
from worksheets.puzzles.sudoku.options import SYMBOLS_OR_OWN, VARIANT, Puzzles, as_variant
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.walk_through import ExplainedFigure, walk_through
from worksheets.puzzles.sudoku.reading import FoundPuzzle
from worksheets.puzzles.sudoku.solving.judging import judge


class DrawSudokuOptions(StepOptions):
    puzzle = Puzzles()
    solution = Flag()
    candidates = Flag()
    symbols = SYMBOLS_OR_OWN
    variant = VARIANT

    def check(self) -> None:
        super().check()
        if self.candidates and self.solution:
            raise refusal("sudoku.solution-without-candidates", "candidates")
        if self.steps and len(self.puzzle) > 1:
            raise refusal("sudoku.steps-of-one", "steps", total=len(self.puzzle))
        if len(self.puzzle) > MOST_FIGURES:
            raise refusal("sudoku.too-many-figures", total=len(self.puzzle), limit=MOST_FIGURES)


def draw(options: DrawSudokuOptions) -> Figures:
    """Draw a puzzle, perhaps with its `candidates`, its `solution` or the `steps` to it.

    A file of several puzzles gives a figure for each.
    """
    puzzles = [as_variant(puzzle, options.variant) for puzzle in options.puzzle]
    if options.steps:
        return Figures(_steps(puzzles[0], options), series="step")
    figures = [_figure(puzzle, options) for puzzle in puzzles]
    return Figures(figures, series="puzzle" if len(figures) > 1 else "")


def _artist(puzzle: FoundPuzzle, options: DrawSudokuOptions) -> SudokuArtist:
    typed = options.symbols or puzzle.symbols
    symbols = alphabet(typed, size_of(puzzle.grid), puzzle.rules.variant)
    return SudokuArtist(symbols, options.lang, rules=puzzle.rules)


def _steps(puzzle: FoundPuzzle, options: DrawSudokuOptions) -> Sequence[Figure]:
    """Draw the puzzle and then each step by itself, with the explanations as captions."""
    artist = _artist(puzzle, options)
    start = ExplainedFigure(artist.grid(puzzle.grid, labelled=True), artist.say("walk.start"))
    steps = [start, *walk_through(puzzle.grid, _solution(puzzle), artist, longest_run=1)]
    return captioned([step.figure for step in steps], [step.text for step in steps])


def _figure(puzzle: FoundPuzzle, options: DrawSudokuOptions) -> Figure:
    """Draw the puzzle, with its solution or its candidates if the options ask for them."""
    artist = _artist(puzzle, options)
    if options.solution:
        return artist.grid(puzzle.grid, _solution(puzzle))
    if options.candidates:
        marks = artist.pencil_marks(dict(enumerate(candidates(puzzle.grid, puzzle.rules))))
        return artist.grid(puzzle.grid, marks=marks, crowded=True)
    return artist.grid(puzzle.grid)


def _solution(puzzle: FoundPuzzle) -> Grid:
    """Return the puzzle's one solution, or raise an error that says why it has not exactly one."""
    verdict = judge(puzzle.grid, puzzle.rules)
    if reason := why_not_unique(puzzle, verdict):
        raise NoSolutionError(reason)
    return verdict.solutions[0]


def _another_puzzle(run: Run, typed: dict[str, Any]) -> str:
    """Return the text of a new puzzle with the typed one's size and variant.

    It has the same level too, if the generator can make such a puzzle.
    """
    wanted: dict[str, Any] = {"variant": typed.get("variant")}
    level = None
    with suppress(WorksheetError):
        old = run("solve", typed)[0] if typed.get("puzzle") else None
        if old and old.solution:
            wanted = {"size": isqrt(len(old.solution)), "variant": wanted["variant"] or old.variant}
            level = old.level
    try:
        [new] = run("generate", wanted | {"level": level}).puzzles
    except WorksheetError:
        [new] = run("generate", wanted).puzzles
    # A variant's game ID stays on one line.
    return str(new.puzzle) if new.variant else "\n".join(map(str, rows_of(new.puzzle)))


COMMAND = Command(DrawSudokuOptions, draw, "puzzle", another=_another_puzzle)
