"""Find a Hamiltonian path or cycle in a board's graph."""

from collections.abc import Hashable
from random import Random
from typing import Annotated, Literal, get_args

from worksheets.base.problems import (
    quoted,
    refusal,
)
from worksheets.base.sentences import joined
from worksheets.base.squares import Coordinates
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Options
from worksheets.model.records import Holds, Record, require
from worksheets.model.responses import Grid, board_work
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.graph import GRAPHS, graph_figure
from worksheets.puzzles.knight.right_answers import rows_of_tour
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tasks import (
    pattern,
)

GraphName = Literal["3x4", "cross", "3x3"]
_MINUTES = 8
_ALSO = {"3": "3x3", "4": "cross", "4x4": "cross", "4x3": "3x4"}


class _Graphs(Choice[GraphName]):
    def parse(self, typed: object) -> GraphName:
        text = "x".join(map(str, typed)) if isinstance(typed, tuple | list) else str(typed)
        name = "".join(text.lower().replace("×", "x").split())
        if (name := _ALSO.get(name, name)) not in GRAPHS:
            raise refusal("size-not-offered", value=quoted(text), sizes=self.values)
        return super().parse(name)


class GraphOptions(Options):
    size = _Graphs(get_args(GraphName), "3x4")
    coordinates = SQUARE_NAMES


class GraphRecord(Record):
    board: GraphName
    coordinates: Coordinates
    route: Annotated[Route, Holds(len)]

    def identity(self) -> Hashable:
        return self.board, self.route[0]

    def kinship(self) -> tuple[Hashable, ...]:
        return (("graph", pattern(GRAPHS[self.board].size, [(0, self.route[0])])),)


def generate(options: GraphOptions, rng: Random) -> GraphRecord:
    graph = GRAPHS[options.size]
    route = rng.choice([route for start in graph.places for route in graph.routes(start)])
    return GraphRecord(board=options.size, coordinates=options.coordinates, route=route)


def present(record: GraphRecord, view: View) -> Presentation:
    graph, route = GRAPHS[record.board], record.route
    routes = list(graph.routes(route[0])) if route[0] in graph.places else []
    require(route in routes)
    artist, say = Artist(graph.size, record.coordinates, view.lang), view.words("knight")
    kind = "cycle" if graph.closed else "path"
    instructions = [say("graph.instructions"), say(f"graph.{kind}")]
    if missing := graph.size.area - len(graph.places):
        instructions.insert(0, say("graph.missing", count=missing))
    others = tuple(
        Board(artist.numbers(dict(enumerate(other)), [0]), name=f"numbers-{number}")
        for number, other in enumerate((other for other in routes if other != route), 2)
    )
    criteria = board_work(view.hints("knight")("marking.graph"), _MINUTES)
    numbering = Grid([rows_of_tour(graph.size, tour) for tour in routes], criteria)
    return Presentation(
        say("graph.title"),
        joined(*instructions),
        [Board(graph_figure(artist, graph, route[:1]), "write", responses=(numbering,))],
        [Board(graph_figure(artist, graph, route), "read"), *[Boards(others)] * bool(others)],
        "medium",
        minutes=_MINUTES,
        panels=[panels.rule(view)],
        right_answers=say("all_answers", count=len(routes)),
        example=say(f"graph.{kind}_example"),
    )


def hints(record: GraphRecord, view: View) -> list[str]:
    graph, route, say = GRAPHS[record.board], record.route, view.hints("knight")
    artist = Artist(graph.size, record.coordinates, view.lang)
    narrow = min(route[1:], key=lambda square: sum(square in edge for edge in graph.edges))
    return [
        say("hint.graph_first"),
        say("hint.few_edges", square=artist.name(narrow)),
        say("hint.number_goes", number=2, square=artist.name(route[1])),
    ]


EXERCISE = Exercise(GraphOptions, GraphRecord, generate, present, hints)
