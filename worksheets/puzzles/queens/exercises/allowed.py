"""Given the queens above, is a square allowed, and if not, which queen forbids it?"""

from collections.abc import Hashable, Sequence
from random import Random

from worksheets.base.problems import refusal
from worksheets.base.squares import Square, square_words
from worksheets.drawing.board import centre, cross, ring
from worksheets.drawing.figure import Shape
from worksheets.model.blocks import Board, Cell, Gap, Table, Ticks
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side, SquareList
from worksheets.model.records import require
from worksheets.model.shared_options import SQUARE_NAMES
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.artist import line_between, question_mark
from worksheets.puzzles.queens.hint_pictures import arrows_from, marking_square
from worksheets.puzzles.queens.options import parse_distinct_squares, squares_in_words
from worksheets.puzzles.queens.responses import ways_to_name, with_attacker_rule
from worksheets.puzzles.queens.rules import attackers, board, conflicts, squares_of
from worksheets.puzzles.queens.solver import random_solution
from worksheets.puzzles.queens.tasks import BoardRecord, pattern_of

SIZES = range(4, 17)
_SQUARES_ASKED = 5
_STEPS = {"up": (-1, 0), "up_left": (-1, -1), "up_right": (-1, 1)}


class AllowedOptions(Options):
    size = Side(SIZES, 8)
    queens = SquareList()
    squares = SquareList()
    coordinates = SQUARE_NAMES

    @property
    def given_queens(self) -> tuple[Square, ...]:
        return parse_distinct_squares("queens", self.queens, self.size, self.coordinates)

    @property
    def asked_squares(self) -> tuple[Square, ...]:
        return parse_distinct_squares("squares", self.squares, self.size, self.coordinates)

    def check(self) -> None:
        queens, squares = self.given_queens, self.asked_squares
        if pairs := conflicts(queens):
            names = squares_in_words(pairs[0], self.size, self.coordinates)
            raise refusal("queens.given-conflict", "queens", queens=names)
        next_row = _row_below(queens) if queens else 1
        if squares and _top_row(squares) < next_row:
            name = square_words(min(squares), board(self.size), self.coordinates)
            raise refusal("queens.square-not-below", "squares", square=name)
        if next_row == self.size:
            raise refusal("queens.no-row-left", "queens")


class AllowedRecord(BoardRecord):
    queens: tuple[Square, ...]
    squares: tuple[Square, ...]
    """The squares to test."""

    def identity(self) -> Hashable:
        return self.size, self.queens

    def kinship(self) -> tuple[Hashable, ...]:
        return ("allowed", pattern_of(self.size, self.queens)), ("top", self.size, self.queens[:1])

    def telltales(self) -> tuple[Hashable, ...]:
        return tuple(("tested", at, *attackers(at, self.queens)) for at in self.squares)


def _row_below(queens: Sequence[Square]) -> int:
    return max(row for row, _ in queens) + 1


def _top_row(squares: Sequence[Square]) -> int:
    return min(row for row, _ in squares)


def generate(options: AllowedOptions, rng: Random) -> AllowedRecord:
    """Take the top rows of a solution and squares of the next row, unless the user named them."""
    size = options.size
    queens, squares = options.given_queens, options.asked_squares
    if not queens:
        rows = _top_row(squares) if squares else _choose_queen_count(size, rng)
        queens = tuple(squares_of(random_solution(size, rng))[:rows])
    if not squares:
        squares = _choose_squares(size, queens, rng)
    return AllowedRecord(size=size, coordinates=options.coordinates, queens=queens, squares=squares)


def _choose_queen_count(size: int, rng: Random) -> int:
    """Choose how many rows have a queen, which is about half of them.

    A 7×7 board gets three and an 8×8 board more, so a test on one never repeats a lesson on the
    other. Smaller boards have so few solutions that they need shorter beginnings too.
    """
    fewest = size // 3 if size < 7 else size // 2
    return rng.randint(fewest, size // 2 + size // 8)


def _choose_squares(size: int, queens: Sequence[Square], rng: Random) -> tuple[Square, ...]:
    """Choose squares of the next row: one or two safe ones, and attacked ones for the rest."""
    row = _row_below(queens)
    shuffled = rng.sample([(row, column) for column in range(size)], size)
    safe = [square for square in shuffled if not attackers(square, queens)]
    attacked = [square for square in shuffled if square not in safe]
    safe_count = rng.randint(1, 2)
    by_preference = [*safe[:safe_count], *attacked, *safe[safe_count:]]
    return tuple(sorted(by_preference[:_SQUARES_ASKED]))


def present(record: AllowedRecord, view: View) -> Presentation:
    queens, squares = record.queens, record.squares
    require(queens and squares and record.holds(queens + squares))
    require(not conflicts(queens) and _row_below(queens) <= _top_row(squares))
    artist, say = record.artist(view), view.words("queens")

    yes_or_no = (say("word.yes"), say("word.no"))
    rows: list[tuple[Cell, ...]] = []
    verdicts: list[Shape] = []
    for square in squares:
        name = artist.name(square)
        if forbidding := attackers(square, queens):
            answer, *also = ways_to_name(forbidding, artist)
            rows.append((name, Ticks(yes_or_no, right=1), Gap(answer, tuple(also))))
            verdicts += cross(centre(square), role="mark")
        else:
            rows.append((name, Ticks(yes_or_no, right=0), Gap("–")))
            verdicts.append(ring(square, radius=0.3))
    header = (artist.square_heading, say("allowed.allowed"), say("allowed.attacked_by"))
    table = Table(header, tuple(rows))

    remark = say("allowed.alt", squares=artist.names(squares))
    asked = artist.position(queens, marks=map(question_mark, squares), remark=remark)
    solved = artist.position(queens, marks=verdicts, remark=remark)
    legend = say("allowed.legend")
    return Presentation(
        title=say("allowed.title"),
        instructions=say("allowed.instructions"),
        question=[Board(asked, "read", aside=(with_attacker_rule(table, say),))],
        answer=[Board(solved, aside=(table.filled_in(),), is_repeat=True, legend=(legend,))],
        level="easy",
        minutes=len(squares),
        panels=[panels.rule(view), panels.square_test(view)],
        notes=[legend, say("one_attacker")],
        example=legend,
    )


def hints(record: AllowedRecord, view: View) -> list[str]:
    artist, say = record.artist(view), view.notes("queens")
    attacked = [square for square in record.squares if attackers(square, record.queens)]
    square = (attacked or record.squares)[0]

    def about_the_square(text: str, *marks: Shape) -> str:
        return marking_square(text, artist, record.queens, square, [question_mark(square), *marks])

    texts = [about_the_square(say("hint.test_square", square=artist.name(square)))]
    if not attacked:
        return texts
    queen = attackers(square, record.queens)[0]
    direction = _direction(square, queen)
    arrow = arrows_from(square, [_STEPS[direction]], record.size)
    texts.append(about_the_square(say(f"hint.look_{direction}"), *arrow))
    if len(record.squares) > 1:
        verdict = say("hint.attacker", queen=artist.name(queen), square=artist.name(square))
        texts.append(about_the_square(verdict, line_between(queen, square)))
    return texts


def _direction(square: Square, queen_above: Square) -> str:
    """Return the direction in which to look from the square to see the queen."""
    if queen_above[1] == square[1]:
        return "up"
    return "up_left" if queen_above[1] < square[1] else "up_right"


EXERCISE = Exercise(AllowedOptions, AllowedRecord, generate, present, hints)
