from random import Random

import pytest

from tests.checkers import sudoku as checker
from worksheets.base.problems import WorksheetError
from worksheets.puzzles.sudoku.generating.generator import generate
from worksheets.puzzles.sudoku.generating.puzzle_request import request
from worksheets.puzzles.sudoku.grid import SIZES
from worksheets.puzzles.sudoku.solving import search
from worksheets.puzzles.sudoku.solving.engine import engine_for
from worksheets.puzzles.sudoku.solving.exact_cover import PackedCover
from worksheets.puzzles.sudoku.solving.judging import judge
from worksheets.puzzles.sudoku.solving.search import solutions


def test_a_packed_search_finds_what_the_whole_one_finds():
    grid = list(generate(request(9, "medium"), Random(1)).puzzle)
    grid[:27] = [0] * 27
    grid[:18] = solutions(tuple(grid), 1)[0][:18]
    engine = engine_for(9)
    packed = PackedCover(engine.open_needs(engine.state_of(tuple(grid))))
    run = search.Search(packed, tuple(grid), packed.start, steps=100_000)
    found = sorted(packed.filled(tuple(grid), moves) for moves in run)
    assert len(found) > 1 and found == sorted(checker.all_solutions(grid, most=100_000))
    assert packed.start.bit_length() < engine.blank.bit_length() / 2


def test_a_large_grid_is_searched_in_packed_form(monkeypatch):
    rng, packed = Random(1), []
    monkeypatch.setattr(
        search, "PackedCover", lambda needs: packed.append(needs) or PackedCover(needs)
    )
    full = generate(request(25), rng).solutions[0]
    grid = tuple(symbol if rng.random() < 0.48 else 0 for symbol in full)
    found = solutions(grid)
    assert packed and len(set(found)) == 2 and all(checker.is_solution(grid, one) for one in found)


def test_there_are_288_filled_grids_of_size_4():
    found = solutions((0,) * 16, most=1000)
    assert len(found) == 288
    assert set(found) == set(checker.all_solutions((0,) * 16, 1000))


@pytest.mark.parametrize("size", SIZES)
def test_an_empty_grid_has_several_solutions(size):
    empty = (0,) * size**2
    first, second = solutions(empty)
    assert first != second
    assert checker.is_solution(empty, first) and checker.is_solution(empty, second)


@pytest.mark.parametrize("size", SIZES)
def test_givens_that_clash_have_no_solution(size):
    grid = (1, 1) + (0,) * (size**2 - 2)
    assert solutions(grid) == []
    assert judge(grid).status == "none"


@pytest.mark.parametrize(("size", "box"), [(9, 3), (16, 4), (25, 5)])
def test_a_contradiction_is_found_in_a_nearly_empty_grid(size, box):
    # The other boxes of the top band force a boxful of symbols into row 1, where one cell is taken.
    grid = [size] + [0] * (size**2 - 1)
    for band_box in range(1, box):
        for offset in range(box):
            grid[band_box * size + band_box * box + offset] = offset + 1
    assert solutions(tuple(grid)) == []


@pytest.mark.parametrize("size", [4, 6, 8, 9])
def test_spoilt_puzzles_get_the_checkers_answer(size):
    rng, statuses = Random(size), set()
    for _ in range(40):
        cells = list(generate(request(size), rng).puzzle)
        for _ in range(rng.randrange(5)):
            cells[rng.randrange(len(cells))] = rng.choice([0, 0, 0, rng.randint(1, size)])
        grid = tuple(cells)
        expected, verdict = checker.all_solutions(grid, 1000), judge(grid)
        assert sorted(solutions(grid, 1000)) == sorted(expected)
        assert verdict.status == ("none", "unique", "several")[min(len(expected), 2)]
        assert len(set(verdict.solutions) & set(expected)) == min(len(expected), 2)
        assert (verdict.level is None) == (verdict.status != "unique")
        statuses.add(verdict.status)
    assert statuses == {"none", "unique", "several"}


def test_a_full_grid_is_its_own_solution():
    (full,) = solutions((0,) * 81, most=1)
    assert solutions(full) == [full]
    assert judge(full).status == "unique"


def test_reaching_the_bound_is_an_error_not_an_answer(monkeypatch):
    monkeypatch.setattr(search, "_MOST_STEPS_TIMES_CELLS", -(10**6))
    with pytest.raises(WorksheetError, match="step limit"):
        solutions((0,) * 81)
