"""Turns records into a worksheet: each pupil's tasks, with their questions and answers."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import count

from worksheets import puzzles
from worksheets.base.phrases import Phrase, phrase
from worksheets.base.problems import located
from worksheets.base.version import __version__
from worksheets.base.workers import progress
from worksheets.compose.recipe.own_words import in_own_words
from worksheets.compose.stored.records import Records, StoredTask
from worksheets.drawing.theme import theme_from
from worksheets.model.blocks import questions_in
from worksheets.model.exercise import Presentation, View
from worksheets.model.records import Record

_RELEASES_WITHOUT_PLACEHOLDERS = {"0.1.0", "0.2.0"} - {__version__}
"""In their records, own words print as they were typed, braces and all."""


@dataclass(frozen=True)
class Entry:
    """One task on one pupil's sheet."""

    task: StoredTask
    position: int
    number: int | None
    records: Sequence[Record]
    parts: Sequence[Presentation]
    common: bool
    """The same on every pupil's sheet."""
    usual: Presentation
    """The first part as it is without the teacher's own words."""

    @property
    def puzzle(self) -> str:
        """Empty for what the teacher writes."""
        return puzzles.puzzle_of(self.task.exercise)

    @property
    def is_example(self) -> bool:
        return self.task.show == "answer"

    @property
    def title(self) -> str:
        return self.parts[0].title if self.task.title is None else self.task.title

    @property
    def name(self) -> Phrase:
        code = "numbered-task" if self.number else "example-task"
        return phrase(code, number=self.number, exercise=self.task.exercise)

    @property
    def is_one_puzzle(self) -> bool:
        """Its parts are alike, as empty boards are, and need only one answer."""
        return puzzles.exercise(self.task.exercise).repeats and len(set(self.records)) == 1

    @property
    def has_answer(self) -> bool:
        first = self.parts[0]
        is_answered = first.answer or any(q.answer for q in questions_in(first.question))
        return bool(is_answered) and not self.is_example

    @property
    def minutes(self) -> int:
        usual = 0 if self.is_example else sum(part.minutes for part in self.parts)
        return usual if self.task.minutes is None else self.task.minutes

    @cached_property
    def secrets(self) -> frozenset[Hashable]:
        return frozenset(() if self.is_example else (s for p in self.parts for s in p.secrets))

    @cached_property
    def exposes(self) -> frozenset[Hashable]:
        shown = (
            part.secrets | part.exposes | part.reveals if self.is_example else part.exposes
            for part in self.parts
        )
        return frozenset().union(*shown)


@dataclass(frozen=True)
class Sheet:
    name: str
    entries: Sequence[Entry]
    group: str = ""


@dataclass(frozen=True)
class Worksheet:
    records: Records
    view: View
    sheets: Sequence[Sheet]

    @cached_property
    def versions(self) -> Sequence[Sheet]:
        """The sheets that a key tells apart: each pupil's, or each group's."""
        groups = {sheet.group: replace(sheet, name="") for sheet in self.sheets if sheet.group}
        return [groups[name] for name in sorted(groups)] or self.sheets

    @property
    def has_key(self) -> bool:
        entries = self.sheets[0].entries
        return self.records.test or any(
            e.has_answer or (self.records.notes and e.puzzle) for e in entries
        )


def present(records: Records) -> Worksheet:
    shows_level = records.shows_level and not records.test
    view = View(records.lang, theme_from(records.theme, None).is_junior, shows_level)
    report, done = progress.get(), count(1)
    total = sum(len(parts) for sheet in records.sheets for parts in sheet.tasks)
    has_placeholders = records.version not in _RELEASES_WITHOUT_PLACEHOLDERS
    shown: dict[tuple[str, Record], Presentation] = {}
    common = [
        len(records.sheets) > 1 and all(sheet.tasks[index] == parts for sheet in records.sheets)
        for index, parts in enumerate(records.sheets[0].tasks)
    ]

    def presented(name: str, record: Record) -> Presentation:
        if (name, record) not in shown:
            shown[name, record] = puzzles.exercise(name).present(record, view)
        report(next(done), total)
        return shown[name, record]

    def entries(dealt: Sequence[Sequence[Record]]) -> Iterator[Entry]:
        numbers = count(1)
        for index, (task, own) in enumerate(zip(records.tasks, dealt, strict=True)):
            usual = [presented(task.exercise, record) for record in own]
            with located(partial(replace, task=index + 1)):
                parts = [
                    in_own_words(
                        part, task.instructions, task.questions, has_placeholders=has_placeholders
                    )
                    for part in usual
                ]
            asks = task.show == "question" and parts[0].asks
            number = next(numbers) if asks else None
            yield Entry(task, index + 1, number, own, parts, common[index], usual[0])

    sheets = [
        Sheet(sheet.name, list(entries(sheet.tasks)), sheet.group) for sheet in records.sheets
    ]
    return Worksheet(records, view, sheets)
