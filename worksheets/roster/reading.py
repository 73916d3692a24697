"""From a file to its pupils: chooses the class, and checks each name and level."""

import re
from dataclasses import replace

from worksheets.base.levels import LEVELS, Level
from worksheets.base.limits import MOST_FAULTS, MOST_PUPILS
from worksheets.base.phrases import AnyOf, Name, phrase
from worksheets.base.problems import Findings, problem, quoted, refusal
from worksheets.files.rows import UNCOMPUTED, Table, column_letters
from worksheets.files.source import InputFile
from worksheets.files.tables import read_tables
from worksheets.roster import classes
from worksheets.roster.cells import (
    ERROR,
    LONGEST_NAME,
    UNSEEN,
    filled,
    tidied,
    value,
)
from worksheets.roster.doubts import doubts_about
from worksheets.roster.entries import Entry
from worksheets.roster.exact import exact_entries
from worksheets.roster.pupils import Pupil, Roster, Skipped
from worksheets.roster.sheets import MOST_ROWS, Sheet, as_teams, class_lists, read_sheets, too_many
from worksheets.roster.unread import unread_columns, written_once
from worksheets.roster.words import level_of

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# A letter that an old encoding had no room for.
_LOST = re.compile(r"\?\w|\?\?|\ufffd")
_BLANK = "-–— " + UNSEEN
_LONGEST_TEXT = 200


def roster_in(file: InputFile, wanted: str) -> Roster:
    name = file.name
    if (exact := exact_entries(file.data, MOST_ROWS)) is not None:
        if wanted:
            raise classes.unknown(wanted, (), name)
        pupils = _pupils(exact, Table(name, ()), name, (), is_exact=True)
        return Roster(pupils, any(pupil.level for pupil in pupils))
    sheets = list(read_sheets(read_tables(file.data, name, needs_every_cell=False), name))
    if not sheets:
        raise refusal("no-names", file=name)
    lists = [*map(as_teams, class_lists(sheets))]
    offered = tuple(s.title for s in lists) if lists[1:] else _classes_in(lists[0].entries)
    sheet = _chosen(wanted, sheets, lists, offered, name)
    entries = sheet.entries
    remarks = [*sheet.remarks]
    kept = [entry for entry in entries if not entry.reason]
    # Under a single title, "Group A" is the name of the class.
    has_groups = len({entry.group for entry in kept} - {""}) > 1
    entries = entries if has_groups else [replace(e, group="") if e.group else e for e in entries]
    if not wanted and offered[1:] and not has_groups:
        remarks.append(problem("classes-mixed", names=classes.listed(offered), classes=offered))
    if not wanted and len(sheets) > 1:
        remarks.append(problem("sheet-chosen", sheet=quoted(sheet.title)))
    pupils = _pupils(entries, sheet.table, name, offered)
    remarks += [*unread_columns(kept, is_headed=sheet.is_headed), *written_once(kept)]
    return Roster(
        pupils,
        any(entry.columns.level is not None for entry in kept),
        _skipped(entries),
        offered if offered[1:] else (),
        (*remarks, *doubts_about(kept, sheet.table)),
    )


def _classes_in(entries: list[Entry]) -> tuple[str, ...]:
    names = (entry.class_name for entry in entries if entry.name and not entry.reason)
    return tuple(dict.fromkeys(filter(None, names)))


def _chosen(
    wanted: str, sheets: list[Sheet], lists: list[Sheet], offered: tuple[str, ...], name: Name
) -> Sheet:
    if wanted:
        lists = _of_class(wanted, sheets, lists)
    if not lists:
        titles = tuple(sheet.title for sheet in sheets if sheet.names and sheet.title)
        raise classes.unknown(wanted, offered or titles, name)
    if lists[1:]:
        titles = tuple(sheet.title for sheet in lists)
        first, second = map(quoted, titles[:2])
        raise refusal(
            "several-class-lists",
            file=name,
            classes=titles,
            names=classes.listed(titles),
            first=first,
            second=second,
        )
    if lists[0].error:
        raise lists[0].error
    return lists[0]


def _of_class(wanted: str, sheets: list[Sheet], lists: list[Sheet]) -> list[Sheet]:
    """A sheet of just that name, else the rows of that class, else a sheet with it in its name."""
    if len(sheets) > 1 and (same := [sheet for sheet in sheets if sheet.title == wanted]):
        return same[:1]
    with_rows = [one for sheet in lists if (one := _only(wanted, sheet))]
    titles = classes.matching(wanted, (sheet.title for sheet in sheets))
    titled = [_only(wanted, sheet) or sheet for sheet in sheets if sheet.title in titles]
    return titled or with_rows or [sheet for sheet in lists if sheet.error and not lists[1:]]


def _only(wanted: str, sheet: Sheet) -> Sheet | None:
    def group(entry: Entry) -> str:
        return value(entry.row, entry.columns.group)

    for class_of in (lambda entry: entry.class_name, group):
        named = (class_of(entry) for entry in sheet.entries if entry.reason in ("", "hidden"))
        if found := set(classes.matching(wanted, named)):
            entries = [
                entry if entry.reason or class_of(entry) in found else _of_other_class(entry)
                for entry in sheet.entries
            ]
            return sheet._replace(entries=entries)
    return None


def _of_other_class(entry: Entry) -> Entry:
    return replace(entry, reason="other-class" if entry.class_name else "no-class")


def _pupils(
    entries: list[Entry],
    table: Table,
    name: Name,
    offered: tuple[str, ...],
    *,
    is_exact: bool = False,
) -> tuple[Pupil, ...]:
    pupils, findings = [], Findings()
    for entry in (entry for entry in entries if not entry.reason):
        with findings.noted():
            if pupil := _pupil(entry, table, is_exact=is_exact):
                pupils.append(pupil)
        findings.report(at_least=MOST_FAULTS)
    findings.report()
    if len(pupils) > MOST_PUPILS:
        raise too_many(name, offered)
    if pupils:
        return tuple(pupils)
    for entry in entries:
        if entry.reason == "error":
            raise table.refusal(entry.row.line, "name-damaged", name=quoted(entry.name))
    is_filtered = any(entry.reason == "hidden" for entry in entries)
    raise refusal("names-hidden" if is_filtered else "no-names", file=name)


def _pupil(entry: Entry, table: Table, *, is_exact: bool) -> Pupil | None:
    row, columns, name = entry.row, entry.columns, entry.name
    level, group = columns.level_in(row).strip(_BLANK), value(row, columns.group).strip(_BLANK)
    parts = [tidied(part) for part in columns.parts(row)]
    if not is_exact and UNCOMPUTED in (*parts, level, group):
        cell = f"{column_letters(row.cells.index(UNCOMPUTED))}{row.line}"
        raise refusal("formula-without-result", place=table.name, cell=cell)
    if not name:
        if level or "@" in row.text or (is_exact and group):
            raise table.refusal(row.line, "row-without-name")
        return None
    if len(name) > LONGEST_NAME:
        raise table.refusal(row.line, "name-too-long", name=quoted(name))
    is_lost = _LOST.search(name) or any(map(ERROR.fullmatch, parts))
    if _CONTROL.search(name) or (is_lost and not is_exact):
        raise table.refusal(row.line, "name-damaged", name=quoted(name))
    known_level = _level(level, row.line, table) if level else None
    return Pupil(name, known_level, group or entry.group, entry.kept_tag)


def _level(typed: str, line: int, table: Table) -> Level:
    if level := level_of(typed):
        return level
    code = "number-as-level" if typed[0].isdigit() else "not-a-level"
    raise table.refusal(line, code, value=quoted(typed), levels=AnyOf(LEVELS))


def _skipped(entries: list[Entry]) -> tuple[Skipped, ...]:
    def text(entry: Entry) -> str:
        return tidied((entry.name or ", ".join(filled(entry.row)))[:_LONGEST_TEXT])

    # Rows that are only numbered in advance are not worth a word.
    left = (e for e in entries if e.reason or (not e.name and len(filled(e.row)) > 1))
    return tuple(
        Skipped(entry.row.line, text(entry), phrase(f"skipped-{entry.reason or 'nameless'}"))
        for entry in sorted(left, key=lambda entry: entry.row.line)
    )
