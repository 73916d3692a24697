"""Reads titles and comments that name a puzzle's variant, such as "Sudoku X" or "Windoku"."""

import re
from typing import NamedTuple

from worksheets.base.phrases import Name
from worksheets.base.problems import quoted, refusal
from worksheets.files.rows import FileTable
from worksheets.puzzles.sudoku.grid import size_of
from worksheets.puzzles.sudoku.reading.cells import FoundPuzzle
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, VARIANT_SIZES
from worksheets.puzzles.sudoku.solving.search import solutions

# These two spare most lines the slow search for a name. Ids and blanks have none of these letters.
_HAS_WORD = re.compile(r"[g-wyzG-WYZ]")
_NUMBERED_TITLE = re.compile(r"(?:Grid|Puzzle|Sudoku|Rätsel) [0-9]+")
_NAME = re.compile(
    r"""\b(?:
      (?P<classic> classic | klassisch\w* | standard | normal\w* )
    | (?P<diagonal> diagonal(?:e[ns]?|s|sudokus?)? | sudoku[ -]?x | x[ -]?sudokus? )
    | (?P<jigsaw> jigsaws? | squiggly | nonomino | (?:irregular|chaos|freiform)[ -]?sudokus?
        | puzzle-sudokus? )
    | (?P<killer> killer(?:s|sudokus?)? | sumdoku | summen-?sudokus? )
    | (?P<other> windoku | hyper(?:sudoku)? | anti[ -]?(?:knight|king) | (?:non-?)?consecutive
        | samurai | kropki | thermo | sandwich | asterisk | girandola
        | (?:even|odd)[ /-](?:even|odd) | greater[ -]than | disjoint )
    )\b""",
    re.VERBOSE | re.IGNORECASE,
)
# A diagonal symmetry is about where the givens stand.
_SYMMETRY = re.compile(r"symmetr", re.IGNORECASE)


class VariantName(NamedTuple):
    """A word in a file that names a variant."""

    variant: str
    """One of `VARIANTS`, or "other" for rules that cannot be read."""
    word: str
    where: Name
    is_title: bool
    """A title speaks of the puzzles below it, and any other name of the puzzle on its line."""


def variant_name(text: str, table: FileTable, line: int, *, is_title: bool) -> VariantName | None:
    """Return the variant that a line names, or None if it names none or several."""
    if not _HAS_WORD.search(text) or _NUMBERED_TITLE.fullmatch(text) or _SYMMETRY.search(text):
        return None
    words = {str(match.lastgroup): match[0] for match in _NAME.finditer(text)}
    if len(words) != 1:
        return None
    [(variant, word)] = words.items()
    return VariantName(variant, word, table.where(line), is_title)


def as_named(puzzle: FoundPuzzle, name: VariantName) -> FoundPuzzle:
    """Give a puzzle the diagonals that it is said to have, or refuse it if its rules are missing.

    A title may also be about something else, so a puzzle that is sound as it stands is kept.
    """
    if name.variant in ("classic", puzzle.rules.variant) or 0 not in puzzle.grid:
        return puzzle
    # Other variants add rules to the boxes, but regions replace them. So a jigsaw without its
    # regions can have one solution, and it is the wrong one.
    if name.variant == "jigsaw" and puzzle.rules == CLASSIC:
        raise refusal("sudoku.outlines-missing", place=name.where, word=quoted(name.word))
    if size_of(puzzle.grid) not in VARIANT_SIZES:
        return puzzle
    if name.variant == "diagonal" and puzzle.rules == CLASSIC:
        return puzzle._replace(rules=DIAGONAL) if solutions(puzzle.grid, 1, DIAGONAL) else puzzle
    if len(solutions(puzzle.grid, 2, puzzle.rules)) < 2:
        return puzzle
    lacks_outlines = name.variant != "other" and puzzle.rules == CLASSIC
    code = "sudoku.outlines-missing" if lacks_outlines else "sudoku.variant-not-read"
    raise refusal(code, place=name.where, word=quoted(name.word))
