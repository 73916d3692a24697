r"""Finds the backslashes in a TOML text that are valid, but were hardly meant as TOML means them.

In "3 \times 4" it reads a tab and "imes". In "Name\tDate" and "one\ntwo", it reads what is meant.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_ESCAPE = re.compile(r"\\(?:([bfnrte])([a-zA-Z]*)|.)", re.DOTALL)
_LATEX = re.compile(
    r"times|text(?:bf|it|rm|tt|color)|theta|tanh|tilde|triangle\w*|tfrac|therefore|right\w*|rho"
    r"|neq|neg|nabla|notin|nmid|n[lg]eq|newline|newpage|noindent"
)
_SHORT_LATEX = re.compile(r"(?<=[\s$])\\n(?:e|i|u|ot)(?![\w).:])")
_IN_A_PATH = re.compile(r"(?<=\b[C-Z]:)\\n[a-zäöü]|\\n[\w-]{0,60}\.[a-z]{3,4}\b")


class Doubt(NamedTuple):
    offset: int
    typed: str
    is_sure: bool
    """Nobody means the escape here."""


def doubts(quoted_text: str) -> Iterator[Doubt]:
    """For one text between double quotes, as it stands in the file."""
    for escape in _ESCAPE.finditer(quoted_text):
        letter, rest, start = escape[1], escape[2], escape.start()
        if not letter:
            continue
        is_word = rest[:1].islower()
        if _LATEX.fullmatch(letter + rest) or letter in "be" or (letter == "f" and is_word):
            yield Doubt(start, escape[0], is_sure=True)
        elif letter == "n":
            if _SHORT_LATEX.match(quoted_text, start) or _IN_A_PATH.match(quoted_text, start):
                yield Doubt(start, escape[0], is_sure=False)
        elif is_word or (letter in "fr" and not quoted_text.startswith(r"\r\n", start)):
            yield Doubt(start, escape[0], is_sure=False)
