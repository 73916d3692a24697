"""What the headings of a class list mean, in English and German."""

import re
import unicodedata
from typing import Literal

from worksheets import puzzles
from worksheets.base.levels import LEVELS, Level

Role = Literal["name", "given", "surname", "pupil", "level", "stage", "other"]
"""A "pupil" column may hold numbers, and a "stage" column may hold the school year."""

_PUPIL = (
    "students?|pupils?|child|children|learners?|participants?|candidates?|persons?|sus|kind|"
    "kinde[rs]|(?:schue?ler|teilnehmer)(?:in|innen|s)?|lernende[rn]?|teilnehmende[rn]?"
)
_FILLER = re.compile(f"{_PUPIL}|of|the|de[rs]|s|n|r|in|innen|and|und|legal|official")
_GIVEN = "(?:first|given|christian|fore|f)names?|first|given|vornamen?"
_SURNAME = "(?:last|family|sur|l)names?|last|family|(?:nach|familien|zu|lang)namen?"
_PUZZLE = "|".join(("puzzle", *puzzles.NAMES))
_ROLES: tuple[tuple[Role, str], ...] = (
    ("given", _GIVEN),
    ("surname", _SURNAME),
    ("name", f"(?:full|display|voller|vollstae?ndiger|ganzer|anzeige|{_PUPIL})?name[ns]?"),
    ("name", f"(?:{_GIVEN}|{_SURNAME}|name|vor){{2,3}}"),
    ("level", f"(?:{_PUZZLE})(?:level|stufe|niveau)|difficulty(?:level)?|leveldifficulty"),
    ("level", "schwierigkeit(?:sgrad|sstufe)?|(?:lern|leistungs)?niveau(?:stufe)?"),
    ("stage", "levels?|stufe"),
    (
        "other",
        "(?:lfd)?(?:nr|no|num|number|nummer|id)|e?mail(?:address|adresse)?|class|klasse|form|year|"
        "grade|jahrgang|group|gruppe|kurs|gender|sex|geschlecht|geburtsdatum|dob|(?:date)?birth"
        "(?:date|day)?|notes?|comments?|bemerkung(?:en)?",
    ),
)
_CALLED = re.compile("rufname|preferred(?:first)?name|nickname")

_LEVEL_WORDS: dict[Level, str] = {
    "beginner": "einstieg|einsteiger(?:in)?|anfae?nger(?:in)?|sehr(?:leicht|einfach)|veryeasy",
    "easy": "leicht|einfach",
    "medium": "mittel|mittelschwer|intermediate",
    "hard": "schwer|schwierig|difficult",
    "expert": "sehr(?:schwer|schwierig)|experte|expertin|profi|very(?:hard|difficult)",
}


def words_of(text: str) -> list[str]:
    """
    >>> words_of("Schüler*innen-Name:")
    ['schuler', 'innen', 'name']
    """
    unaccented = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text[:100]))
    return re.findall(r"[^\W_]+", unaccented.casefold())


def role_of(heading: str, *, has_given: bool = True) -> Role | None:
    """A name that a pupil is called by serves as given name only where there is no other."""
    # "firstName" and "StudentFirstName" are several words.
    words = words_of(re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", re.sub(r"\(.*\)", "", heading[:100])))
    key = "".join(word for word in words if not _FILLER.fullmatch(word))
    if not key:
        return "pupil" if any(re.fullmatch(_PUPIL, word) for word in words) else None
    if _CALLED.fullmatch(key):
        return "other" if has_given else "given"
    return next((role for role, pattern in _ROLES if re.fullmatch(pattern, key)), None)


def is_group(heading: str) -> bool:
    return bool(re.fullmatch("(?:test|klausur)?(?:group|gruppe)", "".join(words_of(heading))))


def level_of(value: str) -> Level | None:
    key = "".join(words_of(value))
    return next((lv for lv in LEVELS if key == lv or re.fullmatch(_LEVEL_WORDS[lv], key)), None)
