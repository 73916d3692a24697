"""Singles: a symbol with one place in a unit (hidden), or a cell with one candidate (naked)."""

from collections.abc import Iterator

from worksheets.puzzles.sudoku.solving.exact_cover import Scope
from worksheets.puzzles.sudoku.solving.steps import BOX_SINGLE_RATING, Step
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks


def find_last_cells(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each unit that has only one blank cell, the boxes first."""
    nearly_full = marks.engine.in_nearly_full_units(marks.state)
    yield from _find_hidden(marks, "last-cell", nearly_full & marks.engine.in_boxes)
    yield from _find_hidden(marks, "last-cell", nearly_full & marks.engine.in_lines)


def find_box_singles(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each symbol that has only one place in a box or region."""
    return _find_hidden(marks, "hidden-single", marks.engine.in_boxes, BOX_SINGLE_RATING)


def find_line_singles(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each symbol that has only one place in a row, a column or a diagonal."""
    return _find_hidden(marks, "hidden-single", marks.engine.in_lines)


def find_naked_singles(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each cell that has only one candidate."""
    engine = marks.engine
    for move in engine.singles(marks.state, engine.in_cells):
        cell, symbol = engine.candidate_of[move]
        yield marks.make_step("naked-single", [symbol], [cell], units=[], places=(cell, symbol))


def _find_hidden(
    marks: PencilMarks, technique: str, scope: Scope, rating: float | None = None
) -> Iterator[Step]:
    """Yield a step for each symbol that has only one place in a unit of the scope."""
    engine = marks.engine
    for move in engine.singles(marks.state, scope):
        cell, symbol = engine.candidate_of[move]
        unit = engine.unit_of(move)
        yield marks.make_step(
            technique, [symbol], [cell], [unit], places=(cell, symbol), rating=rating
        )
