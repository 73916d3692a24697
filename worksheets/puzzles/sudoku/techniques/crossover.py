"""Crossover, in a diagonal Sudoku.

A diagonal must hold each symbol, so a cell that is a peer of all its places there cannot.
"""

from collections.abc import Iterator

from worksheets.puzzles.sudoku.solving.steps import Step
from worksheets.puzzles.sudoku.techniques.pencil_marks import PencilMarks, symbol_in


def find_crossovers(marks: PencilMarks) -> Iterator[Step]:
    """Yield a step for each symbol whose places on a diagonal bar it from other cells."""
    for diagonal in marks.diagonals:
        for symbol, cells in marks.places[diagonal].items():
            if len(cells) == 1:
                continue
            if barred := marks.engine.places_in_sight(marks.state, cells, symbol):
                removes = symbol_in(symbol, barred)
                yield marks.make_step(
                    "crossover", [symbol], sorted(cells), [diagonal], removes=removes
                )
