"""Finds the tables and sub-questions whose answer is the same for a whole class."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from worksheets.model.blocks import Block, KeyAnswer, Table, Words
from worksheets.model.document import Task
from worksheets.model.printed import printed_blocks

_FEWEST_VERSIONS = 4
"""With fewer versions, little is saved, and answers are often alike by chance."""


def split_shared(versions: Sequence[Task]) -> tuple[list[Block], list[Task]]:
    """Return the answers that the key need print only once, and each version without them."""
    if len(versions) < _FEWEST_VERSIONS or any(len(task.parts) != 1 for task in versions):
        return [], list(versions)
    movable = [_movable_answers(task.parts[0]) for task in versions]
    shared = set.intersection(*(set(answers.values()) for answers in movable))
    shortened = []
    for task, answers in zip(versions, movable, strict=True):
        blocks = enumerate(task.parts[0])
        rest = [block for index, block in blocks if answers.get(index) not in shared]
        if not rest:
            return [], list(versions)
        shortened.append(replace(task, parts=[rest]))
    first_part = versions[0].parts[0]
    return [first_part[index] for index, look in movable[0].items() if look in shared], shortened


def _movable_answers(blocks: Sequence[Block]) -> dict[int, Hashable]:
    """Return what is printed of each answer that can be read apart from the rest, by its index.

    These are tables, and the answers to questions that are one of several.
    """
    answers: dict[int, Hashable] = {}
    is_introduced = False
    for index, block in enumerate(blocks):
        is_one_of_several = isinstance(block, KeyAnswer) and block.question.label
        if (isinstance(block, Table) or is_one_of_several) and not is_introduced:
            answers[index] = printed_blocks([block])
        is_introduced = isinstance(block, Words) and block.leads
    return answers
