"""What the key holds, and in which order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.compose import marking, teacher_notes
from worksheets.compose.presenting import Entry, Sheet, Worksheet
from worksheets.compose.tasks import (
    Once,
    for_key,
    notes_of,
    right_answers_of,
    with_points,
)
from worksheets.model.document import Group, Section, Task


def key_section(worksheet: Worksheet) -> Section:
    """In a class set, what is the same for everyone comes first, and then each pupil's own."""
    view, say, sheets = worksheet.view, worksheet.view.words(""), worksheet.versions
    records, once, points = worksheet.records, Once(), marking.points_by_task(worksheet)
    has_notes, has_groups = records.notes, bool(sheets[0].group)
    is_class_set = len(sheets) > 1 or bool(sheets[0].name) or has_groups
    common: list[Task] = []
    own: list[list[Task]] = [[] for _ in sheets]
    for entries in zip(*(sheet.entries for sheet in sheets), strict=True):
        first, shared = entries[0], for_key(entries[0], view, ())
        notes = [notes_of(entry) for entry in entries]
        everyones = [note for note in notes[0] if all(note in others for others in notes)]
        if first.has_answer:
            new = [note for note in everyones if once(note) or note in right_answers_of(first)]
            shared = replace(shared, text=" ".join(new))
        # A group's key is read by itself, so it has every answer and the scheme for its own.
        is_own = is_class_set and (not first.common or (has_groups and records.test))
        is_marked = records.test and first.position in points
        if is_own and (first.has_answer or is_marked):
            shared = replace(shared, parts=(), level=None, level_word="")
            for tasks, entry, theirs in zip(own, entries, notes, strict=True):
                task = for_key(entry, view, [n for n in theirs if has_groups or n not in everyones])
                tasks.append(_marked(task, entry, worksheet, points) if has_groups else task)
            shared = replace(shared, text="") if has_groups else shared
        elif not first.has_answer:
            shared = replace(shared, title=shared.title or first.parts[0].title, parts=())
        if not (is_own and has_groups):
            shared = _marked(shared, first, worksheet, points)
        if has_notes and first.puzzle and once(first.task.exercise):
            shared = replace(shared, after=[*shared.after, teacher_notes.note_on(first, view.lang)])
        if shared.parts or shared.text or shared.after:
            common.append(shared)
    groups = [Group([teacher_notes.opening(worksheet)])] if has_notes else []
    groups += [Group([marking.grade_table(worksheet, points)])] if records.test else ()
    groups.append(Group(common, say("everyone") if is_class_set else ""))
    groups += by_pupil(worksheet, own) if is_class_set else ()
    subtitle = teacher_notes.summary(worksheet) if has_notes else ""
    return Section(
        groups,
        say("key"),
        None,
        subtitle,
        for_teacher=True,
        compact=len(sheets) > 1 and not has_groups,
    )


def _marked(task: Task, entry: Entry, worksheet: Worksheet, points: dict[int, float]) -> Task:
    if worksheet.records.test and entry.position in points:
        task = replace(
            task, after=marking.scheme(entry, points[entry.position], worksheet.view.lang)
        )
    return with_points(task, points, worksheet.view.words(""), "test.worth")


def by_pupil(worksheet: Worksheet, own: Sequence[Sequence[Task]]) -> Iterator[Group]:
    for number, (sheet, tasks) in enumerate(zip(worksheet.versions, own, strict=True), 1):
        badge = badge_of(sheet, number, worksheet)
        members = [one.name for one in worksheet.sheets if one.name and one.group == sheet.group]
        names = [Task(text=", ".join(members), is_prose=True)] if members and sheet.group else []
        yield Group(
            [*names, *tasks], sheet.name or badge, badge if sheet.name and len(own) > 1 else ""
        )


def badge_of(sheet: Sheet, number: int, worksheet: Worksheet) -> str:
    say = worksheet.view.words("")
    return say("group", name=sheet.group) if sheet.group else say("sheet", number=number)
