"""Reads the teacher's own puzzles, and recognises their layout from the content alone.

A file goes through these stages:

1. `whole_text.py` mends what can only be seen in the text as a whole.
2. `variants/label_search.py` takes the outlines of jigsaws and killers out of the rows.
3. `row_sorting.py` tells titles from puzzles, and hands each layout to its own reader.
4. Solutions are left out here, and `variants/pairing.py` gives each puzzle its rules.

Whatever may be a damaged puzzle is refused with its line, for a skipped one would go unnoticed.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.phrases import Name, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.decoding import decode
from worksheets.files.kinds import is_workbook
from worksheets.files.rows import at_line
from worksheets.files.tables import read_tables, text_table
from worksheets.puzzles.sudoku.grid import SIZES, Grid
from worksheets.puzzles.sudoku.reading import whole_text
from worksheets.puzzles.sudoku.reading.cells import AREAS, FoundPuzzle, continues, plain
from worksheets.puzzles.sudoku.reading.line_puzzles import (
    CANDIDATES_OF_9X9,
    cells_needed,
    read_line,
)
from worksheets.puzzles.sudoku.reading.row_sorting import read_table
from worksheets.puzzles.sudoku.reading.typed_grids import cells_of
from worksheets.puzzles.sudoku.reading.variants.labels import regions_or_puzzle
from worksheets.puzzles.sudoku.reading.variants.pairing import FileItem, puzzles_with_rules

__all__ = ["FoundPuzzle", "is_about_an_id", "read_puzzles", "read_typed"]

_TYPED = phrase("sudoku.the-puzzle")
_XML = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|opensudoku)")
_ABOUT_A_VARIANT = ("sudoku.id-", "sudoku.outlines-", "sudoku.variant-", "sudoku.unread-")
# Each puzzle may come with its regions and the name of its variant.
_ITEMS_A_PUZZLE = 3


def read_puzzles(data: bytes, name: Name) -> list[FoundPuzzle]:
    """Return every puzzle in a file, or refuse a file that has none or a damaged one."""
    if is_workbook(data):
        return _gather(chain.from_iterable(map(read_table, read_tables(data, name))), name)
    # Only titles have letters that an encoding could garble, and they are not used.
    return _gather(_read_text(decode(data, name).text, name), name)


def read_typed(text: str) -> list[FoundPuzzle]:
    """Return the puzzles in a text that was typed or pasted in place of a file.

    Unlike a line of a file, a single line here cannot be a title, and must be meant as a puzzle.
    """
    text = plain(text).strip()
    is_one_line = "\n" not in text
    try:
        puzzles = _gather(_read_text(text.replace("\r\n", "\n"), _TYPED), _TYPED)
    except WorksheetError as error:
        is_about_a_variant = error.problems[0].code.startswith(_ABOUT_A_VARIANT)
        cells = cells_of(text)
        if len(cells) in AREAS and not is_about_a_variant:
            return [read_line(cells, _TYPED)]
        if not is_one_line:
            raise
        if is_about_a_variant:
            without_line = (replace(problem, place=_TYPED) for problem in error.problems)
            raise WorksheetError(*without_line) from None
        if len(cells) == CANDIDATES_OF_9X9:
            raise refusal("sudoku.pencil-marks", place=_TYPED) from None
        count = len(cells)
        raise refusal(
            "sudoku.typed-length", text=quoted(text), count=count, needed=cells_needed(count)
        ) from None
    return puzzles if len(puzzles) > 1 else [puzzles[0]._replace(where=_TYPED)]


def is_about_an_id(error: WorksheetError) -> bool:
    """Tell whether an error is about a game ID."""
    return error.problems[0].code.startswith("sudoku.id-")


def _read_text(text: str, name: Name) -> Iterable[FileItem]:
    """Return the puzzles, regions and names of variants in a text, in their order."""
    if _XML.match(text):
        from worksheets.puzzles.sudoku.reading.opensudoku import read_opensudoku

        return read_opensudoku(text, name)
    text = whole_text.with_plain_drawing(whole_text.without_saved_progress(text))
    text, line_of_marks = whole_text.without_pencil_marks(text)
    table = text_table(text, name)
    # To read so many grids row by row would take several seconds.
    is_long = text.count("\n") > min(SIZES) * MOST_PUZZLES
    if is_long and whole_text.fewest_grids(text) > MOST_PUZZLES:
        raise refusal("sudoku.too-many-in-file", file=name, limit=MOST_PUZZLES)
    if not line_of_marks:
        return read_table(table)
    if items := list(_without_players_grids(read_table(table))):
        return items
    raise refusal("sudoku.pencil-marks", place=at_line(name, line_of_marks))


def _without_players_grids(items: Iterable[FileItem]) -> Iterator[FileItem]:
    """Leave out each grid that only adds entries to the puzzle before it.

    Simple Sudoku copies such a grid between a puzzle and its pencil marks.
    """
    last_puzzle: Grid = ()
    for item in items:
        if not isinstance(item, FoundPuzzle):
            yield item
        elif item.rules.cages or not continues(item.grid, last_puzzle):
            last_puzzle = item.grid
            yield item


def _gather(items: Iterable[FileItem], name: Name) -> list[FoundPuzzle]:
    """Return the puzzles with their rules, and without their solutions.

    A solution may follow its puzzle, or all solutions may follow later in the same order.
    """
    kept_items: list[FileItem] = []
    puzzles: list[FoundPuzzle] = []
    solved_in_order = 0
    for item in items:
        if isinstance(item, FoundPuzzle) and 0 not in item.grid:
            if solved_in_order < len(puzzles) and _is_solution(item.grid, puzzles[solved_in_order]):
                solved_in_order += 1
                continue
            if puzzles and _is_solution(item.grid, puzzles[-1]):
                continue
            item = regions_or_puzzle(item)
        if isinstance(item, FoundPuzzle):
            puzzles.append(item)
        kept_items.append(item)
        if len(puzzles) > MOST_PUZZLES or len(kept_items) > _ITEMS_A_PUZZLE * MOST_PUZZLES:
            raise refusal("sudoku.too-many-in-file", file=name, limit=MOST_PUZZLES)
    if puzzles := puzzles_with_rules(kept_items):
        return puzzles
    raise refusal("sudoku.none-in-file", file=name)


def _is_solution(full_grid: Grid, puzzle: FoundPuzzle) -> bool:
    return continues(full_grid, puzzle.grid) and puzzle.rules.adds_up(full_grid)
