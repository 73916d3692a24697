"""The solver, against known values and a search that shares nothing with it."""

from itertools import product
from random import Random

import pytest

from tests.checkers import hanoi
from worksheets import solve_hanoi
from worksheets.puzzles.hanoi.breadth_first import search_way
from worksheets.puzzles.hanoi.rules import CLASSIC, HanoiRules, positions_along
from worksheets.puzzles.hanoi.ways import shortest_way

VARIANTS = ("classic", "adjacent", "cyclic")


def positions(disks, pegs="ABC"):
    return list(map("".join, product(pegs, repeat=disks)))


def assert_is_shortest(rules, start, goal):
    way, first = shortest_way(rules, start, goal), hanoi.state(start, len(rules.pegs))
    moves, last = [a + b for _, a, b in way.moves()], hanoi.state(goal, len(rules.pegs))
    assert hanoi.played(first, moves, rules.variant)[-1] == last
    assert hanoi.disks_moved(first, moves, rules.variant) == [move.disk for move in way.moves()]
    assert way.move_count == len(moves) == hanoi.distances(first, rules.variant)[last], (
        start,
        goal,
    )


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ({"disks": 1}, "1AC"),
        ({}, "1AC 2AB 1CB 3AC 1BA 2BC 1AC"),
        ({"start": "BAC"}, "1CA 3BC 1AB 2AC 1BC"),
        ({"start": "ABB", "goal": "BAA"}, "3AC 1BC 2BA 1CA 3CB"),
        ({"start": "ACCC", "goal": "CAAA"}, "4AB 1CA 2CB 1AB 3CA 1BC 2BA 1CA 4BC"),
        ({"disks": 2, "variant": "adjacent"}, "1AB 1BC 2AB 1CB 1BA 2BC 1AB 1BC"),
        ({"disks": 2, "variant": "cyclic"}, "1AB 1BC 2AB 1CA 2BC 1AB 1BC"),
        ({"start": "c, c, c"}, ""),
    ],
    ids=str,
)
def test_known_ways(options, moves):
    assert ["".join(map(str, move)) for move in solve_hanoi(**options).moves] == moves.split()


@pytest.mark.parametrize(
    ("options", "peg", "counts"),
    [
        ({"variant": "adjacent"}, "C", [2, 8, 26, 80, 242, 728, 2186, 6560]),
        ({"variant": "adjacent"}, "B", [1, 4, 13, 40, 121, 364, 1093, 3280]),
        ({"variant": "cyclic"}, "B", [1, 5, 15, 43, 119, 327, 895, 2447]),
        ({"variant": "cyclic"}, "C", [2, 7, 21, 59, 163, 447, 1223, 3343]),
        ({"pegs": 4}, "D", [1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]),
    ],
    ids=str,
)
def test_known_counts(options, peg, counts):
    found = (solve_hanoi(goal=peg * (n + 1), **options) for n in range(len(counts)))
    assert [len(answer.moves) for answer in found] == counts


def test_64_disks_are_counted_under_every_rule():
    assert solve_hanoi(64, count_only=True).count == 18_446_744_073_709_551_615
    assert solve_hanoi(64, variant="adjacent", count_only=True).count == 3**64 - 1
    four = solve_hanoi(64, pegs=4).moves
    states = hanoi.played(hanoi.state("A" * 64, 4), [a + b for _, a, b in four])
    assert len(four) == 18_433 and hanoi.name(states[-1]) == "D" * 64


def test_every_pair_of_positions_gets_a_shortest_way():
    # The other starts are these with the pegs renamed.
    for start, goal in product(positions(4)[:27], positions(4)):
        assert_is_shortest(CLASSIC, start, goal)


@pytest.mark.parametrize(("pegs", "variant"), list(product(("ABC", "ABCD"), VARIANTS)))
def test_so_do_towers_and_other_positions_under_every_rule(pegs, variant):
    rng, every = Random(1), positions(4, pegs)
    for start in (*(peg * 4 for peg in pegs), *rng.sample(every, 3)):
        for goal in (*(peg * 4 for peg in pegs), *rng.sample(every, 3)):
            assert_is_shortest(HanoiRules(pegs, variant), start, goal)


def test_the_search_counts_the_shortest_ways():
    counts = [search_way(HanoiRules("ABCD"), "A" * n, "D" * n).way_count for n in range(1, 7)]
    assert counts == [1, 2, 2, 22, 40, 18]
    assert (
        sum(search_way(CLASSIC, *ends).way_count == 2 for ends in product(positions(3), repeat=2))
        == 48
    )


@pytest.mark.parametrize(
    ("rules", "start", "goal"),
    [
        (CLASSIC, "ABCABA", "CBBACB"),
        (CLASSIC, "ACCCC", "CAAAB"),
        (HanoiRules("ABCD"), "A" * 11, "D" * 11),
        *((HanoiRules("ABC", variant), "AAAA", "CCCC") for variant in VARIANTS),
    ],
)
def test_a_way_can_be_entered_at_any_move(rules, start, goal):
    way = shortest_way(rules, start, goal)
    along = zip(positions_along(start, way.moves()), [None, *way.moves()], strict=True)
    assert [way.after_moves(made) for made in range(way.move_count + 1)] == list(along)


def test_the_position_of_64_disks_after_any_move():
    way, rng = shortest_way(CLASSIC, "A" * 64, "C" * 64), Random(2)
    assert hanoi.position_after(10, 1000) == "CCCCCBACCC"
    for made in (1, 2**63 - 1, 2**63, 2**64 - 1, *(rng.getrandbits(64) for _ in range(30))):
        position, move = way.after_moves(made)
        assert position == hanoi.position_after(64, made)
        assert move.disk == (made & -made).bit_length()
