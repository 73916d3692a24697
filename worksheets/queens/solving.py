"""The function behind `queens solve`."""

from collections.abc import Iterator
from dataclasses import dataclass

from worksheets.base.errors import OptionError, choose
from worksheets.base.messages import language_or_default
from worksheets.base.squares import COORDINATES, Square, TypedSquares, parse_size, parse_squares
from worksheets.queens import search
from worksheets.queens.figures import Artist
from worksheets.queens.rules import LARGEST, LARGEST_LISTED, Placement, board, conflicts


@dataclass(frozen=True)
class QueensAnswer:
    size: int
    count: int
    solutions: list[tuple[int, ...]]
    """Each row's column, top row first, in search order. Empty if only counted."""
    reason: str | None = None
    """Why there is no solution."""

    def __str__(self) -> str:
        """The boards, with X for a queen and _ for an empty square."""
        rows = [
            " ".join("X" if column == queen else "_" for column in range(self.size))
            for queen in range(self.size)
        ]
        boards = ("\n".join(rows[queen] for queen in solution) for solution in self.solutions)
        return self.reason or "\n\n".join(boards) or str(self.count)


@dataclass(frozen=True)
class Question:
    artist: Artist
    given: tuple[Square, ...]

    def answers(self, every: bool, fundamental: bool) -> Iterator[Placement]:
        size = self.artist.size
        if not (every or fundamental):
            return filter(None, [search.first_solution(size, self.given)])
        if size > LARGEST_LISTED:
            raise OptionError(
                "size",
                f"listing or counting every solution is limited to size {LARGEST_LISTED}. "
                f"One solution can be found up to size {LARGEST}.",
            )
        found = search.solutions(size, self.given)
        return search.fundamental(found) if fundamental else found

    def why_none(self) -> str:
        artist, say = self.artist, self.artist.say
        if pairs := conflicts(self.given):
            return say("none.conflict", queens=artist.names(pairs[0]))
        if self.given:
            return say("none.completion", squares=artist.names(self.given))
        return say("none.size", size=artist.size)


def question(
    size: int | str, queens: TypedSquares | None, coordinates: str, lang: str | None
) -> Question:
    rows, columns = parse_size(size, LARGEST)
    if rows != columns:
        raise OptionError("size", f"a queens board is square. Use one number, such as {rows}.")
    artist = Artist(
        rows, choose("coordinates", coordinates, COORDINATES), language_or_default(lang)
    )
    return Question(artist, given_queens("queens", queens, artist))


def given_queens(option: str, typed: TypedSquares | None, artist: Artist) -> tuple[Square, ...]:
    squares = parse_squares(option, typed or (), board(artist.size))
    for index, square in enumerate(squares):
        if square in squares[:index]:
            raise OptionError(option, f"{artist.name(square)} is named twice. Name it once.")
    return squares


def solve_queens(
    size: int | str = 8,
    *,
    queens: TypedSquares | None = None,
    all: bool = False,
    fundamental: bool = False,
    count_only: bool = False,
    coordinates: str = "chess",
    lang: str | None = None,
) -> QueensAnswer:
    """The first solution, `all` of them or one of each family, with the given `queens`.

    >>> solve_queens(8).solutions
    [(0, 4, 7, 5, 2, 6, 1, 3)]
    >>> solve_queens(8, fundamental=True).count
    12
    """
    asked = question(size, queens, coordinates, lang)
    found = list(asked.answers(all or count_only, fundamental))
    reason = None if found else asked.why_none()
    return QueensAnswer(asked.artist.size, len(found), [] if count_only else found, reason)
