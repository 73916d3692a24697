"""The names of classes, as they are written and as they are asked for."""

import re
from collections.abc import Iterable

from worksheets.base.phrases import AnyOf, Name, Phrase, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.roster.cells import CLASS
from worksheets.roster.words import is_word, role_of, words_of

_MOST_NAMED = 12


def class_in(title: str) -> str:
    """
    >>> [class_in(title) for title in ("Klasse 7 b, Frau Test", "Maths 10C", "Group A", "Total")]
    ['7 b', '10C', 'A', '']
    """
    if found := CLASS.search(title[:200]):
        return found[0]
    found = re.match(r"(\w+)\W+(\d[\w./]*(?: [A-Za-z]\b)?|\w\b)", title[:200])
    return found[2] if found and is_word("".join(words_of(found[1])), "class") else ""


def group_in(title: str) -> str:
    """
    >>> [group_in(title) for title in ("Gruppe B:", "Group 7b", "Class A")]
    ['B', '', '']
    """
    found = re.fullmatch(r"(\w+) ([A-Z]):?", title)
    return found[2] if found and role_of(found[1]) == "group" else ""


def _key(name: str) -> str:
    words = [re.sub(r"^0+(?=\d)", "", word) for word in words_of(name)]
    return "".join([word for word in words if not is_word(word, "class")] or words) or name


def matching(wanted: str, names: Iterable[str]) -> list[str]:
    """The best matches: that name however it is written, or else names that have it as a word.

    >>> matching("7b", ["07B", "17b", "Class 7b", "7a, 7b"]), matching("7b", ["Maths 7b", "7"])
    (['07B', 'Class 7b', '7a, 7b'], ['Maths 7b'])
    """
    names, key = list(dict.fromkeys(filter(None, names))), _key(wanted)
    same = [name for name in names if key in map(_key, (name, *re.split("[,;|]", name)[:20]))]
    return same or [name for name in names if key in map(_key, name.split()[:20])]


def listed(classes: tuple[str, ...]) -> AnyOf:
    more: list[Phrase] = [phrase("more-classes")] * (len(classes) > _MOST_NAMED)
    return AnyOf([*map(quoted, classes[:_MOST_NAMED]), *more])


def unknown(wanted: str, classes: tuple[str, ...], file: Name) -> WorksheetError:
    advice = phrase("use", values=listed(classes)) if classes else phrase("names-no-classes")
    return refusal(
        "unknown-class", "class", file=file, value=quoted(wanted), classes=classes, advice=advice
    )
