"""Puts together what a file gives apart: a puzzle, its outlines, and the name of its variant."""

from bisect import bisect
from collections.abc import Sequence

from worksheets.base.problems import refusal
from worksheets.puzzles.sudoku.grid import Grid
from worksheets.puzzles.sudoku.reading.outlines import Regions
from worksheets.puzzles.sudoku.reading.symbols import FoundPuzzle
from worksheets.puzzles.sudoku.reading.variant_names import VariantName, as_named
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.search import solutions

Piece = FoundPuzzle | Regions | VariantName
"""Whatever is read from a file."""


def paired(pieces: Sequence[Piece]) -> list[FoundPuzzle]:
    """Return the puzzles among the pieces, each with all of its rules."""
    # The keys are the places in `pieces`.
    puzzles = {at: one for at, one in enumerate(pieces) if isinstance(one, FoundPuzzle)}
    regions = {at: one for at, one in enumerate(pieces) if isinstance(one, Regions)}
    if regions:
        _add_regions(puzzles, regions)
    _add_givens_to_killers(puzzles)
    if any(isinstance(one, VariantName) for one in pieces):
        _follow_names(puzzles, pieces)
    return list(puzzles.values())


def _add_regions(puzzles: dict[int, FoundPuzzle], regions: dict[int, Regions]) -> None:
    """Pair by line, then in order if the numbers agree, and otherwise by solving."""
    apart = {}
    for at, own in regions.items():
        beside = puzzles.get(at - 1)
        if beside and beside.where == own.where and _fits(beside, own):
            puzzles[at - 1] = beside._replace(rules=Rules(regions=own.groups))
        else:
            apart[at] = own
    plain = {at: found for at, found in puzzles.items() if found.rules == CLASSIC}
    free = {at: own for at, own in apart.items() if not own.is_used}
    if len(plain) == len(free) and all(map(_fits, plain.values(), free.values())):
        partners = dict(zip(plain, free, strict=True))
    else:
        partners = _partners_by_solving(plain, apart)
    for at, partner in partners.items():
        if puzzles[at].is_placed_by_boxes:
            raise refusal("sudoku.unclear-corner", place=puzzles[at].where)
        puzzles[at] = puzzles[at]._replace(rules=Rules(regions=apart[partner].groups))
    if unused := free.keys() - partners.values():
        raise refusal("sudoku.outlines-alone", place=apart[min(unused)].where)


def _partners_by_solving(
    plain: dict[int, FoundPuzzle], regions: dict[int, Regions]
) -> dict[int, int]:
    """Give each puzzle the regions above it or below it, if only those give it one solution.

    So a file may mix jigsaws with classic puzzles, and several jigsaws may share their regions.
    """
    partners, places = {}, list(regions)
    for at, found in plain.items():
        after = bisect(places, at)
        near = [one for one in places[max(0, after - 1) : after + 1] if _fits(found, regions[one])]
        if not near:
            continue
        choices = {Rules(regions=regions[one].groups): one for one in near}
        sound = [rules for rules in (CLASSIC, *choices) if _is_unique(found.grid, rules)]
        if len(sound) != 1:
            raise refusal("sudoku.outlines-unclear", place=found.where)
        if sound != [CLASSIC]:
            partners[at] = choices[sound[0]]
    return partners


def _add_givens_to_killers(puzzles: dict[int, FoundPuzzle]) -> None:
    """Take a grid next to a killer as its givens, if it is no puzzle by itself and fits."""
    for at in [at for at, found in puzzles.items() if found.rules.cages and not any(found.grid)]:
        killer = puzzles[at]
        for other in (at - 1, at + 1):
            givens = puzzles.get(other)
            if not givens or givens.rules != CLASSIC or len(givens.grid) != len(killer.grid):
                continue
            if not _is_unique(givens.grid, CLASSIC) and solutions(givens.grid, 1, killer.rules):
                puzzles[at] = killer._replace(grid=puzzles.pop(other).grid)
                break


def _follow_names(puzzles: dict[int, FoundPuzzle], pieces: Sequence[Piece]) -> None:
    """Apply each name to the next puzzle, and a diagonal title to all that follow and fit it."""
    name = None
    for at, piece in enumerate(pieces):
        if isinstance(piece, VariantName):
            name = piece
        elif name and isinstance(piece, Regions) and name.variant == "jigsaw":
            name = None
        elif name and at in puzzles:
            puzzles[at] = as_named(puzzles[at], name)
            if not name.is_title or name.variant != "diagonal" or not puzzles[at].rules.diagonals:
                name = None


def _fits(found: FoundPuzzle, regions: Regions) -> bool:
    return found.rules == CLASSIC and len(found.grid) == len(regions.groups) ** 2


def _is_unique(grid: Grid, rules: Rules) -> bool:
    return len(solutions(grid, 2, rules)) == 1
