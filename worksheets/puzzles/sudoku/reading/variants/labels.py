"""Splits rows into labels, and turns labels into the regions of a jigsaw or the cages of a killer.

A file gives *outlines* as a *label* for each cell, such as 1, 17 or A. Cells that touch and have
the same label form a *group*, which is a region or a cage. Outlines are told from a Sudoku by their
*likeness*: nearly every cell is beside one with the same label, and in a Sudoku none is.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from worksheets.base.phrases import AnyOf, Name
from worksheets.base.problems import refusal
from worksheets.puzzles.sudoku.grid import SIZES, rows_of
from worksheets.puzzles.sudoku.group_checks import checked_cages, checked_regions
from worksheets.puzzles.sudoku.reading.cells import FoundPuzzle, plain
from worksheets.puzzles.sudoku.rules import VARIANT_SIZES, Group, Rules, take_piece

MAY_BE_BLANK = ("0", "x", "X")
"""These labels are also blanks, which stand together in any puzzle."""
NOTE = re.compile(r"[A-ZÄÖÜ][a-zäöüß]{3,}|[a-zäöüß]{4,}")
"""A word that may stand beside the labels or numbers of a row."""

_LEAST_LIKENESS = 0.6
_LONGEST_LABEL = 3
_VALUE = re.compile(r"""[^\s,;:|+!/\\"'()\[\]{}]+""")
_ZERO_FRACTION = re.compile(r"(?<=\b[0-9])\.0\b|(?<=\b[0-9]{2})\.0\b")
_TITLE = re.compile(r"[A-Z][a-z]{3}")
_WHOLE_4X4 = re.compile(r"[0-4]{15,17}")
# Simple Sudoku saves a player's moves like this, and the same letter begins each line.
_COMMENT_OR_MOVE = re.compile(r"#|//|%|[IE][0-9]{3,6}$")


class FoundRegions(NamedTuple):
    """The regions of a jigsaw, before it is known which puzzle they belong to."""

    groups: tuple[Group, ...]
    where: Name
    is_used: bool = False
    """Whether the regions were read together with a puzzle. Further puzzles may share them."""


def values_in(text: str) -> list[str]:
    """Split a row at every separator.

    >>> values_in("[1, 1.0 | A;12]")
    ['1', '1', 'A', '12']
    """
    return _VALUE.findall(_ZERO_FRACTION.sub("", plain(text).partition(" #")[0]))


@lru_cache(256)
def labels_in(text: str) -> tuple[str, ...]:
    """Return a row's labels, or none if it has a blank or is no row of a grid.

    >>> labels_in("AAB BCC"), labels_in("Cages;10;10;7;7"), labels_in("1 . 2 2")
    (('A', 'A', 'B', 'B', 'C', 'C'), ('10', '10', '7', '7'), ())
    """
    values = values_in(text)
    characters = "".join(values)
    if _COMMENT_OR_MOVE.match(text) or not characters.isalnum():
        return ()
    labels = [value for value in values if not NOTE.fullmatch(value)]
    if len(labels) < min(SIZES) or max(map(len, labels)) > _LONGEST_LABEL:
        # The labels are not separated, so each is one character.
        if _WHOLE_4X4.fullmatch(characters) or _TITLE.match(characters):
            return ()
        labels = list(characters)
    return tuple(labels) if len(labels) <= max(SIZES) else ()


def groups_of(labels: Sequence[str]) -> list[Group]:
    """Return the groups of a square of labels, in the order of their first cells.

    >>> groups_of("abba"), groups_of("abab")
    ([(0,), (1,), (2,), (3,)], [(0, 2), (1, 3)])
    """
    cells_by_label: dict[str, set[int]] = {}
    for cell, label in enumerate(labels):
        cells_by_label.setdefault(label, set()).add(cell)
    groups = []
    for cells in cells_by_label.values():
        while cells:
            groups.append(tuple(sorted(take_piece(cells, isqrt(len(labels))))))
    return sorted(groups)


def likeness(rows: Sequence[Sequence[str]]) -> float:
    """Return the share of cells beside one with the same label. The rows may differ in length."""
    labels = {
        (down, across): label
        for down, row in enumerate(rows)
        for across, label in enumerate(row)
        if label not in MAY_BE_BLANK
    }
    alike = set()
    for (down, across), label in labels.items():
        for other in ((down + 1, across), (down, across + 1)):
            if labels.get(other) == label:
                alike |= {(down, across), other}
    return len(alike) / sum(map(len, rows))


def look_like_outlines(rows: Sequence[Sequence[str]]) -> bool:
    """Tell whether most cells of these rows are beside one with the same label."""
    return likeness(rows) > _LEAST_LIKENESS


def regions_from(labels: Sequence[str], where: Name) -> FoundRegions:
    """Read a square of labels that has no sums as regions, or refuse it with what is wrong."""
    size = isqrt(len(labels))
    groups = groups_of(labels)
    if len(groups) > 2 * size or len(set(labels)) > size + 1:
        raise refusal("sudoku.outlines-without-sums", place=where)
    _check_size(size, where)
    return FoundRegions(checked_regions(groups, size, "outlines", where), where)


def regions_or_puzzle(full: FoundPuzzle) -> FoundRegions | FoundPuzzle:
    """Return a full grid as regions if it looks like them, however its cells were written."""
    labels = list(map(str, full.grid))
    return regions_from(labels, full.where) if look_like_outlines(rows_of(labels)) else full


def killer_from(groups: Sequence[Group], sums: Sequence[int], where: Name) -> FoundPuzzle:
    """Make a killer without givens. `sums` has each cage's sum in one cell, and 0 elsewhere."""
    _check_size(isqrt(len(sums)), where)
    rules = Rules(cages=checked_cages(groups, sums, "outlines", where))
    return FoundPuzzle((0,) * len(sums), where, rules=rules)


def _check_size(size: int, where: Name) -> None:
    """Refuse outlines of a size at which there are no variants."""
    if size not in VARIANT_SIZES:
        raise refusal("sudoku.outlines-size", place=where, size=size, sizes=AnyOf(VARIANT_SIZES))
