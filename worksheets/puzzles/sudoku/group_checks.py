"""Checks the regions and cages that a teacher gives, in a game ID or as a grid of outlines."""

from collections.abc import Sequence
from math import isqrt
from typing import Literal

from worksheets.base.phrases import Name
from worksheets.base.problems import refusal
from worksheets.puzzles.sudoku.grid import cell_words
from worksheets.puzzles.sudoku.rules import Cage, Group

Source = Literal["id", "outlines"]
"""The advice depends on the source, so a problem's code begins with it: "sudoku.id-no-sum"."""


def checked_regions(
    groups: Sequence[Group], size: int, source: Source, where: Name | None = None
) -> tuple[Group, ...]:
    """Return the groups as the regions of a jigsaw, or refuse one of the wrong size."""
    for cells in groups:
        if len(cells) != size:
            code = f"sudoku.{source}-region"
            cell = cell_words(cells[0], size)
            raise refusal(code, place=where, cell=cell, found=len(cells), size=size)
    return tuple(groups)


def checked_cages(
    groups: Sequence[Group], sums: Sequence[int], source: Source, where: Name | None = None
) -> tuple[Cage, ...]:
    """Return the groups as the cages of a killer, or refuse one that cannot be a cage.

    `sums` has each cage's sum in one of its cells, and 0 in the others.
    """
    size = isqrt(len(sums))
    cages = []
    for cells in groups:
        totals = [sums[cell] for cell in cells if sums[cell]]
        cell = cell_words(cells[0], size)
        if len(cells) > size:
            code = f"sudoku.{source}-large-cage"
            raise refusal(code, place=where, cell=cell, found=len(cells), size=size)
        if len(totals) != 1:
            fault = "many-sums" if totals else "no-sum"
            raise refusal(f"sudoku.{source}-{fault}", place=where, cell=cell)
        cages.append(Cage(cells, totals[0]))
    return tuple(cages)
