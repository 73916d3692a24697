"""What questions and answers are made of. Blocks say nothing about where they stand."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from worksheets.base.levels import Level
from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.figure import Figure, Shape
from worksheets.drawing.node_ids import NO_SOURCE, NodeId
from worksheets.model.responses import Response

Use = Literal["write", "pencil", "cut", "read", "look", "glance"]
"""What a board is for, which sets the size of its cells. Pupils "write" in the cells, make "pencil"
marks in them or lay pieces on them that they "cut" out. Or they "read" the board to work from it,
only "look" at it, or "glance" at it as one of many."""


@dataclass(frozen=True)
class Node:
    """Something in a document that shapes on a page can lead back to."""

    source: NodeId = field(default=NO_SOURCE, compare=False, repr=False, kw_only=True)
    """Where the node stands in its document. Only `model/printed.py` sets this."""


@dataclass(frozen=True)
class Words(Node):
    text: str
    style: Literal["plain", "bold", "answer", "small"] = "plain"
    leads: bool = False
    """The words introduce the next block, and stay on a page with that block."""
    label: str = ""
    """A label such as "a)", which hangs before the first line."""


@dataclass(frozen=True)
class Lines(Node):
    """Lines to write on."""

    count: int


@dataclass(frozen=True)
class Boxes(Node):
    """A box for a short answer beside each label."""

    labels: tuple[str, ...]


@dataclass(frozen=True)
class Ticks(Node):
    """A box to tick beside each choice. A filled table ticks the `right` one."""

    choices: tuple[str, ...]
    right: int | None = None


@dataclass(frozen=True)
class Chips(Node):
    """Things to cross out as they are used."""

    items: tuple[str, ...]


@dataclass(frozen=True)
class Gap:
    """A place in a table or a program for the pupil to fill; the key shows `answer` in it."""

    answer: str
    also: tuple[str, ...] = ()
    """Other answers that are right as well."""


Cell = str | Gap | Ticks


class RingedCell(NamedTuple):
    """A gap in a table that has a ring. Its row and column count from 0, without the header."""

    row: int
    column: int
    label: str


@dataclass(frozen=True)
class Table(Node):
    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    filled: bool = False
    is_written_in: bool = False
    """The rows need room for handwriting, even those with no gap."""
    responses: tuple[Response, ...] = field(default=(), compare=False, repr=False)
    """These are given only if the gaps do not tell all the right answers."""
    rings: tuple[RingedCell, ...] = ()
    """The core sets these, never an exercise."""

    def filled_in(self) -> "Table":
        """Return the table as the key prints it, with the answers in its gaps."""
        return replace(self, filled=True)


@dataclass(frozen=True)
class Code(Node):
    lines: tuple[tuple[str | Gap, ...], ...]
    filled: bool = False


@dataclass(frozen=True)
class Terms(Node):
    """Short labels, each with its text beside it."""

    rows: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Card(Node):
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
class SpanTable(Node):
    rows: tuple[tuple[Spans, ...], ...]
    """The first row is the header."""
    aligns: tuple[str, ...]
    """The alignment of each column, as Markdown names it: left, center or right."""


@dataclass(frozen=True)
class Styled(Node):
    """A paragraph, program or table of the teacher's Markdown."""

    content: Spans | Code | SpanTable
    depth: int = 0
    """The number of lists and quotations that the content stands in."""
    label: str = ""
    """The bullet or number of a list's item."""
    leads: bool = False

    @property
    def is_paragraph(self) -> bool:
        return isinstance(self.content, tuple)


@dataclass(frozen=True)
class Image(Node):
    bitmap: Bitmap
    alt: str = ""
    width: float | None = None
    """The width in points. The image is narrower where there is less room."""


@dataclass(frozen=True)
class Question(Node):
    """A sub-question. Pupils get its prompt and room, and the key its prompt and answer."""

    prompt: str
    room: Lines | Boxes | Ticks | None
    answer: str
    about: tuple["Boards | Image", ...] = ()
    """The boards and images that stand between the prompt and the room."""
    styled: tuple[Styled | Lines, ...] = ()
    """What pupils get in place of the plain prompt."""
    responses: tuple[Response, ...] = field(default=(), compare=False, repr=False)
    """One for each box, and otherwise one for the whole question."""
    label: str = ""
    """The question's letter or number, such as "a)". The core sets it, never an exercise."""


@dataclass(frozen=True)
class KeyAnswer(Node):
    """The answer to a question, as a key or a worked example shows it."""

    question: Question
    is_example: bool = False

    @property
    def responses(self) -> tuple[Response, ...]:
        return self.question.responses


class LetterColumn(NamedTuple):
    """How a pupil finds one letter of the secret word."""

    task: str
    ring_label: str
    name: str
    """Says which of the part's answers is meant, where no ring does."""
    rows: tuple[tuple[str, str], ...]
    """Each answer that a pupil may have, with its letter."""
    has_pictures: bool = False
    """Whether the answers are emoji, which must be larger than letters to be told apart."""


@dataclass(frozen=True)
class SecretWord(Node):
    """A framed table with a column for each letter, and a box below each column."""

    title: str
    instructions: str
    columns: tuple[LetterColumn, ...]
    closing: str


class MarkingRow(NamedTuple):
    number: int
    name: str
    code: str
    answers: tuple[str, ...]


@dataclass(frozen=True)
class MarkingTable(Node):
    """A line for each sheet of a class, with its short answers and a box to tick."""

    sheet_headings: tuple[str, str, str]
    """The headings above the numbers, the names and the codes."""
    answer_headings: tuple[str, ...]
    task_starts: frozenset[int]
    """The indices of the answers that have a heavier line before them."""
    page_heading: str
    """If this is given, each line ends with the page of the chapter that has its number."""
    rows: tuple[MarkingRow, ...]


Prose = Words | Lines | Boxes | Ticks | Chips | Table | Code | Terms | Card | Styled | Image


@dataclass(frozen=True)
class Board(Node):
    figure: Figure
    use: Use = "look"
    name: str = ""
    """The name tells the boards of one question or answer apart in file names."""
    label: str = ""
    caption: str = ""
    aside: tuple[Prose | Question | KeyAnswer, ...] = ()
    """The blocks that stand beside the board where there is room, and otherwise below."""
    spare: str = ""
    """If this caption is given, copies of the board with it take up the room that is left."""
    tiles: tuple[tuple[Shape, ...], ...] = ()
    """Square tiles to cut out. Each is drawn in the cell at the origin."""
    level: Level | None = None
    """The part's level, which is shown where the parts of a task have different levels."""
    is_cut_out: bool = False
    """The figure itself is pieces to cut out, which are no squares like `tiles`."""
    is_spare: bool = False
    """The board is only there for another try, so cards and slides leave it out."""
    is_repeat: bool = False
    """The board repeats the question or another answer, so the key of a class leaves it out."""
    legend: tuple[str, ...] = ()
    """Those of the part's notes that explain only this board, and are left out with it."""
    responses: tuple[Response, ...] = field(default=(), compare=False, repr=False)
    """What pupils write or draw on this board."""


@dataclass(frozen=True)
class Boards(Node):
    """Boards in rows."""

    boards: tuple[Board, ...]
    responses: tuple[Response, ...] = field(default=(), compare=False, repr=False)
    """What pupils write or draw on all these boards together."""


@dataclass(frozen=True)
class Panel(Node):
    """A rule or a technique, which a sheet prints once, before the first task that needs it."""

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
    speaker: Figure | None = None
    """The character who says it, where there is room. The core sets this, never an exercise."""

    @property
    def without_pictures(self) -> str:
        """Return the words that state the rule where its pictures are left out."""
        if self.text_needs_picture:
            return f"{self.title}: {self.lead}"
        return f"{self.lead} {self.text}".strip()


@dataclass(frozen=True)
class TwoColumns(Node):
    """Cards in two columns."""

    left: tuple[Card, ...]
    right: tuple[Card, ...]


@dataclass(frozen=True)
class Slip(Node):
    """A strip of paper to cut off."""

    heading: str
    label: str
    text: str
    figure: Figure | None = None


Block = (
    Prose
    | SecretWord
    | MarkingTable
    | Question
    | KeyAnswer
    | Board
    | Boards
    | Panel
    | TwoColumns
    | Slip
)


def boards_in(blocks: Iterable[Block]) -> Iterator[Board]:
    """Yield the boards that stand alone or in rows, but not those within a question."""
    for block in blocks:
        if isinstance(block, Board):
            yield block
        elif isinstance(block, Boards):
            yield from block.boards


def questions_in(blocks: Iterable[Block]) -> Iterator[Question]:
    """Yield the questions in the order of the page, including those beside a board."""
    for block in blocks:
        if isinstance(block, Question):
            yield block
        for board in boards_in([block]):
            yield from questions_in(board.aside)
