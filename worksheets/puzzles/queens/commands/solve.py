"""`queens solve`"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from worksheets.base.phrases import AllOf
from worksheets.base.problems import Problem, problem, refusal
from worksheets.base.squares import Square, square_words
from worksheets.model.options import Flag, Options, Side, Squares
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import BOARD_LABELS, LANG
from worksheets.puzzles.queens import search
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.options import named_squares
from worksheets.puzzles.queens.rules import LARGEST, LARGEST_LISTED, Placement, board, conflicts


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


class PositionOptions(Options):
    size = Side(range(1, LARGEST + 1), 8)
    queens = Squares()
    all = Flag()
    fundamental = Flag()
    coordinates = BOARD_LABELS
    lang = LANG

    @property
    def artist(self) -> Artist:
        return Artist(self.size, self.coordinates, self.lang)

    @property
    def standing(self) -> tuple[Square, ...]:
        return named_squares("queens", self.queens, self.size, self.coordinates)

    def solutions(self, every: bool) -> Iterator[Placement]:
        if not (every or self.fundamental):
            return filter(None, [search.first_solution(self.size, self.standing)])
        if self.size > LARGEST_LISTED:
            raise refusal("queens.too-large-to-list", "size", limit=LARGEST_LISTED, most=LARGEST)
        found = search.solutions(self.size, self.standing)
        return search.fundamental(found) if self.fundamental else found

    def why_none(self) -> Problem:
        name, given = (
            partial(square_words, size=board(self.size), coordinates=self.coordinates),
            self.standing,
        )
        if pairs := conflicts(given):
            return problem("queens.conflict", queens=AllOf(map(name, pairs[0])))
        if given:
            return problem("queens.no-completion", squares=AllOf(map(name, given)))
        return problem("queens.no-solution", size=self.size)


class SolveOptions(PositionOptions):
    count_only = Flag()


def solve(options: SolveOptions) -> QueensAnswer:
    """The first solution, `all` of them or one of each family, with the given `queens`.

    >>> from worksheets import solve_queens
    >>> solve_queens(8).solutions
    [(0, 4, 7, 5, 2, 6, 1, 3)]
    >>> solve_queens(8, fundamental=True).count
    12
    """
    found = list(options.solutions(every=options.all or options.count_only))
    reason = None if found else options.why_none().text(options.lang)
    return QueensAnswer(options.size, len(found), [] if options.count_only else found, reason)


def report(answer: QueensAnswer, options: SolveOptions) -> Report:
    value: dict[str, object] = {"size": answer.size, "count": answer.count}
    value |= {} if options.count_only else {"solutions": answer.solutions}
    value |= {"reason": answer.reason} if answer.reason else {}

    def text() -> str:
        if not (answer.solutions and (options.all or options.fundamental)):
            return str(answer)
        total = "fundamental_count" if options.fundamental else "count"
        return f"{answer}\n\n{options.artist.say(total, count=answer.count)}"

    return Report(value, text, is_no=bool(answer.reason))


COMMAND = Command(SolveOptions, solve, "size", report)
