"""Fill the gaps in the program."""

from random import Random

from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.options import CODE_LANGUAGE, CodeLanguage
from worksheets.puzzles.queens.program import program
from worksheets.puzzles.queens.rules import squares_of
from worksheets.puzzles.queens.search import all_solutions
from worksheets.puzzles.queens.tasks import BoardRecord

SIZES = range(4, 13)


class CodeOptions(Options):
    size = Side(SIZES, 8)
    code_language = CODE_LANGUAGE
    coordinates = BOARD_LABELS


class CodeRecord(BoardRecord):
    code_language: CodeLanguage


def generate(options: CodeOptions, rng: Random) -> CodeRecord:
    return CodeRecord(
        size=options.size, coordinates=options.coordinates, code_language=options.code_language
    )


def present(record: CodeRecord, view: View) -> Presentation:
    require(record.size in SIZES)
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
