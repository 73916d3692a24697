"""What reading a class list gives."""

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
