"""Joins letters with their accents, so that one word has one spelling."""

import re
import unicodedata

_HEAP = re.compile(r"([^\x00-\u02ff\w\s]{64})")


def composed(text: str) -> str:
    """Unicode's form NFC, but a heap of accents is taken in pieces: sorting it can take minutes.

    >>> composed("Mu\\u0308ller")
    'Müller'
    """
    return "".join(unicodedata.normalize("NFC", piece) for piece in _HEAP.split(text))
