"""Boards with queens on them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from worksheets.base.messages import Messages, messages
from worksheets.base.squares import Coordinates, Square, row_name, square_name, where_to_look
from worksheets.drawing.board import centre, chessboard, cross, frame, piece, shortened
from worksheets.drawing.figure import Figure, Icon, Line, Shape
from worksheets.puzzles.queens.rules import (
    Placement,
    attacked_squares,
    board,
    conflicts,
    squares_of,
)

BLACK_QUEEN, WHITE_QUEEN = "♛", "♕"


@dataclass(frozen=True)
class Artist:
    """Draws and names things on a board of one size."""

    size: int
    coordinates: Coordinates
    lang: str

    @property
    def say(self) -> Messages:
        return messages("queens", self.lang)

    def name(self, square: Square) -> str:
        return square_name(square, board(self.size), self.coordinates, self.lang)

    def place(self, square: Square) -> str:
        return where_to_look(square, board(self.size), self.coordinates, self.lang)

    def row(self, row: int) -> str:
        if self.coordinates == "none":
            return self.say("row_from_top", number=row + 1)
        return self.say("row", number=row_name(row, board(self.size), self.coordinates))

    def names(self, squares: Iterable[Square]) -> str:
        return self.say.listed(map(self.name, squares))

    @property
    def square_heading(self) -> str:
        """For a table. It explains a pair of numbers, which could be read as (x, y)."""
        return self.say("column.row_and_column" if self.coordinates == "index" else "column.square")

    def position(
        self,
        queens: Sequence[Square] = (),
        added: Sequence[Square] = (),
        marks: Iterable[Shape] = (),
        remark: str = "",
        *,
        labelled: bool = True,
    ) -> Figure:
        """Given queens are black and added ones white. `remark` describes the marks."""
        shapes = [*marks, *(piece(square, BLACK_QUEEN) for square in queens)]
        shapes += [piece(square, WHITE_QUEEN, "added") for square in added]
        # A copier makes small white queens nearly as dark as black ones.
        shapes += map(frame, queens if added else ())
        sentences = [
            self.say(f"alt.{key}", count=len(squares), squares=self.names(squares))
            for key, squares in (("queens", queens), ("added", added))
            if squares
        ]
        return chessboard(
            board(self.size),
            self.coordinates if labelled else "none",
            self.say("alt.board", size=str(board(self.size))),
            " ".join([*(sentences or [self.say("alt.empty")]), remark]).strip(),
            shapes,
        )

    def answer(
        self, given: Sequence[Square], added: Sequence[Square], *, labelled: bool = True
    ) -> Figure:
        """For a key: what the pupil adds is black and framed, and the rest small and white."""
        small = [piece(square, WHITE_QUEEN)._replace(size=0.56) for square in given]
        remark = self.say("alt.given", count=len(given), squares=self.names(given)) if given else ""
        # A copier makes small white queens nearly as dark as black ones.
        frames = map(frame, added if given else ())
        return self.position(added, marks=[*small, *frames], remark=remark, labelled=labelled)

    def solution(
        self, solution: Placement, given: Sequence[Square] = (), *, labelled: bool = True
    ) -> Figure:
        queens = squares_of(solution)
        added = [square for square in queens if square not in given] if given else []
        return self.position(given or queens, added, labelled=labelled)

    def attacks(self, queens: Sequence[Square]) -> Figure:
        attacked = attacked_squares(self.size, queens)
        marks = [line for square in attacked for line in cross(centre(square))]
        remark = self.say("alt.attacked", count=len(attacked))
        figure = self.conflicts(queens, marks)
        return replace(figure, description=f"{figure.description} {remark}")

    def conflicts(self, queens: Sequence[Square], marks: Iterable[Shape] = ()) -> Figure:
        pairs = conflicts(queens)
        lines = [Line(shortened(centre(a), centre(b), 0.33, 0.33), "route") for a, b in pairs]
        remark = self.say("alt.conflicts", pairs=self.pairs(pairs)) if pairs else ""
        return self.position(queens, marks=[*marks, *lines], remark=remark)

    def pairs(self, pairs: Iterable[tuple[Square, Square]]) -> str:
        return self.say.listed(f"{self.name(a)}–{self.name(b)}" for a, b in pairs)


def queen_tile() -> tuple[Icon]:
    """White, to save toner."""
    return (piece((0, 0), WHITE_QUEEN),)
