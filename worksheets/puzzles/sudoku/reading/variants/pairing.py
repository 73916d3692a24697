"""Puts together what a file gives apart: a puzzle, its outlines, and the name of its variant."""

from bisect import bisect
from collections.abc import Sequence

from worksheets.base.problems import refusal
from worksheets.puzzles.sudoku.reading.cells import FoundPuzzle
from worksheets.puzzles.sudoku.reading.variants.labels import FoundRegions
from worksheets.puzzles.sudoku.reading.variants.names import VariantName, as_named
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.search import has_one_solution, solutions

FileItem = FoundPuzzle | FoundRegions | VariantName
"""Anything that is read from a file."""

# The key of a puzzle or of regions is their index among the file's items.
_Puzzles = dict[int, FoundPuzzle]
_Regions = dict[int, FoundRegions]


def puzzles_with_rules(items: Sequence[FileItem]) -> list[FoundPuzzle]:
    """Return the puzzles among the items, each with all of its rules."""
    puzzles = {key: item for key, item in enumerate(items) if isinstance(item, FoundPuzzle)}
    regions = {key: item for key, item in enumerate(items) if isinstance(item, FoundRegions)}
    if regions:
        _add_regions(puzzles, regions)
    _add_givens_to_killers(puzzles)
    if any(isinstance(item, VariantName) for item in items):
        _apply_names(puzzles, items)
    return list(puzzles.values())


def _add_regions(puzzles: _Puzzles, all_regions: _Regions) -> None:
    """Give each jigsaw its regions, and refuse regions that are left without a puzzle.

    Regions go to the puzzle on their own line. The others are paired in order if there are as many
    as puzzles, and otherwise by solving.
    """
    apart: _Regions = {}
    for key, regions in all_regions.items():
        before = puzzles.get(key - 1)
        if before and before.where == regions.where and _can_take(before, regions):
            puzzles[key - 1] = before._replace(rules=Rules(regions=regions.groups))
        else:
            apart[key] = regions
    classic = {key: puzzle for key, puzzle in puzzles.items() if puzzle.rules == CLASSIC}
    unused = {key: regions for key, regions in apart.items() if not regions.is_used}
    if len(classic) == len(unused) and all(map(_can_take, classic.values(), unused.values())):
        partners = dict(zip(classic, unused, strict=True))
    else:
        partners = _pair_by_solving(classic, apart)
    for key, partner in partners.items():
        if puzzles[key].is_placed_by_boxes:
            raise refusal("sudoku.unclear-corner", place=puzzles[key].where)
        puzzles[key] = puzzles[key]._replace(rules=Rules(regions=apart[partner].groups))
    if left_over := unused.keys() - partners.values():
        raise refusal("sudoku.outlines-alone", place=apart[min(left_over)].where)


def _pair_by_solving(puzzles: _Puzzles, regions: _Regions) -> dict[int, int]:
    """Return, for each jigsaw, the key of the regions above or below it that give it one solution.

    So a file may mix jigsaws with classic puzzles, and several jigsaws may share their regions.
    """
    partners = {}
    region_keys = list(regions)
    for key, puzzle in puzzles.items():
        below = bisect(region_keys, key)
        choices = {
            Rules(regions=regions[nearest].groups): nearest
            for nearest in region_keys[max(0, below - 1) : below + 1]
            if _can_take(puzzle, regions[nearest])
        }
        if not choices:
            continue
        proper = [rules for rules in (CLASSIC, *choices) if has_one_solution(puzzle.grid, rules)]
        if len(proper) != 1:
            raise refusal("sudoku.outlines-unclear", place=puzzle.where)
        if proper != [CLASSIC]:
            partners[key] = choices[proper[0]]
    return partners


def _can_take(puzzle: FoundPuzzle, regions: FoundRegions) -> bool:
    """Tell whether a puzzle has the size of the regions, and no rules of a variant yet."""
    return puzzle.rules == CLASSIC and len(puzzle.grid) == len(regions.groups) ** 2


def _add_givens_to_killers(puzzles: _Puzzles) -> None:
    """Take a grid next to a killer as its givens, if it is no puzzle by itself and fits."""
    killers = {key: puzzle for key, puzzle in puzzles.items() if puzzle.rules.cages}
    for key, killer in killers.items():
        if any(killer.grid):
            continue
        for neighbour in (key - 1, key + 1):
            givens = puzzles.get(neighbour)
            if not givens or givens.rules != CLASSIC or len(givens.grid) != len(killer.grid):
                continue
            if not has_one_solution(givens.grid) and solutions(givens.grid, 1, killer.rules):
                puzzles[key] = killer._replace(grid=givens.grid)
                del puzzles[neighbour]
                break


def _apply_names(puzzles: _Puzzles, items: Sequence[FileItem]) -> None:
    """Apply each name to the next puzzle, and a diagonal title to all that follow and fit it."""
    name = None
    for key, item in enumerate(items):
        if isinstance(item, VariantName):
            name = item
        elif name and isinstance(item, FoundRegions) and name.variant == "jigsaw":
            name = None  # The name was the heading of these regions.
        elif name and key in puzzles:
            puzzles[key] = as_named(puzzles[key], name)
            if not (name.is_title and name.variant == "diagonal" and puzzles[key].rules.diagonals):
                name = None
