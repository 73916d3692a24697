"""Goes from a file to its pupils: picks the class, and checks each name and level."""

import re

from worksheets.base.levels import LEVELS
from worksheets.base.limits import MOST_FAULTS, MOST_PUPILS
from worksheets.base.phrases import AnyOf, Name, phrase
from worksheets.base.problems import Findings, WorksheetError, problem, quoted, refusal
from worksheets.files.rows import UNCOMPUTED, FileTable, column_letters
from worksheets.files.source import InputFile
from worksheets.files.tables import read_tables
from worksheets.roster.cells import ERROR, LONGEST_NAME, filled, tidied
from worksheets.roster.doubts import column_notices, name_notices
from worksheets.roster.entries import ListEntry
from worksheets.roster.exact import exact_entries
from worksheets.roster.pupils import Pupil, Roster, Skipped
from worksheets.roster.sheets import (
    MOST_ROWS,
    ListSheet,
    any_class_of,
    likely_sheets,
    pick_class,
    read_sheets,
    too_many_pupils,
)
from worksheets.roster.words import level_of

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_LOST_LETTER = re.compile(r"\?\w|\?\?|\ufffd")
"""What is left of a letter that an old encoding had no room for."""
_LONGEST_TEXT = 200


def roster_in(file: InputFile, wanted: str, name_columns: tuple[str, ...]) -> Roster:
    exact = None if name_columns else exact_entries(file.data, MOST_ROWS)
    if exact is not None:
        if wanted:
            raise _unknown_class(wanted, (), file.name)
        pupils = _pupils_of(
            ListSheet(FileTable(file.name, ()), exact), file.name, (), is_exact=True
        )
        return Roster(pupils, has_levels=any(pupil.level for pupil in pupils))
    tables = read_tables(file.data, file.name, needs_every_cell=False)
    sheets = read_sheets(tables, file.name, name_columns)
    if not sheets:
        raise refusal("no-names", file=file.name)
    likely = likely_sheets(sheets)
    classes = likely[0].classes if len(likely) == 1 else tuple(sheet.title for sheet in likely)
    matching = pick_class(wanted, sheets, likely) if wanted else likely
    if not matching:
        titles = tuple(sheet.title for sheet in sheets if sheet.pupils and sheet.title)
        raise _unknown_class(wanted, classes or titles, file.name)
    sheet = _the_only(matching, file.name)
    remarks = list(sheet.table.notices)
    if sheet.notice:
        remarks.append(problem(sheet.notice))
    has_groups = _take_groups_from_titles(sheet.entries)
    if not wanted and len(classes) > 1 and not has_groups:
        remarks.append(problem("classes-mixed", names=any_class_of(classes), classes=classes))
    if not wanted and len(sheets) > 1:
        remarks.append(problem("sheet-chosen", sheet=quoted(sheet.title)))
    pupils = _pupils_of(sheet, file.name, classes, is_exact=False)
    remarks += column_notices(sheet.pupils, are_names_chosen=bool(name_columns))
    remarks += name_notices(sheet.entries, sheet.table)
    return Roster(
        pupils,
        has_levels=any(entry.level or entry.columns.level is not None for entry in sheet.pupils),
        skipped=_skipped(sheet.entries),
        classes=classes if len(classes) > 1 else (),
        remarks=tuple(remarks),
        columns=sheet.columns,
        name_columns=sheet.name_columns,
    )


def _unknown_class(wanted: str, classes: tuple[str, ...], file: Name) -> WorksheetError:
    advice = phrase("use", values=any_class_of(classes)) if classes else phrase("names-no-classes")
    return refusal(
        "unknown-class", "class", file=file, value=quoted(wanted), classes=classes, advice=advice
    )


def _the_only(sheets: list[ListSheet], file: Name) -> ListSheet:
    """Return the one sheet. Refuse several, and one that could not be read."""
    if len(sheets) > 1:
        titles = tuple(sheet.title for sheet in sheets)
        raise refusal("several-class-lists", file=file, classes=titles, names=any_class_of(titles))
    if sheets[0].error:
        raise sheets[0].error
    return sheets[0]


def _take_groups_from_titles(entries: list[ListEntry]) -> bool:
    """Give pupils the groups of their titles, and tell if so. "Group A" alone names a class."""
    has_groups = len({entry.title_group for entry in entries if entry.is_pupil} - {""}) > 1
    if has_groups:
        for entry in entries:
            entry.group = entry.group or entry.title_group
    return has_groups


def _pupils_of(
    sheet: ListSheet, file: Name, classes: tuple[str, ...], *, is_exact: bool
) -> tuple[Pupil, ...]:
    """Return the sheet's pupils, or refuse it with the faults of its rows."""
    pupils = []
    findings = Findings()
    for entry in sheet.entries:
        if entry.reason:
            continue
        with findings.noted():
            if not is_exact:
                _refuse_lost_contents(entry, sheet.table)
            _refuse_faults(entry, sheet.table)
            if entry.name:
                pupils.append(Pupil(entry.name, level_of(entry.level), entry.group, entry.kept_tag))
        findings.report(at_least=MOST_FAULTS)
    findings.report()
    if len(pupils) > MOST_PUPILS:
        raise too_many_pupils(file, classes)
    if pupils:
        return tuple(pupils)
    for entry in sheet.entries:
        if entry.reason == "error":
            raise sheet.table.refusal(entry.row.line, "name-damaged", name=quoted(entry.name))
    is_filtered = any(entry.reason == "hidden" for entry in sheet.entries)
    raise refusal("names-hidden" if is_filtered else "no-names", file=file)


def _refuse_lost_contents(entry: ListEntry, table: FileTable) -> None:
    """Refuse a row from which a formula's result or some letters were lost in saving."""
    row = entry.row
    if UNCOMPUTED in (*entry.name_cells, entry.level, entry.group):
        cell = f"{column_letters(row.cells.index(UNCOMPUTED))}{row.line}"
        raise refusal("formula-without-result", place=table.name, cell=cell)
    if _LOST_LETTER.search(entry.name) or any(map(ERROR.fullmatch, entry.name_cells)):
        raise table.refusal(row.line, "name-damaged", name=quoted(entry.name))


def _refuse_faults(entry: ListEntry, table: FileTable) -> None:
    line, name = entry.row.line, entry.name
    if not name and (entry.level or "@" in entry.row.text):
        raise table.refusal(line, "row-without-name")
    if len(name) > LONGEST_NAME:
        raise table.refusal(line, "name-too-long", name=quoted(name))
    if _CONTROL.search(name):
        raise table.refusal(line, "name-damaged", name=quoted(name))
    if entry.level and not level_of(entry.level):
        code = "number-as-level" if entry.level[0].isdigit() else "not-a-level"
        raise table.refusal(line, code, value=quoted(entry.level), levels=AnyOf(LEVELS))


def _skipped(entries: list[ListEntry]) -> tuple[Skipped, ...]:
    skipped = []
    for entry in sorted(entries, key=lambda entry: entry.row.line):
        text = tidied((entry.typed or ", ".join(filled(entry.row)))[:_LONGEST_TEXT])
        # A row that is empty, or only numbered in advance, is not worth a word.
        if entry.reason or not (entry.name or re.fullmatch(r"\d*\.?", text)):
            reason = phrase(f"skipped-{entry.reason or 'nameless'}")
            skipped.append(Skipped(entry.row.line, text, reason))
    return tuple(skipped)
