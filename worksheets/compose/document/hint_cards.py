"""The hint cards: slips to cut off, up to three for each part."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets import puzzles
from worksheets.base.messages import Messages
from worksheets.compose.document.key_tasks import under_each_name
from worksheets.compose.presenting import Sheet, Worksheet
from worksheets.drawing.figure import Figure
from worksheets.model.blocks import Slip
from worksheets.model.document import Chapter, Section, Task
from worksheets.model.exercise import View
from worksheets.model.hints import figure_of


class _Hint(NamedTuple):
    task: str
    """The task's number, or in a book the numbers of its parts."""
    part: str
    """The part's name, such as "3b"."""
    number: int
    text: str
    figure: Figure | None


def hints_section(worksheet: Worksheet) -> Section:
    """Return the hints that all sheets share, and then those of each pupil or group."""
    say = worksheet.view.words("")
    sheets = worksheet.versions
    hints_of_sheets = [list(_hints_of(sheet, worksheet.view)) for sheet in sheets]
    if len(sheets) == 1:
        owner = _owner(sheets[0].name, sheets[0])
        chapters = [Chapter(_as_tasks(hints_of_sheets[0], owner, say))]
        return Section(chapters, badge=say("hints"), subtitle=say("hints_how"))

    shared = set.intersection(*map(set, hints_of_sheets))
    tasks_of_sheets = []
    for number, (sheet, hints) in enumerate(zip(sheets, hints_of_sheets, strict=True), 1):
        owner = _owner(sheet.name or worksheet.badge_of(sheet, number), sheet)
        tasks_of_sheets.append(_as_tasks([h for h in hints if h not in shared], owner, say))

    for_everyone = _once_for_each_task(hints_of_sheets[0], shared)
    chapters = [Chapter(_as_tasks(for_everyone, say("every_sheet"), say), say("everyone"))]
    chapters += under_each_name(worksheet, tasks_of_sheets)
    return Section(chapters, badge=say("hints"), subtitle=say("hints_how"))


def _hints_of(sheet: Sheet, view: View) -> Iterator[_Hint]:
    for entry in sheet.entries:
        if not entry.number:
            continue
        exercise = puzzles.exercise(entry.task.exercise)
        records = entry.records[:1] if entry.is_one_puzzle else entry.records
        for index, record in enumerate(records):
            part = entry.name_of_part(index) if len(records) > 1 else entry.printed_number
            for number, text in enumerate(exercise.hints(record, view), 1):
                yield _Hint(entry.printed_number, part, number, text, figure_of(text))


def _once_for_each_task(hints: Sequence[_Hint], shared: set[_Hint]) -> list[_Hint]:
    """Return the shared hints in order. One that serves every part of its task stands once."""
    parts_of_tasks: dict[str, set[str]] = {}
    for hint in hints:
        parts_of_tasks.setdefault(hint.task, set()).add(hint.part)

    result = []
    for hint in hints:
        if all(hint._replace(part=part) in shared for part in parts_of_tasks[hint.task]):
            result.append(hint._replace(part=hint.task))
        elif hint in shared:
            result.append(hint)
    return list(dict.fromkeys(result))


def _owner(name: str, sheet: Sheet) -> str:
    """Return the words that say which sheet a slip is for, once it has been cut off."""
    return f"{name} · {sheet.code}" if name else sheet.code


def _as_tasks(hints: Sequence[_Hint], owner: str, say: Messages) -> list[Task]:
    """Return one task that holds a slip for each hint, or none if there are no hints."""
    slips = []
    for hint in hints:
        heading = f"{say('task', number=hint.part)} · {say('hint', number=hint.number)}"
        slips.append(Slip(heading, owner, hint.text, hint.figure))
    return [Task(parts=[slips], is_prose=True)] if slips else []
