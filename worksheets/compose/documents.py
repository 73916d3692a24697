"""Decides what the pupils get to read, what the key holds, and what is on the hint cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from worksheets import puzzles
from worksheets.compose import teacher_notes
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.compose.tasks import Once, for_key, for_pupils, notes_of, right_answers_of
from worksheets.model.blocks import Slip
from worksheets.model.document import Document, Group, Section, Task, part_label

Audience = Literal["pupils", "key", "both", "hints"]


def document(worksheet: Worksheet, audience: Audience, *, duplex: bool = False) -> Document:
    records, say = worksheet.records, worksheet.view.words("")
    sections: list[Section] = []
    if audience in ("pupils", "both"):
        sections += _sheets(worksheet)
    if audience in ("key", "both"):
        sections.append(replace(_key(worksheet), bookmark=say("key") if sections else ""))
    if audience == "hints":
        sections.append(_hints(worksheet))
    used = dict.fromkeys(entry.puzzle for entry in worksheet.sheets[0].entries if entry.puzzle)
    return Document(
        say(f"{audience}_title", title=records.title)
        if audience in ("key", "hints")
        else records.title,
        records.title,
        records.subtitle,
        records.lang,
        say("origin", seed=str(records.seed), version=records.version),
        [puzzles.puzzle(name).emblem for name in used],
        sections,
        duplex,
    )


def _sheets(worksheet: Worksheet) -> Iterator[Section]:
    view, say = worksheet.view, worksheet.view.words("")
    for number, sheet in enumerate(worksheet.sheets, 1):
        once, is_handout = Once(), not any(entry.number for entry in sheet.entries)
        tasks = [for_pupils(entry, view, once, is_handout=is_handout) for entry in sheet.entries]
        badge = say("sheet", number=number) if len(worksheet.sheets) > 1 else ""
        yield Section(
            [Group(tasks)],
            badge,
            None if is_handout and not sheet.name else sheet.name,
            worksheet.records.subtitle,
            sheet.name or badge,
            self_check=say("self_check") if view.junior and not is_handout else "",
        )


def _key(worksheet: Worksheet) -> Section:
    """In a class set, what is the same for everyone comes first, and then each pupil's own."""
    view, say, sheets = worksheet.view, worksheet.view.words(""), worksheet.sheets
    has_notes, once = worksheet.records.notes, Once()
    is_class_set = len(sheets) > 1 or bool(sheets[0].name)
    common: list[Task] = []
    own: list[list[Task]] = [[] for _ in sheets]
    for entries in zip(*(sheet.entries for sheet in sheets), strict=True):
        first, shared = entries[0], for_key(entries[0], view, ())
        notes = [notes_of(entry) for entry in entries]
        everyones = [note for note in notes[0] if all(note in others for others in notes)]
        if first.has_answer:
            new = [note for note in everyones if once(note) or note in right_answers_of(first)]
            shared = replace(shared, text=" ".join(new))
        if first.has_answer and is_class_set and not first.common:
            shared = replace(shared, parts=(), level=None, level_word="")
            for tasks, entry, theirs in zip(own, entries, notes, strict=True):
                tasks.append(for_key(entry, view, [n for n in theirs if n not in everyones]))
        elif not first.has_answer:
            shared = replace(shared, title=shared.title or first.parts[0].title, parts=())
        if has_notes and first.puzzle and once(first.task.exercise):
            shared = replace(shared, after=[teacher_notes.note_on(first, view.lang)])
        if shared.parts or shared.text or shared.after:
            common.append(shared)
    groups = [Group([teacher_notes.opening(worksheet)])] if has_notes else []
    groups.append(Group(common, say("everyone") if is_class_set else ""))
    groups += _by_pupil(worksheet, own) if is_class_set else ()
    subtitle = teacher_notes.summary(worksheet) if has_notes else ""
    return Section(groups, say("key"), None, subtitle, for_teacher=True, compact=len(sheets) > 1)


def _by_pupil(worksheet: Worksheet, own: Sequence[Sequence[Task]]) -> Iterator[Group]:
    for number, (sheet, tasks) in enumerate(zip(worksheet.sheets, own, strict=True), 1):
        badge = worksheet.view.words("")("sheet", number=number)
        yield Group(tasks, sheet.name or badge, badge if sheet.name and len(own) > 1 else "")


def _hints(worksheet: Worksheet) -> Section:
    say, sheets = worksheet.view.words(""), worksheet.sheets

    def slips(entries: Sequence[Entry], whose: str) -> list[Task]:
        found = [slip for entry in entries for slip in _slips(entry, worksheet, whose)]
        return [Task(parts=[found], is_prose=True)] if found else []

    if len(sheets) == 1:
        groups = [Group(slips(sheets[0].entries, sheets[0].name))]
    else:
        own = [
            slips([e for e in sheet.entries if not e.common], sheet.name or say("sheet", number=n))
            for n, sheet in enumerate(sheets, 1)
        ]
        common = slips([entry for entry in sheets[0].entries if entry.common], "")
        groups = [Group(common, say("everyone")), *_by_pupil(worksheet, own)]
    return Section(groups, say("hints"), None, say("hints_how"))


def _slips(entry: Entry, worksheet: Worksheet, whose: str) -> Iterator[Slip]:
    say, kind = worksheet.view.words(""), puzzles.exercise(entry.task.exercise)
    records = entry.records[:1] if kind.repeats else entry.records
    for index, record in enumerate(records if entry.number else ()):
        label = part_label(index, len(records)).rstrip(")")
        part = say("task", number=f"{entry.number}{'.' * label.isdigit()}{label}")
        for number, text in enumerate(kind.hints(record, worksheet.view), 1):
            yield Slip(f"{part} · {say('hint', number=number)}", whose, text)
