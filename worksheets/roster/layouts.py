"""Rearranges the rows of a list, so that each pupil has a row, and titles stand above names.

Each `Layout` at the end of this file knows one way to write a list, and returns None for any other.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, pairwise

from worksheets.files.rows import Row, Table
from worksheets.roster.blocks import SAMPLE_ROWS, sample_of
from worksheets.roster.cells import (
    CLASS,
    DATE,
    cell_at,
    cells_in,
    class_in,
    filled,
    has_two_words,
    is_name,
    is_staff_title,
    is_title,
    is_title_row,
    is_wide,
    mostly,
)
from worksheets.roster.columns import MOST_COLUMNS, NAME_KINDS, columns_by_kind, names_by_content
from worksheets.roster.entries import split_at_and
from worksheets.roster.headings import find_name_headings
from worksheets.roster.words import has_word, heading_kind, is_word, level_of

_DITTO = frozenset(('"', "''", '-"-', '- " -', "〃", "„", "“", "”"))
_MOST_TITLES = 4
_MOST_STACKED_COLUMNS = 10
_LONGEST_TYPED_LIST = 100_000
_NUMBERED = re.compile(r"(?:^|(?<=[\s,;]))(\d{1,3})[.)]?\s+(?=[^\W\d])")
_BEFORE_THE_NAMES = re.compile(r"^.*: |^(?:[a-zäöü]+ ){3,}(?=[A-Z])")


def fill_down(rows: Iterable[Row]) -> Iterator[Row]:
    """Repeat the text of a merged cell in all its rows, and the cell above for a ditto mark."""
    above = Row(0, [], "", range(0))
    merged: dict[int, Row] = {}
    for row in rows:
        merged = {c: top for c, top in merged.items() if row.line < top.line + top.style(c).height}
        if merged or not _DITTO.isdisjoint(row.cells):
            cells, styles = [], []
            for column in range(max(len(row.cells), max(merged, default=0) + 1)):
                cell, style = cell_at(row, column), row.style(column)
                if top := merged.get(column):
                    cell = top.cells[column]
                    style = top.style(column)._replace(height=1, is_continued=True)
                elif cell in _DITTO:
                    cell = cell_at(above, column) or cell
                cells.append(cell)
                styles.append(style)
            row = row._replace(cells=cells, text="\t".join(cells).strip(), styles=tuple(styles))
        merged |= {
            c: row for c, style in enumerate(row.styles) if style.height > 1 and row.cells[c]
        }
        above = row
        yield row


def _with_text(row: Row, text: str) -> Row:
    """Return a row on the same line that has only this text."""
    return row._replace(cells=[text], text=text, styles=())


def _cut_out(rows: list[Row], start: int, stop: int) -> list[Row]:
    """Return these columns as rows of their own, without the rows that are empty there."""
    parts = []
    for row in rows:
        cells = row.cells[start:stop]
        if any(cells):
            text = "\t".join(cells).strip()
            parts.append(row._replace(cells=cells, text=text, styles=row.styles[start:stop]))
    return parts


def _columns_lined_up_with_spaces(rows: list[Row], table: Table) -> list[Row] | None:
    if mostly(lambda row: not is_wide(row) and "  " in row.text, rows):
        return [r if is_wide(r) else r._replace(cells=re.split(" {2,}", r.text)) for r in rows]
    return None


def _each_cell_on_a_line(rows: list[Row], table: Table) -> list[Row] | None:
    """Put together a table that was pasted cell by cell. It needs headings."""
    start = next((n for n, row in enumerate(rows[:_MOST_TITLES]) if heading_kind(row.text)), 0)
    texts = [row.text for row in rows[start:]]
    starts_with_headings = len(texts) > 2 and all(map(heading_kind, texts[:2]))
    if not starts_with_headings or any(map(is_wide, rows[: start + 2])):
        return None
    for width in range(2, _MOST_STACKED_COLUMNS + 1):
        if _fill_columns(texts, width):
            lines = [texts[n : n + width] for n in range(0, len(texts), width)]
            first = rows[start].line
            joined = [Row(first + n, c, "\t".join(c), range(width)) for n, c in enumerate(lines)]
            return rows[:start] + joined
    if _has_both_halves(texts[:3]) and not mostly(has_two_words, [*filter(is_name, texts[3:])]):
        raise table.refusal(rows[start].line, "cells-stacked")
    return None


def _fill_columns(texts: list[str], width: int) -> bool:
    """Tell whether the texts make a table of this width, with one kind of cell in each column."""
    if len(texts) % width or len(texts) == width:
        return False
    headings = texts[:width]
    columns = [texts[width + column :: width] for column in range(width)]
    with_names = {c for c in range(width) if all(map(is_name, columns[c]))}
    without_names = {c for c in range(width) if not any(map(is_name, columns[c]))}
    headed = {c for c in range(width) if heading_kind(headings[c]) in NAME_KINDS}
    if not headed or not headed <= with_names or len(with_names | without_names) < width:
        return False
    # With nothing but names, only the headings tell the table from a plain list.
    return bool(without_names) or (_has_both_halves(headings) and all(map(heading_kind, headings)))


def _has_both_halves(headings: list[str]) -> bool:
    """Tell whether there is a heading for given names, and one for surnames."""
    kinds = columns_by_kind(headings).keys()
    return bool(kinds & {"given", "called"} and kinds & {"surname", "name"})


def _names_along_the_first_row(rows: list[Row], table: Table) -> list[Row] | None:
    """Read a mark book with a column for each pupil, and a row for each test."""

    def is_test(cell: str) -> bool:
        return bool(DATE.match(cell)) or is_title(cell) or has_word(cell, "assessment")

    corner, *others = rows[0].cells
    names = [cell for cell in others if cell]
    if len(names) < 3 or not all(is_name(name) and not heading_kind(name) for name in names):
        return None
    if ":" in corner.rstrip(":") or (is_name(corner) and not heading_kind(corner)):
        return None
    has_names_below = any(is_name(cell) for row in rows[1:SAMPLE_ROWS] for cell in row.cells[1:4])
    if has_names_below or mostly(is_test, names) or not mostly(is_test, cells_in(rows[1:], 0)):
        return None
    named_columns = [column for column, cell in enumerate(others, 1) if cell]
    return [_cut_out(rows[:1], column, column + 1)[0] for column in named_columns]


def _headed_lists_side_by_side(rows: list[Row], table: Table) -> list[Row] | None:
    """Put lists that repeat their headings from left to right below each other."""
    index = find_name_headings(rows)
    if index is None:
        return None
    headings = rows[index].cells[:MOST_COLUMNS]
    first = next(c for c, h in enumerate(headings) if columns_by_kind([h]).keys() & NAME_KINDS)
    starts = [0]
    for column in range(first + 1, len(headings)):
        if headings[column] == headings[first]:
            while headings[column - 1] and headings[column - 1] in headings[:first]:
                column -= 1
            starts.append(column)
    spans = list(pairwise([*starts, MOST_COLUMNS]))
    if len(spans) == 1:
        return None
    # A parent's name may follow under the same heading, but among other columns.
    left, right = (set(headings[start:stop]) - {""} for start, stop in spans[:2])
    if (left != right and headings[starts[1] - 1]) or any(
        map(is_staff_title, rows[index - 1].cells[:MOST_COLUMNS])
    ):
        return None
    top = index - 1 if index and is_wide(rows[index - 1]) else index
    return rows[:top] + [row for span in spans for row in _cut_out(rows[top:], *span)]


def _a_column_for_each_title(rows: list[Row], table: Table) -> list[Row] | None:
    """Put columns under titles such as "7a" and "7b", or "easy" and "hard", below each other."""
    index = next((n for n, row in enumerate(rows[:_MOST_TITLES]) if is_wide(row)), None)
    if index is None:
        return None
    below = rows[index + 1 :]
    columns = range(min(len(rows[index].cells), MOST_COLUMNS))
    named = [c for c in columns if mostly(is_name, cells_in(below[:SAMPLE_ROWS], c))]
    titles = [rows[index].cells[column] for column in named]
    if len(titles) < 2 or not _are_titles_of_one_kind(titles):
        return None
    stacked = rows[:index]
    for column, title in zip(named, titles, strict=True):
        stacked.append(_with_text(rows[index], f"{title.rstrip(':')}:"))
        stacked += _cut_out(below, column, column + 1)
    return stacked


def _are_titles_of_one_kind(titles: list[str]) -> bool:
    are_counted = all(re.fullmatch(r"\w+ (?:\d\w*|[A-Z]):?", title) for title in titles)
    if are_counted and len({title.split()[0] for title in titles}) == 1:
        word = titles[0].split()[0]
        return is_word(word, "class", "numbered", "pupil")
    tests = (level_of, CLASS.fullmatch, lambda title: is_word(title, "gender"))
    return any(all(map(test, titles)) for test in tests)


def _numbered_names_that_share_lines(rows: list[Row], table: Table) -> list[Row] | None:
    """Take apart lines such as "1. Mia 4. Tom", which columns copied from a PDF give."""
    titles = []
    numbered: list[tuple[int, Row]] = []
    for row in rows:
        before, *parts = _NUMBERED.split(row.text)
        if before:
            titles.append(row)
            continue
        for number, name in zip(parts[::2], parts[1::2], strict=True):
            numbered.append((int(number), _with_text(row, name.strip(" \t,;"))))
    numbered.sort(key=lambda pair: pair[0])
    counts_up = [number for number, _ in numbered] == list(range(1, len(numbered) + 1))
    if counts_up and len(titles) + len(numbered) > len(rows):
        return titles + [row for _, row in numbered]
    return None


def _unheaded_lists_side_by_side(rows: list[Row], table: Table) -> list[Row] | None:
    """Put lists below each other that an empty column or their running numbers keep apart."""
    sample = sample_of(rows)
    names = names_by_content(sample)
    # Columns that follow each other have the same distance from their place among the names.
    runs = [[c for _, c in run] for _, run in groupby(enumerate(names), lambda p: p[1] - p[0])]
    if len(runs) < 2 or {len(run) for run in runs} not in ({1}, {2}):
        return None
    before = [cells_in(sample, run[0] - 1) if run[0] else [] for run in runs]
    are_numbered = all(mostly(re.compile(r"\d{1,3}\.?").fullmatch, cells) for cells in before)
    are_whole = len(runs[0]) == 2 or all(mostly(has_two_words, cells_in(sample, c)) for c in names)
    if are_numbered or (are_whole and not any(before)):
        return [row for run in runs for row in _cut_out(rows, run[0], run[-1] + 1)]
    return None


def _names_after_their_titles(rows: list[Row], table: Table) -> list[Row] | None:
    """Take apart lines such as "Group 1: Sam, Kim, Jo" and "easy: Sam"."""
    result = []
    for row in rows:
        title, _, rest = row.text.partition(":")
        names = _names_on_a_line(rest)
        is_group = level_of(title) or class_in(title) or is_word(title, "gender", "pupil")
        is_group = is_group or (is_title(title) and has_word(title, "numbered"))
        if is_group and names and all(map(is_name, names)):
            result += [_with_text(row, text) for text in (f"{title}:", *names)]
        else:
            result.append(row)
    # A single name may be the rest of a title, as in "Class 7b: Fractions".
    return result if len(result) > len(rows) + 1 else None


def _all_names_on_one_line(rows: list[Row], table: Table) -> list[Row] | None:
    """Take apart a line of names or of recipients. A comma at its end carries it on."""
    titles = [row for row in rows if is_title_row(row)]
    lines = [row for row in rows if not is_title_row(row)]
    if not lines or not all(row.text.endswith((",", ">;")) for row in lines[:-1]):
        return None
    names = [(row, name) for row in lines for name in _names_on_a_line(row.text)]
    are_whole = all(has_two_words(name) for _, name in names)
    # Two names on a line may be "Surname, Given".
    are_many = len(names) > 2 * len(lines) or (are_whole and len(names) > len(lines))
    is_ended = len(lines) == 1 or not lines[-1].text.endswith(",")
    if are_many and is_ended and all(is_name(name) and not level_of(name) for _, name in names):
        return titles + [_with_text(row, name) for row, name in names]
    return None


def _names_on_a_line(text: str) -> list[str]:
    if text.count("@") > 1 and "<" in text:
        parts = re.split(r"(?<=>)[\s,;]*", text)
    else:
        text = re.sub(r"(?<=\w{3})[.!]$", "", _BEFORE_THE_NAMES.sub("", text))
        separator = next((mark for mark in "\t;•·|" if mark in text), ",")
        *parts, last = text.split(separator)
        parts += split_at_and(last)
    return [part.strip(' "') if "@" not in part else part for part in parts if part.strip(' "')]


def _commas_inside_names(rows: list[Row], table: Table) -> list[Row] | None:
    """Keep typed lines such as "Sample, Sam" whole, which read like two columns of a CSV file."""

    def is_typed(row: Row) -> bool:
        return not is_wide(row) or (len(filled(row)) == 2 and ", " in row.text)

    if table.separator != "," or not mostly(is_typed, [r for r in rows if not is_title_row(r)]):
        return None
    return [_with_text(row, row.text.rstrip(", ")) if is_wide(row) else row for row in rows]


def _levels_above_their_names(rows: list[Row], table: Table) -> list[Row] | None:
    """Mark levels as titles, if the list starts with one and has another. One may be a surname."""
    texts = [row.text for row in rows if not is_title_row(row)]
    if len({level_of(text) for text in texts} - {None}) < 2 or not any(map(level_of, texts[:2])):
        return None
    return [_with_text(r, f"{r.text.rstrip(':')}:") if level_of(r.text) else r for r in rows]


Layout = Callable[[list[Row], Table], list[Row] | None]

_PASTED_TABLES: tuple[Layout, ...] = (_columns_lined_up_with_spaces, _each_cell_on_a_line)
_TABLES: tuple[Layout, ...] = (
    _names_along_the_first_row,
    _headed_lists_side_by_side,
    _a_column_for_each_title,
)
_TYPED_LISTS: tuple[Layout, ...] = (
    _numbered_names_that_share_lines,
    _unheaded_lists_side_by_side,
    _names_after_their_titles,
    _all_names_on_one_line,
    _commas_inside_names,
    _levels_above_their_names,
)
_NOTICES: dict[Layout, str] = {
    _names_along_the_first_row: "names-across",
    _unheaded_lists_side_by_side: "blocks-side-by-side",
}


def restore_columns(rows: list[Row], table: Table) -> list[Row]:
    """Give a table back the columns that it lost in pasting."""
    for layout in _PASTED_TABLES:
        rows = layout(rows, table) or rows
    return rows


def rearrange(rows: list[Row], table: Table) -> tuple[list[Row], list[str]]:
    """Apply each layout that fits, in order. Return the rows, and the codes of their notices."""
    index = find_name_headings(rows)
    has_headed_columns = index is not None and is_wide(rows[index])
    is_long = sum(len(row.text) for row in rows) > _LONGEST_TYPED_LIST
    notices = []
    for layout in _TABLES if has_headed_columns or is_long else _TABLES + _TYPED_LISTS:
        if new_rows := layout(rows, table):
            rows = new_rows
            if layout in _NOTICES:
                notices.append(_NOTICES[layout])
    return rows, notices
