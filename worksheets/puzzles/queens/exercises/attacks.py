"""Cross out the attacked squares."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import level_by
from worksheets.base.squares import Square
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side, SquareList
from worksheets.model.records import IN_THE_RULE, require
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.model.usual_blocks import ask_for_numbers
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.artist import crosses_on
from worksheets.puzzles.queens.hint_pictures import (
    STEPS_ALONG,
    arrows_from,
    hint_artist,
    marking_square,
)
from worksheets.puzzles.queens.options import parse_distinct_squares
from worksheets.puzzles.queens.responses import exact_squares
from worksheets.puzzles.queens.rules import attacked_squares, board, conflicts, line_of_attack
from worksheets.puzzles.queens.tasks import BoardRecord, pattern_of

SIZES = range(3, 17)


class AttacksOptions(Options):
    size = Side(SIZES, 8)
    queens = SquareList()
    coordinates = BOARD_LABELS

    def parse_queens(self) -> tuple[Square, ...]:
        return parse_distinct_squares("queens", self.queens, self.size, self.coordinates)

    def check(self) -> None:
        self.parse_queens()


class AttacksRecord(BoardRecord):
    queens: tuple[Square, ...]

    def kinship(self) -> tuple[Hashable, ...]:
        if self.size == panels.RULE_SIZE and self.queens == (panels.RULE_QUEEN,):
            return (IN_THE_RULE,)
        return (("attacks", pattern_of(self.size, self.queens)),)


def generate(options: AttacksOptions, rng: Random) -> AttacksRecord:
    queens = options.parse_queens() or _random_queens(options.size, rng)
    return AttacksRecord(size=options.size, coordinates=options.coordinates, queens=queens)


def _random_queens(size: int, rng: Random) -> tuple[Square, ...]:
    """Return one queen for a small board, or else two that do not attack each other."""
    count = 1 if size < 6 else 2
    while True:
        queens = rng.sample(list(board(size).squares()), count)
        if not conflicts(queens):
            return tuple(sorted(queens))


def present(record: AttacksRecord, view: View) -> Presentation:
    queens = record.queens
    require(queens and record.holds(queens))
    artist, say = record.artist(view), view.words("queens")
    minutes = 1 + len(queens)
    attacked = attacked_squares(record.size, queens)
    safe_count = record.size**2 - len(queens) - len(attacked)
    answer = say("attacks.safe", count=safe_count)
    how_many = ask_for_numbers("", {say("attacks.box"): safe_count}, answer)
    crosses = exact_squares(attacked, view.marking("queens.attacks", minutes))
    return Presentation(
        title=say("attacks.title"),
        instructions=say("attacks.instructions", count=len(queens)),
        question=[Board(artist.position(queens), "write", aside=(how_many,), responses=(crosses,))],
        answer=[Board(artist.attacks(queens))],
        level=level_by(len(queens), beginner=1),
        minutes=minutes,
        panels=[panels.rule(view)],
        example=say("attacks.example"),
    )


def hints(record: AttacksRecord, view: View) -> list[str]:
    artist, say = hint_artist(record.artist(view)), view.notes("queens")
    queens, queen = record.queens, record.queens[0]
    attacked = attacked_squares(record.size, [queen])
    diagonal = [square for square in attacked if line_of_attack(queen, square) == "diagonal"]
    straight = [square for square in attacked if square not in (*diagonal, *queens)]
    farthest = max(diagonal, key=lambda square: abs(square[0] - queen[0]))
    arrows = arrows_from(queen, STEPS_ALONG["diagonal"], record.size)
    return [
        marking_square(say("hint.straight"), artist, queens, queen, crosses_on(straight)),
        marking_square(say("hint.diagonals", count=len(diagonal)), artist, queens, queen, arrows),
        marking_square(say("hint.attacked"), artist, queens, farthest),
    ]


EXERCISE = Exercise(AttacksOptions, AttacksRecord, generate, present, hints, count=2)
