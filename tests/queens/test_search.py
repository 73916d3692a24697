from collections import Counter
from itertools import takewhile
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worksheets
from tests.checkers import queens
from worksheets.puzzles.queens.school_search import search_steps

ALL = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]
FUNDAMENTAL = [1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341]


def squares(solution):
    return frozenset(enumerate(solution))


@pytest.mark.parametrize("size", range(1, 12))
def test_known_counts(size):
    assert worksheets.solve_queens(size, count_only=True).count == ALL[size - 1]
    assert worksheets.solve_queens(size, fundamental=True).count == FUNDAMENTAL[size - 1]


@pytest.mark.parametrize("size", range(1, 9))
def test_solutions_come_in_the_schools_order(size):
    found = worksheets.solve_queens(size, all=True).solutions
    assert list(map(squares, found)) == queens.solutions(size)


@pytest.mark.parametrize("size", [1, 4, 9, 12, 13, 15])
def test_the_first_solution_is_the_schools(size):
    first = next(after for event, _, after in queens.search(size) if event == "solution")
    assert squares(worksheets.solve_queens(size).solutions[0]) == frozenset(first)


def test_the_largest_board_with_queens_low_down():
    [solution] = worksheets.solve_queens(26, queens="a1,z2,m3").solutions
    assert queens.is_solution(squares(solution), 26)
    assert solution[-3:] == (12, 25, 0)


@given(st.sets(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=3))
def test_completions(standing):
    expected = [solution for solution in queens.solutions(7) if standing <= solution]
    every = worksheets.solve_queens(7, queens=sorted(standing), all=True)
    first = worksheets.solve_queens(7, queens=sorted(standing))
    assert list(map(squares, every.solutions)) == expected
    assert list(map(squares, first.solutions)) == expected[:1]
    assert bool(first.reason) == (not expected)


@pytest.mark.parametrize(
    ("size", "tested", "placed"), [(4, 26, 8), (5, 15, 5), (6, 171, 31), (8, 876, 113)]
)
def test_steps_to_the_first_solution(size, tested, placed):
    kinds = Counter(
        step.kind for step in takewhile(lambda s: s.kind != "solution", search_steps(size))
    )
    assert (kinds["refuse"] + kinds["place"], kinds["place"]) == (tested, placed)


def test_steps_of_the_whole_search():
    kinds = Counter(step.kind for step in search_steps(8))
    assert kinds == {"refuse": 15_720 - 2056, "place": 2056, "take-back": 2056, "solution": 92}


def test_steps_go_around_given_queens():
    standing = Random(1).sample(sorted(queens.solutions(8)[40]), 1)
    found = [
        frozenset((*standing, *s.queens)) for s in search_steps(8, standing) if s.kind == "solution"
    ]
    assert found == [solution for solution in queens.solutions(8) if standing[0] in solution]
