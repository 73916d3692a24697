"""The keyword arguments of `build`, `render` and `sheet`, for type checkers.

Made by `tools/write_types.py` from the declarations. Do not edit it.
"""

# ruff: noqa: E501
# fmt: off
from collections.abc import Mapping, Sequence
from typing import Literal, TypedDict

from worksheets.base.squares import TypedSquares
from worksheets.files.source import PathLike


class _SheetSettings(TypedDict, total=False):
    output: PathLike | None
    seed: int | None
    title: str | None
    subtitle: str | None
    lang: Literal['de', 'en'] | None
    paper: Literal['a4', 'letter', 'legal', 'a3', 'a5', 'a2'] | None
    layout: Literal['pages', 'half', 'cards', 'booklet', 'slides', 'poster'] | None
    theme: PathLike | None
    wording: Literal['simple', 'standard'] | None
    rules: bool | None
    font: PathLike | None
    logo: PathLike | None
    figures: Literal['svg', 'png', 'pdf'] | None
    key: Literal['separate', 'append', 'none'] | None
    copies: int | None
    roster: PathLike | None
    class_: str | int | None
    name_columns: str | Sequence[str] | None
    groups: str | Sequence[str] | None
    series: int | None
    reroll: str | int | Sequence[str | int] | None
    test: bool | None
    grades: str | Mapping[str, float] | None
    mark_book: bool | None
    rings: bool | None
    secret_word: bool | None
    secret_words: str | Sequence[str] | None
    notes: bool | None
    hint_cards: bool | None
    answers: bool | None
    duplex: bool | None
    no_records: bool | None
    jobs: int | None


class BuildOptions(_SheetSettings, total=False):
    coordinates: Literal['chess', 'index', 'none'] | None
    code_language: Literal['pseudocode', 'java', 'python'] | None


class SheetOptions(_SheetSettings, total=False):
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
    demand: int | None
    group: str | int | None
    sheets: str | int | Sequence[int] | None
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
    symbols: str | Sequence[PathLike] | None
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
    criteria: Sequence[str | Mapping[str, object]] | None
    board: Mapping[str, object] | None
    figure: Literal['queens-families', 'queens-move', 'queens-turn', 'queens-count', 'knight-tour', 'knight-move', 'knight-choice', 'knight-colors', 'ant-highway', 'ant-right', 'ant-left', 'ant-symmetry'] | None
