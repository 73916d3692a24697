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
    if count == 1:
        return ""
    return f"{letters(index)})" if count <= _MOST_LETTERED_PARTS else f"{index + 1})"


@dataclass(frozen=True)
class Task(Node):
    exercise: str = ""
    position: int = 0
    """In the recipe, from 1."""
    number: int | None = None
    """As printed. None for an introduction or a worked example."""
    title: str = ""
    text: str = ""
    parts: Sequence[Sequence[Block]] = ()
    panels: Sequence[Panel] = ()
    """Stand above its heading."""
    tip: Card | None = None
    after: Sequence[Block] = ()
    level: Level | None = None
    level_word: str = ""
    new_page: bool = False
    per_page: int | None = None
    is_prose: bool = False
    """The teacher's own words, and no question. They introduce the next task."""
    points: str = ""
    label: str = ""
    """Names a part that has a card or a slide to itself, like "3b"."""
    answer: "Task | None" = None
    """For the back of its card, or the next slide."""

    @property
    def name(self) -> Phrase:
        """For messages."""
        code = "numbered-task" if self.number else "example-task"
        return phrase(code, number=self.number, exercise=self.exercise)


@dataclass(frozen=True)
class Group(Node):
    """Tasks under a heading, such as one pupil's answers in the key of a class."""

    tasks: Sequence[Task]
    heading: str = ""
    aside: str = ""


@dataclass(frozen=True)
class Section(Node):
    """Pages that are numbered together: one pupil's sheet, or the key."""

    groups: Sequence[Group]
    badge: str = ""
    name: str | None = None
    """The pupil's name; empty for a line to write it on, None for no line."""
    subtitle: str = ""
    bookmark: str = ""
    for_teacher: bool = False
    compact: bool = False
    self_check: str = ""
    """Asks at the end how it went."""
    footer: str = ""
    mark: SheetMark | None = None
    """For a pupil's sheet, whose footer prints its code."""


@dataclass(frozen=True)
class Document:
    name: str
    """For the viewer's window."""
    title: str
    subtitle: str
    lang: str
    emblems: Sequence[Figure]
    sections: Sequence[Section]
    duplex: bool = False
    layout: str = "pages"
    logo: Bitmap | None = None
    direction: Direction = "ltr"
