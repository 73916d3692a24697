"""Takes the outlines of jigsaws and killers out of a file's rows, before the puzzles are read."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from worksheets.files.rows import Row, Table
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.reading.labels import labels_in
from worksheets.puzzles.sudoku.reading.outline_grids import Taken, outline_grid
from worksheets.puzzles.sudoku.reading.outline_lines import outline_line
from worksheets.puzzles.sudoku.reading.outlines import MAY_BE_BLANK
from worksheets.puzzles.sudoku.rules import VARIANT_SIZES

# Outlines have the same label twice in succession, which no row of a Sudoku has. One of these
# searches is all the work that is spent on most rows.
_REPEATED_LABEL = re.compile(r"([1-9A-WYZa-wyz][0-9A-Za-z]??)(?:\.0)?+[\s,;:|+!/\"'│]*+\1")
_PAIR = re.compile(r"([1-9A-WYZa-wyz])\1")
# In a puzzle on one line, a row may end as the next begins. But such pairs are never this close.
_CLOSE_PAIRS = re.compile(r"([1-9A-WYZa-wyz])\1(?:\1|\w{0,6}?([1-9A-WYZa-wyz])\2)")
_WHOLE_9X9 = re.compile(r"[\w.]{81}")
_REACH = 60
"""The rows on each side that may belong with a row: a grid, its sums, and rules between them."""
_GLANCE = 7
"""So many rows hold four rows of a grid, even with a rule between each two."""
_MOST_SEARCHES = 15
"""If more rows within reach look like outlines but make no grid, the file is damaged."""
_SHORTEST_LINE = 16


def rows_and_outlines(table: Table) -> Iterator[Row | Taken]:
    """Yield the rows of a table in order, with outlines in the place of the rows that held them."""
    unread = iter(table.rows)
    behind: list[Row] = []
    ahead: deque[Row] = deque()
    searches = 0
    while row := (ahead.popleft() if ahead else next(unread, None)):
        behind.append(row)
        if _may_hold_outlines(row.text):
            ahead.extend(islice(unread, _REACH - len(ahead)))
            taken = None
            if _may_be_in_a_grid(behind, ahead):
                searches += 1
                if searches > _MOST_SEARCHES:
                    raise table.refusal(row.line, "sudoku.outlines-shape")
                taken = outline_grid([*behind, *ahead], row, table)
            if taken := taken or _take_line(behind, table):
                # All rows up to its end are passed on, so that later outlines cannot use them.
                while ahead and ahead[0].line <= max(taken.lines, default=0):
                    behind.append(ahead.popleft())
                yield from (one for one in behind if one.line not in taken.lines)
                yield taken
                behind, searches = [], 0
        if len(behind) >= 2 * _REACH:
            yield from behind[:_REACH]
            del behind[:_REACH]
            searches = 0
    yield from behind


def _may_hold_outlines(text: str) -> bool:
    if text.isalnum() and len(text) < _SHORTEST_LINE:
        return bool(_PAIR.search(text))
    return bool((_CLOSE_PAIRS if _WHOLE_9X9.search(text) else _REPEATED_LABEL).search(text))


def _may_be_in_a_grid(behind: list[Row], ahead: deque[Row]) -> bool:
    """Tell whether the last row behind is worth the slow search for a whole grid of outlines."""
    suspect = behind[-1]
    if not _count_equal(pairwise(labels_in(suspect.text))):
        return False
    # A table of marks has some equal neighbours too, but fewer.
    upwards, downwards = reversed(behind[-_GLANCE:]), [suspect, *islice(ahead, _GLANCE - 1)]
    return _has_many_equal_neighbours(downwards) or _has_many_equal_neighbours(upwards)


def _take_line(behind: list[Row], table: Table) -> Taken | None:
    """Read the outlines on the last row behind, and leave the rest of that row in its place."""
    if len(behind[-1].text) < _SHORTEST_LINE:
        return None
    behind[-1], regions = outline_line(behind[-1], table)
    return Taken(tuple(regions), frozenset()) if regions else None


def _has_many_equal_neighbours(rows: Iterable[Row]) -> bool:
    """Tell whether the first few rows of labels among these look like a part of outlines."""
    first = list(islice(filter(None, (labels_in(row.text) for row in rows)), min(SIZES)))
    across = sum(_count_equal(pairwise(labels)) for labels in first)
    down = sum(_count_equal(zip(one, other, strict=False)) for one, other in pairwise(first))
    # Small cages have the fewest, and only a small grid can have cages.
    least_share = 0.25 if len(first[0]) <= max(VARIANT_SIZES) else 0.6
    return len(first) > 1 and across + down >= least_share * sum(map(len, first))


def _count_equal(pairs: Iterable[tuple[str, str]]) -> int:
    return sum(one == other and one not in MAY_BE_BLANK for one, other in pairs)
