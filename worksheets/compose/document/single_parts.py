"""Splits a task into parts that stand alone on a card or a slide, each with its rule and answer."""

from collections.abc import Iterator
from dataclasses import replace

from worksheets.compose.document.tasks import (
    AlreadyPrinted,
    right_answers_of,
    task_for_key,
    task_for_pupils,
    with_points,
)
from worksheets.compose.marking.points import halves_of_parts
from worksheets.compose.presenting import Entry, Sheet, Worksheet
from worksheets.model.blocks import Block, Board, Card, Words
from worksheets.model.document import Task
from worksheets.model.exercise import Presentation, View

_LONGEST_LEAD_IN = 400
"""A text without a title that has more letters is something to read, and gets a card."""


def left_off_cards(worksheet: Worksheet, sheet: Sheet) -> set[int]:
    """Return the positions of the texts that only lead from task to task, if the sheet is cards.

    Cards have no fixed order, so such a text would make no sense on one.
    """
    positions = {entry.position for entry in sheet.entries if _only_leads_on(entry)}
    if worksheet.records.layout != "cards" or len(positions) == len(sheet.entries):
        return set()
    return positions


def _only_leads_on(entry: Entry) -> bool:
    """Tell whether the task is a lesson's heading or a short text, in plain words only."""
    part = entry.parts[0]
    texts = [block.text for block in part.question if isinstance(block, Words)]
    if entry.puzzle or part.asks or len(texts) < len(part.question):
        return False
    if entry.title:
        return entry.task.new_page
    return sum(map(len, [part.instructions, *texts])) <= _LONGEST_LEAD_IN


def single_parts(entry: Entry, view: View, points: float | None, title: str) -> Iterator[Task]:
    """Yield each part as a task of its own. The parts share the task's `points`.

    The answers are named after the `title`, which lacks the mark of an optional task.
    """
    halves = halves_of_parts(points or 0, len(entry.parts))
    for index, (record, part) in enumerate(zip(entry.records, entry.parts, strict=True)):
        alone = replace(entry, records=[record], parts=[_without_cut_outs(part)])
        task = task_for_pupils(alone, view, AlreadyPrinted(), is_handout=False)
        if points is not None:
            task = with_points(task, halves[index] / 2, view, "test.worth")
        label = entry.name_of_part(index)
        answer = replace(_answer(alone, view, title), label=label) if alone.has_answer else None
        yield replace(task, label=label, answer=answer, slides=part.slides(), per_page=None)


def _without_cut_outs(part: Presentation) -> Presentation:
    """Return the part without its tiles and pieces, since nobody cuts up a card or a slide."""
    if not part.without_tiles:
        return part
    blocks: list[Block] = []
    for block in part.question:
        if not isinstance(block, Board):
            blocks.append(block)
        elif not block.is_cut_out:
            blocks.append(replace(block, tiles=()))
    return replace(part, instructions=part.without_tiles, question=blocks)


def _answer(entry: Entry, view: View, title: str) -> Task:
    """Return the back of a part's card, or its next slide."""
    say = view.words("")
    notes = tuple(Words(note) for note in entry.parts[0].notes)
    heading = say("face.answer")
    # A title with a colon of its own would give the heading two.
    if title and ":" not in title:
        heading = say("face.answer_to", title=title)
    return replace(
        task_for_key(entry, view, right_answers_of(entry)),
        title=heading,
        tip=Card("", notes) if notes else None,
        level=None,
        level_word="",
    )
