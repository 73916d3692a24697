"""Fill the gaps in the program."""

from random import Random

from worksheets.model.blocks import Gap
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.options import CODE_LANGUAGE, CodeLanguage
from worksheets.puzzles.queens.program import program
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
    say, every = view.words("queens"), all_solutions(record.size)
    return Presentation(
        say("code.title"),
        say("code.instructions", size=record.size),
        [program(record.code_language, record.size, view.lang, filled=False)],
        [program(record.code_language, record.size, view.lang, filled=True)],
        "hard",
        minutes=20,
        panels=[panels.rule(view), panels.search(view)],
        notes=[say("code.note", count=len(every), columns=say.listed(every[0]))],
        example=say("code.example", size=record.size),
    )


def hints(record: CodeRecord, view: View) -> list[str]:
    say, code = (
        view.hints("queens"),
        program(record.code_language, record.size, view.lang, filled=True),
    )
    gaps = [piece.answer for line in code.lines for piece in line if isinstance(piece, Gap)]
    return [
        say("hint.three_squares"),
        say("hint.recursion"),
        say("hint.gaps", first=gaps[1], second=gaps[2]),
    ]


EXERCISE = Exercise(CodeOptions, CodeRecord, generate, present, hints)
