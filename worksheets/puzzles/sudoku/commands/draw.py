"""`sudoku draw`"""

from collections.abc import Iterator, Sequence
from itertools import islice

from worksheets.base.limits import MOST_FAULTS, MOST_FIGURES
from worksheets.base.problems import NoSolutionError, Problem, problem, refusal
from worksheets.drawing.captions import captioned
from worksheets.drawing.figure import Figure
from worksheets.model.options import Flag
from worksheets.model.puzzle import Command, Figures
from worksheets.model.shared_options import StepOptions
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.grid import Grid, candidates, size_of
from worksheets.puzzles.sudoku.new_puzzles import NEW_PUZZLES
from worksheets.puzzles.sudoku.options import SYMBOLS_OR_OWN, VARIANT, Puzzles, as_variant
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.walk_through import walk_through
from worksheets.puzzles.sudoku.reading import FoundPuzzle
from worksheets.puzzles.sudoku.solving.judging import judge, judge_quickly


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
        for puzzle in self.puzzles_to_draw():
            _artist(puzzle, self)

    def puzzles_to_draw(self) -> list[FoundPuzzle]:
        return [as_variant(puzzle, self.variant) for puzzle in self.puzzle]

    def implied(self) -> dict[str, str | int | bool]:
        """Return what all the puzzles agree on. Only a form has the size, for its new puzzles."""
        of_puzzles: dict[str, set[str | int]] = {
            "size": {size_of(puzzle.grid) for puzzle in self.puzzle},
            "variant": {puzzle.rules.variant for puzzle in self.puzzle},
            "symbols": {puzzle.symbols for puzzle in self.puzzle},
        }
        return {name: values.pop() for name, values in of_puzzles.items() if len(values) == 1}

    def without_effect(self) -> list[Problem]:
        notices = [*super().without_effect(), problem("sudoku.set-by-puzzle", "size")]
        variants = {puzzle.rules.variant for puzzle in self.puzzle}
        if variants and "classic" not in variants:
            notices.append(problem("sudoku.set-by-puzzle", "variant"))
        if "killer" in variants:
            notices.append(problem("sudoku.killer-adds-digits", "symbols"))
        if self.steps:
            notices += [problem("sudoku.draws-steps", name) for name in ("solution", "candidates")]
        elif self.solution:
            notices.append(problem("sudoku.draws-solution", "candidates"))
        return notices


def draw(options: DrawSudokuOptions) -> Figures:
    """Draw a puzzle, perhaps with its `candidates`, its `solution` or the `steps` to it.

    A file of several puzzles gives a figure for each.
    """
    puzzles = options.puzzles_to_draw()
    if options.steps:
        return Figures(_steps(puzzles[0], options), series="step")
    figures = [_figure(puzzle, options) for puzzle in puzzles]
    # A teacher may want to show a flawed puzzle, so it is drawn all the same.
    notices = [] if options.solution else list(islice(_flaws(puzzles), MOST_FAULTS))
    return Figures(figures, "puzzle" if len(figures) > 1 else "", notices)


def _artist(puzzle: FoundPuzzle, options: DrawSudokuOptions) -> SudokuArtist:
    typed = options.symbols or puzzle.symbols
    symbols = alphabet(typed, size_of(puzzle.grid), puzzle.rules.variant)
    return SudokuArtist.of(symbols, options.lang, rules=puzzle.rules)


def _steps(puzzle: FoundPuzzle, options: DrawSudokuOptions) -> Sequence[Figure]:
    """Draw the puzzle and then each step by itself, with the explanations as captions."""
    artist = _artist(puzzle, options)
    steps = walk_through(puzzle.grid, _solution(puzzle), artist, longest_run=1)
    start = artist.grid(puzzle.grid, labelled=True)
    figures = [start, *(artist.with_legend(step.figure) for step in steps)]
    return captioned(figures, [artist.say("walk.start"), *(step.text for step in steps)])


def _figure(puzzle: FoundPuzzle, options: DrawSudokuOptions) -> Figure:
    """Draw the puzzle, with its solution or its candidates if the options ask for them."""
    artist = _artist(puzzle, options)
    if options.solution and artist.pictures:
        return artist.solved_in_pictures(puzzle.grid, _solution(puzzle))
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


def _flaws(puzzles: Sequence[FoundPuzzle]) -> Iterator[Problem]:
    """Yield a notice for each puzzle that is seen not to have exactly one solution."""
    for puzzle in puzzles:
        is_blank = not any(puzzle.grid) and not puzzle.rules.cages
        verdict = None if is_blank else judge_quickly(puzzle.grid, puzzle.rules)
        if verdict and (reason := why_not_unique(puzzle, verdict)):
            yield reason


COMMAND = Command(DrawSudokuOptions, draw, "puzzle", new_puzzles=NEW_PUZZLES)
