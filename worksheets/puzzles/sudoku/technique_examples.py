"""A position for each technique, to teach it with. The solver finds the step in it.

Those on 9×9 name only what makes the pattern. A variant's steps are shown on a whole 4×4.
"""

from functools import cache

from worksheets.puzzles.sudoku.game_ids import from_text
from worksheets.puzzles.sudoku.grid import candidates, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.ladder import Position, steps_of
from worksheets.puzzles.sudoku.solving.steps import Step

# "5 in r1: 11 13" leaves 5 only those places in row 1, and "12 = 37" leaves r1c2 only 3 and 7.
_PATTERNS = {
    "pointing": ["5 in b1: 11 13"],
    "claiming": ["5 in r1: 11 13"],
    "naked-pair": [
        "22 = 37",
        "25 = 37",
        "27 = 347",
        "29 = 178",
        *(f"2{c} = 1245689" for c in "13468"),
    ],
    "naked-triple": [
        "21 = 37",
        "24 = 38",
        "27 = 78",
        "29 = 134",
        *(f"2{c} = 124569" for c in "23568"),
    ],
    "hidden-pair": ["3 in r2: 22 27", "7 in r2: 22 27", "22 = 137", "27 = 379"],
    "hidden-triple": [
        "3 in r2: 21 24",
        "7 in r2: 21 27",
        "8 in r2: 24 27",
        "21 = 137",
        "24 = 358",
        "27 = 789",
    ],
    "x-wing": ["5 in r2: 22 27", "5 in r5: 52 57"],
    "swordfish": ["5 in r2: 22 25", "5 in r5: 55 58", "5 in r8: 82 88"],
    "skyscraper": ["5 in r2: 22 27", "5 in r5: 52 58"],
    "two-string-kite": ["5 in r1: 12 17", "5 in c1: 21 51"],
    "turbot-fish": ["5 in r5: 52 58", "5 in b1: 22 13"],
    "xy-wing": ["22 = 37", "27 = 35", "52 = 57"],
    "xyz-wing": ["22 = 357", "27 = 35", "31 = 57"],
}
_FIRST_UNIT = {"r": 0, "c": 9, "b": 18}
_BAND = "AAABBBBCC" + "AAAABBCCC" + "AABBBCCCC"
BANDED_JIGSAW = Rules(
    regions=tuple(
        tuple(start + cell for cell, own in enumerate(_BAND) if own == letter)
        for start in (0, 27, 54)
        for letter in "ABC"
    )
)
"""Its regions keep to bands of three rows, so that a diagram can leave out the lower ones."""
_OF_VARIANTS = {
    "crossover": "2x2x:g1h",
    "leftovers": "4j:e4j,_d_daa_____aa",
    "cage-last-cell": "2x2k:a2n,a_a_________a_bba,6a7_3_4c3_7_3_7d",
    "cage-sum": "2x2k:p,_a_______aaaa_aaa,7_6a4a4_3a3b6a7b",
    "rule-of-45": "2x2k:p,_baa_a_a______ab,3_8c7a9_4a3a6c",
    "cage-combinations": "2x2k:d1k,acbb__________b,5a5a7b9_6c8c",
    "cage-digit": "2x2k:p,_a______a_aaa_ca,5_7a3a4_7a7b7d",
    "rule-of-45-lines": "2x2k:p,_cb_a_a______a_a,8_6d6a6a7_3_4c",
    "rule-of-45-cells": "2x2k:p,_a_______caa_ab_,7_3a8a4_6a3d9b",
    "rule-of-45-lines-cells": "2x2k:p,__a__a__aab__a_b,6_4_5c5_9_6d5b",
}


def example_of_variant(technique: str) -> tuple[Position, Step]:
    grid, rules = from_text(_OF_VARIANTS[technique])
    position = Position(grid, candidates(grid, rules), rules)
    return position, steps_of(position, technique)[0]


@cache
def example_of(technique: str, rules: Rules = CLASSIC) -> tuple[Position, Step]:
    """A direct or grouped technique is shown in its plain form."""
    plain = technique.removeprefix("direct-").removeprefix("grouped-")
    marks = [set(range(1, 10)) for _ in range(81)]
    for fact in _PATTERNS[plain]:
        first, verb, *rest = fact.split()
        if verb == "=":
            marks[_cell(first)] &= set(map(int, rest[0]))
        else:
            unit = geometry(9, rules).units[_FIRST_UNIT[rest[0][0]] + int(rest[0][1]) - 1]
            for cell in set(unit.cells) - set(map(_cell, rest[1:])):
                marks[cell].discard(int(first))
    position = Position((0,) * 81, tuple(tuple(sorted(symbols)) for symbols in marks), rules)
    return position, steps_of(position, plain)[0]


def _cell(name: str) -> int:
    return (int(name[0]) - 1) * 9 + int(name[1]) - 1
