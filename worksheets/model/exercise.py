"""An exercise has two halves: `generate` makes a record, and `present` turns it into blocks.

Sheet and key both come from the record, so they cannot disagree.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from worksheets.base.levels import Level
from worksheets.base.messages import Messages, messages
from worksheets.drawing.figure import Figure
from worksheets.model.blocks import Block, Panel, questions_in
from worksheets.model.options import OptionsT
from worksheets.model.records import Record
from worksheets.model.responses import Credit, Criteria, board_work


@dataclass(frozen=True)
class View:
    """Who a page is for, as far as that changes its words."""

    lang: str
    junior: bool = False
    """Whether to use the children's wording, for ages 8 to 10."""
    shows_level: bool = True
    """Whether the pupils' page may betray the level."""

    def words(self, puzzle: str) -> Messages:
        """Return the puzzle's sentences for pages, from its `pages.toml`."""
        return messages(puzzle, self.lang, junior=self.junior)

    def notes(self, puzzle: str) -> Messages:
        """Return the puzzle's hints, criteria and notes for the teacher, from its `notes.toml`."""
        return messages(puzzle, self.lang, "notes", junior=self.junior)

    def marking(
        self, exercise: str, minutes: int, credit: Credit = "less-for-mistakes"
    ) -> Criteria:
        """Return the criteria for the work on the board in the exercise of this full name.

        Their words are the exercise's sentence under `[marking]` in its puzzle's `notes.toml`.
        """
        puzzle, name = exercise.split(".")
        return board_work(self.notes(puzzle)(f"marking.{name}"), minutes, credit)


@dataclass(frozen=True)
class Presentation:
    """One part of a task: what the pupils get, and what the key shows."""

    title: str
    instructions: str
    """What to do. The rules are not here, but in `panels`.

    Like a question's prompt, it is a `Sentence` if it has values for a teacher's own words.
    """
    question: Sequence[Block]
    """The pupils' side. Each place to answer in has its responses."""
    answer: Sequence[Block] = ()
    """The key's side. The answers of the `Question` blocks are added after it."""
    level: Level | None = None
    level_word: str = ""
    """A word to print in place of the level's usual name."""
    minutes: int = 0
    """How long a pupil of the intended age needs for this part."""
    panels: Sequence[Panel] = ()
    tip: str = ""
    notes: Sequence[str] = ()
    """Notes on how to read the answer. A key prints each once."""
    advice: Sequence[str] = ()
    """Notes that speak to the teacher, and so stay off the backs of cards and off slides."""
    brief_answer: Sequence[Block] = ()
    """Takes the place of `answer` in the key of a class set, where that saves room."""
    working: Sequence[Block] = ()
    """The steps that `brief_answer` leaves out. They follow the answers of the whole class."""
    right_answers: str = ""
    """Says how many right answers there are, or how to check one. The key always prints it."""
    brief_right_answers: str = ""
    """Takes its place in the key of a class set, where one sentence can serve every pupil."""
    example: str = ""
    """Takes the place of the instructions where the answer is printed as a worked example."""
    without_tiles: str = ""
    """The instructions for a card or a slide, from which nothing can be cut out."""
    slides: Callable[[], Sequence[Figure]] = field(default=tuple, compare=False)
    """Draws whole slides that follow the answer in a deck. Their bottom left corner is empty."""
    own_instructions: str | None = None
    """The teacher's words with this part's values. The core sets them, never an exercise."""
    secrets: frozenset[Hashable] = frozenset()
    """Tokens for the answers that pupils must find; a teacher is warned if a task exposes one."""
    exposes: frozenset[Hashable] = frozenset()
    """Tokens for the answers that the question shows."""
    reveals: frozenset[Hashable] = frozenset()
    """Tokens for what else the answer shows, which matters when it is printed as an example."""

    @property
    def asks(self) -> bool:
        """Whether pupils are to answer anything."""
        return bool(self.answer) or any(questions_in(self.question))


RecordT = TypeVar("RecordT", bound=Record)


@dataclass(frozen=True)
class Exercise(Generic[OptionsT, RecordT]):
    """What an exercise's file exports as `EXERCISE`."""

    options: type[OptionsT]
    record: type[RecordT]
    generate: Callable[[OptionsT, Random], RecordT]
    """Makes a puzzle. If it leaves the random stream alone, every pupil gets the same one."""
    present: Callable[[RecordT, View], Presentation]
    """Turns a record into blocks. It checks the record first, since that may come from a file."""
    hints: Callable[[RecordT, View], Sequence[str]] = lambda record, view: ()
    """Gives up to three hints: where to look, what to look for, and one step of the answer.

    One that is about a position is a `DrawnHint`.
    """
    count: int = 1
    """The number of parts when none is asked for, if that many exist."""
    generate_any: Callable[[OptionsT, Random], RecordT] | None = None
    """Makes a puzzle of any amount of work, for a task with more parts than `generate` can give."""
    vary: Callable[[RecordT, Random], RecordT] | None = None
    """Makes a group's version of a task that has only one form."""
    repeats: bool = False
    """Whether its parts may be alike, as empty boards are."""
    asks_children_otherwise: bool = False
    """Whether the children's wording has other questions, so that the usual key does not fit."""
    supplied: Callable[[OptionsT], Sequence[OptionsT]] | None = None
    """Gives the options for each puzzle that the teacher brought, or none if there are none."""
