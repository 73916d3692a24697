"""Cuts a sheet's rows into blocks at their headings, and finds the columns of each block."""

from collections import defaultdict
from itertools import pairwise, takewhile
from typing import NamedTuple

from worksheets.base.phrases import AllOf, phrase
from worksheets.base.problems import quoted, refusal
from worksheets.files.rows import Row, Table, column_letters
from worksheets.roster.cells import (
    are_user_names,
    cells_in,
    has_two_words,
    is_name,
    is_title,
    is_title_row,
    is_wide,
    mostly,
)
from worksheets.roster.columns import (
    MOST_COLUMNS,
    Columns,
    are_particles,
    columns_for,
    headed_columns,
    heading_at,
    names_by_content,
    width_of,
)
from worksheets.roster.headings import (
    find_chosen_headings,
    find_name_headings,
    find_other_headings,
    heads_next_block,
)
from worksheets.roster.pupils import ListColumn
from worksheets.roster.words import heading_kind, words_of

SAMPLE_ROWS = 100
_MOST_BLOCKS = 400
_MOST_COLUMNS_NAMED = 12

Headings = tuple[str, ...]


class Block(NamedTuple):
    """Rows under one row of headings, or under none."""

    rows: list[Row]
    columns: Columns = Columns()
    """What the columns hold. The titles above a list are a block with no columns."""
    headings: Headings = ()
    is_chosen: bool = False
    """Whether the teacher has chosen the columns of the name."""


def cut_into_blocks(rows: list[Row], table: Table, chosen: tuple[str, ...]) -> list[Block]:
    """Return the titles at the top, and then the other blocks.

    `chosen` are the teacher's columns for the name, if any.
    """
    first = find_chosen_headings(rows, chosen)
    if first is None:
        first = find_name_headings(rows)
    if first is None:
        return _blocks_by_content(rows, table, chosen)
    later = [n for n in range(first + 1, len(rows)) if heads_next_block(rows[n], rows[first])]
    starts = [first, *later[:_MOST_BLOCKS]]
    bodies = [rows[start + 1 : end] for start, end in pairwise([*starts, len(rows)])]
    headings = [tuple(rows[start].cells[:MOST_COLUMNS]) for start in starts]
    # A page may have too few rows to tell what its columns hold, so like pages are pooled.
    samples: dict[Headings, list[Row]] = defaultdict(list)
    for cells, body in zip(headings, bodies, strict=True):
        samples[cells] = sample_of(samples[cells] + body)
    columns = {cells: headed_columns(cells, sample) for cells, sample in samples.items()}
    if chosen:
        columns[headings[0]] = _chosen_columns(chosen, headings[0], samples[headings[0]], table)
    pupils_above = _pupils_above(rows, first, columns[headings[0]])
    bodies[0] = pupils_above + bodies[0]
    blocks = [Block(rows[: first - len(pupils_above)])]
    for cells, body in zip(headings, bodies, strict=True):
        has_next_title = body is not bodies[-1] and len(cells) > 1 and _ends_in_a_title(body)
        end = len(body) - 1 if has_next_title else len(body)
        blocks += [Block(body[:end], columns[cells], cells, bool(chosen)), Block(body[end:])]
    return blocks


def sample_of(rows: list[Row]) -> list[Row]:
    """Return the first rows that are like a pupil's, from which to tell what the columns hold."""
    rows = [row for row in rows[:SAMPLE_ROWS] if not is_title_row(row)]
    wide = [row for row in rows if is_wide(row)]
    return wide if 2 * len(wide) >= len(rows) else rows


def _ends_in_a_title(rows: list[Row]) -> bool:
    """Tell whether a table's last row has one cell, and follows an empty line."""
    return len(rows) > 1 and not is_wide(rows[-1]) and rows[-1].line > rows[-2].line + 1


def _pupils_above(rows: list[Row], index: int, columns: Columns) -> list[Row]:
    """Return the pupils above the headings, where a spreadsheet has sorted those into the list."""

    def is_pupil(row: Row) -> bool:
        has_all_parts = len(columns.filled_name_columns(row)) >= min(len(columns.names), 2)
        is_alike = has_all_parts and is_wide(row) == is_wide(rows[index])
        has_telling_words = is_title_row(row) or heading_kind(row.cells[0])
        return is_alike and is_name(columns.name_in(row)) and not has_telling_words

    pupils = list(takewhile(is_pupil, reversed(rows[:index])))[::-1]
    # One or two cells above a list that is not sorted are a school's name and a teacher's.
    texts = [row.text.casefold() for row in rows[:SAMPLE_ROWS]]
    is_sorted = len(texts) > 3 and texts == sorted(texts)
    fewest = 1 if len(pupils) == index and (is_sorted or len(columns.names) > 1) else 3
    return pupils if len(pupils) >= fewest and pupils[-1].line + 1 == rows[index].line else []


def _blocks_by_content(rows: list[Row], table: Table, chosen: tuple[str, ...]) -> list[Block]:
    """Find the names by what the columns hold. Other columns may still have headings."""
    index = find_other_headings(rows)
    start = 0 if index is None else index + 1
    headings = () if index is None else tuple(rows[index].cells[:MOST_COLUMNS])
    sample = sample_of(rows[start:])
    if chosen:
        columns = _chosen_columns(chosen, headings, sample, table)
    else:
        names = _likely_name_columns(sample)
        if code := _why_unclear(names, headings, sample):
            offered = list_columns(headings, sample)
            line = rows[index or 0].line
            raise table.refusal(line, code, columns=offered, choices=_for_a_message(offered))
        columns = columns_for(tuple((column,) for column in names), headings, sample)
    return [Block(rows[:start]), Block(rows[start:], columns, headings, bool(chosen))]


def _likely_name_columns(sample: list[Row]) -> list[int]:
    """Return the columns of names, or else one of user names, or else the only column."""
    used = [column for column in range(width_of(sample)) if cells_in(sample, column)]
    user_names = [column for column in used if are_user_names(cells_in(sample, column))]
    return names_by_content(sample) or user_names[:1] or used or [0]


def _why_unclear(names: list[int], headings: Headings, sample: list[Row]) -> str:
    """Return the code of a refusal, unless there is one column of names or two of halves."""
    if len(names) > 1:
        halves = [cells_in(sample, column) for column in names]
        halves = [cells for cells in halves if not are_particles(cells)]
        are_apart = any(cells_in(sample, c) for c in range(names[0], names[-1]) if c not in names)
        are_whole = all(mostly(has_two_words, cells) for cells in halves)
        are_names = all(mostly(is_name, cells) for cells in halves)
        if len(halves) != 2 or are_apart or are_whole or not are_names:
            return "unclear-name-columns"
    over_names = [heading_at(headings, column) for column in names]
    if all(
        text and not is_title(text) and heading_kind(text) != "user_name" for text in over_names
    ):
        return "no-name-heading"
    return ""


def _chosen_columns(
    chosen: tuple[str, ...], headings: Headings, sample: list[Row], table: Table
) -> Columns:
    """Find the columns that the teacher named. A letter counts before a heading."""
    offered = list_columns(headings, sample)
    if not offered:
        raise refusal("no-names", file=table.name)
    names = []
    for wanted in chosen:
        matches = [column for column in offered if column.letter == wanted.upper()]
        matches += [c for c in offered if c.heading and words_of(c.heading) == words_of(wanted)]
        if not matches:
            raise refusal(
                "unknown-column",
                "name_columns",
                file=table.name,
                value=quoted(wanted),
                columns=offered,
                choices=_for_a_message(offered),
            )
        names.append((matches[0].number,))
    return columns_for(tuple(dict.fromkeys(names)), headings, sample)


def list_columns(headings: Headings, sample: list[Row]) -> tuple[ListColumn, ...]:
    """Return the columns that have a heading or contents."""
    columns = []
    for number in range(max(len(headings), width_of(sample))):
        heading = heading_at(headings, number)
        example = next(iter(cells_in(sample, number)), "")
        if heading or example:
            columns.append(ListColumn(number, column_letters(number), heading[:100], example[:100]))
    return tuple(columns)


def _for_a_message(columns: tuple[ListColumn, ...]) -> AllOf:
    return AllOf(
        phrase("one-column", letter=column.letter, text=quoted(column.heading or column.example))
        for column in columns[:_MOST_COLUMNS_NAMED]
    )
