"""The typed responses that several exercises share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from worksheets.base.messages import Messages
from worksheets.base.sentences import joined
from worksheets.base.squares import Square
from worksheets.model.answer_places import filling_in
from worksheets.model.blocks import Table
from worksheets.model.responses import MOST_LISTED, Criterion, Squares
from worksheets.puzzles.queens.rules import squares_of
from worksheets.puzzles.queens.search import some_solutions

_ONE_POINT = (Criterion(),)


def marked(squares: Iterable[Square], criteria: tuple[Criterion, ...] = _ONE_POINT) -> Squares:
    """Return the response whose only right answer is these squares."""
    return Squares([sorted(squares)], criteria)


def one_share(criteria: tuple[Criterion, ...], count: int) -> tuple[Criterion, ...]:
    """Return the criteria for one of `count` responses that share their points equally."""
    return tuple(replace(whole, points=Fraction(whole.points, count)) for whole in criteria)


def any_completion(
    size: int, given: Sequence[Square], criteria: tuple[Criterion, ...], say: Messages
) -> Squares:
    """Return the response that accepts any queens which make a solution with the given ones."""
    return Squares(
        criteria=criteria,
        rule=say("solution_rule", size=size),
        search=partial(_completions, size, given),
    )


def _completions(size: int, given: Sequence[Square]) -> Iterable[list[Square]]:
    for solution in sorted(some_solutions(size, given, MOST_LISTED + 1)):
        yield [queen for queen in squares_of(solution) if queen not in given]


def accepting_any_attacker(table: Table, say: Messages) -> Table:
    """Return the table with a rule, since the choice of attackers can give it many answers."""
    rule = joined(say("table_rule"), say("one_attacker"))
    return replace(table, responses=filling_in(table, rule))
