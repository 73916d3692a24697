"""The fewest moves for each tower: the table, Lucas's puzzle, and the 64 disks of the legend."""

from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.base.messages import Messages
from worksheets.base.sentences import needing
from worksheets.model.blocks import Cell, Gap, Lines, Question, Table, Ticks
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import Record, between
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


def _questions(record: CountRecord, say: Messages, *, junior: bool) -> list[Question]:
    moves, seconds = _fewest(_LUCAS), _fewest(_LUCAS) * record.seconds
    lucas = Question(
        needing(
            say("count.lucas", disks=_LUCAS, seconds=record.seconds), "seconds", constant=("disks",)
        ),
        Lines(1),
        say(
            "count.lucas_answer",
            before=_fewest(_LUCAS - 1),
            moves=moves,
            seconds=seconds,
            minutes=(seconds + 30) // 60,
        ),
    )
    formula = Question(
        needing(say("count.formula", disks=record.far), "disks"),
        Lines(2),
        say("count.formula_answer", disks=record.far, moves=_fewest(record.far)),
    )
    total = _fewest(MOST_DISKS)
    guesses = Ticks(tuple(say(f"count.{key}") for key in ("year", "life", "longer")))
    legend = Question(
        needing(say("count.legend", disks=MOST_DISKS), constant=("disks",)),
        guesses if junior else Lines(2),
        say("count.legend_answer", moves=total, billions=round(total / _SECONDS_A_YEAR / 1e9)),
    )
    return [lucas, legend] if junior else [lucas, formula, legend]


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
