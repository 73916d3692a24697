"""Cuts a table into blocks at its rows of headings, below and beside each other."""

from collections.abc import Iterator
from itertools import dropwhile, pairwise, zip_longest

from worksheets.base.problems import problem, quoted
from worksheets.files.rows import Row
from worksheets.roster.cells import (
    filled,
    has_two_words,
    is_aside,
    is_name,
    is_staff_title,
    value,
)
from worksheets.roster.columns import (
    MOST_COLUMNS,
    NAME_ROLES,
    Block,
    by_headings,
    level_by_content,
    roles_of,
)
from worksheets.roster.lines import split_at_spaces, under_levels
from worksheets.roster.unheaded import as_lines, title_among
from worksheets.roster.words import has_word, is_only, role_of

_HEADING_WITHIN = 60
_MOST_HEADINGS = 400
_NAMES_WITHIN = 6


def headed_blocks(rows: list[Row]) -> tuple[list[Block], list[Row]] | None:
    """The blocks, and the rows that stand above them."""
    start = _first_heading(rows)
    if start is None:
        return None
    starts = [start]
    for index in range(start + 1, len(rows)):
        if len(starts) < _MOST_HEADINGS and _is_later_heading(rows, index, rows[start]):
            starts.append(index)
    sections = []
    above, outside = rows[:start], rows[:start]
    samples: dict[tuple[str, ...], list[Row]] = {}
    for begin, end in pairwise([*starts, len(rows)]):
        stop = end if end == len(rows) else _end_of_body(rows, begin, end)
        # A page may have too few rows to tell what its columns hold.
        sample = samples.setdefault(tuple(rows[begin].cells), [])
        body = [*dropwhile(_goes_on_as_heading, rows[begin + 1 : stop])]
        sample += body
        sections.append((rows[begin], above, body, sample))
        above = rows[stop:end]
        outside += above
    return [block for section in sections for block in _side_by_side(*section)], outside


def _goes_on_as_heading(row: Row) -> bool:
    return any(role_of(row.cells[column]) in NAME_ROLES for column in row.continued)


def _end_of_body(rows: list[Row], heading: int, next_heading: int) -> int:
    """The last rows may be the title of the next block."""
    stop = next_heading
    is_wide = len(filled(rows[heading])) > 1
    for index in range(next_heading - 1, max(heading, next_heading - 5), -1):
        row, follows_gap = rows[index], rows[index].line > rows[index - 1].line + 1
        is_lone = len(filled(row)) == 1
        is_title = is_aside(row) or filled(row)[0].endswith(":")
        if is_title or (is_lone and follows_gap and (is_wide or index == next_heading - 1)):
            stop = index
        elif not (is_lone and is_wide):
            break
        if follows_gap:
            break
    return stop


def _first_heading(rows: list[Row]) -> int | None:
    def has_halves(index: int) -> bool:
        return roles_of(rows[index].cells).keys() >= {"given", "surname"}

    def strength(index: int) -> tuple[int, bool, bool, int]:
        roles = roles_of(rows[index].cells)
        is_upper_row = index + 1 in found and has_halves(index + 1) and not has_halves(index)
        return min(len(roles), 2), not is_upper_row, "pupil" not in roles or len(roles) > 2, -index

    found = [index for index in range(min(len(rows), _HEADING_WITHIN)) if _is_heading(rows, index)]
    # A title may use one of the words, but the row of headings uses more.
    return max(found, key=strength, default=None)


def _is_heading(rows: list[Row], index: int) -> bool:
    row, roles = rows[index], roles_of(rows[index].cells)
    if not roles.keys() & NAME_ROLES or "@" in row.text:
        return False
    cells = filled(row)
    if len(roles) > 1:
        return not _is_form(row)
    if len(cells) > 1 and cells[0][-1] == ":" != cells[1][-1]:
        return False  # Above a list, "Name:" may be followed by the teacher's.
    if "pupil" in roles and _is_a_role(rows, index, roles["pupil"][0]):
        return False
    word = row.cells[next(iter(roles.values()))[0]]
    if not ("pupil" in roles or is_only(word, "also_surname")):
        return True
    if len(cells) == 2 and (", " in row.text or has_word(row.text, "test") or cells[1].isdigit()):
        return False
    alike = [r for r in rows[:index] if len(filled(r)) == len(cells) and is_name(value(r, 0))]
    if not is_only(word, "also_surname"):
        return len(cells) == 1 or len(alike) < 3
    if len(cells) == 1:
        return not alike
    below = [value(r, row.cells.index(word)) for r in rows[index + 1 : index + 6]]
    if not alike and below[2:] and all(map(has_two_words, below)):
        return True
    # A pupil's row has the same kinds of cells as its neighbours.
    near = rows[max(index - 1, 0) : index] + rows[index + 1 : index + 2]
    return not any(_kinds(other) == _kinds(row) for other in near)


def _kinds(row: Row) -> list[bool]:
    return [is_name(cell) for cell in filled(row)[:MOST_COLUMNS]]


def _is_form(row: Row) -> bool:
    """Such as "Name:", "Mrs Example", "Class:", "7b"."""
    cells = filled(row)
    return all(c.endswith(":") for c in cells[::2]) and not any(map(role_of, cells[1::2]))


def _is_a_role(rows: list[Row], index: int, column: int) -> bool:
    """ "Student" may stand in every row."""
    row, near = rows[index], rows[max(index - 5, 0) : index + 6]
    if (
        sum(r.cells == row.cells for r in rows[max(index - 9, 0) : index + 10]) > 2
        and len(filled(row)) == 1
    ):
        return True  # Copied from a screen, it stands under each name.
    return any(value(r, column) == row.cells[column] and r.cells != row.cells for r in near)


def _is_later_heading(rows: list[Row], index: int, first: Row) -> bool:
    row, above = rows[index], rows[index - 1]
    if row.cells == first.cells:
        return True
    if row.line == above.line + 1 and len(filled(above)) > 1:
        return False
    roles = (
        roles_of(row.cells[:_NAMES_WITHIN]) if len(row.cells) > 1 and "@" not in row.text else {}
    )
    names = roles.keys() & NAME_ROLES
    is_clear = len(roles) > 1 or any(
        not is_only(c, "also_surname") for c in row.cells[:_NAMES_WITHIN] if role_of(c)
    )
    is_test = "pupil" in roles and len(roles) == 1 and not is_aside(above)
    return bool(names) and is_clear and not is_test


def _side_by_side(
    heading: Row, above: list[Row], rows: list[Row], sample: list[Row]
) -> Iterator[Block]:
    upper = above[-1] if above and above[-1].line == heading.line - 1 else None
    cells = _with_upper_row(heading.cells[:MOST_COLUMNS], upper)
    title = title_among(above)
    if len(cells) == 1 and all("," in row.text for row in rows if len(row.cells) > 1):
        rows = sample = as_lines(rows)
    if len(cells) == 1 and rows and sample == rows:
        rated = under_levels(rows) or split_at_spaces(rows)
        if level_by_content(rated, [1]):
            cells, rows, sample = [*cells, ""], rated, rated
    starts = _starts(cells)
    if len(starts) == 1 or not _are_alike(cells, starts):
        remarks = (problem("heading-repeated", heading=quoted(cells[c])) for c in starts[1:2])
        yield Block(by_headings(cells, sample), rows, title, tuple(remarks))
        return
    for begin, end in pairwise([*starts, MOST_COLUMNS]):
        own = [part for row in rows if any((part := row.part(begin, end)).cells)]
        own_title = upper.part(begin, end).text if upper else ""
        yield Block(by_headings(cells[begin:end], own), own, own_title or title)


def _with_upper_row(cells: list[str], upper: Row | None) -> list[str]:
    """Merged cells leave headings in the row above, which may also say whose columns these are."""
    if upper is None or len(filled(upper)) < 2 or not upper.cells[:MOST_COLUMNS][1:]:
        return cells
    if not roles_of(upper.cells).keys() & NAME_ROLES:
        return cells
    merged, is_anothers = [], False
    for cell, over in zip_longest(cells, upper.cells[:MOST_COLUMNS], fillvalue=""):
        is_anothers = is_staff_title(over) if over else is_anothers
        merged.append(f"{over} ?" if is_anothers else cell or over)
    return merged


def _starts(cells: list[str]) -> list[int]:
    """Where the heading of the names comes again, with any that stand before it."""
    names = [column for column, cell in enumerate(cells) if cell and role_of(cell) in NAME_ROLES]
    before = set(cells[: names[0]]) - {""} if names else set()
    starts = [0]
    for column in (c for c in names[1:] if cells[c] == cells[names[0]]):
        while cells[column - 1] in before:
            column -= 1
        starts.append(column)
    return starts


def _are_alike(cells: list[str], starts: list[int]) -> bool:
    """A parent's name may follow under the same heading, but among other columns."""
    first, second = (set(cells[a:b]) - {""} for a, b in list(pairwise([*starts, None]))[:2])
    return not cells[starts[1] - 1] or first == second
