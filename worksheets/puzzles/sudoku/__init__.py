"""Sudoku."""

from worksheets.model.puzzle import Puzzle

PUZZLE = Puzzle(
    __name__,
    usual="solve",
    order=("solve", "mistake", "candidates", "next-step", "relabel", "ambiguous"),
    answers={"SudokuAnswer": "solve", "SudokuBatch": "generate"},
)
