"""Finds solutions, in the order in which the school's search would.

The free squares are the bits of one integer. Each row has a bit a square and a guard bit above
them, so that one subtraction shows whether any row has run out of squares:

    guard  row 2  guard  row 1  guard  row 0
      1     0110    1     0000    1     1001
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random

from worksheets.base.problems import (
    refusal,
)
from worksheets.base.squares import Square
from worksheets.puzzles.queens.rules import Placement, attacks, board, conflicts
from worksheets.puzzles.queens.symmetry import family, mirrored

_MOST_STEPS = 5_000_000


def solutions(size: int, given: Sequence[Square] = ()) -> Iterator[Placement]:
    """Every solution that has the given queens."""
    if given:
        yield from _by_rows(size, _free(size, given))
        return
    # Those that start in the right half are the mirror images of those in the left.
    left = []
    for solution in _by_rows(size, _free(size, ())):
        if 2 * solution[0] >= size:
            break
        yield solution
        if 2 * solution[0] + 1 < size:
            left.append(solution)
    yield from map(mirrored, reversed(left))


def fundamental(found: Iterable[Placement]) -> Iterator[Placement]:
    """The first of each family."""
    seen: set[Placement] = set()
    for solution in found:
        if solution in seen:
            seen.remove(solution)
        else:
            seen.update(member for member in family(solution) if member > solution)
            yield solution


@cache
def all_solutions(size: int) -> tuple[Placement, ...]:
    return tuple(solutions(size))


@cache
def families(size: int) -> tuple[list[Placement], ...]:
    return tuple(map(family, fundamental(all_solutions(size))))


def first_solution(size: int, given: Sequence[Square] = ()) -> Placement | None:
    """Takes in each row the leftmost square from which the board can be finished.

    That is what the school's search finds first, without its millions of steps on large boards.
    """
    free = _free(size, given)
    best = next(_tightest_first(size, free), None)
    if best is None:
        return None
    for row in range(size):
        for column in range(best[row]):
            if free >> (row * (size + 1) + column) & 1:
                trial = free & _safe(size)[row][column]
                if better := next(_tightest_first(size, trial), None):
                    best = better
                    break
        free &= _safe(size)[row][best[row]]
    return best


def some_solutions(size: int, given: Sequence[Square], most: int) -> list[Placement]:
    """Up to `most`, in no particular order."""
    return list(islice(_tightest_first(size, _free(size, given)), most))


def random_solution(size: int, rng: Random) -> Placement:
    """The size must have one."""
    return next(_tightest_first(size, _free(size, ()), rng))


@cache
def _safe(size: int) -> list[list[int]]:
    """For each square, the bits of itself and of all that a queen on it does not attack."""
    bits = [(square, 1 << (square[0] * (size + 1) + square[1])) for square in board(size).squares()]
    return [
        [sum(bit for to, bit in bits if not attacks((row, column), to)) for column in range(size)]
        for row in range(size)
    ]


def _row_starts(size: int) -> int:
    return sum(1 << row * (size + 1) for row in range(size))


def _free(size: int, given: Sequence[Square]) -> int:
    free = 0 if conflicts(given) else _row_starts(size) * ((1 << size) - 1)
    for row, column in given:
        free &= _safe(size)[row][column]
    return free


def _by_rows(size: int, free: int) -> Iterator[Placement]:
    width, whole_row, starts = size + 1, (1 << size) - 1, _row_starts(size)
    # Filled rows are shifted out, which keeps the integers small.
    safe = [[bits >> (row + 1) * width for bits in _safe(size)[row]] for row in range(size)]
    lows = [starts >> (row + 1) * width for row in range(size)]
    columns = [0] * size
    stack = [(0, free >> width, free & whole_row)]
    while stack:
        row, below, untried = stack.pop()
        low = lows[row]
        guards = low << size
        while untried:
            bit = untried & -untried
            untried ^= bit
            column = bit.bit_length() - 1
            rest = below & safe[row][column]
            if ((rest | guards) - low) & guards == guards:
                columns[row] = column
                if not low:
                    yield tuple(columns)
                    continue
                if untried:
                    stack.append((row, below, untried))
                stack.append((row + 1, rest >> width, rest & whole_row))
                break


def _tightest_first(size: int, free: int, rng: Random | None = None) -> Iterator[Placement]:
    """Always fills the row with the fewest free squares."""
    width, whole_row, safe = size + 1, (1 << size) - 1, _safe(size)
    stack = [(free, list(range(size)))]
    for _ in range(_MOST_STEPS):
        if not stack:
            return
        free, open_rows = stack.pop()
        rows = [free >> row * width & whole_row for row in range(size)]
        reachable = 0
        for bits in rows:
            reachable |= bits
        if reachable != whole_row:
            continue
        if not open_rows:
            yield tuple(bits.bit_length() - 1 for bits in rows)
            continue
        row = min(open_rows, key=lambda row: rows[row].bit_count())
        columns = [column for column in range(size) if rows[row] >> column & 1]
        if rng:
            rng.shuffle(columns)
        others = [other for other in open_rows if other != row]
        stack += [(free & safe[row][column], others) for column in columns]
    raise refusal("queens.search-too-long", limit=_MOST_STEPS)
