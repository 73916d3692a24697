"""Printable N-queens, knight's tour and Sudoku worksheets with computed answer keys.

The names in `__all__` are the public API. Every submodule is private and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from worksheets.base.version import __version__ as __version__

if TYPE_CHECKING:
    from worksheets.base.errors import NoSolutionError as NoSolutionError
    from worksheets.base.errors import WorksheetError as WorksheetError
    from worksheets.compose.building import build as build
    from worksheets.compose.building import sheet as sheet
    from worksheets.compose.listing import ExerciseInfo as ExerciseInfo
    from worksheets.compose.listing import OptionInfo as OptionInfo
    from worksheets.compose.listing import list_exercises as list_exercises
    from worksheets.compose.lost_key import make_key as make_key
    from worksheets.compose.result import Result as Result
    from worksheets.compose.templates import TemplateInfo as TemplateInfo
    from worksheets.compose.templates import list_templates as list_templates
    from worksheets.compose.templates import new_recipe as new_recipe
    from worksheets.drawing.export import Drawing as Drawing
    from worksheets.knight.drawing import draw_knight as draw_knight
    from worksheets.knight.solving import KnightAnswer as KnightAnswer
    from worksheets.knight.solving import solve_knight as solve_knight
    from worksheets.queens.drawing import draw_queens as draw_queens
    from worksheets.queens.solving import QueensAnswer as QueensAnswer
    from worksheets.queens.solving import solve_queens as solve_queens
    from worksheets.sudoku.drawing import draw_sudoku as draw_sudoku
    from worksheets.sudoku.solving import SudokuAnswer as SudokuAnswer
    from worksheets.sudoku.solving import SudokuBatch as SudokuBatch
    from worksheets.sudoku.solving import generate_sudoku as generate_sudoku
    from worksheets.sudoku.solving import solve_sudoku as solve_sudoku

# Imported on first use, so that each command loads only what it needs.
_HOMES = {
    "base.errors": ("NoSolutionError", "WorksheetError"),
    "compose.building": ("build", "sheet"),
    "compose.listing": ("ExerciseInfo", "OptionInfo", "list_exercises"),
    "compose.lost_key": ("make_key",),
    "compose.result": ("Result",),
    "compose.templates": ("TemplateInfo", "list_templates", "new_recipe"),
    "drawing.export": ("Drawing",),
    "knight.drawing": ("draw_knight",),
    "knight.solving": ("KnightAnswer", "solve_knight"),
    "queens.drawing": ("draw_queens",),
    "queens.solving": ("QueensAnswer", "solve_queens"),
    "sudoku.drawing": ("draw_sudoku",),
    "sudoku.solving": ("SudokuAnswer", "SudokuBatch", "generate_sudoku", "solve_sudoku"),
}

if not TYPE_CHECKING:
    __all__ = sorted(name for names in _HOMES.values() for name in names)

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"worksheets.{module}"), name)
        raise AttributeError(f"module 'worksheets' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
