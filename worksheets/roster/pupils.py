"""What reading a class list gives."""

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
