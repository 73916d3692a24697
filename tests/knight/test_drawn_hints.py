"""A hint's picture shows the position, and the squares that its sentence speaks of."""

from math import floor

import pytest

from tests.readback.figures import read_boards
from tests.readback.seen import numbers_in
from tests.tasks import generated
from tests.teaching.test_hint_cards import cases
from worksheets.drawing.figure import Line, Rect, Text
from worksheets.model.exercise import View
from worksheets.puzzles import exercise

TOURS = ["knight.fill", "knight.verse", "knight.tour", "knight.stuck", "knight.graph"]


def drawn(name, *keys):
    """Return each case that has one of these hints, with the hint's values and its figure."""
    found = []
    for case in cases(name):
        for hint in case.hints:
            if hint.key in keys:
                [card] = [card for card in case.cards if card == hint.text]
                found.append((case, hint.values, card.figure))
    assert found
    return found


def arrow_tips(figure, role):
    """Return the square in which each arrow ends. A shaft has two points, and a head three."""
    shafts = [s for s in figure.shapes if isinstance(s, Line) and s.role == role]
    tips = []
    for (x, y), (u, v) in (s.points for s in shafts if len(s.points) == 2):
        # An arrow stops short of the square's middle.
        tips.append((floor(v + (v - y) / 10), floor(u + (u - x) / 10)))
    return sorted(tips)


@pytest.mark.parametrize("name", TOURS)
def test_a_number_that_is_told_is_the_only_one_added(name):
    for case, values, figure in drawn(name, "number_goes"):
        [board], square = read_boards(figure), case.at(values["square"])
        assert board.numbered == case.given | {values["number"] - 1: square}
        assert board.rings == {square}


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("knight.moves", "reaches"),
        ("knight.tour", "awkward"),
        ("knight.tour", "dead_end"),
        ("knight.tour", "count_from"),
    ],
)
def test_the_named_square_has_the_frame(name, key):
    for case, values, figure in drawn(name, key):
        [board] = read_boards(figure)
        assert board.rings == {case.at(values["square"])}
        assert (board.texts, board.pieces) == (case.board.texts, case.board.pieces)


@pytest.mark.parametrize(
    ("name", "key", "value"),
    [
        ("knight.fill", "near", "numbers"),
        ("knight.stuck", "count_again", "number"),
        ("knight.close", "from_the_end", "last"),
        ("knight.close", "choices", "numbers"),
        ("knight.close", "first_change", "number"),
    ],
)
def test_the_named_numbers_have_the_frames(name, key, value):
    for case, values, figure in drawn(name, key):
        [board] = read_boards(figure)
        assert board.numbered == case.given
        assert board.rings == {case.given[n - 1] for n in numbers_in(str(values[value]))}


@pytest.mark.parametrize("name", ["knight.degrees", "knight.warnsdorff"])
def test_a_counted_square_has_an_arrow_for_each_move(name):
    for case, values, figure in drawn(name, "degree"):
        [board], square = read_boards(figure), case.at(values["square"])
        assert board.texts == {square: str(values["moves"])} and board.rings == {square}
        assert arrow_tips(figure, "arrow") == case.moves(square)


def test_the_arrow_goes_two_squares_in_the_named_direction():
    steps = {"two_up": (-2, 0), "two_down": (2, 0), "two_left": (0, -2), "two_right": (0, 2)}
    for case, _, figure in drawn("knight.moves", *steps):
        [(down, right)] = [steps[hint.key] for hint in case.hints if hint.key in steps]
        [(row, column)] = case.board.pieces
        assert arrow_tips(figure, "mark") == [(row + down, column + right)]


def test_the_named_circle_of_a_graph_has_the_frame():
    for _, values, figure in drawn("knight.graph", "few_edges"):
        [frame] = [shape for shape in figure.shapes if isinstance(shape, Rect)]
        labels = [shape for shape in figure.shapes if isinstance(shape, Text)]
        inside = [s.text for s in labels if 0 < s.x - frame.x < 1 and 0 < s.y - frame.y < 1]
        assert inside == [values["square"]]


@pytest.mark.parametrize(("size", "is_named"), [(5, False), (16, True)])
def test_children_are_told_row_and_column_only_where_the_picture_may_not_fit(size, is_named):
    record = generated("knight.moves", {"size": size, "coordinates": "none"}, 1)
    *_, last = exercise("knight.moves").hints(record, View("en", junior=True))
    assert ("from the top" in last) == is_named
