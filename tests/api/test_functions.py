"""The Python API. What earlier releases promised is in tests/released/."""

import pickle
import subprocess
import sys

import pytest

import worksheets


def test_a_drawing_shows_itself_in_jupyter():
    drawing = worksheets.draw_knight("3x4", steps=True)
    assert len(drawing) == drawing._repr_html_().count("<svg") == 12
    assert len(drawing[1:3].save()) == 2
    assert drawing[0]._repr_svg_().startswith("<svg") and "a1" in drawing[0].alt_text
    assert [path.name for path in drawing[3].save("one.png")] == ["one.png"]


@pytest.mark.parametrize(
    "call",
    [
        lambda: worksheets.build(colour="red"),
        lambda: worksheets.sheet("chess"),
        lambda: worksheets.sheet("sudoku", levle="easy"),
        lambda: worksheets.draw_queens(widht=80),
        lambda: worksheets.solve_knight(seed=-1),
        lambda: worksheets.generate_sudoku(jobs=0),
    ],
)
def test_a_bad_option_raises_our_own_error(call):
    with pytest.raises(worksheets.WorksheetError):
        call()


@pytest.mark.parametrize("words", [["--help"], ["queens", "solve", "--size", "4"]])
def test_helping_and_solving_load_no_slow_library(words):
    code = (
        f"import sys; from worksheets.cli.main import run; run({words});"
        "slow = {'reportlab', 'svgwrite', 'cairosvg', 'fontTools', 'worksheets.drawing.fonts',"
        "        'pydantic', 'filelock', 'tomlkit'};"
        "print(sorted(slow & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("[]\n")


def test_a_puzzles_function_is_a_function_like_any_other():
    assert pickle.loads(pickle.dumps(worksheets.solve_queens)) is worksheets.solve_queens
    assert "Warnsdorff" in worksheets.draw_knight.__doc__ and "solve_sudoku" in dir(worksheets)
    with pytest.raises(worksheets.WorksheetError, match="puzzle needs a value"):
        worksheets.solve_sudoku(None)
    with pytest.raises(AttributeError):
        worksheets.solve_chess  # noqa: B018
