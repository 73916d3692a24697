"""Checks queens by the plainest means. It shares no code with the product."""

from functools import cache


def threatens(a, b):
    return a != b and (
        a[0] == b[0] or a[1] == b[1] or a[0] + a[1] == b[0] + b[1] or a[0] - a[1] == b[0] - b[1]
    )


def is_solution(queens, size):
    return (
        len(set(queens)) == size
        and all(0 <= row < size and 0 <= column < size for row, column in queens)
        and not any(threatens(a, b) for a in queens for b in queens)
    )


def search(size, queens=()):
    """The school's recursion. Yields (what happened, the square, the queens afterwards)."""
    if len(queens) == size:
        yield "solution", None, queens
        return
    for column in range(size):
        square = (len(queens), column)
        if any(threatens(queen, square) for queen in queens):
            yield "refuse", square, queens
        else:
            yield "place", square, (*queens, square)
            yield from search(size, (*queens, square))
            yield "take-back", square, queens


@cache
def solutions(size):
    return [frozenset(queens) for event, _, queens in search(size) if event == "solution"]


def turned(queens, size):
    return frozenset((column, size - 1 - row) for row, column in queens)


def mirrored(queens, size):
    return frozenset((row, size - 1 - column) for row, column in queens)


def family(queens, size):
    members = {frozenset(queens)}
    for _ in range(4):
        members |= {change(member, size) for member in members for change in (turned, mirrored)}
    return frozenset(members)
