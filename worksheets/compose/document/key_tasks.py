"""Splits each task into what a key prints once, and what it prints for each sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.compose.document.shared_answers import split_shared
from worksheets.compose.document.tasks import (
    AlreadyPrinted,
    notes_of,
    right_answers_of,
    task_for_key,
    with_points,
)
from worksheets.compose.marking.points import points_by_task
from worksheets.compose.marking.scheme import marking_scheme
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.model.blocks import Block, Board, Boards, Words, boards_in, questions_in
from worksheets.model.document import Chapter, Task

Versions = Sequence[Entry]
"""One task, as each pupil has it."""


class KeyTasks:
    """Makes a key's tasks in order. It prints each note only with the first task that has it."""

    def __init__(self, worksheet: Worksheet) -> None:
        self._view = worksheet.view
        self._records = worksheet.records
        self._printed = AlreadyPrinted()
        self._points = points_by_task(worksheet)

    def for_everyone(self, versions: Versions) -> Task:
        """Return a task that is the same on all these sheets, with its answer."""
        first = versions[0]
        if first.has_answer:
            task = task_for_key(first, self._view, self._notes_to_print(versions))
        else:
            task = self.without_answer(task_for_key(first, self._view, []), first)
        return self.with_marking(task, versions)

    def split(self, versions: Versions) -> tuple[Task, list[Task]]:
        """Return what all versions of a task share, and each version's own answers."""
        versions = [with_brief_answers(entry) for entry in versions]
        shared_notes = _shared_notes(versions)
        own_tasks = []
        for entry in versions:
            own_notes = [note for note in notes_of(entry) if note not in shared_notes]
            own_tasks.append(task_for_key(entry, self._view, own_notes))
        shared_answers, own_tasks = split_shared(own_tasks)
        parts: list[list[Block]] = [shared_answers] if shared_answers else []
        shared = task_for_key(versions[0], self._view, self._notes_to_print(versions))
        shared = replace(shared, parts=parts, level=None, level_word="")
        return self.with_marking(shared, versions), own_tasks

    def without_answer(self, task: Task, entry: Entry) -> Task:
        """Return a task that has no answer to show. In a test, its question stands for a title."""
        title = task.title or entry.parts[0].title
        if title or not self.has_scheme(entry):
            return replace(task, title=title, parts=())
        prompts = [question.prompt for question in questions_in(entry.parts[0].question)]
        return replace(task, parts=[[Words(prompt) for prompt in prompts if prompt]])

    def has_scheme(self, entry: Entry) -> bool:
        return self._records.test and entry.position in self._points

    def with_marking(self, task: Task, versions: Versions) -> Task:
        """Return the task with its points, and in a test with its marking scheme."""
        if self.has_scheme(versions[0]):
            scheme = marking_scheme(versions, self._points[task.position], self._view.lang)
            task = replace(task, after=scheme)
        return with_points(task, self._points.get(task.position), self._view, "test.worth")

    def _notes_to_print(self, versions: Versions) -> list[str]:
        """Return the shared notes that are new, and always those on which answers are right."""
        always = right_answers_of(versions[0])
        return [
            note for note in _shared_notes(versions) if self._printed.is_new(note) or note in always
        ]


def _shared_notes(versions: Versions) -> list[str]:
    first, *others = (notes_of(entry) for entry in versions)
    return [note for note in first if all(note in notes for notes in others)]


def with_brief_answers(entry: Entry) -> Entry:
    """Return the task as a pupil's block has it: with each answer once, in its shortest form."""
    parts = []
    for part in entry.parts:
        blocks = part.brief_answer or part.answer
        repeats = [board for board in boards_in(part.answer) if board.is_repeat]
        needless = [note for board in repeats for note in board.legend]
        notes = [note for note in part.notes if note not in needless]
        answer = list(_without_repeats(blocks))
        right_answers = part.brief_right_answers or part.right_answers
        parts.append(replace(part, answer=answer, notes=notes, right_answers=right_answers))
    return replace(entry, parts=parts)


def _without_repeats(blocks: Sequence[Block]) -> Iterator[Block]:
    """Leave out the boards that show nothing new, but keep what stands beside them."""
    for block in blocks:
        if isinstance(block, Boards):
            yield replace(block, boards=tuple(one for one in block.boards if not one.is_repeat))
        elif isinstance(block, Board) and block.is_repeat:
            yield from block.aside
        else:
            yield block


def under_each_name(
    worksheet: Worksheet, tasks_of_sheets: Sequence[Sequence[Task]]
) -> Iterator[Chapter]:
    """Put each version's tasks under a heading with its pupil or group, and its code."""
    sheets = worksheet.versions
    for number, (sheet, tasks) in enumerate(zip(sheets, tasks_of_sheets, strict=True), 1):
        badge = worksheet.badge_of(sheet, number)
        aside = f"{badge} · {sheet.code}" if sheet.name and len(sheets) > 1 else sheet.code
        yield Chapter([*_members_of(sheet.group, worksheet), *tasks], sheet.name or badge, aside)


def _members_of(group: str, worksheet: Worksheet) -> list[Task]:
    """Return a line with the names of a group's pupils, if there are any."""
    names = [sheet.name for sheet in worksheet.sheets if sheet.name and sheet.group == group]
    if not group or not names:
        return []
    separator = "; " if any("," in name for name in names) else ", "
    return [Task(text=separator.join(names), is_prose=True)]
