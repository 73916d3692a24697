"""Patterns of givens. An *orbit* is a set of cells that are given, or blank, together."""

from collections.abc import Callable
from functools import cache

Orbit = tuple[int, ...]

# Where a symmetry takes a row and a column, if `last` is the highest of either.
_IMAGES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "half-turn": lambda row, column, last: (last - row, last - column),
    "quarter-turn": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "none": lambda row, column, last: (row, column),
}
SYMMETRIES = tuple(_IMAGES)
USUAL_SYMMETRY = SYMMETRIES[0]


@cache
def orbits(size: int, symmetry: str) -> tuple[Orbit, ...]:
    """
    >>> orbits(4, "quarter-turn")[0]
    (0, 3, 12, 15)
    """
    found = set()
    for cell in range(size * size):
        row, column = divmod(cell, size)
        orbit = set()
        for _ in range(4):
            row, column = _IMAGES[symmetry](row, column, size - 1)
            orbit.add(row * size + column)
        found.add(tuple(sorted(orbit)))
    return tuple(sorted(found))
