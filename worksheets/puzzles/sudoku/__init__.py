"""Sudoku."""

from worksheets.drawing.figure import Box, Figure, Line, Rect, Shape
from worksheets.model.puzzle import REASON, RECALL, Puzzle

# The emblem is a grid of 3×3 cells, three of which are filled. These are the places of its lines.
_LINES = [0.11 + 0.26 * index for index in range(4)]
_EMBLEM: tuple[Shape, ...] = (
    *(Rect(_LINES[x], _LINES[y], 0.26, 0.26, "piece") for x, y in ((0, 0), (2, 1), (1, 2))),
    *(Line(((at, _LINES[0]), (at, _LINES[-1])), "edge") for at in _LINES),
    *(Line(((_LINES[0], at), (_LINES[-1], at)), "edge") for at in _LINES),
)

PUZZLE = Puzzle(
    __name__,
    emblem=Figure(Box(0, 0, 1, 1), _EMBLEM, "", ""),
    scene="🐇🐕🏡",
    usual="solve",
    order=("solve", "mistake", "candidates", "next-step", "relabel", "ambiguous", "cage-sums"),
    demands={"mistake": RECALL, "candidates": RECALL, "relabel": REASON, "ambiguous": REASON},
    answers={"SudokuAnswer": "solve", "SudokuBatch": "generate"},
)
