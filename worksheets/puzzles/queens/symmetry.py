"""A family is all that turning and mirroring make of one solution."""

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
