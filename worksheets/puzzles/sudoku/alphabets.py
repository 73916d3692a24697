"""What is printed for each symbol: digits, letters, shapes, pictures or the teacher's own."""

import re
import string
import unicodedata
from collections.abc import Sequence
from difflib import get_close_matches

from worksheets.base.phrases import phrase
from worksheets.base.problems import quoted, refusal
from worksheets.drawing.segments import split_into_letters
from worksheets.model.picture import Picture
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS
from worksheets.puzzles.sudoku.pictures import AS_PICTURE, SETS, can_be_drawn
from worksheets.puzzles.sudoku.rules import Variant

Alphabet = tuple[str, ...]
"""The text of each symbol, from symbol 1 on."""
Symbols = tuple[str | Picture, ...]
"""What is printed for each symbol. They are all texts, or all pictures."""
TypedSymbols = str | Symbols
"""The value of the option `symbols`: a text, or a list with the pictures from some files."""

SHAPES = "●▲■★♥✚◆▼◗"
_NAMED: dict[str, Sequence[str]] = {
    "digits": SYMBOLS,
    "letters": string.ascii_uppercase,
    "shapes": SHAPES,
    "greek": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "cyrillic": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭ",
    **{name: [emoji + AS_PICTURE for emoji in nouns] for name, nouns in SETS.items()},
}
_EMOJI = re.compile("[\U0001f1e6-\U0001f1ff\U0001f300-\U0001faff]")
"""Matches the emoji that are only pictures. Others, such as ♥ and ★, are also plain signs."""
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{1,2}")
LONGEST_SYMBOL = 3


def alphabet(typed: TypedSymbols, size: int, variant: Variant = "classic") -> Symbols:
    """Return the symbols that the option `symbols` names or lists, if they suit the grid.

    >>> alphabet("Letters", 4), alphabet("MATH", 4), alphabet("2, 4, 8, 16", 4)
    (('A', 'B', 'C', 'D'), ('M', 'A', 'T', 'H'), ('2', '4', '8', '16'))
    """
    symbols = _symbols_in(typed, size) if isinstance(typed, str) else _pictures(typed, size)
    if variant == "killer" and symbols != tuple(SYMBOLS[:size]):
        raise refusal("sudoku.killer-in-digits", "symbols")
    return symbols


def lists_emoji(text: str) -> bool:
    """Tell whether a text lists pictures. Among letters or digits, an emoji is a sign like them."""
    return bool(_EMOJI.search(text)) and not any(map(str.isalnum, text))


def _symbols_in(typed: str, size: int) -> Symbols:
    text = unicodedata.normalize("NFC", typed.strip())
    named = _NAMED.get(text.casefold()) or _NAMED.get(text.casefold() + "s")
    if named and len(named) < size:
        raise refusal("sudoku.too-few-named", "symbols", name=text, most=len(named))
    if named:
        return tuple(named[:size])
    if lists_emoji(text):
        if flag := _FLAG.search(text):
            raise refusal("sudoku.emoji-of-parts", "symbols", emoji=flag[0])
        return _pictures(split_into_letters(re.sub(r"[\s,;]", "", text)), size)
    return _listed_symbols(text, size)


def _pictures(listed: Sequence[str | Picture], size: int) -> Symbols:
    """Check a list of emoji and own pictures, of which there must be `size` different ones."""
    pictures: list[str | Picture] = []
    for item in listed:
        picture = _as_picture(item) if isinstance(item, str) else item
        if isinstance(picture, str) and picture in pictures:
            raise refusal("sudoku.emoji-twice", "symbols", emoji=picture[0], size=size)
        pictures.append(picture)
    if len(pictures) != size:
        raise refusal("sudoku.picture-count", "symbols", count=len(pictures), size=size)
    return tuple(pictures)


def _as_picture(typed: str) -> str:
    """Return an emoji as records hold it, or refuse one that cannot be drawn."""
    emoji = typed.replace(AS_PICTURE, "")
    if lists_emoji(emoji) and len(emoji) > 1:
        raise refusal("sudoku.emoji-of-parts", "symbols", emoji=split_into_letters(typed)[0])
    if can_be_drawn(emoji + AS_PICTURE):
        return emoji + AS_PICTURE
    if lists_emoji(emoji):
        raise refusal("sudoku.emoji-missing", "symbols", emoji=emoji)
    raise refusal("sudoku.not-a-picture", "symbols", value=quoted(typed))


def _listed_symbols(text: str, size: int) -> Alphabet:
    """Read a teacher's own symbols, and refuse them unless there are `size` different ones."""
    symbols = _split(text)
    is_usable = len(set(symbols)) == len(symbols) == size
    if not is_usable and (names := get_close_matches(text.casefold(), _NAMED, 1, cutoff=0.75)):
        advice = phrase("did-you-mean", word=names[0])
        raise refusal("unknown-choice", "symbols", value=quoted(text), advice=advice)
    # An alphabet may be cut short, but a word may not.
    if _starts_like_an_alphabet(symbols):
        symbols = symbols[:size]
    for index, symbol in enumerate(symbols):
        shown = quoted(symbol)
        if symbol in symbols[:index]:
            raise refusal(
                "sudoku.symbol-twice", "symbols", value=quoted(text), symbol=shown, size=size
            )
        if len(symbol) > LONGEST_SYMBOL or not symbol.isprintable():
            raise refusal("sudoku.symbol-too-long", "symbols", symbol=shown, limit=LONGEST_SYMBOL)
    if len(symbols) != size:
        code = "sudoku.symbols-of-other-size" if len(symbols) in SIZES else "sudoku.symbol-count"
        raise refusal(code, "symbols", value=quoted(text), count=len(symbols), size=size)
    return tuple(symbols)


def _split(text: str) -> list[str]:
    """Split a text at its spaces, commas and semicolons, or into characters if it has none."""
    text = text.replace(AS_PICTURE, "")
    return re.findall(r"[^\s,;]+", text) if re.search(r"[\s,;]", text) else list(text)


def _starts_like_an_alphabet(symbols: list[str]) -> bool:
    """Tell whether the first four symbols follow each other in Unicode."""
    codes = [ord(symbol[0]) for symbol in symbols[:4]]
    return len(codes) == 4 and codes == list(range(codes[0], codes[0] + 4))
