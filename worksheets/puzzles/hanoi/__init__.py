"""The Towers of Hanoi."""

from worksheets.model.programs import CODE_LANGUAGE
from worksheets.model.puzzle import Puzzle
from worksheets.puzzles.hanoi.shapes import EMBLEM

PUZZLE = Puzzle(
    __name__,
    emblem=EMBLEM,
    usual="solve",
    order=(
        "play", "follow", "mistake", "complete", "solve", "count", "graph", "tree", "trace", "code",
        "predict",
    ),
    whole_sheet={"code_language": CODE_LANGUAGE},
    answers={"HanoiAnswer": "solve"},
)  # fmt: skip
