"""`sudoku draw`"""

from worksheets.base.limits import MOST_FIGURES
from worksheets.base.problems import NoSolutionError, refusal
from worksheets.drawing.captions import captioned
from worksheets.drawing.figure import Figure
from worksheets.model.options import Flag
from worksheets.model.puzzle import Command, Figures
from worksheets.model.shared_options import StepOptions
from worksheets.puzzles.sudoku import grid
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.explaining import walk_through
from worksheets.puzzles.sudoku.faults import why_not_unique
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.options import SYMBOLS_OR_OWN, VARIANT, Puzzles, as_variant
from worksheets.puzzles.sudoku.reading import FoundPuzzle
from worksheets.puzzles.sudoku.renewing import another
from worksheets.puzzles.sudoku.solving.judging import judge


class DrawOptions(StepOptions):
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


def draw(options: DrawOptions) -> Figures:
    """A puzzle, perhaps with its `candidates`; its `solution`; or the `steps` that lead there.

    A file of several puzzles gives a figure for each.
    """
    found = [as_variant(one, options.variant) for one in options.puzzle]

    def artist_for(one: FoundPuzzle) -> Artist:
        symbols = options.symbols or one.symbols
        own = alphabet(symbols, grid.size_of(one.grid), one.rules.variant)
        return Artist(own, options.lang, rules=one.rules)

    if options.steps:
        artist = artist_for(found[0])
        puzzle = found[0].grid
        stages = [(artist.grid(puzzle, labelled=True), artist.say("walk.start"))]
        stages += walk_through(puzzle, _solution(found[0]), artist, longest_run=1)
        slides = captioned([figure for figure, _ in stages], [text for _, text in stages])
        return Figures(slides, "step")
    figures = [_figure(one, artist_for(one), options.solution, options.candidates) for one in found]
    return Figures(figures, "puzzle" if len(figures) > 1 else "")


def _figure(found: FoundPuzzle, artist: Artist, solution: bool, candidates: bool) -> Figure:
    if solution:
        return artist.grid(found.grid, _solution(found))
    possible = grid.candidates(found.grid, found.rules) if candidates else ()
    marks = artist.pencil_marks(dict(enumerate(possible)))
    return artist.grid(found.grid, marks=marks, crowded=candidates)


def _solution(found: FoundPuzzle) -> grid.Grid:
    verdict = judge(found.grid, found.rules)
    if reason := why_not_unique(found, verdict):
        raise NoSolutionError(reason)
    return verdict.solutions[0]


COMMAND = Command(DrawOptions, draw, "puzzle", another=another)
