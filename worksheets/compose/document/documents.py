"""Decides what the pupils get to read, what the key holds, and what is on the hint cards."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from worksheets import puzzles
from worksheets.base.papers import PART_BY_PART
from worksheets.compose.document.key import badge_of, by_pupil, key_section
from worksheets.compose.document.single_parts import single_parts
from worksheets.compose.document.tasks import (
    Once,
    for_pupils,
    with_points,
)
from worksheets.compose.marking import points as marking
from worksheets.compose.presenting import Entry, Sheet, Worksheet
from worksheets.compose.stored.sheet_codes import code_of
from worksheets.drawing.page import SheetMark
from worksheets.model.blocks import Slip
from worksheets.model.document import Document, Group, Section, Task, part_label

Audience = Literal["pupils", "key", "both", "hints"]


def document(worksheet: Worksheet, audience: Audience, *, duplex: bool = False) -> Document:
    records, say = worksheet.records, worksheet.view.words("")
    sections: list[Section] = []
    if audience in ("pupils", "both"):
        sections += _sheets(worksheet)
    if audience in ("key", "both"):
        footer = _key_footer(worksheet, has_seed=audience == "key")
        bookmark = say("key") if sections else ""
        sections.append(replace(key_section(worksheet), bookmark=bookmark, footer=footer))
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
        [puzzles.puzzle(name).emblem for name in used],
        sections,
        duplex,
        records.layout if audience in ("pupils", "both") else "pages",
        logo=records.logo.bitmap if records.logo else None,
        direction=say.direction,
    )


def _footer(worksheet: Worksheet, code: str, *more: str) -> str:
    say, number = worksheet.view.words(""), worksheet.records.number
    pieces = [say("in_series", number=number)] if number else []
    if code:
        pieces.append(say("code", code=code))
    return " · ".join([*pieces, *more])


def _key_footer(worksheet: Worksheet, *, has_seed: bool) -> str:
    """The seed leads to every answer, so it is in no file but the key's own."""
    records, say = worksheet.records, worksheet.view.words("")
    origin = [say("origin", seed=str(records.seed), version=records.version)] if has_seed else []
    return _footer(worksheet, _code_of_all(worksheet), *origin)


def _code_of_all(worksheet: Worksheet) -> str:
    """Return the code that all sheets have, or nothing if they differ."""
    first, *others = {code_of(sheet, worksheet.view) for sheet in worksheet.versions}
    return "" if others else first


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
        code = code_of(sheet, view)
        yield Section(
            [Group(tasks)],
            badge,
            None if is_handout and not sheet.name else sheet.name,
            worksheet.records.subtitle,
            sheet.name or badge,
            self_check=say("self_check") if view.junior and not (is_handout or is_test) else "",
            footer=_footer(worksheet, code),
            mark=SheetMark(code, number, sheet.name),
        )


def _without_help(task: Task) -> Task:
    return replace(task, tip=None, panels=[replace(one, examples=()) for one in task.panels])


def _hints(worksheet: Worksheet) -> Section:
    say, sheets = worksheet.view.words(""), worksheet.versions

    def slips(entries: Sequence[Entry], whose: str) -> list[Task]:
        found = [slip for entry in entries for slip in _slips(entry, worksheet, whose)]
        return [Task(parts=[found], is_prose=True)] if found else []

    if len(sheets) == 1:
        groups = [Group(slips(sheets[0].entries, _whose(sheets[0].name, sheets[0], worksheet)))]
    else:
        own = [
            slips(
                [e for e in sheet.entries if not e.common],
                _whose(sheet.name or badge_of(sheet, n, worksheet), sheet, worksheet),
            )
            for n, sheet in enumerate(sheets, 1)
        ]
        common = slips([entry for entry in sheets[0].entries if entry.common], "")
        groups = [Group(common, say("everyone")), *by_pupil(worksheet, own)]
    footer = _footer(worksheet, _code_of_all(worksheet))
    return Section(groups, say("hints"), None, say("hints_how"), footer=footer)


def _whose(name: str, sheet: Sheet, worksheet: Worksheet) -> str:
    """A hint that is cut out still says which sheet it is for."""
    code = code_of(sheet, worksheet.view)
    return f"{name} · {code}" if name else code


def _slips(entry: Entry, worksheet: Worksheet, whose: str) -> Iterator[Slip]:
    say, kind = worksheet.view.words(""), puzzles.exercise(entry.task.exercise)
    records = entry.records[:1] if entry.is_one_puzzle else entry.records
    for index, record in enumerate(records if entry.number else ()):
        label = part_label(index, len(records)).rstrip(")")
        part = say("task", number=f"{entry.number}{'.' * label.isdigit()}{label}")
        for number, text in enumerate(kind.hints(record, worksheet.view), 1):
            yield Slip(f"{part} · {say('hint', number=number)}", whose, text)
