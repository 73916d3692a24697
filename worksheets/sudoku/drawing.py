"""The function behind `sudoku draw`."""

from typing import Unpack

from worksheets.base.errors import NoSolutionError, OptionError, WorksheetError
from worksheets.base.limits import MOST_FIGURES
from worksheets.drawing.captions import captioned
from worksheets.drawing.export import Drawing, LookOptions, look_from
from worksheets.drawing.figure import Figure
from worksheets.sudoku import grid
from worksheets.sudoku.alphabets import alphabet
from worksheets.sudoku.explaining import walk_through
from worksheets.sudoku.figures import Artist
from worksheets.sudoku.reading import Found
from worksheets.sudoku.solving import Puzzles, find_puzzles, why_not_unique
from worksheets.sudoku.verdict import judge


def draw_sudoku(
    puzzle: Puzzles,
    *,
    solution: bool = False,
    candidates: bool = False,
    steps: bool = False,
    symbols: str | None = None,
    **look: Unpack[LookOptions],
) -> Drawing:
    """A puzzle, perhaps with its `candidates`; its `solution`; or the `steps` that lead there.

    A file of several puzzles gives a figure for each.
    """
    appearance, found = look_from(look), find_puzzles(puzzle)
    if candidates and solution:
        raise OptionError("candidates", "a solution has none. Use this or --solution.")
    if steps and len(found) > 1:
        raise OptionError("steps", f"this takes one puzzle, and {puzzle} has {len(found):,}.")
    if len(found) > MOST_FIGURES:
        raise WorksheetError(
            f"{puzzle} has {len(found):,} puzzles, and the limit is {MOST_FIGURES:,} figures."
        )

    def artist_for(one: Found) -> Artist:
        return Artist(alphabet(symbols or one.symbols, grid.size_of(one.grid)), appearance.lang)

    if steps:
        artist = artist_for(found[0])
        stages = walk_through(found[0].grid, _solution(found[0], artist), artist, 2 * artist.size)
        slides = captioned([figure for figure, _ in stages], [text for _, text in stages])
        return Drawing(slides, appearance, "sudoku", "step")
    figures = [_figure(one, artist_for(one), solution, candidates) for one in found]
    return Drawing(figures, appearance, "sudoku", "puzzle" if len(figures) > 1 else "")


def _figure(found: Found, artist: Artist, solution: bool, candidates: bool) -> Figure:
    if solution:
        return artist.solved(found.grid, _solution(found, artist))
    marks = artist.pencil_marks(dict(enumerate(grid.candidates(found.grid)))) if candidates else ()
    return artist.grid(found.grid, marks=marks)


def _solution(found: Found, artist: Artist) -> grid.Grid:
    verdict = judge(found.grid)
    if reason := why_not_unique(found, verdict, artist.lang):
        raise NoSolutionError(reason)
    return verdict.solutions[0]
