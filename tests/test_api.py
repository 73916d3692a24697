"""The public names are a promise: this list may grow, and never shrink."""

import inspect
import subprocess
import sys

import pytest

import worksheets

FUNCTIONS = {
    "build": "recipe options",
    "sheet": "puzzle exercise options",
    "make_key": "sheet output font",
    "new_recipe": "template output",
    "list_templates": "",
    "list_exercises": "name",
    "solve_queens": "size queens all fundamental count_only coordinates lang",
    "solve_knight": "size start closed path seed coordinates lang",
    "solve_sudoku": "puzzle explain lang jobs",
    "generate_sudoku": "size level technique symmetry symbols count seed jobs",
    "draw_queens": "size queens all fundamental attacks given_only steps coordinates look",
    "draw_knight": "size start closed path seed style hints steps coordinates look",
    "draw_sudoku": "puzzle solution candidates steps symbols look",
}
CLASSES = {
    "Drawing", "ExerciseInfo", "KnightAnswer", "NoSolutionError", "OptionInfo", "QueensAnswer",
    "Result", "SudokuAnswer", "SudokuBatch", "TemplateInfo", "WorksheetError",
}  # fmt: skip


def test_the_public_names():
    assert set(worksheets.__all__) == set(FUNCTIONS) | CLASSES
    assert all(inspect.isclass(getattr(worksheets, name)) for name in CLASSES)
    for name, parameters in FUNCTIONS.items():
        assert list(inspect.signature(getattr(worksheets, name)).parameters) == parameters.split()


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


def test_help_loads_no_painter():
    code = (
        "import sys; from worksheets.cli.main import run; run(['--help']);"
        "print(sorted({'reportlab', 'svgwrite', 'cairosvg', 'fontTools'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("[]\n")
