"""Rules and ants as users type them, and the limits."""

from collections import Counter
from functools import partial
from random import Random

import pytest

import worksheets
from worksheets.app.forms import Form
from worksheets.puzzles.ant.commands.solve import AntSolveOptions
from worksheets.puzzles.ant.world import World

PLAIN = "{{{1,2,0},{0,8,0}}}"


def refused(function, **options):
    with pytest.raises(worksheets.WorksheetError) as caught:
        function(**options)
    for problem in caught.value.problems:
        assert problem.text("en") != problem.text("de")
    return [
        (problem.option, problem.code.removeprefix("ant.")) for problem in caught.value.problems
    ]


@pytest.mark.parametrize(
    "options",
    [
        {"rule": " r l\n"},
        {"rule": "{{{1, 2, 0},\n {0, 8, 0}}}"},
        {"rule": "[[[1,2,0],[0,8,0]]]"},
        {"ants": " (0, +0, n); "},
        {"ants": "−0,–0,N"},
        {"ants": [[0, 0, "N"]]},
        {"ants": ["0,0,N"]},
    ],
    ids=str,
)
def test_other_spellings_mean_the_same(options):
    assert worksheets.solve_ant(200, **options) == worksheets.solve_ant(200)


def test_headings_may_be_german_and_hexagons_have_names_too():
    assert worksheets.solve_ant(0, ants="1,-2,O").ants == [(1, -2, "E", 0)]
    assert worksheets.solve_ant(0, ants="0,0,SW;0,0,4", grid="hex").ants == [(0, 0, 4, 0)] * 2


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"rule": ""}, "too-few-colors"),
        ({"rule": "R"}, "too-few-colors"),
        ({"rule": "RX"}, "not-a-turn-on-square"),
        ({"rule": "R,L"}, "not-a-turn-on-square"),
        ({"rule": "R1L1"}, "turn-of-hexagons"),
        ({"rule": "R3L1", "grid": "hex"}, "not-a-turn-on-hex"),
        ({"rule": "RL" * 8 + "R"}, "too-many-colors"),
        ({"rule": 12}, "not-text"),
        ({"rule": "R" * 10**6}, "text-too-long"),
        ({"rule": PLAIN[:-1]}, "not-a-table"),
        ({"rule": "{{{1,2,0 0},{0,8,0}}}"}, "not-a-table"),
        ({"rule": "{" * 40_000}, "not-a-table"),
        ({"rule": PLAIN, "grid": "hex"}, "table-on-hexagons"),
        ({"rule": "{{{2,2,0},{0,8,0}}}"}, "no-such-color"),
        ({"rule": "{{{1,3,0},{0,8,0}}}"}, "no-such-turn"),
        ({"rule": "{{{1,2,1},{0,8,0}}}"}, "no-such-state"),
        ({"rule": "{{{1,2,0},{0,8,0}},{{1,2,0}}}"}, "uneven-table"),
        ({"rule": str([[[1, 2, 0]] * 2] * 65)}, "too-many-states"),
        ({"ants": ""}, "not-an-ant"),
        ({"ants": "0,0"}, "not-an-ant"),
        ({"ants": "0.5,0,N"}, "not-an-ant"),
        ({"ants": "0,0,N,2,0,S"}, "not-an-ant"),
        ({"ants": "0,0,1"}, "not-a-heading"),
        ({"ants": "0,0,E", "grid": "hex"}, "not-a-heading"),
        ({"ants": "0,1000001,N"}, "too-far-out"),
        ({"ants": "9" * 9000 + ",0,N"}, "too-far-out"),
        ({"ants": "0,0,N;" * 17}, "too-many-ants"),
        ({"moves": 10_000_001}, "out-of-range"),
        ({"moves": 5_000_001, "ants": "0,0,N;2,0,S"}, "too-many-moves"),
    ],
    ids=lambda value: str(value)[:50],
)
def test_bad_input_is_refused_before_any_ant_moves(options, code, monkeypatch):
    monkeypatch.delattr(World, "run")
    for function in (worksheets.solve_ant, worksheets.draw_ant):
        assert refused(function, **options) == [(next(iter(options)), code)]


def test_all_faults_are_told_together():
    assert [option for option, _ in refused(worksheets.solve_ant, rule="?", ants="?")] == [
        "rule",
        "ants",
    ]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"strip": True, "steps": True}, "strip-or-steps"),
        ({"strip": True, "moves": 60}, "strip-too-long"),
        ({"steps": True, "moves": 501}, "too-many-steps"),
        ({"steps": True, "ants": "0,0,N;900000,900000,N"}, "steps-too-wide"),
        ({"strip": True, "rule": "NN", "moves": 50}, "steps-too-wide"),
    ],
    ids=str,
)
def test_too_many_pictures_are_refused(options, code):
    assert [found for _, found in refused(worksheets.draw_ant, **options)] == [code]


@pytest.mark.parametrize(
    ("exercise", "rule", "code"),
    [
        ("steps", "RLRLR", "not-by-hand"),
        ("hexagons", "RLRLR", "not-by-hand"),
        ("steps", PLAIN, "not-by-hand"),
        ("steps", "NN", "leaves-the-grid"),
        ("colors", "RL", "needs-more-colors"),
        ("picture", PLAIN, "table-on-a-sheet"),
    ],
)
def test_a_rule_that_makes_no_task_is_refused(exercise, rule, code):
    found = refused(partial(worksheets.sheet, "ant"), exercise=exercise, rule=rule)
    assert found == [("rule", code)]


def test_a_long_walk_on_hexagons_is_refused():
    sheet = partial(worksheets.sheet, "ant")
    assert refused(sheet, grid="hex", moves=9) == [("moves", "too-long-on-hexagons")]


SAMPLES = {
    "rule": ["RL", "LLRRNU", "L2NNL1L2L1", PLAIN, "{{{1,8,1},{1,8,1}},{{1,2,1},{0,1,0}}}"],
    "ants": ["0,0,N", "0,0,N;2,0,S", "(-3, 4, 5); (1, 1, 0)"],
}
PIECES = [*"RLNUESW01248{}[](),;-+ .\n\0\x1bß²٣−\ud800", "9" * 30, "{0}", "},{", "}},{{"]


def mutated(text, rng):
    for _ in range(rng.randint(0, 3)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 1, 7])
        text = text[:start] + rng.choice(["", *PIECES, text[start:end] * 20]) + text[end:]
    return text


@pytest.mark.parametrize("option", SAMPLES)
def test_mutated_input_is_run_or_refused_in_printable_words(option):
    rng, outcomes = Random(3), Counter()
    for _ in range(1500):
        typed = {option: mutated(rng.choice(SAMPLES[option]), rng)}
        try:
            answer = worksheets.solve_ant(20, grid=rng.choice(["square", "hex"]), **typed)
            outcomes["run"] += answer.colored == len(answer.cells())
        except worksheets.WorksheetError as error:
            [problem] = error.problems
            assert problem.option == option and problem.text("en").isprintable(), typed
            outcomes[problem.code] += 1
    assert outcomes["run"] > 100 and len(outcomes) > 3


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("command", ["solve", "draw"])
def test_the_browsers_form_speaks_of_no_quotes(command, lang):
    form = Form(AntSolveOptions.declared, lang, puzzle="ant", scope=f"command.{command}")
    hints = " ".join(form._hint(name, has_menu=False) for name in ("rule", "ants"))
    assert "LLRR" in hints and "0,0,N" in hints
    assert not any(word in hints for word in ('"', "quotes", "Anführungszeichen"))
