"""Splits a task into parts that stand alone, each with its rule and its answer."""

from collections.abc import Iterator
from dataclasses import replace

from worksheets.compose.document.tasks import (
    Once,
    for_key,
    for_pupils,
    right_answers_of,
    with_points,
)
from worksheets.compose.marking import points as marking
from worksheets.compose.presenting import Entry
from worksheets.model.blocks import Board, Card, Words
from worksheets.model.document import Task, part_label
from worksheets.model.exercise import Presentation, View


def single_parts(entry: Entry, view: View, points: float | None) -> Iterator[Task]:
    """They share the task's `points`."""
    say, shares = view.words(""), marking.points_of_parts(points or 0, len(entry.parts))
    for index, (record, part) in enumerate(zip(entry.records, entry.parts, strict=True)):
        alone = replace(entry, records=[record], parts=[_without_tiles(part)])
        letter = part_label(index, len(entry.parts)).rstrip(")")
        label = f"{entry.number}{'.' * letter.isdigit()}{letter}" if entry.number else ""
        task = for_pupils(alone, view, Once(), is_handout=False)
        answer = _answer(alone, view) if alone.has_answer else None
        if points is not None:
            task = with_points(task, {task.position: shares[index]}, say, "test.worth")
        yield replace(task, label=label, answer=answer, per_page=None)


def _without_tiles(part: Presentation) -> Presentation:
    if not part.without_tiles:
        return part
    question = [
        replace(block, tiles=()) if isinstance(block, Board) else block
        for block in part.question
        if not (isinstance(block, Board) and block.is_cut_out)
    ]
    return replace(part, instructions=part.without_tiles, question=question)


def _answer(entry: Entry, view: View) -> Task:
    say, notes = view.words(""), tuple(map(Words, entry.parts[0].notes))
    return replace(
        for_key(entry, view, right_answers_of(entry)),
        title=say("face.answer_to", title=entry.title) if entry.title else say("face.answer"),
        tip=Card("", notes) if notes else None,
        level=None,
        level_word="",
    )
