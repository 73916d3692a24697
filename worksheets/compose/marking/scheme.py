"""The marking scheme: what earns each of a task's points. Points are counted in halves."""

import re
from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from worksheets.base.messages import Messages, messages
from worksheets.compose.document.questions import labels_of
from worksheets.compose.presenting import Entry
from worksheets.drawing.figure import Icon
from worksheets.model.blocks import (
    Block,
    Code,
    Gap,
    Lines,
    Question,
    Table,
    Terms,
    Ticks,
    Words,
    boards_in,
    questions_in,
)
from worksheets.model.document import part_label
from worksheets.model.exercise import Presentation

_MINUTES_A_POINT, _MOST_FOR_BOARDS = 3, 6
_MOST_WHOLE_POINTS = 4
"""In a row with more gaps, each earns half a point."""
_LONGEST_QUOTED, _MOST_ROUNDED = 400, 6
_WORDS_OF_A_BRIEF_ANSWER = 3
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[^\W\d]\.)(?<!\b[0-9]\.)(?<!bzw\.)\s+(?=[A-ZÄÖÜ(])")
"""Not after an abbreviation or an ordinal number."""


class _Step(NamedTuple):
    """Something that earns points."""

    key: str
    halves: int
    items: int = 1
    """So many gaps, rows or boards share them."""
    label: str = ""
    answer: str = ""


def usual_points(entry: Entry, lang: str) -> float:
    return sum(step.halves for part in entry.parts for step in _steps(entry, part, lang)) / 2


def as_number(points: float) -> float:
    return int(points) if points == int(points) else points


def shared(halves: int, weights: Sequence[int]) -> list[int]:
    """In whole halves that add up, as nearly in proportion as can be."""
    exact = [Fraction(halves * weight, sum(weights)) for weight in weights]
    shares = [int(share) for share in exact]
    for index in sorted(range(len(exact)), key=lambda n: shares[n] - exact[n]):
        shares[index] += sum(shares) < halves
    return shares


def scheme(versions: Sequence[Entry], points: float, lang: str) -> list[Block]:
    """For all these versions of a task, so it quotes only the answers that they share."""
    entry, count = versions[0], len(versions[0].parts)
    say = messages(entry.puzzle, lang, "notes")
    answers = ({q.answer for q in questions_in(p.question)} for e in versions for p in e.parts)
    quotable = set.intersection(*answers)
    steps = [tuple(_steps(entry, part, lang, quotable)) for part in entry.parts]
    shares = shared(round(points * 2), [1] * count)
    if len(set(shares)) == len(set(steps)) == 1:
        heading = say("marking.each_part" if count > 1 else "marking.title")
        rows = list(_rows(steps[0], shares[0], say))
    else:
        heading = say("marking.title")
        rows = [
            (worth, f"{part_label(index, count)} {text}")
            for index, (own, halves) in enumerate(zip(steps, shares, strict=True))
            for worth, text in _rows(own, halves, say)
        ]
    if any(step.answer and step.key == "earns.long" for step in steps[0]):
        heading = say("earns.in_any_words", heading=heading)
    return [Words(heading, "bold", leads=True), Terms(tuple(rows))]


def _steps(
    entry: Entry, part: Presentation, lang: str, quotable: Container[str] = ()
) -> Iterator[_Step]:
    key = f"marking.{entry.task.exercise.rpartition('.')[2]}"
    if entry.puzzle and key in messages(entry.puzzle, lang, "notes"):
        yield _Step(key, 2 * min(max(1, round(part.minutes / _MINUTES_A_POINT)), _MOST_FOR_BOARDS))
    asides = (block for board in boards_in(part.question) for block in board.aside)
    for block in (*part.question, *asides):
        if isinstance(block, Code):
            gaps = sum(isinstance(piece, Gap) for line in block.lines for piece in line)
            yield from [_Step("earns.gaps", 2 * gaps, gaps)] * bool(gaps)
        elif isinstance(block, Table):
            yield from _filling(block)
    labels = labels_of(part.question, has_parts=len(entry.parts) > 1)
    for question in questions_in(part.question):
        step = _answering(question)._replace(label=labels.get(question, ""))
        if not entry.puzzle and step.key == "earns.long" and _is_brief(question.answer):
            step = step._replace(key="earns.short")
        is_quoted = question.answer in quotable and len(question.answer) <= _LONGEST_QUOTED
        yield step._replace(answer=" ".join(question.answer.split())) if is_quoted else step


def _filling(table: Table) -> Iterator[_Step]:
    """A table is marked row by row, but a single row gap by gap."""
    counts = (sum(isinstance(cell, Gap | Ticks) for cell in row) for row in table.rows)
    match [count for count in counts if count]:
        case [gaps] if len(table.rows) == 1:
            yield _Step("earns.gaps", gaps if gaps > _MOST_WHOLE_POINTS else 2 * gaps, gaps)
        case rows if rows:
            yield _Step("earns.rows", 2 * len(rows), len(rows))


def _is_brief(answer: str) -> bool:
    """A teacher's number or name has no steps or reasons, however many lines there are for it."""
    return 0 < len(answer.split()) <= _WORDS_OF_A_BRIEF_ANSWER


def _answering(question: Question) -> _Step:
    if question.room is None:
        figures = (board.figure for board in boards_in(question.about))
        empty = max(1, sum(not any(isinstance(s, Icon) for s in one.shapes) for one in figures))
        return _Step("earns.boards", 2 * empty, empty)
    is_long = isinstance(question.room, Lines) and question.room.count > 1
    return _Step("earns.long", 4) if is_long else _Step("earns.short", 2)


def _rows(steps: Sequence[_Step], halves: int, say: Messages) -> Iterator[tuple[str, str]]:
    shares = _divisible(halves, steps)
    if not steps or not all(shares):
        steps, shares = [_Step("earns.all", 1)], [halves]
    for step, share in zip(steps, shares, strict=True):
        pieces = _SENTENCE_END.split(step.answer) if step.key == "earns.long" else []
        if 1 < len(pieces) <= share:
            # Each statement of a longer answer earns its own points.
            for piece, own in zip(pieces, shared(share, [1] * len(pieces)), strict=True):
                yield _worth(own, say), f"{step.label} {say('earns.quote', answer=piece)}".strip()
        else:
            yield _worth(share, say), f"{step.label} {_wording(step, share, say)}".strip()


def _divisible(halves: int, steps: Sequence[_Step]) -> list[int]:
    """In proportion, but if it can be done so that each gap, row or board is worth the same."""
    usual = shared(halves, [step.halves for step in steps])
    counted = [n for n, step in enumerate(steps) if step.items > 1][:_MOST_ROUNDED]
    others = [n for n in range(len(steps)) if n not in counted]
    near = ([(usual[n] // steps[n].items + up) * steps[n].items for up in (0, 1)] for n in counted)
    found = []
    for own in product(*near):
        rest = shared(max(0, halves - sum(own)), [steps[n].halves for n in others])
        shares = [share for _, share in sorted(zip(counted + others, [*own, *rest], strict=True))]
        if all(shares) and sum(shares) == halves:
            found.append((sum(abs(a - b) for a, b in zip(shares, usual, strict=True)), shares))
    return min(found)[1] if found else usual


def _wording(step: _Step, halves: int, say: Messages) -> str:
    if step.key.startswith("marking."):
        each = _worth(1 if halves < 6 else 2, say)
        return say(step.key, deduction=say("earns.deduction", points=each) * (halves > 1)).strip()
    text = (
        say("earns.quote", answer=step.answer) if step.answer else say(step.key, count=step.items)
    )
    if step.key == "earns.long" and halves > 1:
        return f"{text} {say('earns.in_part', points=_worth(halves // 2, say))}"
    if step.items == 1:
        return text
    if not halves % step.items:
        return f"{text} {say('earns.each', points=_worth(halves // step.items, say))}"
    # The fewest right ones that reach each number of points.
    least = {halves * right // step.items: right for right in range(step.items, 0, -1)}
    ladder = (
        say("earns.rung", right=right, points=_worth(reached, say)).replace(
            " ", "\N{NO-BREAK SPACE}"
        )
        for reached, right in least.items()
        if reached
    )
    return f"{text} {' · '.join(ladder)}"


def _worth(halves: int, say: Messages) -> str:
    return say("marking.points", points=as_number(halves / 2))
