"""Says why a teacher's puzzle does not have exactly one solution."""

from worksheets.base.phrases import AllOf, AnyOf, Phrase
from worksheets.base.problems import Problem, problem
from worksheets.puzzles.sudoku.grid import SYMBOLS, Grid, cell_words, first_clash, size_of
from worksheets.puzzles.sudoku.reading import FoundPuzzle
from worksheets.puzzles.sudoku.rules import unit_sum
from worksheets.puzzles.sudoku.solving.digit_sums import sets_for
from worksheets.puzzles.sudoku.solving.judging import Verdict


def why_not_unique(puzzle: FoundPuzzle, verdict: Verdict) -> Problem | None:
    """Return the reason why the puzzle has several solutions or none, or None if it has one."""
    if verdict.status == "unique":
        return None
    if verdict.status == "several":
        return _open_cell(puzzle, *verdict.solutions)
    return _clash(puzzle) or _wrong_sum(puzzle) or problem("sudoku.dead-end", place=puzzle.where)


def _open_cell(puzzle: FoundPuzzle, first: Grid, second: Grid) -> Problem:
    """Name a cell in which two solutions differ."""
    cell = next(cell for cell, symbol in enumerate(first) if symbol != second[cell])
    return problem(
        "sudoku.several",
        place=puzzle.where,
        cell=cell_words(cell, size_of(first)),
        symbols=AnyOf(sorted(SYMBOLS[solution[cell] - 1] for solution in (first, second))),
    )


def _clash(puzzle: FoundPuzzle) -> Problem | None:
    """Name a symbol that stands twice in a unit or a cage, if there is one."""
    clash = first_clash(puzzle.grid, puzzle.rules)
    if not clash:
        return None
    return problem(
        "sudoku.clash",
        place=puzzle.where,
        symbol=SYMBOLS[clash.symbol - 1],
        unit=Phrase(f"sudoku.{clash.unit.kind}", {"number": clash.unit.number + 1}),
        cells=AllOf(cell_words(cell, size_of(puzzle.grid)) for cell in (clash.first, clash.second)),
    )


def _wrong_sum(puzzle: FoundPuzzle) -> Problem | None:
    """Name a cage whose sum cannot be made, or say that all the sums miss the grid's total."""
    size, cages = size_of(puzzle.grid), puzzle.rules.cages
    for cells, total in cages:
        if not sets_for(size, len(cells), total):
            cell = cell_words(cells[0], size)
            return problem("sudoku.cage-cannot-add-up", place=puzzle.where, cell=cell, total=total)
    total = sum(cage.total for cage in cages)
    needed = size * unit_sum(size)
    if cages and total != needed:
        return problem("sudoku.cages-do-not-add-up", place=puzzle.where, total=total, needed=needed)
    return None
