"""Fill the gaps in the recursive program."""

from fractions import Fraction
from random import Random

from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Code, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.programs import CODE_LANGUAGE, CodeLanguage, code_from, gaps_in, name_in
from worksheets.model.responses import Criterion, Number, ShortText, explanation
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.choosing import any_way
from worksheets.puzzles.hanoi.program import IN_FULL, program
from worksheets.puzzles.hanoi.tasks import TowerRecord
from worksheets.puzzles.hanoi.ways import tower_way


class CodeOptions(Options):
    code_language = CODE_LANGUAGE


class CodeRecord(TowerRecord):
    code_language: CodeLanguage


def generate(options: CodeOptions, rng: Random) -> CodeRecord:
    disks = rng.randint(4, 8)
    return CodeRecord(disks=disks, way=any_way(rng), code_language=options.code_language)


def _code(record: CodeRecord, view: View, *, filled: bool) -> Code:
    return code_from(program(record.call, record.code_language, view.lang), filled=filled)


def present(record: CodeRecord, view: View) -> Presentation:
    say, way = view.words("hanoi"), tower_way(record.disks, *record.way)
    names = {
        "start_name": name_in(record.code_language, "source", say),
        "goal_name": name_in(record.code_language, "target", say),
        "spare_name": name_in(record.code_language, "spare", say),
    }
    job = {"disks": record.disks, "start": record.way[0], "goal": record.way[1]}
    method, first = name_in(record.code_language, "tower", say), way.moves()[0]
    line = f"1 {first.source} -> {first.target}"
    printed = say("code.answer", line=line, lines=way.count)
    half = (Criterion(points=Fraction(1, 2)),)
    reasons = say("code.ends_answer"), say("code.ends_in_base_case")
    return Presentation(
        say("code.title"),
        needing(say("code.instructions", method=method, **names, **job), *job),
        [
            _code(record, view, filled=False),
            Question(
                say("code.question"),
                Lines(1),
                printed,
                responses=(ShortText([line], half), Number([way.count], half)),
            ),
            Question(
                say("code.ends"), Lines(2), joined(*reasons), responses=(explanation(*reasons),)
            ),
        ],
        [_code(record, view, filled=True)],
        "hard",
        minutes=18,
        panels=[panels.rule(view), panels.plan(view)],
        notes=[say("code.note")],
        example=say("code.example", **job),
        secrets=frozenset([IN_FULL]),
    )


def hints(record: CodeRecord, view: View) -> list[str]:
    say, gaps = view.hints("hanoi"), gaps_in(_code(record, view, filled=True))
    return [say("hint.base_case"), say("hint.three_lines"), say("hint.gap", text=gaps[2])]


EXERCISE = Exercise(CodeOptions, CodeRecord, generate, present, hints)
