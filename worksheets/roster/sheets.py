"""Reads each sheet of a file, and picks the sheet and the rows of the class that is wanted."""

import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from worksheets.base.limits import MOST_PUPILS
from worksheets.base.phrases import AnyOf, Name, Phrase, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.rows import Row, Table, column_letters
from worksheets.roster.blocks import Block, cut_into_blocks, list_columns, sample_of
from worksheets.roster.cells import (
    cell_at,
    cells_in,
    class_in,
    filled,
    is_name,
    is_prose,
    is_staff_title,
    mostly,
)
from worksheets.roster.columns import Columns
from worksheets.roster.entries import Entry
from worksheets.roster.layouts import fill_down, rearrange, restore_columns
from worksheets.roster.letters import split_off_letter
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
    table: Table
    entries: list[Entry]
    block: Block = Block([])
    """The first block that has columns."""
    notices: tuple[str, ...] = ()
    """The codes of the notices about its layout."""
    columns: tuple[ListColumn, ...] = ()
    name_columns: tuple[str, ...] = ()
    error: WorksheetError | None = None
    """Why the sheet cannot be read, which matters only if it is the one that is wanted."""

    @property
    def title(self) -> str:
        return self.table.sheet or ""

    @property
    def names(self) -> list[str]:
        return [entry.name for entry in self.entries if entry.is_pupil]

    @property
    def classes(self) -> tuple[str, ...]:
        names = (entry.class_name for entry in self.entries if entry.is_pupil)
        return tuple(dict.fromkeys(filter(None, names)))


def read_sheets(tables: list[Table], name: Name, chosen: tuple[str, ...]) -> list[ListSheet]:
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
            # Many large sheets must not add up to a long wait.
            if error.problems[0].code in ("too-many-pupils", "class-list-too-large"):
                room //= 2
    return sheets


def too_many_pupils(name: Name, classes: tuple[str, ...] = ()) -> WorksheetError:
    return refusal("too-many-pupils", file=name, limit=MOST_PUPILS, classes=classes)


def _rows_with_content(table: Table, room: int, name: Name) -> list[Row]:
    rows = []
    size = 0
    for row in fill_down(r for r in table.rows if any(r.cells) and not _NO_CONTENT.match(r.text)):
        rows.append(row)
        size += len(row.text) + len(row.cells)
        if len(rows) > room:
            raise too_many_pupils(name)
        if size > room * _LETTERS_IN_A_ROW:
            raise refusal("class-list-too-large", file=name, limit=MOST_ROWS * _LETTERS_IN_A_ROW)
    return rows


def _read_sheet(table: Table, rows: list[Row], name: Name, chosen: tuple[str, ...]) -> ListSheet:
    letter: list[Row] = []
    if table.sheet is None:
        rows, letter = split_off_letter(rows)
    as_written = restore_columns(rows, table)
    rows, notices = (as_written, []) if chosen else rearrange(as_written, table)
    if len(rows) > MOST_ROWS:
        raise too_many_pupils(name)
    if _are_teams(rows):
        entries = [Entry(row, Columns(), name=filled(row)[0]) for row in rows]
        return ListSheet(table, entries)
    blocks = cut_into_blocks(rows, table, chosen)
    entries = apply_rules(blocks) + [Entry(row, Columns(), reason="letter") for row in letter]
    _carry_classes_down(entries)
    sheet = ListSheet(table, entries, blocks[1], tuple(notices))
    if rows != as_written:
        # A teacher's choice is among the columns as they were written.
        return sheet._replace(columns=list_columns((), sample_of(as_written)))
    sample = sample_of(sheet.block.rows)
    fullest = (max(p, key=lambda c: len(cells_in(sample, c))) for p in sheet.block.columns.names)
    columns = list_columns(sheet.block.headings, sample)
    return sheet._replace(columns=columns, name_columns=tuple(map(column_letters, fullest)))


def _are_teams(rows: list[Row]) -> bool:
    """Tell whether the list has nothing but rows such as "Team 1" and "Team 2"."""
    first_words = {row.text.partition(" ")[0] for row in rows}
    are_counted = all(re.fullmatch(r"\w+ (?:\d+|[A-Z])", row.text) for row in rows)
    return len(rows) > 1 and len(first_words) == 1 and are_counted


def _carry_classes_down(entries: list[Entry]) -> None:
    """Give a class that is written only beside its first pupil to the pupils below."""
    pupils = [entry for entry in entries if entry.name and entry.reason in ("", "hidden")]
    cells = [cell_at(entry.row, entry.columns.class_name) for entry in pupils]
    if are_written_once(cells):
        for (above, entry), cell in zip(pairwise(pupils), cells[1:], strict=True):
            entry.class_name = cell or above.class_name


def are_written_once(cells: list[str]) -> bool:
    """Tell whether a column is like merged cells saved as CSV: few values, each only once."""
    written = [cell for cell in cells if cell]
    return any(cells[:1]) and len(set(written)) == len(written) <= len(cells) // 2


def likely_sheets(sheets: list[ListSheet]) -> list[ListSheet]:
    """Return the sheets that could be the class list. Of those with the same pupils, one counts."""

    def reads_as_names(names: list[str]) -> bool:
        return len(names) > 1 and mostly(lambda name: is_name(name) and not is_prose(name), names)

    named = [sheet for sheet in sheets if sheet.names and not is_staff_title(sheet.title)]
    likely = [sheet for sheet in named if sheet.block.headings or reads_as_names(sheet.names)]
    if any(sheet.block.headings for sheet in likely):
        likely = [sheet for sheet in likely if sheet.block.headings or class_in(sheet.title)]
    unread = [sheet for sheet in sheets if sheet.error]
    # A sheet that is named like a class is one, even if it cannot be read.
    likely += [sheet for sheet in unread if class_in(sheet.title)]
    different: dict[object, ListSheet] = {}
    for sheet in likely or unread[:1] or named or sheets[:1]:
        pupils = frozenset(frozenset(words_of(name)) for name in sheet.names)
        has_levels = any(entry.level for entry in sheet.entries)
        different.setdefault((pupils or sheet.title, class_in(sheet.title), has_levels), sheet)
    return list(different.values())


def sheets_of_class(
    wanted: str, sheets: list[ListSheet], likely: list[ListSheet]
) -> list[ListSheet]:
    """Return the sheets that are named like the class, or else those that have rows of it."""
    same = [sheet for sheet in sheets if sheet.title == wanted]
    if same and len(sheets) > 1:
        return same[:1]
    titles = _matching(wanted, (sheet.title for sheet in sheets))
    if titles:
        return [_only_class(wanted, sheet) or sheet for sheet in sheets if sheet.title in titles]
    if len(likely) == 1 and likely[0].error:
        return likely
    return [*filter(None, (_only_class(wanted, sheet) for sheet in likely))]


def _only_class(wanted: str, sheet: ListSheet) -> ListSheet | None:
    """Leave out the pupils of other classes. Return None if the sheet has no such class."""
    entries = sheet.entries
    candidates = [[entry.class_name for entry in entries], [entry.group for entry in entries]]
    # A class may stand under any heading, but "7" or "A" could just as well be a mark.
    if len(wanted) > 1 and not wanted.isdigit():
        for column, heading in enumerate(sheet.block.headings):
            if heading and column not in sheet.block.columns.name_columns:
                candidates.append([cell_at(entry.row, column) for entry in entries])
    for classes in candidates:
        pairs = list(zip(entries, classes, strict=True))
        matches = _matching(wanted, (name for e, name in pairs if e.reason in ("", "hidden")))
        if matches:
            return sheet._replace(entries=[_unless_in(matches, *pair) for pair in pairs])
    return None


def _unless_in(classes: list[str], entry: Entry, class_name: str) -> Entry:
    """Return the entry, with a reason to leave it out unless it is in one of the classes."""
    if entry.reason or class_name in classes:
        return entry
    return replace(entry, reason="other-class" if class_name else "no-class")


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
    named: list[str | Phrase] = [quoted(name) for name in classes[:_MOST_CLASSES_NAMED]]
    if len(classes) > _MOST_CLASSES_NAMED:
        named.append(phrase("more-classes"))
    return AnyOf(named)
