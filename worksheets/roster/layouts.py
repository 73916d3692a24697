"""Rearranges the rows of a list, so that each pupil has a row, and titles stand above names."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from worksheets.files.rows import FileTable, Row
from worksheets.roster import cells
from worksheets.roster.blocks import find_headings, sample_of
from worksheets.roster.cells import cell_at, cells_in, filled, is_name, is_title, is_wide, mostly
from worksheets.roster.columns import MOST_COLUMNS, NAME_KINDS, columns_by_kind, names_by_content
from worksheets.roster.words import has_word, heading_kind, is_word, level_of

_AND = re.compile(r" (?:and|und|et|&) ")
_DITTO = frozenset(('"', "''", '-"-', '- " -', "〃", "„", "“", "”"))
_LONGEST_TYPED_LIST = 100_000
_MOST_TITLES = 4
_MOST_STACKED_COLUMNS = 10
_MOST_ROWS_OF_A_MESSAGE = 12


def fill_down(rows: Iterable[Row]) -> Iterator[Row]:
    """Repeat the text of a merged cell in all its rows, and the cell above for a ditto mark."""
    above = Row(0, [], "", range(0))
    for row in rows:
        step = row.line - above.line
        merged = {c for c, style in enumerate(above.styles) if style.height > step}
        if merged or not _DITTO.isdisjoint(row.cells):
            columns = range(max(len(row.cells), len(above.cells)))
            texts = [cell_at(row, column) for column in columns]
            styles = [row.style(column) for column in columns]
            for column in columns:
                if column in merged or texts[column] in _DITTO:
                    texts[column] = cell_at(above, column) or texts[column]
                if column in merged:
                    style = above.style(column)
                    styles[column] = style._replace(height=style.height - step, is_continued=True)
            row = _with_cells(row, texts)._replace(styles=tuple(styles))
        above = row
        yield row


def _with_cells(row: Row, texts: list[str]) -> Row:
    return row._replace(cells=texts, text="\t".join(texts).strip(), styles=())


def split_off_message(rows: list[Row]) -> tuple[list[Row], list[Row]]:
    """Return the rows of the list, and the greeting, text and closing of an e-mail around it."""
    start, stop = 0, len(rows)
    for index, (row, below) in enumerate(pairwise(rows[:_MOST_ROWS_OF_A_MESSAGE])):
        # "Liebe" is a surname too, but then the next line is typed alike.
        is_open = row.text[-1] in ",!:" and row.text[-1] != below.text[-1]
        if is_open and _starts_with(row.text, "greeting"):
            start = index + 1
        # Only lines such as "From: Helen" stand above a greeting.
        if start or not re.search("[:.!-]", row.text):
            break
    for index in range(start + 1, len(rows))[-_MOST_ROWS_OF_A_MESSAGE:]:
        text = rows[index].text
        is_after_gap = rows[index].line > rows[index - 1].line + 1
        is_signed = start > 0 and index >= len(rows) - 2 and _starts_with(text, "closing")
        if is_signed or ((start or is_after_gap) and is_word(text, "closing")):
            stop = index
            break
    while 0 < start < stop - 1 and _is_sentence(rows[start].text):
        start += 1
    while 0 < start < stop - 1 and _is_sentence(rows[stop - 1].text):
        stop -= 1
    return rows[start:stop], rows[:start] + rows[stop:]


def _starts_with(text: str, kind: str) -> bool:
    return any(is_word(" ".join(text.split()[:count]), kind) for count in (1, 2))


def _is_sentence(text: str) -> bool:
    small_words = [word for word in text.split() if word.islower()]
    return text[-1] in ".!?:" and len(small_words) > 1 and text.count(",") < 2


def restore_columns(rows: list[Row], table: FileTable) -> list[Row]:
    """Give a table back the columns that it lost in pasting, to spaces or to line breaks."""
    if mostly(lambda row: not is_wide(row) and "  " in row.text, rows):
        return [r if is_wide(r) else r._replace(cells=re.split(" {2,}", r.text)) for r in rows]
    start = next((n for n, row in enumerate(rows[:_MOST_TITLES]) if _is_heading(row.text)), 0)
    titles, lines = rows[:start], rows[start:]
    texts = [row.text for row in lines]
    if any(map(is_wide, lines[:2])) or not all(map(_is_heading, texts[:2])):
        return rows
    for width in range(2, min(_MOST_STACKED_COLUMNS, len(lines) // 2) + 1):
        if _fill_columns(texts, width):
            firsts = range(0, len(lines), width)
            return titles + [_with_cells(lines[n], texts[n : n + width]) for n in firsts]
    if _has_both_halves(texts[:3]):
        raise table.refusal(lines[0].line, "cells-stacked")
    return rows


def _is_heading(text: str) -> bool:
    return bool(heading_kind(text)) and not is_word(text, "also_surname")


def _fill_columns(texts: list[str], width: int) -> bool:
    """Tell whether the texts make a table of this width, with one kind of cell in each column."""
    are_names = [set(map(is_name, texts[width + column :: width])) for column in range(width)]
    if len(texts) % width or {True, False} in are_names or {True} not in are_names:
        return False
    # With nothing but names, only the headings tell the table from a plain list.
    headings = texts[:width]
    return {False} in are_names or (_has_both_halves(headings) and all(map(heading_kind, headings)))


def _has_both_halves(headings: list[str]) -> bool:
    kinds = columns_by_kind(headings).keys()
    return bool(kinds & {"given", "called"} and kinds & {"surname", "name"})


def rearrange(rows: list[Row], table: FileTable) -> tuple[list[Row], str]:
    """Apply the layout that fits. Return the rows, and the code of a notice about them or ""."""
    if _has_a_column_for_each_pupil(rows):
        return _stacked(rows[:1], [*range(1, len(rows[0].cells) + 1)]), "names-across"
    index = find_headings(rows)
    if index is not None and (starts := _repeated_headings(rows, index)):
        top = index - 1 if index and is_wide(rows[index - 1]) else index
        return rows[:top] + _stacked(rows[top:], starts), ""
    if index is not None and is_wide(rows[index]):
        return rows, ""
    top = next((n for n, row in enumerate(rows) if is_wide(row)), 0)
    if is_wide(rows[top]) and all(map(_names_a_group, filled(rows[top]))):
        starts = [column for column, title in enumerate(rows[top].cells) if title]
        rows = rows[:top] + _stacked(rows[top:], starts)
    elif starts := _unheaded_lists(sample_of(rows)):
        return _stacked(rows, starts), "blocks-side-by-side"
    if sum(len(row.text) for row in rows) < _LONGEST_TYPED_LIST:
        rows = _retyped(rows, table)
    return rows, ""


def _stacked(rows: list[Row], starts: list[int]) -> list[Row]:
    """Cut the rows at these columns, and put the parts below each other."""
    parts = []
    for start, stop in pairwise([*starts[:MOST_COLUMNS], None]):
        for row in rows:
            if any(row.cells[start:stop]):
                part = _with_cells(row, row.cells[start:stop])
                parts.append(part._replace(styles=row.styles[start:stop]))
    return parts


def _has_a_column_for_each_pupil(rows: list[Row]) -> bool:
    """Tell whether a mark book has names along its first row, and tests down its first column."""

    def is_test(cell: str) -> bool:
        return is_title(cell) or has_word(cell, "assessment")

    names = [cell for cell in rows[0].cells[1:MOST_COLUMNS] if cell]
    are_names = all(is_name(name) and not heading_kind(name) for name in names)
    if len(names) < 3 or not are_names or ": " in rows[0].text or mostly(is_test, names):
        return False
    has_names_below = any(is_name(cell) for row in rows[1:9] for cell in row.cells[1:4])
    return mostly(is_test, cells_in(rows[1:], 0)) and not has_names_below


def _repeated_headings(rows: list[Row], index: int) -> list[int]:
    """Return the first column of each list, if lists with like headings stand side by side."""
    headings = rows[index].cells[:MOST_COLUMNS]
    starts = [column for column, text in enumerate(headings) if text == filled(rows[index])[0]]
    if len(starts) < 2 or columns_by_kind(headings[: starts[1]]).keys().isdisjoint(NAME_KINDS):
        return []
    # A parent's name may follow under the same heading, but among other columns or under a title.
    left = headings[starts[0] : starts[1]]
    are_alike = not left[-1] or left == headings[starts[1] :][: len(left)]
    has_adults = any(map(cells.is_staff_title, rows[index - 1].cells[:MOST_COLUMNS]))
    return starts if are_alike and not has_adults else []


def _unheaded_lists(sample: list[Row]) -> list[int]:
    """Return the first column of each list of whole names, if empty columns keep them apart."""
    names = names_by_content(sample)
    columns = range(max(names, default=0) + 1)
    runs = [[*run] for used, run in groupby(columns, lambda c: bool(cells_in(sample, c))) if used]

    def has_whole_names(run: list[int]) -> bool:
        texts = [cells_in(sample, column) for column in run if column in names]
        return len(texts) == 2 or (len(texts) == 1 and mostly(cells.has_two_words, texts[0]))

    return [run[0] for run in runs] if len(runs) > 1 and all(map(has_whole_names, runs)) else []


def _names_a_group(text: str) -> bool:
    """Tell whether a text is like "7b", "Group A", "Table 1", "Girls" or "easy"."""
    is_class = is_title(text) and (cells.class_in(text) or has_word(text, "numbered", "pupil"))
    return bool(is_class or level_of(text) or is_word(text, "gender"))


def _retyped(rows: list[Row], table: FileTable) -> list[Row]:
    """Give each name of a typed list a row, and each title a row that ends in a colon."""
    lines = [row for row in rows if not cells.is_title_row(row)]
    # A comma at the end of a line of names carries it on.
    is_one_line = all(row.text.endswith((",", ">;")) for row in lines[:-1])
    is_one_line = is_one_line and (len(lines) == 1 or not rows[-1].text.endswith(","))
    # "Sample, Sam" reads like two columns of a CSV file.
    has_commas_in_names = table.separator == "," and mostly(_is_typed_name, lines)
    # A single level may be a surname.
    has_level_titles = len({level_of(row.text) for row in rows} - {None}) > 1
    retyped = []
    for row in rows:
        title, _, rest = row.text.partition(": ")
        names = _names_on_a_line(rest or row.text)
        # Two names on a line may be "Surname, Given".
        are_several = len(names) > 2 or (len(names) == 2 and all(map(cells.has_two_words, names)))
        if rest and _names_a_group(title) and (len(names) > 1 or (names and level_of(title))):
            retyped += [_with_cells(row, [text]) for text in (f"{title}:", *names)]
        elif is_one_line and are_several and not cells.is_title_row(row):
            retyped += [_with_cells(row, [name]) for name in names]
        elif has_level_titles and level_of(row.text):
            retyped.append(_with_cells(row, [f"{row.text.rstrip(':')}:"]))
        elif has_commas_in_names and is_wide(row):
            retyped.append(_with_cells(row, [row.text.rstrip(", ")]))
        else:
            retyped.append(row)
    return retyped


def _is_typed_name(row: Row) -> bool:
    is_pair = len(filled(row)) == 2 and ", " in row.text
    return not is_wide(row) or (is_pair and not cells.is_rating(filled(row)[1]))


def _names_on_a_line(text: str) -> list[str]:
    """Split a line of names or of an e-mail's recipients. Return [] if it has anything else."""
    if text.count("@") > 1 and "<" in text:
        parts = re.split(r"(?<=>)[\s,;]*", text)
    else:
        separator = next((mark for mark in "\t;•·|" if mark in text), ",")
        *parts, last = re.sub(r"(?<=\w{3})\.$", "", text).split(separator)
        parts = [part.strip(' "') for part in parts + _AND.split(last)]
    names = [part for part in parts if part]
    return names if all(is_name(name) and not level_of(name) for name in names) else []
