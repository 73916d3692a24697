"""A 9×9 position for each technique that removes candidates, to teach it with.

Each names only what makes the pattern. The solver finds the step in it.
"""

from functools import cache

from worksheets.puzzles.sudoku.grid import geometry
from worksheets.puzzles.sudoku.ladder import Position, steps_of
from worksheets.puzzles.sudoku.steps import Step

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


@cache
def example_of(technique: str) -> tuple[Position, Step]:
    """A direct or grouped technique is shown in its plain form."""
    plain = technique.removeprefix("direct-").removeprefix("grouped-")
    marks = [set(range(1, 10)) for _ in range(81)]
    for fact in _PATTERNS[plain]:
        first, verb, *rest = fact.split()
        if verb == "=":
            marks[_cell(first)] &= set(map(int, rest[0]))
        else:
            unit = geometry(9).units[_FIRST_UNIT[rest[0][0]] + int(rest[0][1]) - 1]
            for cell in set(unit.cells) - set(map(_cell, rest[1:])):
                marks[cell].discard(int(first))
    position = Position((0,) * 81, tuple(tuple(sorted(symbols)) for symbols in marks))
    return position, steps_of(position, plain)[0]


def _cell(name: str) -> int:
    return (int(name[0]) - 1) * 9 + int(name[1]) - 1
