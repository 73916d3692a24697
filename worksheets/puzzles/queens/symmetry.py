"""A solution's rotations and reflections form its family."""

from collections.abc import Sequence

from worksheets.puzzles.queens.rules import Placement


def turned(solution: Placement) -> Placement:
    """A quarter turn clockwise.

    >>> turned((0, 2, 4, 1, 3))
    (4, 1, 3, 0, 2)
    """
    columns = [0] * len(solution)
    for row, column in enumerate(solution):
        columns[column] = len(solution) - 1 - row
    return tuple(columns)


def mirrored(solution: Placement) -> Placement:
    """With left and right swapped."""
    last = len(solution) - 1
    return tuple([last - column for column in solution])


def family(solution: Placement) -> list[Placement]:
    """In search order. The first member is the family's fundamental solution."""
    members = set()
    for _ in range(4):
        solution = turned(solution)
        members |= {solution, mirrored(solution)}
    return sorted(members)


def grouped(solutions: Sequence[Placement]) -> list[list[int]]:
    """Their numbers, from 1, family by family."""
    groups: dict[Placement, list[int]] = {}
    for number, solution in enumerate(solutions, 1):
        groups.setdefault(family(solution)[0], []).append(number)
    return list(groups.values())
