"""Each technique on an otherwise open 9×9 grid: where it must fire, and a near miss.

A cell is written as its row and column, so 23 is r2c3. In a set-up, `r1:45@11,12` confines the
symbols 4 and 5 in row 1 to those cells (`c` is a column, `b` a box), `11:45` leaves a cell just
those candidates, and `11=4` fills it.
"""

from typing import NamedTuple

import pytest

from worksheets.puzzles.sudoku.grid import candidates, geometry
from worksheets.puzzles.sudoku.solving.ladder import Position, steps_of
from worksheets.puzzles.sudoku.solving.steps import TECHNIQUES, level_of_technique

UNITS = {f"{unit.kind[0]}{unit.number + 1}": unit for unit in geometry(9).units}


def cell(name):
    return (int(name[0]) - 1) * 9 + int(name[1]) - 1


def position(set_up):
    filled = {cell(word): int(word[3]) for word in set_up.split() if "=" in word}
    grid = tuple(filled.get(index, 0) for index in range(81))
    marks = [set(symbols) for symbols in candidates(grid)]
    for word in set_up.split():
        symbols, _, places = word[3:].partition("@")
        if places:
            for other in set(UNITS[word[:2]].cells) - set(map(cell, places.split(","))):
                marks[other] -= set(map(int, symbols))
        elif ":" in word:
            marks[cell(word)] &= set(map(int, symbols))
    return Position(grid, tuple(tuple(sorted(symbols)) for symbols in marks))


class Case(NamedTuple):
    fires: str
    units: str
    result: str
    """`11=4` for a placement, else `45@11,12`: those symbols go from those cells."""
    near_miss: str


SEVEN_IN_A_ROW = "11=1 12=2 13=3 14=4 15=5 16=6 17=7"
CASES = {
    "last-cell": Case(SEVEN_IN_A_ROW + " 18=8", "r1", "19=9", SEVEN_IN_A_ROW + " 58=9"),
    "hidden-single": Case("r1:5@14", "r1", "14=5", "r1:5@14,15"),
    "naked-single": Case("45:7", "", "45=7", "45:78"),
    "direct-pointing": Case(
        "b1:5@11,12 b2:5@14,25", "b1 r1 b2", "25=5", "b1:5@11,12 b2:5@14,25,36"
    ),
    "direct-claiming": Case(
        "r1:5@11,12 r2:5@21,25", "r1 b1 r2", "25=5", "r1:5@11,12 r2:5@21,25,28"
    ),
    "direct-hidden-pair": Case(
        "r1:12@11,14 r1:3@11,17", "r1 r1", "17=3", "r1:12@11,14 r1:3@11,17,18"
    ),
    "direct-hidden-triple": Case(
        "r1:123@11,14,17 r1:4@11,19", "r1 r1", "19=4", "r1:123@11,14,17 r1:4@11,18,19"
    ),
    "pointing": Case("b1:5@11,12", "b1 r1", "5@14,15,16,17,18,19", "b1:5@11,12,21"),
    "claiming": Case("c1:5@11,21", "c1 b1", "5@12,13,22,23,32,33", "c1:5@11,41"),
    "naked-pair": Case("11:12 14:12", "r1", "12@12,13,15,16,17,18,19", "11:12 14:13"),
    "naked-triple": Case("11:12 14:23 17:13", "r1", "123@12,13,15,16,18,19", "11:12 14:23 17:14"),
    "hidden-pair": Case("r1:12@11,14", "r1", "3456789@11,14", "r1:1@11,14 r1:2@11,15"),
    "hidden-triple": Case(
        "r1:1@11,14 r1:2@14,17 r1:3@11,17 11:139 14:129 17:239",
        "r1",
        "9@11,14,17",
        "r1:1@11,14 r1:2@14,17 r1:3@11,18",
    ),
    "x-wing": Case(
        "r1:5@11,14 r4:5@41,44",
        "r1 r4 c1 c4",
        "5@21,31,51,61,71,81,91,24,34,54,64,74,84,94",
        "r1:5@11,14 r4:5@41,45",
    ),
    "swordfish": Case(
        "c1:5@11,41 c4:5@44,74 c7:5@17,77",
        "c1 c4 c7 r1 r4 r7",
        "5@12,13,15,16,18,19,42,43,45,46,48,49,72,73,75,76,78,79",
        "c1:5@11,41 c4:5@44,74 c7:5@17,87",
    ),
    "skyscraper": Case(
        "r1:5@11,14 r4:5@41,45", "r1 c1 r4", "5@25,35,54,64", "r1:5@11,14 r4:5@42,45"
    ),
    "two-string-kite": Case("r1:5@12,17 c1:5@21,71", "r1 b1 c1", "5@77", "r1:5@14,17 c1:5@21,71"),
    "turbot-fish": Case("r7:5@71,77 b1:5@11,22", "r7 c1 b1", "5@27", "r7:5@73,77 b1:5@11,22"),
    "grouped-skyscraper": Case(
        "r1:5@11,14,16 r4:5@41,45", "r1 c1 r4", "5@25,35", "r1:5@11,14,17 r4:5@41,45"
    ),
    "grouped-two-string-kite": Case(
        "r1:5@12,13,17 c1:5@21,71", "r1 b1 c1", "5@77", "r1:5@11,12,17 c1:5@11,21,71"
    ),
    "grouped-turbot-fish": Case(
        "r7:5@71,77 b1:5@11,31,22,23", "r7 c1 b1", "5@27", "r7:5@71,77 b1:5@11,22,33"
    ),
    "xy-wing": Case("11:12 15:13 51:23", "r1 c1", "3@55", "11:12 15:13 51:24"),
    "xyz-wing": Case("11:123 15:13 22:23", "r1 b1", "3@12,13", "11:123 15:13 51:23"),
}


def test_every_technique_has_a_case():
    assert CASES.keys() == TECHNIQUES.keys()


@pytest.mark.parametrize("technique", CASES)
def test_a_technique_finds_its_pattern_once(technique):
    case = CASES[technique]
    (step,) = steps_of(position(case.fires), technique)
    assert (step.technique, step.rating) == (technique, TECHNIQUES[technique])
    assert step.units == tuple(UNITS[name] for name in case.units.split())
    if "=" in case.result:
        assert (step.places, step.removes) == ((cell(case.result), int(case.result[3])), ())
    else:
        symbols, cells = case.result.split("@")
        removed = sorted((cell(name), int(s)) for name in cells.split(",") for s in symbols)
        assert (step.places, list(step.removes)) == (None, removed)


@pytest.mark.parametrize("technique", CASES)
def test_a_near_miss_is_no_step(technique):
    assert steps_of(position(CASES[technique].near_miss), technique) == []


@pytest.mark.parametrize("technique", [name for name in CASES if "@" in CASES[name].result])
def test_a_pattern_with_nothing_to_remove_is_no_step(technique):
    before = position(CASES[technique].fires)
    (step,) = steps_of(before, technique)
    after = tuple(
        tuple(symbol for symbol in symbols if (index, symbol) not in step.removes)
        for index, symbols in enumerate(before.candidates)
    )
    assert steps_of(Position(before.grid, after), technique) == []


@pytest.mark.parametrize("shape", ["skyscraper", "two-string-kite", "turbot-fish"])
def test_plain_and_grouped_forms_are_kept_apart(shape):
    grouped = f"grouped-{shape}"
    assert steps_of(position(CASES[shape].fires), grouped) == []
    assert steps_of(position(CASES[grouped].fires), shape) == []


def test_a_chain_runs_from_outer_end_to_outer_end():
    (step,) = steps_of(position(CASES["grouped-skyscraper"].fires), "grouped-skyscraper")
    assert step.chain == ((cell("14"), cell("16")), (cell("11"),), (cell("41"),), (cell("45"),))


def test_a_single_is_easier_in_a_box():
    steps = steps_of(position("r1:5@14 b2:5@14"), "hidden-single")
    assert [(step.rating, step.units[0].kind) for step in steps] == [(1.2, "box"), (1.5, "row")]


def test_levels_change_where_the_scale_says():
    firsts = {level_of_technique(name): name for name in reversed(TECHNIQUES)}
    assert firsts == {
        "beginner": "last-cell",
        "easy": "hidden-single",
        "medium": "direct-pointing",
        "hard": "pointing",
        "expert": "hidden-triple",
    }
