"""What is printed for each symbol: digits, letters, shapes or the teacher's own."""

import re
import string
import unicodedata
from difflib import get_close_matches

from worksheets.base.phrases import phrase
from worksheets.base.problems import quoted, refusal
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS
from worksheets.puzzles.sudoku.rules import Variant

Alphabet = tuple[str, ...]
"""The text of each symbol, from symbol 1 on."""

SHAPES = "●▲■★♥✚◆▼◗"
_NAMED = {
    "digits": SYMBOLS,
    "letters": string.ascii_uppercase,
    "shapes": SHAPES,
    "greek": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "cyrillic": "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭ",
}
LONGEST_SYMBOL = 3


def alphabet(typed: str, size: int, variant: Variant = "classic") -> Alphabet:
    """Return the symbols that the option `symbols` names or lists, if they suit the grid.

    >>> alphabet("Letters", 4), alphabet("MATH", 4), alphabet("2, 4, 8, 16", 4)
    (('A', 'B', 'C', 'D'), ('M', 'A', 'T', 'H'), ('2', '4', '8', '16'))
    """
    text = unicodedata.normalize("NFC", str(typed).strip())
    named = _NAMED.get(text.casefold()) or _NAMED.get(text.casefold() + "s")
    if named and len(named) < size:
        raise refusal("sudoku.too-few-named", "symbols", name=text, most=len(named))
    symbols = tuple(named[:size]) if named else _listed_symbols(text, size)
    if variant == "killer" and symbols != tuple(SYMBOLS[:size]):
        raise refusal("sudoku.killer-in-digits", "symbols")
    return symbols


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
    text = text.replace("\N{VARIATION SELECTOR-16}", "")
    return re.findall(r"[^\s,;]+", text) if re.search(r"[\s,;]", text) else list(text)


def _starts_like_an_alphabet(symbols: list[str]) -> bool:
    """Tell whether the first four symbols follow each other in Unicode."""
    codes = [ord(symbol[0]) for symbol in symbols[:4]]
    return len(codes) == 4 and codes == list(range(codes[0], codes[0] + 4))
