"""Reads a class list: a list of names, or a table with a column of levels."""

import re
from itertools import islice

from worksheets.base.levels import LEVELS, Level
from worksheets.base.limits import MOST_FAULTS, MOST_PUPILS
from worksheets.base.phrases import AnyOf, Name
from worksheets.base.problems import Findings, WorksheetError, quoted, refusal
from worksheets.files.rows import Row, Table
from worksheets.files.source import InputFile
from worksheets.files.tables import read_tables
from worksheets.roster.columns import (
    NUMBERING,
    Columns,
    by_content,
    by_headings,
    is_aside,
    is_title,
    value,
)
from worksheets.roster.headings import level_of
from worksheets.roster.pupils import Pupil, Roster, Skipped

__all__ = ["Pupil", "Roster", "Skipped", "read_roster"]

# Room for titles, and for rows that are numbered in advance.
_MOST_ROWS = 3 * MOST_PUPILS
_LONGEST_NAME = 120
_NO_CONTENT = re.compile(r"# .*[^\W\d]:.*|# [^,;\t]*$|```|[\W_]*$")
_UNSEEN = " \u200b\u200e\u200f\u202a\u202b\u202c\u2060"
# A spreadsheet's error, a letter that an old encoding had no room for, or a control character.
_LOST = re.compile(r"^#[A-Z/0]+[!?A]$|\?\w|\?\?|\ufffd|[\x00-\x1f\x7f-\x9f]")


def read_roster(file: InputFile, class_name: str | None = None) -> Roster:
    name = file.name
    table, columns = _class_list(read_tables(file.data, name), name)
    pupils, findings = [], Findings()
    for row in columns.rows:
        with findings.noted():
            if pupil := _pupil(row, columns, table):
                pupils.append(pupil)
        findings.report(at_least=MOST_FAULTS)
    findings.report()
    if not pupils:
        raise _no_names(name)
    if len(pupils) > MOST_PUPILS:
        raise _too_many(name)
    return Roster(tuple(pupils), columns.level is not None)


def _class_list(tables: list[Table], name: Name) -> tuple[Table, Columns]:
    """Of several sheets, the one whose headings name pupils."""
    filled = [(table, rows) for table in tables if (rows := _filled_rows(table))]
    if not filled:
        raise _no_names(name)
    headed = [(table, rows, columns) for table, rows in filled if (columns := by_headings(rows))]
    headed = [sheet for sheet in headed if sheet[2].rows] or headed[:1]
    if len(headed) > 1 or (not headed and len(filled) > 1):
        first, second, *_ = (quoted(sheet[0].sheet) for sheet in headed or filled)
        raise refusal("several-class-lists", file=name, first=first, second=second)
    table, rows = headed[0][:2] if headed else filled[0]
    if len(rows) > _MOST_ROWS:
        raise _too_many(name)
    return table, headed[0][2] if headed else by_content(rows, table)


def _filled_rows(table: Table) -> list[Row]:
    rows = (row for row in table.rows if any(row.cells) and not _NO_CONTENT.match(row.text))
    return list(islice(rows, _MOST_ROWS + 1))


def _pupil(row: Row, columns: Columns, table: Table) -> Pupil | None:
    if is_aside(row):
        return None
    if columns.names:
        parts = [value(row, column) for column in columns.names]
    else:
        parts = [row.cells[0] if not any(row.cells[1:]) else row.text]
    name = " ".join(" ".join(part.strip(_UNSEEN) for part in parts).split())
    if numbering := NUMBERING.match(name):
        name = name[numbering.end() :]
    typed_level = "" if columns.level is None else value(row, columns.level).strip("-–— ")
    if not name:
        if typed_level or "@" in row.text:
            raise table.refusal(row.line, "row-without-name")
        return None
    if is_title(name):
        return None
    for part in (name, *parts):
        _check_name(" ".join(part.split()), row, table)
    group = "" if columns.group is None else value(row, columns.group).strip("-–— " + _UNSEEN)
    return Pupil(name, _level(typed_level, row, table) if typed_level else None, group)


def _check_name(name: str, row: Row, table: Table) -> None:
    if len(name) > _LONGEST_NAME:
        raise table.refusal(row.line, "name-too-long", name=quoted(name))
    if _LOST.search(name):
        raise table.refusal(row.line, "name-damaged", name=quoted(name))


def _level(typed: str, row: Row, table: Table) -> Level:
    if level := level_of(typed):
        return level
    code = "number-as-level" if typed[0].isdigit() else "not-a-level"
    raise table.refusal(row.line, code, value=quoted(typed), levels=AnyOf(LEVELS))


def _no_names(name: Name) -> WorksheetError:
    return refusal("no-names", file=name)


def _too_many(name: Name) -> WorksheetError:
    return refusal("too-many-pupils", file=name, limit=MOST_PUPILS)
