"""Draws boards with queens on them, and names their squares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from worksheets.base.messages import Messages, messages
from worksheets.base.squares import Coordinates, Square, row_name, square_name
from worksheets.drawing.board import centre, chessboard, cross, frame, piece, shortened
from worksheets.drawing.figure import Figure, Line, Shape, Text
from worksheets.puzzles.queens.rules import (
    Placement,
    attacked_squares,
    board,
    conflicts,
    missing_queens,
    squares_of,
)

BLACK_QUEEN = "♛"
WHITE_QUEEN = "♕"
# These lengths are in cells.
_SMALL_QUEEN = 0.56
_CLEAR_OF_A_QUEEN = 0.33


def crosses_on(squares: Iterable[Square]) -> list[Shape]:
    return [line for square in squares for line in cross(centre(square))]


def question_mark(square: Square) -> Text:
    return Text(*centre(square), 0.6, "?", "given")


def line_between(first: Square, second: Square) -> Line:
    """Return a line that joins two squares, and keeps clear of any queens on them."""
    ends = shortened(centre(first), centre(second), _CLEAR_OF_A_QUEEN, _CLEAR_OF_A_QUEEN)
    return Line(ends, "route")


@dataclass(frozen=True)
class QueensArtist:
    """Draws and names things on a board of one size."""

    size: int
    coordinates: Coordinates
    lang: str
    has_labels: bool = True
    """Whether the coordinates are printed beside the boards. Descriptions use them anyway."""

    @property
    def say(self) -> Messages:
        return messages("queens", self.lang)

    def name(self, square: Square) -> str:
        """Return the square's name, such as "c4"."""
        return square_name(square, board(self.size), self.coordinates, self.lang)

    def names(self, squares: Iterable[Square]) -> str:
        """Return the squares' names as a list in words, such as "a1, b3 and c5"."""
        return self.say.listed(map(self.name, squares))

    def name_pairs(self, pairs: Iterable[tuple[Square, Square]]) -> str:
        return self.say.listed(f"{self.name(first)}–{self.name(second)}" for first, second in pairs)

    def describe_row(self, row: int) -> str:
        """Return words such as "row 3". Without labels, rows are counted from the top."""
        if self.coordinates == "none":
            return self.say("row_from_top", number=row + 1)
        return self.say("row", number=row_name(row, board(self.size), self.coordinates))

    @property
    def square_heading(self) -> str:
        """Return the heading for a table's column of squares."""
        # A bare pair of numbers could be read as (x, y).
        return self.say("column.row_and_column" if self.coordinates == "index" else "column.square")

    def position(
        self,
        queens: Sequence[Square] = (),
        added: Sequence[Square] = (),
        marks: Iterable[Shape] = (),
        remark: str = "",
    ) -> Figure:
        """Draw a board with black `queens` and white `added` ones, on top of any marks.

        The `remark` describes the marks for readers who cannot see them.
        """
        shapes = [*marks, *(piece(square, BLACK_QUEEN) for square in queens)]
        sentences = []
        if queens:
            sentences.append(self._list_queens("alt.queens", queens))
        if added:
            shapes += [piece(square, WHITE_QUEEN, "added") for square in added]
            # A copier makes small white queens nearly as dark as black ones.
            shapes += map(frame, queens)
            sentences.append(self._list_queens("alt.added", added))
        contents = " ".join(sentences) or self.say("alt.empty")
        return chessboard(
            size=board(self.size),
            coordinates=self.coordinates if self.has_labels else "none",
            title=self.say("alt.board", size=str(board(self.size))),
            description=f"{contents} {remark}".strip(),
            marks=shapes,
        )

    def answer(self, given: Sequence[Square], added: Sequence[Square]) -> Figure:
        """Draw a board for the key: given queens small and white, added ones black and framed."""
        if not given:
            return self.position(added)
        small = [piece(square, WHITE_QUEEN)._replace(size=_SMALL_QUEEN) for square in given]
        remark = self._list_queens("alt.given", given)
        marks: list[Shape] = [*small, *map(frame, added)]
        return self.position(added, marks=marks, remark=remark)

    def solution(self, solution: Placement, given: Sequence[Square] = ()) -> Figure:
        """Draw a solution. If some of its queens are given, the others are white."""
        if given:
            return self.position(given, missing_queens(solution, given))
        return self.position(squares_of(solution))

    def attacks(self, queens: Sequence[Square]) -> Figure:
        """Draw the queens, cross out what they attack, and join those that attack each other."""
        attacked = attacked_squares(self.size, queens)
        figure = self.conflicts(queens, crosses_on(attacked))
        remark = self.say("alt.attacked", count=len(attacked))
        return replace(figure, description=f"{figure.description} {remark}")

    def conflicts(self, queens: Sequence[Square], marks: Iterable[Shape] = ()) -> Figure:
        """Draw the queens, with a line between each two that attack each other."""
        pairs = conflicts(queens)
        shapes = [*marks, *(line_between(*pair) for pair in pairs)]
        remark = self.say("alt.conflicts", pairs=self.name_pairs(pairs)) if pairs else ""
        return self.position(queens, marks=shapes, remark=remark)

    def _list_queens(self, key: str, queens: Sequence[Square]) -> str:
        return self.say(key, count=len(queens), squares=self.names(queens))
