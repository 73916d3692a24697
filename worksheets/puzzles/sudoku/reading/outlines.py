"""
Turns the outlines of a jigsaw or a killer into its rules.

A file gives outlines as a *label* for each cell, such as 1, 17 or A. Cells that touch and have the
same label form a *group*: a region of a jigsaw, or a cage of a killer.
"""

from collections.abc import Sequence
from math import isqrt
from typing import NamedTuple

from worksheets.base.phrases import AnyOf, Name
from worksheets.base.problems import refusal
from worksheets.puzzles.sudoku.grid import cell_words, size_of
from worksheets.puzzles.sudoku.reading.symbols import FoundPuzzle
from worksheets.puzzles.sudoku.rules import VARIANT_SIZES, Cage, Group, Rules, neighbours

MAY_BE_BLANK = ("0", "x", "X")
"""These labels are also blanks, which stand together in any puzzle."""

# In outlines nearly every cell is beside one with its label, and in a Sudoku none is.
LEAST_LIKENESS = 0.6


class Regions(NamedTuple):
    """The regions of a jigsaw, before it is known which puzzle they belong to."""

    groups: tuple[Group, ...]
    where: Name
    is_used: bool = False
    """They were read together with a puzzle, but further puzzles may share them."""


def groups_of(labels: Sequence[str]) -> list[Group]:
    """Return the groups in the order of their first cells.

    >>> groups_of("abba")
    [(0,), (1,), (2,), (3,)]
    >>> groups_of("abab")
    [(0, 2), (1, 3)]
    """
    beside, unseen = neighbours(isqrt(len(labels))), set(range(len(labels)))
    groups = []
    for first, label in enumerate(labels):
        if first in unseen:
            unseen.remove(first)
            reached = [first]
            for cell in reached:
                for other in beside[cell]:
                    if labels[other] == label and other in unseen:
                        unseen.remove(other)
                        reached.append(other)
            groups.append(tuple(sorted(reached)))
    return groups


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


def are_regions(groups: Sequence[Group]) -> bool:
    """Tell whether there are as many groups as each has cells."""
    return all(len(cells) == len(groups) for cells in groups)


def regions_from(labels: Sequence[str], where: Name) -> Regions:
    """Read labels that have no sums, or refuse them with what is wrong."""
    size, groups = isqrt(len(labels)), groups_of(labels)
    if len(groups) > 2 * size or len(set(labels)) > size + 1:
        raise refusal("sudoku.outlines-without-sums", place=where)
    _check_size(size, where)
    for cells in groups:
        if len(cells) != size:
            cell = cell_words(cells[0], size)
            raise refusal(
                "sudoku.outlines-region", place=where, cell=cell, found=len(cells), size=size
            )
    return Regions(tuple(groups), where)


def regions_or_puzzle(found: FoundPuzzle) -> Regions | FoundPuzzle:
    """Return a full grid as regions if it looks like them, however its cells were written."""
    size, labels = size_of(found.grid), list(map(str, found.grid))
    rows = [labels[start : start + size] for start in range(0, len(labels), size)]
    return regions_from(labels, found.where) if likeness(rows) > LEAST_LIKENESS else found


def killer_from(groups: Sequence[Group], sums: Sequence[int], where: Name) -> FoundPuzzle:
    """Make a killer without givens. `sums` has each cage's sum in one cell, and 0 elsewhere."""
    size = isqrt(len(sums))
    _check_size(size, where)
    cages = []
    for cells in groups:
        totals, cell = [sums[cell] for cell in cells if sums[cell]], cell_words(cells[0], size)
        if len(cells) > size:
            raise refusal(
                "sudoku.outlines-large-cage", place=where, cell=cell, found=len(cells), size=size
            )
        if len(totals) != 1:
            code = "sudoku.outlines-many-sums" if totals else "sudoku.outlines-no-sum"
            raise refusal(code, place=where, cell=cell)
        cages.append(Cage(cells, totals[0]))
    return FoundPuzzle((0,) * len(sums), where, rules=Rules(cages=tuple(cages)))


def _check_size(size: int, where: Name) -> None:
    if size not in VARIANT_SIZES:
        raise refusal("sudoku.outlines-size", place=where, size=size, sizes=AnyOf(VARIANT_SIZES))
