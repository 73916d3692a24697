"""Takes the outlines of jigsaws and killers out of a file's rows, before the puzzles are read.

A file may have two million rows, so they pass through a window, and three tests of rising cost
decide which are worth reading as outlines. A regular expression looks for the same label twice in
succession, which no row of a Sudoku has. A glance at the next few rows counts equal neighbours.
Only then does `label_grids.py` search the window for a whole grid.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from math import isqrt

from worksheets.files.rows import FileTable, Row
from worksheets.puzzles.sudoku.grid import SIZES, rows_of
from worksheets.puzzles.sudoku.reading.variants.label_grids import TakenOutlines, read_label_grid
from worksheets.puzzles.sudoku.reading.variants.labels import (
    MAY_BE_BLANK,
    labels_in,
    look_like_outlines,
    regions_from,
    values_in,
)
from worksheets.puzzles.sudoku.rules import VARIANT_SIZES

_REPEATED_LABEL = re.compile(r"([1-9A-WYZa-wyz][0-9A-Za-z]??)(?:\.0)?+[\s,;:|+!/\"'│]*+\1")
_PAIR = re.compile(r"([1-9A-WYZa-wyz])(?=\1)")
# In a puzzle on one line, a row may end as the next begins. But such pairs are never this close.
_CLOSE_PAIRS = re.compile(r"([1-9A-WYZa-wyz])\1(?:\1|\w{0,6}?([1-9A-WYZa-wyz])\2)")
_WHOLE_9X9 = re.compile(r"[\w.]{81}")
_WORD_OF_LABELS = re.compile(r"(?<![\w.*?-])[0-9A-Za-z]{16,}+(?![.*?_-])")
# Regions may follow their 4×4, 6×6 or 9×9 puzzle without a separator.
_PUZZLE_AND_REGIONS = re.compile(r"(?<!\S)(?:\S{32}|\S{72}|\S{162})(?!\S)")
_SQUARE_NUMBERS = frozenset(size * size for size in range(min(SIZES), max(SIZES) + 1))
_SMALLEST_AREA = min(_SQUARE_NUMBERS)

_REACH = 60
"""So many rows on each side may belong with a row: a grid, its sums, and dividers between them."""
_GLANCE = 7
"""So many rows hold four rows of a grid, even with a divider between each two."""
_MOST_SEARCHES = 15
"""If more rows within reach look like outlines but make no grid, the file is damaged."""


def rows_and_outlines(table: FileTable) -> Iterator[Row | TakenOutlines]:
    """Yield the rows of a table in order, with outlines in the place of the rows that held them."""
    unread = iter(table.rows)
    # The window: `behind` ends in the present row, and `ahead` has those after it.
    behind: list[Row] = []
    ahead: deque[Row] = deque()
    searches = 0
    while row := (ahead.popleft() if ahead else next(unread, None)):
        behind.append(row)
        if _has_repeated_label(row.text):
            ahead.extend(islice(unread, _REACH - len(ahead)))
            outlines = None
            if _may_be_in_a_grid(behind, ahead):
                searches += 1
                if searches > _MOST_SEARCHES:
                    raise table.refusal(row.line, "sudoku.outlines-shape")
                outlines = read_label_grid([*behind, *ahead], row, table)
            if not outlines:
                behind[-1], outlines = _take_from_line(row, table)
            if outlines:
                # All rows up to their end are passed on, so that later outlines cannot use them.
                while ahead and ahead[0].line <= max(outlines.lines, default=0):
                    behind.append(ahead.popleft())
                yield from (other for other in behind if other.line not in outlines.lines)
                yield outlines
                behind = []
                searches = 0
        if len(behind) >= 2 * _REACH:
            yield from behind[:_REACH]
            del behind[:_REACH]
            searches = 0
    yield from behind


def _has_repeated_label(text: str) -> bool:
    """Tell quickly whether a row may have the same label twice in succession."""
    if text.isalnum() and len(text) < _SMALLEST_AREA:
        return bool(_PAIR.search(text))
    if _WHOLE_9X9.search(text):
        return bool(_CLOSE_PAIRS.search(text))
    return bool(_REPEATED_LABEL.search(text))


def _may_be_in_a_grid(behind: list[Row], ahead: deque[Row]) -> bool:
    """Tell whether the last row behind is worth the slow search for a whole grid of labels."""
    suspect = behind[-1]
    if not _count_equal(pairwise(labels_in(suspect.text))):
        return False
    downwards = [suspect, *islice(ahead, _GLANCE - 1)]
    upwards = reversed(behind[-_GLANCE:])
    return _has_many_equal_neighbours(downwards) or _has_many_equal_neighbours(upwards)


def _has_many_equal_neighbours(rows: Iterable[Row]) -> bool:
    """Tell whether the first few rows of labels have more equal neighbours than marks have."""
    label_rows = list(islice(filter(None, (labels_in(row.text) for row in rows)), min(SIZES)))
    across = chain.from_iterable(map(pairwise, label_rows))
    down = chain.from_iterable(map(zip, label_rows, label_rows[1:]))
    # Small cages have the fewest equal neighbours, and only a small grid can have cages.
    least_share = 0.25 if len(label_rows[0]) <= max(VARIANT_SIZES) else 0.6
    least = least_share * sum(map(len, label_rows))
    return len(label_rows) > 1 and _count_equal(chain(across, down)) >= least


def _count_equal(pairs: Iterable[tuple[str, str]]) -> int:
    """Count the pairs of equal labels, leaving out those that may be blanks."""
    return len([label for label, other in pairs if label == other and label not in MAY_BE_BLANK])


def _take_from_line(row: Row, table: FileTable) -> tuple[Row, TakenOutlines | None]:
    """Take out regions that stand on one line. Return the rest of the row, and what was taken."""
    if len(row.text) < _SMALLEST_AREA or row.text.startswith(("# ", "//", "%")):
        return row, None
    words = _WORD_OF_LABELS.findall(row.text)
    if joined := _PUZZLE_AND_REGIONS.search(row.text):
        second_half = joined[0][len(joined[0]) // 2 :]
        if _WORD_OF_LABELS.fullmatch(second_half) and _are_outlines(second_half):
            words = [second_half]
    regions = []
    for word in words:
        # Far fewer equal neighbours than this occur by chance in a puzzle or an id.
        if len(_PAIR.findall(word)) >= len(word) / 6 and _are_outlines(word):
            regions.append(regions_from(word, table.where(row.line)))
            cells = [cell.replace(word, "").strip() for cell in row.cells]
            row = row._replace(cells=cells, text=row.text.replace(word, "").strip())
    if not words and _are_outlines(separate_labels := values_in(row.text)):
        regions.append(regions_from(separate_labels, table.where(row.line)))
        row = row._replace(cells=[], text="")
    if not regions:
        return row, None
    return row, TakenOutlines(tuple(regions), lines=frozenset())


def _are_outlines(labels: Sequence[str]) -> bool:
    """Tell whether the labels of one line fill a square, and look like outlines there."""
    if len(labels) not in _SQUARE_NUMBERS or not "".join(labels).isalnum():
        return False
    size = isqrt(len(labels))
    different = len(set(labels))
    # An id of 16 digits can look like outlines by chance, but hardly with only four labels.
    if different < size - 1 or (len(labels) == _SMALLEST_AREA and different > size):
        return False
    return look_like_outlines(rows_of(labels))
