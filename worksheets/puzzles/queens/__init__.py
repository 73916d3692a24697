"""The N-queens puzzle."""

from worksheets.drawing.figure import Box, Figure, Icon
from worksheets.model.programs import CODE_LANGUAGE
from worksheets.model.puzzle import REASON, RECALL, Puzzle
from worksheets.model.shared_options import BOARD_LABELS

PUZZLE = Puzzle(
    __name__,
    emblem=Figure(Box(0, 0, 1, 1), (Icon(0.5, 0.5, 0.86, "♛", "piece"),), "", ""),
    scene="🐎♛🏰",
    usual="complete",
    order=(
        "blank", "attacks", "conflicts", "place", "complete", "allowed", "trace", "tree", "stack",
        "code", "method", "families", "fundamental", "all",
    ),
    demands={"attacks": RECALL, "conflicts": RECALL, "allowed": RECALL, "fundamental": REASON},
    whole_sheet={"coordinates": BOARD_LABELS, "code_language": CODE_LANGUAGE},
    answers={"QueensAnswer": "solve"},
    poster_figures=("families", "move", "turn", "count"),
)  # fmt: skip
