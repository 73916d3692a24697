"""What becomes of a sub-question on the pupils' page, and in the key."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from worksheets.model.blocks import Beside, Block, Lines, Question, Words, questions_in
from worksheets.model.exercise import Presentation


def asked(blocks: Iterable[Block]) -> list[Any]:
    shown: list[Block] = []
    for block in blocks:
        if isinstance(block, Question):
            shown += [Words(block.prompt, leads=True), *block.about, Lines(block.lines)]
        elif isinstance(block, Beside):
            shown.append(replace(block, blocks=tuple(asked(block.blocks))))
        else:
            shown.append(block)
    return shown


def answered(part: Presentation) -> list[Block]:
    blocks, questions = list(part.answer), list(questions_in(part.question))
    if alone := " ".join(q.answer for q in questions if q.in_key == "alone"):
        blocks.append(Words(alone))
    for question in questions:
        if question.in_key == "with-prompt":
            blocks += [Words(question.prompt, bold=True, leads=True), Words(question.answer)]
    return blocks


def note_of(part: Presentation) -> str:
    answers = (q.answer for q in questions_in(part.question) if q.in_key == "as-note")
    return " ".join(filter(None, (*answers, part.note)))
