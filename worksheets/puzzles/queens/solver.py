"""Finds solutions quickly. "Search order" is the order in which `school_search` would find them.

The free squares of a board are the bits of one integer. Each row has a bit for each square, with
column 0 lowest, and a guard bit above them:

    guard  row 2  guard  row 1  guard  row 0
      1     0110    1     0000    1     1001

Placing a queen is one `&` with the squares that she leaves free. To see whether a row has run out
of squares, set all guards and subtract 1 from every row at once: only a row of zeros has to borrow
from its guard.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice
from random import Random

from worksheets.base.problems import refusal
from worksheets.base.squares import Square
from worksheets.puzzles.queens.rules import Placement, attacks, board, conflicts
from worksheets.puzzles.queens.symmetry import family, first_of_each_family, mirrored

_MOST_STEPS = 5_000_000


def solutions(size: int, given: Sequence[Square] = ()) -> Iterator[Placement]:
    """Yield every solution that has the given queens, in search order."""
    search = _fill_rows_from_the_top(size, _free_squares(size, given))
    if given:
        yield from search
        return
    # The solutions that start in the right half of the top row are the mirror images of those
    # that start in the left half, so only half of the search is needed.
    left_half = []
    for solution in search:
        if 2 * solution[0] >= size:
            break
        yield solution
        starts_in_the_middle = 2 * solution[0] + 1 == size
        if not starts_in_the_middle:
            left_half.append(solution)
    yield from map(mirrored, reversed(left_half))


@cache
def all_solutions(size: int) -> tuple[Placement, ...]:
    return tuple(solutions(size))


@cache
def all_families(size: int) -> tuple[list[Placement], ...]:
    """Return all solutions, family by family."""
    return tuple(map(family, first_of_each_family(all_solutions(size))))


def first_solution(size: int, given: Sequence[Square] = ()) -> Placement | None:
    """Return the first solution in search order that has the given queens, if there is one.

    The school's search needs millions of steps for that on a large board. So this starts from any
    solution, and moves each row's queen to the leftmost square that still allows one.
    """
    free = _free_squares(size, given)
    best = next(_fill_tightest_rows_first(size, free), None)
    if best is None:
        return None
    for row in range(size):
        for column in range(best[row]):
            if free & _bit_of((row, column), size):
                trial = free & _left_free(size)[row][column]
                if better := next(_fill_tightest_rows_first(size, trial), None):
                    best = better
                    break
        free &= _left_free(size)[row][best[row]]
    return best


def some_solutions(size: int, given: Sequence[Square], most: int) -> list[Placement]:
    """Return up to `most` solutions that have the given queens, in no particular order."""
    return list(islice(_fill_tightest_rows_first(size, _free_squares(size, given)), most))


def random_solution(size: int, rng: Random) -> Placement:
    """Return a random solution. The size must not be 2 or 3, which have none."""
    return next(_fill_tightest_rows_first(size, _free_squares(size, ()), rng))


def _bit_of(square: Square, size: int) -> int:
    row, column = square
    return 1 << (row * (size + 1) + column)


@cache
def _left_free(size: int) -> list[list[int]]:
    """Return, by row and column, the bits of the squares that a queen there does not attack.

    Her own square is among them, and so stays as the only bit of her row.
    """
    bits = [(square, _bit_of(square, size)) for square in board(size).squares()]

    def left_free_by(queen: Square) -> int:
        return sum(bit for square, bit in bits if not attacks(queen, square))

    return [[left_free_by((row, column)) for column in range(size)] for row in range(size)]


def _first_column(size: int) -> int:
    """Return the lowest bit of every row."""
    return sum(_bit_of((row, 0), size) for row in range(size))


def _free_squares(size: int, given: Sequence[Square]) -> int:
    """Return the bits of the squares that no given queen attacks, or 0 if two of them conflict."""
    if conflicts(given):
        return 0
    whole_row = (1 << size) - 1
    free = _first_column(size) * whole_row
    for row, column in given:
        free &= _left_free(size)[row][column]
    return free


def _fill_rows_from_the_top(size: int, free: int) -> Iterator[Placement]:
    """Yield the solutions on the free squares in search order. This is fastest for listing all."""
    row_width = size + 1
    whole_row = (1 << size) - 1
    # Only the rows below the current one are kept, which keeps the integers small. So each row has
    # its own copy of the masks, shifted down by that much.
    left_free_below = []
    first_column_below = []
    for row in range(size):
        shift = (row + 1) * row_width
        left_free_below.append([bits >> shift for bits in _left_free(size)[row]])
        first_column_below.append(_first_column(size) >> shift)

    columns = [0] * size
    # An entry holds a row, the free squares below it, and its own squares that are still to try.
    stack = [(0, free >> row_width, free & whole_row)]
    while stack:
        row, free_below, untried = stack.pop()
        ones = first_column_below[row]
        guards = ones << size
        while untried:
            leftmost = untried & -untried
            untried ^= leftmost
            column = leftmost.bit_length() - 1
            still_free = free_below & left_free_below[row][column]
            if ((still_free | guards) - ones) & guards == guards:  # No row below has run out.
                columns[row] = column
                if not ones:  # There is no row below.
                    yield tuple(columns)
                    continue
                if untried:
                    stack.append((row, free_below, untried))
                stack.append((row + 1, still_free >> row_width, still_free & whole_row))
                break


def _fill_tightest_rows_first(
    size: int, free: int, rng: Random | None = None
) -> Iterator[Placement]:
    """Yield the solutions on the free squares, always filling the row that has the fewest next.

    This is fastest for finding a few. With `rng`, it tries each row's squares in random order.
    """
    row_width = size + 1
    whole_row = (1 << size) - 1
    left_free = _left_free(size)
    stack = [(free, list(range(size)))]
    for _ in range(_MOST_STEPS):
        if not stack:
            return
        free, open_rows = stack.pop()
        free_in_row = [(free >> row * row_width) & whole_row for row in range(size)]
        usable_columns = 0
        for bits in free_in_row:
            usable_columns |= bits
        if usable_columns != whole_row:  # Every column needs a queen.
            continue
        if not open_rows:
            yield tuple(bits.bit_length() - 1 for bits in free_in_row)
            continue
        row = min(open_rows, key=lambda row: free_in_row[row].bit_count())
        columns = [column for column in range(size) if (free_in_row[row] >> column) & 1]
        if rng:
            rng.shuffle(columns)
        other_rows = [other for other in open_rows if other != row]
        stack += [(free & left_free[row][column], other_rows) for column in columns]
    raise refusal("queens.search-too-long", limit=_MOST_STEPS)
