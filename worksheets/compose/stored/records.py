"""The records of a printout: all that it takes to draw the sheet and its key again.

Both are always made from these, so a key that is made later cannot differ from the first.
"""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Literal

from worksheets import puzzles
from worksheets.base.levels import Level
from worksheets.base.limits import MOST_IN_A_SERIES, MOST_PUPILS, MOST_PUZZLES
from worksheets.base.messages import LANGUAGES
from worksheets.base.papers import LAYOUTS, PAPERS
from worksheets.base.phrases import Name
from worksheets.base.problems import Locator, as_cause_of, located, quoted, refusal
from worksheets.base.seeds import LARGEST_SEED
from worksheets.compose.recipe.about import About
from worksheets.compose.recipe.group_tasks import is_for
from worksheets.compose.recipe.option_kinds import (
    LONGEST_LABEL,
    LONGEST_QUESTION,
    MOST_GRADES,
)
from worksheets.compose.recipe.printout_state import KnownRules
from worksheets.compose.recipe.secret_words import SecretWord
from worksheets.compose.recipe.settings import (
    KEYS,
    LONGEST_HEADING,
    LONGEST_INSTRUCTIONS,
    MOST_MINUTES,
    MOST_PER_PAGE,
    Show,
)
from worksheets.files.toml import check_format
from worksheets.model.picture import Picture, PicturesOnce
from worksheets.model.points import StoredPoints
from worksheets.model.puzzle import DEMANDS
from worksheets.model.records import (
    Holds,
    Stored,
    added,
    between,
    from_table,
    require,
    sized,
    table_in,
)
from worksheets.roster import Pupil

FORMAT = 1

_Label = Annotated[str, sized(0, LONGEST_LABEL)]
_Grade = tuple[_Label, Annotated[float, between(0, 100)]]
_Heading = Annotated[str, sized(0, LONGEST_HEADING)]


class StoredTask(Stored):
    """What is the same for one task on all sheets."""

    title: _Heading | None = None
    instructions: Annotated[str, sized(0, LONGEST_INSTRUCTIONS)] | None = None
    per_page: Annotated[int, between(1, MOST_PER_PAGE)] | None = None
    new_page: bool = False
    show: Show = "question"
    exercise: str
    minutes: Annotated[int, between(0, MOST_MINUTES)] | None = added(None)
    optional: bool = added(False)
    points: StoredPoints | None = added(None)
    questions: tuple[Annotated[str, sized(0, LONGEST_QUESTION)] | Literal[True], ...] = added(())
    options: dict[str, Any] | None = added(None)
    """The options as typed, with `count` and `seed`.

    The teacher's own text or puzzles have none.
    """
    group: _Label = added("")
    """The one group that the task is for, if it is not for everyone."""
    demand: Annotated[int, between(DEMANDS[0], DEMANDS[-1])] | None = added(None)
    rules: bool = added(True)
    is_for_other_weeks: bool = added(False)
    """Whether only other sheets of the series print the task."""


class StoredSheet(Stored):
    """One pupil's puzzles."""

    name: str
    tasks: list[Annotated[list[Any], Holds(len)]]
    """Each task's records, also for the tasks of other groups, which the sheet does not print."""
    group: _Label = added("")
    level: Level | None = added(None)
    """The pupil's own level, from the class list."""
    kept_tag: _Label = added("")
    """The tag of the real name, where `name` only stands in for it."""
    word: SecretWord = added("")
    """The secret word that the sheet's answers lead to, if it has one."""
    tasks_of: _Label = added("")
    """The group whose own tasks the sheet has. A make-up group borrows those of another."""

    def has(self, task: StoredTask) -> bool:
        """Return whether the sheet prints this task."""
        return is_for(task.group, self.tasks_of) and not task.is_for_other_weeks

    @property
    def pupil(self) -> Pupil:
        return Pupil(self.name, self.level, self.group, self.kept_tag)


class Records(Stored):
    format: int
    version: Annotated[str, sized(0, 30)]
    seed: Annotated[int, between(0, LARGEST_SEED)]
    title: _Heading
    subtitle: _Heading
    lang: Annotated[str, Holds(LANGUAGES.__contains__)]
    paper: Annotated[str, Holds(PAPERS.__contains__)]
    theme: dict[str, Any]
    font: _Heading | None = None
    """The name of the teacher's font file, which is not stored."""
    shows_level: bool
    tasks: Annotated[list[StoredTask], Holds(len)]
    sheets: Annotated[list[StoredSheet], sized(1, MOST_PUPILS)]
    notes: bool = added(False)
    about: About = added(About())
    test: bool = added(False)
    grades: Annotated[tuple[_Grade, ...], sized(0, MOST_GRADES)] = added(())
    number: Annotated[int, between(0, MOST_IN_A_SERIES)] = added(0)
    """The sheet's number in its series, from 1, or else 0."""
    layout: Annotated[str, Holds(LAYOUTS.__contains__)] = added("pages")
    logo: Picture | None = added(None)
    key: Annotated[str, Holds(KEYS.__contains__)] = added("separate")
    duplex: bool = added(False)
    hint_cards: bool = added(False)
    mark_book: bool = added(False)
    rings: bool = added(False)
    secret_words: Annotated[tuple[SecretWord, ...], sized(0, MOST_PUPILS)] = added(())
    """The teacher's own list, from which the sheets' words were taken."""
    rules: bool = added(True)
    known_rules: KnownRules = added(())
    is_numbered_through: bool = added(False)
    """Whether each part has a number of its own, as in a book, and no letter."""
    has_options: bool = added(False)
    """Whether the tasks hold their options. If not, `migrations/task_options.py` finds them."""

    def without_names(self) -> "Records":
        sheets = [replace(sheet, name="", kept_tag="") for sheet in self.sheets]
        return replace(self, sheets=sheets)

    def with_names(self, names: Mapping[int, str]) -> "Records":
        """Return the records with these names on the sheets of these numbers, from 1."""
        sheets = [
            replace(sheet, name=names.get(number, sheet.name))
            for number, sheet in enumerate(self.sheets, 1)
        ]
        return replace(self, sheets=sheets)

    def to_json(self) -> bytes:
        """Return the records as they are stored."""
        return json.dumps(self, default=PicturesOnce().written, separators=(",", ":")).encode()


def read_records(data: bytes, file: Name) -> Records:
    """Parse and check stored records. `file` is what a message calls them."""
    with located(as_damage(file)):
        table = table_in(data, PicturesOnce().read)
    check_format(table.get("format"), FORMAT, file)
    with located(as_damage(file)):
        records = from_table(Records, table)
        _parse_tasks(records)
    return records


def _parse_tasks(records: Records) -> None:
    """Replace each stored record's table by its exercise's own checked type."""
    total = sum(len(parts) for sheet in records.sheets for parts in sheet.tasks)
    if total > MOST_PUZZLES:
        raise refusal("too-many-puzzles", total=total, limit=MOST_PUZZLES)
    for task in records.tasks:
        if task.exercise not in puzzles.exercise_names():
            raise refusal("records-exercise", value=quoted(task.exercise))
    for sheet in records.sheets:
        if len(sheet.tasks) != len(records.tasks):
            raise refusal("records-task-count")
        require(any(sheet.has(task) for task in records.tasks))
        for task, parts in zip(records.tasks, sheet.tasks, strict=True):
            parts[:] = [from_table(puzzles.exercise(task.exercise).record, one) for one in parts]


def as_damage(file: Name) -> Locator:
    """Return a function that reports any problem as damage to this file."""
    return as_cause_of("records-damaged", file=file)
