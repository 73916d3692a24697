"""Given the queens above, is a square allowed, and if not, which queen forbids it?"""

from collections.abc import Hashable, Sequence
from random import Random

from worksheets.base.phrases import AllOf
from worksheets.base.problems import (
    refusal,
)
from worksheets.base.squares import Square
from worksheets.drawing.board import arrow, centre, cross, ring, shortened
from worksheets.drawing.figure import Shape, Text
from worksheets.model.blocks import Beside, Board, Gap, Table, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side, Squares
from worksheets.model.records import require
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.options import named_squares
from worksheets.puzzles.queens.rules import attackers, conflicts, squares_of, stand_on
from worksheets.puzzles.queens.search import random_solution
from worksheets.puzzles.queens.tasks import BoardRecord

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
        (queens, squares), name = self.named(), Artist(self.size, self.coordinates, "en").name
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
    artist = record.artist(view)
    say = artist.say
    rows = []
    asked: list[Shape] = []
    verdicts: list[Shape] = []
    for square in squares:
        forbidding = attackers(square, queens)
        allowed = Gap(say("word.no" if forbidding else "word.yes"))
        rows.append(
            (artist.name(square), allowed, Gap(artist.names(forbidding) if forbidding else "–"))
        )
        asked.append(Text(*centre(square), 0.6, "?", "given"))
        verdicts += cross(centre(square), role="mark") if forbidding else [ring(square, radius=0.3)]
    header = (say("column.square"), say("allowed.allowed"), say("allowed.forbidden_by"))
    remark = say("allowed.alt", squares=artist.names(squares))
    question = Board(artist.position(queens, marks=asked, remark=remark), "write")
    answer = Board(artist.position(queens, marks=verdicts, remark=remark))
    return Presentation(
        say("allowed.title"),
        f"{say('allowed.instructions')} {say(f'notation.{record.coordinates}')}",
        [Beside(question, (Table(header, tuple(rows)),))],
        say("allowed.note"),
        [Beside(answer, (Table(header, tuple(rows), filled=True),))],
        intro=[Beside(_sketch(view.lang), (Words(say("allowed.method")),))],
    )


def _sketch(lang: str) -> Board:
    artist, square = Artist(5, "none", lang), (3, 2)
    marks: list[Shape] = [Text(*centre(square), 0.7, "?", "given")]
    for end in ((1, 0), (0, 2), (1, 4)):
        marks += arrow(*shortened(centre(square), centre(end), 0.5, -0.2), "closing", barb=0.35)
    return Board(
        artist.position(marks=marks, remark=artist.say("allowed.sketch")), "glance", "sketch"
    )


EXERCISE = Exercise(AllowedOptions, AllowedRecord, generate, present)
