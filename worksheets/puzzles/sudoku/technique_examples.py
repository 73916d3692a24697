"""An example position for each technique, to teach it with. The solver finds the step in it.

A classic technique is shown on an empty 9×9 grid, which starts with every candidate in every cell.
A few *facts* then remove just enough to make the pattern. A fact names a cell by two digits, its
row and its column, and a unit by r, c or b (row, column or box) and its number:

    "5 in r1: 11 13"    In row 1, a 5 can only go in r1c1 and r1c3.
    "12 = 37"           The cell r1c2 has only the candidates 3 and 7.

The technique of a variant is shown on a whole 4×4 puzzle, which is given as a game ID. Those
that only calculate have their pictures in `presenting/cage_pictures.py`.
"""

from functools import cache

from worksheets.puzzles.sudoku.game_ids import from_text
from worksheets.puzzles.sudoku.grid import candidates, geometry
from worksheets.puzzles.sudoku.rules import CLASSIC, Rules
from worksheets.puzzles.sudoku.solving.ladder import Position, steps_of
from worksheets.puzzles.sudoku.solving.steps import Step

_SIZE = 9
_FACTS = {
    "pointing": ["5 in b1: 11 13"],
    "claiming": ["5 in r1: 11 13"],
    "naked-pair": [
        "22 = 37",
        "25 = 37",
        "27 = 348",
        "29 = 178",
        *(f"2{column} = 1245689" for column in "13468"),
    ],
    "naked-triple": [
        "21 = 37",
        "24 = 38",
        "27 = 78",
        "29 = 134",
        *(f"2{column} = 124569" for column in "23568"),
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
_FIRST_UNIT = {"r": 0, "c": _SIZE, "b": 2 * _SIZE}
_BAND = "AAABBBBCC" + "AAAABBCCC" + "AABBBCCCC"
"""Three rows of a jigsaw, with the letter of each cell's region."""
BANDED_JIGSAW = Rules(
    regions=tuple(
        tuple(start + cell for cell, letter in enumerate(_BAND) if letter == region)
        for start in range(0, _SIZE**2, len(_BAND))
        for region in "ABC"
    )
)
"""A jigsaw whose regions keep to bands of three rows, so that a diagram can show just one band."""
_GAME_IDS = {
    "crossover": "2x2x:g1h",
    "leftovers": "4j:e4j,_d_daa_____aa",
    "cage-combinations": "2x2k:d1k,acbb__________b,5a5a7b9_6c8c",
    "cage-digit": "2x2k:p,_a______a_aaa_ca,5_7a3a4_7a7b7d",
}


def example_of_variant(technique: str) -> tuple[Position, Step]:
    """Return a position and a step that show a technique which only a variant has."""
    grid, rules = from_text(_GAME_IDS[technique])
    position = Position(grid, candidates(grid, rules), rules)
    return position, steps_of(position, technique)[0]


@cache
def example_of(technique: str, rules: Rules = CLASSIC) -> tuple[Position, Step]:
    """Return a position and a step that show a classic technique.

    A direct or a grouped technique is shown in its plain form.
    """
    plain_form = technique.removeprefix("direct-").removeprefix("grouped-")
    marks = [set(range(1, _SIZE + 1)) for _ in range(_SIZE**2)]
    for fact in _FACTS[plain_form]:
        _apply_fact(fact, marks, rules)
    empty_grid = (0,) * _SIZE**2
    position = Position(empty_grid, tuple(tuple(sorted(symbols)) for symbols in marks), rules)
    return position, steps_of(position, plain_form)[0]


def _apply_fact(fact: str, marks: list[set[int]], rules: Rules) -> None:
    """Remove from the candidates of each cell whatever a fact rules out."""
    if "=" in fact:
        cell_name, symbols = fact.split(" = ")
        marks[_cell_named(cell_name)] &= set(map(int, symbols))
        return
    symbol, _, unit_name, *places = fact.split()
    unit = geometry(_SIZE, rules).units[_FIRST_UNIT[unit_name[0]] + int(unit_name[1]) - 1]
    for cell in set(unit.cells) - set(map(_cell_named, places)):
        marks[cell].discard(int(symbol))


def _cell_named(name: str) -> int:
    """Return the cell for two digits, which are its row and its column from 1."""
    row, column = map(int, name)
    return (row - 1) * _SIZE + column - 1
