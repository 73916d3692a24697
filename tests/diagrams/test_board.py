"""The free board, read back from its shapes and files."""

import io
from math import floor
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import worksheets
from tests.readback import svg
from tests.readback.figures import read_boards
from worksheets.drawing.figure import Circle, Line, Rect


def figure_of(*size, **options):
    return worksheets.draw_board(*size, **options)._figures[0]


def square_at(point):
    return floor(point[1]), floor(point[0])


def test_the_file_shows_pieces_and_labels_whatever_the_rules_say(cli):
    outcome = cli("board --size 5x6 --queens a5,b5,0:2 --labels f1=7,(3,0)=12 --json")
    seen = svg.board(outcome.json["files"][0], 5, 6)
    assert outcome.json["files"] == [str(Path("output/board.svg"))]
    assert seen.pieces == {(0, 0): "♛", (0, 1): "♛", (0, 2): "♛"}
    assert seen.texts == {(4, 5): "7", (3, 0): "12"}


def test_each_mark_is_on_its_square():
    figure = figure_of(4, knights="a1", crosses="b2,c2", circles="d4", holes="a3", highlight="d1")
    [seen] = read_boards(figure)
    assert seen.pieces == {(3, 0): "♞"} and seen.crosses == {(2, 1), (2, 2)}

    def having(kind, role):
        return [s for s in figure.shapes if isinstance(s, kind) and s.role == role]

    assert [square_at(ring) for ring in having(Circle, "mark")] == [(0, 3)]
    assert [square_at(tint) for tint in having(Rect, "highlight")] == [(3, 3)]
    middles = [[sum(n) / 2 for n in zip(*s.points, strict=True)] for s in having(Line, "hatch")]
    assert set(map(square_at, middles)) == {(1, 0)}


@pytest.mark.parametrize(
    "typed",
    ["a8-e4,b1-c3", "a8 -> e4; b1–c3", "(0,0)-(4,4),7:1-5:2", ["a8-e4", ((7, 1), "c3")]],
)
def test_arrows_point_from_the_first_square_to_the_second(typed):
    lines = [s for s in figure_of(arrows=typed).shapes if isinstance(s, Line) and s.role == "mark"]
    shafts = [tuple(map(square_at, line.points)) for line in lines if len(line.points) == 2]
    tips = [square_at(line.points[1]) for line in lines if len(line.points) == 3]
    assert shafts == [((0, 0), (4, 4)), ((7, 1), (5, 2))] and tips == [(4, 4), (5, 2)]


@pytest.mark.parametrize("typed", ["a1=0,5, b2=x=y", {"a1": "0,5", (6, 1): "x=y"}])
def test_a_label_may_hold_a_comma_or_an_equals_sign(typed):
    assert read_boards(figure_of(labels=typed))[0].texts == {(7, 0): "0,5", (6, 1): "x=y"}


@pytest.mark.parametrize("theme", ["print", "color"])
@pytest.mark.parametrize("square", ["b2", "b3"])
def test_a_highlight_survives_a_copier(theme, square):
    def ink(**marks):
        data = worksheets.draw_board(4, theme=theme, dpi=100, **marks).to_bytes("png")
        return sum(Image.open(io.BytesIO(data)).convert("L").histogram()[:140])

    assert ink(highlight=square) - ink() > 200


def test_the_alt_text_states_the_position():
    marks = {"queens": "a1,b2", "knights": "c1", "highlight": "a2", "crosses": "a3"}
    marks |= {"circles": "b3", "holes": "c3", "arrows": "a1-c2", "labels": "b1=?"}
    assert worksheets.draw_board(3, **marks).alt_text == (
        "Chessboard, 3×3. Queens stand on a1 and b2. A knight stands on c1. The square a2 is "
        "highlighted. The square a3 is crossed out. The square b3 is circled. There is a hole at "
        "c3. An arrow leads from a1 to c2. There is a label “?” on b1."
    )
    german = worksheets.draw_board(3, lang="de", coordinates="index", **marks).alt_text
    assert "Ein Pfeil führt von (2|0) nach (1|2)." in german
    assert worksheets.draw_board(lang="de").alt_text == "Schachbrett, 8×8. Das Brett ist leer."


def test_a_label_stays_text():
    drawing = worksheets.draw_board(labels="a1=</desc>&{x}")
    root = ElementTree.fromstring(drawing.to_bytes())
    assert "“</desc>&{x}” on a1" in root.find(svg.SVG + "desc").text
    assert drawing.to_bytes("pdf").startswith(b"%PDF")


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--size", "101", "1 to 100"),
        ("--holes", "i9", "not on the 8×8 board"),
        ("--arrows", "a1", "not an arrow"),
        ("--arrows", "a1-b2-c3", "not an arrow"),
        ("--arrows", "a1-7:0", "ends where it starts"),
        ("--labels", "e4", "needs both"),
        ("--labels", "e4=1,c3", "'c3' needs both"),
        ("--labels", "e4=1,E4=2", "listed twice"),
        ("--labels", "e4=" + "x" * 13, "12 characters"),
        ("--labels", "e4=漢", "--font"),
        ("--labels", "e4=\x1b[2J", "U+001B"),
    ],
)
def test_bad_input_names_its_cause(cli, flag, value, cause):
    outcome = cli("board", flag, value)
    assert outcome.status == 2 and outcome.err.startswith(flag) and cause in outcome.err
    assert "\x1b" not in outcome.err and not Path("output").exists()


def test_the_faults_of_all_options_are_reported_together():
    with pytest.raises(worksheets.WorksheetError) as caught:
        worksheets.draw_board(4, queens="e5", arrows="a1-a1", labels="z=1")
    assert [found.option for found in caught.value.problems] == ["queens", "arrows", "labels"]
