import pytest

import worksheets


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
