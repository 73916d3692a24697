"""What is printed for each symbol: digits, letters, shapes or the teacher's own."""

import re
import string
import unicodedata
from difflib import get_close_matches

from worksheets.base.errors import OptionError, quoted
from worksheets.sudoku.grid import SIZES, SYMBOLS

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


def alphabet(typed: str, size: int) -> Alphabet:
    """
    >>> alphabet("Letters", 4), alphabet("MATH", 4), alphabet("2, 4, 8, 16", 4)
    (('A', 'B', 'C', 'D'), ('M', 'A', 'T', 'H'), ('2', '4', '8', '16'))
    """
    text = unicodedata.normalize("NFC", str(typed).strip())
    named = _NAMED.get(text.casefold()) or _NAMED.get(text.casefold() + "s")
    if named and len(named) < size:
        raise OptionError(
            "symbols", f"{text} go up to size {len(named)}. Use a smaller size, or letters."
        )
    symbols = list(named or _split(text))
    is_usable = named or len(set(symbols)) == len(symbols) == size
    if not is_usable and (near := get_close_matches(text.casefold(), _NAMED, 1, cutoff=0.75)):
        raise OptionError("symbols", f"{quoted(text)} is not known. Did you mean '{near[0]}'?")
    if named or _is_alphabet(symbols):
        symbols = symbols[:size]
    for index, symbol in enumerate(symbols):
        if symbol in symbols[:index]:
            raise OptionError(
                "symbols",
                f"{quoted(text)} has {quoted(symbol)} twice. Use digits, letters, shapes, or "
                f"{size} different symbols.",
            )
        if len(symbol) > LONGEST_SYMBOL or not symbol.isprintable():
            raise OptionError(
                "symbols", f"{quoted(symbol)} will not do. Use up to {LONGEST_SYMBOL} characters."
            )
    if len(symbols) != size:
        other = f", or --size {len(symbols)}" if len(symbols) in SIZES else ""
        raise OptionError(
            "symbols",
            f"{quoted(text)} has {len(symbols)} symbols, and this Sudoku needs {size}. Use "
            f"digits, letters, shapes, or {size} of your own{other}.",
        )
    return tuple(symbols)


def _split(text: str) -> list[str]:
    text = text.replace("\ufe0f", "")
    return re.findall(r"[^\s,;]+", text) if re.search(r"[\s,;]", text) else list(text)


def _is_alphabet(symbols: list[str]) -> bool:
    """An alphabet may be cut short; a word may not."""
    codes = [ord(symbol[0]) for symbol in symbols[:4]]
    return len(codes) == 4 and codes == list(range(codes[0], codes[0] + 4))
