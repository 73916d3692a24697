"""What becomes of a sub-question on the pupils' page, and in the key."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from worksheets.base.sentences import Sentence, as_sentence
from worksheets.base.squares import letters
from worksheets.compose.recipe.option_kinds import OwnQuestion
from worksheets.model.blocks import (
    Block,
    Board,
    Boards,
    Prose,
    Question,
    Styled,
    Words,
    questions_in,
)
from worksheets.model.exercise import Presentation

_MOST_BESIDE = 4


def labels_of(blocks: Sequence[Block], *, has_parts: bool) -> dict[Question, str]:
    """Where letters already tell the parts apart, their questions are numbered."""
    prompted = [question for question in questions_in(blocks) if question.prompt]
    if len(prompted) < 2:
        return {}
    return {q: f"{n + 1}." if has_parts else f"{letters(n)})" for n, q in enumerate(prompted)}


def usual_questions(part: Presentation) -> list[Sentence]:
    """Return the prompts that a teacher can reword, in the order of the page."""
    return [as_sentence(one.prompt) for one in questions_in(part.question) if one.prompt]


def reworded(part: Presentation, texts: Sequence[OwnQuestion]) -> Presentation:
    """Give the sub-questions these prompts. An empty one drops its question and the answer."""
    prompted = [question for question in questions_in(part.question) if question.prompt]
    words = {q: text for q, text in zip(prompted, texts, strict=False) if text is not True}

    def changed(blocks: Iterable[Block]) -> Iterator[Any]:
        for block in blocks:
            if isinstance(block, Question) and block in words:
                if words[block]:
                    yield replace(block, prompt=words[block], styled=())
            elif isinstance(block, Boards):
                yield Boards(tuple(changed(block.boards)))
            elif isinstance(block, Board):
                yield replace(block, aside=tuple(changed(block.aside)))
            else:
                yield block

    # A question that is answered by drawing has its answer in the key's row of boards.
    drops_boards = any(q.room is None and not text for q, text in words.items())
    answer = [block for block in part.answer if not (drops_boards and isinstance(block, Boards))]
    return replace(part, question=list(changed(part.question)), answer=answer)


def asked(blocks: Sequence[Block], *, has_parts: bool = False) -> list[Block]:
    labels = labels_of(blocks, has_parts=has_parts)

    def board(one: Board) -> Board:
        return replace(one, aside=tuple(shown(one.aside))) if one.aside else one

    def shown(blocks: Iterable[Block]) -> list[Any]:
        found: list[Block] = []
        for block in blocks:
            if isinstance(block, Question):
                prompt = Words(block.prompt, leads=True, label=labels.get(block, ""))
                found += block.styled or [prompt] * bool(block.prompt)
                found += [*block.about, *filter(None, [block.room])]
            elif isinstance(block, Boards):
                found.append(Boards(tuple(map(board, block.boards))))
            else:
                found.append(board(block) if isinstance(block, Board) else block)
        return found

    return shown(blocks)


def answered(
    part: Presentation, *, has_parts: bool = False, is_example: bool = False
) -> list[Block]:
    """Short answers stand with a lone board, and all others below the boards.

    An example gives no orders, so it repeats only what is a real question.
    """
    labels, replies = labels_of(part.question, has_parts=has_parts), list[Prose]()
    for question in questions_in(part.question):
        is_order = not question.prompt.endswith("?")
        if (
            (question.prompt or question.styled)
            and question.answer
            and not (is_example and is_order)
        ):
            label = "" if is_example else labels.get(question, "")
            styled = [block for block in question.styled if isinstance(block, Styled)]
            replies += styled or [Words(question.prompt, "small", True, label)]
        if question.answer:
            replies.append(Words(question.answer, "answer"))
    is_wide = any(isinstance(r, Styled) and not isinstance(r.content, tuple) for r in replies)
    match part.answer:
        case [Board(aside=()) as board] if len(replies) <= _MOST_BESIDE and not is_wide:
            return [replace(board, aside=tuple(replies)) if replies else board]
    return [*part.answer, *replies]
