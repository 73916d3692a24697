"""Small boards redrawn as graphs in which no edges cross."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from worksheets.base.squares import Size, Square
from worksheets.drawing.board import centre, cross, fill
from worksheets.drawing.figure import Box, Circle, Figure, Line, Point, Role, Shape, Text, moved
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.rules import Route, is_jump


@dataclass(frozen=True)
class Graph:
    size: Size
    closed: bool
    """Whether a cycle is asked for, or only a path."""
    rings: tuple[tuple[float, Route], ...]
    """The layout: squares spread evenly around circles of these radii."""

    @property
    def places(self) -> dict[Square, Point]:
        places = {}
        for radius, squares in self.rings:
            for index, square in enumerate(squares):
                angle = math.tau * (index + (0.5 if len(squares) == 4 else 0)) / len(squares)
                places[square] = (radius * math.sin(angle), -radius * math.cos(angle))
        return places

    @property
    def edges(self) -> list[tuple[Square, Square]]:
        return [pair for pair in combinations(sorted(self.places), 2) if is_jump(*pair)]

    def routes(self, start: Square) -> Iterator[Route]:
        """Every Hamiltonian path, or cycle, from the start."""
        squares, stack = sorted(self.places), list[Route]([(start,)])
        while stack:
            route = stack.pop()
            stack += [(*route, to) for to in squares if to not in route and is_jump(route[-1], to)]
            if len(route) == len(squares) and (not self.closed or is_jump(route[-1], start)):
                yield route


GRAPHS = {
    "3x4": Graph(
        Size(3, 4),
        closed=False,
        rings=(
            (2.6, ((1, 2), (2, 0), (0, 1), (1, 3), (2, 1), (0, 0))),
            (1.3, ((1, 1), (0, 3), (2, 2), (1, 0), (0, 2), (2, 3))),
        ),
    ),
    "cross": Graph(
        Size(4, 4),
        closed=True,
        rings=(
            (3.5, ((0, 1), (1, 3), (3, 2), (2, 0))),
            (2.25, ((2, 2), (2, 1), (1, 1), (1, 2))),
            (1.0, ((1, 0), (0, 2), (2, 3), (3, 1))),
        ),
    ),
    "3x3": Graph(
        Size(3, 3),
        closed=True,
        rings=((2.1, ((0, 0), (1, 2), (2, 0), (0, 1), (2, 2), (1, 0), (0, 2), (2, 1))),),
    ),
}
_NODE = 0.42


def graph_figure(artist: Artist, graph: Graph, route: Route) -> Figure:
    """The board beside its graph. The route may be just its start."""
    say, places = artist.say, graph.places
    missing = [square for square in graph.size.squares() if square not in places]
    marks = (
        artist.answers(dict(enumerate(route)), [0])
        if route[1:]
        else artist.numerals({0: route[0]}, [0])
    )
    marks += [line for square in missing for line in cross(centre(square), 0.5, "grid")]
    edges = "; ".join(f"{artist.name(a)}–{artist.name(b)}" for a, b in graph.edges)
    taken = say("alt.route", squares=", ".join(map(artist.name, route)))
    board = artist.board(
        f"{say('graph.alt', edges=edges)} {taken}",
        marks,
        [fill(square, "shade") for square in missing],
        checkered=False,
    )
    jumps = pairwise((*route, route[0]) if graph.closed and len(route) > 1 else route)
    # Beside a route, the other edges are dashed: a copier evens out mere widths.
    role: Role = "edge" if len(route) == 1 else "cut"
    shapes: list[Shape] = [Line((places[a], places[b]), role) for a, b in graph.edges]
    shapes += [Line((places[a], places[b]), "route") for a, b in jumps]
    shapes.append(Circle(*places[route[0]], _NODE + 0.09, "node"))
    shapes += [Circle(x, y, _NODE, "blank") for x, y in places.values()]
    text = 0.29 if artist.coordinates == "index" else 0.38
    shapes += [
        Text(*places[square], text, artist.name(square).replace("\N{NO-BREAK SPACE}", ""), "note")
        for square in places
    ]
    half_width, half_height = (max(abs(p[axis]) for p in places.values()) + 0.55 for axis in (0, 1))
    middle = (graph.size.columns + 1.1 + half_width, graph.size.rows / 2)
    half_height = max(half_height, middle[1] + 0.55)
    left = board.box.left
    box = Box(left, middle[1] - half_height, middle[0] + half_width - left, 2 * half_height)
    return Figure(box, (*board.shapes, *moved(shapes, *middle)), board.title, board.description)
