"""Within a version, a seed stands for its puzzles. If these change, raise the version."""

from pathlib import Path
from random import Random

import pytest

import worksheets
from tests.readback import pdf


def test_what_a_seed_gives_in_this_version():
    sudoku, queens, knight = (
        pdf.boards(worksheets.sheet(puzzle, size=6, count=1, seed=1).files[0])[-1]
        for puzzle in ("sudoku", "queens", "knight")
    )
    assert {
        "version": worksheets.__version__,
        "generate": worksheets.generate_sudoku(4, seed=1).puzzles[0].puzzle,
        "tour": worksheets.solve_knight(5, seed=1).path[-1],
        "sudoku": "".join(map(str, sudoku.grid())),
        "queens": sorted(queens.queens),
        "knight": knight.route,
    } == {
        "version": "0.7.0",
        "generate": "23..41.21.23..14",
        "tour": (1, 3),
        "sudoku": "042560050004036240014630300050025310",
        "queens": [(3, 5)],
        "knight": [(5, 3)],
    }


def dealt(tasks, **settings):
    """Each task's records on each sheet, by the task's title."""
    Path("x.pdf").write_bytes(
        worksheets.render({"seed": 3, "task": tasks}, **settings)["worksheet-key.pdf"]
    )
    records = pdf.records("x.pdf")
    return {
        task["title"]: [sheet["tasks"][index] for sheet in records["sheets"]]
        for index, task in enumerate(records["tasks"])
    }


TASKS = [
    {"exercise": "sudoku.solve", "size": 6, "level": "easy"},
    {"exercise": "sudoku.solve", "size": 6, "level": "hard"},
    {"exercise": "sudoku.mistake", "size": 6},
    {"exercise": "queens.complete", "size": 7},
    {"exercise": "queens.conflicts"},
    {"exercise": "knight.moves"},
    {"exercise": "knight.warnsdorff"},
    {"exercise": "knight.fill", "size": 5},
    {"exercise": "text", "text": "Hello"},
]
TASKS = [task | {"title": str(number)} for number, task in enumerate(TASKS)]


@pytest.mark.parametrize("trial", range(4))
def test_adding_deleting_or_moving_a_task_leaves_the_others_as_they_are(trial):
    some = Random(trial).sample(TASKS, 6)
    assert dealt(some, copies=2).items() <= dealt(TASKS, copies=2).items()


def test_a_worked_example_a_default_or_the_look_changes_no_puzzle():
    task = {"exercise": "sudoku.solve", "size": 6, "title": "mine"}
    example = task | {"show": "answer", "title": "example"}
    other = task | {"symmetry": "half-turn", "symbols": "letters", "explain": True, "count": 3}
    plain, changed = dealt([task]), dealt([example, other], lang="de", theme="color")
    before, after, shown = (
        [part["puzzle"] for part in sheets[0]]
        for sheets in (plain["mine"], changed["mine"], changed["example"])
    )
    assert after[:2] == before and not set(shown) & set(after)
