"""Finds the rows of headings. A title or a pupil's row may have a heading's word too."""

from worksheets.files.rows import Row
from worksheets.roster.cells import (
    NUMBER,
    cells_in,
    filled,
    has_two_words,
    is_figure,
    is_staff_title,
    is_title_row,
    is_wide,
    mostly,
)
from worksheets.roster.columns import MOST_COLUMNS, NAME_KINDS, columns_by_kind
from worksheets.roster.words import has_word, heading_kind, is_word, words_of

_FIRST_ROWS = 60
_FIRST_COLUMNS = 20
_NEAR_ROWS = 6
_NAMES_WITHIN = 6


def find_name_headings(rows: list[Row]) -> int | None:
    """Return the index of the row of headings that says where the names are, if there is one."""

    def strength(index: int) -> tuple[int, bool, bool]:
        kinds = columns_by_kind(rows[index].cells).keys()
        is_upper_of_two = index + 1 in candidates and not kinds >= {"given", "surname"}
        return min(len(kinds), 2), not is_upper_of_two, "pupil" not in kinds or len(kinds) > 2

    indexes = range(min(len(rows), _FIRST_ROWS))
    candidates = [n for n in indexes if _surely_heads_names(rows[n]) or _seems_to_head(rows, n)]
    # A title may use one of the words, but the row of headings uses more.
    return max(candidates, key=strength, default=None)


def find_chosen_headings(rows: list[Row], chosen: tuple[str, ...]) -> int | None:
    """Return the index of the first row with the chosen headings. Single letters do not count."""
    wanted = {words_of(heading) for heading in chosen if len(heading) > 1}
    for index, row in enumerate(rows[:_FIRST_ROWS]):
        if wanted and wanted <= set(map(words_of, row.cells[:MOST_COLUMNS])):
            return index
    return None


def find_other_headings(rows: list[Row]) -> int | None:
    """Return the index of a row with headings such as "ID" or "Quiz 1", but none for the names."""
    for index, row in enumerate(rows[:_FIRST_ROWS]):
        kinds = [heading_kind(cell) for cell in filled(row)[:MOST_COLUMNS]]
        known = set(kinds) - {None, "pupil"}
        is_all_known = known and all(kinds) and not is_word(row.text, "also_surname")
        if "user_name" in known or len(known) > 1 or (is_all_known and not is_title_row(row)):
            return index
        words = words_over_figures(row, rows[index + 1 : index + _FIRST_ROWS])
        if any(heading_kind(word) or has_word(word, "assessment") for word in words):
            return index
        # Only titles stand above headings, and a title has one cell or telling words.
        is_as_wide_as_the_list = is_wide(row) or not mostly(is_wide, rows[index:_FIRST_ROWS])
        if is_as_wide_as_the_list and not is_title_row(row):
            break
    return None


def heads_next_block(row: Row, first_headings: Row) -> bool:
    """Tell whether a row repeats the first headings, or has those of another table of names."""
    if filled(row) == filled(first_headings):
        return True
    has_name_heading = any(heading_kind(cell) in NAME_KINDS for cell in row.cells[:_NAMES_WITHIN])
    return has_name_heading and is_wide(row) and _surely_heads_names(row)


def words_over_figures(row: Row, below: list[Row]) -> list[str]:
    """Return the row's words above columns of figures or addresses, unless it has some itself."""

    def is_figure_or_address(cell: str) -> bool:
        return "@" in cell or is_figure(cell)

    columns = range(min(len(row.cells), _FIRST_COLUMNS))
    cells = [row.cells[c] for c in columns if mostly(is_figure_or_address, cells_in(below, c))]
    return [] if any(map(is_figure_or_address, cells)) else [*filter(None, cells)]


def _name_heading_in(row: Row) -> int | None:
    cells = row.cells[:_FIRST_COLUMNS]
    return next((c for c, cell in enumerate(cells) if heading_kind(cell) in NAME_KINDS), None)


def _surely_heads_names(row: Row) -> bool:
    """Tell whether a row has a heading for names, and a heading that no pupil's row would have."""
    cells = filled(row)[:MOST_COLUMNS]
    kinds = columns_by_kind(row.cells).keys()
    # In a form above the list, "Name:" is followed by the teacher's name.
    is_form = len(cells) > 1 and cells[0].endswith(":") and not cells[1].endswith(":")
    if is_form or "@" in row.text or kinds.isdisjoint(NAME_KINDS):
        return False
    headings = [cell for cell in cells if heading_kind(cell) not in (None, "pupil")]
    return kinds >= {"given", "surname"} or any(not is_word(h, "also_surname") for h in headings)


def _seems_to_head(rows: list[Row], index: int) -> bool:
    """Tell whether a word such as "Student" or "Kind" is a heading, and no role or surname."""
    row, below = rows[index], rows[index + 1 : index + _NEAR_ROWS]
    column = _name_heading_in(row)
    if column is None or "@" in row.text or any(map(NUMBER.fullmatch, row.cells)):
        return False
    word = row.cells[column]
    near_rows = rows[max(index - _NEAR_ROWS, 0) : index] + below
    # A role stands in other rows too. A table's headings come again only as a whole row.
    near = cells_in([r for r in near_rows if r.cells != row.cells or not is_wide(r)], column)
    is_role = word in near or (column > 0 and any(map(is_staff_title, near)))
    names_above = [r for r in rows[:index] if is_wide(r) == is_wide(row) and not is_title_row(r)]
    if is_role or len(names_above) > 1 or filled(row)[0].endswith(":"):
        return False
    if not is_word(word, "also_surname"):
        return not (names_above and has_word(row.text, "test"))
    if not is_wide(row):
        return not names_above
    return mostly(has_two_words, cells_in(below, column)) or bool(words_over_figures(row, below))
