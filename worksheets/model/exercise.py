"""An exercise has two halves: `generate` makes a record, and `present` turns it into blocks.

Sheet and key both come from the record, so they cannot disagree.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from worksheets.base.levels import Level
from worksheets.base.messages import Messages, messages
from worksheets.model.blocks import Block, Panel, questions_in
from worksheets.model.options import OptionsT
from worksheets.model.records import Record


@dataclass(frozen=True)
class View:
    lang: str
    junior: bool = False
    """For ages 8 to 10."""
    shows_level: bool = True
    """Whether the pupils' page may betray the level."""

    def words(self, puzzle: str) -> Messages:
        return messages(puzzle, self.lang, junior=self.junior)

    def hints(self, puzzle: str) -> Messages:
        return messages(puzzle, self.lang, "notes", junior=self.junior)


@dataclass(frozen=True)
class Presentation:
    title: str
    instructions: str
    """Only what to do. The rules are in `panels`.

    Like a question's prompt, it is a `Sentence` if it has values for a teacher's own words.
    """
    question: Sequence[Block]
    answer: Sequence[Block] = ()
    """The key adds the answers of the `Question` blocks after it."""
    level: Level | None = None
    level_word: str = ""
    """Instead of the level's usual name."""
    minutes: int = 0
    """What a pupil of the intended age needs for this part."""
    panels: Sequence[Panel] = ()
    tip: str = ""
    notes: Sequence[str] = ()
    """How to read the answer. A key has each once."""
    advice: Sequence[str] = ()
    """Notes that speak to the teacher, and so stay off the backs of cards and off slides."""
    brief_answer: Sequence[Block] = ()
    """Takes the place of `answer` in the key of a class set, where that saves room."""
    right_answers: str = ""
    """How many there are, or how to check one. It stands with every task."""
    example: str = ""
    """Takes the place of the instructions where the answer is printed as a worked example."""
    without_tiles: str = ""
    """The instructions for a card or a slide, from which nothing can be cut out."""
    own_instructions: str | None = None
    """The teacher's words with this part's values. The core sets them, never an exercise."""
    secrets: frozenset[Hashable] = frozenset()
    """Tokens for the answers that pupils must find; a teacher is warned if a task exposes one."""
    exposes: frozenset[Hashable] = frozenset()
    """Tokens for the answers that the question shows."""
    reveals: frozenset[Hashable] = frozenset()
    """Those that the answer shows besides its secrets, for when it is printed as an example."""

    @property
    def asks(self) -> bool:
        return bool(self.answer) or any(questions_in(self.question))


RecordT = TypeVar("RecordT", bound=Record)


@dataclass(frozen=True)
class Exercise(Generic[OptionsT, RecordT]):
    options: type[OptionsT]
    record: type[RecordT]
    generate: Callable[[OptionsT, Random], RecordT]
    """If it leaves the random stream alone, the task is the same for every pupil."""
    present: Callable[[RecordT, View], Presentation]
    """Checks the record first, since it may come from a file."""
    hints: Callable[[RecordT, View], Sequence[str]] = lambda record, view: ()
    """Up to three: where to look, what to look for, one step. Never the whole answer."""
    count: int = 1
    """The number of parts when none is asked for and that many exist."""
    generate_any: Callable[[OptionsT, Random], RecordT] | None = None
    """Without regard to equal work, for a task with more parts than `generate` can give."""
    vary: Callable[[RecordT, Random], RecordT] | None = None
    """Makes a group's version of a task that has only one form."""
    repeats: bool = False
    """Its parts may be alike, as empty boards are."""
    asks_children_otherwise: bool = False
    """In the children's wording it has other questions, so that the usual key does not fit."""
    supplied: Callable[[OptionsT], Sequence[OptionsT]] | None = None
    """Options for each puzzle that the teacher brought; empty if there are none."""
