"""Fill the gaps in the program."""

from dataclasses import replace
from itertools import count
from random import Random

from worksheets.model.blocks import Code, Gap
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.programs import CODE_LANGUAGE, CodeLanguage, gaps_in
from worksheets.model.records import added, require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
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
    printed: tuple[int, ...] = added(())
    """The gaps that are filled in already, counted from 0."""


def generate(options: CodeOptions, rng: Random) -> CodeRecord:
    return CodeRecord(
        size=options.size, coordinates=options.coordinates, code_language=options.code_language
    )


def _vary(record: CodeRecord, rng: Random) -> CodeRecord:
    """Of every three gaps in a row, one is filled in."""
    total = len(gaps_in(program(record.code_language, record.size, "en", filled=True)))
    printed = (rng.choice(range(total)[start : start + 3]) for start in range(0, total - 1, 3))
    return replace(record, printed=tuple(printed))


def _program(record: CodeRecord, lang: str, *, filled: bool) -> Code:
    code, numbers = program(record.code_language, record.size, lang, filled=filled), count()
    require(set(record.printed) < set(range(len(gaps_in(code)))))

    def shown(piece: str | Gap) -> str | Gap:
        return piece.answer if isinstance(piece, Gap) and next(numbers) in record.printed else piece

    return replace(code, lines=tuple(tuple(map(shown, line)) for line in code.lines))


def present(record: CodeRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    say, every = view.words("queens"), all_solutions(record.size)
    return Presentation(
        say("code.title"),
        say("code.instructions", queens=record.size),
        [_program(record, view.lang, filled=False)],
        [_program(record, view.lang, filled=True)],
        "hard",
        minutes=20,
        panels=[panels.rule(view), panels.search(view)],
        notes=[say("code.note", count=len(every), columns=say.listed(every[0]))],
        example=say("code.example", queens=record.size),
    )


def hints(record: CodeRecord, view: View) -> list[str]:
    say, gaps = view.hints("queens"), gaps_in(_program(record, view.lang, filled=True))
    return [
        say("hint.three_squares"),
        say("hint.recursion"),
        say("hint.gaps", first=gaps[1], second=gaps[2]),
    ]


EXERCISE = Exercise(CodeOptions, CodeRecord, generate, present, hints, vary=_vary)
