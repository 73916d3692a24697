"""An answer stands once for the whole class only if it is right for every single pupil."""

import pytest

from worksheets.compose.document.shared_answers import split_shared
from worksheets.model.blocks import KeyAnswer, Question
from worksheets.model.document import Task

PUPILS = 5


def answer(text, label):
    return KeyAnswer(Question("How many?", None, text, label=label))


ALIKE = answer("7 moves", "a)")


@pytest.mark.parametrize("exception", range(PUPILS))
def test_an_answer_that_differs_for_one_pupil_stays_with_each_pupil(exception):
    nearly_alike = [answer("15 moves", "b)")] * PUPILS
    nearly_alike[exception] = answer("31 moves", "b)")
    own = [[nearly_alike[n], answer(f"{n} disks", "c)")] for n in range(PUPILS)]
    shared, rests = split_shared([Task(parts=[[ALIKE, *answers]]) for answers in own])
    assert shared == [ALIKE]
    assert [task.parts for task in rests] == [[answers] for answers in own]
