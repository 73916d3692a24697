from pathlib import Path

import pytest

import worksheets
from tests.readback import pdf


@pytest.mark.parametrize("teller", ["fundamental", "stack", "all"])
def test_a_task_that_shows_another_tasks_answer_is_reported(teller):
    [notice] = worksheets.sheet("queens", ["place", teller], size=6).notices
    assert notice.startswith(f"Task 2 (queens.{teller}) shows pupils an answer to task 1.")


def test_tasks_take_own_puzzles_in_turn():
    lines = [item.puzzle for item in worksheets.generate_sudoku(count=3, seed=1).puzzles]
    Path("own.txt").write_text("\n".join(lines))
    exercises = ["solve", "mistake", "next-step"]
    assert worksheets.sheet("sudoku", exercises, input="own.txt", count=1).notices == []
    assert (
        "an answer to task 1" in worksheets.sheet("sudoku", exercises, input="own.txt").notices[0]
    )


def test_a_puzzle_in_0_to_f_is_printed_as_it_was_typed():
    [item] = worksheets.generate_sudoku(16, seed=1).puzzles
    typed = item.puzzle.translate(str.maketrans("123456789ABCDEFG", "0123456789ABCDEF"))
    [board] = pdf.boards(worksheets.sheet("sudoku", puzzle=typed).files[0])
    assert "".join(board.texts.get(square, ".") for square in board.squares) == typed
    [answer] = worksheets.solve_sudoku([typed])
    assert answer.puzzle == item.puzzle and "0 to F are shown here as 1 to G" in answer.notice


@pytest.mark.parametrize(
    ("example", "task"), [("all", "complete"), ("place", "complete"), ("complete", "place")]
)
def test_a_worked_example_that_gives_an_answer_away_is_reported(example, task):
    entry = '[[task]]\nexercise = "queens.{}"\nsize = 5\nshow = "{}"\n'
    Path("r.toml").write_text(entry.format(example, "answer") + entry.format(task, "question"))
    assert "example shows pupils an answer to task 1" in worksheets.build("r.toml").notices[0]


def test_small_sudoku_on_one_sheet_have_different_solutions():
    result = worksheets.sheet("sudoku", ["solve", "mistake"], size=4, count=30, seed=1)
    assert len({board.grid() for board in pdf.boards(result.files[1])}) == 60
    assert result.notices == []
