"""Cuts a text into pieces, one for each square, and picks a board that suits their number."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Literal, get_args

from worksheets.base.problems import WorksheetError
from worksheets.base.squares import Size, TypedSquares, parse_squares
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.holed_tours import soon_has_tour
from worksheets.puzzles.knight.holes import (
    LARGEST_WITH_HOLES,
    AnyBoard,
    size_of,
    with_holes,
)

Unit = Literal["letters", "syllables", "words"]
UNITS: tuple[Unit, ...] = get_args(Unit)
LONGEST_SIDE = 12

_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_OTHER_MARK = re.compile(r"(?<=\w)[·|\u00ad](?=\w)")
_FEWEST_MARKS = 3
_FEWEST_WORDS = 12


def _mark(text: str) -> re.Pattern[str]:
    """What divides syllables. Beside dots or bars, a hyphen is a real one."""
    return _OTHER_MARK if _OTHER_MARK.search(text) else _HYPHEN


def _is_marked(text: str) -> bool:
    return bool(_OTHER_MARK.search(text)) or len(_HYPHEN.findall(text)) >= _FEWEST_MARKS


def fitting_unit(text: str) -> Unit:
    if _is_marked(text):
        return "syllables"
    return "words" if len(_words(text)) >= _FEWEST_WORDS else "letters"


def unmarked(text: str) -> str:
    return _mark(text).sub("", text)


def cut(text: str, unit: Unit, lang: str) -> list[str]:
    """
    >>> cut("A well-known lone·ly ride & more", "syllables", "en")
    ['A', 'well-known', 'lone', 'ly', 'ride &', 'more']
    """
    text = unicodedata.normalize("NFC", text)
    if unit != "syllables":
        return _words(text) if unit == "words" else _letters(text)
    words = _words(text)
    if not _is_marked(text):
        import pyphen

        dictionary = pyphen.Pyphen(lang=pyphen.language_fallback(lang))
        words = [re.sub(r"\w+", lambda part: dictionary.inserted(part[0]), word) for word in words]
    return [piece for word in words for piece in _mark(text).split(word)]


def _words(text: str) -> list[str]:
    """A sign that stands alone, such as + or &, goes with the word before it."""
    words: list[str] = []
    for token in text.split():
        if words and not any(character.isalnum() for character in token):
            words[-1] += f" {token}"
        else:
            words.append(token)
    return words


def _letters(text: str) -> list[str]:
    """In capitals, so that the starts of words give nothing away."""
    letters: list[str] = []
    for character in text:
        if character.isalnum():
            letters.append(character.upper() if len(character.upper()) == 1 else character)
        elif letters and unicodedata.combining(character):
            letters[-1] += character
    return letters


def board_for(count: int) -> Size | None:
    """The board with a tour that leaves fewest squares over; of those, the squarest.

    >>> board_for(32), board_for(22)
    (Size(rows=4, columns=8), Size(rows=4, columns=6))
    """
    boards = (
        Size(rows, columns)
        for rows in range(3, LONGEST_SIDE + 1)
        for columns in range(rows, min(3 * rows, LONGEST_SIDE) + 1)
    )
    usable = [size for size in boards if size.area >= count and starts(size, closed=False)]
    return min(usable, key=lambda size: (size.area, size.columns), default=None)


@lru_cache(maxsize=8)
def holed_board_for(count: int, holes: TypedSquares) -> AnyBoard | None:
    """The same, among the boards on which these holes lie."""
    sides = range(3, LARGEST_WITH_HOLES + 1)
    if not parse_squares("holes", holes, Size(sides[-1], sides[-1])):
        return board_for(count)
    boards = []
    for size in (Size(rows, columns) for rows in sides for columns in sides):
        with suppress(WorksheetError):
            boards.append(with_holes(size, parse_squares("holes", holes, size)))
    boards.sort(key=lambda board: (board.area, max(size_of(board))))
    return next((b for b in boards if b.area >= max(count, 2) and soon_has_tour(b)), None)
