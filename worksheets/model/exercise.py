"""An exercise has two halves: `generate` makes a record, and `present` turns it into blocks.

Sheet and key both come from the record, so they cannot disagree.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from worksheets.model.blocks import Block
from worksheets.model.options import OptionsT
from worksheets.model.records import Record


@dataclass(frozen=True)
class View:
    lang: str
    shows_level: bool = True
    """Whether the pupils' page may name the level."""


@dataclass(frozen=True)
class Presentation:
    title: str
    instructions: str
    question: Sequence[Block]
    note: str
    """Stands above the answers: how to read them, and how to check a different one."""
    answer: Sequence[Block]
    """The key adds the answers of the `Question` blocks after it."""
    intro: Sequence[Block] = ()
    """Printed once, before the first part."""
    secrets: frozenset[Hashable] = frozenset()
    """Tokens for the answers that pupils must find; a teacher is warned if a task exposes one."""
    exposes: frozenset[Hashable] = frozenset()
    """Tokens for the answers that the question shows."""
    reveals: frozenset[Hashable] = frozenset()
    """Those that the answer shows besides its secrets, for when it is printed as an example."""
    cut_out: bool = False
    """Something is cut out of the page, so its back must stay empty."""


RecordT = TypeVar("RecordT", bound=Record)


@dataclass(frozen=True)
class Exercise(Generic[OptionsT, RecordT]):
    options: type[OptionsT]
    record: type[RecordT]
    generate: Callable[[OptionsT, Random], RecordT]
    """If it leaves the random stream alone, the task is the same for every pupil."""
    present: Callable[[RecordT, View], Presentation]
    """Checks the record first, since it may come from a file."""
    count: int = 1
    """The number of parts when none is asked for and that many exist."""
    supplied: Callable[[OptionsT], Sequence[OptionsT]] | None = None
    """Options for each puzzle that the teacher brought; empty if there are none."""
