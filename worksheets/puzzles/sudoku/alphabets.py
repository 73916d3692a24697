"""What is printed for each symbol: digits, letters, shapes or the teacher's own."""

import re
import string
import unicodedata
from difflib import get_close_matches

from worksheets.base.phrases import phrase
from worksheets.base.problems import (
    quoted,
    refusal,
)
from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS
from worksheets.puzzles.sudoku.rules import Variant

Alphabet = tuple[str, ...]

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
    """
    >>> alphabet("Letters", 4), alphabet("MATH", 4), alphabet("2, 4, 8, 16", 4)
    (('A', 'B', 'C', 'D'), ('M', 'A', 'T', 'H'), ('2', '4', '8', '16'))
    """
    text = unicodedata.normalize("NFC", str(typed).strip())
    named = _NAMED.get(text.casefold()) or _NAMED.get(text.casefold() + "s")
    if named and len(named) < size:
        raise refusal("sudoku.too-few-named", "symbols", name=text, most=len(named))
    symbols = list(named or _split(text))
    is_usable = named or len(set(symbols)) == len(symbols) == size
    if not is_usable and (near := get_close_matches(text.casefold(), _NAMED, 1, cutoff=0.75)):
        advice = phrase("did-you-mean", word=near[0])
        raise refusal("unknown-choice", "symbols", value=quoted(text), advice=advice)
    if named or _is_alphabet(symbols):
        symbols = symbols[:size]
    for index, symbol in enumerate(symbols):
        if symbol in symbols[:index]:
            raise refusal(
                "sudoku.symbol-twice",
                "symbols",
                value=quoted(text),
                symbol=quoted(symbol),
                size=size,
            )
        if len(symbol) > LONGEST_SYMBOL or not symbol.isprintable():
            raise refusal(
                "sudoku.symbol-too-long", "symbols", symbol=quoted(symbol), limit=LONGEST_SYMBOL
            )
    if len(symbols) != size:
        code = "sudoku.symbols-of-other-size" if len(symbols) in SIZES else "sudoku.symbol-count"
        raise refusal(code, "symbols", value=quoted(text), count=len(symbols), size=size)
    if variant == "killer" and symbols != list(SYMBOLS[:size]):
        raise refusal("sudoku.killer-in-digits", "symbols")
    return tuple(symbols)


def _split(text: str) -> list[str]:
    text = text.replace("\ufe0f", "")
    return re.findall(r"[^\s,;]+", text) if re.search(r"[\s,;]", text) else list(text)


def _is_alphabet(symbols: list[str]) -> bool:
    """An alphabet may be cut short; a word may not."""
    codes = [ord(symbol[0]) for symbol in symbols[:4]]
    return len(codes) == 4 and codes == list(range(codes[0], codes[0] + 4))
