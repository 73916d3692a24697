"""Pupils find a Hamiltonian path or cycle in a board's graph."""

from collections.abc import Hashable
from random import Random
from typing import Annotated, Literal, get_args

from worksheets.base.problems import quoted, refusal
from worksheets.base.sentences import joined
from worksheets.base.squares import Coordinates
from worksheets.model.blocks import Block, Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import OneOf, Options
from worksheets.model.records import Holds, Record, require
from worksheets.model.responses import Grid
from worksheets.model.shared_options import SQUARE_NAMES
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.drawn_hints import hint_words, number_goes
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.planar_graphs import GRAPHS, board_beside_graph, graph_alone
from worksheets.puzzles.knight.right_answers import further_tours, rows_of_tour
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tasks import pattern_of

GraphName = Literal["3x4", "cross", "3x3"]
_OTHER_SPELLINGS = {"3": "3x3", "4": "cross", "4x4": "cross", "4x3": "3x4"}
_MINUTES = 8


class _GraphChoice(OneOf[GraphName]):
    """One of the graphs, which may also be typed as its board's size."""

    def parse(self, typed: object) -> GraphName:
        text = "x".join(map(str, typed)) if isinstance(typed, tuple | list) else str(typed)
        compact = "".join(text.lower().replace("×", "x").split())
        name = _OTHER_SPELLINGS.get(compact, compact)
        if name not in GRAPHS:
            raise refusal("size-not-offered", value=quoted(text), sizes=self.values)
        return super().parse(name)


class BoardGraphOptions(Options):
    size = _GraphChoice(get_args(GraphName), "3x4")
    coordinates = SQUARE_NAMES


class BoardGraphRecord(Record):
    board: GraphName
    coordinates: Coordinates
    route: Annotated[Route, Holds(len)]

    def identity(self) -> Hashable:
        return self.board, self.route[0]

    def kinship(self) -> tuple[Hashable, ...]:
        return (("graph", pattern_of(GRAPHS[self.board].size, [(0, self.route[0])])),)

    def artist(self, view: View) -> KnightArtist:
        return KnightArtist(GRAPHS[self.board].size, self.coordinates, view.lang)


def generate(options: BoardGraphOptions, rng: Random) -> BoardGraphRecord:
    graph = GRAPHS[options.size]
    route = rng.choice([tour for start in graph.nodes for tour in graph.tours_from(start)])
    return BoardGraphRecord(board=options.size, coordinates=options.coordinates, route=route)


def present(record: BoardGraphRecord, view: View) -> Presentation:
    graph, route = GRAPHS[record.board], record.route
    require(route[0] in graph.nodes)
    tours = graph.tours_from(route[0])
    require(route in tours)
    artist, say = record.artist(view), view.words("knight")
    kind = "cycle" if graph.closed else "path"
    instructions = [say("graph.instructions"), say(f"graph.{kind}")]
    if graph.missing_squares:
        instructions.insert(0, say("graph.missing", count=len(graph.missing_squares)))
    criteria = view.marking("knight.graph", _MINUTES)
    numbering = Grid([rows_of_tour(graph.size, tour) for tour in tours], criteria)
    begun = board_beside_graph(artist, graph, route[:1])
    answer: list[Block] = [Board(board_beside_graph(artist, graph, route), "read")]
    if others := [tour for tour in tours if tour != route]:
        answer.append(Boards(tuple(further_tours(artist, others, given=1))))
    return Presentation(
        title=say("graph.title"),
        instructions=joined(*instructions),
        question=[Board(begun, "write", responses=(numbering,))],
        answer=answer,
        level="medium",
        minutes=_MINUTES,
        panels=[panels.move_panel(view)],
        right_answers=say("all_answers", count=len(tours)),
        example=say(f"graph.{kind}_example"),
    )


def hints(record: BoardGraphRecord, view: View) -> list[str]:
    graph, route = GRAPHS[record.board], record.route
    artist, say = record.artist(view), hint_words(view, graph.size)
    fewest_edges = min(route[1:], key=lambda square: sum(square in edge for edge in graph.edges))
    return [
        say("hint.graph_first"),
        DrawnHint(
            say("hint.few_edges", square=artist.name(fewest_edges)),
            graph_alone(artist, graph, route[0], framed=fewest_edges),
        ),
        number_goes(artist, {0: route[0]}, 1, route[1], say),
    ]


EXERCISE = Exercise(BoardGraphOptions, BoardGraphRecord, generate, present, hints)
