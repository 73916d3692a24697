"""`hanoi solve` and `hanoi draw`, with their figures read back."""

from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

import worksheets
from tests.checkers import hanoi
from tests.readback import pdf, towers
from tests.readback.svg import SVG


def figures(**options):
    return worksheets.draw_hanoi(**options)._figures


def test_solve_prints_json_and_words(cli):
    moves = [[1, "A", "B"], [2, "A", "C"], [1, "B", "C"]]
    assert cli("hanoi solve --disks 2 --json").json == {"disks": 2, "count": 3, "moves": moves}
    assert cli("hanoi solve --start abcab --count-only --json").json == {"disks": 5, "count": 21}
    assert cli("hanoi solve --disks 64 --count-only").out == f"{2**64 - 1}\n"
    assert cli("hanoi solve --disks 1 --lang de").out == "1. Scheibe 1 von A nach C\n\n1 Zug\n"
    assert cli("hanoi solve --start CC").out == "0 moves\n"
    assert str(worksheets.solve_hanoi(2)) == "1 A -> B\n2 A -> C\n1 B -> C"


@pytest.mark.parametrize(
    ("words", "option", "named"),
    [
        ("solve --disks 0", "disks", "1 to 64"),
        ("solve --disks 65 --count-only", "disks", "64"),
        ("solve --disks 17", "", "100,000"),
        ("solve --disks 64 --variant adjacent", "", "100,000"),
        ("solve --pegs 5", "pegs", "3 to 4"),
        ("solve --start A1C", "start", "largest disk first"),
        ("solve --start AÄ", "start", "not a position"),
        ("solve --start ABD", "start", "--pegs 4"),
        ("solve --goal ABE --pegs 4", "goal", "A, B, C or D"),
        ("solve --start AB --disks 3", "start", "2 disks"),
        ("solve --start AB --goal C", "goal", "1 disk,"),
        (f"solve --start {'A' * 65}", "start", "64"),
        ("solve --start ABCABCABC --pegs 4", "start", "8 disks"),
        ("solve --goal ABCABCABC --variant cyclic", "goal", "8 disks"),
        ("solve --disks 9 --pegs 4 --variant adjacent", "disks", "8 disks"),
        ("draw --moves 8", "moves", "7 moves"),
        ("draw --moves 0 --graph", "graph", "only one"),
        ("draw --graph --disks 8", "graph", "7 disks"),
        ("draw --graph --pegs 4", "graph", "three pegs"),
        ("draw --tree --disks 7", "tree", "6 disks"),
        ("draw --tree --start ABB", "tree", "whole tower"),
        ("draw --steps --disks 11", "steps", "2,000"),
        ("draw --layout slides", "layout", "--steps"),
        ("sheet --start CCC", "start", "nothing to do"),
        ("sheet --start AAAAAA", "start", "5"),
        ("sheet --start AAAA --variant adjacent", "start", "80 moves"),
    ],
)
def test_bad_input_is_refused_with_its_cause(cli, words, option, named):
    outcome = cli(f"hanoi {words}")
    assert outcome.status == 2 and named in outcome.err and not list(Path().iterdir())
    assert outcome.err.startswith(f"--{option}:") == bool(option)


@pytest.mark.parametrize(
    ("options", "variant"),
    [({}, "classic"), ({"start": "ABDC", "pegs": 4}, "classic"), ({"disks": 2}, "cyclic")],
)
def test_the_film_and_the_steps_show_a_shortest_way(options, variant):
    [film], steps = (figures(**options, variant=variant, steps=steps) for steps in (False, True))
    frames, arrows = towers.stands(film), towers.leaps(film)
    goal = hanoi.state(hanoi.LETTERS[len(frames[0]) - 1] * sum(map(len, frames[0])), len(frames[0]))
    assert arrows in hanoi.shortest_ways(frames[0], goal, variant)
    assert frames == hanoi.played(frames[0], arrows, variant)
    assert [stand for step in steps for stand in towers.stands(step)] == frames
    assert len({step.box for step in steps}) == 1


def test_a_way_too_long_for_a_film_shows_its_start_and_says_so():
    drawing = worksheets.draw_hanoi(64)
    assert towers.stands(drawing._figures[0]) == [hanoi.state("A" * 64)]
    assert "18,446,744,073,709,551,615" in drawing.notices[0]


@pytest.mark.parametrize(("disks", "made"), [(3, 0), (8, 100), (64, 12_345_678_901_234_567_890)])
def test_the_svg_shows_the_position_after_a_move(cli, disks, made):
    assert cli(f"hanoi draw --disks {disks} --moves {made} -o tower.svg").status == 0
    root = ElementTree.parse("tower.svg").getroot()
    outlines = (line for line in root.iter(SVG + "polyline") if line.get("fill") == "#dedede")
    points = ([tuple(map(float, p.split(","))) for p in o.get("points").split()] for o in outlines)
    found = sorted(map(towers.extent, points), key=lambda disk: -disk[2])
    third = float(root.get("viewBox").split()[2]) / 3
    assert "".join("ABC"[int(x / third)] for x, *_ in found) == hanoi.position_after(disks, made)


@pytest.mark.parametrize(("disks", "variant", "lines"), [(4, "classic", 120), (3, "adjacent", 26)])
def test_the_graph_has_every_move_as_a_line_of_one_length(disks, variant, lines):
    [figure] = figures(disks=disks, variant=variant, graph=True)
    names, edges, route = towers.graph(figure)
    assert (len(set(names.values())), len(edges), route) == (3**disks, lines, set())
    for one, other in edges:
        piles = hanoi.state(names[one])
        reached = [hanoi.moved(piles, move) for move in hanoi.legal_moves(piles, variant)]
        assert hanoi.state(names[other]) in reached
    assert len({round((a - c) ** 2 + (b - d) ** 2, 2) for (a, b), (c, d) in edges}) == 1


def test_the_graph_marks_a_named_way_and_the_direction_of_one_way_moves():
    [figure] = figures(start="ABB", goal="BAA", graph=True)
    names, _, route = towers.graph(figure)
    way = pairwise(["ABB", "CBB", "CBC", "CAC", "CAA", "BAA"])
    assert {frozenset(map(names.get, edge)) for edge in route} == set(map(frozenset, way))
    [figure] = figures(disks=1, variant="cyclic", graph=True)
    names, _, _ = towers.graph(figure)

    def nearest(point, skip=""):
        others = (node for node in names if names[node] != skip)
        return names[min(others, key=lambda n: (n[0] - point[0]) ** 2 + (n[1] - point[1]) ** 2)]

    heads = [(nearest(head[0]), head[0]) for head in towers.lines(figure, "piece")]
    assert {nearest(point, peg) + peg for peg, point in heads} == {"AB", "BC", "CA"}


def test_the_tree_stands_above_its_moves():
    [figure] = figures(start="BBBB", goal="AAAA", tree=True)
    (disks, move, below), row = towers.tree(figure)
    assert (disks, move, [box[:2] for box in below]) == (4, "BA", [(3, "BC"), (3, "CA")])
    assert row == hanoi.tower_moves(4, "B", "A")


def test_a_deck_has_a_slide_for_each_move(cli):
    assert cli("hanoi draw --disks 2 --steps --layout slides -o deck.pdf").status == 0
    slides = pdf.page_texts("deck.pdf")
    assert len(slides) == 4 and "Move 2: disk 2 from A to C" in slides[2]
