"""Splits a task into parts that stand alone, each with its rule and its answer."""

from collections.abc import Iterator
from dataclasses import replace

from worksheets.compose.presenting import Entry
from worksheets.compose.tasks import Once, for_key, for_pupils, right_answers_of
from worksheets.model.blocks import Card, Words
from worksheets.model.document import Task, part_label
from worksheets.model.exercise import View


def single_parts(entry: Entry, view: View) -> Iterator[Task]:
    for index, (record, part) in enumerate(zip(entry.records, entry.parts, strict=True)):
        alone = replace(entry, records=[record], parts=[part])
        letter = part_label(index, len(entry.parts)).rstrip(")")
        label = f"{entry.number}{'.' * letter.isdigit()}{letter}" if entry.number else ""
        task = for_pupils(alone, view, Once(), is_handout=False)
        answer = _answer(alone, view) if alone.has_answer else None
        yield replace(task, label=label, answer=answer, per_page=None)


def _answer(entry: Entry, view: View) -> Task:
    say, notes = view.words(""), tuple(map(Words, entry.parts[0].notes))
    return replace(
        for_key(entry, view, right_answers_of(entry)),
        title=say("face.answer_to", title=entry.title) if entry.title else say("face.answer"),
        tip=Card("", notes) if notes else None,
        level=None,
        level_word="",
    )
