"""`knight solve`"""

from dataclasses import dataclass, field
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
from worksheets.puzzles.knight.holed_tours import working_starts
from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard, holes_in
from worksheets.puzzles.knight.options import BoardSize, Holes, OneSquare, holed
from worksheets.puzzles.knight.rules import LARGEST, Route, check_route, is_jump
from worksheets.puzzles.knight.tours import find_tour

_OPTIONAL = ("reason", "holes")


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
    holes: list[tuple[int, int]] = field(default_factory=list)

    def __str__(self) -> str:
        """The board, with each square's number, and # for a hole."""
        if self.path is None:
            return self.reason or ""
        numbers = {square: number for number, square in enumerate(self.path, 1)}
        width = len(str(len(self.path)))
        return "\n".join(
            " ".join(
                f"{numbers.get((row, column), '#'):>{width}}" for column in range(self.columns)
            )
            for row in range(self.rows)
        )


class TourOptions(Options):
    size = BoardSize(range(1, LARGEST + 1), 8)
    start = OneSquare()
    closed = Flag()
    path = Squares()
    holes = Holes()
    seed = Integer(0, LARGEST_SEED, 0).worded_as("tour_seed")
    coordinates = BOARD_LABELS
    lang = LANG

    @property
    def board(self) -> AnyBoard:
        return holed(self.size, self.holes)

    @property
    def artist(self) -> Artist:
        return Artist(self.size, self.coordinates, self.lang, holes_in(self.board))

    def begun(self) -> Route:
        """Unless told, it starts on a1, or on the first square after that which has a tour."""
        if asked := self._asked():
            return asked
        board = self.board
        squares = sorted(board.squares(), key=lambda square: (-square[0], square[1]))
        if isinstance(board, HoledBoard):
            return (next(working_starts(board, self.closed, squares), squares[0]),)
        return (squares[0],)

    def _asked(self) -> Route:
        first = None if self.start is None else parse_square("start", self.start, self.size)
        if self.path is not None:
            option, begun = "path", parse_squares("path", self.path, self.size)
        elif first:
            option, begun = "start", (first,)
        else:
            return ()
        check_route(option, begun, self.board, self.coordinates)
        if first and begun[0] != first:
            name = partial(square_words, size=self.size, coordinates=self.coordinates)
            raise refusal("knight.other-start", "start", first=name(begun[0]), start=name(first))
        return begun

    def why_none(self) -> Problem | None:
        start = next(iter(self._asked()), None)
        reason = why_no_tour(self.board, start, self.closed, self.coordinates)
        return Problem(reason.code, reason.values) if reason else None


def solve(options: TourOptions) -> KnightAnswer:
    """A tour from `start` (a1), or one that finishes `path`; else the reason why there is none.

    With `holes` and no `start`, it starts elsewhere if no tour starts on a1. If the search
    finds neither a tour nor a proof that there is none, it raises a `WorksheetError`.

    >>> from worksheets import solve_knight
    >>> solve_knight("5x6", closed=True).path[0]
    (4, 0)
    """
    size, board, closed = options.size, options.board, options.closed
    holes = list(holes_in(board))
    if reason := options.why_none():
        return KnightAnswer(*size, closed, None, reason.text(options.lang), 0, holes)
    begun, rng = options.begun(), stream(options.seed, "tour")
    if len(begun) == 1:
        route, taken_back = find_tour(board, begun[0], closed, rng), 0
    else:
        route, taken_back = finish(board, begun, closed, rng)
    return KnightAnswer(*size, is_jump(route[-1], route[0]), list(route), None, taken_back, holes)


def taking_back(count: int) -> list[Problem]:
    return [problem("knight.taken-back", count=count)] if count else []


def report(answer: KnightAnswer, options: TourOptions) -> Report:
    value = {key: item for key, item in vars(answer).items() if item or key not in _OPTIONAL}
    notes = [notice.text(options.lang) for notice in taking_back(answer.taken_back)]
    return Report(
        value | {"seed": options.seed},
        lambda: "\n\n".join([str(answer), *notes]),
        is_no=bool(answer.reason),
    )


COMMAND = Command(TourOptions, solve, "size", report)
