"""Add the missing queens; there is exactly one way."""

from collections.abc import Hashable
from functools import cache, lru_cache
from random import Random
from statistics import median_high

from worksheets.base.levels import Level
from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import board_work
from worksheets.model.shared_options import (
    ANY_LEVEL,
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.responses import marked
from worksheets.puzzles.queens.rules import attackers, squares_of, stand_on
from worksheets.puzzles.queens.search import random_solution, some_solutions
from worksheets.puzzles.queens.symmetry import family
from worksheets.puzzles.queens.tasks import (
    BoardRecord,
    pattern,
    showing,
)

SIZES = range(4, 17)
_SHARE_MISSING = {"beginner": 0.3, "easy": 0.42, "medium": 0.55, "hard": 0.66, "expert": 1}
_SAMPLES, _TRIES = 9, 60


class CompleteOptions(Options):
    size = Side(SIZES, 8)
    level = ANY_LEVEL
    coordinates = BOARD_LABELS


class CompleteRecord(BoardRecord):
    given: tuple[Square, ...]
    level: Level | None = None

    def identity(self) -> Hashable:
        return self.size, self.given

    def kinship(self) -> tuple[Hashable, ...]:
        [solution] = some_solutions(self.size, self.given, 1)
        return (
            ("complete", pattern(self.size, self.given)),
            solution,
            ("family", family(solution)[0]),
        )


def generate(options: CompleteOptions, rng: Random) -> CompleteRecord:
    """Every pupil has equally many queens to add."""
    size, level = options.size, options.level or "expert"
    for _ in range(_TRIES):
        if len(given := _thinned(size, level, rng)) == _usual_count(size, level):
            break
    return CompleteRecord(
        size=size, coordinates=options.coordinates, given=given, level=options.level
    )


def _thinned(size: int, level: Level, rng: Random) -> tuple[Square, ...]:
    given = squares_of(random_solution(size, rng))
    fewest = size - round(size * _SHARE_MISSING[level])
    for queen in rng.sample(given, size):
        others = [other for other in given if other != queen]
        if len(given) > fewest and _is_unique(size, tuple(others)):
            given = others
    return tuple(given)


@lru_cache(maxsize=4096)
def _is_unique(size: int, given: tuple[Square, ...]) -> bool:
    """On a small board, a class set asks this of the same few positions again and again."""
    return len(some_solutions(size, given, 2)) == 1


@cache
def _usual_count(size: int, level: Level) -> int:
    rng = Random(0)
    return median_high(len(_thinned(size, level, rng)) for _ in range(_SAMPLES))


def _missing(record: CompleteRecord) -> list[Square]:
    require(record.size in SIZES and stand_on(record.size, record.given))
    found = some_solutions(record.size, record.given, 2)
    require(len(found) == 1)
    return [square for square in squares_of(found[0]) if square not in record.given]


def present(record: CompleteRecord, view: View) -> Presentation:
    missing, artist, say = _missing(record), record.artist(view), view.words("queens")
    solution = tuple(column for _, column in sorted([*record.given, *missing]))
    minutes = max(2, len(missing))
    response = marked(missing, board_work(view.hints("queens")("marking.complete"), minutes))
    return Presentation(
        say("complete.title"),
        say("complete.instructions", queens=record.size),
        [Board(artist.position(record.given), "write", responses=(response,))],
        [Board(artist.answer(record.given, missing))],
        record.level or "expert",
        minutes=minutes,
        panels=[panels.rule(view)],
        notes=[say("complete.note")],
        example=say("complete.example"),
        secrets=frozenset([solution]),
        reveals=showing([solution]),
    )


def hints(record: CompleteRecord, view: View) -> list[str]:
    missing, artist, say = _missing(record), record.artist(view), view.hints("queens")

    def free(square: Square) -> int:
        return sum(not attackers((square[0], n), record.given) for n in range(record.size))

    if not missing:
        return []
    easiest = min(missing, key=free)
    return [
        say("hint.look_at_row", row=artist.row(easiest[0])),
        say("hint.free_in_row", count=free(easiest)),
        *[say("hint.a_queen", square=artist.place(easiest))] * (len(missing) > 1),
    ]


EXERCISE = Exercise(CompleteOptions, CompleteRecord, generate, present, hints, count=2)
