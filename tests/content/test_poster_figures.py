"""The posters' figures and numbers, worked out again by code that shares nothing with a solver."""

import re
import tomllib
from collections import Counter

import pytest

from tests.checkers import ant, knight, queens
from tests.readback.figures import read_boards
from tests.teaching.lessons import boards_of, dealt
from worksheets import list_templates, puzzles
from worksheets.drawing.figure import Circle, Icon, Line, Rect, Text
from worksheets.drawing.fonts import Fonts
from worksheets.files.shipped import TEMPLATES

TURNS = ant.angles("RL")


def boards(name, lang="en"):
    [entry] = dealt([{"exercise": "text", "figure": name}], 1, lang=lang).sheets[0].entries
    return boards_of(entry.parts[0].question)


def shapes(name, kind, role=None, lang="en"):
    [board] = boards(name, lang)
    found = [shape for shape in board.figure.shapes if isinstance(shape, kind)]
    return [shape for shape in found if role in (None, shape.role)]


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", re.sub(r"(?<=\d)\W(?=\d{3})", "", text))]


def square(shape):
    return int(shape.y), int(shape.x)


def middle(points):
    xs, ys = zip(*points, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def free_jumps(start, visited, side):
    board = [(row, column) for row in range(side) for column in range(side)]
    return [at for at in board if knight.is_jump(start, at) and at not in visited]


def onward_counts(route, side):
    return {at: len(free_jumps(at, route, side)) for at in free_jumps(route[-1], route, side)}


def test_each_figure_is_on_a_poster_which_is_listed_under_its_puzzle():
    used = []
    for template in list_templates():
        if template.name.endswith("-poster"):
            assert template.puzzles == (template.name.removesuffix("-poster"),)
            recipe = tomllib.loads((TEMPLATES / f"{template.name}.toml").read_text("utf-8"))
            used += [task["figure"] for task in recipe["task"]]
    assert sorted(used) == sorted(puzzles.figure_names())


def test_the_boards_stand_for_all_solutions_and_only_the_small_family_has_a_rim():
    found = []
    for board in boards("queens-families"):
        [seen] = read_boards(board.figure)
        family = {frozenset(member) for member in queens.family(seen.queens, 8)}
        assert numbers(board.caption) == [len(family)]
        has_rim = any(shape.role == "contrast" for shape in board.figure.shapes)
        after_half_turn = queens.turned(queens.turned(seen.queens, 8), 8)
        assert has_rim == (len(family) == 4) == (set(after_half_turn) == set(seen.queens))
        found += family
    assert Counter(found) == Counter(map(frozenset, queens.solutions(8)))
    recipe = tomllib.loads((TEMPLATES / "queens-poster.toml").read_text("utf-8"))
    for subtitle in recipe["subtitle"].values():
        assert numbers(subtitle) == [len(found), len(boards("queens-families"))] == [92, 12]


def test_the_dots_and_the_sum_count_the_families_in_the_order_of_their_boards():
    dots = Counter(int(dot.x) for dot in shapes("queens-count", Circle))
    sizes = [numbers(board.caption)[0] for board in boards("queens-families")]
    assert [dots[column] for column in sorted(dots)] == sizes
    [text] = shapes("queens-count", Text)
    assert numbers(text.text) == [sizes.count(8), 8, 4, len(queens.solutions(8))]


def test_the_second_small_board_is_the_first_after_a_quarter_turn_to_the_right():
    before, after = read_boards(boards("queens-turn")[0].figure)
    assert queens.is_solution(before.queens, 5) and set(before.queens) != set(after.queens)
    assert {(column, 4 - row) for row, column in before.queens} == set(after.queens)


def test_the_tour_is_closed_follows_warnsdorffs_rule_and_is_drawn_as_it_is_numbered():
    texts = sorted(shapes("knight-tour", Text), key=lambda text: int(text.text))
    assert [int(text.text) for text in texts] == list(range(2, 65))
    tour = [*map(square, shapes("knight-tour", Icon)), *map(square, texts)]
    assert knight.is_tour(tour, 8, 8, closed=True)
    for done in range(1, 64):
        counts = onward_counts(tour[:done], 8)
        assert counts[tour[done]] == min(counts.values())
    bands = shapes("knight-tour", Line)
    ends = [(middle(band.points[::3]), middle(band.points[1:3])) for band in bands]
    drawn = [tuple((int(y), int(x)) for x, y in pair) for pair in ends]
    assert drawn == list(zip(tour, tour[1:] + tour[:1], strict=True))
    assert [band.role for band in bands].index("contrast") == 63


def test_the_knight_chooses_the_one_square_with_the_fewest_jumps_onward():
    x, y = middle(shapes("knight-choice", Line, "cross")[0].points)
    route = [(int(y), int(x)), *map(square, shapes("knight-choice", Icon))]
    counts = {square(text): int(text.text) for text in shapes("knight-choice", Text)}
    assert knight.is_jump(*route) and counts == onward_counts(route, 5)
    fewest = [at for at, count in counts.items() if count == min(counts.values())]
    assert fewest == [square(ring) for ring in shapes("knight-choice", Circle, "choice")]


def test_the_board_of_the_colour_argument_has_one_dark_square_too_many():
    dark = {square(rect) for rect in shapes("knight-colors", Rect, "accent") if rect.width == 1}
    assert not any(knight.is_jump(a, b) for a in dark for b in dark)
    counts = [int(text.text) for text in shapes("knight-colors", Text)]
    assert counts == [len(dark), 5 * 5 - len(dark)] == [13, 12]


def drawn_cells(name):
    """Each cell of a pattern by its column and row, with its role."""
    rects = shapes(name, Rect)
    side = min(rect.width for rect in rects)
    return {
        (round(rect.x / side) + step, round(rect.y / side)): rect.role
        for rect in rects
        for step in range(round(rect.width / side))
    }


def from_the_corner(places):
    """The column and row of each of the checker's places."""
    left, top = min(x for x, _ in places), max(y for _, y in places)
    return {(x, y): (x - left, (top - y) // 2) for x, y in places}


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_highway_and_its_numbers_are_those_of_the_walk(lang):
    texts = shapes("ant-highway", Text, lang=lang)
    onset, period, steps = numbers(" / ".join(text.text for text in texts))
    colors, at, angle, places, turns = {}, (0, 0), 0, [], []
    for _ in range(steps):
        places.append(at)
        turns.append(TURNS[colors.get(at, 0)])
        if not colors.pop(at, 0):
            colors[at] = 1
        angle += turns[-1]
        at = ant.ahead(at, angle)
    repeats = [n for n in range(1, period + 1) if turns[onset:-n] == turns[onset + n :]]
    assert repeats == [period] and turns[onset - 1] != turns[onset - 1 + period]
    late = set(places[onset:])
    assert drawn_cells("ant-highway") == {
        cell: "contrast" if place in late else "accent"
        for place, cell in from_the_corner(colors).items()
    }


@pytest.mark.parametrize("lang", ["en", "de"])
def test_each_pointer_ends_on_its_part_and_no_word_touches_a_cell(lang):
    rects = shapes("ant-highway", Rect, lang=lang)

    def roles_in(left, top, right, bottom):
        across = [rect for rect in rects if rect.x < right and left < rect.x + rect.width]
        return {rect.role for rect in across if rect.y < bottom and top < rect.y + rect.height}

    ends = [line.points[-1] for line in shapes("ant-highway", Line, lang=lang)]
    assert [roles_in(x, y, x, y) for x, y in ends] == [{"accent"}, {"contrast"}]
    for text in shapes("ant-highway", Text, lang=lang):
        right = text.x + Fonts().width(text.text, "bold") * text.size
        assert not roles_in(text.x, text.y - text.size / 2, right, text.y + text.size / 2)
        assert right < boards("ant-highway")[0].figure.box.width


def test_the_early_pattern_is_that_of_its_step_and_the_same_upside_down():
    [steps] = numbers(boards("ant-symmetry")[0].caption)
    cells = set(drawn_cells("ant-symmetry"))
    assert cells == set(from_the_corner(ant.after(ant.WHITE, TURNS, steps).colors).values())
    right, bottom = map(max, zip(*cells, strict=True))
    assert {(right - x, bottom - y) for x, y in cells} == cells


@pytest.mark.parametrize(("name", "colors"), [("ant-right", {}), ("ant-left", {(0, 0): 1})])
def test_a_step_shows_the_ant_and_its_cell_before_and_after(name, colors):
    before = ant.State(colors, (0, 0), 0)
    states = before, ant.after(before, TURNS)
    for frame, state in zip(shapes(name, Rect, "frame"), states, strict=True):
        dark = [rect for rect in shapes(name, Rect, "accent") if 0 < rect.x - frame.x < 3]
        assert [(round(rect.x - frame.x), rect.y) for rect in dark] == [(1, 1)] * len(state.colors)
        # The insect's ovals are its only outlines with many corners, and its head is the first.
        ovals = [middle(line.points) for line in shapes(name, Line) if len(line.points) > 20]
        head, *_, tail = [(x - frame.x, y) for x, y in ovals if 0 < x - frame.x < 3]
        assert (int(head[0]) - 1, 2 * (1 - int(head[1]))) == state.at
        facing = round(2 * (head[0] - tail[0])), round(4 * (tail[1] - head[1]))
        assert facing == ant.ahead((0, 0), state.angle)
