"""Titles and comments that say which variant a puzzle is, such as "Sudoku X" or "Windoku"."""

import re
from typing import NamedTuple

from worksheets.base.phrases import Name
from worksheets.base.problems import quoted, refusal
from worksheets.files.rows import Table
from worksheets.puzzles.sudoku.grid import size_of
from worksheets.puzzles.sudoku.reading.symbols import FoundPuzzle
from worksheets.puzzles.sudoku.rules import CLASSIC, DIAGONAL, VARIANT_SIZES
from worksheets.puzzles.sudoku.solving.search import solutions

# These spare most lines the slow search below.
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
    variant: str
    """One of the product's variants, or "other"."""
    word: str
    where: Name
    is_title: bool
    """A title speaks of the puzzles below it, and any other name of the puzzle on its line."""


def variant_name(text: str, table: Table, line: int, *, is_title: bool) -> VariantName | None:
    """Return the variant that a line names. A line that names several says nothing of a puzzle."""
    if not _HAS_WORD.search(text) or _NUMBERED_TITLE.fullmatch(text) or _SYMMETRY.search(text):
        return None
    words = {str(match.lastgroup): match[0] for match in _NAME.finditer(text)}
    if len(words) != 1:
        return None
    [(variant, word)] = words.items()
    return VariantName(variant, word, table.where(line), is_title)


def as_named(found: FoundPuzzle, name: VariantName) -> FoundPuzzle:
    """Give a puzzle the diagonals that it is said to have, or refuse it if its rules are missing.

    A title may also be about something else, so a puzzle that is sound as it stands is kept.
    """
    if name.variant in ("classic", found.rules.variant) or 0 not in found.grid:
        return found
    # Other variants add rules to the boxes, but regions replace them. So a jigsaw without its
    # regions can have one solution, and it is the wrong one.
    if name.variant == "jigsaw" and found.rules == CLASSIC:
        raise refusal("sudoku.outlines-missing", place=name.where, word=quoted(name.word))
    if size_of(found.grid) not in VARIANT_SIZES:
        return found
    if name.variant == "diagonal" and found.rules == CLASSIC:
        return found._replace(rules=DIAGONAL) if solutions(found.grid, 1, DIAGONAL) else found
    if len(solutions(found.grid, 2, found.rules)) < 2:
        return found
    is_read = name.variant != "other" and found.rules == CLASSIC
    code = "sudoku.outlines-missing" if is_read else "sudoku.variant-not-read"
    raise refusal(code, place=name.where, word=quoted(name.word))
