"""Every control on a task's card changes the pages or says why not, and shows the value in force.

The tests go through the declarations, and so cover a new exercise, option or template unasked.
"""

from contextlib import suppress
from functools import cache
from random import Random

import pytest

import worksheets
from tests.app.cards import Card, tasks_of_templates
from worksheets import puzzles
from worksheets.app.bridge.calls import Bridge
from worksheets.app.bridge.conflicting_options import find_conflicting_options
from worksheets.app.bridge.request import Request
from worksheets.app.bridge.task_states import LAST_LEVEL
from worksheets.base.problems import WorksheetError
from worksheets.compose.deal import draws
from worksheets.compose.recipe.settings import TaskSettings

OWN_SUDOKU = "1.3..4.22.4..3.1"
FOURTH_PEG = {"exercise": "hanoi.solve", "pegs": 4, "start": "AAAA"}
PLAIN_TASKS = {
    name: {"exercise": name} for name in puzzles.exercise_names() if puzzles.puzzle_of(name)
}
TASKS = {
    **PLAIN_TASKS,
    **{name: task | {"count": 1} for name, task in tasks_of_templates().items()},
    "own-question": {"exercise": "text", "text": "Why?", "lines": 2, "board": {"size": 4}},
    "own-sudoku": {"exercise": "sudoku.solve", "puzzle": OWN_SUDOKU},
    "two-disks": {"exercise": "hanoi.solve", "disks": 2},
    "own-number-of-steps": {"exercise": "ant.steps", "moves": 8, "grid": "hex"},
}
FOR_OWN_MATERIAL = ("file", "picture", "long-text", "board", "several", "criteria")
LEVEL_LABELS = ("level", "level_word")
every_task = pytest.mark.parametrize("task", TASKS)


@pytest.fixture(autouse=True)
def same_chance_for_all_options(monkeypatch):
    """Any option deals anew and changes the code, so one that does no more would seem to work."""
    monkeypatch.setattr("worksheets.compose.presenting.sheet_code", lambda *_: "AAA-AAA")
    monkeypatch.setattr("worksheets.compose.deal.slots._stream_name", lambda *_: "stream")
    token = draws.remembered.set({})
    yield
    draws.remembered.reset(token)


@cache
def card_of(task):
    return Card(TASKS[task])


def controls(task):
    """Return the names of the fields to try. All cards have some, so templates leave those out."""
    card = card_of(task)
    if task == "own-question":
        return [name for name in card.fields if name not in ("count", "per_page", "seed")]
    is_plain = task in PLAIN_TASKS
    return [name for name in card.fields if is_plain or name not in TaskSettings.declared]


def nearest_on_offer(card, name):
    """Return the two values that are nearest to the one shown. Far ones may take long to deal."""
    values = [choice["value"] for choice in card.fields[name]["choices"]]
    offered = card.on_offer(name)
    if card.shown(name) in values:
        place = values.index(card.shown(name))
        offered.sort(key=lambda value: abs(values.index(value) - place))
    return offered[:2]


@pytest.mark.slow
@every_task
def test_each_open_control_changes_the_pages_and_then_shows_its_new_value(task):
    card, rng = card_of(task), Random(task)
    for name in controls(task):
        values = [] if name in card.locked else nearest_on_offer(card, name)
        # A chosen seed or hardest step may give the very puzzle that came up by chance.
        is_left_to_chance = card.shown(name) is None and name in ("seed", "technique")
        if not values or (is_left_to_chance and task not in PLAIN_TASKS):
            continue
        # A level must change more than the word for it.
        labels = LEVEL_LABELS if name in ("level", LAST_LEVEL) else ()
        if is_left_to_chance:
            values = range(9) if name == "seed" else card.on_offer(name)
            assert any(card.after(name, one).pages() != card.pages() for one in values), name
            continue
        value = rng.choice(values)
        changed = card.after(name, value)
        assert changed.pages(labels) != card.pages(labels), (name, value)
        assert changed.shown(name) == value, name


@pytest.mark.slow
@every_task
def test_each_locked_control_could_change_nothing(task):
    card = card_of(task)
    for name in set(controls(task)) & set(card.locked) - {"count", "seed", LAST_LEVEL}:
        assert card.states[name]["whyNoEffect"].endswith(".")
        for value in card.neighbours(name)[:2]:
            with suppress(WorksheetError):
                changed = card.with_task(card.task_with(name, value))
                # An option that only uses up random numbers gives another puzzle of the same kind.
                if TASKS[task]["exercise"] != "sudoku.mistake":
                    assert changed.pages() == card.pages(), (name, value)
                assert changed.shown(name) == card.shown(name), (name, value)


@pytest.mark.slow
@every_task
def test_each_control_shows_the_value_in_force(task):
    card = card_of(task)
    for name in controls(task):
        field, shown = card.fields[name], card.shown(name)
        if shown is None:
            may_be_empty = field["widget"] in FOR_OWN_MATERIAL or name in ("points", "technique")
            assert may_be_empty or "unset" in field or name in card.locked, name
        # The usual verse has marks between its syllables that the field does not show.
        elif name not in (*card.task, *card.locked, "text") and field["default"] is None:
            assert card.with_task(card.task | {name: shown}).pages() == card.pages(), name


@pytest.mark.slow
@every_task
def test_a_choice_is_ruled_out_exactly_if_it_would_fail(task, monkeypatch):
    # Checking is enough here, and dealing every choice would take minutes.
    monkeypatch.setattr("worksheets.app.bridge.conflicting_options.excerpt", lambda *_, **__: None)
    card = card_of(task)
    names = [name for name in controls(task) if name not in (*TaskSettings.declared, *card.locked)]
    for name in names:
        values = card.neighbours(name)
        for value in Random(task).sample(values, min(len(values), 8)):
            reason = card.ruled_out.get(name, {}).get(value, "")
            try:
                card.after(name, value, deals=False)
            except WorksheetError:
                assert reason.startswith("Not with"), (name, value)
            else:
                assert not reason.startswith("Not"), (name, value)


def test_start_and_goal_set_the_disks_and_the_level():
    card = Card(FOURTH_PEG | {"level": "easy"})
    assert (card.shown("disks"), card.shown("level"), card.shown("goal")) == (4, "hard", "DDDD")
    assert card.states["level"]["whyNoEffect"] == "This follows from “Start” and “Goal”."
    assert {"disks", "level", LAST_LEVEL, "count", "seed"} <= set(card.locked)


def test_the_disks_follow_the_level_and_step_from_there():
    card = Card({"exercise": "hanoi.solve"})
    assert (card.shown("disks"), card.on_offer("disks")) == (3, [2, 4])
    assert card.after("level", "hard").shown("disks") == 4


def test_a_harder_level_clears_techniques_that_only_dealing_shows_to_be_too_few():
    card = Card({"exercise": "sudoku.solve", "size": 4, "symbols": "shapes", "taught": "last-cell"})
    harder = card.after("level", "hard").task
    assert harder == {"exercise": "sudoku.solve", "size": 4, "symbols": "shapes", "level": "hard"}


def test_a_locked_level_gives_way_to_a_size():
    card = Card({"exercise": "sudoku.mistake", "level": "expert", "count": 1})
    assert "level" in card.locked and 25 in card.on_offer("size")


def test_a_file_of_own_puzzles_wins_over_every_menu():
    task = {"exercise": "sudoku.solve", "size": 9, "level": "easy", "symbols": "letters"}
    card = Card(task, files={"own.txt": OWN_SUDOKU.encode()})
    request = card.request(task=task | {"input": "own.txt"}, withoutEffect=[], chosen="input")
    assert find_conflicting_options(request).values["options"] == ["size", "level"]
    own = card.with_task({"exercise": "sudoku.solve", "input": "own.txt"})
    assert (own.shown("size"), own.shown("level"), own.on_offer("count")) == (4, None, [])


@pytest.mark.parametrize(
    ("task", "name", "value", "reason"),
    [
        ({"exercise": "sudoku.solve", "size": 8}, "variant", "killer", "Not with “Size: 8 × 8”"),
        ({"exercise": "sudoku.solve", "level": "hard"}, "size", 25, "Not with “Level: hard”"),
        ({"exercise": "knight.tour", "size": 5}, "closed", True, "Not with “Size”"),
        ({"exercise": "knight.close"}, "level", "easy", "Here the same as “medium”"),
        ({"exercise": "sudoku.solve"}, "taught", "cage-sum", "Not with “Kind of Sudoku: Classic”"),
        (TASKS["own-number-of-steps"], "moves", 9, "Not with “Grid: Hexagons”"),
        (TASKS["own-sudoku"], "variant", "killer", "Not with your own puzzles"),
    ],
)
def test_a_choice_that_is_ruled_out_names_the_cause(task, name, value, reason):
    assert Card(task).ruled_out[name][value] == reason


def pupils_at(*levels):
    return [{"name": f"Pupil {n}", "level": level, "group": ""} for n, level in enumerate(levels)]


@pytest.mark.parametrize(
    ("sheet", "task", "names"),
    [
        ({"notes": False}, {}, {"minutes"}),
        ({"key": "none"}, {}, {"minutes", "explain"}),
        ({"key": "none"}, {"show": "answer"}, {"minutes", "optional", "points"}),
        ({"layout": "cards"}, {}, {"new_page", "tiles"}),
        ({"layout": "slides"}, {"count": 2}, {"new_page", "tiles", "per_page"}),
        ({"pupils": pupils_at("easy", "hard")}, {}, {"level"}),
        ({"pupils": pupils_at("easy", None)}, {}, set()),
        ({}, {"show": "answer"}, {"points"}),
        ({}, {"count": 1}, {LAST_LEVEL}),
        ({"rules": False}, {}, {"rules"}),
    ],
)
def test_the_sheet_can_leave_a_tasks_control_without_effect(sheet, task, names):
    locked = Card({"exercise": "sudoku.solve", "size": 4} | task, **sheet).locked
    assert set(locked) == names | {"demand", "group", "sheets"}


def test_a_series_opens_a_tasks_sheets_and_its_last_level():
    card = Card({"exercise": "sudoku.solve", "size": 4, "count": 1}, series=2)
    assert set(card.locked) == {"demand", "group"}


def test_a_test_in_groups_opens_a_tasks_demand_and_group():
    card = Card({"exercise": "knight.moves"}, test=True, groups="A,B")
    assert card.locked == ["sheets"] and card.shown("demand") == 1
    assert card.after("demand", 3).pages() != card.pages()


def test_the_class_list_can_rule_a_choice_out():
    card = Card({"exercise": "sudoku.solve", "size": 4}, pupils=pupils_at("expert", None))
    assert card.ruled_out["size"][25] == "Not with the levels in the class list"


def test_the_preview_says_how_many_parts_are_on_a_page():
    def state(**more):
        task = {"exercise": "sudoku.solve", "size": 4, "count": 5} | more
        values = Card(task).request(view="pupils", seat=0, week=0).values
        reply = Bridge(print).calls["preview"](Request("en", values, {})).values
        return reply["tasks"][1]["fields"]["per_page"]

    assert [state(per_page=number) for number in (2, 4)] == [{"inForce": 2}, {"inForce": 4}]
    no_more = {"value": 2, "reason": "The task has no more parts"}
    assert state(count=1) == {"inForce": 1, "ruledOut": [no_more]}


def ignored(*tasks, **settings):
    """Return the notices of options without effect that the command line would print."""
    notices = worksheets.build({"seed": 1, "task": list(tasks), **settings}, output="a.pdf").notices
    return [str(notice) for notice in notices if notice.problem.code == "no-effect"]


def test_the_other_fronts_hear_of_an_option_that_has_no_effect():
    [notice] = ignored(FOURTH_PEG | {"level": "easy"})
    assert notice.startswith("level: Task 1 (hanoi.solve) ignores this option. This follows from")
    assert ignored(FOURTH_PEG | {"level": "hard", "disks": 4}) == []


def test_an_option_of_the_whole_sheet_is_in_vain_only_if_no_task_follows_it():
    code, place = {"exercise": "queens.code"}, {"exercise": "queens.place", "size": 4}
    assert len(ignored(code, coordinates="index")) == 1
    assert ignored(code, place, coordinates="index") == []


def test_no_template_gives_an_option_that_has_no_effect():
    for name, task in tasks_of_templates().items():
        locked = {notice.option for notice in Card(task).plan.tasks[1].options.without_effect()}
        assert not locked & task.keys(), name
