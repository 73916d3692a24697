"""The exercise `text`: the teacher's own words."""

from random import Random
from typing import Annotated

from worksheets.model.blocks import Block, Lines, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options, Text
from worksheets.model.records import Record, between, sized

_LONGEST = 100_000
_MOST_LINES = 200


class TextOptions(Options):
    text = Text(_LONGEST, "")
    lines = Integer(0, _MOST_LINES, 0)
    answer = Text(_LONGEST, "")


class TextRecord(Record):
    text: Annotated[str, sized(0, _LONGEST)] = ""
    lines: Annotated[int, between(0, _MOST_LINES)] = 0
    answer: Annotated[str, sized(0, _LONGEST)] = ""


def generate(options: TextOptions, rng: Random) -> TextRecord:
    return TextRecord(text=options.text, lines=options.lines, answer=options.answer)


def present(record: TextRecord, view: View) -> Presentation:
    text = record.text.strip("\n") if record.text.strip() else ""
    blocks: list[Block] = [Words(text)] if text else []
    if record.lines or record.answer:
        blocks = [Question(text, Lines(record.lines), record.answer)]
    return Presentation("", "", blocks)


EXERCISE = Exercise(TextOptions, TextRecord, generate, present)
