"""The code that a sheet shares with its answers, like K7M-4QX."""

import hashlib
import re
from functools import cache
from itertools import product

# A code has no signs that a poor copy makes alike, such as 0 and O, 1 and I, 5 and S, or 8 and B.
_DIGITS = "234679"
_LETTERS = "ACDEFHJKMNPQRTVWXY"
PRINTED_CODE = re.compile(rf"\b[{_DIGITS}{_LETTERS}]{{3}}-[{_DIGITS}{_LETTERS}]{{3}}\b")
_TYPED_CODE = re.compile(r"([A-Z0-9]{3})\s*[-‐‑–]?\s*([A-Z0-9]{3})")


@cache
def _halves() -> list[str]:
    """Return every group of three signs that can stand on either side of a code's hyphen."""
    return [
        "".join(signs)
        for signs in product(_DIGITS + _LETTERS, repeat=3)
        # With a digit in it, a half can never spell a word.
        if any(sign in _DIGITS for sign in signs)
    ]


def code_for(text: str) -> str:
    """Return the code that stands for this text."""
    number = int.from_bytes(hashlib.sha256(text.encode()).digest())
    halves = _halves()
    rest, first = divmod(number, len(halves))
    return f"{halves[first]}-{halves[rest % len(halves)]}"


def typed_code(typed: str) -> str | None:
    """Return a typed code as it is printed, or None if the text does not have a code's form.

    >>> typed_code(" k7m 4qx"), typed_code("monday.pdf")
    ('K7M-4QX', None)
    """
    match = _TYPED_CODE.fullmatch(typed.strip().upper())
    return f"{match[1]}-{match[2]}" if match else None
