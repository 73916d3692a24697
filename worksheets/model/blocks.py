"""What questions and answers are made of. Blocks say nothing about where they stand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from worksheets.drawing.figure import Figure

Use = Literal["write", "sketch", "large", "look", "glance"]
"""How large a board must be: to write on, one of several to write on, a page's centrepiece,
to read, or one of many to read."""


@dataclass(frozen=True)
class Words:
    text: str
    bold: bool = False
    leads: bool = False
    """It introduces the next block, and stays on a page with it."""


@dataclass(frozen=True)
class Lines:
    """Lines to write on."""

    count: int


@dataclass(frozen=True)
class Gap:
    """A place in a table or a program for the pupil to fill; the key shows `answer` in it."""

    answer: str


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[str | Gap, ...], ...]
    filled: bool = False


@dataclass(frozen=True)
class Code:
    lines: tuple[tuple[str | Gap, ...], ...]
    filled: bool = False


@dataclass(frozen=True)
class Board:
    figure: Figure
    use: Use = "look"
    name: str = ""
    """Tells the boards of one question or answer apart in file names."""
    label: str = ""
    tag: str = ""
    """A word or two above the board's right corner."""
    caption: str = ""
    lines: int = 0


@dataclass(frozen=True)
class Boards:
    """Boards in rows."""

    boards: tuple[Board, ...]
    together: bool = False
    """On one page, if they can be read there."""


@dataclass(frozen=True)
class Question:
    """A sub-question. Pupils get its prompt and lines, and the key gets its answer."""

    prompt: str
    lines: int
    answer: str
    in_key: Literal["alone", "with-prompt", "as-note"] = "alone"
    about: tuple[Boards, ...] = ()
    """Stands between the prompt and the lines."""


Prose = Words | Lines | Table | Code


@dataclass(frozen=True)
class Beside:
    """A board with text to its right, or below it where the paper is narrow."""

    board: Board
    blocks: tuple[Prose | Question, ...]


Block = Prose | Question | Board | Boards | Beside


def boards_in(blocks: Iterable[Block]) -> Iterator[Board]:
    for block in blocks:
        if isinstance(block, Board):
            yield block
        elif isinstance(block, Boards):
            yield from block.boards
        elif isinstance(block, Beside):
            yield block.board


def questions_in(blocks: Iterable[Block]) -> Iterator[Question]:
    for block in blocks:
        if isinstance(block, Question):
            yield block
        elif isinstance(block, Beside):
            yield from questions_in(block.blocks)
