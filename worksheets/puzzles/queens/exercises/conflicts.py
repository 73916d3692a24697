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
from worksheets.model.responses import Moves
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.artist import line_between
from worksheets.puzzles.queens.hint_pictures import (
    STEPS_ALONG,
    arrows_from,
    hint_artist,
    marking_square,
)
from worksheets.puzzles.queens.rules import board, conflicts, line_of_attack, squares_of
from worksheets.puzzles.queens.solver import random_solution
from worksheets.puzzles.queens.tasks import BoardRecord, pattern_of

SIZES = range(4, 17)
_TRIES = 1000
_PAIRS = 3


class ConflictsOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


class ConflictsRecord(BoardRecord):
    queens: tuple[Square, ...]

    def kinship(self) -> tuple[Hashable, ...]:
        return (("conflicts", pattern_of(self.size, self.queens)),)


def generate(options: ConflictsOptions, rng: Random) -> ConflictsRecord:
    """Spoil a solution by moving a few of its queens, so that no one queen is in every pair."""
    size = options.size
    solution = squares_of(random_solution(size, rng))
    empty = [square for square in board(size).squares() if square not in solution]
    for _ in range(_TRIES):
        moved_count = rng.randint(2, 3)
        queens = sorted(rng.sample(solution, size - moved_count) + rng.sample(empty, moved_count))
        pairs = conflicts(queens)
        if len(pairs) == _PAIRS and not _share_a_queen(pairs) and _most_on_a_line(queens) == 2:
            break
    return ConflictsRecord(size=size, coordinates=options.coordinates, queens=tuple(queens))


def _share_a_queen(pairs: Sequence[tuple[Square, Square]]) -> bool:
    """Tell whether one queen is in all the pairs."""
    return bool(set(pairs[0]).intersection(*pairs))


def _most_on_a_line(queens: Sequence[Square]) -> int:
    """Return the largest number of queens in one row, column or diagonal.

    With three, pupils would argue whether the middle queen blocks the outer two.
    """
    lines: list[tuple[str, int]] = []
    for row, column in queens:
        lines += [("row", row), ("column", column), ("up", row + column), ("down", row - column)]
    return max(Counter(lines).values())


def present(record: ConflictsRecord, view: View) -> Presentation:
    queens = record.queens
    require(queens and record.holds(queens) and _most_on_a_line(queens) == 2)
    artist, say = record.artist(view), view.words("queens")
    minutes = record.size // 3 + 1
    pairs = conflicts(queens)
    if record.coordinates == "none":
        caption = say("conflicts.count", count=len(pairs))
    else:
        caption = say("conflicts.named", count=len(pairs), pairs=artist.name_pairs(pairs))
    response = Moves([pairs], view.marking("queens.conflicts", minutes))
    return Presentation(
        title=say("conflicts.title"),
        instructions=say("conflicts.instructions", count=len(pairs), pairs=len(pairs)),
        question=[Board(artist.position(queens), "write", responses=(response,))],
        answer=[Board(artist.conflicts(queens), caption=caption)],
        level=level_by(record.size, beginner=6),
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("conflicts.example"),
    )


def hints(record: ConflictsRecord, view: View) -> list[str]:
    artist, say = hint_artist(record.artist(view)), view.notes("queens")
    queens = record.queens
    pairs = conflicts(queens)
    queen, attacked = pairs[-1]
    line = line_of_attack(queen, attacked)
    arrows = arrows_from(queen, STEPS_ALONG[line], record.size)
    texts: list[str] = [
        marking_square(say("hint.in_a_pair"), artist, queens, queen),
        marking_square(say(f"hint.follow_{line}"), artist, queens, queen, arrows),
    ]
    if len(pairs) > 1:
        joining = [line_between(queen, attacked)]
        texts.append(marking_square(say("hint.she_attacks"), artist, queens, queen, joining))
    return texts


EXERCISE = Exercise(ConflictsOptions, ConflictsRecord, generate, present, hints, count=2)
