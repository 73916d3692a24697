import pytest

import worksheets
from worksheets.drawing.figure import Icon
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist

PUZZLE = "12.43..22..34.21"


@pytest.mark.parametrize(
    ("typed", "size", "expected"),
    [
        ("digits", 12, "123456789ABC"),
        ("Greek", 4, "ΑΒΓΔ"),
        ("абвгдежзик", 6, "абвгде"),
        ("BA\u0308RE", 4, "BÄRE"),
        ("a b c d", 4, "abcd"),
    ],
)
def test_symbols(typed, size, expected):
    assert alphabet(typed, size) == tuple(expected)


@pytest.mark.parametrize("symbols", ["●○■□", "♠♥♦♣", "●,●●,●▲,▲"])
def test_own_symbols_are_never_drawn_hollow(symbols):
    figure = SudokuArtist(alphabet(symbols, 4), "en").grid((0,) * 16, (1, 2, 3, 4) * 4)
    assert not any(isinstance(shape, Icon) for shape in figure.shapes)
    assert worksheets.sheet("sudoku", puzzle=PUZZLE, symbols=symbols).files
