"""The typed responses that several exercises share."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from worksheets.base.messages import Messages
from worksheets.base.sentences import joined
from worksheets.base.squares import Square
from worksheets.model.answer_places import filling_in
from worksheets.model.blocks import Table
from worksheets.model.responses import MOST_LISTED, ONE_POINT, Criteria, Squares
from worksheets.puzzles.queens.artist import QueensArtist
from worksheets.puzzles.queens.rules import missing_queens
from worksheets.puzzles.queens.solver import some_solutions


def exact_squares(squares: Iterable[Square], criteria: Criteria = ONE_POINT) -> Squares:
    """Return the response whose only right answer is these squares."""
    return Squares([sorted(squares)], criteria)


def any_completion(
    size: int, given: Sequence[Square], criteria: Criteria, say: Messages
) -> Squares:
    """Return the response that accepts any queens which make a solution with the given ones."""
    search = partial(_completions, size, given)
    return Squares(criteria=criteria, rule=say("solution_rule", size=size), search=search)


def _completions(size: int, given: Sequence[Square]) -> Iterator[list[Square]]:
    """Yield the queens to add for each solution, or for just too many solutions to list."""
    for solution in sorted(some_solutions(size, given, MOST_LISTED + 1)):
        yield missing_queens(solution, given)


def ways_to_name(attackers: Sequence[Square], artist: QueensArtist) -> list[str]:
    """Return the right ways to name a square's attackers: all together, or any one of several."""
    names = [artist.names(attackers)]
    if len(attackers) > 1:
        names += map(artist.name, attackers)
    return names


def with_attacker_rule(table: Table, say: Messages) -> Table:
    """Return the table with a rule, since the choice of attackers can give it too many answers."""
    rule = joined(say("table_rule"), say("one_attacker"))
    return replace(table, responses=filling_in(table, rule))
