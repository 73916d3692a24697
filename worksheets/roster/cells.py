"""What a cell holds, judged by its text alone."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

from worksheets.files.rows import Row
from worksheets.roster.words import has_word, is_only, is_word, level_of, role_of, words_of

T = TypeVar("T")

LONGEST_NAME = 120
# Arrows, shapes, boxes and ticks, and what Word's symbol fonts leave in copied text.
_BULLET = (
    r"[-+>*•‣⁃–—·←-⇿■-◿☐-☒✅✓-✘❖➔-➾\uf020-\uf0ff]\ufe0f?|\[[ xX]?\]"
    r"|[a-z]\)|[a-z]\.(?= [A-Z])"
)
NUMBERING = re.compile(
    rf"(?:[(#]?\d{{1,4}}(?:(?:\.[-)]|[.):])\s*|\s+(?![a-z] [A-Z])(?:[-–]\s+)?)"
    rf"|(?:(?:{_BULLET})\s+){{1,2}})(?=\"?[^\W\d])"
)
DATE = re.compile(
    r"\b(?:\d{1,2}[./-] ?(?:\d{1,2}|\w{3})[./-] ?\d{2,4}|\d{4}-\d\d-\d\d|\d\d?:\d\d)\b"
)
NUMBER = re.compile(r"[-+(]?\d[-\d.,:/%) ]*|[-–] \d+ [-–]|(?i:true|false|wahr|falsch)")
ERROR = re.compile(r"#[^\sa-zäöü]{2,20}|#\w+[!?]|(?:Err|Fehler|Erreur|Fout|Errore) ?: ?\d{3}")
CLASS = re.compile(r"\b0?\d{1,2}[./-]?[A-Za-z]{1,2}\d?\b")
YEAR = re.compile(r"\b(?:19|20)\d\d\b")
UNSEEN = " \u200b\u200e\u200f\u202a\u202b\u202c\u2060"
_ADDRESS = re.compile(r"[<(\[]?(?:mailto:)?(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+[>)\]]?")
_BRACKETED = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]$")
# Five digits before a word may be a postcode.
_PUPIL_NUMBER = re.compile(r"^\d{6,15} (?=[^\W\d])|(?<=[^\W\d]) (?:\d{6,15}|\(\d{5,15}\))$")
_TO_FILL_IN = re.compile(r"(?<=[^\W_]):? ?(?:__|\.{4}|…\W|[☐□])[\W_]*$")
_MARKED_UP = re.compile(r"\*\*([^*]+)\*\*|^@(?=[^\W\d])")
_LOGIN = re.compile(r"[a-z-]+[._][a-z._-]+")
_STARS = re.compile(r"[*★☆⭐+]{1,5}")
_INITIAL = re.compile(r"(?<!\S)[A-Z](?:[.,]|(?!\S))")
_IN_LABELS = ("label", "section", "gone", "beside_label", "class", "numbered", "pupil", "filler")

is_address = re.compile(r"[^\s@]+@\S+").fullmatch
is_id = re.compile(r"(?=.*\d)[\w-]{3,}|[a-z]+\.[a-z.-]+\d*").fullmatch


def value(row: Row, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""


def values(rows: Iterable[Row], column: int) -> list[str]:
    return [cell for row in rows if is_telling(cell := value(row, column))]


def is_telling(cell: str) -> bool:
    """Below a list, its formulas may give any number of zeros or errors."""
    return cell not in ("", "0") and not ERROR.fullmatch(cell)


def filled(row: Row) -> list[str]:
    return [cell for cell in row.cells if cell]


def mostly(holds: Callable[[T], object], items: Sequence[T]) -> bool:
    return 2 * sum(bool(holds(item)) for item in items) > len(items)


def tidied(text: str) -> str:
    return " ".join(text.strip(UNSEEN).split())


def bare_name(text: str) -> str:
    """
    >>> bare_name('3. "Sample, Sam" <sam@example.org>')
    'Sample, Sam'
    """
    text = tidied(text)
    if len(text) > 3 * LONGEST_NAME:
        return text
    text = _MARKED_UP.sub(r"\1", text)
    if numbering := NUMBERING.match(text):
        text = text[numbering.end() :]
    if "@" in text and (rest := _ADDRESS.sub("", text)) != text:
        text = re.sub(r"""^(["'])(.*)\1$""", r"\2", tidied(rest).strip(" ,;:-–"))
    if (last := _BRACKETED.search(text)) and is_only(last[1], "guest"):
        text = text[: last.start()]
    return _PUPIL_NUMBER.sub("", _TO_FILL_IN.sub("", text))


@lru_cache(4096)
def is_name(cell: str) -> bool:
    """Not a number, a date, a class, an address, a login or a letter for the gender."""
    name = bare_name(cell)[:LONGEST_NAME]
    is_a_word = name.lstrip("'’\"")[:1].isalpha() and (len(name) > 1 or not name.isascii())
    return is_a_word and not (
        re.search(r"\w-?\d", _BRACKETED.sub("", name)) or _LOGIN.fullmatch(name) or is_title(name)
    )


def are_logins(cells: list[str]) -> bool:
    """Such as "MusterSam". One McName among others is no sign of that."""
    joined = [c for c in cells if re.fullmatch(r"\w{3,}", c) and not (c.istitle() or c.isupper())]
    return (
        len(cells) > 1 and 5 * len(joined) >= 4 * len(cells) and all(c != c.lower() for c in cells)
    )


def is_rating(cell: str) -> bool:
    """One of our levels, a teacher's word for one, or a few stars."""
    return bool(level_of(cell) or is_only(cell, "ability") or _STARS.fullmatch(cell))


def is_day(cell: str) -> bool:
    """It starts with a date, and not just a time."""
    found = DATE.match(cell)
    return found is not None and ":" not in found[0]


def is_written_date(cell: str) -> bool:
    """
    >>> is_written_date("Friday, 4th September"), is_written_date("April")
    (True, False)
    """
    words = words_of(cell)
    plain = [word for word in words if not word[0].isdigit()]
    return 0 < len(plain) < len(words) and all(is_word(word, "calendar") for word in plain)


def has_two_words(name: str) -> bool:
    """Particles such as "van der" do not count."""
    return sum(not is_only(word, "particle") for word in bare_name(name).split()[:10]) > 1


@lru_cache(4096)
def is_title(text: str) -> bool:
    """A line such as "Class 7b", "Overall average" or "Girls:", which is nobody's name."""
    words = words_of(text)
    if not words or text.endswith(":"):
        return bool(words)
    if CLASS.fullmatch(text) or (words[1:] and has_word(text, "school")):
        return True
    if words[1:] and is_word(words[0], "credit"):
        return True
    if is_word(words[0], "class", "numbered") and words[1:]:
        is_lettered = len(words) == 2 and len(words[1]) == 1 and not re.search("[.,]", text)
        if words[1][0].isdigit() or (is_lettered and is_word(words[0], "class")):
            return True
    plain = [word for word in words if not re.search(r"\d", word)]
    if (
        words[0].isdigit()
        and plain
        and is_word(plain[0], "pupil")
        and not re.match(r"\d+\W\s", text)
    ):
        return True
    if is_word(words[0], "label") and re.match(r"\w+(?:\W+\d|:)|\w{7,}liste\b", text):
        return True
    if _INITIAL.search(text) or not all(is_word(word, *_IN_LABELS) for word in plain):
        return False
    if has_word(text, "also_given"):
        return has_word(text, "points")
    return has_word(text, "label", "section", "gone") or (
        len(plain) > 1 and has_word(text, "class")
    )


def is_staff_title(text: str) -> bool:
    """Such as "Teachers" or "3. Parent contacts"."""
    words = [word for word in words_of(text) if not word.isdigit()]
    is_staff = has_word(text, "staff") and not has_word(text, "also_given")
    is_staff = is_staff and not _INITIAL.search(text)
    return is_staff and all(is_word(word, "staff", *_IN_LABELS) for word in words)


def is_aside(row: Row) -> bool:
    """A title or a total, with no name beside it."""
    first, *others = filled(row)
    is_heading = is_title(first) or is_staff_title(first) or role_of(first) == "pupil"
    return is_heading and not any(map(is_name, others))


def is_prose(text: str) -> bool:
    """It ends in a small word or as a sentence, which a name does not."""
    *before, last = _BRACKETED.sub("", text[: 2 * LONGEST_NAME]).split() or [""]
    is_small = last[:1].islower() and last.islower() and not is_only(last, "particle")
    is_sentence = len(before) > 7 or (len(before) > 1 and len(last) > 4 and last[-1] in ".!")
    return is_small or is_sentence
