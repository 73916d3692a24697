"""Finds the list inside an e-mail that was pasted whole."""

import re
from itertools import pairwise

from worksheets.files.rows import Row
from worksheets.roster.cells import is_prose
from worksheets.roster.words import is_word, words_of

_FIRST_ROWS = 12
_LAST_ROWS = 20


def split_off_letter(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Return the rows of the list, and the greeting, text and closing around it."""
    start = _after_greeting(rows)
    last_rows = range(max(start + 1, len(rows) - _LAST_ROWS), len(rows))
    stop = next((n for n in last_rows if _is_closing(rows, n, is_greeted=start > 0)), len(rows))
    while 0 < start < stop - 1 and _is_sentence(rows[start].text):
        start += 1
    while stop < len(rows) and start < stop - 1 and _is_sentence(rows[stop - 1].text):
        stop -= 1
    return rows[start:stop], rows[:start] + rows[stop:]


def _after_greeting(rows: list[Row]) -> int:
    """Return the index of the row after the greeting, or 0 if there is none."""
    for index, (row, below) in enumerate(pairwise(rows[:_FIRST_ROWS])):
        # "Liebe" is a surname too, but then the next line is typed alike.
        is_open = row.text[-1] in ",!:" and row.text[-1] != below.text[-1]
        if _starts_with(row.text, "greeting") and (is_open or _is_sentence(below.text)):
            return index + 1
        # Only lines such as "From: Helen" stand above a greeting.
        if not re.search(r"[:.!-]", row.text):
            break
    return 0


def _is_closing(rows: list[Row], index: int, *, is_greeted: bool) -> bool:
    text = rows[index].text
    is_apart = rows[index].line > rows[index - 1].line + 1
    if not is_greeted:
        return is_apart and is_word(text, "closing")
    is_signed = _starts_with(text, "closing") and ("," in text or index == len(rows) - 1)
    return is_signed or is_word(text, "closing") or (is_apart and text == "Best,")


def _starts_with(text: str, kind: str) -> bool:
    return any(is_word(" ".join(words_of(text)[:count]), kind) for count in (1, 2, 3))


def _is_sentence(text: str) -> bool:
    small_words = [w for w in text.split() if w.islower() and not is_word(w, "particle")]
    return (is_prose(text) or text[-1] in ".!?:") and len(small_words) > 1 + text.count(",")
