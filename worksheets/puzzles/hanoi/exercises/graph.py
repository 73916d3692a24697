"""Label the graph of all positions, and find the shortest route in it."""

from collections.abc import Hashable
from random import Random

from worksheets.base.sentences import needing
from worksheets.model.blocks import Board, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Flag, Options
from worksheets.model.records import Record, require
from worksheets.model.responses import Criterion, Grid, Moves, numbers
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.choosing import ends_apart
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.graph import every_position, graph_figure, neighbours, rows_of_graph
from worksheets.puzzles.hanoi.rules import CLASSIC, Move, Position, however_named, positions_along
from worksheets.puzzles.hanoi.search import searched

_DISKS, _BLANK, _LENGTH = 3, 6, 6


class GraphOptions(Options):
    detour = Flag()


class GraphRecord(Record):
    start: Position
    goal: Position
    blank: tuple[Position, ...]

    def kinship(self) -> tuple[Hashable, ...]:
        return (("route", however_named(self.start + self.goal)),)


def generate(options: GraphOptions, rng: Random) -> GraphRecord:
    """Every empty place has three neighbours, all with their names."""
    pairs = ends_apart(CLASSIC, _DISKS, _LENGTH, is_detour=options.detour)
    start, goal = rng.choice(pairs)
    inner = [at for at in every_position(_DISKS) if len(neighbours(at)) == 3]
    blank: list[Position] = []
    for position in rng.sample(inner, len(inner)):
        if position not in (start, goal) and not set(neighbours(position)) & set(blank):
            blank.append(position)
    if len(blank) < _BLANK:
        return generate(options, rng)
    return GraphRecord(start=start, goal=goal, blank=tuple(sorted(blank[:_BLANK])))


def _moves(record: GraphRecord) -> list[Move]:
    named = [record.start, record.goal, *record.blank]
    require(record.blank and len(set(named)) == len(named))
    require(set(named) <= set(every_position(_DISKS)))
    require(not any(other in record.blank for at in record.blank for other in neighbours(at)))
    moves, ways = searched(CLASSIC, record.start, record.goal)
    require(ways == 1 and len(moves) > 1)
    return moves


def present(record: GraphRecord, view: View) -> Presentation:
    moves, artist, say = _moves(record), Artist(_DISKS, view.lang), view.words("hanoi")
    route = positions_along(record.start, moves)
    largest = sum(move.disk == _DISKS for move in moves)
    key = "graph.once" if largest == 1 else "graph.twice"
    question = Question(
        needing(
            say("graph.route", start=record.start, goal=record.goal, disk=_DISKS), "start", "goal"
        ),
        Boxes((say("graph.all"), say("graph.largest", disk=_DISKS))),
        say(key, route=" – ".join(route), moves=len(moves), disk=_DISKS),
        responses=numbers(len(moves), largest),
    )
    notes = view.hints("hanoi")
    responses = (
        Grid([rows_of_graph(_DISKS)], (Criterion(notes("marking.graph"), points=2),)),
        Moves([moves], (Criterion(notes("marking.graph_route"), points=2),)),
    )
    return Presentation(
        say("graph.title"),
        say("graph.instructions"),
        [
            Board(
                graph_figure(artist, blank=record.blank, filled=False),
                "write",
                aside=(question,),
                responses=responses,
            )
        ],
        [Board(graph_figure(artist, route=route, blank=record.blank), "glance")],
        "hard" if largest > 1 else "medium",
        minutes=12,
        panels=[panels.rule(view), panels.names(view)],
        example=say("graph.example", start=record.start, goal=record.goal),
    )


def hints(record: GraphRecord, view: View) -> list[str]:
    say, first = view.hints("hanoi"), record.blank[0]
    one, other = (at for at in neighbours(first) if at[:-1] == first[:-1])
    step = positions_along(record.start, _moves(record))[1]
    return [
        say("hint.small_triangle"),
        say("hint.corner", one=one, other=other, position=first),
        say("hint.first_step", start=record.start, position=step),
    ]


EXERCISE = Exercise(GraphOptions, GraphRecord, generate, present, hints)
