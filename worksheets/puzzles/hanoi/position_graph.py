"""Draws the graph of all positions on three pegs, laid out as Sierpiński's triangle.

The largest disk's peg picks one of the three large triangles, the next disk's peg one of the three
within that, and so on. A line joins two positions that are one move apart.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from worksheets.drawing.board import shortened
from worksheets.drawing.figure import Box, Circle, Figure, Line, Point, Role, Shape
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.rules import CLASSIC, HanoiRules, Position
from worksheets.puzzles.hanoi.shapes import TEXT_SIZE, arrowhead, rounded_bar, small_text

MOST_DISKS_IN_A_GRAPH = 7
_MOST_DISKS_LABELLED = 4
"""With more disks, a position is a dot without its name."""
_LABEL_HEIGHT = 0.72
_DOT_WIDTH = 0.36
_SINE_OF_60 = 0.866


class _GraphMeasures(NamedTuple):
    node_width: float
    node_height: float
    edge_length: float
    """The distance between the centres of two neighbours."""
    arrowhead_length: float


def _measures(disks: int, rules: HanoiRules) -> _GraphMeasures:
    gap = 0.7 if rules.variant == "cyclic" else 0.5  # One-way lines need room for an arrowhead.
    if disks > _MOST_DISKS_LABELLED:
        return _GraphMeasures(_DOT_WIDTH, _DOT_WIDTH, _DOT_WIDTH + gap * 0.6, arrowhead_length=0.2)
    width = max(_LABEL_HEIGHT, 0.45 + TEXT_SIZE * rough_width("B" * disks))
    return _GraphMeasures(width, _LABEL_HEIGHT, width + gap, arrowhead_length=0.26)


def _place_in_triangle(position: Position) -> tuple[float, int]:
    """Return how many edges a position is right of the left corner, and its row from the top."""
    corners = {"A": (0.5, 0), "B": (0.0, 1), "C": (1.0, 1)}
    x, row = 0.0, 0
    for peg in position:
        corner_x, corner_row = corners[peg]
        x, row = 2 * x + corner_x, 2 * row + corner_row
        # Within a triangle the other two pegs swap, so that a move joins neighbouring corners.
        one, other = (corner for corner in corners if corner != peg)
        corners[one], corners[other] = corners[other], corners[one]
    return x, row


def rows_of_graph(disks: int) -> list[list[Position]]:
    """Return the positions as the graph prints them: row by row, each from the left."""
    rows: list[list[Position]] = [[] for _ in range(2**disks)]
    for position in sorted(CLASSIC.all_positions(disks), key=_place_in_triangle):
        _, row = _place_in_triangle(position)
        rows[row].append(position)
    return rows


def graph_figure(
    artist: HanoiArtist,
    rules: HanoiRules = CLASSIC,
    route: Sequence[Position] = (),
    blank: Collection[Position] = (),
    *,
    filled: bool = True,
) -> Figure:
    """Draw the graph with a route marked in it. The `blank` names show only if it is `filled`."""
    disks, say = artist.disks, artist.say
    measures = _measures(disks, rules)
    width, height, edge_length, _ = measures
    centres = {}
    for position in rules.all_positions(disks):
        across, row = _place_in_triangle(position)
        x = across * edge_length + width / 2
        y = row * _SINE_OF_60 * edge_length + height / 2
        centres[position] = (round(x, 4), round(y, 4))

    shapes = _lines(rules, centres, route, measures)
    on_route = set(route)
    for position, (x, y) in centres.items():
        if disks > _MOST_DISKS_LABELLED:
            shapes.append(Circle(x, y, width / 2, "dot" if position in on_route else "blank"))
            continue
        roles: list[Role] = ["highlight", "mark"] if position in on_route else ["blank"]
        shapes += [rounded_bar(x, y, width, height, role) for role in roles]
        if position not in blank:
            shapes.append(small_text(x, y, position))
        elif filled:
            shapes.append(small_text(x, y, position, "answer"))

    corners = say.listed(peg * disks for peg in rules.pegs)
    sentences = [say("alt.graph", count=len(centres), corners=corners)]
    if blank and not filled:
        sentences.append(say("alt.blank", count=len(blank)))
    if route:
        sentences.append(say("alt.route", route=", ".join(route)))
    side = (2**disks - 1) * edge_length
    box = Box(0, 0, side + width, side * _SINE_OF_60 + height)
    return Figure(box, tuple(shapes), say("alt.graph_title", count=disks), " ".join(sentences))


def _lines(
    rules: HanoiRules,
    centres: Mapping[Position, Point],
    route: Sequence[Position],
    measures: _GraphMeasures,
) -> list[Shape]:
    """Draw a line for each move, a thick one along the route, and arrowheads on one-way moves."""
    lines: list[Shape] = []
    arrowheads: list[Shape] = []
    for position, start in centres.items():
        for neighbour in rules.neighbours(position):
            end = centres[neighbour]
            if rules.variant == "cyclic":
                lines.append(Line((start, end), "edge"))
                is_level = start[1] == end[1]
                to_outline = measures.node_width / 2 if is_level else measures.node_height * 0.58
                behind, tip = shortened(start, end, head=0, tail=to_outline)
                arrowheads.append(arrowhead(behind, tip, measures.arrowhead_length))
            elif position < neighbour:  # The move back has the same line.
                lines.append(Line((start, end), "edge"))
    lines += [Line((centres[one], centres[other]), "route") for one, other in pairwise(route)]
    return lines + arrowheads
