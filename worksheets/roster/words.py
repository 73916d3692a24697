"""Looks up headings, levels and telling words in `words.toml`."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from worksheets import puzzles
from worksheets.base.levels import LEVELS, Level

_HALVES = ("given", "called", "surname", "name")
_REMEMBERED = 4096


@lru_cache(_REMEMBERED)
def words_of(text: str) -> tuple[str, ...]:
    """
    >>> words_of("Schüler*innen-Name:")
    ('schuler', 'innen', 'name')
    """
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:200]))
    return tuple(re.findall(r"[^\W_]+", unaccented.casefold().replace("ı", "i")))


@cache
def _patterns() -> dict[str, dict[str, str]]:
    def pattern(languages: dict[str, str]) -> str:
        entries = (entry for listed in languages.values() for entry in listed.split(","))
        return "|".join(".*".join("".join(words_of(p)) for p in e.split("*")) for e in entries)

    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return {table: {kind: pattern(one) for kind, one in data[table].items()} for table in data}


@cache
def _matcher(table: str, *kinds: str) -> re.Pattern[str]:
    patterns = _patterns()[table]
    return re.compile("|".join(f"(?P<{kind}>{patterns[kind]})" for kind in kinds or patterns))


def is_word(word: str, *kinds: str) -> bool:
    """Whether a word from `words_of` is of one of these kinds."""
    return bool(_matcher("words", *kinds).fullmatch(word))


def has_word(text: str, *kinds: str) -> bool:
    return any(is_word(word, *kinds) for word in words_of(text))


def is_only(text: str, *kinds: str) -> bool:
    return is_word("".join(words_of(text)), *kinds)


@lru_cache(_REMEMBERED)
def role_of(heading: str) -> str | None:
    """A key of `headings`, or "pupil" for a column that may hold names or numbers.

    >>> [role_of(one) for one in ("StudentFirstName", "Nom de l'élève", "Name, Vorname", "Kind")]
    ['given', 'name', 'whole', 'pupil']
    """
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", heading[:100])
    spaced = re.sub(r"(?<=\w) \[\w+\]$", "", spaced)
    inside = _role(words_of(spaced)) if "(" in heading else None
    is_anothers = "(" in heading and has_word(heading, "staff")
    return None if is_anothers else inside or _role(words_of(re.sub(r"\(.*\)", "", spaced)))


def _role(words: tuple[str, ...]) -> str | None:
    kept = [word for word in words if not is_word(word, "pupil", "filler", "legal")]
    if not kept:
        return "pupil" if any(is_word(word, "pupil") for word in words) else _listed(words)
    if role := _listed(kept) or _listed(words):
        return role
    if kept[-1] == "1" and (role := _listed(kept[:-1])) in ("given", "surname"):
        return role
    if kept[0] in puzzles.NAMES and _listed(kept[1:]) == "stage":
        return "level"
    for split in range(1, min(len(kept), 4)):
        first, second = _listed(kept[:split]), _listed(kept[split:])
        if first in _HALVES and second in _HALVES:
            # The same half twice is one heading in two languages.
            return first if first == second != "name" else "whole"
    return None


def _listed(words: list[str] | tuple[str, ...]) -> str | None:
    found = _matcher("headings").fullmatch("".join(words))
    return found.lastgroup if found else None


def level_of(value: str) -> Level | None:
    found = _matcher("levels").fullmatch("".join(words_of(value)))
    return next((level for level in LEVELS if found and found[level]), None)
