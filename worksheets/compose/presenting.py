"""Turns records into a worksheet: each pupil's tasks, with their questions and answers."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from worksheets import puzzles
from worksheets.base.phrases import Phrase
from worksheets.base.problems import located
from worksheets.base.workers import progress
from worksheets.compose.recipe.own_words import in_own_words
from worksheets.compose.stored.records import Records, StoredSheet, StoredTask
from worksheets.compose.stored.sheet_codes import sheet_code
from worksheets.drawing.theme import theme_from
from worksheets.migrations.records import fills_in_placeholders
from worksheets.model.blocks import questions_in
from worksheets.model.document import number_range, part_label, part_name, task_name
from worksheets.model.exercise import Presentation, View
from worksheets.model.records import Record


@dataclass(frozen=True)
class Entry:
    """One task on one pupil's sheet."""

    task: StoredTask
    position: int
    """The task's place in the recipe, from 1."""
    number: int | None
    """The number that is printed. Introductions and worked examples have none."""
    records: Sequence[Record]
    parts: Sequence[Presentation]
    """One for each record."""
    is_common: bool
    """Whether there are several sheets, and all of them have these puzzles at this number."""
    usual: Presentation
    """The first part as it is without the teacher's own words."""
    numbers_its_parts: bool = False
    """In a book, each of several parts has a number of its own, from the task's `number` on."""

    @property
    def puzzle(self) -> str:
        """The name of the task's puzzle, which is empty for the teacher's own text."""
        return puzzles.puzzle_of(self.task.exercise)

    @property
    def subject(self) -> str:
        """The name of the task's puzzle, or of the puzzle whose figure a teacher's text shows."""
        return puzzles.subject_of(self.task.exercise, getattr(self.records[0], "figure", None))

    @property
    def is_example(self) -> bool:
        return self.task.show == "answer"

    @property
    def title(self) -> str:
        return self.parts[0].title if self.task.title is None else self.task.title

    @property
    def name(self) -> Phrase:
        return task_name(self.number, self.task.exercise)

    @property
    def is_one_puzzle(self) -> bool:
        """Whether all parts are alike, as empty boards are, and so need only one answer."""
        return puzzles.exercise(self.task.exercise).repeats and len(set(self.records)) == 1

    @property
    def has_answer(self) -> bool:
        """Whether the key has something to show for this task."""
        if self.is_example:
            return False
        first = self.parts[0]
        return bool(first.answer) or any(one.answer for one in questions_in(first.question))

    @property
    def demand(self) -> int:
        return self.task.demand or puzzles.usual_demand(self.task.exercise)

    @property
    def minutes(self) -> int:
        if self.task.minutes is not None:
            return self.task.minutes
        if self.is_example:
            return 0
        return sum(part.minutes for part in self.parts)

    @cached_property
    def secrets(self) -> frozenset[Hashable]:
        """Tokens for the answers that the pupil must find."""
        if self.is_example:
            return frozenset()
        return frozenset(token for part in self.parts for token in part.secrets)

    @cached_property
    def exposes(self) -> frozenset[Hashable]:
        """Tokens for the answers that the pupil can read on this task's page."""
        tokens: set[Hashable] = set()
        for part in self.parts:
            tokens |= part.exposes
            if self.is_example:
                tokens |= part.secrets | part.reveals
        return frozenset(tokens)

    def name_of_part(self, index: int) -> str:
        """Return what a part is called outside its task, such as "3b", or "8" in a book."""
        if self.number and self.numbers_its_parts:
            return str(self.number + index)
        return part_name(self.number, index, len(self.parts))

    @property
    def part_labels(self) -> list[str]:
        """What each part is called within the task, such as "b)", or "8)" in a book."""
        count = len(self.parts)
        if self.numbers_its_parts:
            return [f"{self.name_of_part(index)})" for index in range(count)]
        return [part_label(index, count) for index in range(count)]

    @property
    def printed_number(self) -> str:
        """The task's number, or the numbers of its parts in a book, such as "7–12"."""
        if not self.number:
            return ""
        return number_range(self.number, len(self.parts) if self.numbers_its_parts else 1)


@dataclass(frozen=True)
class Sheet:
    """What one pupil gets."""

    name: str
    group: str
    code: str
    entries: Sequence[Entry]
    """The tasks that it prints. Those for other groups are not among them."""
    word: str
    """The secret word, if the sheet has one."""
    left_out: Sequence[Entry] = ()
    """The tasks for other groups or weeks, each with the number that it has there."""


@dataclass(frozen=True)
class Worksheet:
    """All the sheets of one printout."""

    records: Records
    view: View
    sheets: Sequence[Sheet]

    @cached_property
    def versions(self) -> Sequence[Sheet]:
        """The sheets that a key tells apart: each pupil's, or each group's."""
        by_group = {sheet.group: replace(sheet, name="") for sheet in self.sheets if sheet.group}
        if not by_group:
            return self.sheets
        return [by_group[group] for group in sorted(by_group)]

    @property
    def is_book(self) -> bool:
        """Whether each sheet is a booklet that ends with its own answers."""
        return self.records.layout == "booklet" and self.records.key == "append"

    @property
    def has_key(self) -> bool:
        entries = [entry for sheet in self.versions for entry in sheet.entries]
        has_notes = self.records.notes and any(entry.subject for entry in entries)
        return self.records.test or has_notes or any(entry.has_answer for entry in entries)

    def entry_of_each_task(self, seat: int = 0) -> list[Entry]:
        """Return all the recipe's tasks: as this sheet has them, or else as their group does."""
        sheet = self.sheets[seat]
        by_position = {entry.position: entry for entry in sheet.left_out}
        if sheet.left_out:
            for other in self.versions:
                by_position |= {entry.position: entry for entry in other.entries}
        by_position |= {entry.position: entry for entry in sheet.entries}
        return [by_position[position] for position in sorted(by_position)]

    def badge_of(self, sheet: Sheet, number: int) -> str:
        """Return the words that tell this sheet from the others: "Group A" or "Sheet 3"."""
        say = self.view.words("")
        return say("group", name=sheet.group) if sheet.group else say("sheet", number=number)


def present(records: Records) -> Worksheet:
    """Work out the questions and answers of every sheet."""
    is_junior = theme_from(records.theme, None).is_junior
    view = View(records.lang, is_junior, shows_level=records.shows_level and not records.test)
    return Worksheet(records, view, _Presenter(records, view).sheets())


class _Presenter:
    """Presents each puzzle only once, however many pupils have it, and reports its progress."""

    def __init__(self, records: Records, view: View) -> None:
        self._records = records
        self._view = view
        self._presented: dict[tuple[str, Record], Presentation] = {}
        self._done = 0
        self._total = sum(len(parts) for sheet in records.sheets for parts in sheet.tasks)

    def sheets(self) -> list[Sheet]:
        """Return every sheet, with the tasks that all of them share marked as common."""
        sheets = [self._sheet(stored) for stored in self._records.sheets]
        common = _common_positions(sheets)
        return [
            replace(
                sheet,
                entries=[replace(one, is_common=one.position in common) for one in sheet.entries],
            )
            for sheet in sheets
        ]

    def _sheet(self, stored: StoredSheet) -> Sheet:
        entries: list[Entry] = []
        left_out: list[Entry] = []
        # How many numbers are taken so far, by the group that their tasks are for.
        numbered: Counter[str] = Counter()
        for index, task in enumerate(self._records.tasks):
            usual = [self._part(task.exercise, record) for record in stored.tasks[index]]
            with located(partial(replace, task=index + 1)):
                parts = [self._in_own_words(part, task) for part in usual]
            if not (self._records.rules and task.rules):
                parts = [replace(part, panels=()) for part in parts]
            number = None
            numbers_taken = len(parts) if self._records.is_numbered_through else 1
            if task.show == "question" and parts[0].asks:
                group = (task.group or stored.tasks_of).casefold()
                number = numbered[""] + (numbered[group] if group else 0) + 1
                if not task.is_for_other_weeks:
                    numbered[task.group.casefold()] += numbers_taken
            entry = Entry(
                task=task,
                position=index + 1,
                number=number,
                records=stored.tasks[index],
                parts=parts,
                is_common=False,
                usual=usual[0],
                numbers_its_parts=bool(number) and numbers_taken > 1,
            )
            if stored.has(task):
                entries.append(entry)
            else:
                left_out.append(entry)
        code = sheet_code(self._records.tasks, stored, self._view.junior)
        return Sheet(stored.name, stored.group, code, entries, stored.word, left_out)

    def _part(self, exercise: str, record: Record) -> Presentation:
        key = exercise, record
        if key not in self._presented:
            self._presented[key] = puzzles.exercise(exercise).present(record, self._view)
        self._done += 1
        progress.get()(self._done, self._total)
        return self._presented[key]

    def _in_own_words(self, part: Presentation, task: StoredTask) -> Presentation:
        has_placeholders = fills_in_placeholders(self._records.version)
        return in_own_words(
            part, task.instructions, task.questions, has_placeholders=has_placeholders
        )


def _common_positions(sheets: Sequence[Sheet]) -> set[int]:
    """Return the positions of the tasks that several sheets all have, with the same puzzles."""
    if len(sheets) == 1:
        return set()
    first, *others = (
        {entry.position: (entry.number, entry.records) for entry in sheet.entries}
        for sheet in sheets
    )
    return {
        position
        for position, task in first.items()
        if all(other.get(position) == task for other in others)
    }
