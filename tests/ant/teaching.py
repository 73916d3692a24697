"""The cases of this puzzle for the tests in `tests/teaching/`."""

from tests.readback.ant import grid
from tests.teaching.lessons import boards_of, within
from worksheets.model.blocks import Gap, Question, Table

HINT_OPTIONS = {
    "ant.steps": [{}, {"moves": 2}, {"grid": "hex", "rule": "R2L1N"}],
    "ant.colors": [{}, {"rule": "LRUN", "moves": 4}],
    "ant.backwards": [{}, {"moves": 2}],
}

CROWDED = {
    "ant.steps": {"level": "beginner", "count": 4},
    "ant.mistake": {"count": 3},
    "ant.leave": {"size": 3, "count": 3},
    "ant.backwards": {"count": 4},
    "ant.colors": {"moves": 4, "count": 4},
    "ant.hexagons": {"moves": 4, "count": 4},
    "ant.match": {"count": 3},
    "ant.highway": {"count": 3},
}

ONE_PUZZLE_A_SIZE = {"ant.play", "ant.phases", "ant.picture"}

ANSWERED_BESIDE_THE_BOARD = set()
# To the shared reader, all of the ant's grids look empty. `test_sheets.py` measures them.
WITHOUT_CELLS = {*CROWDED, *ONE_PUZZLE_A_SIZE}
MARKED = {"ant-lesson": 3}

SETTLES = {"step": 1, "faced": 1, "left_over": 1}


def _as_the_ant_sees_it(part):
    """The first grid, with every cell named by where it lies from the ant."""
    cells, (colors, (x, y), angle) = grid(boards_of(part.question)[0].figure)
    width = 0.866 if len(cells) == 19 else 1
    turn = 1j ** (angle / 90)
    places = {at: complex((at[0] - x) * width, (at[1] - y) / 2) * turn for at in cells}
    return tuple(
        sorted((round(z.real, 1), round(z.imag, 1), colors.get(at, 0)) for at, z in places.items())
    )


LIKENESS = dict.fromkeys(CROWDED, _as_the_ant_sees_it) | {
    "ant.highway": lambda part: tuple(within(part.question, Table))
}


def _gaps(case):
    return len(list(within(case.part.question, Gap)))


def _questions(case):
    return len(list(within(case.part.question, Question)))


ENTRIES_ASKED = {
    **dict.fromkeys(("ant.play", "ant.colors", "ant.hexagons", "ant.match", "ant.highway"), _gaps),
    **dict.fromkeys(("ant.steps", "ant.backwards", "ant.leave"), lambda case: case.record.moves),
    **dict.fromkeys(("ant.mistake", "ant.phases", "ant.picture"), _questions),
}
