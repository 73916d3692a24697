"""What the key holds, and in which order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.compose.document import teacher_notes
from worksheets.compose.document.shared_answers import split_shared
from worksheets.compose.document.tasks import (
    Once,
    for_key,
    in_brief,
    notes_of,
    right_answers_of,
    with_points,
)
from worksheets.compose.marking import points as marking
from worksheets.compose.marking.scheme import scheme
from worksheets.compose.presenting import Entry, Sheet, Worksheet
from worksheets.compose.stored.sheet_codes import code_of
from worksheets.model.blocks import Block, Terms
from worksheets.model.document import Group, Section, Task

_Versions = Sequence[Entry]
"""One task, as each pupil or group has it."""


def key_section(worksheet: Worksheet) -> Section:
    """In a class set, what holds for all sheets comes first, and then each pupil's own."""
    key, say, records = _Key(worksheet), worksheet.view.words(""), worksheet.records
    tasks = list(zip(*(sheet.entries for sheet in worksheet.versions), strict=True))
    common = [task for task in map(key.common, tasks) if task.parts or task.text or task.after]
    groups = [Group([teacher_notes.opening(worksheet)])] if records.notes else []
    groups += [Group([marking.grade_table(worksheet, key.points)])] if records.test else ()
    heading = say("everyone" if any(task.parts for task in common) else "all_sheets")
    groups.append(Group(common, heading if key.is_class_set else ""))
    is_compact = len(worksheet.versions) > 1 and not key.has_groups
    if key.is_class_set:
        shown = [list(map(in_brief, versions)) for versions in tasks] if is_compact else tasks
        own = [key.own(versions) for versions in shown if key.is_own(versions)]
        seats = range(len(worksheet.versions))
        groups += by_pupil(worksheet, [[task[seat] for task in own] for seat in seats])
        if not own and not key.has_groups:
            groups += _list_of_codes(worksheet)
    return Section(
        groups,
        say("key"),
        None,
        teacher_notes.summary(worksheet) if records.notes else "",
        for_teacher=True,
        compact=is_compact,
    )


class _Key:
    def __init__(self, worksheet: Worksheet) -> None:
        self._view, self._records, self._once = worksheet.view, worksheet.records, Once()
        first, *others = worksheet.versions
        self.points = marking.points_by_task(worksheet)
        self.has_groups = bool(first.group)
        self.is_class_set = bool(others or first.name or first.group)

    def is_own(self, versions: _Versions) -> bool:
        """A group's key to a test is read by itself, so it has every answer and its scheme."""
        first = versions[0]
        differs = not first.common or (self.has_groups and self._records.test)
        return self.is_class_set and differs and (first.has_answer or self._is_marked(first))

    def common(self, versions: _Versions) -> Task:
        """What stands once: the answer if everyone has the same, and the notes on it."""
        first, is_own = versions[0], self.is_own(versions)
        task = for_key(first, self._view, self._new_notes(versions) if first.has_answer else ())
        if is_own:
            shared = [] if self.has_groups else self._split(versions)[0]
            task = replace(task, parts=[shared] * bool(shared), level=None, level_word="")
        elif not first.has_answer:
            task = replace(task, title=task.title or first.parts[0].title, parts=())
        task = (
            replace(task, text="") if is_own and self.has_groups else self._marked(task, versions)
        )
        if self._records.notes and first.puzzle and self._once(first.task.exercise):
            return replace(task, after=[*task.after, teacher_notes.note_on(first, self._view.lang)])
        return task

    def own(self, versions: _Versions) -> list[Task]:
        if self.has_groups:
            return [self._marked(for_key(e, self._view, notes_of(e)), [e]) for e in versions]
        return self._split(versions)[1]

    def _split(self, versions: _Versions) -> tuple[list[Block], list[Task]]:
        shared = _shared_notes(versions)
        tasks = [
            for_key(entry, self._view, [note for note in notes_of(entry) if note not in shared])
            for entry in versions
        ]
        return split_shared(tasks)

    def _new_notes(self, versions: _Versions) -> list[str]:
        always = right_answers_of(versions[0])
        return [note for note in _shared_notes(versions) if self._once(note) or note in always]

    def _is_marked(self, entry: Entry) -> bool:
        return self._records.test and entry.position in self.points

    def _marked(self, task: Task, versions: _Versions) -> Task:
        if self._is_marked(versions[0]):
            task = replace(
                task, after=scheme(versions, self.points[task.position], self._view.lang)
            )
        return with_points(task, self.points, self._view.words(""), "test.worth")


def _shared_notes(versions: _Versions) -> list[str]:
    first, *others = map(notes_of, versions)
    return [note for note in first if all(note in theirs for theirs in others)]


def _list_of_codes(worksheet: Worksheet) -> list[Group]:
    """Where no sheet has answers of its own, say whose sheets the shared answers fit."""
    sheets = worksheet.versions
    rows = [
        (code_of(sheet, worksheet.view), sheet.name or badge_of(sheet, number, worksheet))
        for number, sheet in enumerate(sheets, 1)
    ]
    if len({code for code, _ in rows}) == 1 and not any(sheet.name for sheet in sheets):
        # The footer has their one code.
        return []
    listing = Task(parts=[[Terms(tuple(rows))]], is_prose=True)
    return [Group([listing], worksheet.view.words("")("fitting_sheets"))]


def by_pupil(worksheet: Worksheet, own: Sequence[Sequence[Task]]) -> Iterator[Group]:
    for number, (sheet, tasks) in enumerate(zip(worksheet.versions, own, strict=True), 1):
        badge = badge_of(sheet, number, worksheet)
        members = [one.name for one in worksheet.sheets if one.name and one.group == sheet.group]
        between = "; " if any("," in name for name in members) else ", "
        names = [Task(text=between.join(members), is_prose=True)] if members and sheet.group else []
        code = code_of(sheet, worksheet.view)
        aside = f"{badge} · {code}" if sheet.name and len(own) > 1 else code
        yield Group([*names, *tasks], sheet.name or badge, aside)


def badge_of(sheet: Sheet, number: int, worksheet: Worksheet) -> str:
    say = worksheet.view.words("")
    return say("group", name=sheet.group) if sheet.group else say("sheet", number=number)
