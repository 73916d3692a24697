"""The function behind `knight solve`."""

from dataclasses import dataclass

from worksheets.base.errors import OptionError, choose
from worksheets.base.messages import language_or_default
from worksheets.base.seeds import seed_or_fresh, stream
from worksheets.base.squares import (
    COORDINATES,
    Size,
    Square,
    TypedSquares,
    parse_size,
    parse_square,
    parse_squares,
)
from worksheets.knight.existence import obstacle
from worksheets.knight.figures import Artist
from worksheets.knight.finishing import finish
from worksheets.knight.rules import LARGEST, Route, check_route, is_jump
from worksheets.knight.tours import find_tour

TypedSize = int | str | tuple[int, int]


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


def beginning(
    size: TypedSize,
    start: str | Square | None,
    path: TypedSquares | None,
    coordinates: str,
    lang: str | None,
) -> tuple[Artist, Route]:
    board = parse_size(size, LARGEST)
    artist = Artist(
        board, choose("coordinates", coordinates, COORDINATES), language_or_default(lang)
    )
    first = parse_square("start", "a1" if start is None else start, board)
    begun = (first,) if path is None else parse_squares("path", path, board)
    check_route("path", begun, board, artist.coordinates)
    if start is not None and begun[0] != first:
        raise OptionError(
            "start",
            f"the path begins on {artist.name(begun[0])}, not on {artist.name(first)}. "
            "Leave out the start.",
        )
    return artist, begun


def why_no_tour(artist: Artist, start: Square, closed: bool) -> str | None:
    size: Size = artist.size
    if not (cause := obstacle(size, start, closed)):
        return None
    key = f"none.{cause}"
    if cause == "inner-line":
        key += "-rows" if size.rows == 4 else "-columns"
    elif cause == "small-board" and closed:
        key += "-closed"
    more, fewer = (size.area + 1) // 2, size.area // 2
    return artist.say(key, size=str(size), start=artist.name(start), more=more, fewer=fewer)


def tour_from(artist: Artist, begun: Route, closed: bool, seed: int) -> KnightAnswer:
    size, rng = artist.size, stream(seed_or_fresh(seed), "tour")
    if reason := why_no_tour(artist, begun[0], closed):
        return KnightAnswer(*size, bool(closed), None, reason)
    if len(begun) == 1:
        route, taken_back = find_tour(size, begun[0], closed, rng), 0
    else:
        route, taken_back = finish(size, begun, closed, rng)
    return KnightAnswer(*size, is_jump(route[-1], route[0]), list(route), None, taken_back)


def solve_knight(
    size: TypedSize = 8,
    *,
    start: str | Square | None = None,
    closed: bool = False,
    path: TypedSquares | None = None,
    seed: int = 0,
    coordinates: str = "chess",
    lang: str | None = None,
) -> KnightAnswer:
    """A tour from `start` (a1), or one that finishes `path`; else the reason why there is none.

    >>> solve_knight("5x6", closed=True).path[0]
    (4, 0)
    """
    return tour_from(*beginning(size, start, path, coordinates, lang), closed, seed)
