"""Fill the gaps in the program."""

from dataclasses import replace
from itertools import count
from random import Random

from worksheets.base.problems import Problem, problem
from worksheets.base.sentences import as_value, joined
from worksheets.model.blocks import Code, Gap
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.programs import CODE_LANGUAGE, CodeLanguage, gaps_in
from worksheets.model.records import added, require
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.hint_pictures import where_to_test
from worksheets.puzzles.queens.printed_program import program
from worksheets.puzzles.queens.search_orders import Direction
from worksheets.puzzles.queens.solver import all_solutions
from worksheets.puzzles.queens.tasks import BoardRecord

SIZES = range(4, 13)
_DIRECTIONS_FOR_GROUPS: tuple[Direction, ...] = ("right", "up", "left")


class QueensCodeOptions(Options):
    size = Side(SIZES, 8)
    code_language = CODE_LANGUAGE
    coordinates = BOARD_LABELS

    def without_effect(self) -> list[Problem]:
        return [problem("names-no-squares", "coordinates")]


class QueensCodeRecord(BoardRecord):
    code_language: CodeLanguage
    printed: tuple[int, ...] = added(())
    """The gaps that are filled in already, counted from 0. Only earlier releases chose any."""
    direction: Direction = added("down")


def generate(options: QueensCodeOptions, rng: Random) -> QueensCodeRecord:
    return QueensCodeRecord(
        size=options.size, coordinates=options.coordinates, code_language=options.code_language
    )


def vary(record: QueensCodeRecord, rng: Random) -> QueensCodeRecord:
    """Give a group a program of its own, which fills the board in another order.

    No group keeps the taught order, which would be less work.
    """
    return replace(record, direction=rng.choice(_DIRECTIONS_FOR_GROUPS))


def _program(record: QueensCodeRecord, lang: str, *, filled: bool) -> Code:
    """Return the program with plain text in place of the record's `printed` gaps."""
    code = program(record.code_language, record.size, lang, record.direction, filled=filled)
    require(set(record.printed) < set(range(len(gaps_in(code)))))
    gap_numbers = count()

    def as_shown(piece: str | Gap) -> str | Gap:
        if isinstance(piece, Gap) and next(gap_numbers) in record.printed:
            return piece.answer
        return piece

    return replace(code, lines=tuple(tuple(map(as_shown, line)) for line in code.lines))


def present(record: QueensCodeRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    say = view.words("queens")
    solutions = all_solutions(record.size)
    is_taught_order = record.direction == "down"
    order = "" if is_taught_order else say(f"order.{record.direction}")
    first = say(f"code.first.{record.direction}", places=say.listed(solutions[0]))
    return Presentation(
        title=say("code.title"),
        instructions=joined(say("code.instructions", queens=record.size), as_value("order", order)),
        question=[_program(record, view.lang, filled=False)],
        answer=[_program(record, view.lang, filled=True)],
        level="hard",
        minutes=20,
        panels=[panels.rule(view), panels.search(view)] if is_taught_order else [panels.rule(view)],
        notes=[joined(say("code.note", count=len(solutions)), first), say("code.other_ways")],
        example=say("code.example", queens=record.size),
    )


def hints(record: QueensCodeRecord, view: View) -> list[str]:
    say = view.notes("queens")
    gaps = gaps_in(_program(record, view.lang, filled=True))
    return [
        where_to_test(record.direction, view),
        say("hint.recursion"),
        say("hint.gaps", first=gaps[1], second=gaps[2]),
    ]


EXERCISE = Exercise(QueensCodeOptions, QueensCodeRecord, generate, present, hints, vary=vary)
