"""Within a version, a seed stands for its puzzles. If these change, raise the version."""

import worksheets
from tests.readback import pdf


def test_what_a_seed_gives_in_this_version():
    sudoku, queens, knight = (
        pdf.boards(worksheets.sheet(puzzle, size=6, count=1, seed=1).files[0])[-1]
        for puzzle in ("sudoku", "queens", "knight")
    )
    assert {
        "version": worksheets.__version__,
        "generate": worksheets.generate_sudoku(4, seed=1).puzzles[0].puzzle,
        "tour": worksheets.solve_knight(5, seed=1).path[-1],
        "sudoku": "".join(map(str, sudoku.grid())),
        "queens": sorted(queens.queens),
        "knight": sorted(knight.pieces),
    } == {
        "version": "0.1.0",
        "generate": "23..41.21.23..14",
        "tour": (1, 3),
        "sudoku": "034521002060003604401200040100215340",
        "queens": [(3, 1)],
        "knight": [(5, 1)],
    }
