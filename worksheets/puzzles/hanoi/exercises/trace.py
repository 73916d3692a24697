"""Trace the recursive program: its calls, what each prints, and the stack."""

from collections.abc import Hashable
from random import Random

from worksheets.base.messages import Messages
from worksheets.base.sentences import needing
from worksheets.model.blocks import Lines, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer, Options
from worksheets.model.programs import CODE_LANGUAGE, CodeLanguage, code_from, name_in
from worksheets.model.records import require
from worksheets.model.responses import Grid, written_on
from worksheets.model.usual_blocks import worked_table
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.choosing import random_peg_pair
from worksheets.puzzles.hanoi.printed_program import PROGRAM_TOKEN, call_text, output_line, program
from worksheets.puzzles.hanoi.rules import Move
from worksheets.puzzles.hanoi.tasks import TowerRecord

_DISKS = range(3, 5)
_WORKED_CALLS = 2


class CallTraceOptions(Options):
    disks = Integer(_DISKS[0], _DISKS[-1], 3)
    code_language = CODE_LANGUAGE


class CallTraceRecord(TowerRecord):
    code_language: CodeLanguage
    line: int
    """Pupils name the calls that are open when this line of the output is printed."""

    def kinship(self) -> tuple[Hashable, ...]:
        return ("way", self.disks, self.way), ("line", self.line)


def generate(options: CallTraceOptions, rng: Random) -> CallTraceRecord:
    # The smallest disk moves in the odd lines, so the stack is then at its deepest.
    line = rng.randrange(3, 2**options.disks, 2)
    way = random_peg_pair(rng)
    return CallTraceRecord(
        disks=options.disks, way=way, code_language=options.code_language, line=line
    )


def present(record: CallTraceRecord, view: View) -> Presentation:
    call_count = 2**record.disks - 1
    require(record.disks in _DISKS and 1 <= record.line <= call_count)
    say = view.words("hanoi")
    language = record.code_language
    code = code_from(program(record.first_call, language, say), filled=True, has_gaps=False)
    table = _table_of_calls(record, say)
    return Presentation(
        title=say("trace.title"),
        instructions=say("trace.instructions", method=name_in(language, "tower", say)),
        question=[code, table, _stack_question(record, say)],
        answer=[table.filled_in()],
        level="hard",
        minutes=2 * call_count + 1,
        panels=[panels.rule(view)],
        example=say("trace.example", call=call_text(record.first_call, language, say)),
        exposes=frozenset([PROGRAM_TOKEN]),
    )


def _table_of_calls(record: CallTraceRecord, say: Messages) -> Table:
    """Return a row for each call: its arguments, and the line that it prints with its number."""
    parameters = [name_in(record.code_language, key, say) for key in ("source", "target", "spare")]
    header = (say("column.call"), "n", *parameters, say("column.prints"), say("column.line"))
    rows = []
    for number, call in enumerate(record.first_call.all_calls(), 1):
        arguments = (str(call.disks), call.source, call.target, call.spare)
        printed = output_line(Move(call.disks, call.source, call.target))
        rows.append((str(number), *arguments, printed, str(call.move_number)))
    return worked_table(header, rows, _WORKED_CALLS)


def _stack_question(record: CallTraceRecord, say: Messages) -> Question:
    """Ask which calls are open at the record's line. The response has a row for each."""
    language = record.code_language
    open_calls = [call for call in record.first_call.all_calls() if call.is_open_at(record.line)]
    texts = [call_text(call, language, say) for call in open_calls]
    rows = [[text] for text in texts]
    response = Grid([rows], written_on(lines=2))
    prompt = say("trace.stack", method=name_in(language, "tower", say), line=record.line)
    return Question(needing(prompt, "line"), Lines(2), "; ".join(texts), responses=(response,))


def hints(record: CallTraceRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    first_asked = list(record.first_call.all_calls())[_WORKED_CALLS]
    call = call_text(first_asked, record.code_language, view.words("hanoi"))
    return [
        say("hint.waits"),
        say("hint.swaps"),
        say("hint.next_call", number=_WORKED_CALLS + 1, call=call),
    ]


EXERCISE = Exercise(CallTraceOptions, CallTraceRecord, generate, present, hints)
