"""Cuts a text into pieces, one for each square, and picks a board that suits their number."""

import re
import unicodedata
from typing import Literal, get_args

from worksheets.base.squares import Size
from worksheets.knight.existence import starts

Unit = Literal["letters", "syllables", "words"]
UNITS: tuple[Unit, ...] = get_args(Unit)
LONGEST_SIDE = 12

_MARK = re.compile(r"(?<=\w)[-·|\u00ad](?=\w)")
_FEWEST_MARKS = 3
_FEWEST_WORDS = 12


def fitting_unit(text: str) -> Unit:
    if len(_MARK.findall(text)) >= _FEWEST_MARKS:
        return "syllables"
    return "words" if len(_words(text)) >= _FEWEST_WORDS else "letters"


def cut(text: str, unit: Unit, lang: str) -> tuple[list[str], str]:
    """The pieces, and the text as it reads without syllable marks.

    >>> cut("A lone-ly ride.", "syllables", "en")
    (['A', 'lone', 'ly', 'ride.'], 'A lonely ride.')
    """
    text = unicodedata.normalize("NFC", text.strip())
    if unit == "words":
        return _words(text), text
    if unit == "letters":
        return _letters(text), text
    marked = _words(text)
    if not _MARK.search(text):
        import pyphen

        dictionary = pyphen.Pyphen(lang=pyphen.language_fallback(lang))
        marked = [re.sub(r"\w+", lambda word: dictionary.inserted(word[0]), w) for w in marked]
    return [piece for word in marked for piece in _MARK.split(word)], _MARK.sub("", text)


def _words(text: str) -> list[str]:
    return [word for word in text.split() if any(character.isalnum() for character in word)]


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
