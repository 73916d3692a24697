"""Checks knight's tours by the plainest means. It shares no code with the product."""

from itertools import pairwise


def is_jump(a, b):
    return sorted((abs(a[0] - b[0]), abs(a[1] - b[1]))) == [1, 2]


def _squares(rows, columns):
    return [(row, column) for row in range(rows) for column in range(columns)]


def is_tour(route, rows, columns, closed=False):
    route = [tuple(square) for square in route]
    return (
        sorted(route) == _squares(rows, columns)
        and all(is_jump(a, b) for a, b in pairwise(route))
        and (not closed or is_jump(route[-1], route[0]))
    )


def fillings(rows, columns, givens):
    """Every tour that has each given square at its index, counted from 0."""
    squares = _squares(rows, columns)
    givens = {index: tuple(square) for index, square in givens.items()}
    near = {a: [b for b in squares if is_jump(a, b)] for a in squares}

    # Working backwards: the squares from which the next given can be reached in time.
    free = set(squares) - set(givens.values())
    allowed = {}
    for index in reversed(range(len(squares))):
        allowed[index] = {givens[index]} if index in givens else free
        if index + 1 in allowed:
            allowed[index] = allowed[index] & {a for b in allowed[index + 1] for a in near[b]}

    # A square must be in the route once the last index that allows it has passed.
    due = [free.difference(*(allowed[n] for n in allowed if n >= i)) for i in range(len(squares))]

    def extend(route):
        if len(route) == len(squares):
            yield route
            return
        if not due[len(route)] <= set(route):
            return
        for square in near[route[-1]] if route else squares:
            if square in allowed[len(route)] and square not in route:
                yield from extend((*route, square))

    return extend(())


def count_fillings(rows, columns, givens, most=2):
    """How many tours fit the givens, counting no further than `most`."""
    return sum(1 for _ in zip(range(most), fillings(rows, columns, givens), strict=False))
