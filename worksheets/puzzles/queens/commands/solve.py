"""`queens solve`"""

from collections.abc import Iterable
from dataclasses import dataclass

from worksheets.base.problems import Problem, problem, refusal
from worksheets.base.squares import Square
from worksheets.model.options import Flag, Options, Side, SquareList
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import BOARD_LABELS, LANG
from worksheets.puzzles.queens import solver
from worksheets.puzzles.queens.artist import QueensArtist
from worksheets.puzzles.queens.options import parse_distinct_squares, squares_in_words
from worksheets.puzzles.queens.rules import LARGEST_LISTED_SIZE, LARGEST_SIZE, Placement, conflicts
from worksheets.puzzles.queens.symmetry import first_of_each_family


@dataclass(frozen=True)
class QueensAnswer:
    size: int
    count: int
    solutions: list[tuple[int, ...]]
    """Each row's column, top row first, in search order. Empty if only counted."""
    reason: str | None = None
    """Why there is no solution."""

    def __str__(self) -> str:
        """Return the boards, with X for a queen and _ for an empty square."""
        if self.reason:
            return self.reason
        if not self.solutions:
            return str(self.count)
        rows = [
            " ".join("X" if column == queen else "_" for column in range(self.size))
            for queen in range(self.size)
        ]
        boards = ("\n".join(rows[queen] for queen in solution) for solution in self.solutions)
        return "\n\n".join(boards)


class QueensCommandOptions(Options):
    """The options that `solve` and `draw` share."""

    size = Side(range(1, LARGEST_SIZE + 1), 8)
    queens = SquareList()
    all = Flag()
    fundamental = Flag()
    coordinates = BOARD_LABELS
    lang = LANG

    @property
    def artist(self) -> QueensArtist:
        return QueensArtist(self.size, self.coordinates, self.lang)

    @property
    def given_queens(self) -> tuple[Square, ...]:
        return parse_distinct_squares("queens", self.queens, self.size, self.coordinates)

    def find_solutions(self, *, every: bool) -> Iterable[Placement]:
        """Return one solution of each family if that is asked for, or else the first or `every`."""
        if not every and not self.fundamental:
            first = solver.first_solution(self.size, self.given_queens)
            return [first] if first else []
        if self.size > LARGEST_LISTED_SIZE:
            raise refusal(
                "queens.too-large-to-list", "size", limit=LARGEST_LISTED_SIZE, most=LARGEST_SIZE
            )
        solutions = solver.solutions(self.size, self.given_queens)
        return first_of_each_family(solutions) if self.fundamental else solutions

    def why_no_solution(self) -> Problem:
        given = self.given_queens
        if pairs := conflicts(given):
            names = squares_in_words(pairs[0], self.size, self.coordinates)
            return problem("queens.conflict", queens=names)
        if given:
            names = squares_in_words(given, self.size, self.coordinates)
            return problem("queens.no-completion", squares=names)
        return problem("queens.no-solution", size=self.size)


class SolveQueensOptions(QueensCommandOptions):
    count_only = Flag()


def solve(options: SolveQueensOptions) -> QueensAnswer:
    """Find the first solution, `all` of them or one of each family, with the given `queens`.

    >>> from worksheets import solve_queens
    >>> solve_queens(8).solutions
    [(0, 4, 7, 5, 2, 6, 1, 3)]
    >>> solve_queens(8, fundamental=True).count
    12
    """
    solutions = list(options.find_solutions(every=options.all or options.count_only))
    return QueensAnswer(
        size=options.size,
        count=len(solutions),
        solutions=[] if options.count_only else solutions,
        reason=None if solutions else options.why_no_solution().text(options.lang),
    )


def report(answer: QueensAnswer, options: SolveQueensOptions) -> Report:
    """Return the answer as the command line prints it, in JSON or as text."""
    data: dict[str, object] = {"size": answer.size, "count": answer.count}
    if not options.count_only:
        data["solutions"] = answer.solutions
    if answer.reason:
        data["reason"] = answer.reason

    def text() -> str:
        if answer.solutions and (options.all or options.fundamental):
            key = "fundamental_count" if options.fundamental else "count"
            return f"{answer}\n\n{options.artist.say(key, count=answer.count)}"
        return str(answer)

    return Report(data, text, is_no=bool(answer.reason))


COMMAND = Command(SolveQueensOptions, solve, "size", report)
