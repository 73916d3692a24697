"""Takes apart lines that were typed with several names, or with more than a name."""

import re
from itertools import chain

from worksheets.files.rows import Row, Table
from worksheets.roster.cells import (
    DATE,
    NUMBERING,
    filled,
    has_two_words,
    is_name,
    is_prose,
    is_rating,
    is_staff_title,
    is_title,
    mostly,
    value,
)
from worksheets.roster.columns import roles_of
from worksheets.roster.words import has_word, is_only, level_of, role_of

_SAMPLE_ROWS = 200
_MOST_ON_LINES = 20_000
_AND = re.compile(r"(?:^| )(?:and|und|&|et) ")
_WITH_REMARK = re.compile(r"(\S{1,40}(?: \S{1,40}){0,3}?) [-–] ([a-zäöü].{2,100})")
_WITH_MARK = re.compile(r"(\D{1,120}?)(?:: | \(?(?=[\d.,]+ ?[%/]))([\d.,]+ ?(?:%|/ ?\d+)?[+-]?)\)?")
_WITH_TAIL = re.compile(r"(.{1,120}?)(?: [-–=] |: | ?\()([^()]{1,20})\)?")


def under_spaced_headings(rows: list[Row]) -> list[Row]:
    """Headings and columns that were lined up with spaces. Other rows come back as they are."""
    if any(len(row.cells) > 1 for row in rows):
        return rows
    split = [row._replace(cells=re.split(" {2,}", row.cells[0])) for row in rows]
    widths = {len(row.cells) for row in split[:10] if len(roles_of(row.cells)) > 1}
    return split if mostly(lambda row: len(row.cells) in widths, split) else rows


def split_at_spaces(rows: list[Row]) -> list[Row]:
    """Columns that were lined up with spaces, or typed with a dash between them."""

    def has_other_cells(row: Row) -> bool:
        is_numbered = any(map(NUMBERING.match, row.cells[1:20]))
        is_other = is_numbered or any(is_rating(c) or not is_name(c) for c in row.cells[:20])
        return len(row.cells) > 1 and is_other

    def without_tail(row: Row) -> Row:
        text = row.cells[0]
        if (found := _WITH_TAIL.fullmatch(text)) and is_rating(found[2]):
            return row._replace(cells=[*found.groups()])
        found = _WITH_REMARK.fullmatch(text) or (_WITH_MARK.fullmatch(text) if has_marks else None)
        is_pupil = found and is_name(found[1]) and not is_prose(found[1])
        is_pupil = is_pupil and not (found and _is_surname(found[2]))
        return row._replace(cells=[*found.groups()]) if found and is_pupil else row

    if any(len(row.cells) > 1 for row in rows):
        return rows
    has_marks = mostly(lambda row: _WITH_MARK.fullmatch(row.cells[0]), rows[:_SAMPLE_ROWS])
    split = [row._replace(cells=re.split(" {2,}| [-–] ", row.cells[0])) for row in rows]
    return split if mostly(has_other_cells, split[:_SAMPLE_ROWS]) else [*map(without_tail, rows)]


def _is_surname(text: str) -> bool:
    """Such as "de Vries", after the dash of a double name."""
    *particles, last = text.split()
    return last[0].isupper() and all(is_only(word, "particle") for word in particles)


def along_lines(rows: list[Row], table: Table) -> list[Row]:
    """Many names on a line, as in a message, or a list of its recipients."""
    if not rows or sum(len(row.cells) for row in rows) > _MOST_ON_LINES:
        return []
    if any(row.text.count("@") > 1 for row in rows) and all("<" in row.text for row in rows):
        lines = [re.split(r"(?<=>)[\s,;]*", row.text) for row in rows]
    else:
        lines = [filled(row) for row in rows]
        lines[0][0] = lines[0][0].rpartition(": ")[2]
        if len(lines[-1]) > 1:
            lines[-1][-1:] = _AND.split(lines[-1][-1])
        # A comma at the end of each line but the last carries the list on.
        goes_on = [row.text.endswith(",") for row in rows] == [True] * (len(rows) - 1) + [False]
        lines = [[cell for cell in line if cell] for line in lines]
        is_one = goes_on and len(lines[-1]) <= len(lines[0])
        is_one = is_one and (len(lines[0]) != 2 or mostly(has_two_words, [*chain(*lines)]))
        if not _are_many_names([[*chain(*lines)]] if is_one else lines, table):
            return []
    return [
        row._replace(cells=[cell.strip()], text=cell.strip())
        for row, line in zip(rows, lines, strict=True)
        for cell in line
        if cell.strip()
    ]


def _are_many_names(lines: list[list[str]], table: Table) -> bool:
    cells = [cell for line in lines for cell in line]
    if len(cells) == len(lines) or not all(is_name(c) and not level_of(c) for c in cells):
        return False
    if len(lines) == 1:
        return len(cells) > 2 or all(map(has_two_words, cells))
    is_wrapped = table.separator in (",", ";") and max(map(len, lines)) > 2
    is_ragged = len(lines[-1]) != len(lines[0])
    return (
        is_wrapped and is_ragged and mostly(has_two_words, cells) and len(set(cells)) == len(cells)
    )


def after_titles(rows: list[Row]) -> list[Row]:
    """From lines such as "Group 1: Sam, Kim, Jo", a row for the title and one for each name."""

    def apart(row: Row) -> list[Row]:
        title, _, rest = row.text.partition(":")
        names = [name.strip() for name in re.split("[,;\t]", _AND.sub(",", rest)) if name.strip()]
        if not names or not all(map(is_name, names)) or is_staff_title(title):
            return []
        is_group = is_title(title) and has_word(title, "class", "numbered", "pupil")
        is_group = (
            is_group or is_rating(title) or (len(names) > 2 and not any(map(is_rating, names)))
        )
        texts = (f"{title}:", *names) if is_group else ()
        return [row._replace(cells=[text], text=text) for text in texts]

    if len(rows) > _SAMPLE_ROWS or sum(len(row.text) for row in rows) > _MOST_ON_LINES:
        return []
    parts = [apart(row) for row in rows]
    if sum(map(bool, parts)) < 2 or not mostly(bool, parts):
        return []
    return [part for row, own in zip(rows, parts, strict=True) for part in own or [row]]


def under_levels(rows: list[Row]) -> list[Row]:
    """Where levels stand above the names, rows of a name and a level."""
    heads = filled(rows[0])
    if not all(is_rating(head) for head in heads):
        return []
    if heads[1:]:
        columns = [column for column, cell in enumerate(rows[0].cells[:20]) if cell]
        pairs = [(row, value(row, c), rows[0].cells[c]) for c in columns for row in rows[1:]]
    else:
        pairs, level = [], ""
        for row in rows:
            if is_rating(row.text):
                level = row.text
            else:
                pairs.append((row, row.text, level))
    # One such word may be a surname, and a column of them has levels beside its names.
    if len({level for *_, level in pairs}) < 2 or any(is_rating(name) for _, name, _ in pairs):
        return []
    return [
        row._replace(cells=[name, level.rstrip(":")], text=name)
        for row, name, level in pairs
        if name
    ]


def names_across(rows: list[Row]) -> list[Row]:
    """A mark book with a column for each pupil, and a row for each test."""
    names, firsts = [cell for cell in rows[0].cells[1:] if cell], [r.cells[0] for r in rows[1:]]
    if len(names) < 3 or any(map(role_of, names)) or not all(map(is_name, names)):
        return []

    corner = rows[0].cells[0]
    if ":" in corner.rstrip(":") or (is_name(corner) and not role_of(corner)):
        return []

    def is_test(cell: str) -> bool:
        return bool(DATE.match(cell) or is_title(cell) or has_word(cell, "assessment"))

    def may_be_test(cell: str) -> bool:
        return is_test(cell) or bool(re.fullmatch(r"[A-Z]{1,3} ?\d\d?", cell))

    has_names = any(is_name(cell) for row in rows[1:_SAMPLE_ROWS] for cell in row.cells[1:4])
    if has_names or mostly(is_test, names) or not mostly(may_be_test, firsts):
        return []
    # "KA 1" is a test, but "S1" may be a pupil; given names could be anything.
    signs = mostly(has_two_words, names), mostly(is_test, firsts), len(names) > len(firsts)
    if sum(signs) < 2:
        return []
    return [rows[0]._replace(cells=[name], text=name) for name in names]
