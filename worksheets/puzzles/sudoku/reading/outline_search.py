"""Takes the outlines of jigsaws and killers out of a file's rows, before the puzzles are read."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from worksheets.files.rows import Row, Table
from worksheets.puzzles.sudoku.reading.labels import labels_in
from worksheets.puzzles.sudoku.reading.outline_grids import Taken, outline_grid
from worksheets.puzzles.sudoku.reading.outline_lines import outline_line
from worksheets.puzzles.sudoku.reading.outlines import MAY_BE_BLANK

# Outlines have the same label twice in succession, which no row of a Sudoku has. One of these
# searches is all the work that is spent on most rows.
_REPEATED_LABEL = re.compile(r"([1-9A-WYZa-wyz][0-9A-Za-z]??)(?:\.0)?+[\s,;:|+!/\"'│]*+\1")
_PAIR = re.compile(r"([1-9A-WYZa-wyz])\1")
# In a puzzle on one line, a row may end as the next begins. But such pairs are never this close.
_CLOSE_PAIRS = re.compile(r"([1-9A-WYZa-wyz])\1(?:\1|\w{0,6}?([1-9A-WYZa-wyz])\2)")
_WHOLE_9X9 = re.compile(r"[\w.]{81}")
_REACH = 60
"""The rows on each side that may belong with a row: a grid, its sums, and rules between them."""
_SHORTEST_LINE = 16


def rows_and_outlines(table: Table) -> Iterator[Row | Taken]:
    """Yield the rows of a table in order, with outlines in the place of the rows that held them."""
    unread = iter(table.rows)
    behind: list[Row] = []
    ahead: deque[Row] = deque()
    while row := (ahead.popleft() if ahead else next(unread, None)):
        behind.append(row)
        if _may_hold_outlines(row.text):
            ahead.extend(islice(unread, _REACH - len(ahead)))
            if taken := _take_grid(behind, ahead, table) or _take_line(behind, table):
                # All rows up to its end are passed on, so that later outlines cannot use them.
                while ahead and ahead[0].line <= max(taken.lines, default=0):
                    behind.append(ahead.popleft())
                yield from (one for one in behind if one.line not in taken.lines)
                yield taken
                behind = []
        if len(behind) >= 2 * _REACH:
            yield from behind[:_REACH]
            del behind[:_REACH]
    yield from behind


def _may_hold_outlines(text: str) -> bool:
    if text.isalnum() and len(text) < _SHORTEST_LINE:
        return bool(_PAIR.search(text))
    return bool((_CLOSE_PAIRS if _WHOLE_9X9.search(text) else _REPEATED_LABEL).search(text))


def _take_grid(behind: list[Row], ahead: deque[Row], table: Table) -> Taken | None:
    """Read the grid of outlines that the last row behind is part of, if it is."""
    suspect = behind[-1]
    if not _has_pair(suspect):
        return None
    # Searching for a whole grid is slow, and a title such as "puzzle 7" has a pair too.
    near = (*behind[-3:-1], *islice(ahead, 2))
    if not any(_has_pair(row) or _share_a_label(row, suspect) for row in near):
        return None
    return outline_grid([*behind, *ahead], suspect, table)


def _take_line(behind: list[Row], table: Table) -> Taken | None:
    """Read the outlines on the last row behind, and leave the rest of that row in its place."""
    if len(behind[-1].text) < _SHORTEST_LINE:
        return None
    behind[-1], regions = outline_line(behind[-1], table)
    return Taken(tuple(regions), frozenset()) if regions else None


def _has_pair(row: Row) -> bool:
    return _are_alike(pairwise(labels_in(row.text)))


def _share_a_label(row: Row, other: Row) -> bool:
    return _are_alike(zip(labels_in(row.text), labels_in(other.text), strict=False))


def _are_alike(pairs: Iterable[tuple[str, str]]) -> bool:
    return any(one == other and one not in MAY_BE_BLANK for one, other in pairs)
