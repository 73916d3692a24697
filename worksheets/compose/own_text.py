"""The exercise `text`: the teacher's own words."""

from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.model.blocks import Block, Lines, Words
from worksheets.model.exercise import Exercise, Options, Presentation, Record, View
from worksheets.model.fields import between


class TextOptions(Options):
    text: str = Field("", max_length=100_000, description="printed as typed")
    lines: Annotated[int, between(0, 200)] = Field(0, description="lines to write on")
    answer: str = Field("", max_length=100_000, description="your own answer, for the key")


class TextRecord(Record, TextOptions):
    pass


def generate(options: TextOptions, rng: Random) -> TextRecord:
    return TextRecord(**options.model_dump())


def present(record: TextRecord, view: View) -> Presentation:
    question: list[Block] = [Words(record.text.strip("\n"))] if record.text.strip() else []
    question += [Lines(record.lines)] if record.lines else []
    return Presentation("", "", question, "", [Words(record.answer)] if record.answer else [])


EXERCISE = Exercise(TextOptions, TextRecord, generate, present)
