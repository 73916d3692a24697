"""Write the recursive method of a search that runs in another order than the one that was taught.

There are three searches of equal work, so that the groups of a test need not share one.
"""

from random import Random
from typing import Literal, get_args

from worksheets.base.messages import Messages
from worksheets.base.sentences import as_value, joined, needing
from worksheets.model.blocks import Code, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.programs import (
    CODE_LANGUAGE,
    CodeLanguage,
    code_from,
    gaps_in,
    name_in,
    program_text,
)
from worksheets.model.records import Record, require
from worksheets.model.responses import Criterion, Free
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.hint_pictures import where_to_test
from worksheets.puzzles.queens.printed_program import PROGRAMS
from worksheets.puzzles.queens.school_search import search_steps
from worksheets.puzzles.queens.search_orders import Direction, SearchOrder, Sign
from worksheets.puzzles.queens.solver import all_solutions

SIZES = range(4, 9)
_LINES = 11

Search = Literal["first", "count", "placings"]
"""The method stops at the first solution, counts all solutions, or counts the queens placed."""


_DIRECTIONS: dict[Search, Direction] = {"first": "right", "count": "up", "placings": "left"}
_DIAGONALS: dict[Search, tuple[Sign, Sign]] = {
    "first": ("-", "+"),
    "count": ("-", "+"),
    "placings": ("+", "-"),
}
"""The order in which each program tests the two diagonals."""


class QueensMethodOptions(Options):
    size = Side(SIZES, 8)
    code_language = CODE_LANGUAGE


class QueensMethodRecord(Record):
    size: int
    code_language: CodeLanguage
    search: Search


def generate(options: QueensMethodOptions, rng: Random) -> QueensMethodRecord:
    search = rng.choice(get_args(Search))
    return QueensMethodRecord(size=options.size, code_language=options.code_language, search=search)


def _order_of(record: QueensMethodRecord, say: Messages) -> SearchOrder:
    return SearchOrder(_DIRECTIONS[record.search], record.code_language, say)


def _program(record: QueensMethodRecord, say: Messages, *, filled: bool) -> Code:
    """Return the whole program for the key, or the pupils' one with gaps and without the method."""
    language, order = record.code_language, _order_of(record, say)
    call = f"{order.name(record.search)}({order.first_line})"
    pieces = (record.search, "main") if filled else ("omitted",)
    rest = "\n\n".join(program_text(PROGRAMS, language, say, one, call=call) for one in pieces)
    first, second = _DIAGONALS[record.search]
    values = {
        "size": str(record.size),
        "method": rest,
        "reach": "¦".join(order.ways_to_count_filled_lines),
        "end_of_range": order.end_of_range,
        "straight": order.earlier_square(),
        "first_edge": order.on_the_board(first),
        "first_diagonal": order.earlier_square(first),
        "second_edge": order.on_the_board(second),
        "second_diagonal": order.earlier_square(second),
    }
    return code_from(program_text(PROGRAMS, language, say, "frame", **values), filled=filled)


def _result(record: QueensMethodRecord, say: Messages) -> str:
    """Return what the program finds. On a turned board, it is the usual search step for step."""
    solutions = all_solutions(record.size)
    if record.search == "first":
        return say.listed(solutions[0])
    if record.search == "count":
        return say.number(len(solutions))
    return say.number(sum(step.kind == "place" for step in search_steps(record.size)))


def _response(search: Search, order: SearchOrder, notes: Messages) -> Free:
    """Return the criteria for the method. Most points are for what sets this search apart."""
    line = "row" if order.fills_rows else "column"

    def worded_for(case: str, name: str, points: int) -> Criterion:
        in_general = notes(f"marking.method_{name}")
        return Criterion(notes(f"marking.{case}_{name}"), points, in_general=in_general)

    criteria = (
        worded_for(search, "base", 2),
        worded_for(line, "loop", 1),
        Criterion(notes("marking.method_queen")),
        worded_for(line, "call", 1),
        worded_for(search, "result", 2),
        worded_for(search, "end", 1),
    )
    return Free(criteria=criteria, rule=" ".join(criterion.text for criterion in criteria))


def present(record: QueensMethodRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    say, language, search = view.words("queens"), record.code_language, record.search
    order = _order_of(record, say)
    head = f"{name_in(language, search, say)}({order.line})"
    prompt = as_value("what_to_write", say(f"method.{search}.write", method=head))
    writing = Question(
        prompt=needing(prompt, "what_to_write"),
        room=Lines(_LINES),
        answer="",
        responses=(_response(search, order, view.notes("queens")),),
    )
    instructions = joined(
        as_value("order", say(f"order.{_DIRECTIONS[search]}")),
        say("method.instructions", test=name_in(language, "allowed", say)),
    )
    return Presentation(
        title=say("method.title"),
        instructions=needing(instructions, "order"),
        question=[_program(record, say, filled=False), writing],
        answer=[_program(record, say, filled=True)],
        level="hard",
        minutes=18,
        panels=[panels.rule(view)],
        notes=[say(f"method.{search}.note", result=_result(record, say))],
        example=say("method.example", queens=record.size),
    )


def hints(record: QueensMethodRecord, view: View) -> list[str]:
    say = view.notes("queens")
    gaps = gaps_in(_program(record, view.words("queens"), filled=True))
    return [
        where_to_test(_DIRECTIONS[record.search], view),
        say("hint.method_plan"),
        say("hint.first_gap", text=gaps[0]),
    ]


EXERCISE = Exercise(QueensMethodOptions, QueensMethodRecord, generate, present, hints)
