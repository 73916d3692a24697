"""Turns records into a worksheet: each pupil's tasks, with their questions and answers."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from worksheets import puzzles
from worksheets.base.messages import messages
from worksheets.base.workers import progress
from worksheets.compose.questions import answered, asked, note_of
from worksheets.compose.records import Records, StoredTask
from worksheets.model.blocks import questions_in
from worksheets.model.document import Task
from worksheets.model.exercise import Presentation, View
from worksheets.model.records import Record


@dataclass(frozen=True)
class Entry:
    """One task on one pupil's sheet."""

    question: Task
    answer: Task | None
    common: bool
    """The same on every pupil's sheet."""
    secrets: frozenset[Hashable]
    exposes: frozenset[Hashable]


@dataclass(frozen=True)
class Sheet:
    name: str
    entries: Sequence[Entry]


@dataclass(frozen=True)
class Worksheet:
    records: Records
    sheets: Sequence[Sheet]

    @property
    def has_key(self) -> bool:
        return any(entry.answer for entry in self.sheets[0].entries)


def present(records: Records) -> Worksheet:
    view = View(records.lang, records.shows_level)
    report, done = progress.get(), count(1)
    total = sum(len(parts) for sheet in records.sheets for parts in sheet.tasks)
    shown: dict[tuple[str, Record], Presentation] = {}

    def presented(name: str, record: Record) -> Presentation:
        if (name, record) not in shown:
            shown[name, record] = puzzles.exercise(name).present(record, view)
        report(next(done), total)
        return shown[name, record]

    common = [
        len(records.sheets) > 1 and all(sheet.tasks[index] == parts for sheet in records.sheets)
        for index, parts in enumerate(records.sheets[0].tasks)
    ]
    sheets = []
    for sheet in records.sheets:
        numbers, entries = count(1), []
        for index, (task, stored) in enumerate(zip(records.tasks, sheet.tasks, strict=True)):
            parts = [presented(task.exercise, record) for record in stored]
            if task.show == "answer":
                entries.append(_example(records, index, parts, common[index]))
            else:
                asks = parts[0].answer or any(questions_in(parts[0].question))
                number = next(numbers) if asks else None
                entries.append(_question(task, index, parts, number, common[index]))
        sheets.append(Sheet(sheet.name, entries))
    return Worksheet(records, sheets)


def _question(
    task: StoredTask, index: int, parts: Sequence[Presentation], number: int | None, common: bool
) -> Entry:
    heading = task.exercise, index + 1, number, parts[0].title if task.title is None else task.title
    question = Task(
        *heading,
        _instructions(task, parts),
        parts[0].intro,
        [asked(part.question) for part in parts],
        task.new_page,
        task.per_page,
        cut_out=any(part.cut_out for part in parts),
        leads_on=number is None,
    )
    answers = [answered(part) for part in parts]
    answer = Task(*heading, _joined(map(note_of, parts)), (), answers) if any(answers) else None
    secrets = frozenset().union(*(part.secrets for part in parts))
    return Entry(question, answer, common, secrets, frozenset().union(*(p.exposes for p in parts)))


def _example(records: Records, index: int, parts: Sequence[Presentation], common: bool) -> Entry:
    task, title = records.tasks[index], parts[0].title
    has_questions = any(t.show != "answer" and puzzles.puzzle_of(t.exercise) for t in records.tasks)
    if title and has_questions:
        title = messages("", records.lang)("example", title=title)
    # A puzzle's answer shows its question too, while the teacher's own does not.
    is_own = not puzzles.puzzle_of(task.exercise)
    example = Task(
        task.exercise,
        index + 1,
        None,
        title if task.title is None else task.title,
        _joined([_instructions(task, parts), *map(note_of, parts)]),
        parts[0].intro,
        [[*(asked(part.question) if is_own else ()), *answered(part)] for part in parts],
        task.new_page,
        task.per_page,
        leads_on=is_own,
    )
    exposes = frozenset().union(*(part.secrets | part.exposes | part.reveals for part in parts))
    return Entry(example, None, common, frozenset(), exposes)


def _instructions(task: StoredTask, parts: Sequence[Presentation]) -> str:
    if task.instructions is not None:
        return task.instructions.strip("\n")
    return _joined(part.instructions for part in parts)


def _joined(texts: Iterable[str]) -> str:
    return "\n".join(filter(None, dict.fromkeys(texts)))
