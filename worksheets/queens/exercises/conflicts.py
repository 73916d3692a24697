"""Find the queens that attack each other."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption, sides, spelled
from worksheets.queens.exercises.common import BoardRecord
from worksheets.queens.rules import board, conflicts, squares_of, stand_on
from worksheets.queens.search import random_solution

SIZES = range(4, 17)
_TRIES = 1000


class ConflictsOptions(Options):
    size: Annotated[int, sides(SIZES)] = Field(8, description=spelled(SIZES))
    coordinates: CoordinatesOption = "chess"


class ConflictsRecord(BoardRecord):
    queens: tuple[Square, ...]


def generate(options: ConflictsOptions, rng: Random) -> ConflictsRecord:
    """Spoil a solution by moving one or two of its queens."""
    size = options.size
    solution = squares_of(random_solution(size, rng))
    empty = [square for square in board(size).squares() if square not in solution]
    for _ in range(_TRIES):
        strays = rng.randint(1, 2)
        queens = sorted(rng.sample(solution, size - strays) + rng.sample(empty, strays))
        if 2 <= len(conflicts(queens)) <= 4 and _is_clear(queens):
            break
    return ConflictsRecord(size=size, coordinates=options.coordinates, queens=tuple(queens))


def _is_clear(queens: Sequence[Square]) -> bool:
    """With three on a line, pupils would argue whether the middle queen blocks the outer two."""
    lines = Counter(
        line
        for row, column in queens
        for line in enumerate((row, column, row + column, row - column))
    )
    return max(lines.values()) == 2


def present(record: ConflictsRecord, view: View) -> Presentation:
    require(record.queens and stand_on(record.size, record.queens), "its queens fit")
    require(_is_clear(record.queens), "some queens attack each other, in pairs")
    artist = record.artist(view)
    say = artist.say
    pairs = conflicts(record.queens)
    caption = say("conflicts.count", count=len(pairs))
    if record.coordinates != "none":
        caption = f"{caption}: {artist.pairs(pairs)}"
    return Presentation(
        say("conflicts.title"),
        say("conflicts.instructions"),
        [Board(artist.position(record.queens), "write")],
        "",
        [Board(artist.conflicts(record.queens), caption=caption)],
    )


EXERCISE = Exercise(ConflictsOptions, ConflictsRecord, generate, present, count=2)
