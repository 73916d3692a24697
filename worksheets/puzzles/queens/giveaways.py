"""Tokens for what a task asks and shows, so that a teacher is warned if one gives another away.

The tokens go into the `secrets`, `exposes` and `reveals` of a `Presentation`.
A solution is its own token.
"""

from collections.abc import Hashable, Iterable, Sequence

from worksheets.puzzles.queens.rules import Placement

Tokens = frozenset[Hashable]


def any_solution_token(size: int) -> Tokens:
    """Return the secret of a task that every solution of this size answers."""
    return frozenset([("queens", size)])


def family_count_token(size: int) -> Tokens:
    """Return the secret of a task that asks how many families there are."""
    return frozenset([("families", size)])


def solution_tokens(solutions: Sequence[Placement]) -> Tokens:
    """Return what printing these solutions gives away: themselves, and "any solution"."""
    if not solutions:
        return frozenset()
    return frozenset(solutions) | any_solution_token(len(solutions[0]))


def position_tokens(size: int, placements: Iterable[Placement]) -> Tokens:
    """Return a token for each position of the search. One queen tells too little to count."""
    return frozenset((size, placement) for placement in placements if len(placement) > 1)
