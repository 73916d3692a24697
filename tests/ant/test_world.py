"""The simulator, against known values and against the checker."""

from random import Random

import pytest

import worksheets
from tests.checkers import ant
from worksheets.puzzles.ant.milestones import milestones

FIBONACCI = "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}"


@pytest.mark.parametrize(
    ("rule", "grid", "moves", "end", "colored"),
    [
        ("RL", "square", 0, (0, 0, "N", 0), 0),
        ("RL", "square", 12, (-2, 0, "N", 0), 8),
        ("RL", "square", 9977, (-15, 10, "W", 0), 715),
        ("RL", "square", 10**6, (-19_056, -19_032, "N", 0), 114_952),
        ("{{{1,2,0},{0,8,0}}}", "square", 11_000, (-34, -14, "S", 0), 834),
        ("RLR", "square", 10_000, (18, 0, "N", 0), 718),
        ("LLRR", "square", 10_000, (2, -2, "S", 0), 281),
        ("LRRRRRLLR", "square", 10_000, (-4, 4, "N", 0), 534),
        ("LLRRRLRLRLLR", "square", 10_000, (-28, -4, "N", 0), 793),
        ("RRLLLRLLLRRR", "square", 10_000, (8, 22, "N", 0), 838),
        ("R1L1", "hex", 100, (1, -2, 4, 0), 40),
        ("RL", "hex", 6, (0, 0, 0, 0), 6),
        ("L2NNL1L2L1", "hex", 1000, (1, -5, 5, 0), 200),
        (FIBONACCI, "square", 1000, (-12, 2, "W", 1), 286),
    ],
)
def test_known_values(rule, grid, moves, end, colored):
    answer = worksheets.solve_ant(moves, rule=rule, grid=grid)
    assert (answer.ants, answer.colored) == ([end], colored)


def test_ants_move_in_turn():
    side_by_side = [worksheets.solve_ant(n, ants="0,0,N;1,0,N") for n in (10, 14, 28)]
    assert [answer.colored for answer in side_by_side] == [6, 0, 0]
    assert side_by_side[0].ants == [(1, -1, "S", 0), (2, 1, "N", 0)]
    assert side_by_side[2].ants == [(0, 0, "N", 0), (1, 0, "N", 0)]
    # Moving together would leave 11.
    assert worksheets.solve_ant(10, ants=[(0, 0, "N"), (2, 0, "S")]).colored == 8


def as_checked(answer, is_hex):
    colors = {ant.place(*cell, is_hex): color for cell, color in answer.cells().items()}
    return colors, [
        (ant.place(x, y, is_hex), 60 * heading if is_hex else 90 * "NESW".index(heading))
        for x, y, heading, _ in answer.ants
    ]


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_any_rule_with_any_ants_agrees_with_the_checker(grid):
    rng, is_hex = Random(1), grid == "hex"
    letters = ["R1", "R2", "L1", "L2", "N", "U"] if is_hex else "RRLLNU"
    for _ in range(25):
        rule, moves = "".join(rng.choices(letters, k=rng.randint(2, 16))), rng.randrange(400)
        starts = [
            (rng.randint(-3, 3), rng.randint(13, 18), rng.randrange(6 if is_hex else 4))
            for _ in range(rng.choice([1, 2, 16]))
        ]
        typed = [(x, y, n if is_hex else "NESW"[n]) for x, y, n in starts]
        ants = [(ant.place(x, y, is_hex), n * (60 if is_hex else 90)) for x, y, n in starts]
        answer = worksheets.solve_ant(moves, rule=rule, grid=grid, ants=typed)
        assert as_checked(answer, is_hex) == ant.in_turn(ants, ant.angles(rule, is_hex), moves)


def test_any_turmite_agrees_with_the_checker():
    rng = Random(2)
    for _ in range(40):
        states, colors = range(rng.randint(1, 5)), range(rng.randint(2, 4))
        table = [
            [[rng.choice(colors), rng.choice([1, 2, 4, 8]), rng.choice(states)] for _ in colors]
            for _ in states
        ]
        answer = worksheets.solve_ant(300, rule=str(table))
        end, state = ant.turmite(table, 300)
        assert as_checked(answer, False) == (end.colors, [(end.at, end.angle)])
        assert answer.ants[0].state == state


def test_the_highway_is_known_far_ahead():
    rounds, rest = divmod(10**18 - 10_000, 104)
    [far] = milestones(0, 10_000 + rest, [rounds])
    assert (far.step, far.black) == (10**18, 115_384_615_384_614_952)


def test_the_command_prints_json_and_words(cli):
    end = {"x": -34, "y": -14, "heading": "S"}
    assert cli("ant solve --json").json == {"moves": 11_000, "ants": [end], "colored": 834}
    assert cli("ant solve --grid hex --moves 100 --json").json["ants"][0]["heading"] == 4
    assert cli("ant solve --moves 1 --ants -1,0,N;5,5,W --lang de").out.splitlines() == [
        "Nach 1 Schritt: 2 Felder sind schwarz.",
        "Ameise 1 steht bei x = 0, y = 0 und schaut nach rechts.",
        "Ameise 2 steht bei x = 5, y = 6 und schaut nach oben.",
    ]
