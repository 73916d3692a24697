"""The fewest moves for each tower: the table, Lucas's puzzle, and the 64 disks of the legend."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Annotated

from worksheets.base.messages import Messages
from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Cell, Gap, Lines, Question, Table, Ticks
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import Record, between
from worksheets.model.responses import Choice, Criterion, Number, ShortText, explanation
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.rules import MOST_DISKS
from worksheets.puzzles.hanoi.ways import tower_way

_GIVEN, _LAST_ROW, _LUCAS = 2, 6, 8
_SECONDS_A_YEAR = 365.25 * 24 * 60 * 60


class CountOptions(Options):
    pass


class CountRecord(Record):
    far: Annotated[int, between(10, 20)]
    """A tower beyond the table, for the formula."""
    seconds: Annotated[int, between(2, 9)]
    """For each move of Lucas's puzzle."""


def generate(options: CountOptions, rng: Random) -> CountRecord:
    return CountRecord(far=rng.randint(11, 20), seconds=rng.randint(2, 9))


def _fewest(disks: int) -> int:
    return tower_way(disks, "A", "C").count


def _sum(disks: int) -> str:
    return f"{_fewest(disks - 1)} + 1 + {_fewest(disks - 1)}" if disks > 1 else "1"


def _row(disks: int) -> tuple[Cell, ...]:
    cells = _sum(disks), str(_fewest(disks))
    return str(disks), *(cells if disks <= _GIVEN else map(Gap, cells))


def _lucas_question(seconds_a_move: int, say: Messages) -> Question:
    moves = _fewest(_LUCAS)
    seconds = moves * seconds_a_move
    in_seconds = say("count.in_seconds", number=seconds)
    in_minutes = say("count.in_minutes", number=(seconds + 30) // 60)
    prompt = say("count.lucas", disks=_LUCAS, seconds=seconds_a_move)
    answer = say(
        "count.lucas_answer",
        before=_fewest(_LUCAS - 1),
        moves=moves,
        seconds=in_seconds,
        minutes=in_minutes,
    )
    half_a_point = (Criterion(points=Fraction(1, 2)),)
    return Question(
        prompt=needing(prompt, "seconds", constant=("disks",)),
        room=Lines(1),
        answer=answer,
        responses=(
            Number([moves], half_a_point),
            ShortText([in_seconds, in_minutes], half_a_point),
        ),
    )


def _formula_question(disks: int, say: Messages) -> Question:
    return Question(
        prompt=needing(say("count.formula", disks=disks), "disks"),
        room=Lines(2),
        answer=say("count.formula_answer", disks=disks, moves=_fewest(disks)),
        responses=(ShortText(["2ⁿ − 1", "2^n - 1"]), Number([_fewest(disks)])),
    )


def _legend_question(say: Messages, *, junior: bool) -> Question:
    """Ask how long the legend's tower takes. Children guess, and the others calculate."""
    moves = _fewest(MOST_DISKS)
    billions = round(moves / _SECONDS_A_YEAR / 1e9)
    prompt = needing(say("count.legend", disks=MOST_DISKS), constant=("disks",))
    if junior:
        guesses = Ticks((say("count.year"), say("count.life"), say("count.longer")))
        answer = say("count.guess_answer", moves=moves, billions=billions)
        return Question(prompt, guesses, answer, responses=(Choice([say("count.longer")]),))
    working = say("count.legend_seconds", moves=moves), say("count.legend_years", billions=billions)
    return Question(prompt, Lines(2), joined(*working), responses=(explanation(*working),))


def _questions(record: CountRecord, say: Messages, *, junior: bool) -> list[Question]:
    questions = [_lucas_question(record.seconds, say)]
    if not junior:
        questions.append(_formula_question(record.far, say))
    return [*questions, _legend_question(say, junior=junior)]


def present(record: CountRecord, view: View) -> Presentation:
    say = view.words("hanoi")
    header = tuple(say(f"column.{key}") for key in ("disks", "sum", "fewest"))
    table = Table(header, tuple(map(_row, range(1, _LAST_ROW + 1))))
    return Presentation(
        say("count.title"),
        say("count.instructions"),
        [table, *_questions(record, say, junior=view.junior)],
        [replace(table, filled=True)],
        "medium",
        minutes=15,
        panels=[panels.rule(view), panels.plan(view)],
        example=say("count.example"),
    )


def hints(record: CountRecord, view: View) -> list[str]:
    say, disks = view.hints("hanoi"), _GIVEN + 1
    return [
        say("hint.twice", disks=disks, smaller=_GIVEN),
        say("hint.sum", disks=disks, sum=_sum(disks)),
        say("hint.pattern"),
    ]


EXERCISE = Exercise(
    CountOptions, CountRecord, generate, present, hints, asks_children_otherwise=True
)
