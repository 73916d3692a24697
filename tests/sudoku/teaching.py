"""The cases of this puzzle for the tests in `tests/teaching/`."""

HINT_OPTIONS = {
    "sudoku.solve": [
        {"size": 4},
        {},
        {"size": 6, "level": "medium", "taught": "hidden-single, naked-single"},
        {"technique": "pointing", "taught": "hidden-single, naked-single, pointing"},
    ],
    "sudoku.next-step": [
        {"size": 6, "technique": "hidden-single"},
        {"size": 6, "technique": "naked-single"},
        {"technique": "pointing"},
        {"technique": "naked-pair"},
    ],
    **{f"sudoku.{own}": [{"size": 6}] for own in ("mistake", "candidates", "relabel", "ambiguous")},
}

CROWDED = {
    "sudoku.solve": {"size": 4, "count": 20},
    "sudoku.mistake": {"size": 4, "count": 20},
    "sudoku.candidates": {"size": 4, "count": 10},
    "sudoku.next-step": {"size": 4, "count": 10},
    "sudoku.relabel": {"size": 4, "count": 10},
    "sudoku.ambiguous": {"size": 4, "count": 10},
    "sudoku.cage-sums": {"count": 2},
}

MARKED = {"sudoku-variants": 2}

ONE_PUZZLE_A_SIZE = set()

ANSWERED_BESIDE_THE_BOARD = {"sudoku.cage-sums"}
