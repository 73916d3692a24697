"""Write a recursive method that follows the plan, but answers another question than the program.

There are three such methods of equal work, so that the groups of a test need not share one.
"""

from random import Random
from typing import Literal, get_args

from worksheets.base.messages import Messages
from worksheets.base.sentences import as_value, joined, needing
from worksheets.model.blocks import Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.programs import CODE_LANGUAGE, CodeLanguage, code_from, name_in, program_text
from worksheets.model.records import Record
from worksheets.model.responses import Criterion, Free, Number, Response, ShortText
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.calls import first_call
from worksheets.puzzles.hanoi.printed_program import PROGRAMS

_LINES = 8
_DISKS = 4
_WATCHED_DISK = 1
"""Pupils try their method on a tower of so many disks, and count the moves of this one."""

Method = Literal["sequence", "weight", "often"]
"""It prints the disk of each move, adds up the weight that is lifted, or counts a disk's moves."""


class HanoiMethodOptions(Options):
    code_language = CODE_LANGUAGE


class HanoiMethodRecord(Record):
    code_language: CodeLanguage
    method: Method


def generate(options: HanoiMethodOptions, rng: Random) -> HanoiMethodRecord:
    method = rng.choice(get_args(Method))
    return HanoiMethodRecord(code_language=options.code_language, method=method)


def _call(record: HanoiMethodRecord, say: Messages, disks: object, watched: object) -> str:
    """Return the method's name with these values, of which only one method takes the second."""
    arguments = f"{disks}, {watched}" if record.method == "often" else f"{disks}"
    return f"{name_in(record.code_language, record.method, say)}({arguments})"


def _ask_for_method(record: HanoiMethodRecord, view: View) -> Question:
    say, notes = view.words("hanoi"), view.notes("hanoi")

    def of_this_method(name: str, points: int) -> Criterion:
        in_general = notes(f"marking.method_{name}")
        return Criterion(notes(f"marking.{record.method}_{name}"), points, in_general=in_general)

    criteria = (
        of_this_method("base", points=2),
        Criterion(notes("marking.method_call")),
        of_this_method("twice", points=1),
        of_this_method("own", points=2),
    )
    response = Free(criteria=criteria, rule=" ".join(criterion.text for criterion in criteria))
    words = say(f"method.{record.method}.write", method=_call(record, say, "n", "k"))
    if record.method != "sequence":
        # The program that pupils know only prints, so they may never have seen a result returned.
        words = joined(words, say(f"method.returning.{record.code_language}"))
    prompt = needing(as_value("what_to_write", words), "what_to_write")
    return Question(prompt, Lines(_LINES), "", responses=(response,))


def _ask_for_result(record: HanoiMethodRecord, call: str, say: Messages) -> Question:
    """Ask what the call gives. The answer comes from the moves themselves."""
    calls = sorted(first_call(_DISKS, "A", "C").all_calls(), key=lambda one: one.move_number)
    moved = [one.disks for one in calls]
    response: Response
    if record.method == "sequence":
        answer = " ".join(map(str, moved))
        response = ShortText([answer])
    else:
        number = sum(moved) if record.method == "weight" else moved.count(_WATCHED_DISK)
        answer = str(number)
        response = Number([number])
    prompt = as_value("what_to_try", say(f"method.{record.method}.try", call=call))
    return Question(needing(prompt, "what_to_try"), Lines(1), answer, responses=(response,))


def present(record: HanoiMethodRecord, view: View) -> Presentation:
    say = view.words("hanoi")
    call = _call(record, say, _DISKS, _WATCHED_DISK)
    program = program_text(PROGRAMS, record.code_language, say, record.method, call=call)
    language = say(f"method.language.{record.code_language}")
    return Presentation(
        title=say("method.title"),
        instructions=needing(say("method.instructions", language=language), "language"),
        question=[_ask_for_method(record, view), _ask_for_result(record, call, say)],
        answer=[code_from(program, filled=True)],
        level="hard",
        minutes=10,
        panels=[panels.rule(view), panels.plan(view)],
        example=say("method.example"),
    )


def hints(record: HanoiMethodRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    test = "n = k" if record.method == "often" else "n = 1"
    return [say("hint.simplest"), say("hint.three_steps"), say("hint.base_test", test=test)]


EXERCISE = Exercise(HanoiMethodOptions, HanoiMethodRecord, generate, present, hints)
