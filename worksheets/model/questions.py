"""Labels a part's sub-questions, rewords them, and gathers their answers for the key."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal

from worksheets.base.sentences import Sentence, as_sentence
from worksheets.base.squares import letters
from worksheets.model.blocks import Block, Board, Boards, KeyAnswer, Question, Styled, questions_in
from worksheets.model.exercise import Presentation
from worksheets.model.printed import printed_blocks

OwnQuestion = str | Literal[True]
"""The teacher's words for a question. True keeps the usual ones, and no words drop it."""

_MOST_PARAGRAPHS_BESIDE_A_BOARD = 4


def labels_of(blocks: Sequence[Block], *, has_parts: bool) -> dict[Question, str]:
    """Return a letter for each question, or a number if letters already tell the parts apart.

    A lone question needs no label.
    """
    questions = _with_prompts(blocks)
    if len(questions) < 2:
        return {}
    if has_parts:
        return {question: f"{number}." for number, question in enumerate(questions, 1)}
    return {question: f"{letters(index)})" for index, question in enumerate(questions)}


def usual_questions(part: Presentation) -> list[Sentence]:
    """Return the prompts that a teacher can reword, in the order of the page."""
    return [as_sentence(question.prompt) for question in _with_prompts(part.question)]


def reworded(part: Presentation, texts: Sequence[OwnQuestion]) -> Presentation:
    """Give the sub-questions these prompts. An empty one drops its question and the answer."""
    pairs = zip(_with_prompts(part.question), texts, strict=False)
    prompts = {question: text for question, text in pairs if text is not True}

    def reword(question: Question) -> Question | None:
        if question not in prompts:
            return question
        if not prompts[question]:
            return None
        return replace(question, prompt=prompts[question], styled=())

    answer = part.answer
    # A question that is answered by drawing has its answer in the key's row of boards.
    if any(question.room is None and not text for question, text in prompts.items()):
        answer = [block for block in answer if not isinstance(block, Boards)]
    return replace(part, question=_change_questions(part.question, reword), answer=answer)


def asked(blocks: Sequence[Block], *, has_parts: bool = False) -> list[Block]:
    """Return the blocks of the pupils' side, with a label on each question that needs one."""
    labels = labels_of(blocks, has_parts=has_parts)
    if not labels:
        return list(blocks)
    return _change_questions(
        blocks, lambda question: replace(question, label=labels.get(question, ""))
    )


def answered(
    part: Presentation, *, has_parts: bool = False, is_example: bool = False
) -> list[Block]:
    """Return the blocks of the key's side, with a `KeyAnswer` for each question that has one.

    Short answers stand beside a lone board, and all others below the boards.
    """
    questions = questions_in(asked(part.question, has_parts=has_parts))
    answers = tuple(KeyAnswer(question, is_example) for question in questions if question.answer)
    match part.answer:
        case [Board(aside=()) as board] if _are_short(answers):
            return [replace(board, aside=answers)]
    return [*part.answer, *answers]


def _are_short(answers: Sequence[KeyAnswer]) -> bool:
    """Tell whether the answers print as a few paragraphs, with no table or program."""
    blocks = printed_blocks(answers)
    if any(isinstance(block, Styled) and not block.is_paragraph for block in blocks):
        return False
    return len(blocks) <= _MOST_PARAGRAPHS_BESIDE_A_BOARD


def _with_prompts(blocks: Iterable[Block]) -> list[Question]:
    return [question for question in questions_in(blocks) if question.prompt]


def _change_questions(
    blocks: Iterable[Block], change: Callable[[Question], Question | None]
) -> list[Any]:
    """Return the blocks with each question changed, or dropped where `change` returns None."""
    changed: list[Block | None] = []
    for block in blocks:
        if isinstance(block, Question):
            changed.append(change(block))
        elif isinstance(block, Boards):
            changed.append(replace(block, boards=tuple(_change_questions(block.boards, change))))
        elif isinstance(block, Board):
            changed.append(replace(block, aside=tuple(_change_questions(block.aside, change))))
        else:
            changed.append(block)
    return [block for block in changed if block is not None]
