"""Cuts a sheet's rows into blocks at their headings, and picks the columns of the name."""

from itertools import pairwise, takewhile

from worksheets.base.phrases import AllOf, phrase
from worksheets.base.problems import quoted, refusal
from worksheets.files.rows import FileTable, Row, column_letters
from worksheets.roster import cells, columns
from worksheets.roster.cells import cells_in, filled, is_name, is_title_row, is_wide, mostly
from worksheets.roster.columns import MOST_COLUMNS, NAME_KINDS, NO_COLUMNS, Columns
from worksheets.roster.entries import ListEntry, entries_of
from worksheets.roster.pupils import ListColumn
from worksheets.roster.words import heading_kind, is_word, words_of

_FIRST_ROWS = 60
_FIRST_COLUMNS = 8
_SAMPLE_ROWS = 100
_MOST_BLOCKS = 400
_MOST_COLUMNS_NAMED = 12


def entries_under_headings(
    rows: list[Row], table: FileTable, chosen: tuple[str, ...]
) -> list[ListEntry]:
    """Return an entry for each row but the headings. A title above headings has no columns.

    `chosen` are the teacher's columns for the name, if any.
    """
    first = find_headings(rows, chosen)
    if first is None:
        return entries_of(rows, _columns_of([], rows, table, rows[0].line, chosen))
    headings = rows[first].cells
    below = [row for row in rows[first + 1 :] if row.cells != headings]
    first_columns = _columns_of(headings, below, table, rows[first].line, chosen)
    pupils_above = _pupils_above(rows, first, first_columns)
    entries = entries_of(rows[: first - len(pupils_above)], NO_COLUMNS)
    entries += entries_of(pupils_above, first_columns)
    later = [n for n in range(first + 1, len(rows)) if _heads_next_block(rows[n], rows[first])]
    for start, end in pairwise([first, *later[:_MOST_BLOCKS], len(rows)]):
        body, found = rows[start + 1 : end], first_columns
        if rows[start].cells != headings:
            found = _columns_of(rows[start].cells, body, table, rows[start].line, chosen=())
        block = entries_of(body, found)
        # One cell between an empty line and the next headings is their title.
        is_followed = block and end < len(rows) and is_wide(rows[end])
        if is_followed and block[-1].is_after_gap and not is_wide(body[-1]):
            block[-1] = ListEntry(body[-1], NO_COLUMNS)
        if block:
            block[0].starts_page = found is first_columns
        entries += block
    return entries


def find_headings(rows: list[Row], chosen: tuple[str, ...] = ()) -> int | None:
    """Return the index of the first row of headings, if there is one."""
    rows = rows[:_FIRST_ROWS]
    wanted = {words_of(heading) for heading in chosen if len(heading) > 1}
    for index, row in enumerate(rows):
        if wanted and wanted <= set(map(words_of, row.cells[:MOST_COLUMNS])):
            return index
    candidates = [n for n, row in enumerate(rows) if _heads_names(row)]
    sample = sample_of(rows)
    if sample and _has_weak_headings(sample[0], sample[1:]):
        candidates.append(rows.index(sample[0]))

    def strength(index: int) -> tuple[bool, int, bool, int]:
        kinds = columns.columns_by_kind(rows[index].cells).keys()
        is_upper_of_two = index + 1 in candidates and not kinds >= {"given", "surname"}
        return not kinds.isdisjoint(NAME_KINDS), min(len(kinds), 2), not is_upper_of_two, -index

    # A title may use one of the words, but the row of headings uses more.
    return max(candidates, key=strength, default=None)


def _sure_headings(row: Row) -> list[str]:
    """Return the known headings in a row that are no surname and no pupil's role."""
    known = [cell for cell in row.cells[:MOST_COLUMNS] if heading_kind(cell) not in (None, "pupil")]
    return [heading for heading in known if not is_word(heading, "also_surname")]


def _heads_names(row: Row) -> bool:
    """Tell whether a row has a heading for names, and a heading that no pupil's row would have."""
    first, *others = filled(row)
    # In a form above the list, "Name:" is followed by the teacher's name.
    if "@" in row.text or (others and first.endswith(":") and not others[0].endswith(":")):
        return False
    kinds = columns.columns_by_kind(row.cells).keys()
    has_names = not kinds.isdisjoint(NAME_KINDS)
    return kinds >= {"given", "surname"} or (has_names and bool(_sure_headings(row)))


def _has_weak_headings(row: Row, below: list[Row]) -> bool:
    """Tell whether the list's first row has a heading such as "Nr" or "Student"."""
    if "@" in row.text or any(cell.isdigit() for cell in row.cells):
        return False
    others = [other for other in below if other.cells != row.cells]
    for column, cell in enumerate(row.cells[:_FIRST_COLUMNS]):
        # In a column of roles, "Student" comes again.
        if heading_kind(cell) in NAME_KINDS and cell not in cells_in(others, column):
            # "Kind" may be a surname, but not above whole names or in the only column of names.
            are_whole = mostly(cells.has_two_words, cells_in(others, column))
            is_only_column = columns.names_by_content(others) == [column]
            if are_whole or is_only_column or not is_word(cell, "also_surname"):
                return True
    sure = _sure_headings(row)
    # "Nr" is a heading above numbers, but "Note" may be a surname above names.
    is_above_names = mostly(is_name, [filled(other)[0] for other in others])
    are_all_known = all(map(heading_kind, filled(row)))
    return len(sure) > 1 or (filled(row)[0] in sure and (are_all_known or not is_above_names))


def _heads_next_block(row: Row, first_headings: Row) -> bool:
    """Tell whether a row repeats the first headings, or has those of another table of names."""
    if filled(row) == filled(first_headings):
        return True
    has_name_heading = any(heading_kind(cell) in NAME_KINDS for cell in row.cells[:_FIRST_COLUMNS])
    return has_name_heading and is_wide(row) and _heads_names(row)


def _pupils_above(rows: list[Row], index: int, found: Columns) -> list[Row]:
    """Return the pupils above the headings, where a spreadsheet has sorted those into the list."""

    def is_pupil(row: Row) -> bool:
        names = [cells.cell_at(row, part[-1]) for part in found.names]
        return is_wide(row) == is_wide(rows[index]) and is_name(names[0]) and is_name(names[-1])

    pupils = list(takewhile(is_pupil, reversed(rows[:index])))[::-1]
    # One or two lines above whole names that are not sorted are a school's name and a teacher's.
    texts = [row.text.casefold() for row in rows[:_SAMPLE_ROWS]]
    is_sorted = len(texts) > 3 and texts == sorted(texts)
    are_sure = len(pupils) > 2 or (len(pupils) == index and (is_sorted or len(found.names) > 1))
    return pupils if are_sure else []


def sample_of(rows: list[Row]) -> list[Row]:
    """Return the first rows that are like a pupil's, from which to tell what the columns hold."""
    rows = [row for row in rows[:_SAMPLE_ROWS] if not is_title_row(row)]
    wide = [row for row in rows if is_wide(row)]
    return wide if 2 * len(wide) >= len(rows) else rows


def list_columns(headings: list[str], rows: list[Row]) -> tuple[ListColumn, ...]:
    """Return the columns that have a heading or contents, for a teacher to choose from."""
    offered = []
    for number, heading in enumerate(headings):
        example = "".join(cells_in(rows, number)[:1])
        if heading or example:
            offered.append(ListColumn(number, column_letters(number), heading[:100], example[:100]))
    return tuple(offered)


def _columns_of(
    heading_cells: list[str],
    rows: list[Row],
    table: FileTable,
    line: int,
    chosen: tuple[str, ...],
) -> Columns:
    """Find the names by the teacher's choice, by headings or by contents. Refuse unclear ones."""
    sample = sample_of(rows)
    width = min(max(map(len, [heading_cells, *(row.cells for row in sample)])), MOST_COLUMNS)
    headings = [*heading_cells, *[""] * width][:width]
    offered = list_columns(headings, sample)
    if chosen and offered:
        numbers = dict.fromkeys(_chosen_column(wanted, offered, table) for wanted in chosen)
        return columns.find_columns([[n] for n in numbers], headings, sample)._replace(called=None)
    if names := columns.names_by_heading(headings, sample):
        return columns.find_columns(names, headings, sample)
    if not offered:
        raise refusal("no-names", file=table.name)
    used = [column.number for column in offered]
    user_names = [n for n in used if cells.are_user_names(cells_in(sample, n))]
    likely = columns.names_by_content(sample) or user_names[:1] or used
    if code := _why_unclear(likely, headings, sample):
        raise table.refusal(line, code, columns=offered, choices=_for_a_message(offered))
    return columns.find_columns([[n] for n in likely], headings, sample)


def _why_unclear(names: list[int], headings: list[str], sample: list[Row]) -> str:
    """Return the code of a refusal, unless there is one column of names or two of halves."""
    if len(names) > 1:
        halves = [cells_in(sample, column) for column in names]
        halves = [texts for texts in halves if not columns.are_particles(texts)]
        are_apart = any(cells_in(sample, c) for c in range(names[0], names[-1]) if c not in names)
        are_whole = all(mostly(cells.has_two_words, texts) for texts in halves)
        are_names = all(mostly(is_name, texts) for texts in halves)
        if len(halves) != 2 or are_apart or are_whole or not are_names:
            return "unclear-name-columns"
    heading = headings[names[0]]
    return "no-name-heading" if heading and heading_kind(heading) != "user_name" else ""


def _chosen_column(wanted: str, offered: tuple[ListColumn, ...], table: FileTable) -> int:
    """Find a column that the teacher named. A letter counts before a heading."""
    matches = [column for column in offered if column.letter == wanted.upper()]
    matches += [c for c in offered if c.heading and words_of(c.heading) == words_of(wanted)]
    if matches:
        return matches[0].number
    raise refusal(
        "unknown-column",
        "name_columns",
        file=table.name,
        value=quoted(wanted),
        columns=offered,
        choices=_for_a_message(offered),
    )


def _for_a_message(offered: tuple[ListColumn, ...]) -> AllOf:
    return AllOf(
        phrase("one-column", letter=column.letter, text=quoted(column.heading or column.example))
        for column in offered[:_MOST_COLUMNS_NAMED]
    )
