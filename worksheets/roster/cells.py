"""Tells what a cell or a row holds, from its text alone."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from worksheets.files.rows import Row
from worksheets.roster.words import has_word, heading_kind, is_word, level_of, words_of

T = TypeVar("T")

LONGEST_NAME = 120
UNSEEN = " \u200b\u200e\u200f\u202a\u202b\u202c\u2060"
DATE = re.compile(
    r"\b(?:\d{1,2}[./-] ?(?:\d{1,2}|\w{3})[./-] ?\d{2,4}|\d{4}-\d\d-\d\d|\d\d?:\d\d)\b"
)
NUMBER = re.compile(r"[-+(]?\d[-\d.,:/%) ]*|[-–] \d+ [-–]|(?i:true|false|wahr|falsch)")
ERROR = re.compile(r"#[^\sa-zäöü]{2,20}|#\w+[!?]|(?:Err|Fehler|Erreur|Fout|Errore) ?: ?\d{3}")
CLASS = re.compile(r"\b0?\d{1,2}[./ºª°-]?[A-Za-z]{1,2}\d?\b")
IN_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]$")

# Arrows, shapes, boxes and ticks, and what Word's symbol fonts leave in copied text.
_SIGN = r"[-+>*•‣⁃–—·←-⇿■-◿☐-☒✅✓-✘❖➔-➾\uf020-\uf0ff]\ufe0f?"
_BULLETS = rf"(?:(?:{_SIGN}|\[[ xX]?\]|[a-z]\)|[a-z]\.(?= [A-Z]))\s+){{1,2}}"
_RUNNING_NUMBER = r"[(#\[]?\d{1,4}(?:(?:\.[-)]|[.):\]])\s*|\s+(?![a-z] [A-Z])(?:[-–]\s+)?)"
_AROUND_A_NAME = [
    re.compile(r"\*\*(?=\w)|(?<=\w)\*\*$|^@(?=\w)"),  # Bold type, or a mention in a chat
    re.compile(rf"^(?:{_RUNNING_NUMBER}|{_BULLETS})(?=\"?[^\W\d])"),
    re.compile(r"[-–,;: ]*[<(\[]?(?:mailto:)?(?<![\w.+'-])[\w.+'-]+@[\w.-]+[>)\]]?[-–,;: ]*"),
    re.compile(r"(?<=[^\W_]):? ?(?:__|\.{4}|…\W|[☐□])[\W_]*$"),  # A line or a box to fill in
    re.compile(r"^\d{5,15} (?=[^\W\d])|(?<=[^\W\d]) (?:\d{6,15}|\(\d{5,15}\))$"),  # A pupil's ID
]
_USER_NAME = re.compile(r"[a-z-]+[._][a-z._-]+|[^\W\d][\w.-]*\d\w*")
_INITIAL = re.compile(r"(?<!\S)[A-Z](?:[.,]|(?!\S))")
_TITLE_WORDS = ("topic", "label", "section", "gone")
_BESIDE_TITLE_WORDS = ("beside_label", "class", "numbered", "pupil", "filler")


def cell_at(row: Row, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""


def cells_in(rows: Iterable[Row], column: int) -> list[str]:
    """Return a column's cells without the empty ones, or the zeros and errors of idle formulas."""
    cells = (cell_at(row, column) for row in rows)
    return [cell for cell in cells if cell not in ("", "0") and not ERROR.fullmatch(cell)]


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def is_wide(row: Row) -> bool:
    return len(filled(row)) > 1


def mostly(test: Callable[[T], object], items: Sequence[T]) -> bool:
    """Tell whether more than half of the items pass the test."""
    return 2 * sum(1 for item in items if test(item)) > len(items)


def tidied(text: str) -> str:
    return " ".join(text.strip(UNSEEN).split())


@lru_cache(4096)
def bare_name(text: str) -> str:
    """Return a name without what is surely no part of it, such as a number or an address.

    >>> bare_name('3. "Sample, Sam" <sam@example.org>')
    'Sample, Sam'
    """
    name = tidied(text)
    if len(name) > 3 * LONGEST_NAME:
        return name
    for pattern in _AROUND_A_NAME:
        name = pattern.sub("", name)
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", name) if "@" in text else name


@lru_cache(4096)
def is_name(cell: str) -> bool:
    """Tell whether a cell could be a name: words that are no title, user name or single letter."""
    name = IN_BRACKETS.sub("", bare_name(cell)[:LONGEST_NAME])
    starts_with_letter = name.lstrip("'’\"")[:1].isalpha()
    is_letter = re.fullmatch("[A-Za-z][-+*]?", name)
    is_code = re.search(r"\w-?\d", name) or _USER_NAME.fullmatch(name)
    return starts_with_letter and not (is_letter or is_code or is_title(name))


def are_user_names(cells: Sequence[str]) -> bool:
    """Tell whether nearly all cells are like "MusterSam", "s.muster" or "muster7"."""

    def is_user_name(cell: str) -> bool:
        has_mixed_case = cell not in (cell.lower(), cell.upper(), cell.title())
        is_joined = re.fullmatch(r"\w+[._]\w\w+", cell[:LONGEST_NAME])
        is_coded = _USER_NAME.fullmatch(cell[:LONGEST_NAME])
        return bool(is_joined or is_coded) or (cell.isalpha() and has_mixed_case)

    return len(cells) > 1 and sum(map(is_user_name, cells)) >= 0.8 * len(cells)


def has_two_words(name: str) -> bool:
    """Tell whether a name has several words besides particles such as "van der"."""
    return sum(not is_word(word, "particle") for word in bare_name(name).split()[:10]) > 1


def is_rating(cell: str) -> bool:
    """Tell whether a cell is one of our levels, a teacher's word for one, or a few stars."""
    return bool(level_of(cell) or is_word(cell, "ability") or re.fullmatch("[*★☆⭐+]{1,5}", cell))


def is_figure(cell: str) -> bool:
    """Tell whether a cell is a number or a date, such as "3.5" or "Friday, 4th September"."""
    words = words_of(cell)
    plain = [word for word in words if not word[0].isdigit()]
    is_written_date = 0 < len(plain) < len(words) and all(is_word(w, "calendar") for w in plain)
    return bool(NUMBER.fullmatch(cell) or DATE.fullmatch(cell)) or is_written_date


def is_prose(text: str) -> bool:
    """Tell whether a text ends in a word in small letters, or as a sentence. A name does not."""
    *before, last = IN_BRACKETS.sub("", text[: 2 * LONGEST_NAME]).split() or [""]
    ends_small = last.islower() and last[0].isalpha() and not is_word(last, "particle")
    has_full_stop = len(before) > 1 and len(last) > 4 and last[-1] in ".!"
    return ends_small or has_full_stop or len(before) > 7


@lru_cache(4096)
def is_title(text: str) -> bool:
    """Tell from its words whether a text is a title or a total, such as "Class average"."""
    words = words_of(text)
    if not words:
        return False
    first, second = words[0], "".join(words[1:2])
    if text.endswith(":") or CLASS.fullmatch(text) or is_word(first, "topic"):
        return True
    if is_word(first, "class", "numbered", "label", "assessment") and second[:1].isdigit():
        return True
    if is_word(first, "class") and re.fullmatch(r"\w+ [A-Z]", text):
        return True
    if first.isdigit() and is_word(second, "pupil") and not re.match(r"\d+\W\s", text):
        return True
    if is_word(first, "label") and re.match(r"\w+:", text):
        return True
    if not _has_only_title_words(text):
        return False
    if has_word(text, "also_given"):
        return has_word(text, "points")
    return has_word(text, *_TITLE_WORDS) or (bool(second) and has_word(text, "class"))


def is_staff_title(text: str) -> bool:
    """Tell whether a text is like "Teachers" or "3. Parent contacts", but not "Max Lehrer"."""
    is_about_staff = has_word(text, "staff") and not has_word(text, "also_given")
    return is_about_staff and _has_only_title_words(text, "staff")


def _has_only_title_words(text: str, *more_kinds: str) -> bool:
    words = [word for word in words_of(text) if not re.search(r"\d", word)]
    kinds = (*_TITLE_WORDS, *_BESIDE_TITLE_WORDS, *more_kinds)
    return all(is_word(word, *kinds) for word in words) and not _INITIAL.search(text)


def is_title_row(row: Row) -> bool:
    """Tell whether a row starts with a title, a total or a word for pupils, and has no name."""
    first, *others = filled(row)
    if first.endswith(":"):
        return True
    starts_with_title = is_title(first) or is_staff_title(first) or heading_kind(first) == "pupil"
    return starts_with_title and not any(map(is_name, others))


def class_in(title: str) -> str:
    """Return the class that a title names, or "".

    >>> [class_in(title) for title in ("Klasse 7 b, Frau Test", "Maths 10C", "Group A", "Total")]
    ['7 b', '10C', 'A', '']
    """
    if match := CLASS.search(title[:200]):
        return match[0]
    match = re.match(r"(\w+)\W+(\d[\w./]*(?: [A-Za-z]\b)?|\w\b)", title[:200])
    return match[2] if match and is_word(match[1], "class") else ""
