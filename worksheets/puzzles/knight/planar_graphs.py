"""Redraws small boards as graphs in which no edges cross."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from worksheets.base.squares import Size, Square
from worksheets.drawing.board import centre, cross, fill
from worksheets.drawing.figure import (
    Box,
    Circle,
    Figure,
    Line,
    Point,
    Rect,
    Role,
    Shape,
    Text,
    moved,
)
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.holes import with_holes
from worksheets.puzzles.knight.rules import Route, is_jump
from worksheets.puzzles.knight.tours.backtracking import completions

_NODE_RADIUS = 0.42
_MARGIN = 0.55
_GAP_BESIDE_BOARD = 1.1


class _Orbit(NamedTuple):
    """A circle around which the nodes of these squares are spread evenly, clockwise."""

    radius: float
    squares: tuple[Square, ...]


@dataclass(frozen=True)
class PlanarGraph:
    size: Size
    closed: bool
    """Whether a cycle is asked for, or only a path."""
    orbits: tuple[_Orbit, ...]

    @cached_property
    def nodes(self) -> dict[Square, Point]:
        """Return where each square's node is drawn, around the origin."""
        nodes = {}
        for radius, squares in self.orbits:
            # Four nodes stand at the corners of an upright square, and others start at the top.
            offset = 0.5 if len(squares) == 4 else 0
            for index, square in enumerate(squares):
                angle = math.tau * (index + offset) / len(squares)
                nodes[square] = (radius * math.sin(angle), -radius * math.cos(angle))
        return nodes

    @property
    def edges(self) -> list[tuple[Square, Square]]:
        return [pair for pair in combinations(sorted(self.nodes), 2) if is_jump(*pair)]

    @property
    def missing_squares(self) -> list[Square]:
        return [square for square in self.size.squares() if square not in self.nodes]

    def tours_from(self, start: Square) -> list[Route]:
        """Return every Hamiltonian path, or cycle, from the start. Seeds rely on their order."""
        board = with_holes(self.size, self.missing_squares)
        return sorted(completions(board, (start,), self.closed), reverse=True)


GRAPHS = {
    "3x4": PlanarGraph(
        Size(3, 4),
        closed=False,
        orbits=(
            _Orbit(2.6, ((1, 2), (2, 0), (0, 1), (1, 3), (2, 1), (0, 0))),
            _Orbit(1.3, ((1, 1), (0, 3), (2, 2), (1, 0), (0, 2), (2, 3))),
        ),
    ),
    "cross": PlanarGraph(
        Size(4, 4),
        closed=True,
        orbits=(
            _Orbit(3.5, ((0, 1), (1, 3), (3, 2), (2, 0))),
            _Orbit(2.25, ((2, 2), (2, 1), (1, 1), (1, 2))),
            _Orbit(1.0, ((1, 0), (0, 2), (2, 3), (3, 1))),
        ),
    ),
    "3x3": PlanarGraph(
        Size(3, 3),
        closed=True,
        orbits=(_Orbit(2.1, ((0, 0), (1, 2), (2, 0), (0, 1), (2, 2), (1, 0), (0, 2), (2, 1))),),
    ),
}


def board_beside_graph(artist: KnightArtist, graph: PlanarGraph, route: Route) -> Figure:
    """Draw the board and its graph, with the route on both. The route may be just its start."""
    board = _numbered_board(artist, graph, route)
    half_width = max(abs(x) for x, _ in graph.nodes.values()) + _MARGIN
    middle_x = graph.size.columns + _GAP_BESIDE_BOARD + half_width
    middle_y = graph.size.rows / 2
    half_height = max(middle_y, *(abs(y) for _, y in graph.nodes.values())) + _MARGIN
    left = board.box.left
    box = Box(left, middle_y - half_height, middle_x + half_width - left, 2 * half_height)
    shapes = moved(_graph_shapes(artist, graph, route), middle_x, middle_y)
    return Figure(box, (*board.shapes, *shapes), board.title, board.description)


def graph_alone(artist: KnightArtist, graph: PlanarGraph, start: Square, framed: Square) -> Figure:
    """Draw the graph without its board, and with a frame around one node."""
    half_width = max(abs(x) for x, _ in graph.nodes.values()) + _MARGIN
    half_height = max(abs(y) for _, y in graph.nodes.values()) + _MARGIN
    box = Box(-half_width, -half_height, 2 * half_width, 2 * half_height)
    x, y = graph.nodes[framed]
    shapes = (*_graph_shapes(artist, graph, (start,)), Rect(x - 0.5, y - 0.5, 1, 1, "mark"))
    description = artist.say("alt.framed", squares=artist.name(framed), count=1)
    return Figure(box, shapes, artist.say("graph.title"), description)


def _numbered_board(artist: KnightArtist, graph: PlanarGraph, route: Route) -> Figure:
    """Draw the board with the route's numbers, and describe the graph too."""
    if len(route) > 1:
        marks = artist.key_numerals(route, given=[0])
    else:
        marks = artist.numerals({0: route[0]}, bold=[0])
    for square in graph.missing_squares:
        marks += cross(centre(square), 0.5, "grid")
    shading = [fill(square, "shade") for square in graph.missing_squares]
    edges = "; ".join(f"{artist.name(a)}–{artist.name(b)}" for a, b in graph.edges)
    about_graph = artist.say("graph.alt", edges=edges)
    about_route = artist.say("alt.route", squares=artist.names_in_order(route))
    return artist.board(f"{about_graph} {about_route}", marks, shading, checkered=False)


def _graph_shapes(artist: KnightArtist, graph: PlanarGraph, route: Route) -> list[Shape]:
    """Return the edges, the route along them and the named nodes, around the origin."""
    nodes, is_solved = graph.nodes, len(route) > 1
    # Beside a route, the other edges are dashed: a copier evens out mere widths.
    edge_role: Role = "cut" if is_solved else "edge"
    shapes: list[Shape] = [Line((nodes[a], nodes[b]), edge_role) for a, b in graph.edges]
    travelled = (*route, route[0]) if graph.closed and is_solved else route
    shapes += [Line((nodes[a], nodes[b]), "route") for a, b in pairwise(travelled)]
    shapes.append(Circle(*nodes[route[0]], _NODE_RADIUS + 0.09, "node"))
    shapes += [Circle(x, y, _NODE_RADIUS, "blank") for x, y in nodes.values()]
    text_size = 0.29 if artist.coordinates == "index" else 0.38
    for square, (x, y) in nodes.items():
        name = artist.name(square).replace("\N{NO-BREAK SPACE}", "")
        shapes.append(Text(x, y, text_size, name, "note"))
    return shapes
