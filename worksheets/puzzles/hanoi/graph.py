"""The graph of all positions on three pegs, laid out as Sierpiński's triangle."""

from collections.abc import Collection, Sequence
from itertools import pairwise, product

from worksheets.drawing.board import shortened
from worksheets.drawing.figure import Box, Circle, Figure, Line, Point, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.rules import CLASSIC, Position, Rules, after, third_peg
from worksheets.puzzles.hanoi.shapes import LARGE_TEXT, TEXT, arrowhead, bar

MOST_IN_A_GRAPH = 7
_MOST_LABELLED = 4
_NODE_HEIGHT, _SINE_OF_60 = 0.72, 0.866


def every_position(disks: int) -> list[Position]:
    return list(map("".join, product(CLASSIC.pegs, repeat=disks)))


def neighbours(position: Position, rules: Rules = CLASSIC) -> list[Position]:
    return [after(position, move) for move in rules.moves(position)]


def _place(position: Position) -> Point:
    """In edges, from the left corner and from the top. Each disk picks one of three triangles."""
    corners, x, y = {"A": (0.5, 0), "B": (0.0, 1), "C": (1.0, 1)}, 0.0, 0.0
    for peg in position:
        x, y = 2 * x + corners[peg][0], 2 * y + corners[peg][1]
        # Within a triangle the other two pegs swap, so that a move joins neighbouring corners.
        corners = {one: corners[one if one == peg else third_peg(peg, one)] for one in corners}
    return x, y * _SINE_OF_60


def rows_of_graph(disks: int) -> list[list[Position]]:
    """Return the positions as the graph prints them: row by row, each from the left."""
    rows: dict[float, list[Position]] = {}
    for position in sorted(every_position(disks), key=_place):
        _, y = _place(position)
        rows.setdefault(y, []).append(position)
    return [rows[y] for y in sorted(rows)]


def graph_figure(
    artist: Artist,
    rules: Rules = CLASSIC,
    route: Sequence[Position] = (),
    blank: Collection[Position] = (),
    *,
    filled: bool = True,
) -> Figure:
    disks, say = artist.disks, artist.say
    is_labelled = disks <= _MOST_LABELLED
    width = max(_NODE_HEIGHT, 0.45 + TEXT * rough_width("B" * disks)) if is_labelled else 0.36
    height = _NODE_HEIGHT if is_labelled else width
    edge = width + (0.5 if rules.variant != "cyclic" else 0.7) * (1 if is_labelled else 0.6)
    at = {
        position: (round(x * edge + width / 2, 4), round(y * edge + height / 2, 4))
        for position in every_position(disks)
        for x, y in [_place(position)]
    }
    links = [(one, other) for one in at for other in neighbours(one, rules)]
    is_one_way = rules.variant == "cyclic"
    shapes: list[Shape] = [Line((at[a], at[b]), "edge") for a, b in links if a < b or is_one_way]
    shapes += [Line((at[a], at[b]), "route") for a, b in pairwise(route)]
    for a, b in links if is_one_way else ():
        clear = width / 2 if at[a][1] == at[b][1] else height * 0.58
        shapes.append(arrowhead(*shortened(at[a], at[b], 0, clear), 0.26 if is_labelled else 0.2))
    on_route = set(route)
    for position, (x, y) in at.items():
        if not is_labelled:
            shapes.append(Circle(x, y, width / 2, "dot" if position in on_route else "blank"))
            continue
        is_asked = position in blank
        roles: list[Role] = ["highlight", "mark"] if position in on_route else ["blank"]
        shapes += [bar(x, y, width, height, role) for role in roles]
        if filled or not is_asked:
            role: Role = "answer" if is_asked else "note"
            shapes.append(Text(x, y, TEXT, position, role, largest=LARGE_TEXT))
    words = [say("alt.graph", count=len(at), corners=say.listed(p * disks for p in rules.pegs))]
    words += [say("alt.blank", count=len(blank))] * bool(blank and not filled)
    words += [say("alt.route", route=", ".join(route))] * bool(route)
    side = (2**disks - 1) * edge
    box = Box(0, 0, side + width, side * _SINE_OF_60 + height)
    return Figure(box, tuple(shapes), say("alt.graph_title", count=disks), " ".join(words))
