"""Finds the list inside a message that was pasted whole."""

import re

from worksheets.files.rows import Row
from worksheets.roster.cells import is_prose
from worksheets.roster.words import is_only, is_word, words_of

_FIRST_ROWS, _LAST_ROWS, _LONGEST_CLOSING = 12, 20, 5


def body_of(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """The rows between a greeting and a closing, and the others."""
    start = _after_greeting(rows)
    stop = next(
        (
            index
            for index in range(max(start + 1, len(rows) - _LAST_ROWS), len(rows))
            if _is_closing(rows, index, is_greeted=start > 0)
        ),
        len(rows),
    )
    while 0 < start < stop - 1 and _is_sentence(rows[start].text):
        start += 1
    while start < stop - 1 < len(rows) - 1 and _is_sentence(rows[stop - 1].text):
        stop -= 1
    return rows[start:stop], rows[:start] + rows[stop:]


def _after_greeting(rows: list[Row]) -> int:
    for index, row in enumerate(rows[: min(_FIRST_ROWS, len(rows) - 1)]):
        words = words_of(row.text)
        if any(is_word("".join(words[:n]), "greeting") for n in (1, 2)):
            # "Liebe" is a surname too.
            is_open = row.text[-1] in ",!:" and row.text[-1] != rows[index + 1].text[-1]
            is_text = rows[index + 1].text.endswith(":") or _is_sentence(rows[index + 1].text)
            return index + 1 if is_open or is_text else 0
        if not re.search(r"[:-]|\w{3}[.!]$", row.text):
            break
    return 0


def _follows_gap(rows: list[Row], index: int) -> bool:
    """Where every line is followed by an empty one, a gap says nothing."""
    lines = [row.line for row in rows[max(index - 2, 0) : index + 2]]
    return rows[index].line > rows[index - 1].line + 1 and lines[-1] - lines[0] < 2 * len(lines) - 2


def _is_closing(rows: list[Row], index: int, *, is_greeted: bool) -> bool:
    text, is_apart = rows[index].text, _follows_gap(rows, index)
    if not is_greeted:
        return is_apart and is_only(text, "closing")
    is_open = text.count(",") == 1 and [r for r in rows[index - 1 :] if r.text[-1] == ","] == [
        rows[index]
    ]
    starts = ("".join(words_of(text)[:count]) for count in range(1, _LONGEST_CLOSING))
    return (is_apart and is_open) or any(is_word(start, "closing") for start in starts)


def _is_sentence(text: str) -> bool:
    """A list of names has few words in small letters."""
    words = text.split()
    is_ended = is_prose(text) or text[-1] in ".!?"
    return is_ended and sum(word.islower() for word in words) > 1 + text.count(",")
