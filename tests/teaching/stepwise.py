"""Solves Sudoku with named steps alone. It shares no code with the product.

A step takes the candidates of the empty cells. It yields (cell, digit, whether the digit goes
there); if not, the digit is ruled out.
"""

from itertools import combinations, permutations
from math import isqrt

from tests.checkers.sudoku import boxes, peers, units

SINGLES = ("last-cell", "hidden-single", "naked-single")


def candidates(grid):
    size = isqrt(len(grid))
    return {
        cell: set(range(1, size + 1)) - {grid[peer] for peer in peers(size)[cell]}
        for cell, digit in enumerate(grid)
        if not digit
    }


def places(marks, unit, digit):
    return [cell for cell in unit if digit in marks.get(cell, ())]


def _last_cell(marks, size):
    for unit in units(size):
        if len(empty := [cell for cell in unit if cell in marks]) == 1:
            yield empty[0], min(marks[empty[0]]), True


def _hidden_single(marks, size):
    for unit in units(size):
        for digit in range(1, size + 1):
            if len(cells := places(marks, unit, digit)) == 1:
                yield cells[0], digit, True


def _naked_single(marks, size):
    for cell, digits in marks.items():
        if len(digits) == 1:
            yield cell, min(digits), True


def _pointing(marks, size):
    for box in boxes(size):
        for digit in range(1, size + 1):
            cells = set(places(marks, box, digit))
            for line in units(size)[: 2 * size]:
                if cells and cells <= set(line):
                    others = set(places(marks, line, digit)) - cells
                    yield from ((cell, digit, False) for cell in others)


def _naked_pair(marks, size):
    for unit in units(size):
        for a, b in combinations([cell for cell in unit if len(marks.get(cell, ())) == 2], 2):
            for digit in marks[a] if marks[a] == marks[b] else ():
                others = set(places(marks, unit, digit)) - {a, b}
                yield from ((cell, digit, False) for cell in others)


def _xy_wing(marks, size):
    near, twos = peers(size), {cell for cell, digits in marks.items() if len(digits) == 2}
    for pivot in twos:
        for a, b in permutations(near[pivot] & twos, 2):
            if marks[a] ^ marks[b] == marks[pivot]:
                [digit] = marks[a] & marks[b]
                yield from ((c, digit, False) for c in places(marks, near[a] & near[b], digit))


STEPS = {
    "last-cell": _last_cell,
    "hidden-single": _hidden_single,
    "naked-single": _naked_single,
    "pointing": _pointing,
    "naked-pair": _naked_pair,
    "xy-wing": _xy_wing,
}


def worked(puzzle, names):
    """The grid as far as these steps fill it."""
    size, grid, marks = isqrt(len(puzzle)), list(puzzle), candidates(puzzle)
    known = [step for name, step in STEPS.items() if name in names]
    while move := next((move for step in known for move in step(marks, size)), None):
        cell, digit, goes_there = move
        if goes_there:
            grid[cell] = digit
            del marks[cell]
        for other in peers(size)[cell] & marks.keys() if goes_there else [cell]:
            marks[other].discard(digit)
    return tuple(grid)
