"""Add the missing queens; there is exactly one way."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import Level
from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    ANY_LEVEL,
    BOARD_LABELS,
)
from worksheets.puzzles.queens.rules import squares_of, stand_on
from worksheets.puzzles.queens.search import random_solution, some_solutions
from worksheets.puzzles.queens.tasks import BoardRecord, showing

SIZES = range(4, 17)
_SHARE_MISSING = {"beginner": 0.3, "easy": 0.42, "medium": 0.55, "hard": 0.66, "expert": 1}


class CompleteOptions(Options):
    size = Side(SIZES, 8)
    level = ANY_LEVEL
    coordinates = BOARD_LABELS


class CompleteRecord(BoardRecord):
    given: tuple[Square, ...]
    level: Level | None = None

    def identity(self) -> Hashable:
        return self.size, self.given

    def kinship(self) -> Hashable:
        return tuple(some_solutions(self.size, self.given, 1))


def generate(options: CompleteOptions, rng: Random) -> CompleteRecord:
    size = options.size
    given = squares_of(random_solution(size, rng))
    fewest = size - round(size * _SHARE_MISSING[options.level or "expert"])
    for queen in rng.sample(given, size):
        others = [other for other in given if other != queen]
        if len(given) > fewest and len(some_solutions(size, others, 2)) == 1:
            given = others
    return CompleteRecord(
        size=size, coordinates=options.coordinates, given=tuple(given), level=options.level
    )


def present(record: CompleteRecord, view: View) -> Presentation:
    require(record.size in SIZES and stand_on(record.size, record.given))
    found = some_solutions(record.size, record.given, 2)
    require(len(found) == 1)
    artist = record.artist(view)
    say = artist.say
    level = say(f"level.{record.level}") if record.level else ""
    return Presentation(
        say("complete.title"),
        say("complete.instructions", size=record.size),
        [Board(artist.position(record.given), "write", tag=level if view.shows_level else "")],
        say("complete.note"),
        [Board(artist.solution(found[0], record.given), tag=level)],
        secrets=frozenset(found),
        reveals=showing(found),
    )


EXERCISE = Exercise(CompleteOptions, CompleteRecord, generate, present, count=2)
