"""Hints that show their place in a small copy of the printed grid."""

from collections.abc import Iterable, Sequence

from worksheets.drawing.figure import Shape
from worksheets.model.hints import DrawnHint
from worksheets.puzzles.sudoku.grid import Candidate, Grid
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist


def with_shading(text: str, grid: Grid, cells: Iterable[int], artist: SudokuArtist) -> DrawnHint:
    """Return a hint that shades the unit or the cage to look at."""
    return _drawn(text, grid, artist, shaded=cells)


def with_frames(text: str, grid: Grid, cells: Sequence[int], artist: SudokuArtist) -> DrawnHint:
    """Return a hint that frames single cells."""
    remark = artist.say("candidates.alt", cells=artist.cells(cells)) if len(cells) > 1 else ""
    return _drawn(text, grid, artist, shaded=cells, marks=artist.frames(cells), remark=remark)


def with_entry_shown(text: str, grid: Grid, entry: Candidate, artist: SudokuArtist) -> DrawnHint:
    """Return a hint that fills in one cell, and frames it."""
    cell, symbol = entry
    marks = [*artist.frames([cell]), artist.without_cages().entry(cell, symbol, "answer")]
    return _drawn(text, grid, artist, shaded=[cell], marks=marks)


def _drawn(
    text: str,
    grid: Grid,
    artist: SudokuArtist,
    *,
    shaded: Iterable[int],
    marks: Iterable[Shape] = (),
    remark: str = "",
) -> DrawnHint:
    # The sums of a killer's cages could not be read in so small a figure.
    plain = artist.without_cages()
    return DrawnHint(text, plain.grid(grid, marks=marks, highlighted=shaded, remark=remark or text))
