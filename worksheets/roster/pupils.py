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


class Roster(NamedTuple):
    pupils: tuple[Pupil, ...]
    has_levels: bool
    """Whether there is a column of levels, even an empty one."""
    skipped: tuple[Skipped, ...] = ()
    classes: tuple[str, ...] = ()
    """Those that can be chosen, if the file has more than one."""
    remarks: tuple[Problem, ...] = ()
    """What had to be guessed, or deserves a look."""


def namesakes(names: Iterable[str]) -> list[list[int]]:
    """The places in the list, for each name that several have."""
    seats = defaultdict(list)
    for seat, name in enumerate(names):
        seats[name.casefold()].append(seat)
    return [own for name, own in seats.items() if name and len(own) > 1]
