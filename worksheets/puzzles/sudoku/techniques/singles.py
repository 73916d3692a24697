"""A symbol with one place in a unit, or a cell with one candidate."""

from collections.abc import Iterator

from worksheets.puzzles.sudoku.solving.steps import BOX_SINGLE_RATING, Step
from worksheets.puzzles.sudoku.techniques.marks import Marks


def last_cells(marks: Marks) -> Iterator[Step]:
    nearly_full = marks.layout.in_nearly_full_units(marks.state)
    yield from _hidden(marks, "last-cell", nearly_full & marks.layout.in_boxes)
    yield from _hidden(marks, "last-cell", nearly_full & marks.layout.in_lines)


def box_singles(marks: Marks) -> Iterator[Step]:
    return _hidden(marks, "hidden-single", marks.layout.in_boxes, BOX_SINGLE_RATING)


def line_singles(marks: Marks) -> Iterator[Step]:
    return _hidden(marks, "hidden-single", marks.layout.in_lines)


def naked_singles(marks: Marks) -> Iterator[Step]:
    layout = marks.layout
    for move in layout.singles(marks.state, layout.in_cells):
        cell, symbol = layout.candidate_of[move]
        yield marks.step("naked-single", [symbol], [cell], [], places=(cell, symbol))


def _hidden(marks: Marks, name: str, scope: int, rating: float | None = None) -> Iterator[Step]:
    layout = marks.layout
    for move in layout.singles(marks.state, scope):
        cell, symbol = layout.candidate_of[move]
        unit = layout.unit_of(move)
        yield marks.step(name, [symbol], [cell], [unit], places=(cell, symbol), rating=rating)
