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
ERROR = re.compile(r"#[^\sa-zäöü]{2,20}|#\w+[!?]|(?:Err|Fehler|Erreur|Fout|Errore) ?: ?\d{3}")
CLASS = re.compile(r"\b0?\d{1,2}[./ºª°-]?[A-Za-z]{1,2}\d?\b")
IN_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]$")

# Arrows, shapes, boxes and ticks, and what Word's symbol fonts leave in copied text.
_SIGN = r"[-+>*•‣⁃–—·←-⇿■-◿☐-☒✅✓-✘❖➔-➾\uf020-\uf0ff]\ufe0f?"
_BULLETS = rf"(?:(?:{_SIGN}|\[[ xX]?\]|[a-z]\)|[a-z]\.(?= [A-Z]))\s+){{1,2}}"
_RUNNING_NUMBER = r"[(#\[]?\d{1,4}(?:(?:\.[-)]|[.):\]])\s*|\s+(?![a-z] [A-Z])(?:[-–]\s+)?)"
_AROUND_A_NAME = [
    re.compile(rf"^(?:{_RUNNING_NUMBER}|{_BULLETS})(?=\"?[^\W\d])"),
    re.compile(r"[-–,;: ]*[<(\[]?(?:mailto:)?(?<![\w.+'-])[\w.+'-]+@[\w.-]+[>)\]]?[-–,;: ]*"),
    re.compile(r"(?<=[^\W_]):? ?(?:__|\.{4}|…\W|[☐□])[\W_]*$"),  # A line or a box to fill in
    re.compile(r"^\d{5,15} (?=[^\W\d])|(?<=[^\W\d]) (?:\d{6,15}|\(\d{5,15}\))$"),  # A pupil's ID
]
_CODE = re.compile(r"[a-z-]+[._][a-z._-]+|[^\W\d][\w.-]*\d\w*")
_INITIAL = re.compile(r"(?<!\S)[A-Z](?:[.,]|(?!\S))")
_TITLE_WORDS = ("topic", "label", "section", "gone")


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
    return name.strip('"') if "@" in text else name


@lru_cache(4096)
def is_name(cell: str) -> bool:
    """Tell whether a cell could be a name: words that are no title, code or single letter."""
    name = IN_BRACKETS.sub("", bare_name(cell)[:LONGEST_NAME])
    starts_with_letter = name.lstrip("'’\"")[:1].isalpha()
    is_code = re.search(r"\w-?\d|^[A-Za-z][-+*]?$", name) or _CODE.fullmatch(name)
    return starts_with_letter and not is_code and not is_title(name)


def are_user_names(cells: Sequence[str]) -> bool:
    """Tell whether nearly all cells are like "MusterSam", "s.muster" or "muster7"."""

    def is_user_name(cell: str) -> bool:
        has_mixed_case = cell.isalpha() and cell not in (cell.lower(), cell.upper(), cell.title())
        return has_mixed_case or bool(_CODE.fullmatch(cell[:LONGEST_NAME].lower()))

    return len(cells) > 1 and sum(map(is_user_name, cells)) >= 0.8 * len(cells)


def has_two_words(name: str) -> bool:
    """Tell whether a name has several words besides particles such as "van der"."""
    return sum(not is_word(word, "particle") for word in bare_name(name).split()[:10]) > 1


def is_rating(cell: str) -> bool:
    """Tell whether a cell is one of our levels, a teacher's word for one, or a few stars."""
    return bool(level_of(cell) or is_word(cell, "ability") or re.fullmatch("[*★☆⭐+]{1,5}", cell))


def is_figure(cell: str) -> bool:
    """Tell whether a cell is a number or a date, such as "3.5" or "Friday, 4 September"."""
    words = words_of(cell)
    others = [word for word in words if not word.isdigit()]
    has_digits = len(others) < len(words) and not cell.startswith("=")
    return has_digits and all(is_word(word, "calendar") for word in others)


def is_prose(text: str) -> bool:
    """Tell whether a text starts with a capital and ends in a small word. A name does not."""
    last = IN_BRACKETS.sub("", text[-LONGEST_NAME:]).rpartition(" ")[2]
    return text[:1].isupper() and last[:1].islower() and not is_word(last, "particle")


@lru_cache(4096)
def is_title(text: str) -> bool:
    """Tell from its words whether a text is a title or a total, such as "Class average"."""
    words = words_of(text)
    first, second = "".join(words[:1]), "".join(words[1:2])
    if text.endswith(":") or CLASS.fullmatch(text) or is_word(first, "topic"):
        return True
    if text.replace(" ", "").isalpha() and is_word("".join(words[-1:]), "topic"):
        return True
    if is_word(first, "class", "numbered", "label", "assessment") and second[:1].isdigit():
        return True
    if is_word(text, "label") or (is_word(first, "class") and re.fullmatch(r"\w+ [A-Z]", text)):
        return True
    if _INITIAL.search(text):
        return False
    if heading_kind(text) == "pupil":
        return not is_word(text, "also_surname")
    return _is_only_about(text, *_TITLE_WORDS) or (bool(second) and _is_only_about(text, "class"))


def is_staff_title(text: str) -> bool:
    """Tell whether a text is like "Teachers" or "3. Parent contacts", but not "Max Lehrer"."""
    return _is_only_about(text, "staff")


def _is_only_about(text: str, *kinds: str) -> bool:
    """Tell whether a text has a word of these kinds, and no word or initial of a name."""
    if not has_word(text, *kinds) or _INITIAL.search(text):
        return False
    harmless = (*kinds, *_TITLE_WORDS, "beside_label", "class", "numbered", "pupil", "filler")
    return all(is_word(word, *harmless) or word[0].isdigit() for word in words_of(text))


def is_title_row(row: Row) -> bool:
    """Tell whether a row is a line of a form, or starts with a title and has no name."""
    first, *others = filled(row)
    starts_with_title = is_title(first) or is_staff_title(first)
    return first.endswith(":") or (starts_with_title and not any(map(is_name, others)))


def class_in(title: str) -> str:
    """Return the class that a title names, or "".

    >>> [class_in(title) for title in ("Klasse 7 b, Frau Test", "Maths 10C", "Group A", "Total")]
    ['7 b', '10C', 'A', '']
    """
    if match := CLASS.search(title[:200]):
        return match[0]
    match = re.match(r"(\w+)\W+(\d[\w./]*(?: [A-Za-z]\b)?|\w\b)", title[:200])
    return match[2] if match and is_word(match[1], "class") else ""


def are_written_once(cells: Sequence[str]) -> bool:
    """Tell whether a column is like merged cells saved as CSV: few values, each only once."""
    written = [cell for cell in cells if cell]
    return any(cells[:1]) and len(set(written)) == len(written) <= len(cells) // 2
