"""Hints are true of the very puzzle, and leave something to do."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest

import worksheets
from tests.per_puzzle import gathered
from tests.readback import pdf
from tests.tasks import generated
from tests.teaching.hint_case import Case
from tests.teaching.lessons import (
    EXERCISES,
    LANGUAGES,
    SEEDS,
    lesson,
    squeezed,
    within,
)
from worksheets.base.messages import Messages
from worksheets.model.blocks import Gap, Question
from worksheets.model.exercise import View
from worksheets.puzzles import exercise

OPTIONS = gathered("teaching", "HINT_OPTIONS")
# How many entries of the answer each of these hints settles.
SETTLES = {
    **dict.fromkeys(("attacked", "a_queen", "she_attacks", "attacker", "step", "new_queen"), 1),
    **dict.fromkeys(("call", "lands", "same_family", "first_family"), 1),
    **dict.fromkeys(("reaches", "degree", "number_goes", "first_change", "entry", "candidates"), 1),
    "one_way": 1,
    **dict.fromkeys(("second_queen", "gaps"), 2),
    **gathered("teaching", "SETTLES", {}),
}
ENTRIES_ASKED = gathered("teaching", "ENTRIES_ASKED", {})


class Hint(NamedTuple):
    key: str
    values: dict
    text: str


def case_of(name, record, view):
    """Note the key and the values of each hint, so that no test depends on its wording."""
    kind, notes = exercise(name), view.notes(name.split(".")[0])
    part, said, say = kind.present(record, view), [], Messages.__call__

    def remembering(messages, key, /, **values):
        text = say(messages, key, **values)
        if key in notes:
            said.append(Hint(key.removeprefix("hint."), values, text))
        return text

    with patch.object(Messages, "__call__", remembering):
        cards = kind.hints(record, view)
    return Case(name, record, part, view, cards, said)


@cache
def cases(name):
    found = []
    for options in OPTIONS.get(name, [{}]):
        for seed in SEEDS:
            record = generated(name, options, seed)
            for lang in LANGUAGES:
                found.append(case_of(name, record, View(lang, junior=seed == SEEDS[-1])))
    return found


def entries_asked(case):
    """How many things the pupil has to find."""
    name, board = case.name, case.board
    if name in ENTRIES_ASKED:
        return ENTRIES_ASKED[name](case)
    if name in ("queens.place", "queens.blank", "queens.complete"):
        return board.rows - len(board.queens)
    if name == "queens.conflicts":
        return sum(map(case.attacked, board.queens)) - 1
    if name in ("queens.allowed", "queens.trace", "queens.stack", "queens.code"):
        return len(list(within(case.part.question, Gap)))
    if name == "queens.attacks":
        return sum(map(case.attacked, board.squares))
    if name == "queens.tree":
        return sum(not seen.queens for seen in case.boards)
    if name == "queens.all":
        return len(case.boards)
    if name in ("queens.families", "queens.fundamental"):
        return len(case.boards) - 1 if case.boards else 1
    if name in ("knight.moves", "knight.warnsdorff"):
        return len(case.moves(*board.pieces))
    if name == "knight.close":
        return case.record.turns
    if name == "knight.degrees":
        return len(board.squares) - len(board.texts)
    if name == "knight.colors":
        return len(list(within(case.part.question, Question)))
    if name.startswith("knight"):
        return len(board.squares) - len(case.given)
    if name == "sudoku.cage-sums":
        return len(case.boards)
    if name == "sudoku.candidates":
        return len(case.record.cells)
    return 1 if name in ("sudoku.mistake", "sudoku.next-step") else case.grid.count(0)


@pytest.mark.parametrize("name", EXERCISES)
@pytest.mark.slow
def test_every_exercise_has_up_to_three_hints_in_each_language(name):
    found = cases(name)
    for english, german in zip(found[::2], found[1::2], strict=True):
        assert 1 <= len(set(english.cards)) == len(english.cards) <= 3, (
            "Give it a `hints` function."
        )
        for one, other in zip(english.cards, german.cards, strict=True):
            assert one.strip() and other.strip() and one != other


@pytest.mark.parametrize("name", EXERCISES)
def test_what_a_hint_names_is_true(name):
    facts, checked = import_module(f"tests.{name.split('.')[0]}.hint_facts").FACTS, 0
    for case in cases(name):
        for hint in case.hints:
            # Only general advice, which names nothing, goes without a check.
            if hint.values or hint.key in facts:
                assert facts[hint.key](case, **hint.values), (hint, case.record)
                checked += 1
    assert checked, "At least one hint needs a check under FACTS in the puzzle's hint_facts.py."


@pytest.mark.parametrize("name", EXERCISES)
def test_the_hints_never_give_the_whole_answer(name):
    for case in cases(name):
        settled = sum(SETTLES.get(hint.key, 0) for hint in case.hints)
        assert not settled or settled < entries_asked(case), (case.hints, case.record)
        replies = [one.answer for one in within(case.part.question, Question) if one.answer]
        assert not any(reply in card for reply in replies for card in case.cards)


def test_the_last_empty_cell_of_a_sudoku_is_not_told():
    record = generated("sudoku.solve", {"size": 4, "puzzle": ".234341221434321"}, 1)
    case = case_of("sudoku.solve", record, View("en"))
    assert case.hints and not SETTLES.keys() & {hint.key for hint in case.hints}


@pytest.mark.parametrize(("seed", "lang"), [(1, "en"), (2, "de")])
def test_the_cards_hold_each_parts_hints_in_order(seed, lang):
    files = worksheets.build("chess-kids", seed=seed, lang=lang, hint_cards=True, key="none").files
    [cards] = [file for file in files if Path(file).stem.endswith("-hints")]
    text, worksheet, place = squeezed(pdf.text(cards)), lesson("chess-kids", seed), 0
    for entry in worksheet.sheets[0].entries:
        for record in entry.records:
            for hint in exercise(entry.task.exercise).hints(record, worksheet.view):
                place = text.index(squeezed(hint), place) + 1
    assert place
