"""The pictures in panels and on hint cards show what their words say, in each disk's colour."""

import re
from pathlib import Path

import pytest

import worksheets
from tests.checkers import hanoi
from tests.hanoi import key_checks
from tests.hanoi.hint_facts import game_of
from tests.readback import towers
from tests.readback.seen import numbers_in
from tests.tasks import generated
from tests.teaching.lessons import LANGUAGES, within
from tests.teaching.test_hint_cards import cases
from worksheets.drawing.figure import TINTS, Figure
from worksheets.model.exercise import View
from worksheets.model.hints import figure_of
from worksheets.puzzles import exercise
from worksheets.puzzles.hanoi import panels


def disks_with(figure, role):
    """Return the numbers on the disks that have an outline or a filling of this role."""
    centres = [towers.extent(points)[:2] for points in towers.lines(figure, role)]
    return sorted(int(towers.text_at(figure, *centre)) for centre in centres)


def pegs_of_disks(figure):
    """Return each drawn disk's peg by its number, also where smaller disks are left out."""
    pegs = {round(letter.x, 2): letter.text for letter in towers.texts(figure, "[A-D]")}
    return {int(disk.text): pegs[round(disk.x, 2)] for disk in towers.texts(figure, r"\d")}


def test_no_panel_shows_several_disks_in_one_move():
    view = View("en", junior=True)
    figures = [board.figure for board in (*panels.rule(view).examples, *panels.plan(view).examples)]
    shown = [(disks_with(figure, "mark"), towers.leaps(figure)) for figure in figures]
    assert shown == [([1], ["AC"]), ([2], ["AC"]), ([1, 2, 3], []), ([4], ["AC"]), ([1, 2, 3], [])]


def test_a_panel_outlines_each_moved_disk_where_it_lay():
    view = View("en", junior=True)
    outlined = []
    for board in (*panels.rule(view).examples, *panels.plan(view).examples):
        pegs = {round(letter.x, 2): letter.text for letter in towers.texts(board.figure, "[ABC]")}
        outlines, moved = (
            [towers.extent(points) for points in towers.lines(board.figure, role)]
            for role in ("sight", "mark")
        )
        widths = [sorted(round(one[2], 2) for one in own) for own in (outlines, moved)]
        assert widths[0] == widths[1]
        outlined.append("".join(pegs[round(one[0], 2)] for one in outlines))
    assert outlined == ["A", "A", "AAA", "A", "BBB"]


def test_children_see_an_allowed_move_beside_a_forbidden_one():
    examples = panels.rule(View("en", junior=True)).examples
    piles = {board.label: towers.stands(board.figure)[0][2] for board in examples}
    assert piles == {"Allowed": (2, 1), "Not allowed": (1, 2)}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_example_of_skipping_ahead_agrees_with_playing(lang):
    examples = panels.halving(View(lang)).examples
    [made] = numbers_in(examples[0].label)
    rows, _ = key_checks.rows_after(3, "A", "C", made)
    known = {}
    for board, (disk, way, _, _, peg) in zip(examples, rows, strict=True):
        known[int(disk)] = peg
        assert pegs_of_disks(board.figure) == known
        assert re.findall(r"\b[ABC]\b", board.caption) == [way[0], way[-1], peg]
        assert numbers_in(board.caption)[-1] == int(disk)


def test_the_row_of_moves_marks_the_move_of_the_largest_disk():
    figure = panels.halving(View("en")).picture
    way = hanoi.tower_moves(3, "A", "C")
    moved = hanoi.disks_moved(hanoi.state("AAA"), way)
    assert [text.text for text in towers.texts(figure, r"\d")] == list("1234567")
    assert disks_with(figure, "mark") == [moved.index(3) + 1]
    labels = " ".join(text.text for text in towers.texts(figure, r"[ABC]\s→\s[ABC]"))
    assert towers.moves_in(labels) == ["AB", "AC", "BC"]


def drawn_hints(name):
    """Yield each case with a hint that has a figure, and that figure."""
    for case in cases(name):
        for hint in case.hints:
            [card] = [card for card in case.cards if card.endswith(hint.text)] or [""]
            if figure := figure_of(card):
                yield case, hint, figure


@pytest.mark.parametrize("name", ["play", "follow", "mistake", "complete", "solve"])
def test_a_hint_shows_the_position_and_the_disk_or_move_that_it_names(name):
    drawn = list(drawn_hints(f"hanoi.{name}"))
    assert len(drawn) >= 2 * len(cases(f"hanoi.{name}"))
    for case, hint, figure in drawn:
        start, ways, variant = game_of(case)
        made = hint.values.get("number", 0)
        if hint.key == "which_disk":
            made -= 1
        [piles] = towers.stands(figure)
        [way, *_] = [w[:made] for w in ways if hanoi.played(start, w[:made], variant)[-1] == piles]
        if hint.key in ("top_disk", "largest", "which_disk"):
            assert disks_with(figure, "mark") == [hint.values["disk"]]
            assert towers.leaps(figure) == []
        else:
            assert towers.leaps(figure) == way[-1:]
        if name == "follow":
            assert made < len(ways[0])


def test_the_hints_on_skipping_ahead_show_only_the_disks_that_they_name():
    drawn = list(drawn_hints("hanoi.predict"))
    assert len(drawn) == 2 * len(cases("hanoi.predict"))
    for case, hint, figure in drawn:
        rows, _ = key_checks.predicted_rows(case.part.instructions)
        named = {int(row[0]): row[-1] for row in rows if int(row[0]) >= int(hint.values["disk"])}
        assert pegs_of_disks(figure) == named and len(named) <= 2


def test_the_hints_on_the_map_show_the_position_that_they_name():
    drawn = list(drawn_hints("hanoi.graph"))
    assert len(drawn) == 2 * len(cases("hanoi.graph"))
    for _, hint, figure in drawn:
        assert towers.stands(figure) == [hanoi.state(hint.values["position"])]


def test_the_hints_on_the_plan_mark_the_smaller_tower():
    *_, (_, _, whole_tower) = drawn_hints("hanoi.count")
    assert pegs_of_disks(whole_tower) == {1: "A", 2: "A", 3: "A"}
    assert disks_with(whole_tower, "mark") == [1, 2]

    *_, (_, hint, moved_aside) = drawn_hints("hanoi.tree")
    [(source, spare)] = towers.moves_in(hint.values["move"])
    assert pegs_of_disks(moved_aside) == {1: spare, 2: spare, 3: source}
    assert disks_with(moved_aside, "mark") == [1, 2]


@pytest.mark.parametrize("name", ["play", "follow", "mistake", "complete", "solve"])
def test_a_disk_has_the_same_colour_in_question_key_panel_and_cut_out(name):
    record = generated(f"hanoi.{name}", {"disks": 5}, 1)
    part = exercise(f"hanoi.{name}").present(record, View("en"))
    figures = list(within([part.question, part.answer, part.panels], Figure))
    by_colour = [{disk for one in figures for disk in disks_with(one, tint)} for tint in TINTS]
    assert by_colour == [{1}, {2}, {3}, {4}, {5}, set()]


@pytest.mark.parametrize(("theme", "colours"), [("color", 6), ("print", 1)])
def test_a_drawing_has_coloured_disks_only_in_the_colour_theme(theme, colours):
    def fills(disks):
        worksheets.draw_hanoi(disks, moves=0, theme=theme).save("tower.svg")
        return set(re.findall(r'fill="(#\w+)"', Path("tower.svg").read_text(encoding="utf-8")))

    assert len(fills(8) - fills(1)) == colours - 1
