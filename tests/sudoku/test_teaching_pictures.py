"""The pictures in panels and on hint cards show what their words say."""

import re

import pytest

from tests.checkers import sudoku
from tests.checkers.sudoku_variants import all_solutions
from tests.readback.seen import numbers_in
from tests.readback.sudoku import from_figure
from tests.sudoku.hint_facts import cells_with
from tests.tasks import generated
from tests.teaching.lessons import lesson, with_pages
from worksheets.drawing.figure import Circle, Line, Text
from worksheets.model.exercise import View
from worksheets.model.hints import figure_of
from worksheets.puzzles import exercise
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.technique_panels import technique_panels
from worksheets.puzzles.sudoku.solving.steps import techniques_of

RULES_OF_45 = [name for name in techniques_of("killer") if name.startswith("rule-of-45")]


def panel_of(technique, size, lang="en"):
    return technique_panels([technique], SudokuArtist(tuple("123456789"[:size]), lang))[-1]


def is_within(cell, size, corners):
    """A ray from the cell's middle to the right crosses the outline an odd number of times."""
    x, y = cell % size + 0.5, cell // size + 0.5
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    return sum(a[0] > x and (a[1] < y) != (b[1] < y) for a, b in sides) % 2 == 1


def cages_in(figure, size):
    """Each dashed outline with the sum in its first cell."""
    sums = [s for s in figure.shapes if isinstance(s, Text) and s.role == "given"]
    sums = {int(text.y) * size + int(text.x): int(text.text) for text in sums}
    outlines = [s.points for s in figure.shapes if isinstance(s, Line) and s.role == "cage"]
    groups = [[c for c in range(size**2) if is_within(c, size, one)] for one in outlines]
    return [(cells, sums[cells[0]]) for cells in groups]


@pytest.mark.parametrize("size", [4, 6, 9])
@pytest.mark.parametrize("technique", RULES_OF_45)
def test_the_rule_of_45_is_shown_both_ways_with_the_sum_in_its_title(technique, size):
    panel, line_sum = panel_of(technique, size), sum(range(size + 1))
    assert numbers_in(panel.title) == [line_sum]
    for board, words in zip(panel.examples, ("left over", "out"), strict=True):
        shaded, cages = set(cells_with(board.figure, "highlight")), cages_in(board.figure, size)
        rings = [s for s in board.figure.shapes if isinstance(s, Circle)]
        ringed = {int(ring.y) * size + int(ring.x) for ring in rings}
        assert len(shaded) == (2 * size if "lines" in technique else size)
        assert len(ringed) == (2 if "cells" in technique else 1) and words in board.caption
        if words == "left over":
            counted = [(cells, total) for cells, total in cages if set(cells) <= shaded]
        else:
            counted = cages
        assert shaded ^ {cell for cells, _ in counted for cell in cells} == ringed

        [solution] = all_solutions((0,) * size**2, sudoku.units(size), cages, most=1)
        *terms, result = numbers_in(board.caption.split(". ")[1])
        whole = line_sum * len(shaded) // size
        assert sorted(terms) == sorted([whole, *(total for _, total in counted)])
        assert result == sum(solution[cell] for cell in ringed)


@pytest.mark.parametrize("technique", techniques_of("killer"))
def test_a_panel_explains_short_names_of_cells_before_it_uses_them(technique):
    panel = panel_of(technique, 6, "de")
    words = " ".join([panel.lead, panel.text, *(board.caption for board in panel.examples)])
    first = re.search(r"Z\dS\d.*", words)
    assert not first or first[0].startswith("Z2S3 steht")


def test_the_naked_single_shades_the_digits_that_it_calls_used():
    _, used, _ = panel_of("naked-single", 9).examples
    grid, shaded = from_figure(used.figure).grid, cells_with(used.figure, "highlight")
    assert set(shaded) == sudoku.peers(4)[0]
    assert sorted(int(grid[cell]) for cell in shaded if grid[cell]) == numbers_in(used.caption)


def test_after_its_first_task_the_lesson_on_variants_has_one_panel_at_a_time():
    topics = [
        [p.topic for p in task.panels] for _, task in with_pages(lesson("sudoku-variants", 1))
    ]
    assert [one for one in topics if one] == [
        ["rule", "hidden-single"],
        *([topic] for topic in ("diagonal", "jigsaw", "killer", "rule-of-45", "cage-sum")),
    ]


def cells_named(hint):
    """The cells of a 6×6 grid that an English hint points to."""
    if place := re.search(r"row (\d), column (\d)", hint):
        return [int(place[1]) * 6 + int(place[2]) - 7]
    if line := re.search(r"(row|column) (\d)", hint):
        return sorted(sudoku.units(6)[int(line[2]) - 1 + (6 if line[1] == "column" else 0)])
    down, across = re.search(r"(top|middle|bottom) (left|right) box", hint).groups()
    return sorted(
        sudoku.boxes(6)[2 * ("top", "middle", "bottom").index(down) + (across == "right")]
    )


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize(
    ("name", "options", "drawn"),
    [
        ("solve", {"level": "medium", "taught": "hidden-single"}, 2),
        ("next-step", {"technique": "naked-single"}, 1),
        ("mistake", {}, 2),
        ("candidates", {}, 1),
        ("ambiguous", {}, 1),
    ],
)
def test_a_hint_shades_the_place_that_it_names_in_the_printed_grid(name, options, drawn, seed):
    kind = exercise(f"sudoku.{name}")
    record = generated(f"sudoku.{name}", options | {"size": 6}, seed)
    block = kind.present(record, View("en")).question[0]
    printed = from_figure(getattr(block, "boards", [block])[0].figure).grid
    hints = [hint for hint in kind.hints(record, View("en")) if figure_of(hint)]
    assert len(hints) == drawn
    for hint in hints:
        assert cells_with(hint.figure, "highlight") == cells_named(hint)
        expected = list(printed)
        if "goes in" in hint:
            [cell] = cells_named(hint)
            expected[cell] = str(numbers_in(hint)[0])
        assert list(from_figure(hint.figure).grid) == expected


def test_a_hint_about_a_cage_shades_that_cage():
    options = {"variant": "killer", "size": 6, "technique": "cage-sum"}
    record = generated("sudoku.next-step", options, 1)
    kind = exercise("sudoku.next-step")
    [board], hint = kind.present(record, View("en")).question, kind.hints(record, View("en"))[0]
    cage = cells_with(hint.figure, "highlight"), numbers_in(hint)[0]
    assert cage in from_figure(board.figure).cages
