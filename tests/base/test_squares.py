import pytest
from hypothesis import given
from hypothesis import strategies as st

from worksheets import WorksheetError
from worksheets.base.squares import Size, parse_size, parse_square, parse_squares, square_name


def test_every_way_of_typing_squares():
    typed = "a8, C7;0:2 (1|3),( 2 | 4 ) (3,5)"
    assert parse_squares("x", typed, Size(8, 8)) == ((0, 0), (1, 2), (0, 2), (1, 3), (2, 4), (3, 5))
    assert parse_squares("x", ["aa1", [0, 27]], Size(3, 30)) == ((2, 26), (0, 27))


@given(st.integers(0, 99), st.integers(0, 99), st.sampled_from(["chess", "index"]))
def test_a_name_reads_back(row, column, coordinates):
    size = Size(100, 100)
    assert parse_square("x", square_name((row, column), size, coordinates), size) == (row, column)


@pytest.mark.parametrize("typed", ["i1", "a9", "a0", "8:0", "11", "a", "", "a1b2", "a²"])
def test_a_bad_square_is_refused(typed):
    with pytest.raises(WorksheetError, match="a1"):
        parse_square("start", typed, Size(8, 8))


def test_sizes_are_rows_by_columns():
    assert {parse_size(typed, 9) for typed in ("5x6", "5 X 6", "5×6", (5, 6))} == {Size(5, 6)}
    assert Size(5, 6).is_dark((4, 0)) and Size(8, 8).is_dark((7, 0))
