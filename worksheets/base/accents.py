"""Joins letters with their accents, so that one word has one spelling."""

import re
import unicodedata

_LONG_RUN_OF_ACCENTS = re.compile(r"([^\x00-\u02ff\w\s]{64})")


def composed(text: str) -> str:
    """Return the text in Unicode's normal form NFC.

    A very long run of accents is normalized in pieces, since sorting it whole can take minutes.

    >>> composed("Mu\\u0308ller")
    'Müller'
    """
    pieces = _LONG_RUN_OF_ACCENTS.split(text)
    return "".join(unicodedata.normalize("NFC", piece) for piece in pieces)
