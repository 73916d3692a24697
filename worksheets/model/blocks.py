"""What questions and answers are made of. Blocks say nothing about where they stand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from worksheets.base.levels import Level
from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.figure import Figure, Shape
from worksheets.model.responses import Response

Use = Literal["write", "pencil", "cut", "read", "look", "glance"]
"""What sets the size of a board's cells: pupils write in them, or make pencil marks in them, or
lay cut-outs on them; or the board is one to work from, one to look at, or one of many."""


@dataclass(frozen=True)
class Words:
    text: str
    style: Literal["plain", "bold", "answer", "small"] = "plain"
    leads: bool = False
    """It introduces the next block, and stays on a page with it."""
    label: str = ""
    """Hangs to its left, like "a)"."""


@dataclass(frozen=True)
class Lines:
    """Lines to write on."""

    count: int


@dataclass(frozen=True)
class Boxes:
    """A box for a short answer beside each label."""

    labels: tuple[str, ...]


@dataclass(frozen=True)
class Ticks:
    """A box to tick beside each choice. A filled table ticks the `right` one."""

    choices: tuple[str, ...]
    right: int | None = None


@dataclass(frozen=True)
class Chips:
    """Things to cross out as they are used."""

    items: tuple[str, ...]


@dataclass(frozen=True)
class Gap:
    """A place in a table or a program for the pupil to fill; the key shows `answer` in it."""

    answer: str
    also: tuple[str, ...] = ()
    """Other answers that are right as well."""


Cell = str | Gap | Ticks


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    filled: bool = False
    is_written_in: bool = False
    """Its rows need room for handwriting, even those with no gap."""
    responses: tuple[Response, ...] = field(default=(), compare=False)
    """Only for a table whose gaps do not tell all its right answers."""


@dataclass(frozen=True)
class Code:
    lines: tuple[tuple[str | Gap, ...], ...]
    filled: bool = False


@dataclass(frozen=True)
class Terms:
    """Short labels, each with its text beside it."""

    rows: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Card:
    """Framed text with a title, such as a tip."""

    title: str
    blocks: tuple[Words | Terms, ...]


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False


Spans = tuple[Span, ...]


@dataclass(frozen=True)
class SpanTable:
    rows: tuple[tuple[Spans, ...], ...]
    """The first is the header."""
    aligns: tuple[str, ...]
    """For each column: left, center or right."""


@dataclass(frozen=True)
class Styled:
    """A paragraph, program or table of the teacher's Markdown."""

    content: Spans | Code | SpanTable
    depth: int = 0
    """How many lists and quotations it stands in."""
    label: str = ""
    """The bullet or number of a list's item."""
    leads: bool = False


@dataclass(frozen=True)
class Image:
    bitmap: Bitmap
    alt: str = ""
    width: float | None = None
    """In points, if there is that much room."""


@dataclass(frozen=True)
class Question:
    """A sub-question. Pupils get its prompt and room, and the key its prompt and answer."""

    prompt: str
    room: Lines | Boxes | Ticks | None
    answer: str
    about: tuple["Boards | Image", ...] = ()
    """Stands between the prompt and the room."""
    styled: tuple[Styled | Lines, ...] = ()
    """What pupils get in place of the plain prompt."""
    responses: tuple[Response, ...] = field(default=(), compare=False)
    """One for each box, and otherwise one for the whole question."""


Prose = Words | Lines | Boxes | Ticks | Chips | Table | Code | Terms | Card | Styled | Image


@dataclass(frozen=True)
class Board:
    figure: Figure
    use: Use = "look"
    name: str = ""
    """Tells the boards of one question or answer apart in file names."""
    label: str = ""
    caption: str = ""
    aside: tuple[Prose | Question, ...] = ()
    """Stands beside it where there is room, and otherwise below."""
    spare: str = ""
    """With this caption, copies of it take up the room that is left."""
    tiles: tuple[tuple[Shape, ...], ...] = ()
    """To cut out, each drawn in the cell at the origin."""
    level: Level | None = None
    """Shown where the parts of a task differ in it."""
    is_cut_out: bool = False
    """The figure itself is pieces to cut out, which are no squares like `tiles`."""
    is_spare: bool = False
    """One of several boards, for another try. Cards and slides leave it out."""
    responses: tuple[Response, ...] = field(default=(), compare=False)
    """What pupils write or draw on this board."""


@dataclass(frozen=True)
class Boards:
    """Boards in rows."""

    boards: tuple[Board, ...]
    responses: tuple[Response, ...] = field(default=(), compare=False)
    """What pupils write or draw on all these boards together."""


@dataclass(frozen=True)
class Panel:
    """Teaches a rule or a technique. A sheet has it once, before the first task that needs it."""

    topic: str
    title: str
    lead: str
    text: str = ""
    picture: Figure | None = None
    examples: tuple[Board, ...] = ()
    """Up to three pictures with captions."""
    text_needs_picture: bool = False
    """A crowded card has no room for pictures, and then prints the title and the lead."""
    is_aid: bool = False
    """The task can be done without it, so a small page may have it after the first part."""

    @property
    def without_pictures(self) -> str:
        if self.text_needs_picture:
            return f"{self.title}: {self.lead}"
        return f"{self.lead} {self.text}".strip()


@dataclass(frozen=True)
class Columns:
    left: tuple[Card, ...]
    right: tuple[Card, ...]


@dataclass(frozen=True)
class Slip:
    """A strip of paper to cut off."""

    heading: str
    label: str
    text: str


Block = Prose | Question | Board | Boards | Panel | Columns | Slip


def boards_in(blocks: Iterable[Block]) -> Iterator[Board]:
    for block in blocks:
        if isinstance(block, Board):
            yield block
        elif isinstance(block, Boards):
            yield from block.boards


def questions_in(blocks: Iterable[Block]) -> Iterator[Question]:
    for block in blocks:
        if isinstance(block, Question):
            yield block
        for board in boards_in([block]):
            yield from questions_in(board.aside)
