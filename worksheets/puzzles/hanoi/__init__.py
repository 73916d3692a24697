"""The Towers of Hanoi."""

from worksheets.model.programs import CODE_LANGUAGE
from worksheets.model.puzzle import REASON, RECALL, Puzzle
from worksheets.puzzles.hanoi.shapes import EMBLEM

PUZZLE = Puzzle(
    __name__,
    emblem=EMBLEM,
    scene="🐒🐘🛕",
    usual="solve",
    order=(
        "play", "follow", "mistake", "complete", "solve", "count", "graph", "tree", "trace", "code",
        "method", "predict",
    ),
    demands={"play": RECALL, "follow": RECALL, "mistake": RECALL, "predict": REASON},
    whole_sheet={"code_language": CODE_LANGUAGE},
    answers={"HanoiAnswer": "solve"},
)  # fmt: skip
