"""An answer stands once for the whole class only if it is right for every single pupil."""

import pytest

from worksheets.compose.document.shared_answers import split_shared
from worksheets.model.blocks import Words
from worksheets.model.document import Task

PUPILS = 5
ALIKE = Words("7 moves", label="a)")


@pytest.mark.parametrize("exception", range(PUPILS))
def test_an_answer_that_differs_for_one_pupil_stays_with_each_pupil(exception):
    nearly_alike = [Words("15 moves", label="b)")] * PUPILS
    nearly_alike[exception] = Words("31 moves", label="b)")
    own = [[nearly_alike[n], Words(f"{n} disks", label="c)")] for n in range(PUPILS)]
    shared, rests = split_shared([Task(parts=[[ALIKE, *answers]]) for answers in own])
    assert shared == [ALIKE]
    assert [task.parts for task in rests] == [[answers] for answers in own]
