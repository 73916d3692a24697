"""Made by `tools/write_types.py` from the declarations. Do not edit it."""

# ruff: noqa: E501, I001
# fmt: off
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypedDict

from worksheets.base.squares import TypedSquares
from worksheets.files.source import PathLike


class _Settings(TypedDict, total=False):
    output: PathLike | None
    seed: int | None
    title: str | None
    subtitle: str | None
    lang: Literal['de', 'en'] | None
    paper: Literal['a4', 'letter', 'legal', 'a3', 'a5'] | None
    layout: Literal['pages', 'half', 'cards', 'booklet', 'slides'] | None
    theme: PathLike | None
    font: PathLike | None
    logo: PathLike | None
    figures: Literal['svg', 'png', 'pdf'] | None
    key: Literal['separate', 'append', 'none'] | None
    copies: int | None
    roster: PathLike | None
    class_: str | int | None
    groups: str | Sequence[str] | None
    series: int | None
    reroll: str | int | Sequence[str | int] | None
    test: bool | None
    grades: str | Mapping[str, float] | None
    notes: bool | None
    hint_cards: bool | None
    duplex: bool | None
    no_records: bool | None
    jobs: int | None


class BuildOptions(_Settings, total=False):
    coordinates: Literal['chess', 'index', 'none'] | None
    code_language: Literal['pseudocode', 'java', 'python'] | None


class SheetOptions(_Settings, total=False):
    size: int | str | tuple[int, int] | None
    coordinates: Literal['chess', 'index', 'none'] | None
    instructions: str | None
    per_page: int | None
    new_page: bool | None
    show: Literal['question', 'answer'] | None
    count: int | None
    minutes: int | None
    optional: bool | None
    points: float | str | None
    questions: str | bool | Sequence[str | bool] | None
    queens: TypedSquares | None
    level: Literal['beginner', 'easy', 'medium', 'hard', 'expert'] | None
    squares: TypedSquares | None
    code_language: Literal['pseudocode', 'java', 'python'] | None
    start: str | tuple[int, int] | None
    closed: bool | None
    holes: TypedSquares | None
    head_start: int | None
    by_rule: bool | None
    text: str | None
    unit: Literal['letters', 'syllables', 'words'] | None
    symmetry: Literal['half-turn', 'quarter-turn', 'mirror', 'none'] | None
    symbols: str | None
    variant: Literal['classic', 'diagonal', 'jigsaw', 'killer', 'adjacent', 'cyclic'] | None
    input: PathLike | None
    puzzle: str | None
    technique: Literal['last-cell', 'hidden-single', 'direct-pointing', 'direct-claiming', 'direct-hidden-pair', 'naked-single', 'direct-hidden-triple', 'pointing', 'claiming', 'naked-pair', 'x-wing', 'hidden-pair', 'naked-triple', 'swordfish', 'hidden-triple', 'skyscraper', 'two-string-kite', 'turbot-fish', 'xy-wing', 'grouped-skyscraper', 'grouped-two-string-kite', 'grouped-turbot-fish', 'xyz-wing', 'crossover', 'leftovers', 'cage-last-cell', 'cage-sum', 'rule-of-45', 'cage-combinations', 'cage-digit', 'rule-of-45-lines', 'rule-of-45-cells', 'rule-of-45-lines-cells'] | None
    candidates: bool | None
    tiles: bool | None
    explain: bool | None
    taught: str | list[str] | None
    pegs: int | None
    disks: int | None
    goal: str | None
    detour: bool | None
    moves: int | None
    rule: str | None
    grid: Literal['square', 'hex'] | None
    markdown: str | None
    image: PathLike | None
    alt: str | None
    width: str | float | None
    lines: int | None
    answer: str | None
    board: Mapping[str, object] | None


if TYPE_CHECKING:
    from worksheets.base.problems import NoSolutionError, Problem, WorksheetError
    from worksheets.api.class_list import ClassList, read_roster
    from worksheets.api.drawing import Drawing
    from worksheets.api.listing import ExerciseInfo, OptionInfo, list_exercises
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
    def draw_sudoku(puzzle: PathLike | list[str] | tuple[str, ...], *, width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., lang: str | None = ..., steps: bool = ..., layout: str = ..., solution: bool = ..., candidates: bool = ..., symbols: str | None = ..., variant: str = ...) -> Drawing: ...
    def generate_sudoku(size: int | str = ..., *, level: str | None = ..., technique: str | None = ..., symmetry: str = ..., symbols: str = ..., variant: str = ..., count: int = ..., seed: int | None = ..., jobs: int | None = ...) -> SudokuBatch: ...
    def solve_hanoi(disks: int = ..., *, pegs: int = ..., variant: str = ..., start: str | None = ..., goal: str | None = ..., lang: str | None = ..., count_only: bool = ...) -> HanoiAnswer: ...
    def draw_hanoi(disks: int = ..., *, pegs: int = ..., variant: str = ..., start: str | None = ..., goal: str | None = ..., lang: str | None = ..., width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., steps: bool = ..., layout: str = ..., moves: int | None = ..., graph: bool = ..., tree: bool = ...) -> Drawing: ...
    def solve_ant(moves: int = ..., *, rule: str = ..., grid: str = ..., ants: str | Sequence[Sequence[int | str]] = ..., lang: str | None = ...) -> AntAnswer: ...
    def draw_ant(moves: int = ..., *, rule: str = ..., grid: str = ..., ants: str | Sequence[Sequence[int | str]] = ..., lang: str | None = ..., width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., steps: bool = ..., layout: str = ..., strip: bool = ...) -> Drawing: ...
    def draw_board(size: int | str | tuple[int, int] = ..., *, coordinates: str = ..., queens: TypedSquares | None = ..., knights: TypedSquares | None = ..., highlight: TypedSquares | None = ..., crosses: TypedSquares | None = ..., circles: TypedSquares | None = ..., holes: TypedSquares | None = ..., arrows: str | Sequence[str | TypedSquares] | None = ..., labels: str | Sequence[str] | Mapping[Any, str | int] | None = ..., width: str | float | None = ..., dpi: int = ..., theme: PathLike | None = ..., font: PathLike | None = ..., lang: str | None = ...) -> Drawing: ...

    __all__ = ['AntAnswer', 'ClassList', 'Drawing', 'ExerciseInfo', 'HanoiAnswer', 'KnightAnswer', 'NoSolutionError', 'OptionInfo', 'PrintoutInfo', 'Problem', 'QueensAnswer', 'Result', 'SudokuAnswer', 'SudokuBatch', 'TemplateInfo', 'WorksheetError', 'build', 'check', 'draw_ant', 'draw_board', 'draw_hanoi', 'draw_knight', 'draw_queens', 'draw_sudoku', 'generate_sudoku', 'list_exercises', 'list_printouts', 'list_templates', 'make_key', 'new_recipe', 'read_roster', 'render', 'sheet', 'solve_ant', 'solve_hanoi', 'solve_knight', 'solve_queens', 'solve_sudoku']
