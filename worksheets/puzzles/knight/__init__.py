"""The knight's tour."""

from worksheets.model.puzzle import Puzzle
from worksheets.model.shared_options import BOARD_LABELS

PUZZLE = Puzzle(
    __name__,
    usual="tour",
    order=(
        "moves", "degrees", "tour", "fill", "verse", "warnsdorff", "stuck", "graph", "colors",
        "close",
    ),
    whole_sheet={"coordinates": BOARD_LABELS},
    answers={"KnightAnswer": "solve"},
)  # fmt: skip
