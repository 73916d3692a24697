"""The knight's tour."""

from worksheets.drawing.figure import Box, Figure, Icon
from worksheets.model.puzzle import REASON, RECALL, Puzzle
from worksheets.model.shared_options import BOARD_LABELS

PUZZLE = Puzzle(
    __name__,
    emblem=Figure(Box(0, 0, 1, 1), (Icon(0.5, 0.5, 0.86, "♞", "piece"),), "", ""),
    scene="🐇🐎🏰",
    usual="tour",
    order=(
        "moves", "degrees", "tour", "fill", "verse", "warnsdorff", "stuck", "graph", "colors",
        "close",
    ),
    demands={"moves": RECALL, "degrees": RECALL, "stuck": REASON, "colors": REASON},
    whole_sheet={"coordinates": BOARD_LABELS},
    answers={"KnightAnswer": "solve"},
    poster_figures=("tour", "move", "choice", "colors"),
)  # fmt: skip
