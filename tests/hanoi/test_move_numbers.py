"""The secret word's table offers no move that the task does not have."""

from tests.teaching.lessons import dealt
from worksheets.compose.marking.checks import checks_of


def test_the_choices_for_the_wrong_move_are_the_moves_of_the_list():
    worksheet = dealt([{"exercise": "hanoi.mistake", "level": "easy"}], seed=3)
    [entry] = worksheet.sheets[0].entries
    move, _ = checks_of(entry, 0, worksheet.view)
    assert list(move.choices) == ["1", "2", "3", "4", "5"]
