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
from worksheets.model.shared_options import ANY_LEVEL, BOARD_LABELS
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.giveaways import solution_tokens
from worksheets.puzzles.queens.hint_pictures import hint_artist, marking_row, marking_square
from worksheets.puzzles.queens.responses import exact_squares
from worksheets.puzzles.queens.rules import (
    Placement,
    missing_queens,
    safe_squares_in_row,
    squares_of,
)
from worksheets.puzzles.queens.solver import random_solution, some_solutions
from worksheets.puzzles.queens.symmetry import fundamental_of
from worksheets.puzzles.queens.tasks import BoardRecord, pattern_of

SIZES = range(4, 17)
_SHARE_MISSING = {"beginner": 0.3, "easy": 0.42, "medium": 0.55, "hard": 0.66, "expert": 1}
_SAMPLES = 9
_TRIES = 60


class MissingQueensOptions(Options):
    size = Side(SIZES, 8)
    level = ANY_LEVEL
    coordinates = BOARD_LABELS

    @property
    def level_in_force(self) -> Level:
        return self.level or "expert"

    @property
    def effect_of_level(self) -> int:
        """How many queens are given."""
        return _usual_given_count(self.size, self.level_in_force)

    def implied(self) -> dict[str, str | int | bool]:
        return {"level": self.level_in_force}


class MissingQueensRecord(BoardRecord):
    given: tuple[Square, ...]
    level: Level | None = None

    def identity(self) -> Hashable:
        return self.size, self.given

    def kinship(self) -> tuple[Hashable, ...]:
        [solution] = some_solutions(self.size, self.given, 1)
        return (
            ("complete", pattern_of(self.size, self.given)),
            solution,
            ("family", fundamental_of(solution)),
        )


def generate(options: MissingQueensOptions, rng: Random) -> MissingQueensRecord:
    """Draw puzzles until one has the usual number of given queens, so that the work is equal."""
    size = options.size
    for _ in range(_TRIES):
        given = _random_given_queens(size, options.level_in_force, rng)
        if len(given) == options.effect_of_level:
            break
    return MissingQueensRecord(
        size=size, coordinates=options.coordinates, given=given, level=options.level
    )


def _random_given_queens(size: int, level: Level, rng: Random) -> tuple[Square, ...]:
    """Take queens off a random solution, as far as the level allows and the answer stays unique."""
    given = tuple(squares_of(random_solution(size, rng)))
    fewest = size - round(size * _SHARE_MISSING[level])
    for queen in rng.sample(given, size):
        others = tuple(other for other in given if other != queen)
        if len(given) > fewest and _has_one_solution(size, others):
            given = others
    return given


# On a small board, a class set asks about the same few positions again and again.
@lru_cache(maxsize=4096)
def _has_one_solution(size: int, given: tuple[Square, ...]) -> bool:
    return len(some_solutions(size, given, 2)) == 1


@cache
def _usual_given_count(size: int, level: Level) -> int:
    """Return the median number of given queens in a fixed sample of puzzles."""
    rng = Random(0)
    return median_high(len(_random_given_queens(size, level, rng)) for _ in range(_SAMPLES))


def _only_solution(record: MissingQueensRecord) -> Placement:
    """Return the record's solution, and refuse a record that has none or several."""
    require(record.size in SIZES and record.holds(record.given))
    solutions = some_solutions(record.size, record.given, 2)
    require(len(solutions) == 1)
    return solutions[0]


def present(record: MissingQueensRecord, view: View) -> Presentation:
    solution = _only_solution(record)
    missing = missing_queens(solution, record.given)
    artist, say = record.artist(view), view.words("queens")
    minutes = max(2, len(missing))
    response = exact_squares(missing, view.marking("queens.complete", minutes))
    return Presentation(
        title=say("complete.title"),
        instructions=say("complete.instructions", queens=record.size),
        question=[Board(artist.position(record.given), "write", responses=(response,))],
        answer=[Board(artist.answer(record.given, missing))],
        level=record.level or "expert",
        minutes=minutes,
        panels=[panels.rule(view)],
        notes=[say("complete.note")],
        example=say("complete.example"),
        secrets=frozenset([solution]),
        reveals=solution_tokens([solution]),
    )


def hints(record: MissingQueensRecord, view: View) -> list[str]:
    missing = missing_queens(_only_solution(record), record.given)
    if not missing:
        return []

    def safe_squares_in_row_of(queen: Square) -> int:
        return safe_squares_in_row(record.size, queen[0], record.given)

    artist, say = hint_artist(record.artist(view)), view.notes("queens")
    easiest = min(missing, key=safe_squares_in_row_of)
    how_many = say("hint.free_in_row", count=safe_squares_in_row_of(easiest))
    texts: list[str] = [
        marking_row(say("hint.look_at_row"), artist, record.given, easiest[0]),
        marking_row(how_many, artist, record.given, easiest[0]),
    ]
    if len(missing) > 1:
        texts.append(marking_square(say("hint.a_queen"), artist, record.given, easiest))
    return texts


EXERCISE = Exercise(MissingQueensOptions, MissingQueensRecord, generate, present, hints, count=2)
