"""Points: what a task is worth, and which mark a total gives."""

from fractions import Fraction
from math import ceil

from worksheets.base.messages import messages
from worksheets.base.problems import refusal
from worksheets.compose.marking.scheme import as_number, shared, usual_points
from worksheets.compose.presenting import Entry, Worksheet
from worksheets.model.blocks import (
    Block,
    Gap,
    Table,
    Words,
)
from worksheets.model.document import Task

_MOST_COLUMNS = 8


def points_of(entry: Entry, lang: str) -> float:
    return usual_points(entry, lang) if entry.task.points is None else entry.task.points


def points_of_parts(points: float, count: int) -> list[float]:
    return [halves / 2 for halves in shared(round(points * 2), [1] * count)]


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
