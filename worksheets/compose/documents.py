"""Decides what the pupils get to read, and what the key holds."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from worksheets.base.messages import Messages, messages
from worksheets.compose.presenting import Worksheet
from worksheets.model.document import Document, Group, Section, Task

Audience = Literal["pupils", "key", "both"]


def document(worksheet: Worksheet, audience: Audience, *, duplex: bool = False) -> Document:
    records = worksheet.records
    say = messages("", records.lang)
    sections: list[Section] = []
    if audience != "key":
        sections += _sheets(worksheet, say)
    if audience != "pupils":
        sections.append(replace(_key(worksheet, say), bookmark=say("key") if sections else ""))
    return Document(
        say("key_title", title=records.title) if audience == "key" else records.title,
        records.title,
        records.subtitle,
        records.lang,
        say("origin", seed=str(records.seed), version=records.version),
        sections,
        duplex,
    )


def _sheets(worksheet: Worksheet, say: Messages) -> Iterator[Section]:
    for number, sheet in enumerate(worksheet.sheets, 1):
        tasks = [entry.question for entry in sheet.entries]
        badge = say("sheet", number=number) if len(worksheet.sheets) > 1 else ""
        is_handout = not sheet.name and not any(task.number for task in tasks)
        name = None if is_handout else sheet.name
        yield Section([Group(tasks)], badge, name, worksheet.records.subtitle, sheet.name or badge)


def _key(worksheet: Worksheet, say: Messages) -> Section:
    first, *others = worksheet.sheets
    if first.name or others:
        return Section(list(_class_key(worksheet, say)), say("key"), compact=bool(others))
    return Section([Group([entry.answer for entry in first.entries if entry.answer])], say("key"))


def _class_key(worksheet: Worksheet, say: Messages) -> Iterator[Group]:
    """First what is the same for everyone, notes included; then each pupil's own answers."""
    common: list[Task] = []
    own: list[list[Task]] = [[] for _ in worksheet.sheets]
    for entries in zip(*(sheet.entries for sheet in worksheet.sheets), strict=True):
        answers = [entry.answer for entry in entries if entry.answer]
        if answers and entries[0].common:
            common.append(answers[0])
        elif answers:
            shares_note = len({answer.text for answer in answers}) == 1
            if shares_note and answers[0].text:
                common.append(replace(answers[0], parts=()))
            for tasks, answer in zip(own, answers, strict=True):
                tasks.append(replace(answer, text="") if shares_note else answer)
    yield Group(common, say("everyone"))
    for number, (sheet, tasks) in enumerate(zip(worksheet.sheets, own, strict=True), 1):
        badge = say("sheet", number=number)
        yield Group(tasks, sheet.name or badge, badge if sheet.name and len(own) > 1 else "")
