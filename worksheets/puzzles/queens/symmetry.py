"""A solution's rotations and reflections form its family."""

from collections.abc import Iterable, Iterator, Sequence

from worksheets.puzzles.queens.rules import Placement

FULL_FAMILY = 8
"""The members of a family without symmetry: four rotations, each with its reflection."""


def turned(solution: Placement) -> Placement:
    """Return the solution after a quarter turn clockwise.

    >>> turned((0, 2, 4, 1, 3))
    (4, 1, 3, 0, 2)
    """
    columns = [0] * len(solution)
    for row, column in enumerate(solution):
        columns[column] = len(solution) - 1 - row
    return tuple(columns)


def mirrored(solution: Placement) -> Placement:
    """Return the solution with left and right swapped."""
    last = len(solution) - 1
    return tuple([last - column for column in solution])


def family(solution: Placement) -> list[Placement]:
    """Return the different rotations and reflections of a solution, in search order."""
    members = set()
    for _ in range(4):
        solution = turned(solution)
        members |= {solution, mirrored(solution)}
    return sorted(members)


def fundamental_of(solution: Placement) -> Placement:
    """Return the fundamental solution of its family, which is the first in search order."""
    return family(solution)[0]


def first_of_each_family(solutions: Iterable[Placement]) -> Iterator[Placement]:
    """Yield each solution whose family has not come up yet, from solutions in search order."""
    still_to_come: set[Placement] = set()
    for solution in solutions:
        if solution in still_to_come:
            still_to_come.remove(solution)
        else:
            still_to_come.update(member for member in family(solution) if member > solution)
            yield solution


def numbers_by_family(solutions: Sequence[Placement]) -> list[list[int]]:
    """Number the solutions from 1, and return a list of those numbers for each family."""
    numbers: dict[Placement, list[int]] = {}
    for number, solution in enumerate(solutions, 1):
        numbers.setdefault(fundamental_of(solution), []).append(number)
    return list(numbers.values())
