"""Fill in the missing numbers of a tour; there is exactly one way."""

from random import Random

from worksheets.base.levels import LEVELS, Level
from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Options
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight.gaps import GAP_RULES, deduce, leave_gaps
from worksheets.puzzles.knight.options import with_tours
from worksheets.puzzles.knight.tasks import (
    BoardRecord,
    any_tour,
)


class FillOptions(Options):
    size = with_tours("6x6")
    level = Choice[Level](LEVELS, "easy")
    coordinates = BOARD_LABELS


class FillRecord(BoardRecord):
    level: Level
    given: tuple[tuple[int, Square], ...]
    """Each printed number, counted from 0, with its square."""


def generate(options: FillOptions, rng: Random) -> FillRecord:
    route = any_tour(options.size, rng)
    printed = sorted(leave_gaps(options.size, route, options.level, rng))
    return FillRecord(
        size=options.size,
        coordinates=options.coordinates,
        level=options.level,
        given=tuple((index, route[index]) for index in printed),
    )


def present(record: FillRecord, view: View) -> Presentation:
    given = dict(record.given)
    route = deduce(record.size, given) if FillOptions.size.suits(record.size) else None
    require(route)
    assert route
    artist = record.artist(view)
    say = artist.say
    level = say(f"level.{record.level}")
    solved = Board(artist.numbers(dict(enumerate(route)), given), tag=level)
    # The wording must not betray a hidden level.
    rules = ["only_place"]
    if GAP_RULES[record.level].only_number or not view.shows_level:
        rules.append("only_number")
    tips = " ".join(say(f"fill.{rule}") for rule in rules)
    return Presentation(
        say("fill.title"),
        f"{say('fill.instructions', last=len(route))} {tips}",
        [Board(artist.numbers(given), "write", tag=level if view.shows_level else "")],
        say("fill.note"),
        [solved],
    )


EXERCISE = Exercise(FillOptions, FillRecord, generate, present, count=2)
