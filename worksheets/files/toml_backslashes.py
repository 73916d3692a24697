r"""Finds the backslashes in a TOML file that are valid, but were hardly meant as TOML reads them.

TOML reads "3 \times 4" as a tab and "imes". In "Name\tDate" and "one\ntwo", it reads what is meant.
An escape that is surely a mistake is refused, and one that may be a mistake gets a notice.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Literal

from worksheets.base.phrases import Name
from worksheets.base.problems import Problem, WorksheetError, problem
from worksheets.files.rows import at_line

TEXT_OR_COMMENT = r"""
    (?P<with_escapes> "{3} (?:[^"\\]+ | \\. | "(?!""))* "{0,5}  |  " (?:[^"\\\n]+ | \\[^\n])* "? )
  | '{3} (?:[^']+ | '(?!''))* '{0,5}  |  ' [^'\n]* '?
  | \# [^\n]*
"""
"""A verbose pattern. A text that is never closed runs to the end, so nothing is searched twice."""

_TEXT_OR_COMMENT = re.compile(TEXT_OR_COMMENT, re.VERBOSE | re.DOTALL)
_ESCAPE = re.compile(r"\\(?:(?P<letter>[bfnrte])(?P<rest>[a-zA-Z]*)|.)", re.DOTALL)
_LATEX = re.compile(
    r"times|text(?:bf|it|rm|tt|color)|theta|tanh|tilde|triangle\w*|tfrac|therefore|right\w*|rho"
    r"|neq|neg|nabla|notin|nmid|n[lg]eq|newline|newpage|noindent"
)
_SHORT_LATEX = re.compile(r"(?<=[\s$])\\n(?:e|i|u|ot)(?![\w).:])")
_IN_A_PATH = re.compile(r"(?<=\b[C-Z]:)\\n[a-zäöü]|\\n[\w-]{0,60}\.[a-z]{3,4}\b")
_MOST_NOTICES = 3
_MOST_QUOTED_CHARACTERS = 40

_Verdict = Literal["meant", "doubtful", "mistaken"]


def check_backslashes(text: str, file: Name) -> list[Problem]:
    """Refuse an escape that nobody would mean, and return notices for the first doubtful ones."""
    for escape in _escapes(text, "mistaken"):
        raise WorksheetError(_problem("backslash-in-text", escape, file))
    escapes = islice(_escapes(text, "doubtful"), _MOST_NOTICES)
    return [_problem("backslash-read", escape, file) for escape in escapes]


def _escapes(text: str, verdict: _Verdict) -> Iterator[re.Match[str]]:
    """Yield the escapes between double quotes that get this verdict."""
    if "\\" not in text:
        return
    for piece in _TEXT_OR_COMMENT.finditer(text):
        if piece["with_escapes"]:
            escapes = _ESCAPE.finditer(text, piece.start(), piece.end())
            yield from (escape for escape in escapes if _judge(escape) == verdict)


def _judge(escape: re.Match[str]) -> _Verdict:
    """Judge by the letters around an escape whether the teacher meant it."""
    letter, rest = escape["letter"], escape["rest"]
    if not letter:
        return "meant"
    text, start = escape.string, escape.start()
    starts_a_word = rest[:1].islower()
    # Nobody types a backspace or an escape character, nor a form feed within a word.
    if _LATEX.fullmatch(letter + rest) or letter in "be" or (letter == "f" and starts_a_word):
        return "mistaken"
    if letter == "n":
        is_doubtful = bool(_SHORT_LATEX.match(text, start) or _IN_A_PATH.match(text, start))
    elif letter == "t":
        is_doubtful = starts_a_word
    else:
        is_doubtful = not text.startswith(r"\r\n", start)
    return "doubtful" if is_doubtful else "meant"


def _problem(code: str, escape: re.Match[str], file: Name) -> Problem:
    line = escape.string.count("\n", 0, escape.start()) + 1
    typed = escape[0][:_MOST_QUOTED_CHARACTERS]
    place = at_line(file, line)
    return problem(code, place=place, typed=typed, escape=typed[:2], doubled="\\" + typed)
