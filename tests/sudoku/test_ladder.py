from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.checkers import sudoku as checker
from worksheets.puzzles.sudoku.generating.generator import generate, generate_many
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.grid import candidates, from_line
from worksheets.puzzles.sudoku.solving.judging import judge, level_of
from worksheets.puzzles.sudoku.solving.ladder import steps_of, walk
from worksheets.puzzles.sudoku.solving.search import solutions
from worksheets.puzzles.sudoku.solving.steps import TECHNIQUES

SAMPLES = [(6, "expert", 5), (8, "expert", 5), (9, "medium", 10), (9, "hard", 10)]
SAMPLES += [(9, "expert", 20), (10, "expert", 3), (12, "hard", 2), (16, "medium", 1)]


@cache
def sample(size, level, count):
    return [
        (made, list(walk(made.puzzle))) for made in generate_many(request(size, level), count, 1)
    ]


def assert_true(step, position, solution):
    assert bool(step.places) != bool(step.removes)
    if step.places:
        cell, symbol = step.places
        assert (position.grid[cell], solution[cell]) == (0, symbol)
    for cell, symbol in step.removes + step.rules_out:
        assert symbol in position.candidates[cell]
        assert symbol != solution[cell]


@given(st.sampled_from([4, 6, 8, 9, 10, 12]), st.integers(0, 10**6), st.floats(0.25, 0.5))
def test_no_step_of_any_technique_removes_a_true_digit(size, seed, share):
    # Any solution's digits count as true, so the puzzle need not have just one.
    rng = Random(seed)
    (solution,) = generate(request(size, "beginner"), rng).solutions
    assert checker.is_solution(solution, solution)
    walked = list(walk(tuple(symbol if rng.random() < share else 0 for symbol in solution)))
    for position, step in walked:
        assert_true(step, position, solution)
    for position, _ in walked[-1:]:
        for technique in TECHNIQUES:
            for step in steps_of(position, technique):
                assert_true(step, position, solution)


@pytest.mark.parametrize("kind", SAMPLES, ids=str)
def test_a_walk_leads_from_the_puzzle_to_its_solution(kind):
    for made, walked in sample(*kind):
        grid, marks = list(made.puzzle), [set(each) for each in candidates(made.puzzle)]
        for position, step in walked:
            assert position.grid == tuple(grid)
            assert [set(each) for each in position.candidates] == marks
            assert_true(step, position, made.solutions[0])
            for cell, symbol in step.removes:
                marks[cell].remove(symbol)
            if step.places:
                cell, grid[cell] = step.places
                marks[cell] = set()
                for peer in checker.peers(kind[0])[cell]:
                    marks[peer].discard(grid[cell])
        assert checker.is_solution(made.puzzle, grid)


@pytest.mark.parametrize("kind", SAMPLES, ids=str)
def test_the_verdict_names_the_hardest_step_of_the_walk(kind):
    order = list(TECHNIQUES)
    for made, walked in sample(*kind):
        rating, rank = max((step.rating, order.index(step.technique)) for _, step in walked)
        assert (made.rating, made.hardest) == (rating, order[rank])


def test_a_walk_takes_the_easiest_step():
    for _, walked in sample(9, "expert", 20):
        for position, step in walked:
            if step.rating > 1.5:
                assert step == steps_of(position, step.technique)[0]
                easier = [name for name, rating in TECHNIQUES.items() if rating < step.rating]
                # The grouped forms go before the XY-wing.
                if step.technique.startswith("grouped"):
                    easier.remove("xy-wing")
                assert not any(steps_of(position, name) for name in easier)


def test_a_puzzle_beyond_the_ladder_is_extreme():
    rng = Random(1)
    for _ in range(200):
        made = generate(request(9, "expert", symmetry="none"), rng)
        puzzle = made.puzzle
        for cell in range(81):
            if (
                puzzle[cell]
                and len(solutions(fewer := (*puzzle[:cell], 0, *puzzle[cell + 1 :]))) == 1
            ):
                puzzle = fewer
        if (verdict := judge(puzzle)).rating is None:
            break
    assert (verdict.status, verdict.level, verdict.hardest) == ("unique", "extreme", None)
    assert verdict.solutions == made.solutions
    assert sum(1 for _, step in walk(puzzle) if step.places) < puzzle.count(0)


@pytest.mark.parametrize("line", ["." * 16, "11" + "." * 14, "123." + "...4" + "." * 8])
def test_there_is_no_step_in_an_empty_or_contradictory_grid(line):
    assert list(walk(from_line(line))) == []


@pytest.mark.parametrize(
    ("size", "givens", "rating", "level"),
    [
        (9, 40, 1.2, "beginner"),
        (9, 39, 1.2, "easy"),
        (9, 60, 1.5, "easy"),
        (9, 60, 1.7, "medium"),
        (9, 25, 2.5, "medium"),
        (9, 25, 2.6, "hard"),
        (9, 25, 3.8, "hard"),
        (9, 25, 4.0, "expert"),
        (16, 127, 1.2, "beginner"),
        (16, 126, 1.2, "easy"),
        (4, 16, 1.0, "beginner"),
        (4, 11, 1.0, "easy"),
        (4, 5, 1.2, "expert"),
        (6, 16, 1.2, "medium"),
        (6, 15, 1.2, "hard"),
        (6, 9, 1.2, "expert"),
    ],
)
def test_levels_go_by_rating_and_givens(size, givens, rating, level):
    assert level_of(size, givens, rating) == level
