"""Says why a teacher's puzzle does not have exactly one solution."""

from worksheets.base.phrases import AllOf, AnyOf, Phrase
from worksheets.base.problems import Problem, problem
from worksheets.puzzles.sudoku.grid import SYMBOLS, cell_words, first_clash, size_of
from worksheets.puzzles.sudoku.reading import FoundPuzzle
from worksheets.puzzles.sudoku.rules import unit_sum
from worksheets.puzzles.sudoku.solving.digit_sums import sets_for
from worksheets.puzzles.sudoku.solving.judging import Verdict


def why_not_unique(found: FoundPuzzle, verdict: Verdict) -> Problem | None:
    size, place = size_of(found.grid), found.where
    if verdict.status == "unique":
        return None
    if verdict.status == "several":
        first, second = verdict.solutions
        cell = next(cell for cell, symbol in enumerate(first) if symbol != second[cell])
        symbols = AnyOf(sorted(SYMBOLS[one[cell] - 1] for one in (first, second)))
        return problem("sudoku.several", place=place, cell=cell_words(cell, size), symbols=symbols)
    if not (clash := first_clash(found.grid, found.rules)):
        return _wrong_sum(found) or problem("sudoku.dead-end", place=place)
    return problem(
        "sudoku.clash",
        place=place,
        symbol=SYMBOLS[clash.symbol - 1],
        unit=Phrase(f"sudoku.{clash.unit.kind}", {"number": clash.unit.number + 1}),
        cells=AllOf(cell_words(cell, size) for cell in (clash.first, clash.second)),
    )


def _wrong_sum(found: FoundPuzzle) -> Problem | None:
    size, cages = size_of(found.grid), found.rules.cages
    for cells, total in cages:
        if not sets_for(size, len(cells), total):
            cell = cell_words(cells[0], size)
            return problem("sudoku.cage-cannot-add-up", place=found.where, cell=cell, total=total)
    total, needed = sum(cage.total for cage in cages), size * unit_sum(size)
    if cages and total != needed:
        return problem("sudoku.cages-do-not-add-up", place=found.where, total=total, needed=needed)
    return None
