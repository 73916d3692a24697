"""Find the queens that attack each other."""

from collections import Counter
from collections.abc import Hashable, Sequence
from random import Random

from worksheets.base.levels import level_by
from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import board_work
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.responses import marked
from worksheets.puzzles.queens.rules import board, conflicts, line_between, squares_of, stand_on
from worksheets.puzzles.queens.search import random_solution
from worksheets.puzzles.queens.tasks import (
    BoardRecord,
    pattern,
)

SIZES = range(4, 17)
_TRIES = 1000
_PAIRS = 3


class ConflictsOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


class ConflictsRecord(BoardRecord):
    queens: tuple[Square, ...]

    def kinship(self) -> tuple[Hashable, ...]:
        return (("conflicts", pattern(self.size, self.queens)),)


def generate(options: ConflictsOptions, rng: Random) -> ConflictsRecord:
    """Spoil a solution by moving a few of its queens, so that no one queen is in every pair."""
    size = options.size
    solution = squares_of(random_solution(size, rng))
    empty = [square for square in board(size).squares() if square not in solution]
    for _ in range(_TRIES):
        strays = rng.randint(2, 3)
        queens = sorted(rng.sample(solution, size - strays) + rng.sample(empty, strays))
        pairs = conflicts(queens)
        is_spread = not any(all(queen in pair for pair in pairs) for queen in queens)
        if len(pairs) == _PAIRS and is_spread and _is_clear(queens):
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
    require(record.queens and stand_on(record.size, record.queens) and _is_clear(record.queens))
    artist, say, pairs = record.artist(view), view.words("queens"), conflicts(record.queens)
    reply = say("conflicts.count", count=len(pairs))
    if record.coordinates != "none":
        reply = f"{reply}: {artist.pairs(pairs)}"
    minutes = record.size // 3 + 1
    criteria = board_work(view.hints("queens")("marking.conflicts"), minutes)
    response = marked({queen for pair in pairs for queen in pair}, criteria)
    return Presentation(
        say("conflicts.title"),
        say("conflicts.instructions", count=len(pairs), pairs=len(pairs)),
        [Board(artist.position(record.queens), "write", responses=(response,))],
        [Board(artist.conflicts(record.queens), caption=reply)],
        level_by(record.size, beginner=6),
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("conflicts.example"),
    )


def hints(record: ConflictsRecord, view: View) -> list[str]:
    artist, say, pairs = record.artist(view), view.hints("queens"), conflicts(record.queens)
    one, other = pairs[-1]
    return [
        say("hint.this_queen", square=artist.place(one)),
        say(f"hint.follow_{line_between(one, other)}"),
        *[say("hint.she_attacks", square=artist.place(other))] * (len(pairs) > 1),
    ]


EXERCISE = Exercise(ConflictsOptions, ConflictsRecord, generate, present, hints, count=2)
