"""Given the queens above, is a square allowed, and if not, which queen forbids it?"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from worksheets.base.phrases import AllOf
from worksheets.base.problems import (
    refusal,
)
from worksheets.base.squares import Square, square_words
from worksheets.drawing.board import centre, cross, ring
from worksheets.drawing.figure import Shape, Text
from worksheets.model.blocks import Board, Gap, Table, Ticks
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side, Squares
from worksheets.model.records import require
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.options import named_squares
from worksheets.puzzles.queens.responses import accepting_any_attacker
from worksheets.puzzles.queens.rules import attackers, board, conflicts, squares_of, stand_on
from worksheets.puzzles.queens.search import random_solution
from worksheets.puzzles.queens.tasks import (
    BoardRecord,
    pattern,
)

SIZES = range(4, 17)
_ASKED = 5


class AllowedOptions(Options):
    size = Side(SIZES, 8)
    queens = Squares()
    squares = Squares()
    coordinates = SQUARE_NAMES

    def named(self) -> tuple[tuple[Square, ...], tuple[Square, ...]]:
        return (
            named_squares("queens", self.queens, self.size, self.coordinates),
            named_squares("squares", self.squares, self.size, self.coordinates),
        )

    def check(self) -> None:
        (queens, squares), name = (
            self.named(),
            partial(square_words, size=board(self.size), coordinates=self.coordinates),
        )
        if pairs := conflicts(queens):
            raise refusal("queens.given-conflict", "queens", queens=AllOf(map(name, pairs[0])))
        next_row = max(queens)[0] + 1 if queens else 1
        if squares and min(squares)[0] < next_row:
            raise refusal("queens.square-not-below", "squares", square=name(min(squares)))
        if next_row == self.size:
            raise refusal("queens.no-row-left", "queens")


class AllowedRecord(BoardRecord):
    queens: tuple[Square, ...]
    squares: tuple[Square, ...]

    def identity(self) -> Hashable:
        return self.size, self.queens

    def kinship(self) -> tuple[Hashable, ...]:
        return ("allowed", pattern(self.size, self.queens)), ("top", self.size, self.queens[:1])


def generate(options: AllowedOptions, rng: Random) -> AllowedRecord:
    size, (queens, squares) = options.size, options.named()
    if not queens:
        rows = min(squares)[0] if squares else rng.randint(size // 3, size // 2 + size // 8)
        queens = tuple(squares_of(random_solution(size, rng))[: max(1, rows)])
    next_row = max(queens)[0] + 1
    squares = squares or _to_ask([(next_row, column) for column in range(size)], queens, rng)
    return AllowedRecord(size=size, coordinates=options.coordinates, queens=queens, squares=squares)


def _to_ask(row: Sequence[Square], queens: Sequence[Square], rng: Random) -> tuple[Square, ...]:
    """Some allowed squares and some forbidden ones, where the row has both."""
    shuffled = rng.sample(row, len(row))
    free = [square for square in shuffled if not attackers(square, queens)]
    taken = [square for square in shuffled if square not in free]
    first = rng.randint(1, 2)
    return tuple(sorted([*free[:first], *taken, *free[first:]][:_ASKED]))


def present(record: AllowedRecord, view: View) -> Presentation:
    queens, squares = record.queens, record.squares
    require(queens and squares and stand_on(record.size, queens + squares))
    require(not conflicts(queens) and max(queens)[0] < min(squares)[0])
    artist, say = record.artist(view), view.words("queens")
    rows = []
    asked: list[Shape] = []
    verdicts: list[Shape] = []
    for square in squares:
        forbidding = attackers(square, queens)
        allowed = Ticks((say("word.yes"), say("word.no")), int(bool(forbidding)))
        also = tuple(map(artist.name, forbidding)) if len(forbidding) > 1 else ()
        culprits = Gap(artist.names(forbidding) if forbidding else "–", also)
        rows.append((artist.name(square), allowed, culprits))
        asked.append(Text(*centre(square), 0.6, "?", "given"))
        verdicts += cross(centre(square), role="mark") if forbidding else [ring(square, radius=0.3)]
    header = (artist.square_heading, say("allowed.allowed"), say("allowed.attacked_by"))
    remark, table = say("allowed.alt", squares=artist.names(squares)), Table(header, tuple(rows))
    return Presentation(
        say("allowed.title"),
        say("allowed.instructions"),
        [
            Board(
                artist.position(queens, marks=asked, remark=remark),
                "read",
                aside=(accepting_any_attacker(table, say),),
            )
        ],
        [
            Board(
                artist.position(queens, marks=verdicts, remark=remark),
                aside=(replace(table, filled=True),),
            )
        ],
        "easy",
        minutes=len(squares),
        panels=[panels.rule(view), panels.square_test(view)],
        notes=[say("allowed.legend"), say("one_attacker")],
        example=say("allowed.legend"),
    )


def hints(record: AllowedRecord, view: View) -> list[str]:
    artist, say = record.artist(view), view.hints("queens")
    square = max(record.squares, key=lambda square: bool(attackers(square, record.queens)))
    found = [say("hint.test_square", square=artist.place(square))]
    for queen in attackers(square, record.queens)[:1]:
        side = "up" if queen[1] == square[1] else "up_left" if queen[1] < square[1] else "up_right"
        found.append(say(f"hint.look_{side}"))
        found += [say("hint.attacker", square=artist.place(queen))] * (len(record.squares) > 1)
    return found


EXERCISE = Exercise(AllowedOptions, AllowedRecord, generate, present, hints)
