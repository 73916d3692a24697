"""Points: what a task is worth, what earns them, and which mark a total gives."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from worksheets.base.messages import Messages, messages
from worksheets.base.problems import refusal
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.compose.questions import labels_of
from worksheets.model.blocks import (
    Block,
    Code,
    Gap,
    Lines,
    Table,
    Terms,
    Ticks,
    Words,
    boards_in,
    questions_in,
)
from worksheets.model.document import Task, part_label
from worksheets.model.exercise import Presentation

_MOST_COLUMNS = 8
_MINUTES_A_POINT, _MOST_FOR_BOARDS = 3, 6


class _Step(NamedTuple):
    """Something that earns points."""

    text: str
    halves: int
    items: int = 1
    """So many gaps or rows share them."""


def points_of(entry: Entry, lang: str) -> float:
    if entry.task.points is not None:
        return entry.task.points
    return sum(step.halves for part in entry.parts for step in _steps(entry, part, lang)) / 2


def as_number(points: float) -> float:
    return int(points) if points == int(points) else points


def _steps(entry: Entry, part: Presentation, lang: str) -> Iterator[_Step]:
    say, own = messages("", lang, "notes"), messages(entry.puzzle, lang, "notes")
    if (key := f"marking.{entry.task.exercise.rpartition('.')[2]}") in own and entry.puzzle:
        points = min(max(1, round(part.minutes / _MINUTES_A_POINT)), _MOST_FOR_BOARDS)
        yield _Step(own(key), 2 * points)
    asides = (block for board in boards_in(part.question) for block in board.aside)
    for block in (*part.question, *asides):
        if isinstance(block, Code):
            gaps = sum(isinstance(piece, Gap) for line in block.lines for piece in line)
            yield _Step(say("marking.gaps", count=gaps), 2 * gaps, gaps)
        elif isinstance(block, Table):
            rows = sum(any(isinstance(cell, Gap | Ticks) for cell in row) for row in block.rows)
            yield from [_Step(say("marking.rows", count=rows), rows, rows)] * bool(rows)
    labels = labels_of(part.question, has_parts=len(entry.parts) > 1)
    for question in questions_in(part.question):
        is_long = isinstance(question.room, Lines) and question.room.count > 1
        kind = "drawing" if question.room is None else "reasoned" if is_long else "short"
        text = f"{labels.get(question, '')} {say(f'marking.{kind}')}".strip()
        yield _Step(text, 2 if kind == "short" else 4)


def _shared(halves: int, weights: Sequence[int]) -> list[int]:
    """In whole halves that add up, as nearly in proportion as can be."""
    exact = [Fraction(halves * weight, sum(weights)) for weight in weights]
    shares = [int(share) for share in exact]
    for index in sorted(range(len(exact)), key=lambda n: shares[n] - exact[n]):
        shares[index] += sum(shares) < halves
    return shares


def points_of_parts(points: float, count: int) -> list[float]:
    return [halves / 2 for halves in _shared(round(points * 2), [1] * count)]


def scheme(entry: Entry, points: float, lang: str) -> list[Block]:
    """What earns each of the task's points."""
    say, count = messages("", lang, "notes"), len(entry.parts)

    def rows(part: Presentation, halves: int, label: str = "") -> Iterator[tuple[str, str]]:
        steps = list(_steps(entry, part, lang))
        shares = _shared(halves, [step.halves for step in steps])
        if not steps or not all(shares):
            steps, shares = [_Step(say("marking.all"), 1)], [halves]
        for step, share in zip(steps, shares, strict=True):
            yield _short(share / 2, say), f"{label} {step.text} {_each(step, share, say)}".strip()

    shares = _shared(round(points * 2), [1] * count)
    if len(set(shares)) == 1 and len({tuple(_steps(entry, p, lang)) for p in entry.parts}) == 1:
        heading = say("marking.each_part" if count > 1 else "marking.title")
        return [Words(heading, "bold", leads=True), Terms(tuple(rows(entry.parts[0], shares[0])))]
    listed = (
        row
        for index, (part, halves) in enumerate(zip(entry.parts, shares, strict=True))
        for row in rows(part, halves, part_label(index, count))
    )
    return [Words(say("marking.title"), "bold", leads=True), Terms(tuple(listed))]


def _short(points: float, say: Messages) -> str:
    return say("marking.points", points=as_number(points))


def _each(step: _Step, halves: int, say: Messages) -> str:
    if step.items == 1:
        return ""
    if halves % step.items:
        return say("marking.in_proportion")
    return say("marking.each", points=_short(halves // step.items / 2, say))


def points_by_task(worksheet: Worksheet) -> dict[int, float]:
    """By position. Every sheet has the first one's, so that all add up alike."""
    records = worksheet.records
    return {
        entry.position: points_of(entry, records.lang)
        for entry in worksheet.sheets[0].entries
        if entry.number and (records.test or entry.task.points is not None)
    }


def score_table(worksheet: Worksheet, points: dict[int, float]) -> Task:
    say = worksheet.view.words("")
    entries = [entry for entry in worksheet.sheets[0].entries if entry.position in points]
    if not entries:
        raise refusal("test-without-questions", "test")
    columns: list[tuple[str, str | Gap]] = [
        (heading, say("test.out_of", points=as_number(value)))
        for heading, value in (
            *((str(entry.number), points[entry.position]) for entry in entries),
            (say("test.total"), sum(points.values())),
        )
    ]
    columns.append((say("test.mark"), Gap("")))
    across = ceil(len(columns) / ceil(len(columns) / _MOST_COLUMNS))
    tables = [
        Table(
            (say("test.task"), *(h for h, _ in row)),
            ((say("test.points"), *(c for _, c in row)),),
            is_written_in=True,
        )
        for row in (columns[start : start + across] for start in range(0, len(columns), across))
    ]
    return Task(parts=[tables], is_prose=True)


def grade_table(worksheet: Worksheet, points: dict[int, float]) -> Task:
    say, total = messages("", worksheet.records.lang, "notes"), sum(points.values())
    top, columns = round(total * 2), []
    for mark, percent in worksheet.records.grades:
        least = ceil(Fraction(str(percent)) * round(total * 2) / 100)
        ends = dict.fromkeys(say.number(as_number(halves / 2)) for halves in (least, top))
        columns.append(
            (mark, say.number(as_number(percent)), "–".join(ends) if least <= top else "–")
        )
        top = min(top, least - 1)
    blocks: list[Block] = [Words(say("marking.total", count=as_number(total)), "bold")]
    for start in range(0, len(columns), _MOST_COLUMNS):
        marks, percents, spans = zip(*columns[start : start + _MOST_COLUMNS], strict=True)
        rows = (say("marking.range"), *spans), (say("marking.percent"), *percents)
        blocks.append(Table((say("marking.mark"), *marks), rows))
    return Task(parts=[blocks], is_prose=True)
