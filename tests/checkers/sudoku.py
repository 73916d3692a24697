"""Checks Sudoku answers. It is meant to be too simple to be wrong, and shares no code.

A grid is a tuple of ints, row by row, with 0 for a blank.
"""

from functools import cache
from math import isqrt

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 10: (2, 5), 12: (3, 4), 16: (4, 4), 25: (5, 5)}


@cache
def units(size):
    height, width = BOXES[size]
    rows = [[r * size + c for c in range(size)] for r in range(size)]
    columns = [[r * size + c for r in range(size)] for c in range(size)]
    boxes = [
        [(top + r) * size + left + c for r in range(height) for c in range(width)]
        for top in range(0, size, height)
        for left in range(0, size, width)
    ]
    return rows + columns + boxes


def boxes(size):
    return units(size)[2 * size :]


@cache
def peers(size):
    return [
        {other for unit in units(size) if cell in unit for other in unit} - {cell}
        for cell in range(size * size)
    ]


def is_solution(puzzle, filled):
    size = isqrt(len(puzzle))
    return (
        len(filled) == len(puzzle)
        and all(given in (0, symbol) for given, symbol in zip(puzzle, filled, strict=True))
        and all(sorted(filled[c] for c in unit) == list(range(1, size + 1)) for unit in units(size))
    )


def all_solutions(puzzle, most=2):
    """Return up to `most` solutions.

    This is quick enough up to 12×12, and for 16×16 with half its cells given.
    """
    size = isqrt(len(puzzle))
    near, symbols = peers(size), set(range(1, size + 1))
    if any(s and s == puzzle[peer] for cell, s in enumerate(puzzle) for peer in near[cell]):
        return []
    options = {c: symbols - {puzzle[p] for p in near[c]} for c, s in enumerate(puzzle) if not s}
    found, stack = [], [(tuple(puzzle), options)]
    while stack and len(found) < most:
        grid, options = stack.pop()
        if not options:
            found.append(grid)
            continue
        cell = min(options, key=lambda c: len(options[c]))
        for symbol in sorted(options[cell], reverse=True):
            rest = {c: o - {symbol} if c in near[cell] else o for c, o in options.items()}
            del rest[cell]
            stack.append(((*grid[:cell], symbol, *grid[cell + 1 :]), rest))
    return found
