"""Symmetric patterns of givens. An *orbit* is a set of cells that are all given, or all blank."""

from collections.abc import Callable
from functools import cache

Orbit = tuple[int, ...]

# Each function says where a symmetry takes a row and a column. `last` is the highest of either.
_IMAGES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "half-turn": lambda row, column, last: (last - row, last - column),
    "quarter-turn": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "none": lambda row, column, last: (row, column),
}
SYMMETRIES = tuple(_IMAGES)
USUAL_SYMMETRY = "half-turn"


@cache
def orbits(size: int, symmetry: str) -> tuple[Orbit, ...]:
    """Return the orbits into which a symmetry divides a grid, in the order of their first cells.

    >>> orbits(4, "quarter-turn")[0]
    (0, 3, 12, 15)
    """
    all_orbits = set()
    for cell in range(size * size):
        row, column = divmod(cell, size)
        orbit = set()
        while row * size + column not in orbit:
            orbit.add(row * size + column)
            row, column = _IMAGES[symmetry](row, column, size - 1)
        all_orbits.add(tuple(sorted(orbit)))
    return tuple(sorted(all_orbits))
