import pytest

from worksheets.base.squares import Size
from worksheets.puzzles.knight.tours.backtracking import completions
from worksheets.puzzles.knight.tours.existence import obstacle, starts

SMALL = [
    *((rows, columns) for rows in (1, 2) for columns in range(rows, 7)),
    *((3, columns) for columns in range(3, 11)),
    *[(4, 4), (4, 5), (4, 6), (5, 5), (5, 6)],
]


@pytest.mark.parametrize("closed", [False, True])
@pytest.mark.parametrize(("rows", "columns"), SMALL)
def test_starts_agree_with_exhaustive_search(rows, columns, closed):
    size = Size(rows, columns)
    found = [start for start in size.squares() if completions(size, (start,), closed, most=1)]
    assert starts(size, closed) == found
    assert starts(Size(columns, rows), closed) == sorted(start[::-1] for start in found)


@pytest.mark.parametrize(
    ("size", "start", "closed", "reason"),
    [
        ((1, 1), (0, 0), False, None),
        ((1, 1), (0, 0), True, "single-square"),
        ((1, 5), (0, 1), False, "too-narrow"),
        ((2, 4), (0, 0), True, "too-narrow"),
        ((3, 3), (0, 1), False, "unreachable-centre"),
        ((3, 3), (0, 0), True, "unreachable-centre"),
        ((5, 5), (0, 1), True, "odd-board"),
        ((3, 7), (0, 1), False, "wrong-colour"),
        ((99, 99), (0, 1), False, "wrong-colour"),
        ((3, 4), (0, 0), True, "four-wide"),
        ((4, 100), (1, 0), True, "four-wide"),
        ((3, 4), (0, 1), False, "inner-line"),
        ((3, 4), (1, 0), False, None),
        ((4, 9), (2, 0), False, "inner-line"),
        ((4, 9), (0, 2), False, None),
        ((3, 5), (0, 1), False, "small-board"),
        ((4, 4), (1, 1), False, "small-board"),
        ((3, 8), (1, 2), True, "small-board"),
        ((3, 7), (1, 3), False, "small-board-start"),
        ((3, 8), (1, 5), False, "small-board-start"),
    ],
)
def test_the_reason_is_the_true_one_either_way_up(size, start, closed, reason):
    assert obstacle(Size(*size), start, closed) == reason
    assert obstacle(Size(*size[::-1]), start[::-1], closed) == reason
