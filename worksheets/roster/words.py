"""Looks up headings, levels and telling words in `words.toml`."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from worksheets import puzzles
from worksheets.base.levels import LEVELS, Level

_HALVES = ("given", "called", "surname", "name")


@lru_cache(4096)
def words_of(text: str) -> tuple[str, ...]:
    """Return the words of a text in small letters, without accents or punctuation.

    >>> words_of("Schüler*innen-Name:")
    ('schuler', 'innen', 'name')
    """
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:200]))
    return tuple(re.findall(r"[^\W_]+", unaccented.casefold().replace("ı", "i")))


def letters_of(text: str) -> str:
    return "".join(words_of(text))


@cache
def _word_lists() -> dict[str, dict[str, dict[str, str]]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def _pattern(table: str, kinds: tuple[str, ...]) -> re.Pattern[str]:
    """Make a pattern with a named group for each of the kinds, or for all kinds in the table."""
    groups = []
    for kind in dict.fromkeys(kinds) or _word_lists()[table]:
        entries = ",".join(_word_lists()[table][kind].values()).split(",")
        spellings = (".*".join(map(letters_of, e.split("*"))) for e in entries)
        groups.append(f"(?P<{kind}>{'|'.join(spellings)})")
    return re.compile("|".join(groups))


def _look_up(table: str, words: tuple[str, ...], kinds: tuple[str, ...] = ()) -> str | None:
    match = _pattern(table, kinds).fullmatch("".join(words))
    return match.lastgroup if match else None


@lru_cache(16384)
def is_word(text: str, *kinds: str) -> bool:
    """Tell whether the whole text is listed under one of these kinds of words."""
    return _look_up("words", words_of(text), kinds) is not None


def has_word(text: str, *kinds: str) -> bool:
    return any(is_word(word, *kinds) for word in words_of(text))


@lru_cache(4096)
def level_of(text: str) -> Level | None:
    name = _look_up("levels", words_of(text))
    return next((level for level in LEVELS if level == name), None)


@lru_cache(4096)
def heading_kind(heading: str) -> str | None:
    """Return the heading's kind in `words.toml`, or "pupil" for a mere word for a pupil.

    >>> [heading_kind(h) for h in ("StudentFirstName", "Nom de l'élève", "Name, Vorname", "Kind")]
    ['given', 'name', 'whole', 'pupil']
    """
    is_error_or_name = re.match(r"#\w+\?|[A-Z]\. ", heading)  # Such as "#NAME?" or "A. Last"
    if is_error_or_name or ("(" in heading and has_word(heading, "staff")):
        return None
    words = _heading_words(re.sub(r"\(.*\)|\[.*\]", "", heading[:100]))
    telling = tuple(word for word in words if not is_word(word, "pupil", "filler"))
    if not telling and any(is_word(word, "pupil") for word in words):
        return "pupil"
    if kind := _look_up("headings", telling) or _look_up("headings", words):
        return kind
    if telling and telling[0] in puzzles.NAMES and _look_up("headings", telling[1:]) == "stage":
        return "level"
    for split in range(1, min(len(telling), 4)):
        first = _look_up("headings", telling[:split], _HALVES)
        second = _look_up("headings", telling[split:], _HALVES)
        if first and second:
            # The same half twice is one heading in two languages.
            return first if first == second != "name" else "whole"
    return None


@lru_cache(4096)
def half_named_in(heading: str) -> str | None:
    """Return "given" or "surname" for an unknown heading that has a listed one inside it.

    >>> [half_named_in(h) for h in ("Premier prénom", "Deuxième prénom", "STU_LAST_NAME")]
    ['given', None, 'surname']
    """
    words = _heading_words(heading)
    if any(is_word(word, "staff", "another_name") for word in words):
        return None
    runs = [*pairwise(words), *((word,) for word in words if not is_word(word, "also_surname"))]
    return next(filter(None, (_look_up("headings", r, ("given", "surname")) for r in runs)), None)


def _heading_words(heading: str) -> tuple[str, ...]:
    return words_of(re.sub("(?<=[a-z])(?=[A-Z][a-z]|ID)", " ", heading[:100]))
