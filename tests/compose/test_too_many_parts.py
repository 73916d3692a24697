import pytest

import worksheets
from tests.teaching.lessons import dealt
from worksheets.compose.deal.draws import remembered


@pytest.mark.parametrize("name", ["sudoku.solve", "sudoku.mistake"])
def test_more_small_sudoku_than_exist_are_refused_before_dealing(name):
    task = {"exercise": name, "size": 4, "level": "expert", "symmetry": "none"}
    [found] = worksheets.check({"task": [task | {"count": 25_729}]})
    assert (found.code, found.option, found.parameters["count"]) == (
        "too-few-tasks",
        "count",
        25_728,
    )
    assert worksheets.check({"task": [task | {"count": 100}]}) == []


def refused(task):
    with pytest.raises(worksheets.WorksheetError) as caught:
        worksheets.build({"task": [task]}, jobs=1)
    [problem] = caught.value.problems
    assert (problem.code, problem.option) == ("too-few-tasks", "count")
    return problem


def test_only_the_sudoku_that_need_no_more_than_was_taught_are_counted():
    task = {"exercise": "sudoku.solve", "size": 4, "level": "medium", "symmetry": "quarter-turn"}
    [every], [taught] = (
        worksheets.check({"task": [task | {"count": 2000} | more]})
        for more in ({}, {"taught": "last-cell"})
    )
    assert every.parameters["count"] > taught.parameters["count"] > 1000


def test_dealing_finds_out_how_many_parts_there_are_without_drawing_all():
    draws = {}
    token = remembered.set(draws)
    try:
        problem = refused({"exercise": "queens.complete", "size": 6, "count": 20_000})
    finally:
        remembered.reset(token)
    assert "only 24 different" in str(problem) and len(draws) < 2000


def test_the_advice_for_a_larger_supply_can_be_followed():
    advised = refused({"exercise": "knight.moves", "count": 500}).parameters["count"]
    [entry] = dealt([{"exercise": "knight.moves", "count": advised}], 1).sheets[0].entries
    assert len(set(entry.records)) == advised == 64
