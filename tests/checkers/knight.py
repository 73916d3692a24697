"""Checks knight's tours by the plainest means. It shares no code with the product."""

from functools import cache
from itertools import pairwise


def is_jump(a, b):
    return sorted((abs(a[0] - b[0]), abs(a[1] - b[1]))) == [1, 2]


def _squares(rows, columns, holes):
    return [(r, c) for r in range(rows) for c in range(columns) if (r, c) not in holes]


def is_tour(route, rows, columns, closed=False, holes=()):
    route = [tuple(square) for square in route]
    return (
        sorted(route) == _squares(rows, columns, holes)
        and all(is_jump(a, b) for a, b in pairwise(route))
        and (not closed or is_jump(route[-1], route[0]))
    )


def has_tour(rows, columns, holes, begun, closed=False):
    """Tries every route that starts with these squares, and remembers where it failed."""
    squares = _squares(rows, columns, holes)
    near = {a: [b for b in squares if is_jump(a, b)] for a in squares}

    @cache
    def goes_on(here, free):
        if not free:
            return not closed or is_jump(here, begun[0])
        return any(goes_on(to, free - {to}) for to in near[here] if to in free)

    return goes_on(begun[-1], frozenset(squares) - set(begun))


def fillings(rows, columns, givens, holes=()):
    """Every tour that has each given square at its index, counted from 0."""
    squares = _squares(rows, columns, holes)
    near = {a: {b for b in squares if is_jump(a, b)} for a in squares}
    indices = range(len(squares))

    def search(allowed):
        taken = set().union(*(options for options in allowed if len(options) == 1))
        allowed = [options if len(options) == 1 else options - taken for options in allowed]
        for known, index in (*pairwise(indices), *pairwise(reversed(indices))):
            allowed[index] = allowed[index] & set().union(*(near[a] for a in allowed[known]))
        if len(set().union(*allowed)) < len(squares):
            return
        undecided = [index for index in indices if len(allowed[index]) > 1]
        if not undecided:
            yield tuple(square for (square,) in allowed)
            return
        index = min(undecided, key=lambda index: len(allowed[index]))
        for square in sorted(allowed[index]):
            yield from search([*allowed[:index], {square}, *allowed[index + 1 :]])

    return search([{tuple(givens[n])} if n in givens else set(squares) for n in indices])


def count_fillings(rows, columns, givens, most=2):
    """How many tours fit the givens, counting no further than `most`."""
    return sum(1 for _ in zip(range(most), fillings(rows, columns, givens), strict=False))


def tours_from(rows, columns, holes, begun, closed=False):
    """Yields every tour that starts with these squares. Tries the tightest square first."""
    squares = _squares(rows, columns, holes)
    near = {a: {b for b in squares if is_jump(a, b)} for a in squares}

    def go_on(route, free):
        if not free:
            if not closed or is_jump(route[-1], route[0]):
                yield route
            return
        ways_in = [len(near[square] & (free | {route[-1]})) for square in free]
        if 0 in ways_in or ways_in.count(1) > 1 or (closed and not near[route[0]] & free):
            return
        for to in sorted(near[route[-1]] & free, key=lambda to: (len(near[to] & free), to)):
            yield from go_on([*route, to], free - {to})

    return go_on(list(begun), set(squares) - set(begun))
