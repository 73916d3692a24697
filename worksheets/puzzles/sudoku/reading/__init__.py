"""Reads the teacher's own puzzles, whose layout is recognised by its content."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, compress

from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.phrases import Name, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.decoding import decode
from worksheets.files.kinds import is_workbook
from worksheets.files.rows import at_line
from worksheets.files.tables import read_tables, text_table
from worksheets.puzzles.sudoku.grid import SIZES, Grid
from worksheets.puzzles.sudoku.reading.grids import cells_of
from worksheets.puzzles.sudoku.reading.layouts import read_table
from worksheets.puzzles.sudoku.reading.lines import CANDIDATES_OF_9X9, nearest_area, read_line
from worksheets.puzzles.sudoku.reading.outlines import regions_or_puzzle
from worksheets.puzzles.sudoku.reading.pairing import Piece, paired
from worksheets.puzzles.sudoku.reading.symbols import AREAS, FoundPuzzle, plain
from worksheets.puzzles.sudoku.reading.whole_text import (
    fewest_grids,
    with_blanks_as_dots,
    without_pencil_marks,
)

__all__ = ["FoundPuzzle", "is_about_an_id", "read_puzzles", "read_typed"]

_TYPED = phrase("sudoku.the-puzzle")
_XML = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|opensudoku)")
_SECTION = re.compile(r"^[ \t]*\[([A-Za-z][A-Za-z ]{3,20})\][ \t]*$", re.MULTILINE)
_PROGRESS = re.compile(
    r"state|mark|colou?r|solution|candidate|note|move|history|undo|time", re.IGNORECASE
)
_ABOUT_A_VARIANT = ("sudoku.id-", "sudoku.outlines-", "sudoku.variant-", "sudoku.unread-")


def read_puzzles(data: bytes, name: Name) -> list[FoundPuzzle]:
    """Every puzzle in a file, and at least one."""
    if is_workbook(data):
        return _gather(chain.from_iterable(map(read_table, read_tables(data, name))), name)
    # Only titles have letters that an encoding could garble, and they are not used.
    return _gather(_read_text(decode(data, name).text, name), name)


def read_typed(text: str) -> list[FoundPuzzle]:
    """A puzzle typed or pasted on the command line."""
    text = plain(text).strip()
    cells = cells_of(text)
    try:
        found = _gather(_read_text(text.replace("\r\n", "\n"), _TYPED), _TYPED)
    except WorksheetError as error:
        if error.problems[0].code.startswith(_ABOUT_A_VARIANT):
            raise (error if "\n" in text else _without_line(error)) from None
        if len(cells) in AREAS:
            return [read_line(cells, _TYPED)]
        if "\n" in text:
            raise
        if len(cells) == CANDIDATES_OF_9X9:
            raise refusal("sudoku.pencil-marks", place=_TYPED) from None
        raise refusal(
            "sudoku.typed-length",
            text=quoted(text),
            count=len(cells),
            needed=nearest_area(len(cells)),
        ) from None
    return found if len(found) > 1 else [found[0]._replace(where=_TYPED)]


def is_about_an_id(error: WorksheetError) -> bool:
    return error.problems[0].code.startswith("sudoku.id-")


def _without_line(error: WorksheetError) -> WorksheetError:
    return WorksheetError(*(replace(found, place=_TYPED) for found in error.problems))


def _read_text(text: str, name: Name) -> Iterator[Piece]:
    if _XML.match(text):
        from worksheets.puzzles.sudoku.reading.opensudoku import read_opensudoku

        return read_opensudoku(text, name)
    for bar in "│┃║¦":
        text = text.replace(bar, "|")
    text, marks_line = without_pencil_marks(with_blanks_as_dots(_puzzle_sections(text)))
    table = text_table(text, name)
    # Reading so many grids row by row would take several seconds.
    if text.count("\n") > min(SIZES) * MOST_PUZZLES and fewest_grids(text) > MOST_PUZZLES:
        raise refusal("sudoku.too-many-in-file", file=name, limit=MOST_PUZZLES)
    if not marks_line:
        return read_table(table)
    if not (grids := list(_without_progress(read_table(table)))):
        raise refusal("sudoku.pencil-marks", place=at_line(name, marks_line))
    return iter(grids)


def _without_progress(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """Between a puzzle and its pencil marks, Simple Sudoku also copies the player's grid."""
    last: Grid = ()
    for piece in pieces:
        if not isinstance(piece, FoundPuzzle):
            yield piece
        elif piece.rules.cages or not _solves(piece.grid, last):
            last = piece.grid
            yield piece


def _puzzle_sections(text: str) -> str:
    """An .sdk file also saves a player's progress. Blank those lines, to keep the numbering."""
    if not any(heading in text for heading in ("[Puzzle]", "[puzzle]", "[PUZZLE]")):
        return text
    _, *parts = pieces = _SECTION.split(text)
    return pieces[0] + "".join(
        "\n" * body.count("\n") if _PROGRESS.search(heading) else heading + body
        for heading, body in zip(parts[::2], parts[1::2], strict=True)
    )


def _gather(pieces: Iterable[Piece], name: Name) -> list[FoundPuzzle]:
    """Return the puzzles with their rules, and without solutions that follow them or end a file."""
    kept: list[Piece] = []
    puzzles: list[FoundPuzzle] = []
    solved = 0
    for piece in pieces:
        if isinstance(piece, FoundPuzzle) and 0 not in piece.grid:
            if solved < len(puzzles) and _is_solution(piece, puzzles[solved]):
                solved += 1
                continue
            if puzzles and _is_solution(piece, puzzles[-1]):
                continue
            piece = regions_or_puzzle(piece)
        if isinstance(piece, FoundPuzzle):
            puzzles.append(piece)
        kept.append(piece)
        # Each puzzle may come with its regions and the name of its variant.
        if len(puzzles) > MOST_PUZZLES or len(kept) > 3 * MOST_PUZZLES:
            raise refusal("sudoku.too-many-in-file", file=name, limit=MOST_PUZZLES)
    puzzles = paired(kept)
    if not puzzles:
        raise refusal("sudoku.none-in-file", file=name)
    return puzzles


def _is_solution(full: FoundPuzzle, puzzle: FoundPuzzle) -> bool:
    return _solves(full.grid, puzzle.grid) and puzzle.rules.adds_up(full.grid)


def _solves(full: Grid, puzzle: Grid) -> bool:
    return (
        len(full) == len(puzzle)
        and 0 in puzzle
        and list(compress(full, puzzle)) == list(filter(None, puzzle))
    )
