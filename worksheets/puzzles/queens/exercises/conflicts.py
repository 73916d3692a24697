"""Find the queens that attack each other."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.rules import board, conflicts, squares_of, stand_on
from worksheets.puzzles.queens.search import random_solution
from worksheets.puzzles.queens.tasks import BoardRecord

SIZES = range(4, 17)
_TRIES = 1000


class ConflictsOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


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
    require(record.queens and stand_on(record.size, record.queens))
    require(_is_clear(record.queens))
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
