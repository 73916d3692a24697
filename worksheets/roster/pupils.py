"""What reading a class list gives."""

import hashlib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from worksheets.base.levels import Level
from worksheets.base.phrases import Phrase
from worksheets.base.problems import Problem


class Pupil(NamedTuple):
    name: str
    level: Level | None
    group: str = ""
    kept_tag: str = ""
    """The tag of the real name, where `name` only stands in for it."""

    @property
    def tag(self) -> str:
        return self.kept_tag or name_tag(self.name)


def name_tag(name: str) -> str:
    """Return the short checksum that a pupil's puzzles follow, or nothing for no name.

    >>> name_tag("Zoë  Muster") == name_tag("zoe\u0308 muster") != name_tag("Zoe Muster")
    True
    """
    folded = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return hashlib.sha256(folded.encode(errors="replace")).hexdigest()[:8] if folded else ""


class Skipped(NamedTuple):
    row: int
    text: str
    reason: Phrase


class ListColumn(NamedTuple):
    """A column of the file, which a teacher can choose for the name."""

    number: int
    """The place of the column, from 0."""
    letter: str
    heading: str
    example: str


class Roster(NamedTuple):
    pupils: tuple[Pupil, ...]
    has_levels: bool
    """Whether there is a column of levels, even an empty one."""
    skipped: tuple[Skipped, ...] = ()
    classes: tuple[str, ...] = ()
    """The classes that can be chosen, if the file has more than one."""
    remarks: tuple[Problem, ...] = ()
    """The notices of what the teacher should look at."""
    columns: tuple[ListColumn, ...] = ()
    name_columns: tuple[str, ...] = ()
    """The letters of the columns that the names were made from."""


def namesakes(names: Iterable[str]) -> list[list[int]]:
    """Return the places in the list of each name that is there more than once."""
    places_of = defaultdict(list)
    for place, name in enumerate(names):
        places_of[name.casefold()].append(place)
    return [places for name, places in places_of.items() if name and len(places) > 1]
