"""Trace the recursive program: its calls, what each prints, and the stack."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random

from worksheets.base.sentences import needing
from worksheets.model.blocks import Cell, Gap, Lines, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.programs import CODE_LANGUAGE, CodeLanguage, code_from, name_in
from worksheets.model.records import require
from worksheets.model.responses import POINTS_FOR_AN_EXPLANATION, Criterion, Grid
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.calls import Call
from worksheets.puzzles.hanoi.choosing import any_way
from worksheets.puzzles.hanoi.program import IN_FULL, program, written
from worksheets.puzzles.hanoi.tasks import TowerRecord

_DISKS = range(3, 5)
_WORKED = 2


class TraceOptions(Options):
    disks = Integer(_DISKS[0], _DISKS[-1], 3)
    code_language = CODE_LANGUAGE


class TraceRecord(TowerRecord):
    code_language: CodeLanguage
    line: int
    """Of the output. The calls that are open at that moment are asked for."""

    def kinship(self) -> tuple[Hashable, ...]:
        return ("way", self.disks, self.way), ("line", self.line)


def generate(options: TraceOptions, rng: Random) -> TraceRecord:
    """The smallest disk moves in the odd lines, so the stack is then at its deepest."""
    line = rng.randrange(3, 2**options.disks, 2)
    return TraceRecord(
        disks=options.disks, way=any_way(rng), code_language=options.code_language, line=line
    )


def _cells(call: Call) -> tuple[str, ...]:
    printed = f"{call.disks} {call.source} -> {call.target}"
    return str(call.disks), call.source, call.target, call.spare, printed, str(call.number)


def present(record: TraceRecord, view: View) -> Presentation:
    require(record.disks in _DISKS and record.line in range(1, 2**record.disks))
    say, language, calls = view.words("hanoi"), record.code_language, list(record.call.and_below())
    names = [name_in(language, key, say) for key in ("source", "target", "spare")]
    header = (say("column.call"), "n", *names, say("column.prints"), say("column.line"))
    rows: list[tuple[Cell, ...]] = [
        (str(index), *(_cells(call) if index <= _WORKED else map(Gap, _cells(call))))
        for index, call in enumerate(calls, 1)
    ]
    table, method = Table(header, tuple(rows)), name_in(language, "tower", say)
    stack = [written(call, language, view.lang) for call in calls if call.makes(record.line)]
    code = code_from(program(record.call, language, view.lang), filled=True, has_gaps=False)
    question = Question(
        needing(say("trace.stack", method=method, line=record.line), "line"),
        Lines(2),
        "; ".join(stack),
        responses=(
            Grid(
                [[[call] for call in stack]],
                (Criterion(points=POINTS_FOR_AN_EXPLANATION, credit="in-part"),),
            ),
        ),
    )
    return Presentation(
        say("trace.title"),
        say("trace.instructions", method=method),
        [code, table, question],
        [replace(table, filled=True)],
        "hard",
        minutes=2 * len(calls) + 1,
        panels=[panels.rule(view)],
        example=say("trace.example", call=written(record.call, language, view.lang)),
        exposes=frozenset([IN_FULL]),
    )


def hints(record: TraceRecord, view: View) -> list[str]:
    say, call = view.hints("hanoi"), list(record.call.and_below())[_WORKED]
    return [
        say("hint.waits"),
        say("hint.swaps"),
        say(
            "hint.next_call",
            number=_WORKED + 1,
            call=written(call, record.code_language, view.lang),
        ),
    ]


EXERCISE = Exercise(TraceOptions, TraceRecord, generate, present, hints)
