"""The versions that groups get of the tasks that have only one form."""

from itertools import permutations
from random import Random
from types import SimpleNamespace

import pytest

from tests.checkers import queens
from tests.queens import response_checks
from tests.queens.hint_facts import FACTS
from tests.queens.key_checks import CHECKS
from tests.readback.figures import Side
from tests.tasks import generated, table_of
from tests.teaching.test_hint_cards import case_of
from worksheets.compose.marking.answers import response_data
from worksheets.model.answer_places import answer_places
from worksheets.model.blocks import Gap
from worksheets.model.exercise import View
from worksheets.model.questions import answered, asked
from worksheets.model.records import from_table
from worksheets.puzzles import exercise


def versions(name, size):
    kind, plain = exercise(name), generated(name, {"size": size}, 0)
    records = [kind.vary(plain, Random(seed)) for seed in range(10)]
    assert len(set(records)) > 1
    for record in records:
        shown = kind.present(from_table(kind.record, table_of(record)), View("en"))
        case = case_of(name, record, View("de"))
        assert case.cards
        for hint in case.hints:
            assert hint.key not in FACTS or FACTS[hint.key](case, **hint.values), hint
        question, answer = Side(asked(shown.question)), Side(answered(shown))
        responses = [one for place in answer_places(shown.question) for one in place.responses]
        data = [response_data(response, response.points) for response in responses]
        response_checks.CHECKS[name](question, answer, data)
        yield question, answer, shown


@pytest.mark.parametrize("size", [4, 6, 7])
@pytest.mark.parametrize("name", ["queens.place", "queens.blank"])
def test_a_first_queen_leaves_every_group_equally_many_solutions(name, size):
    counts = set()
    for question, answer, shown in versions(name, size):
        [board], printed = question.boards, {seen.queens for seen in answer.boards}
        every = {one for one in queens.solutions(size) if board.queens <= one}
        assert len(board.queens) == 1 and str(size - 1) in shown.instructions
        assert printed and printed <= every and (len(every) > 4 or printed == every)
        assert len(question.sources[0].tiles) == (size - 1 if name == "queens.blank" else 0)
        counts.add(len(every))
    assert len(counts) == 1


@pytest.mark.parametrize(("name", "size"), [("queens.all", 7), ("queens.fundamental", 5)])
def test_shuffled_boards_have_the_right_key(name, size):
    for question, answer, shown in versions(name, size):
        CHECKS[name][0](question, answer, SimpleNamespace(**vars(shown)))


@pytest.mark.parametrize("size", [1, 2, 3])
def test_the_smallest_boards_have_a_response_with_or_without_a_solution(size):
    shown = exercise("queens.blank").present(
        generated("queens.blank", {"size": size}, 0), View("en")
    )
    [(_, [response])] = answer_places(shown.question)
    data = [response_data(response, response.points)]
    response_checks.any_solution(Side(asked(shown.question)), Side(answered(shown)), data)


def gaps_of(line):
    return [piece.answer for piece in line if isinstance(piece, Gap)]


@pytest.mark.parametrize("lang", ["en", "de"])
@pytest.mark.parametrize("language", ["pseudocode", "java", "python"])
def test_no_group_can_read_its_gaps_in_the_program_of_another(language, lang):
    kind, plain = exercise("queens.code"), generated("queens.code", {"code_language": language}, 0)
    records = {kind.vary(plain, Random(seed)) for seed in range(20)}
    programs = [kind.present(record, View(lang)).question[0].lines for record in records]
    assert len(programs) == 3
    for own, other in permutations(programs, 2):
        assert own != other
        for own_line, other_line in zip(own, other, strict=True):
            printed = " ".join(piece for piece in other_line if isinstance(piece, str))
            assert len(gaps_of(own_line)) == len(gaps_of(other_line))
            assert [answer for answer in gaps_of(own_line) if answer in printed] == []


def test_the_programs_of_the_groups_have_the_right_responses_and_hints():
    orders = {shown.instructions for _, _, shown in versions("queens.code", 6)}
    assert len(orders) == 3


def test_a_stored_program_keeps_the_gaps_that_were_filled_in_for_its_group():
    kind = exercise("queens.code")
    stored = table_of(generated("queens.code", {}, 0)) | {"printed": [0, 4, 8]}
    [code] = kind.present(from_table(kind.record, stored), View("en")).question
    assert [answer for line in code.lines for answer in gaps_of(line)] == [
        "row - d",
        "column - d",
        "column + d < N",
        "true",
        "row = N",
        "isAllowed(row, column)",
        "board[row][column] = false",
    ]
