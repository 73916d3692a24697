"""A document holds what one audience reads, in order, and says nothing of pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from worksheets.base.levels import Level
from worksheets.base.messages import Direction
from worksheets.base.phrases import Phrase, phrase
from worksheets.base.squares import letters
from worksheets.drawing.bitmap import Bitmap
from worksheets.drawing.figure import Figure
from worksheets.drawing.page import SheetMark
from worksheets.model.blocks import Block, Card, Node, Panel

_MOST_LETTERED_PARTS = 26


def part_label(index: int, count: int) -> str:
    """Return the label of one of a task's `count` parts: "b)" or "27)". A lone part has none."""
    if count == 1:
        return ""
    return f"{letters(index)})" if count <= _MOST_LETTERED_PARTS else f"{index + 1})"


def part_name(number: int | None, index: int, count: int) -> str:
    """Return what a part of a numbered task is called outside it: "3b", or "3.27", or "3"."""
    if not number:
        return ""
    if count == 1:
        return str(number)
    return f"{number}{letters(index)}" if count <= _MOST_LETTERED_PARTS else f"{number}.{index + 1}"


def number_range(first: int, count: int) -> str:
    """Return so many numbers in short.

    >>> number_range(7, 1), number_range(7, 6)
    ('7', '7–12')
    """
    return str(first) if count == 1 else f"{first}–{first + count - 1}"


def task_name(number: int | None, exercise: str) -> Phrase:
    """Return what a message calls a task. Examples and a teacher's own text may have no number."""
    is_own_text = "." not in exercise
    if is_own_text and not number:
        return phrase("own-task")
    return phrase("numbered-task" if number else "example-task", number=number, exercise=exercise)


@dataclass(frozen=True)
class Task(Node):
    """A heading, instructions and parts, as one audience reads them."""

    exercise: str = ""
    position: int = 0
    """The task's place in the recipe, from 1."""
    number: int | None = None
    """The number that is printed. Introductions and worked examples have none."""
    title: str = ""
    text: str = ""
    parts: Sequence[Sequence[Block]] = ()
    panels: Sequence[Panel] = ()
    """The rules that stand above the task's heading."""
    tip: Card | None = None
    after: Sequence[Block] = ()
    """What follows the parts in a key: a marking scheme, or notes for the teacher."""
    level: Level | None = None
    level_word: str = ""
    new_page: bool = False
    per_page: int | None = None
    is_prose: bool = False
    """Whether it is only the teacher's own words, which introduce the next task."""
    points: str = ""
    slides: Sequence[Figure] = ()
    """Whole slides that follow the answer in a deck."""
    label: str = ""
    """Names a part that has a card or a slide to itself, like "3b"."""
    answer: "Task | None" = None
    """What the back of its card shows, or the next slide."""
    numbers_its_parts: bool = False
    """In a book, each of several parts has a number of its own, from the task's `number` on."""

    @property
    def printed_number(self) -> str:
        """Return the task's number, or the numbers of its parts in a book, such as "7–12"."""
        if not self.number:
            return ""
        return number_range(self.number, len(self.parts) if self.numbers_its_parts else 1)

    def name_of_part(self, index: int) -> str:
        """Return what a part is called outside its task, such as "3b", or "8" in a book."""
        if self.number and self.numbers_its_parts:
            return str(self.number + index)
        return part_name(self.number, index, len(self.parts))

    @property
    def opens_lesson(self) -> bool:
        """Tell whether the task is a text whose title starts a page, and is set as a banner."""
        return self.is_prose and self.new_page and bool(self.title)

    @property
    def name(self) -> Phrase:
        return task_name(self.number, self.exercise)


@dataclass(frozen=True)
class Chapter(Node):
    """Tasks under a heading, such as one pupil's answers in the key of a class."""

    tasks: Sequence[Task]
    heading: str = ""
    aside: str = ""
    sheet_number: int = 0
    """The number of the sheet whose answers these are, by which the marking table refers to it."""
    is_block: bool = False
    """The answers stand side by side, with only their parts' names, and stay on one page."""


@dataclass(frozen=True)
class Section(Node):
    """Pages that are numbered together: one pupil's sheet, or the key."""

    chapters: Sequence[Chapter]
    badge: str = ""
    name: str | None = None
    """The pupil's name; empty for a line to write it on, None for no line."""
    subtitle: str = ""
    bookmark: str = ""
    for_teacher: bool = False
    compact: bool = False
    self_check: str = ""
    """Words that ask the pupil at the end how it went."""
    scene: Figure | None = None
    """A picture that takes the emblem's place on the first page."""
    level_note: str = ""
    """Words that explain the dots of the levels."""
    footer: str = ""
    mark: SheetMark | None = None
    """Says whose sheet this is, so that a printed file can be traced to its key."""
    is_book: bool = False
    """The section is a booklet with a table of contents, whose puzzles are numbered through."""
    answers: Chapter | None = None
    """The answers on a book's last pages."""


@dataclass(frozen=True)
class Document:
    name: str
    """The title that a viewer shows in its window."""
    title: str
    subtitle: str
    lang: str
    emblems: Sequence[Figure]
    sections: Sequence[Section]
    duplex: bool = False
    layout: str = "pages"
    logo: Bitmap | None = None
    direction: Direction = "ltr"
    paper: str | None = None
    """Takes the place of the sheet's paper, which may be too large for a key or for hints."""
