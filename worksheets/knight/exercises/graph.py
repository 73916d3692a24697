"""Find a Hamiltonian path or cycle in a board's graph."""

from collections.abc import Hashable
from random import Random
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from worksheets.base.errors import OptionError
from worksheets.base.squares import Coordinates
from worksheets.knight.figures import Artist
from worksheets.knight.graph import GRAPHS, graph_figure
from worksheets.knight.rules import Route
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Options, Presentation, Record, View, require
from worksheets.model.fields import NamingOption

_WORKING = "3x4, cross (4x4 without its corners) or 3x3 (without its centre)"
_ALSO = {"3": "3x3", "4": "cross", "4x4": "cross", "4x3": "3x4"}


def _graph_name(typed: object) -> str:
    text = "x".join(map(str, typed)) if isinstance(typed, tuple | list) else str(typed)
    name = "".join(text.lower().replace("×", "x").split())
    if (name := _ALSO.get(name, name)) not in GRAPHS:
        raise OptionError("size", f"knight.graph does not work on {text}. Use {_WORKING}.")
    return name


class GraphOptions(Options):
    size: Annotated[str, BeforeValidator(_graph_name)] = Field("3x4", description=_WORKING)
    coordinates: NamingOption = "chess"


class GraphRecord(Record):
    board: Literal["3x4", "cross", "3x3"]
    coordinates: Coordinates
    route: Annotated[Route, Field(min_length=1)]

    def identity(self) -> Hashable:
        return self.board, self.route[0]


def generate(options: GraphOptions, rng: Random) -> GraphRecord:
    graph = GRAPHS[options.size]
    route = rng.choice([route for start in graph.places for route in graph.routes(start)])
    return GraphRecord.model_validate(
        {"board": options.size, "coordinates": options.coordinates, "route": route}
    )


def present(record: GraphRecord, view: View) -> Presentation:
    graph, route = GRAPHS[record.board], record.route
    routes = list(graph.routes(route[0])) if route[0] in graph.places else []
    require(route in routes, "its answer visits every square")
    artist = Artist(graph.size, record.coordinates, view.lang)
    say, kind = artist.say, "cycle" if graph.closed else "path"
    instructions = [say("graph.instructions"), say(f"graph.{kind}")]
    if graph.closed:
        instructions.insert(0, say("graph.missing"))
    caption = say("graph.count", count=len(routes), square=artist.name(route[0]))
    return Presentation(
        say("graph.title"),
        " ".join(instructions),
        [Board(graph_figure(artist, graph, route[:1]), "large")],
        say(f"graph.{kind}_note"),
        [Board(graph_figure(artist, graph, route), caption=caption)],
    )


EXERCISE = Exercise(GraphOptions, GraphRecord, generate, present)
