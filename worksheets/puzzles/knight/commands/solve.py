"""The command `knight solve`."""

from dataclasses import dataclass, field
from functools import partial

from worksheets.base.problems import Problem, problem, refusal
from worksheets.base.seeds import LARGEST_SEED, stream
from worksheets.base.squares import parse_square, parse_squares, square_words
from worksheets.model.options import Flag, Integer, Options, SquareList
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import BOARD_LABELS, LANG
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.holes import AnyBoard, HoledBoard, holes_in
from worksheets.puzzles.knight.options import BoardSize, Holes, OneSquare, read_board
from worksheets.puzzles.knight.rules import LARGEST_SIDE, Route, check_route, is_jump
from worksheets.puzzles.knight.tours.around_holes import working_starts
from worksheets.puzzles.knight.tours.existence import why_no_tour
from worksheets.puzzles.knight.tours.finishing import FinishedTour, finish

_LEFT_OUT_OF_JSON_IF_EMPTY = ("reason", "holes")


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
        """Return the board, with each square's number and # for a hole, or else the reason."""
        if self.path is None:
            return self.reason or ""
        numbers = {square: str(number) for number, square in enumerate(self.path, 1)}
        width = len(str(len(self.path)))
        lines = []
        for row in range(self.rows):
            cells = (numbers.get((row, column), "#") for column in range(self.columns))
            lines.append(" ".join(cell.rjust(width) for cell in cells))
        return "\n".join(lines)


class KnightSolveOptions(Options):
    size = BoardSize(range(1, LARGEST_SIDE + 1), 8)
    start = OneSquare()
    closed = Flag()
    path = SquareList()
    holes = Holes()
    seed = Integer(0, LARGEST_SEED, 0).worded_as("tour_seed")
    coordinates = BOARD_LABELS
    lang = LANG

    @property
    def board(self) -> AnyBoard:
        return read_board(self.size, self.holes)

    @property
    def artist(self) -> KnightArtist:
        return KnightArtist(self.size, self.coordinates, self.lang, holes_in(self.board))

    def begun(self) -> Route:
        """Return the typed path or start; without one, a1 or the next square that has a tour."""
        if typed := self._typed_route():
            return typed
        board = self.board
        from_a1 = sorted(board.squares(), key=lambda square: (-square[0], square[1]))
        if isinstance(board, HoledBoard):
            return (next(working_starts(board, self.closed, from_a1), from_a1[0]),)
        return (from_a1[0],)

    def _typed_route(self) -> Route:
        """Return the checked route that `path` or `start` gives, which is empty without them."""
        start = None if self.start is None else parse_square("start", self.start, self.size)
        if self.path is not None:
            option, route = "path", parse_squares("path", self.path, self.size)
        elif start:
            option, route = "start", (start,)
        else:
            return ()
        check_route(option, route, self.board, self.coordinates)
        if start and route[0] != start:
            name = partial(square_words, size=self.size, coordinates=self.coordinates)
            raise refusal("knight.other-start", "start", first=name(route[0]), start=name(start))
        return route

    def reason_against_tour(self) -> Problem | None:
        """Return why the tour that is asked for does not exist, or None if it does."""
        typed = self._typed_route()
        start = typed[0] if typed else None
        reason = why_no_tour(self.board, start, self.closed, self.coordinates)
        return Problem(reason.code, reason.values) if reason else None

    def finished_tour(self) -> FinishedTour:
        """Return the tour that is asked for, which must exist."""
        return finish(self.board, self.begun(), self.closed, stream(self.seed, "tour"))


def solve(options: KnightSolveOptions) -> KnightAnswer:
    """Find a tour from `start` (a1), or one that finishes `path`, or the reason why there is none.

    With `holes` and no `start`, the tour starts elsewhere if none starts on a1. If the search
    finds neither a tour nor a proof that there is none, it raises a `WorksheetError`.

    >>> from worksheets import solve_knight
    >>> solve_knight("5x6", closed=True).path[0]
    (4, 0)
    """
    rows, columns = options.size
    holes = list(holes_in(options.board))
    if reason := options.reason_against_tour():
        text = reason.text(options.lang)
        return KnightAnswer(rows, columns, options.closed, path=None, reason=text, holes=holes)
    route, taken_back = options.finished_tour()
    closed = is_jump(route[-1], route[0])
    return KnightAnswer(rows, columns, closed, list(route), taken_back=taken_back, holes=holes)


def notices_about(taken_back: int) -> list[Problem]:
    """Return the notice that so many moves of the typed path had to go, if any did."""
    return [problem("knight.taken-back", count=taken_back)] if taken_back else []


def report(answer: KnightAnswer, options: KnightSolveOptions) -> Report:
    """Return the answer as the command line prints it, in JSON or as text."""
    fields = {
        name: value
        for name, value in vars(answer).items()
        if value or name not in _LEFT_OUT_OF_JSON_IF_EMPTY
    }
    notes = [notice.text(options.lang) for notice in notices_about(answer.taken_back)]
    return Report(
        json=fields | {"seed": options.seed},
        text=lambda: "\n\n".join([str(answer), *notes]),
        is_no=bool(answer.reason),
    )


COMMAND = Command(KnightSolveOptions, solve, "size", report)
