"""Prove that an odd board has no closed tour, and find where open ones must start."""

from dataclasses import replace
from random import Random

from worksheets.base.messages import Messages
from worksheets.drawing.board import hatch
from worksheets.model.blocks import Board, Boxes, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import added, require
from worksheets.model.responses import Criterion, ShortText, explanation, numbers
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.tasks import BoardRecord


class ColorsOptions(Options):
    size = BoardSize(
        range(3, 12), "5x5", lambda size: size.area % 2 and starts(size, closed=False), "odd-boards"
    )
    coordinates = BOARD_LABELS


class ColorsRecord(BoardRecord):
    white_corners: bool = added(False)


def generate(options: ColorsOptions, rng: Random) -> ColorsRecord:
    return ColorsRecord(size=options.size, coordinates=options.coordinates)


def _vary(record: ColorsRecord, rng: Random) -> ColorsRecord:
    return replace(record, white_corners=rng.random() < 0.5)


def _questions(say: Messages, last: int, striped: int) -> tuple[Question, ...]:
    """Return the steps of the proof, for a board with `last` squares."""
    white = last - striped
    count = Question(
        say("colors.count.question", last=last),
        Boxes((say("colors.striped"), say("colors.white"))),
        say("colors.count.answer", dark=striped, light=white),
        responses=numbers(striped, white),
    )

    def observation(name: str) -> Question:
        answer = say(f"colors.{name}.answer", last=last)
        prompt = say(f"colors.{name}.question", last=last)
        return Question(prompt, Lines(1), answer, responses=(explanation(answer, points=1),))

    proof = say("colors.closed.reason", last=last), say("colors.closed.conclusion")
    closed = Question(
        say("colors.closed.question", last=last),
        Lines(2),
        " ".join(proof),
        responses=(explanation(*proof),),
    )
    commoner = "striped" if striped > white else "white"
    where = say(f"colors.start.{commoner}.where")
    why = say(f"colors.start.{commoner}.why", last=last, odd=max(striped, white))
    start = Question(
        say("colors.start.question", last=last),
        Lines(2),
        f"{where} {why}",
        responses=(
            ShortText([say(f"colors.{commoner}")], (Criterion(where),)),
            explanation(why, points=1),
        ),
    )
    return count, observation("jump"), observation("last"), closed, start


def present(record: ColorsRecord, view: View) -> Presentation:
    size, artist, say = record.size, record.artist(view), view.words("knight")
    require(ColorsOptions.size.suits(size))
    dark = [square for square in size.squares() if size.is_dark(square) != record.white_corners]
    stripes = [line for square in dark for line in hatch(square)]
    own = ".white_corners" * record.white_corners
    asked = _questions(say, size.area, len(dark))
    figure = artist.board(say(f"colors{own}.alt"), stripes, checkered=False)
    return Presentation(
        say("colors.title"),
        say("colors.instructions", size=str(size)),
        [Board(figure, "read", aside=asked[:2]), *asked[2:]],
        level="hard",
        minutes=12,
        panels=[panels.rule(view)],
        example=say(f"colors{own}.example", size=str(size)),
    )


def hints(record: BoardRecord, view: View) -> list[str]:
    say = view.hints("knight")
    return [
        say("hint.try_three"),
        say("hint.odd_numbers"),
        say("hint.same_colour", last=record.size.area),
    ]


EXERCISE = Exercise(ColorsOptions, ColorsRecord, generate, present, hints, vary=_vary)
