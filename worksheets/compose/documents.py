"""Decides what the pupils get to read, what the key holds, and what is on the hint cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from worksheets import puzzles
from worksheets.base.papers import PART_BY_PART
from worksheets.compose import marking
from worksheets.compose.key import badge_of, by_pupil, key_section
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.compose.single_parts import single_parts
from worksheets.compose.tasks import (
    Once,
    for_pupils,
    with_points,
)
from worksheets.model.blocks import Slip
from worksheets.model.document import Document, Group, Section, Task, part_label

Audience = Literal["pupils", "key", "both", "hints"]


def document(worksheet: Worksheet, audience: Audience, *, duplex: bool = False) -> Document:
    records, say = worksheet.records, worksheet.view.words("")
    sections: list[Section] = []
    if audience in ("pupils", "both"):
        sections += _sheets(worksheet)
    if audience in ("key", "both"):
        sections.append(replace(key_section(worksheet), bookmark=say("key") if sections else ""))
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
        _footer(worksheet, audience),
        [puzzles.puzzle(name).emblem for name in used],
        sections,
        duplex,
        records.layout if audience in ("pupils", "both") else "pages",
        logo=records.logo.bitmap if records.logo else None,
    )


def _footer(worksheet: Worksheet, audience: Audience) -> str:
    """A seed would lead to a test's answers."""
    records, say = worksheet.records, worksheet.view.words("")
    if records.test and audience != "key":
        return say("test.footer")
    origin = say("origin", seed=str(records.seed), version=records.version)
    return say("in_series", number=records.number, origin=origin) if records.number else origin


def _sheets(worksheet: Worksheet) -> Iterator[Section]:
    view, say, is_test = worksheet.view, worksheet.view.words(""), worksheet.records.test
    points = marking.points_by_task(worksheet)
    for number, sheet in enumerate(worksheet.sheets, 1):
        once, is_handout = Once(), not any(entry.number for entry in sheet.entries)
        entries = [entry for entry in sheet.entries if not (is_test and entry.is_example)]
        if worksheet.records.layout in PART_BY_PART:
            tasks = [t for e in entries for t in single_parts(e, view, points.get(e.position))]
        else:
            tasks = [for_pupils(entry, view, once, is_handout=is_handout) for entry in entries]
            tasks = [with_points(task, points, say, "test.box") for task in tasks]
        if is_test:
            tasks = [marking.score_table(worksheet, points), *map(_without_help, tasks)]
            tasks[1:2] = [replace(task, new_page=False) for task in tasks[1:2]]
        badge = badge_of(sheet, number, worksheet) if worksheet.sheets[1:] or sheet.group else ""
        yield Section(
            [Group(tasks)],
            badge,
            None if is_handout and not sheet.name else sheet.name,
            worksheet.records.subtitle,
            sheet.name or badge,
            self_check=say("self_check") if view.junior and not (is_handout or is_test) else "",
        )


def _without_help(task: Task) -> Task:
    return replace(task, tip=None, panels=[replace(one, examples=()) for one in task.panels])


def _hints(worksheet: Worksheet) -> Section:
    say, sheets = worksheet.view.words(""), worksheet.versions

    def slips(entries: Sequence[Entry], whose: str) -> list[Task]:
        found = [slip for entry in entries for slip in _slips(entry, worksheet, whose)]
        return [Task(parts=[found], is_prose=True)] if found else []

    if len(sheets) == 1:
        groups = [Group(slips(sheets[0].entries, sheets[0].name))]
    else:
        own = [
            slips(
                [e for e in sheet.entries if not e.common],
                sheet.name or badge_of(sheet, n, worksheet),
            )
            for n, sheet in enumerate(sheets, 1)
        ]
        common = slips([entry for entry in sheets[0].entries if entry.common], "")
        groups = [Group(common, say("everyone")), *by_pupil(worksheet, own)]
    return Section(groups, say("hints"), None, say("hints_how"))


def _slips(entry: Entry, worksheet: Worksheet, whose: str) -> Iterator[Slip]:
    say, kind = worksheet.view.words(""), puzzles.exercise(entry.task.exercise)
    records = entry.records[:1] if entry.is_one_puzzle else entry.records
    for index, record in enumerate(records if entry.number else ()):
        label = part_label(index, len(records)).rstrip(")")
        part = say("task", number=f"{entry.number}{'.' * label.isdigit()}{label}")
        for number, text in enumerate(kind.hints(record, worksheet.view), 1):
            yield Slip(f"{part} · {say('hint', number=number)}", whose, text)
