"""A worksheet, ready to lay out: a sheet for each pupil, and tasks with their parts."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from worksheets.model.blocks import Block


@dataclass(frozen=True)
class Part:
    question: Sequence[Block]
    answer: Sequence[Block]
    """Empty where the key has nothing to say."""


@dataclass(frozen=True)
class Task:
    exercise: str
    number: int | None
    """None for an introduction or a worked example."""
    title: str
    instructions: str
    intro: Sequence[Block]
    note: str
    parts: Sequence[Part]
    new_page: bool = False
    per_page: int | None = None
    common: bool = False
    """The same on every pupil's sheet."""
    secrets: frozenset[Hashable] = frozenset()
    exposes: frozenset[Hashable] = frozenset()
    cut_out: bool = False

    @property
    def has_answer(self) -> bool:
        return any(part.answer for part in self.parts)


@dataclass(frozen=True)
class Sheet:
    name: str
    tasks: Sequence[Task]


@dataclass(frozen=True)
class Worksheet:
    title: str
    subtitle: str
    lang: str
    seed: int
    version: str
    sheets: Sequence[Sheet]

    @property
    def has_key(self) -> bool:
        return any(task.has_answer for task in self.sheets[0].tasks)

    @property
    def is_class_set(self) -> bool:
        return len(self.sheets) > 1 or bool(self.sheets[0].name)
