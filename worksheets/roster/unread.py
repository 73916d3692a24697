"""Names a column that was not used, or not as a teacher may have expected."""

import re

from worksheets.base.levels import LEVELS
from worksheets.base.phrases import AllOf, AnyOf
from worksheets.base.problems import Problem, problem, quoted
from worksheets.roster.cells import (
    are_logins,
    has_two_words,
    is_name,
    is_rating,
    is_written_date,
    mostly,
    value,
    values,
)
from worksheets.roster.entries import Entry
from worksheets.roster.words import is_only

_SAMPLE_ROWS, _MOST_COLUMNS, _MOST_NAMED = 200, 40, 3


def unread_columns(pupils: list[Entry], *, is_headed: bool) -> list[Problem]:
    if not pupils:
        return []
    columns = pupils[0].columns
    sample = [entry for entry in pupils[:_SAMPLE_ROWS] if entry.columns == columns]
    rows = [entry.row for entry in sample]
    names = [column for part in columns.names for column in part]
    used = {*names, *columns[1:], *(column for column, _ in columns.ticked)}
    unused = {
        c: cells for c in range(_MOST_COLUMNS) if c not in used and (cells := values(rows, c))
    }
    are_halves = not mostly(has_two_words, [entry.name for entry in sample])

    def is_meant(column: int, cells: list[str]) -> bool:
        if mostly(
            lambda cell: is_only(cell, "gender") or is_written_date(cell), cells
        ) or are_logins(cells):
            return False
        if is_headed:
            # The other half of the name, under a heading that we do not know.
            is_varied = 2 * len(set(cells)) > len(rows)
            is_beside = abs(column - names[0]) == 1 and not mostly(has_two_words, cells)
            return are_halves and is_beside and is_varied and mostly(is_name, cells)
        is_only_other = len(unused) == 1 and column > max(names)
        is_short = mostly(re.compile(r"[1-5A-E]").fullmatch, cells)
        is_login = column < names[0] and mostly(str.islower, cells)
        # Half a name, with something stuck to it.
        is_half = are_halves and abs(column - names[0]) == 1 and 2 * len(set(cells)) > len(rows)
        is_half = is_half and mostly(re.compile(r"\b[A-Z][a-z]{2,}\b").search, cells)
        return (mostly(is_name, cells) and not is_login) or is_half or (is_only_other and is_short)

    rated = [cells for cells in unused.values() if mostly(is_rating, cells)]
    meant = [cells for column, cells in unused.items() if is_meant(column, cells)]
    if rated and columns.level is None:
        return [_remark("levels-unread", rated[0])]
    return [_remark("column-unread", cells) for cells in meant[:1]]


def written_once(pupils: list[Entry]) -> list[Problem]:
    """Levels or groups only beside their first pupil, as in merged cells saved as CSV."""
    levels = [entry.columns.level_in(entry.row) for entry in pupils if not entry.columns.ticked]
    for cells in (levels, [value(entry.row, entry.columns.group) for entry in pupils]):
        written = [cell for cell in cells if cell]
        if any(cells[:1]) and 1 < len(set(written)) == len(written) <= len(cells) // 2:
            return [_remark("written-once", written)]
    return []


def _remark(code: str, cells: list[str]) -> Problem:
    named = [*dict.fromkeys(cells)][:_MOST_NAMED]
    return problem(code, values=AllOf(map(quoted, named)), levels=AnyOf(LEVELS))
