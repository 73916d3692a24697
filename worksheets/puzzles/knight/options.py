"""Options that several of the knight's exercises and commands have."""

from collections.abc import Callable

from worksheets.base.phrases import Phrase, phrase
from worksheets.base.problems import quoted, refusal
from worksheets.base.squares import (
    Coordinates,
    Size,
    TypedSquares,
    parse_size,
    parse_squares,
    square_text,
)
from worksheets.model.options import Option, Squares
from worksheets.puzzles.knight.existence import starts, why_no_tour
from worksheets.puzzles.knight.holes import LARGEST_WITH_HOLES, AnyBoard, holes_in, with_holes
from worksheets.puzzles.knight.rules import LARGEST

_FEWEST_SQUARES = 5


class BoardSize(Option[Size]):
    """A board of any shape, refused with the sizes that work."""

    kind, annotation = "size", "int | str | tuple[int, int]"
    bounds: tuple[int, int]

    def __init__(
        self,
        sides: range,
        default: int | str | None,
        works: Callable[[Size], object] = lambda size: True,
        working: str = "sides",
    ) -> None:
        """`working` names the sentence that describes the boards for which `works` holds."""
        super().__init__(default)
        self.bounds, self._works, self._working = (sides[0], sides[-1]), works, working

    @property
    def values(self) -> Phrase:
        return phrase(f"knight.{self._working}", least=self.bounds[0], most=self.bounds[1])

    def suits(self, size: Size) -> bool:
        least, most = self.bounds
        return least <= min(size) <= max(size) <= most and bool(self._works(size))

    def parse(self, typed: object) -> Size:
        size = parse_size(typed, LARGEST)
        if not self.suits(size):
            raise refusal("size-not-offered", value=str(size), sizes=self.values)
        return size


class TourSize(BoardSize):
    """Holes can give a tour to a board that has none, so `check_board` has the last word."""

    def __init__(self, default: str | None, largest: int = 12) -> None:
        super().__init__(range(3, largest + 1), default, working="boards-with-tours")


class Holes(Squares):
    def parse(self, typed: object) -> TypedSquares | None:  # type: ignore[override]
        """An empty list is the same as none, and so gives the same puzzles."""
        return super().parse(typed) or None


def holed(size: Size, typed: TypedSquares | None) -> AnyBoard:
    board = with_holes(size, parse_squares("holes", typed or (), size))
    if holes_in(board) and max(size) > LARGEST_WITH_HOLES:
        raise refusal("knight.too-large-for-holes", "size", size=str(size), most=LARGEST_WITH_HOLES)
    if not board.area:
        raise refusal("knight.only-holes", "holes")
    return board


def check_board(board: AnyBoard, sizes: TourSize, closed: bool, coordinates: Coordinates) -> None:
    """Refuse a board on which no task can be set."""
    if isinstance(board, Size):
        if not starts(board, closed=False):
            raise refusal("size-not-offered", "size", value=str(board), sizes=sizes.values)
    elif board.area < _FEWEST_SQUARES:
        raise refusal("knight.too-many-holes", "holes", least=_FEWEST_SQUARES)
    if reason := why_no_tour(board, None, closed, coordinates):
        if holes_in(board):
            raise refusal("knight.choose-other-holes", "holes", reason=reason)
        raise refusal("knight.choose-even-board", "size", reason=reason)


class OneSquare(Option[str | None]):
    kind, annotation = "squares", "str | tuple[int, int]"
    placeholder = "square"

    def parse(self, typed: object) -> str:
        if not isinstance(typed, str | list | tuple):
            raise refusal("not-a-square", value=quoted(typed))
        return square_text(typed)
