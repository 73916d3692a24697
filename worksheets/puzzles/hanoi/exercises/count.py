"""The fewest moves for each tower: the table, Lucas's puzzle, and the 64 disks of the legend."""

from random import Random
from typing import Annotated

from worksheets.base.messages import Messages
from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Lines, Question, Table, Ticks
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Options
from worksheets.model.records import Record, between
from worksheets.model.responses import Choice, Criterion, Number, ShortText
from worksheets.model.usual_blocks import ask_to_explain, criteria_under, worked_table
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.tasks import HALF_A_POINT

_WORKED_ROWS = 2
_ROWS = 6
_DISKS_OF_LUCAS = 8
_DISKS_OF_THE_LEGEND = 64
_SECONDS_A_YEAR = 365.25 * 24 * 60 * 60


class MoveCountRecord(Record):
    far: Annotated[int, between(10, 20)]
    """The height of a tower beyond the table, for which pupils use their formula."""
    seconds: Annotated[int, between(2, 9)]
    """How long each move of Lucas's puzzle takes."""


def generate(options: Options, rng: Random) -> MoveCountRecord:
    return MoveCountRecord(far=rng.randint(11, 20), seconds=rng.randint(2, 9))


def _fewest_moves(disks: int) -> int:
    moves: int = 2**disks - 1
    return moves


def _as_sum(disks: int) -> str:
    """Return the fewest moves as a sum, such as "3 + 1 + 3" for three disks."""
    smaller_tower = _fewest_moves(disks - 1)
    return f"{smaller_tower} + 1 + {smaller_tower}" if disks > 1 else "1"


def _table(say: Messages) -> Table:
    header = say("column.disks"), say("column.sum"), say("column.fewest")
    rows = [
        (str(disks), _as_sum(disks), str(_fewest_moves(disks))) for disks in range(1, _ROWS + 1)
    ]
    return worked_table(header, rows, _WORKED_ROWS)


def _lucas_question(seconds_a_move: int, say: Messages) -> Question:
    """Ask how many moves Lucas's puzzle takes, and how long that is."""
    moves = _fewest_moves(_DISKS_OF_LUCAS)
    seconds = moves * seconds_a_move
    in_seconds = say("count.in_seconds", number=seconds)
    in_minutes = say("count.in_minutes", number=(seconds + 30) // 60)
    prompt = say("count.lucas", disks=_DISKS_OF_LUCAS, seconds=seconds_a_move)
    answer = say(
        "count.lucas_answer",
        before=_fewest_moves(_DISKS_OF_LUCAS - 1),
        moves=moves,
        seconds=in_seconds,
        minutes=in_minutes,
    )
    duration = ShortText([in_seconds, in_minutes], HALF_A_POINT)
    return Question(
        prompt=needing(prompt, "seconds", constant=("disks",)),
        room=Lines(1),
        answer=answer,
        responses=(Number([moves], HALF_A_POINT), duration),
    )


def _formula_question(disks: int, view: View) -> Question:
    """Ask for the formula, and for its value with so many disks."""
    say, notes = view.words("hanoi"), view.notes("hanoi")
    moves = _fewest_moves(disks)
    return Question(
        prompt=needing(say("count.formula", disks=disks), "disks"),
        room=Lines(1),
        answer=say("count.formula_answer", disks=disks, moves=moves),
        responses=(
            ShortText(["2ⁿ − 1", "2^n - 1"], (Criterion(notes("marking.count_formula")),)),
            Number([moves], (Criterion(notes("marking.count_value")),)),
        ),
    )


def _legend_question(view: View) -> Question:
    """Ask how long the legend's tower takes. Children guess, and the others calculate."""
    say, notes = view.words("hanoi"), view.notes("hanoi")
    moves = _fewest_moves(_DISKS_OF_THE_LEGEND)
    billions = round(moves / _SECONDS_A_YEAR / 1e9)
    prompt = needing(say("count.legend", disks=_DISKS_OF_THE_LEGEND), constant=("disks",))
    if view.junior:
        guesses = Ticks((say("count.year"), say("count.life"), say("count.longer")))
        answer = say("count.guess_answer", moves=moves, billions=billions)
        guess = Choice([say("count.longer")], (Criterion(notes("marking.count_guess")),))
        return Question(prompt, guesses, answer, responses=(guess,))
    working = joined(
        say("count.legend_seconds", moves=moves),
        say("count.legend_years", billions=billions),
        say("count.legend_estimates"),
    )
    return ask_to_explain(prompt, working, criteria_under("legend", notes))


def present(record: MoveCountRecord, view: View) -> Presentation:
    say = view.words("hanoi")
    table = _table(say)
    questions = [_lucas_question(record.seconds, say)]
    if not view.junior:
        questions.append(_formula_question(record.far, view))
    questions.append(_legend_question(view))
    return Presentation(
        title=say("count.title"),
        instructions=say("count.instructions"),
        question=[table, *questions],
        answer=[table.filled_in()],
        level="medium",
        minutes=15,
        panels=[panels.rule(view), panels.plan(view)],
        example=say("count.example"),
    )


def hints(record: MoveCountRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    disks = _WORKED_ROWS + 1
    artist = HanoiArtist(disks, view.lang)
    smaller_tower_marked = artist.picture(artist.stacks("A" * disks), bold=range(1, disks))
    return [
        DrawnHint(say("hint.twice", disks=disks, smaller=disks - 1), smaller_tower_marked),
        say("hint.sum", disks=disks, sum=_as_sum(disks)),
        say("hint.pattern"),
    ]


EXERCISE = Exercise(
    Options, MoveCountRecord, generate, present, hints, asks_children_otherwise=True
)
