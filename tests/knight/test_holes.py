"""Boards with holes: every yes and every no is held against trying all routes."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

import worksheets
from tests.checkers import knight
from tests.readback.seen import Seen, numbers_beside_squares
from worksheets.base.squares import Size
from worksheets.puzzles.knight.holes import with_holes
from worksheets.puzzles.knight.tours import around_holes
from worksheets.puzzles.knight.tours.proving import tour_or_none


def small_boards(count, seed):
    rng = Random(seed)
    for _ in range(count):
        size = Size(*rng.choice([(3, 3), (3, 4), (4, 4), (3, 5), (5, 3), (4, 3), (3, 6)]))
        squares = list(size.squares())
        holes = rng.sample(squares, rng.choice([2, 2, 3, 4, rng.randrange(2, size.area)]))
        yield size, holes, [at for at in squares if at not in holes], rng


@pytest.mark.parametrize("question", ["from a square", "from anywhere", "closed"])
def test_there_is_no_tour_just_where_trying_every_route_finds_none(question):
    closed, answers = question == "closed", Counter()
    for size, holes, squares, rng in small_boards(120, question):
        start = None if question == "from anywhere" else rng.choice(squares)
        answer = worksheets.solve_knight(size, holes=holes, start=start, closed=closed)
        firsts = [start] if start else squares
        exists = any(knight.has_tour(*size, holes, [first], closed) for first in firsts)
        assert bool(answer.path) == exists != bool(answer.reason), (size, holes, start)
        if exists:
            assert knight.is_tour(answer.path, *size, closed, holes) and answer.path[0] in firsts
        answers[exists] += 1
    assert min(answers[True], answers[False]) >= 3


def test_the_search_is_exact_without_the_plain_reasons():
    size, answers = Size(4, 4), Counter()
    for holes in combinations(size.squares(), 2):
        board = with_holes(size, holes)
        for start in board.squares():
            tour = tour_or_none(board, (start,), False, Random(0), 10**6)
            assert bool(tour) == knight.has_tour(*size, holes, [start]), (holes, start)
            answers[bool(tour)] += 1
    assert min(answers[True], answers[False]) > 100


def test_a_large_board_made_from_a_route_has_a_tour():
    size, rng = Size(10, 10), Random(0)
    for _ in range(30):
        route = [rng.choice(list(size.squares()))]
        while free := [
            a for a in size.squares() if knight.is_jump(a, route[-1]) and a not in route
        ]:
            route.append(rng.choice(free))
        holes = [square for square in size.squares() if square not in route]
        last = max(n for n, square in enumerate(route) if knight.is_jump(square, route[0]))
        for closed, gone in ((False, holes), (True, holes + route[last + 1 :])):
            answer = worksheets.solve_knight(size, holes=gone, start=route[0], closed=closed)
            assert knight.is_tour(answer.path, *size, closed, gone)


@pytest.mark.parametrize(
    ("words", "cause", "squares", "numbers"),
    [
        ("3 --holes a3", "no move reaches", "b2", []),
        ("8 --holes a1,h8", "changes colour", "", [32, 30]),
        ("4x3 --holes a2,a1", "no route leads", "a4 b3", []),
        ("3x6 --holes d3,d2", "only two ends", "f3 b2 f2", []),
        ("5x3 --holes c3", "only once", "a5 b5 b1 a3", []),
        ("3x5 --holes d2", "complete search", "", []),
        ("8 --holes d4 --closed", "same number", "", [32, 31]),
        ("3x6 --holes a3,b3 --closed", "another way out", "a1", []),
        ("3x5 --holes a3 --closed", "joined to only two", "a2 e2 b1 c3", []),
        ("4 --holes a4,a3,d1,b4 --closed", "twice", "c4 d4 b3", []),
        ("3x6 --holes f2,a2 --closed", "complete search", "", []),
        ("4 --holes a1 --start d4", "the other colour", "d4", [8, 7]),
        ("3x4 --holes b2 --start c2", "end on the other", "c2 d3 d1", []),
        ("4x3 --holes b1,a3 --start a2", "Both are the same", "a2 c4", [1, 10]),
        ("4x5 --holes a4,c4,c3 --start b4", "colours differ", "b4 e4", [1, 17]),
        ("4x3 --holes c4,b2 --start c3", "come back", "c3 a4 b4", []),
        ("3x5 --holes a3 --start c3", "complete search", "c3", []),
    ],
)
def test_a_no_says_why_in_each_language(cli, words, cause, squares, numbers):
    english, german = (cli(f"knight solve --size {words} --lang {lang}") for lang in ("en", "de"))
    assert cause in english.out and "Löchern" in german.out
    named = Seen(10, 10).named
    for outcome in (english, german):
        assert outcome.status == 1 and named(outcome.out) == named(squares)
        assert numbers_beside_squares(outcome.out) == numbers
    assert cli(f"knight draw --size {words}").status == 1


@pytest.mark.parametrize("command", ["solve", "solve --json", "draw", "sheet"])
def test_a_search_that_runs_out_of_steps_claims_nothing(cli, monkeypatch, command):
    monkeypatch.setattr(around_holes, "MOST_STEPS", 0)
    around_holes.known_tour.cache_clear()
    outcome = cli(f"knight {command} --size 8 --holes c3,d3")
    assert outcome.status == 2 and "reached its limit" in outcome.err + outcome.out


def test_a_path_keeps_as_many_moves_as_it_can():
    size, holes, rng, taken_back = Size(4, 5), [(0, 0), (3, 4)], Random(0), set()
    squares = [square for square in size.squares() if square not in holes]
    for seed in range(25):
        tour = worksheets.solve_knight(size, holes=holes, seed=seed).path
        path = tour[: rng.randint(1, len(tour))]
        while free := [at for at in squares if knight.is_jump(at, path[-1]) and at not in path]:
            path.append(rng.choice(free))
        answer = worksheets.solve_knight(size, holes=holes, path=path)
        keep = len(path) - answer.taken_back
        assert knight.is_tour(answer.path, *size, holes=holes) and answer.path[:keep] == path[:keep]
        assert keep == len(path) or not knight.has_tour(*size, holes, path[: keep + 1])
        taken_back.add(answer.taken_back)
    assert 0 in taken_back and len(taken_back) > 2


def test_the_answer_shows_its_holes(cli):
    answer = cli("knight solve --size 5 --holes c3,a1,C3,b1 --json").json
    assert answer["holes"] == [[2, 2], [4, 0], [4, 1]]
    assert "holes" not in cli("knight solve --size 5 --json").json
    rows = [line.split() for line in cli("knight solve --size 5 --holes c3").out.splitlines()]
    assert rows[2][2] == "#" and rows[4][0] == "1"


@pytest.mark.parametrize(
    ("words", "flag", "cause"),
    [
        ("solve --size 11 --holes c3", "--size", "at most 10"),
        ("sheet --size 10x11 --holes c3", "--size", "at most 10"),
        ("solve --size 5 --holes f1", "--holes", "5×5"),
        ("solve --size 1 --holes a1", "--holes", "every square is a hole"),
        ("solve --holes c3 --start c3", "--start", "c3 is a hole"),
        ("sheet --holes c3 --start c3", "--start", "c3 is a hole"),
        ("draw --holes b3 --path a1,b3 --hints", "--path", "b3 is a hole"),
        ("sheet --exercise fill --size 8 --holes a1,h8", "--holes", "32 and 30"),
        ("sheet --exercise fill --size 4", "--size", "3x4"),
        ("sheet --size 3 --holes a1,a2,a3,b1,b2", "--holes", "at least 5"),
        ("sheet --size 8 --holes a1 --start b2", "--start", "Start on a8"),
        ("sheet --size 5 --holes c3 --head-start 24", "--head-start", "at most 23"),
        ("sheet --exercise verse --size 5 --holes c3", "--size", "only 24 squares"),
        ("sheet --exercise verse --holes b3,c2", "--holes", "no board was found"),
    ],
)
def test_holes_that_cannot_be_used_are_refused(cli, words, flag, cause):
    outcome = cli(f"knight {words}")
    assert outcome.status == 2 and outcome.err.startswith(flag) and cause in outcome.err
