"""Fill the gaps in the recursive program."""

from collections.abc import Hashable
from random import Random

from worksheets.base.messages import Messages
from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Code, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.programs import CODE_LANGUAGE, CodeLanguage, code_from, gaps_in, name_in
from worksheets.model.responses import Number, ShortText
from worksheets.model.usual_blocks import ask_to_explain, criteria_under
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.choosing import random_peg_pair
from worksheets.puzzles.hanoi.printed_program import PROGRAM_TOKEN, output_line, program
from worksheets.puzzles.hanoi.tasks import HALF_A_POINT, TowerRecord


class HanoiCodeOptions(Options):
    code_language = CODE_LANGUAGE


class HanoiCodeRecord(TowerRecord):
    code_language: CodeLanguage

    def kinship(self) -> tuple[Hashable, ...]:
        # A list of this tower's moves would show what the program prints.
        return self.identity(), ("way", self.disks, self.way)


def generate(options: HanoiCodeOptions, rng: Random) -> HanoiCodeRecord:
    """Choose a tower that is taller than those whose moves a lesson lists one by one."""
    disks = rng.randint(5, 8)
    way = random_peg_pair(rng)
    return HanoiCodeRecord(disks=disks, way=way, code_language=options.code_language)


def _code(record: HanoiCodeRecord, say: Messages, *, filled: bool) -> Code:
    return code_from(program(record.first_call, record.code_language, say), filled=filled)


def present(record: HanoiCodeRecord, view: View) -> Presentation:
    say = view.words("hanoi")
    language = record.code_language
    instructions = say(
        "code.instructions",
        method=name_in(language, "tower", say),
        start_name=name_in(language, "source", say),
        goal_name=name_in(language, "target", say),
        spare_name=name_in(language, "spare", say),
        **record.placeholders,
    )
    moves = record.shortest_way.moves()
    first_line = output_line(moves[0])
    what_it_prints = Question(
        prompt=say("code.question"),
        room=Lines(1),
        answer=say("code.answer", line=first_line, lines=len(moves)),
        responses=(ShortText([first_line], HALF_A_POINT), Number([len(moves)], HALF_A_POINT)),
    )
    reason = joined(say("code.ends_answer"), say("code.ends_in_base_case"))
    why_it_ends = ask_to_explain(
        say("code.ends"), reason, criteria_under("ends", view.notes("hanoi"))
    )
    return Presentation(
        title=say("code.title"),
        instructions=needing(instructions, "disks", "start", "goal"),
        question=[_code(record, say, filled=False), what_it_prints, why_it_ends],
        answer=[_code(record, say, filled=True)],
        level="hard",
        minutes=18,
        panels=[panels.rule(view), panels.plan(view)],
        notes=[say("code.note")],
        example=say("code.example", **record.placeholders),
        secrets=frozenset([PROGRAM_TOKEN]),
    )


def hints(record: HanoiCodeRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    gaps = gaps_in(_code(record, view.words("hanoi"), filled=True))
    return [say("hint.base_case"), say("hint.three_lines"), say("hint.gap", text=gaps[2])]


EXERCISE = Exercise(HanoiCodeOptions, HanoiCodeRecord, generate, present, hints)
