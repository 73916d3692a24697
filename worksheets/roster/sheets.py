"""Reads each sheet of a file, and finds those that could be the class list."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from worksheets.base.limits import MOST_PUPILS
from worksheets.base.phrases import Name
from worksheets.base.problems import Problem, WorksheetError, problem, refusal
from worksheets.files.rows import Row, Table, filled_down
from worksheets.roster.cells import filled, is_name, is_prose, is_staff_title, mostly
from worksheets.roster.classes import class_in
from worksheets.roster.columns import Block, Columns
from worksheets.roster.entries import Entry
from worksheets.roster.headed import headed_blocks
from worksheets.roster.letters import body_of
from worksheets.roster.lines import names_across, under_spaced_headings
from worksheets.roster.sifting import sifted
from worksheets.roster.stacked import unstacked
from worksheets.roster.unheaded import unheaded_blocks
from worksheets.roster.words import words_of

MOST_ROWS = 10 * MOST_PUPILS
"""Room for a whole school, from which one class is chosen."""
_MOST_SHEETS, _LETTERS_IN_A_ROW = 400, 500
_NO_CONTENT = re.compile(r"# [^:]*[^\W\d]:|# [^,;\t]*$|```|(?!#{3,}$)[\W_]*$")
_NO_COLUMNS = Columns(())
_TITLES = ("title", "label")


class Sheet(NamedTuple):
    table: Table
    entries: list[Entry]
    is_headed: bool = False
    remarks: tuple[Problem, ...] = ()
    error: WorksheetError | None = None
    """Why it cannot be read, which matters only if it is the one that is needed."""

    @property
    def title(self) -> str:
        return self.table.sheet or ""

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.entries if entry.name and not entry.reason]


def read_sheets(tables: list[Table], name: Name) -> Iterator[Sheet]:
    if len(tables) > _MOST_SHEETS:
        raise too_many(name, ())
    room = MOST_ROWS
    for table in tables:
        try:
            rows = _content(table, room, name)
            room -= len(rows)
            if rows:
                yield _sheet(table, rows, name)
        except WorksheetError as error:
            yield Sheet(table, [], error=error)
            # Many large sheets must not add up to a long wait.
            if error.problems[0].code in ("too-many-pupils", "class-list-too-large"):
                room //= 2


def _content(table: Table, room: int, name: Name) -> list[Row]:
    rows, size = [], 0
    with_words = (row for row in table.rows if any(row.cells) and not _NO_CONTENT.match(row.text))
    for row in filled_down(with_words):
        rows.append(row)
        size += len(row.text) + len(row.cells)
        if len(rows) > room:
            raise too_many(name, ())
        if size > room * _LETTERS_IN_A_ROW:
            raise refusal("class-list-too-large", file=name, limit=MOST_ROWS * _LETTERS_IN_A_ROW)
    return rows


def too_many(name: Name, classes: tuple[str, ...]) -> WorksheetError:
    return refusal("too-many-pupils", file=name, limit=MOST_PUPILS, classes=classes)


def _sheet(table: Table, rows: list[Row], name: Name) -> Sheet:
    rows, letter = body_of(rows) if table.sheet is None else (rows, [])
    rows = unstacked(rows, table) if table.sheet is None else rows
    if across := names_across(rows):
        return Sheet(
            table, sifted([Block(Columns(((0,),)), across)]), remarks=(problem("names-across"),)
        )
    headed = headed_blocks(under_spaced_headings(rows) if table.sheet is None else rows)
    blocks, above = headed or unheaded_blocks(rows, table)
    if sum(len(block.rows) for block in blocks) > MOST_ROWS:
        raise too_many(name, ())
    entries = [Entry(row, _NO_COLUMNS, "", reason="title") for row in above] + sifted(blocks)
    entries += [Entry(row, _NO_COLUMNS, "", reason="letter") for row in letter]
    remarks = {remark.code: remark for block in blocks for remark in block.remarks}
    return Sheet(table, entries, bool(headed), tuple(remarks.values()))


def class_lists(sheets: list[Sheet]) -> list[Sheet]:
    """The likeliest sheets. Of those with the same pupils, as for marks and absences, the first."""
    named = [sheet for sheet in sheets if sheet.names and not is_staff_title(sheet.title)]
    likely = [sheet for sheet in named if sheet.is_headed or _reads_as_names(sheet.names)]
    if any(sheet.is_headed for sheet in likely):
        likely = [sheet for sheet in likely if sheet.is_headed or class_in(sheet.title)]
    unread = [sheet for sheet in sheets if sheet.error]
    # A sheet that is named like a class is one, even if it cannot be read.
    likely += [sheet for sheet in unread if class_in(sheet.title)]
    different: dict[object, Sheet] = {}
    for sheet in likely or unread[:1] or named or sheets[:1]:
        pupils = frozenset(frozenset(words_of(name)) for name in sheet.names)
        has_levels = any(entry.columns.level is not None for entry in sheet.entries)
        different.setdefault((pupils or sheet.title, class_in(sheet.title), has_levels), sheet)
    return list(different.values())


def as_teams(sheet: Sheet) -> Sheet:
    """Where a list has nobody else, rows like "Team 1" and "Team 2" are no titles."""
    rows = [entry.row for entry in sheet.entries]
    first_words = {row.text.partition(" ")[0] for row in rows}
    are_alike = len(rows) > 1 and len(first_words) == 1 and all(len(filled(r)) == 1 for r in rows)
    if sheet.names or not are_alike or any(e.reason not in _TITLES for e in sheet.entries):
        return sheet
    columns = Columns((tuple(range(max(len(row.cells) for row in rows))),))
    return sheet._replace(entries=[Entry(row, columns, columns.name(row)) for row in rows])


def _reads_as_names(names: list[str]) -> bool:
    return len(names) > 1 and mostly(lambda name: is_name(name) and not is_prose(name), names)
