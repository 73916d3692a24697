"""Label the graph of all positions, and find the shortest route in it."""

from collections.abc import Hashable
from random import Random

from worksheets.base.sentences import needing
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Flag, Options
from worksheets.model.records import Record, require
from worksheets.model.responses import Criterion, Grid, Moves
from worksheets.model.usual_blocks import ask_for_numbers
from worksheets.puzzles.hanoi import panels
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.breadth_first import search_way
from worksheets.puzzles.hanoi.choosing import starts_and_goals
from worksheets.puzzles.hanoi.hints import with_disk_marked, with_last_move
from worksheets.puzzles.hanoi.position_graph import graph_figure, rows_of_graph
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    Move,
    Position,
    after,
    is_tower,
    positions_along,
    with_pegs_renamed,
)

_DISKS = 3
_BLANK_NAMES = 6
_ROUTE_LENGTH = 6


class PositionGraphOptions(Options):
    detour = Flag()


class PositionGraphRecord(Record):
    start: Position
    goal: Position
    blank: tuple[Position, ...]
    """The positions whose names pupils fill in."""

    def kinship(self) -> tuple[Hashable, ...]:
        return (("route", with_pegs_renamed(self.start + self.goal)),)


def generate(options: PositionGraphOptions, rng: Random) -> PositionGraphRecord:
    """Choose a route, and blank names that each have three neighbours with printed names."""
    routes = starts_and_goals(CLASSIC, _DISKS, _ROUTE_LENGTH, is_detour=options.detour)
    # The towers are the graph's corners, which have only two neighbours.
    candidates = [position for position in CLASSIC.all_positions(_DISKS) if not is_tower(position)]
    while True:
        start, goal = rng.choice(routes)
        blank: list[Position] = []
        for position in rng.sample(candidates, len(candidates)):
            has_printed_neighbours = set(blank).isdisjoint(CLASSIC.neighbours(position))
            if position not in (start, goal) and has_printed_neighbours:
                blank.append(position)
        if len(blank) >= _BLANK_NAMES:
            chosen = tuple(sorted(blank[:_BLANK_NAMES]))
            return PositionGraphRecord(start=start, goal=goal, blank=chosen)


def _only_shortest_way(record: PositionGraphRecord) -> list[Move]:
    """Return the route's moves, and refuse a record whose task has no single answer."""
    positions = [record.start, record.goal, *record.blank]
    require(record.blank and len(set(positions)) == len(positions))
    require(set(positions) <= set(CLASSIC.all_positions(_DISKS)))
    for position in record.blank:
        require(set(record.blank).isdisjoint(CLASSIC.neighbours(position)))
    moves, way_count = search_way(CLASSIC, record.start, record.goal)
    require(way_count == 1 and len(moves) > 1)
    return moves


def present(record: PositionGraphRecord, view: View) -> Presentation:
    moves = _only_shortest_way(record)
    artist = HanoiArtist(_DISKS, view.lang)
    say, notes = view.words("hanoi"), view.notes("hanoi")
    route = positions_along(record.start, moves)
    moves_of_disk_3 = [move.disk for move in moves].count(_DISKS)
    prompt = say("graph.route", start=record.start, goal=record.goal, disk=_DISKS)
    message = "graph.once" if moves_of_disk_3 == 1 else "graph.twice"
    question = ask_for_numbers(
        needing(prompt, "start", "goal"),
        {say("graph.all"): len(moves), say("graph.largest", disk=_DISKS): moves_of_disk_3},
        say(message, route=" – ".join(route), moves=len(moves), disk=_DISKS),
    )
    responses = (
        Grid(
            [rows_of_graph(_DISKS)],
            (Criterion(notes("marking.graph"), 2, credit="less-for-mistakes"),),
        ),
        Moves([moves], (Criterion(notes("marking.graph_route"), points=2),)),
    )
    asked = graph_figure(artist, blank=record.blank, filled=False)
    solved = graph_figure(artist, route=route, blank=record.blank)
    return Presentation(
        title=say("graph.title"),
        instructions=say("graph.instructions"),
        question=[Board(asked, "write", aside=(question,), responses=responses)],
        answer=[Board(solved, "glance")],
        level="hard" if moves_of_disk_3 > 1 else "medium",
        minutes=12,
        panels=[panels.rule(view), panels.position_names(view)],
        example=say("graph.example", start=record.start, goal=record.goal),
    )


def hints(record: PositionGraphRecord, view: View) -> list[str]:
    say = view.notes("hanoi")
    blank = record.blank[0]
    # In a smallest triangle, only the last letter changes.
    one, other = (corner for corner in CLASSIC.neighbours(blank) if corner[:-1] == blank[:-1])
    corner = say("hint.corner", one=one, other=other, position=blank)
    first_move = _only_shortest_way(record)[0]
    first_step = say(
        "hint.first_step", start=record.start, position=after(record.start, first_move)
    )
    return [
        say("hint.small_triangle"),
        with_disk_marked(corner, blank, disk=1, view=view),
        with_last_move(first_step, record.start, [first_move], view),
    ]


EXERCISE = Exercise(PositionGraphOptions, PositionGraphRecord, generate, present, hints)
