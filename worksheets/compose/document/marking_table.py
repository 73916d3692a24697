"""The table that opens a key: a line for each sheet, with all that can be checked at a glance."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worksheets.base.messages import Messages
from worksheets.compose.marking.checks import in_page_order, meaning_of, quick_answer
from worksheets.compose.marking.sheet_checks import SheetChecks, sheet_checks
from worksheets.compose.presenting import Entry, Sheet, Worksheet
from worksheets.model.blocks import Block, Card, MarkingRow, MarkingTable, Terms, Words
from worksheets.model.checks import Check
from worksheets.model.document import Chapter, Task

_MOST_COLUMNS = 30
"""More would take so many pages that the pupils' own answers are quicker to mark from."""

_NO_ENTRY = "–"


class _PartColumn(NamedTuple):
    number: int
    """The number of the task."""
    checks: dict[int, list[Check]]
    """The part's checks on each sheet that has some, by the sheet's index."""


def marking_chapter(worksheet: Worksheet, *, has_blocks: bool) -> Chapter:
    """Return the table with its legend. `has_blocks` says whether each sheet has a chapter too."""
    say = worksheet.view.words("")
    sheets = worksheet.versions
    all_checks = [sheet_checks(worksheet, sheet) for sheet in sheets]
    columns = _columns(sheets, all_checks)
    has_words = any(checks.word for checks in all_checks)

    rows = []
    for index, (sheet, checks) in enumerate(zip(sheets, all_checks, strict=True)):
        answers = [quick_answer(column.checks.get(index, [])) for column in columns.values()]
        texts = [answer or _NO_ENTRY for answer in answers]
        if has_words:
            texts.append(checks.word)
        # A numbered copy leaves room to write the name of the pupil who had it.
        name = worksheet.badge_of(sheet, index + 1) if sheet.group else sheet.name
        rows.append(MarkingRow(index + 1, name, sheet.code, tuple(texts)))

    table = MarkingTable(
        sheet_headings=(say("marking_table.number"), say("name"), say("marking_table.code")),
        answer_headings=(*columns, say("marking_table.word")) if has_words else tuple(columns),
        task_starts=_task_starts(columns),
        page_heading=say("marking_table.page") if has_blocks else "",
        rows=tuple(rows),
    )
    if not table.answer_headings:
        return Chapter([Task(parts=[[table]], is_prose=True)], say("fitting_sheets"))

    blocks: list[Block] = [table]
    if has_blocks:
        blocks.insert(0, Words(say("marking_table.how"), "small", leads=True))
    if legend := tuple(_legend(sheets, columns, say, has_blocks=has_blocks)):
        blocks.append(Card(say("marking_table.legend"), (Terms(legend),)))
    return Chapter([Task(parts=[blocks], is_prose=True)], say("marking_table.title"))


def _columns(sheets: Sequence[Sheet], all_checks: Sequence[SheetChecks]) -> dict[str, _PartColumn]:
    """Return a column for each part that has checks on any sheet, by the part's name."""
    columns: dict[str, _PartColumn] = {}
    for index, (sheet, checks) in enumerate(zip(sheets, all_checks, strict=True)):
        for entry in sheet.entries:
            for part in range(len(entry.parts)):
                of_part = checks.of(entry, part)
                # A shared answer stands once. Only rings need the table to say what they hold.
                is_shared = entry.is_common and not any(check.ring for check in of_part)
                if entry.number and of_part and not is_shared:
                    name = entry.name_of_part(part)
                    columns.setdefault(name, _PartColumn(entry.number, {})).checks[index] = of_part
    in_order = sorted(columns, key=lambda name: (columns[name].number, len(name), name))
    return {name: columns[name] for name in in_order[:_MOST_COLUMNS]}


def _task_starts(columns: dict[str, _PartColumn]) -> frozenset[int]:
    """Return the index of each task's first column, and of what follows the last task."""
    numbers = [column.number for column in columns.values()]
    return frozenset([*map(numbers.index, numbers), len(numbers)])


def _legend(
    sheets: Sequence[Sheet], columns: dict[str, _PartColumn], say: Messages, *, has_blocks: bool
) -> Iterator[tuple[str, str]]:
    """Yield the numbers of some tasks, with what the table lists for them or where to look."""
    numbers_by_text: dict[str, list[str]] = {}
    elsewhere: dict[str, list[str]] = {}
    for entry in sheets[0].entries:
        if not entry.number:
            continue
        if meanings := _meanings(entry.number, columns):
            numbers_by_text.setdefault(meanings, []).append(entry.printed_number)
        elif len(sheets) > 1 and entry.has_answer:
            elsewhere.setdefault(_where_to_look(entry, say), []).append(entry.printed_number)

    for text, numbers in (numbers_by_text | elsewhere).items():
        yield ", ".join(numbers), text
    has_gaps = any(len(column.checks) < len(sheets) for column in columns.values())
    if has_gaps and has_blocks:
        yield _NO_ENTRY, say("marking_table.see_block")
    if len(columns) == _MOST_COLUMNS:
        yield "…", say("marking_table.later_parts")


def _meanings(number: int, columns: dict[str, _PartColumn]) -> str:
    """Return what the columns of a task list, in the order of their entries."""
    meanings = [
        meaning_of(check)
        for column in columns.values()
        if column.number == number
        for checks in column.checks.values()
        for check in in_page_order(checks)
    ]
    return " · ".join(dict.fromkeys(meanings))


def _where_to_look(entry: Entry, say: Messages) -> str:
    return say("marking_table.see_shared" if entry.is_common else "marking_table.see_block")
