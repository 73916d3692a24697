"""`knight solve`"""

from dataclasses import dataclass
from functools import partial

from worksheets.base.problems import Problem, problem, refusal
from worksheets.base.seeds import LARGEST_SEED, stream
from worksheets.base.squares import (
    parse_square,
    parse_squares,
    square_words,
)
from worksheets.model.options import Flag, Integer, Options, Squares
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import BOARD_LABELS, LANG
from worksheets.puzzles.knight.existence import why_no_tour
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.finishing import finish
from worksheets.puzzles.knight.options import BoardSize, OneSquare
from worksheets.puzzles.knight.rules import LARGEST, Route, check_route, is_jump
from worksheets.puzzles.knight.tours import find_tour


@dataclass(frozen=True)
class KnightAnswer:
    rows: int
    columns: int
    closed: bool
    """Whether the path ends a jump away from its start; without a path, whether it was to."""
    path: list[tuple[int, int]] | None
    """Row and column of each square, from 0 at the top left."""
    reason: str | None = None
    """Why there is no tour."""
    taken_back: int = 0
    """How many moves of the given path had to go."""

    def __str__(self) -> str:
        """The board, with each square's number."""
        if self.path is None:
            return self.reason or ""
        numbers = {square: number for number, square in enumerate(self.path, 1)}
        width = len(str(len(self.path)))
        return "\n".join(
            " ".join(f"{numbers[row, column]:>{width}}" for column in range(self.columns))
            for row in range(self.rows)
        )


class TourOptions(Options):
    size = BoardSize(range(1, LARGEST + 1), 8)
    start = OneSquare()
    closed = Flag()
    path = Squares()
    seed = Integer(0, LARGEST_SEED, 0).worded_as("tour_seed")
    coordinates = BOARD_LABELS
    lang = LANG

    @property
    def artist(self) -> Artist:
        return Artist(self.size, self.coordinates, self.lang)

    def begun(self) -> Route:
        first = parse_square("start", "a1" if self.start is None else self.start, self.size)
        begun = (first,) if self.path is None else parse_squares("path", self.path, self.size)
        check_route("path", begun, self.size, self.coordinates)
        if self.start is not None and begun[0] != first:
            name = partial(square_words, size=self.size, coordinates=self.coordinates)
            raise refusal("knight.other-start", "start", first=name(begun[0]), start=name(first))
        return begun

    def why_none(self) -> Problem | None:
        reason = why_no_tour(self.size, self.begun()[0], self.closed, self.coordinates)
        return Problem(reason.code, reason.values) if reason else None


def solve(options: TourOptions) -> KnightAnswer:
    """A tour from `start` (a1), or one that finishes `path`; else the reason why there is none.

    >>> from worksheets import solve_knight
    >>> solve_knight("5x6", closed=True).path[0]
    (4, 0)
    """
    size, closed, begun = options.size, options.closed, options.begun()
    if reason := options.why_none():
        return KnightAnswer(*size, closed, None, reason.text(options.lang))
    rng = stream(options.seed, "tour")
    if len(begun) == 1:
        route, taken_back = find_tour(size, begun[0], closed, rng), 0
    else:
        route, taken_back = finish(size, begun, closed, rng)
    return KnightAnswer(*size, is_jump(route[-1], route[0]), list(route), None, taken_back)


def taking_back(count: int) -> list[Problem]:
    return [problem("knight.taken-back", count=count)] if count else []


def report(answer: KnightAnswer, options: TourOptions) -> Report:
    value = {key: item for key, item in vars(answer).items() if key != "reason" or answer.reason}
    notes = [notice.text(options.lang) for notice in taking_back(answer.taken_back)]
    return Report(
        value | {"seed": options.seed},
        lambda: "\n\n".join([str(answer), *notes]),
        is_no=bool(answer.reason),
    )


COMMAND = Command(TourOptions, solve, "size", report)
