"""Fill the gaps in the program."""

from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption, one_of, sides, spelled
from worksheets.queens.exercises.common import BoardRecord
from worksheets.queens.program import CODE_LANGUAGES, CodeLanguage, program
from worksheets.queens.rules import squares_of
from worksheets.queens.search import all_solutions

SIZES = range(4, 13)


class CodeOptions(Options):
    size: Annotated[int, sides(SIZES)] = Field(8, description=spelled(SIZES))
    code_language: Annotated[CodeLanguage, one_of(CODE_LANGUAGES)] = Field(
        "pseudocode", description="pseudocode, java or python"
    )
    coordinates: CoordinatesOption = "chess"


class CodeRecord(BoardRecord):
    code_language: CodeLanguage


def generate(options: CodeOptions, rng: Random) -> CodeRecord:
    return CodeRecord(**options.model_dump())


def present(record: CodeRecord, view: View) -> Presentation:
    require(record.size in SIZES, "its program ends in good time")
    artist, every = record.artist(view), all_solutions(record.size)
    say = artist.say
    return Presentation(
        say("code.title"),
        say("code.instructions", size=record.size),
        [program(record.code_language, record.size, view.lang, filled=False)],
        say("code.note", count=len(every), squares=artist.names(squares_of(every[0]))),
        [program(record.code_language, record.size, view.lang, filled=True)],
    )


EXERCISE = Exercise(CodeOptions, CodeRecord, generate, present)
