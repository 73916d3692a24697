"""Reads each sheet of a file, and picks the sheet and the rows of the class that is wanted."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from worksheets.base.limits import MOST_PUPILS
from worksheets.base.phrases import AnyOf, Name, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.rows import FileTable, Row, column_letters
from worksheets.roster import layouts
from worksheets.roster.blocks import entries_under_headings, list_columns, sample_of
from worksheets.roster.cells import (
    are_written_once,
    cell_at,
    cells_in,
    class_in,
    filled,
    is_staff_title,
)
from worksheets.roster.columns import MOST_COLUMNS, NO_COLUMNS
from worksheets.roster.entries import ListEntry
from worksheets.roster.pupils import ListColumn
from worksheets.roster.rules import apply_rules
from worksheets.roster.words import is_word, words_of

MOST_ROWS = 10 * MOST_PUPILS
"""Room for a whole school, from which one class is chosen."""
_MOST_SHEETS = 400
_LETTERS_IN_A_ROW = 500
_MOST_CLASSES_NAMED = 12
_NO_CONTENT = re.compile(r"# [^:]*[^\W\d]:|# [^,;\t]*$|```|(?!#{3,}$)[\W_]*$")
"""A comment, or a line of nothing but signs."""


class ListSheet(NamedTuple):
    table: FileTable
    entries: list[ListEntry]
    notice: str = ""
    """The code of a notice about the sheet's layout."""
    columns: tuple[ListColumn, ...] = ()
    name_columns: tuple[str, ...] = ()
    error: WorksheetError | None = None
    """Why the sheet cannot be read, which matters only if it is the one that is wanted."""

    @property
    def title(self) -> str:
        return self.table.sheet or ""

    @property
    def has_headings(self) -> bool:
        return any(column.heading for column in self.columns)

    @property
    def pupils(self) -> list[ListEntry]:
        return [entry for entry in self.entries if entry.is_pupil]

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.class_name for entry in self.pupils if entry.class_name))


def read_sheets(tables: list[FileTable], name: Name, chosen: tuple[str, ...]) -> list[ListSheet]:
    """Read each table that has rows. `chosen` are the teacher's columns for the name, if any."""
    if len(tables) > _MOST_SHEETS:
        raise too_many_pupils(name)
    sheets = []
    room = MOST_ROWS
    for table in tables:
        try:
            rows = _rows_with_content(table, room, name)
            room -= len(rows)
            if rows:
                sheets.append(_read_sheet(table, rows, name, chosen))
        except WorksheetError as error:
            sheets.append(ListSheet(table, [], error=error))
    return sheets


def too_many_pupils(name: Name, classes: tuple[str, ...] = ()) -> WorksheetError:
    return refusal("too-many-pupils", file=name, limit=MOST_PUPILS, classes=classes)


def _rows_with_content(table: FileTable, room: int, name: Name) -> list[Row]:
    rows = []
    size = 0
    with_content = (r for r in table.rows if any(r.cells) and not _NO_CONTENT.match(r.text))
    for row in layouts.fill_down(with_content):
        rows.append(row)
        size += len(row.text) + len(row.cells)
        if len(rows) > room:
            raise too_many_pupils(name)
        if size > room * _LETTERS_IN_A_ROW:
            raise refusal("class-list-too-large", file=name, limit=MOST_ROWS * _LETTERS_IN_A_ROW)
    return rows


def _read_sheet(
    table: FileTable, rows: list[Row], name: Name, chosen: tuple[str, ...]
) -> ListSheet:
    if _are_teams(rows):
        return ListSheet(table, [ListEntry(row, NO_COLUMNS, name=filled(row)[0]) for row in rows])
    rows, message = layouts.split_off_message(rows) if table.sheet is None else (rows, [])
    as_written = layouts.restore_columns(rows, table)
    rows, notice = (as_written, "") if chosen else layouts.rearrange(as_written, table)
    if len(rows) > MOST_ROWS:
        raise too_many_pupils(name)
    entries = entries_under_headings(rows, table, chosen)
    apply_rules(entries)
    entries += [ListEntry(row, NO_COLUMNS, reason="letter") for row in message]
    _carry_classes_down(entries)
    if rows != as_written:
        # A teacher's choice is among the columns as they were written.
        offered = list_columns([""] * MOST_COLUMNS, sample_of(as_written))
        return ListSheet(table, entries, notice, offered)
    columns = next((entry.columns for entry in entries if entry.columns.names), NO_COLUMNS)
    sample = sample_of([entry.row for entry in entries if entry.columns is columns])
    fullest = (max(part, key=lambda c: len(cells_in(sample, c))) for part in columns.names)
    letters = tuple(map(column_letters, fullest))
    return ListSheet(table, entries, notice, list_columns(columns.headings, sample), letters)


def _are_teams(rows: list[Row]) -> bool:
    """Tell whether the list has nothing but rows such as "Team 1" and "Team 2"."""
    first_words = {row.text.partition(" ")[0] for row in rows}
    are_counted = all(re.fullmatch(r"\w+ (?:\d+|[A-Z])", row.text) for row in rows)
    return len(rows) > 1 and len(first_words) == 1 and are_counted


def _carry_classes_down(entries: list[ListEntry]) -> None:
    """Give a class that is written only beside its first pupil to the pupils below."""
    pupils = [entry for entry in entries if entry.name and entry.reason in ("", "hidden")]
    cells = [cell_at(entry.row, entry.columns.class_name) for entry in pupils]
    if are_written_once(cells):
        for (above, entry), cell in zip(pairwise(pupils), cells[1:], strict=True):
            entry.class_name = cell or above.class_name


def likely_sheets(sheets: list[ListSheet]) -> list[ListSheet]:
    """Return the sheets that could be the class list. Of those with the same pupils, one counts."""
    named = [sheet for sheet in sheets if sheet.pupils and not is_staff_title(sheet.title)]
    likely = named
    if any(sheet.has_headings for sheet in named):
        likely = [sheet for sheet in named if sheet.has_headings or class_in(sheet.title)]
    # A sheet that is named like a class is one, even if it cannot be read.
    unread = [sheet for sheet in sheets if sheet.error]
    likely += [sheet for sheet in unread if class_in(sheet.title)]
    different: dict[object, ListSheet] = {}
    for sheet in likely or unread[:1] or sheets[:1]:
        pupils = frozenset((entry.name, entry.level) for entry in sheet.pupils)
        different.setdefault((pupils, class_in(sheet.title)), sheet)
    return list(different.values())


def pick_class(wanted: str, sheets: list[ListSheet], likely: list[ListSheet]) -> list[ListSheet]:
    """Return the sheets that are named like the class, or else have rows of it, cut to those."""
    titles = [sheet.title for sheet in sheets]
    titles = [wanted] if wanted in titles else _matching(wanted, titles)
    named = [sheet for sheet in sheets if sheet.title in titles]
    with_rows = [sheet for sheet in named or likely if _keep_only_class(wanted, sheet)]
    return named or with_rows or [sheet for sheet in likely[:1] if sheet.error]


def _keep_only_class(wanted: str, sheet: ListSheet) -> bool:
    """Leave out the pupils of other classes, and tell whether the sheet has the wanted one."""
    entries = sheet.entries
    candidates = [[entry.class_name for entry in entries], [entry.group for entry in entries]]
    # A class may stand under any heading, but "7" or "A" could just as well be a mark.
    if len(wanted) > 1 and not wanted.isdigit():
        for column in sheet.columns:
            if column.heading and column.letter not in sheet.name_columns:
                candidates.append([cell_at(entry.row, column.number) for entry in entries])
    for classes in candidates:
        pairs = list(zip(entries, classes, strict=True))
        matches = _matching(wanted, (name for e, name in pairs if e.reason in ("", "hidden")))
        if matches:
            for entry, name in pairs:
                if not entry.reason and name not in matches:
                    entry.reason = "other-class" if name else "no-class"
            return True
    return False


def _matching(wanted: str, names: Iterable[str]) -> list[str]:
    """Return the names that are the wanted one however written, or else that have it as a word.

    >>> _matching("7b", ["07B", "17b", "Class 7b", "7a, 7b"]), _matching("7b", ["Maths 7b", "7"])
    (['07B', 'Class 7b', '7a, 7b'], ['Maths 7b'])
    """
    names = list(dict.fromkeys(filter(None, names)))
    key = _class_key(wanted)
    same = [n for n in names if key in map(_class_key, (n, *re.split("[,;|]", n)[:20]))]
    return same or [name for name in names if key in map(_class_key, name.split()[:20])]


def _class_key(name: str) -> str:
    words = [re.sub(r"^0+(?=\d)", "", word) for word in words_of(name)]
    return "".join([word for word in words if not is_word(word, "class")] or words) or name


def any_class_of(classes: tuple[str, ...]) -> AnyOf:
    """List the classes for a message."""
    more = [phrase("more-classes")] if len(classes) > _MOST_CLASSES_NAMED else []
    return AnyOf([*map(quoted, classes[:_MOST_CLASSES_NAMED]), *more])
