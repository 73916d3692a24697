"""What `ant draw` writes, read back from the files."""

import io
from collections import Counter
from itertools import dropwhile
from xml.etree import ElementTree

import pypdfium2
import pytest

import worksheets
from tests.checkers import ant
from tests.readback import pdf
from tests.readback.ant import grid, pattern
from tests.readback.svg import SVG


def black_squares(drawing):
    """The middle and the side of each, up to a legend."""
    root = ElementTree.parse(io.BytesIO(drawing.to_bytes())).getroot()
    spots = []
    for rect in dropwhile(lambda rect: rect.get("fill") != "#000000", root.iter(SVG + "rect")):
        if rect.get("fill") != "#000000":
            break
        x, y, side = (float(rect.get(key)) for key in ("x", "y", "width"))
        spots.append((x + side / 2, y + side / 2, side))
    return spots


def on_a_lattice(spots):
    """Return the spots in steps of their lattice, which undoes the rounding in the file."""
    columns = [x for x, _, _ in spots]
    pitch = max(side for *_, side in spots) / 0.9
    return [(round((x - min(columns)) / pitch), y / pitch, side) for x, y, side in spots]


@pytest.mark.parametrize(("rule", "moves"), [("RL", 11_000), ("LRRRRRLLR", 15_000)])
def test_the_svg_has_each_cell_and_its_size_tells_the_colour(rule, moves):
    spots = on_a_lattice(black_squares(worksheets.draw_ant(moves, rule=rule)))
    assert pattern(spots) == ant.from_corner(ant.after(ant.WHITE, ant.angles(rule), moves).colors)


def test_a_copier_that_knows_only_black_keeps_the_colours_apart():
    drawing = worksheets.draw_ant(30_000, rule="LLRR")
    page, spots = pypdfium2.PdfDocument(drawing.to_bytes("pdf"))[0], black_squares(drawing)
    copy = (
        page.render(scale=2, grayscale=True).to_pil().point(lambda grey: 255 if grey > 128 else 0)
    )
    half, ink = max(side for *_, side in spots) / 2, {}
    for x, y, side in spots:
        cell = copy.crop([round(2 * n) for n in (x - half, y - half, x + half, y + half)])
        ink.setdefault(side, []).append(cell.histogram()[0])
    small, medium, large = (sorted(ink[side]) for side in sorted(ink))
    # The ring around the ant covers a few cells.
    assert 0 < small[5] <= small[-6] < medium[5] <= medium[-6] < large[5]


@pytest.mark.parametrize(("kind", "rule"), [("square", "RL"), ("square", "RLR"), ("hex", "R2L1")])
def test_each_step_has_a_figure_on_one_and_the_same_grid(kind, rule):
    figures = worksheets.draw_ant(steps=True, grid=kind, rule=rule)._figures
    # Captions are no colours.
    bare = [f.__class__(f.box, [s for s in f.shapes if s.role != "note"], "", "") for f in figures]
    grids = list(map(grid, bare))
    assert len({one.cells for one in grids}) == 1 and not grids[0].state.colors
    walk = ant.walk(grids[0].state, ant.angles(rule, kind == "hex"), 11)
    assert [one.state for one in grids] == walk and walk[0].angle == 0


def test_a_strip_and_a_deck_have_every_step(cli):
    assert cli("ant draw --strip --moves 5 -o strip.pdf").status == 0
    assert pdf.text("strip.pdf").count("Step") == 5
    assert cli("ant draw --steps --layout slides -o deck.pdf").status == 0
    assert [text.split()[-1] for text in pdf.page_texts("deck.pdf")] == [
        "Start",
        *map(str, range(1, 12)),
    ]


def test_a_small_pattern_is_stated_in_words():
    text = worksheets.draw_ant(8).alt_text
    assert "0 0 0 0 0; 0 1 1 0 0; 0 1 0 1 0; 0 0 1 1 0; 0 0 0 0 0" in text
    assert "row 3, column 3 points down" in text


@pytest.mark.parametrize("moves", [50_000, 500_000])
def test_a_huge_pattern_is_drawn_coarsely_and_says_so(moves):
    drawing = worksheets.draw_ant(moves)
    [notice], spots = drawing.notices, black_squares(drawing)
    assert notice.problem.code == "ant.drawn-coarsely" and 100 < len(spots) < 1000
    # The highway runs down to the left, at 45°.
    sums, xs = [x + y for x, y, _ in spots], [x for x, _, _ in spots]
    assert max(sums) - min(sums) < 0.12 * (max(xs) - min(xs))
    assert not worksheets.draw_ant(20_000).notices


def test_ants_far_apart_on_a_white_grid_are_drawn():
    root = ElementTree.fromstring(
        worksheets.draw_ant(0, ants="-1000000,0,N;1000000,9,S").to_bytes()
    )
    assert len(list(root.iter(SVG + "circle"))) == 2


def rectangles(drawing):
    """Return the middle and the fill of each filled rectangle, in the order of painting."""
    root = ElementTree.fromstring(drawing.to_bytes())
    found = []
    for rect in list(root.iter(SVG + "rect"))[1:]:
        x, y, side = (float(rect.get(key)) for key in ("x", "y", "width"))
        if rect.get("fill") != "none":
            found.append((complex(x + side / 2, y + side / 2), side, rect.get("fill")))
    return found


def test_each_colour_on_a_grid_has_its_own_tint_and_all_are_one_grey_in_print():
    colors = ant.after(ant.WHITE, ant.angles("LLRR"), 50).colors
    tints, greys = (
        Counter(fill for *_, fill in rectangles(worksheets.draw_ant(50, rule="LLRR", theme=theme)))
        for theme in ("color", "print")
    )
    tints.pop("#ffffff", None)
    greys.pop("#ffffff", None)
    assert sorted(tints.values()) == sorted(Counter(colors.values()).values()) and len(tints) == 3
    assert list(greys.values()) == [len(colors)]


def test_in_a_large_picture_and_its_legend_each_size_of_spot_has_its_own_tint():
    ink = "#14202b"
    shapes = rectangles(worksheets.draw_ant(30_000, rule="LLRR", theme="color"))
    spots = [(middle, round(side, 1)) for middle, side, fill in shapes if fill == ink]
    sizes = {}
    for middle, _, fill in shapes:
        if fill != ink:
            [size] = [side for at, side in spots if abs(at - middle) < 0.1]
            sizes.setdefault(fill, set()).add(size)
    # The last colour's spot fills its cell. The legend's spots have sizes of their own.
    first, second = sizes.values()
    assert len(first) == len(second) == 2 and not first & second
    plain = rectangles(worksheets.draw_ant(30_000, rule="LLRR"))
    assert {fill for *_, fill in plain} == {"#000000", "#ffffff"}
