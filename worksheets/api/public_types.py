"""The package's public names. Only type checkers import this module.

Made by `tools/write_types.py` from the declarations. Do not edit it.
"""

# ruff: noqa: E501, I001
# fmt: off
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from worksheets.base.squares import TypedSquares
from worksheets.files.source import PathLike

if TYPE_CHECKING:
    from worksheets.base.problems import NoSolutionError, Problem, WorksheetError
    from worksheets.api.class_list import ClassList, read_roster
    from worksheets.api.drawing import Drawing
    from worksheets.api.exercise_list import ExerciseInfo, OptionInfo, list_exercises
    from worksheets.api.lost_key import make_key
    from worksheets.api.printouts import PrintoutInfo, list_printouts
    from worksheets.api.result import Result
    from worksheets.api.sheets import build, check, render, sheet
    from worksheets.api.templates import TemplateInfo, list_templates, new_recipe
    from worksheets.puzzles.queens.commands.solve import QueensAnswer
    from worksheets.puzzles.knight.commands.solve import KnightAnswer
    from worksheets.puzzles.sudoku.commands.solve import SudokuAnswer
    from worksheets.puzzles.sudoku.commands.generate import SudokuBatch
    from worksheets.puzzles.hanoi.commands.solve import HanoiAnswer
    from worksheets.puzzles.ant.commands.solve import AntAnswer

    def solve_queens(size: int | str = ..., *, queens: TypedSquares | None = ..., all: bool = ..., fundamental: bool = ..., coordinates: str = ..., lang: str | None = ..., count_only: bool = ...) -> QueensAnswer: ...
    def draw_queens(size: int | str = ..., *, queens: TypedSquares | None = ..., all: bool = ..., fundamental: bool = ..., coordinates: str = ..., lang: str | None = ..., width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., steps: bool = ..., layout: str = ..., attacks: bool = ..., given_only: bool = ..., tree: bool = ..., depth: int | None = ...) -> Drawing: ...
    def solve_knight(size: int | str | tuple[int, int] = ..., *, start: str | tuple[int, int] | None = ..., closed: bool = ..., path: TypedSquares | None = ..., holes: TypedSquares | None = ..., seed: int = ..., coordinates: str = ..., lang: str | None = ...) -> KnightAnswer: ...
    def draw_knight(size: int | str | tuple[int, int] = ..., *, start: str | tuple[int, int] | None = ..., closed: bool = ..., path: TypedSquares | None = ..., holes: TypedSquares | None = ..., seed: int = ..., coordinates: str = ..., lang: str | None = ..., width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., steps: bool = ..., layout: str = ..., style: str | None = ..., hints: bool = ...) -> Drawing: ...
    def solve_sudoku(puzzle: PathLike | list[str] | tuple[str, ...], *, explain: bool = ..., variant: str = ..., lang: str | None = ..., jobs: int | None = ...) -> list[SudokuAnswer]: ...
    def draw_sudoku(puzzle: PathLike | list[str] | tuple[str, ...], *, width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., lang: str | None = ..., steps: bool = ..., layout: str = ..., solution: bool = ..., candidates: bool = ..., symbols: str | Sequence[PathLike] | None = ..., variant: str = ...) -> Drawing: ...
    def generate_sudoku(size: int | str = ..., *, level: str | None = ..., technique: str | None = ..., symmetry: str = ..., symbols: str | Sequence[PathLike] = ..., variant: str = ..., count: int = ..., seed: int | None = ..., jobs: int | None = ...) -> SudokuBatch: ...
    def solve_hanoi(disks: int = ..., *, pegs: int = ..., variant: str = ..., start: str | None = ..., goal: str | None = ..., lang: str | None = ..., count_only: bool = ...) -> HanoiAnswer: ...
    def draw_hanoi(disks: int = ..., *, pegs: int = ..., variant: str = ..., start: str | None = ..., goal: str | None = ..., lang: str | None = ..., width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., steps: bool = ..., layout: str = ..., moves: int | None = ..., graph: bool = ..., tree: bool = ...) -> Drawing: ...
    def solve_ant(moves: int = ..., *, rule: str = ..., grid: str = ..., ants: str | Sequence[Sequence[int | str]] = ..., lang: str | None = ...) -> AntAnswer: ...
    def draw_ant(moves: int = ..., *, rule: str = ..., grid: str = ..., ants: str | Sequence[Sequence[int | str]] = ..., lang: str | None = ..., width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., steps: bool = ..., layout: str = ..., strip: bool = ...) -> Drawing: ...
    def draw_board(size: int | str | tuple[int, int] = ..., *, coordinates: str = ..., queens: TypedSquares | None = ..., knights: TypedSquares | None = ..., highlight: TypedSquares | None = ..., crosses: TypedSquares | None = ..., circles: TypedSquares | None = ..., holes: TypedSquares | None = ..., arrows: str | Sequence[str | TypedSquares] | None = ..., labels: str | Sequence[str] | Mapping[Any, str | int] | None = ..., width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., lang: str | None = ...) -> Drawing: ...

    __all__ = ['AntAnswer', 'ClassList', 'Drawing', 'ExerciseInfo', 'HanoiAnswer', 'KnightAnswer', 'NoSolutionError', 'OptionInfo', 'PrintoutInfo', 'Problem', 'QueensAnswer', 'Result', 'SudokuAnswer', 'SudokuBatch', 'TemplateInfo', 'WorksheetError', 'build', 'check', 'draw_ant', 'draw_board', 'draw_hanoi', 'draw_knight', 'draw_queens', 'draw_sudoku', 'generate_sudoku', 'list_exercises', 'list_printouts', 'list_templates', 'make_key', 'new_recipe', 'read_roster', 'render', 'sheet', 'solve_ant', 'solve_hanoi', 'solve_knight', 'solve_queens', 'solve_sudoku']
