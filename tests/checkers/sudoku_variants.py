"""Checks diagonal, jigsaw and killer Sudoku by plain search. It shares no code with the product.

A puzzle is its givens, its units (lists of cells that hold each digit once) and its cages (pairs of
cells and a sum).
"""

from functools import cache
from itertools import combinations
from math import isqrt

from tests.checkers.sudoku import units as usual_units


@cache
def sets_with_sum(size, count, total):
    return [one for one in combinations(range(1, size + 1), count) if sum(one) == total]


def lines(size):
    return usual_units(size)[: 2 * size]


def diagonals(size):
    return [[n * size + n for n in range(size)], [n * size + size - 1 - n for n in range(size)]]


def is_connected(cells, size):
    reached = {min(cells)}
    for _ in cells:
        reached |= {
            cell
            for cell in cells
            for other in reached
            if abs(cell // size - other // size) + abs(cell % size - other % size) == 1
        }
    return reached == set(cells)


def candidates(grid, units, cages=()):
    """What no cell of the same unit or cage holds."""
    groups = [*units, *(cells for cells, _ in cages)]
    return {
        cell: set(range(1, isqrt(len(grid)) + 1))
        - {grid[other] for group in groups if cell in group for other in group}
        for cell, digit in enumerate(grid)
        if not digit
    }


def all_solutions(grid, units, cages=(), most=2):
    """Exact cover: a cell needs a digit, a unit each digit, and a cage one of its sets.

    A cage's set takes up the digits that are not in it, and its cells take up the others.
    """
    size = isqrt(len(grid))
    digits = range(1, size + 1)
    groups = [*units, *(cells for cells, _ in cages)]
    choices = {}
    for cell, given in enumerate(grid):
        around = [index for index, group in enumerate(groups) if cell in group]
        for digit in [given] if given else digits:
            choices[cell, digit] = [("cell", cell), *((index, digit) for index in around)]
    for index, (cells, total) in enumerate(cages, len(units)):
        for one in sets_with_sum(size, len(cells), total):
            choices[None, index, one] = [
                ("set", index),
                *((index, d) for d in digits if d not in one),
            ]
    needs = {(index, digit): set() for index in range(len(groups)) for digit in digits}
    needs |= {("set", index): set() for index in range(len(units), len(groups))}
    for choice, met in choices.items():
        for need in met:
            needs.setdefault(need, set()).add(choice)
    found = []

    def search(chosen):
        if not needs:
            found.append(tuple(d for _, d in sorted(one for one in chosen if one[0] is not None)))
            return
        for choice in list(min(needs.values(), key=len)):
            if len(found) < most:
                covered = [(need, cover(need)) for need in choices[choice]]
                search([*chosen, choice])
                for need, rivals in reversed(covered):
                    uncover(need, rivals)

    def cover(need):
        rivals = needs.pop(need)
        for rival in rivals:
            for other in choices[rival]:
                if other != need:
                    needs[other].remove(rival)
        return rivals

    def uncover(need, rivals):
        needs[need] = rivals
        for rival in rivals:
            for other in choices[rival]:
                needs[other].add(rival)

    search([])
    return found
