import pytest

from tests.checkers import knight
from worksheets.base.problems import WorksheetError
from worksheets.base.squares import Size, parse_squares
from worksheets.puzzles.knight.rules import check_route, is_jump, is_tour, jumps, onward_counts
from worksheets.puzzles.knight.tours.bitboards import Bitboard, each_bit

CHESSBOARD = Size(8, 8)


@pytest.mark.parametrize("size", [Size(1, 1), Size(5, 1), Size(3, 3), Size(7, 2), CHESSBOARD])
def test_jumps_are_the_knights_in_reading_order(size):
    board = Bitboard(size)
    for a in size.squares():
        expected = tuple(b for b in size.squares() if knight.is_jump(a, b))
        assert jumps(a, size) == expected
        assert tuple(b for b in size.squares() if is_jump(a, b)) == expected
        assert tuple(map(board.square, each_bit(board.reach(board.bit(a))))) == expected


def test_onward_counts_leave_out_visited_squares():
    counts = onward_counts(((0, 0), (1, 2)), CHESSBOARD)
    assert list(counts.items()) == [((0, 4), 3), ((2, 0), 3), ((2, 4), 7), ((3, 1), 5), ((3, 3), 7)]


def test_a_legal_route_passes():
    check_route("path", parse_squares("path", "a1,b3,c5", CHESSBOARD), CHESSBOARD)


@pytest.mark.parametrize(
    ("typed", "coordinates", "message"),
    [
        ("a1,b3,b4", "chess", "path: Move 2, from b3 to b4, is not a knight's move."),
        (
            "a1,b2",
            "index",
            "path: Move 1, from (7,\u00a00) to (6,\u00a01), is not a knight's move.",
        ),
        ("a1,b3,a1", "none", "path: Move 2, from b3 to a1, visits a1 a second time."),
        ("", "chess", "path: No square was given."),
    ],
)
def test_a_fault_is_named(typed, coordinates, message):
    with pytest.raises(WorksheetError) as error:
        check_route("path", parse_squares("path", typed, CHESSBOARD), CHESSBOARD, coordinates)
    assert str(error.value).startswith(message)


def test_a_square_off_the_board_is_refused():
    with pytest.raises(WorksheetError, match="not on the 8×8 board"):
        check_route("path", ((0, 0), (-1, 2)), CHESSBOARD)


def test_is_tour():
    size, tour = Size(3, 4), next(knight.fillings(3, 4, {}))
    assert is_tour(tour, size)
    assert not is_tour(tour, size, closed=True)
    assert not is_tour(tour, Size(4, 3))
    assert not is_tour(tour[:-1], size)
    assert not is_tour((*tour[:-1], tour[-3]), size)
    assert not is_tour(tuple(size.squares()), size)
