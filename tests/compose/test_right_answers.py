"""A key says how many answers are right, and a task that names a rule has one."""

import pytest

import worksheets
from tests.checkers import knight
from tests.readback import pdf
from tests.tasks import generated
from worksheets.base.messages import messages
from worksheets.model.exercise import View
from worksheets.puzzles import exercise


def by_the_rule(begun, side):
    route = list(begun)

    def free(square):
        squares = ((row, column) for row in range(side) for column in range(side))
        return [to for to in squares if knight.is_jump(square, to) and to not in route]

    while choices := free(route[-1]):
        route.append(min(choices, key=lambda square: (len(free(square)), square)))
    return route


@pytest.mark.parametrize(("side", "given"), [(5, 1), (6, 18), (8, 1), (8, 40)])
def test_a_tour_by_the_rule_is_the_one_that_the_rule_gives(side, given):
    for seed in range(8):
        options = {"size": side, "head_start": given, "by_rule": True}
        record = generated("knight.tour", options, seed)
        shown = exercise("knight.tour").present(record, View("en"))
        assert list(record.route) == by_the_rule(record.route[:given], side)
        assert knight.is_tour(record.route, side, side)
        assert shown.right_answers == messages("knight", "en")("tour.ruled.note")


def test_a_start_from_which_the_rule_fails_is_refused():
    ends = {(r, c): by_the_rule([(r, c)], 6) for r in range(6) for c in range(6)}
    row, column = next(s for s, route in ends.items() if not knight.is_tour(route, 6, 6, True))
    task = {"exercise": "knight.tour", "size": 6, "closed": True, "by_rule": True}
    with pytest.raises(worksheets.WorksheetError, match="Warnsdorff"):
        worksheets.build({"task": [task | {"start": f"{row}:{column}"}]}, lang="en")


def test_every_task_says_how_many_answers_are_right():
    tasks = [{"exercise": name, "size": 4} for name in ("queens.blank", "queens.place")]
    _, key = worksheets.build({"task": tasks}, lang="en").files
    assert pdf.text(key).count(messages("queens", "en")("all_solutions", count=2)) == 2


@pytest.mark.parametrize("size", [4, 5, 8])
def test_no_queen_is_in_every_attacking_pair(size):
    for seed in range(20):
        queens = generated("queens.conflicts", {"size": size}, seed).queens
        pairs = [
            {a, b}
            for a in queens
            for b in queens
            if a < b and (a[0] == b[0] or a[1] == b[1] or abs(a[0] - b[0]) == abs(a[1] - b[1]))
        ]
        assert len(pairs) == 3 and not set.intersection(*pairs)


def test_the_hints_for_a_hard_sudoku_lead_to_its_hard_step():
    task = {"exercise": "sudoku.solve", "technique": "pointing", "count": 1}
    task["taught"] = "hidden-single, naked-single, pointing"
    for seed in range(3):
        *_, hints = worksheets.build({"task": [task]}, seed=seed, lang="en", hint_cards=True).files
        assert "Pointing" in pdf.text(hints)
