"""Cuts a text into pieces, one for each square, and picks a board that suits their number.

A teacher may mark the syllables: with dots or bars ("lone·ly"), or with hyphens ("lone-ly").
"""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from itertools import product
from typing import Literal, get_args

from worksheets.base.problems import WorksheetError
from worksheets.base.squares import Size, TypedSquares, parse_squares
from worksheets.puzzles.knight.holes import LARGEST_WITH_HOLES, AnyBoard, size_of, with_holes
from worksheets.puzzles.knight.tours.around_holes import soon_finds_tour
from worksheets.puzzles.knight.tours.existence import starts

Unit = Literal["letters", "syllables", "words"]
UNITS: tuple[Unit, ...] = get_args(Unit)
LONGEST_SIDE = 12

_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_DOT_OR_BAR = re.compile(r"(?<=\w)[·|\u00ad](?=\w)")
_FEWEST_HYPHENS_AS_MARKS = 3
_FEWEST_WORDS = 12


def _syllable_mark(text: str) -> re.Pattern[str]:
    """Return what divides the text's syllables. Beside dots or bars, a hyphen is a real one."""
    return _DOT_OR_BAR if _DOT_OR_BAR.search(text) else _HYPHEN


def _has_marked_syllables(text: str) -> bool:
    return bool(_DOT_OR_BAR.search(text)) or len(_HYPHEN.findall(text)) >= _FEWEST_HYPHENS_AS_MARKS


def fitting_unit(text: str) -> Unit:
    """Return what to cut the text into: syllables if marked, words if many, and else letters."""
    if _has_marked_syllables(text):
        return "syllables"
    return "words" if len(_words(text)) >= _FEWEST_WORDS else "letters"


def without_syllable_marks(text: str) -> str:
    return _syllable_mark(text).sub("", text)


def cut(text: str, unit: Unit, lang: str) -> list[str]:
    """Return the text's letters, syllables or words.

    >>> cut("A well-known lone·ly ride & more", "syllables", "en")
    ['A', 'well-known', 'lone', 'ly', 'ride &', 'more']
    """
    text = unicodedata.normalize("NFC", text)
    if unit == "letters":
        return _letters(text)
    if unit == "words":
        return _words(text)
    return _syllables(text, lang)


def _syllables(text: str, lang: str) -> list[str]:
    """Return the syllables as they are marked, or else by the language's rules for hyphens."""
    words = _words(text)
    if not _has_marked_syllables(text):
        import pyphen

        dictionary = pyphen.Pyphen(lang=pyphen.language_fallback(lang))
        words = [re.sub(r"\w+", lambda part: dictionary.inserted(part[0]), word) for word in words]
    mark = _syllable_mark(text)
    return [syllable for word in words for syllable in mark.split(word)]


def _words(text: str) -> list[str]:
    """Return the words. A sign that stands alone, such as + or &, goes with the word before it."""
    words: list[str] = []
    for token in text.split():
        if words and not any(character.isalnum() for character in token):
            words[-1] += f" {token}"
        else:
            words.append(token)
    return words


def _letters(text: str) -> list[str]:
    """Return the letters and digits in capitals, so that the starts of words give nothing away."""
    letters: list[str] = []
    for character in text:
        if character.isalnum():
            # The capital of ß would be two letters.
            letters.append(character.upper() if len(character.upper()) == 1 else character)
        elif letters and unicodedata.combining(character):
            letters[-1] += character
    return letters


def board_for(pieces: int) -> Size | None:
    """Return the smallest board that has a tour and holds so many pieces; of those, the squarest.

    >>> board_for(32), board_for(22)
    (Size(rows=4, columns=8), Size(rows=4, columns=6))
    """
    sizes = (
        Size(rows, columns)
        for rows in range(3, LONGEST_SIDE + 1)
        for columns in range(rows, min(3 * rows, LONGEST_SIDE) + 1)
    )
    usable = [size for size in sizes if size.area >= pieces and starts(size, closed=False)]
    return min(usable, key=lambda size: (size.area, size.columns), default=None)


@lru_cache(maxsize=8)
def holed_board_for(pieces: int, holes: TypedSquares) -> AnyBoard | None:
    """Return the smallest board with these holes that has a tour and holds so many pieces."""
    if not parse_squares("holes", holes, Size(LARGEST_WITH_HOLES, LARGEST_WITH_HOLES)):
        return board_for(pieces)
    boards = []
    for rows, columns in product(range(3, LARGEST_WITH_HOLES + 1), repeat=2):
        size = Size(rows, columns)
        # A size is left out if a hole lies beyond it.
        with suppress(WorksheetError):
            boards.append(with_holes(size, parse_squares("holes", holes, size)))
    boards.sort(key=lambda board: (board.area, max(size_of(board))))
    for board in boards:
        if board.area >= max(pieces, 2) and soon_finds_tour(board):
            return board
    return None
