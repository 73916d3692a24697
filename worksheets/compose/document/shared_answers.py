"""Finds the tables and sub-questions whose answer is the same for a whole class."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.model.blocks import Block, Table, Words
from worksheets.model.document import Task

_FEWEST_VERSIONS = 4
"""With fewer, little is saved, and answers are often alike by chance."""

_Answer = tuple[Block, ...]
"""A block, with the words that lead to it."""


def split_shared(versions: Sequence[Task]) -> tuple[list[Block], list[Task]]:
    """What the key need print only once, and each version without it."""
    if len(versions) < _FEWEST_VERSIONS or any(len(task.parts) != 1 for task in versions):
        return [], list(versions)
    answers = [list(_answers(task.parts[0])) for task in versions]
    shared = [one for one in answers[0] if _stands_alone(one) and all(one in a for a in answers)]
    rests = [[block for one in own if one not in shared for block in one] for own in answers]
    if not all(rests):
        return [], list(versions)
    tasks = [replace(task, parts=[rest]) for task, rest in zip(versions, rests, strict=True)]
    return [block for one in shared for block in one], tasks


def _answers(blocks: Sequence[Block]) -> Iterator[_Answer]:
    start = 0
    for end, block in enumerate(blocks, 1):
        if end == len(blocks) or not getattr(block, "leads", False):
            yield tuple(blocks[start:end])
            start = end


def _stands_alone(answer: _Answer) -> bool:
    first = answer[0]
    return isinstance(first, Table) or (isinstance(first, Words) and bool(first.label))
