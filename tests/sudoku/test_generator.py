import pickle
from collections import Counter
from random import Random

import pytest

from tests.checkers import sudoku as checker
from worksheets import generate_sudoku
from worksheets.base import workers
from worksheets.base.levels import LEVELS
from worksheets.base.problems import WorksheetError
from worksheets.puzzles.sudoku.generating import generator
from worksheets.puzzles.sudoku.generating.generator import generate, generate_many
from worksheets.puzzles.sudoku.generating.puzzle_request import PuzzleRequest, request
from worksheets.puzzles.sudoku.generating.symmetry import SYMMETRIES
from worksheets.puzzles.sudoku.solving.judging import judge
from worksheets.puzzles.sudoku.solving.ladder import walk

RATINGS = dict(zip(LEVELS, [(1, 1.2), (1, 1.5), (1.7, 2.5), (2.6, 3.8), (4, 4.4)], strict=True))
GIVENS = {4: [12, 10, 8, 6, 4], 6: [24, 20, 16, 14, 12]}


def givens(made):
    return sum(symbol > 0 for symbol in made.puzzle)


@pytest.mark.parametrize(
    ("size", "level"),
    [(size, level) for size in (4, 6, 8, 9, 10, 12, 16) for level in LEVELS] + [(25, "easy")],
)
def test_every_size_gives_the_level_asked_for(size, level):
    made = generate(request(size, level), Random(1))
    assert made == judge(made.puzzle)
    assert (made.status, made.level) == ("unique", level)
    assert checker.is_solution(made.puzzle, made.solutions[0])
    if size <= 12:
        assert checker.all_solutions(made.puzzle, 2) == list(made.solutions)
    if size in GIVENS:
        assert givens(made) == GIVENS[size][LEVELS.index(level)]
    else:
        assert RATINGS[level][0] <= made.rating <= RATINGS[level][1]


def test_beginner_and_easy_do_not_overlap():
    assert all(givens(made) >= 40 for made in generate_many(request(9, level="beginner"), 100, 1))
    assert all(30 <= givens(made) <= 39 for made in generate_many(request(9), 100, 1))


@pytest.mark.parametrize("symmetry", SYMMETRIES)
@pytest.mark.parametrize(("size", "level"), [(6, "expert"), (9, "easy"), (9, "hard")])
def test_the_givens_have_the_symmetry(size, level, symmetry):
    made = generate(request(size, level, symmetry=symmetry), Random(2))
    rows = [[s > 0 for s in made.puzzle[r * size : (r + 1) * size]] for r in range(size)]
    images = {
        "half-turn": [row[::-1] for row in rows[::-1]],
        "quarter-turn": [list(row) for row in zip(*rows[::-1], strict=True)],
        "mirror": [row[::-1] for row in rows],
    }
    assert rows == images[symmetry] if symmetry in images else rows not in images.values()


@pytest.mark.parametrize(
    ("size", "technique"),
    [
        (4, "last-cell"),
        (4, "hidden-single"),
        (6, "pointing"),
        (9, "last-cell"),
        (9, "hidden-single"),
        (9, "naked-single"),
        (9, "x-wing"),
        (9, "xy-wing"),
        (10, "direct-claiming"),
    ],
)
def test_a_technique_is_the_hardest_step(size, technique):
    made = generate(request(size, technique=technique), Random(3))
    assert (
        max((step for _, step in walk(made.puzzle)), key=lambda s: s.rating).technique == technique
    )


def test_a_request_is_checked_and_travels():
    asked = request(9, technique="x-wing", symmetry="mirror")
    assert asked == request(9, "hard", "x-wing", "mirror") == pickle.loads(pickle.dumps(asked))
    loose = generate_sudoku(technique="X Wing", symmetry="MIRROR", level="Hard", seed=1)
    assert loose == generate_sudoku(technique="x-wing", symmetry="mirror", seed=1)
    assert request(9) == PuzzleRequest(9, "easy", None, "half-turn")


@pytest.mark.parametrize(
    ("options", "option", "advice"),
    [
        ({"size": 7}, "size", "4, 6, 8, 9, 10, 12, 16 or 25"),
        ({"size": 9.0}, "size", "not a size"),
        ({"level": "extreme"}, "level", "expert"),
        ({"technique": "xwing"}, "technique", "'x-wing'"),
        ({"symmetry": "diagonal"}, "symmetry", "mirror"),
        ({"size": 25, "level": "medium"}, "level", "beginner or easy"),
        ({"size": 25, "technique": "x-wing"}, "technique", "hidden-single"),
        ({"size": 4, "technique": "x-wing"}, "technique", "last-cell or hidden-single"),
        ({"size": 4, "symmetry": "quarter-turn"}, "symmetry", "10 clues"),
        ({"size": 6, "level": "hard", "symmetry": "quarter-turn"}, "symmetry", "half-turn"),
        ({"technique": "direct-claiming"}, "technique", "10, 12"),
        ({"technique": "x-wing", "level": "easy"}, "level", "hard"),
        ({"size": 6, "technique": "xy-wing", "level": "easy"}, "level", "expert"),
    ],
)
def test_what_cannot_be_made_is_refused_with_what_can(options, option, advice):
    with pytest.raises(WorksheetError, match=advice) as refusal:
        generate_sudoku(**options)
    assert [found.option for found in refusal.value.problems] == [option]


def test_a_seed_gives_the_same_puzzles_for_any_jobs_and_count(monkeypatch):
    asked = request(4, "expert")
    alone = generate_many(asked, 60, seed=5, jobs=1)
    assert generate_many(asked, 20, seed=5, jobs=1) == alone[:20]
    assert generate_many(asked, 20, seed=6, jobs=1) != alone[:20]
    monkeypatch.setattr(workers, "_WORTH_A_POOL_SECONDS", 0)
    monkeypatch.setattr(workers, "_CHUNK_SECONDS", 0)
    assert generate_many(asked, 60, seed=5, jobs=2) == alone


def test_a_run_can_use_up_the_small_puzzles_but_never_repeats_one():
    pairs = [(cell, 15 - cell) for cell in range(8)]
    patterns = [{*one, *other} for one in pairs for other in pairs if one < other]
    puzzles = [
        tuple(symbol if cell in pattern else 0 for cell, symbol in enumerate(grid))
        for grid in checker.all_solutions((0,) * 16, 288)
        for pattern in patterns
    ]
    proper = {puzzle for puzzle, grids in Counter(puzzles).items() if grids == 1}
    asked = request(4, "expert")
    assert {made.puzzle for made in generate_many(asked, len(proper), 1)} == proper
    assert len({made.puzzle for made in generate_many(asked, 200, 1)}) == 200
    with pytest.raises(WorksheetError, match=f"only {len(proper):,} different"):
        generate_many(asked, len(proper) + 1, 1)


@pytest.mark.parametrize("count", [0, 50_001])
def test_the_count_has_limits(count):
    with pytest.raises(WorksheetError, match="50,000"):
        generate_sudoku(count=count)


def test_tries_are_bounded(monkeypatch):
    monkeypatch.setitem(generator._MOST_TRIES, 4, 50)
    with pytest.raises(WorksheetError, match="in 50 attempts"):
        generate(PuzzleRequest(4, "expert", "xy-wing", "none"), Random(1))
