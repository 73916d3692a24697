"""Cuts a sheet's rows into blocks at their headings, and finds the columns of each block."""

import re
from collections import defaultdict
from itertools import pairwise, takewhile, zip_longest
from typing import Any, NamedTuple

from worksheets.base.phrases import AllOf, phrase
from worksheets.base.problems import WorksheetError, quoted, refusal
from worksheets.files.rows import Row, Table, column_letters
from worksheets.roster.cells import (
    NUMBER,
    are_user_names,
    cell_at,
    cells_in,
    filled,
    has_two_words,
    is_figure,
    is_name,
    is_prose,
    is_staff_title,
    is_title,
    is_title_row,
    is_wide,
    mostly,
)
from worksheets.roster.columns import (
    MOST_COLUMNS,
    NAME_KINDS,
    Columns,
    are_particles,
    columns_by_kind,
    columns_for,
    headed_columns,
    names_by_content,
    width_of,
)
from worksheets.roster.pupils import ListColumn
from worksheets.roster.words import has_word, heading_kind, is_word, words_of

SAMPLE_ROWS = 100
_HEADINGS_WITHIN = 60
_MOST_BLOCKS = 400
_MOST_COLUMNS_NAMED = 12


class Block(NamedTuple):
    """Rows under one row of headings, or under none."""

    rows: list[Row]
    columns: Columns = Columns()
    """What the columns hold. Titles above a list are a block with no columns."""
    headings: tuple[str, ...] = ()
    is_chosen: bool = False
    """Whether the teacher has chosen the columns of the name."""


def cut_into_blocks(rows: list[Row], table: Table, chosen: tuple[str, ...]) -> list[Block]:
    """Return the blocks of a sheet. `chosen` are the teacher's columns for the name, if any."""
    first = _row_with(chosen, rows)
    if first is None:
        first = find_headings(rows)
    if first is None:
        return _blocks_without_headings(rows, table, chosen)
    starts = [first]
    for index in range(first + 1, len(rows)):
        if len(starts) < _MOST_BLOCKS and _starts_next_block(rows[index], rows[first]):
            starts.append(index)
    bodies = [rows[start + 1 : end] for start, end in pairwise([*starts, len(rows)])]
    headings = [_with_upper_headings(rows, start) for start in starts]
    # A page may have too few rows to tell what its columns hold, so like pages are pooled.
    pooled: dict[tuple[str, ...], list[Row]] = defaultdict(list)
    for cells, body in zip(headings, bodies, strict=True):
        pooled[cells] += body[:SAMPLE_ROWS]
    columns = {cells: headed_columns(cells, sample_of(pooled[cells])) for cells in pooled}
    if chosen:
        sample = sample_of(pooled[headings[0]])
        columns[headings[0]] = _chosen_columns(chosen, headings[0], sample, table)
    sorted_above = _pupils_above(rows, first, columns[headings[0]])
    blocks = [Block(rows[: first - len(sorted_above)])]
    bodies[0] = sorted_above + bodies[0]
    for cells, body in zip(headings, bodies, strict=True):
        # In a table, one cell between an empty line and the next headings is their title.
        has_title = body is not bodies[-1] and len(cells) > 1 and _ends_in_lone_cell(body)
        end = len(body) - 1 if has_title else len(body)
        blocks += [Block(body[:end], columns[cells], cells, bool(chosen)), Block(body[end:])]
    return blocks


def _ends_in_lone_cell(rows: list[Row]) -> bool:
    return len(rows) > 1 and not is_wide(rows[-1]) and rows[-1].line > rows[-2].line + 1


def sample_of(rows: list[Row]) -> list[Row]:
    """Return the first rows that are like a pupil's, from which to tell what the columns hold."""
    rows = [row for row in rows[:SAMPLE_ROWS] if not is_title_row(row)]
    wide = [row for row in rows if is_wide(row)]
    return wide if 2 * len(wide) >= len(rows) else rows


def find_headings(rows: list[Row]) -> int | None:
    """Return the index of the row of headings that says where the names are, if there is one."""

    def strength(index: int) -> tuple[int, bool, bool]:
        kinds = columns_by_kind(rows[index].cells).keys()
        has_both_halves = kinds >= {"given", "surname"}
        is_upper_row = index + 1 in candidates and not has_both_halves
        return min(len(kinds), 2), not is_upper_row, "pupil" not in kinds or len(kinds) > 2

    first_rows = range(min(len(rows), _HEADINGS_WITHIN))
    candidates = [n for n in first_rows if _surely_heads(rows[n]) or _seems_to_head(rows, n)]
    # A title may use one of the words, but the row of headings uses more.
    return max(candidates, key=strength, default=None)


def _surely_heads(row: Row) -> bool:
    """Tell whether a row has a heading for names, and a heading that no pupil's row would have."""
    cells = filled(row)[:MOST_COLUMNS]
    kinds = columns_by_kind(cells).keys()
    # In a form above the list, "Name:" is followed by the teacher's name.
    is_form = cells[0].endswith(":") and any(cells[1:2]) and not cells[1].endswith(":")
    if is_form or "@" in row.text or kinds.isdisjoint(NAME_KINDS):
        return False
    headings = [cell for cell in cells if heading_kind(cell) not in (None, "pupil")]
    return kinds >= {"given", "surname"} or any(not is_word(h, "also_surname") for h in headings)


def _seems_to_head(rows: list[Row], index: int) -> bool:
    """Tell whether a word such as "Student" or "Kind" is a heading, and no role or surname."""
    row, below = rows[index], rows[index + 1 : index + 6]
    column = next(
        (c for c, cell in enumerate(row.cells[:20]) if heading_kind(cell) in NAME_KINDS), None
    )
    if column is None or "@" in row.text or any(map(NUMBER.fullmatch, row.cells[:20])):
        return False
    near = cells_in(rows[max(index - 3, 0) : index + 7], column)
    has_staff = column > 0 and any(is_word(cell, "staff") for cell in near)
    is_role = has_staff or near.count(row.cells[column]) > 1
    alike_above = [r for r in rows[:index] if len(filled(r)) == len(filled(row))]
    if is_role or filled(row)[0].endswith(":") or sum(not is_title_row(r) for r in alike_above) > 1:
        return False
    if not is_word(row.cells[column], "also_surname"):
        return not has_word(row.text, "test") or len(filled(row)) > 2 or not alike_above
    if not is_wide(row):
        return index == 0 or is_title_row(rows[index - 1])
    return mostly(has_two_words, cells_in(below, column)) or bool(words_over_figures(row, below))


def words_over_figures(row: Row, below: list[Row]) -> list[str]:
    """Return the row's words above columns of figures or addresses, unless it has some itself."""
    columns = range(min(len(row.cells), MOST_COLUMNS))
    cells = [row.cells[c] for c in columns if mostly(_is_figure_or_address, cells_in(below, c))]
    return [] if any(map(_is_figure_or_address, cells)) else [*filter(None, cells)]


def _is_figure_or_address(cell: str) -> bool:
    return "@" in cell or is_figure(cell)


def _starts_next_block(row: Row, first_headings: Row) -> bool:
    if filled(row) == filled(first_headings):
        return True
    return (
        is_wide(row)
        and any(heading_kind(c) in NAME_KINDS for c in row.cells[:6])
        and _surely_heads(row)
    )


def _with_upper_headings(rows: list[Row], index: int) -> tuple[str, ...]:
    """Return a row's headings, filled up from the row above, and without those of parents."""
    cells = rows[index].cells[:MOST_COLUMNS]
    upper = rows[index - 1].cells[:MOST_COLUMNS] if index and is_wide(rows[index - 1]) else []
    if not any(heading_kind(cell) in NAME_KINDS for cell in upper):
        return tuple(cells)
    headings = []
    owner = ""
    for cell, over in zip_longest(cells, upper, fillvalue=""):
        owner = over or owner
        headings.append(f"{owner} {cell}" if is_staff_title(owner) else cell or over)
    return tuple(headings)


def _pupils_above(rows: list[Row], index: int, columns: Columns) -> list[Row]:
    """Return the pupils above the headings, where a spreadsheet has sorted those into the list."""

    def is_pupil(row: Row) -> bool:
        has_names = all(is_name(cell_at(row, part[-1])) for part in columns.names[:1])
        return has_names and not is_title_row(row) and is_wide(row) == is_wide(rows[index])

    pupils = [*takewhile(is_pupil, reversed(rows[:index]))][::-1]
    fewest = 1 if len(columns.names) > 1 and len(pupils) == index else 3
    is_adjacent = bool(pupils) and pupils[-1].line + 1 == rows[index].line
    return pupils if is_adjacent and len(pupils) >= fewest and not _heads(pupils[-1]) else []


def _heads(row: Row) -> bool:
    return any(map(heading_kind, row.cells[:MOST_COLUMNS]))


def _blocks_without_headings(rows: list[Row], table: Table, chosen: tuple[str, ...]) -> list[Block]:
    """Find the names by what the columns hold. Other columns may still have headings."""
    start = next((n + 1 for n in range(min(len(rows), 10)) if _heads_other_columns(rows, n)), 0)
    headings = tuple(rows[start - 1].cells[:MOST_COLUMNS]) if start else ()
    sample = sample_of(rows[start:])
    if chosen:
        columns = _chosen_columns(chosen, headings, sample, table)
    else:
        names = _clear_name_columns(sample, headings, rows[max(start - 1, 0)], table)
        columns = columns_for(tuple((column,) for column in names), headings, sample)
    start += _count_titles(rows[start:], columns)
    return [Block(rows[:start]), Block(rows[start:], columns, headings, bool(chosen))]


def _heads_other_columns(rows: list[Row], index: int) -> bool:
    """Tell whether a row has headings such as "ID" or "Quiz 1", though none for the names."""
    row, below = rows[index], rows[index + 1 : index + SAMPLE_ROWS]
    if sum(is_wide(r) == is_wide(row) and not is_title_row(r) for r in rows[:index]) > 0:
        return False
    kinds = [heading_kind(cell) for cell in filled(row)[:MOST_COLUMNS]]
    if all(kinds) and "pupil" not in kinds and not is_word(row.text, "also_surname"):
        return not is_title_row(row)
    words = words_over_figures(row, below)
    if "user_name" in kinds or len(set(kinds) - {None, "pupil"}) > 1:
        return True
    return any(heading_kind(w) or has_word(w, "assessment") for w in words)


def _clear_name_columns(
    sample: list[Row], headings: tuple[str, ...], first_row: Row, table: Table
) -> list[int]:
    """Return the one column of names, or the two halves. Anything else is for the teacher."""
    used = [column for column in range(width_of(sample)) if cells_in(sample, column)]
    names = names_by_content(sample)
    names = names or [c for c in used if are_user_names(cells_in(sample, c))][:1]
    if not names and len(used) <= 1:
        names = used or [0]
    halves = [column for column in names if not are_particles(cells_in(sample, column))]
    are_adjacent = bool(names) and all(c in names for c in used if names[0] < c < names[-1])
    are_whole = all(mostly(has_two_words, cells_in(sample, column)) for column in halves)
    over_names = [cell_at(first_row, column) for column in names] if headings else []
    if len(names) != 1 and (len(halves) != 2 or not are_adjacent or are_whole):
        code = "unclear-name-columns"
    elif over_names and all(
        h and not is_title(h) and heading_kind(h) != "user_name" for h in over_names
    ):
        code = "no-name-heading"
    else:
        return names
    raise _with_choice(code, headings, sample, place=table.where(first_row.line))


def _count_titles(rows: list[Row], columns: Columns) -> int:
    """Count the rows at the top that are surely no pupils."""
    count = 0
    has_halves = len(columns.names) > 1
    for index, (row, below) in enumerate(pairwise([*rows[:_HEADINGS_WITHIN], *rows[-1:]])):
        name = columns.name_in(row)
        if is_title_row(row) or not re.search(r"\w", name):
            count = index + 1
        elif is_wide(row) or not has_halves:
            return count
        # Where pupils have two cells for their names, one cell may still be a pupil's.
        elif below.line > row.line + 1 or is_prose(name) or re.search(r"[\d:–]| - ", name):
            count = index + 1
    # With no pupil's row to compare them with, the rules judge each row by itself.
    return 0


def _row_with(chosen: tuple[str, ...], rows: list[Row]) -> int | None:
    """Return the index of the first row that has a chosen heading. Single letters do not count."""
    wanted = {words_of(heading) for heading in chosen if len(heading) > 1}
    for index, row in enumerate(rows[:_HEADINGS_WITHIN] if wanted else ()):
        if wanted <= set(map(words_of, row.cells[:MOST_COLUMNS])):
            return index
    return None


def _chosen_columns(
    chosen: tuple[str, ...], headings: tuple[str, ...], sample: list[Row], table: Table
) -> Columns:
    """Find the columns that the teacher named. A letter counts before a heading."""
    offered = list_columns(headings, sample)
    numbers = {column_letters(number): number for number in range(MOST_COLUMNS)}
    names = []
    for wanted in chosen:
        letters = [column.letter for column in offered if column.letter == wanted.upper()]
        letters += [
            c.letter for c in offered if c.heading and words_of(c.heading) == words_of(wanted)
        ]
        if not letters:
            raise _with_choice(
                "unknown-column", headings, sample, file=table.name, value=quoted(wanted)
            )
        names.append(numbers[letters[0]])
    return columns_for(tuple((column,) for column in dict.fromkeys(names)), headings, sample)


def list_columns(headings: tuple[str, ...], sample: list[Row]) -> tuple[ListColumn, ...]:
    """Return the columns that have a heading or contents."""
    columns = []
    for column in range(max(len(headings), width_of(sample))):
        heading = "".join(headings[column : column + 1])
        example = "".join(cells_in(sample, column)[:1])
        if heading or example:
            columns.append(ListColumn(column_letters(column), heading[:100], example[:100]))
    return tuple(columns)


def _with_choice(
    code: str, headings: tuple[str, ...], sample: list[Row], **values: Any
) -> WorksheetError:
    """Make a refusal that lists the columns from which the teacher can choose."""
    columns = list_columns(headings, sample)
    named = [
        phrase("one-column", letter=column.letter, text=quoted(column.heading or column.example))
        for column in columns[:_MOST_COLUMNS_NAMED]
    ]
    option = "name_columns" if code == "unknown-column" else None
    return refusal(code, option, columns=columns, choices=AllOf(named), **values)
