"""`hanoi draw`"""

import math

from worksheets.base.limits import MOST_FIGURES
from worksheets.base.problems import problem, refusal
from worksheets.drawing.captions import captioned
from worksheets.drawing.figure import Figure
from worksheets.model.options import Flag, Integer
from worksheets.model.puzzle import Command, Figures
from worksheets.model.shared_options import StepOptions
from worksheets.puzzles.hanoi.calls import MOST_IN_A_TREE, first_call, tree_figure
from worksheets.puzzles.hanoi.commands.solve import WayOptions
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.graph import MOST_IN_A_GRAPH, graph_figure
from worksheets.puzzles.hanoi.rules import CLASSIC, MOST_DISKS, is_tower, positions_along
from worksheets.puzzles.hanoi.ways import Way

_MOST_IN_A_FILM = 80


class DrawOptions(StepOptions, WayOptions):
    moves = Integer(0, 3**MOST_DISKS, None)
    graph = Flag()
    tree = Flag()

    def check(self) -> None:
        StepOptions.check(self)
        WayOptions.check(self)
        kinds = ["moves"] * (self.moves is not None)
        kinds += [name for name in ("graph", "tree", "steps") if getattr(self, name)]
        if kinds[1:]:
            raise refusal("hanoi.one-figure", kinds[1])
        start, goal = self.ends(self.disks)
        if self.graph and self.pegs > 3:
            raise refusal("hanoi.graph-of-four-pegs", "graph")
        if self.graph and len(start) > MOST_IN_A_GRAPH:
            raise refusal("hanoi.graph-too-large", "graph", limit=MOST_IN_A_GRAPH)
        is_transfer = self.rules == CLASSIC and is_tower(start) and is_tower(goal) and start != goal
        if self.tree and not is_transfer:
            raise refusal("hanoi.tree-needs-tower", "tree")
        if self.tree and len(start) > MOST_IN_A_TREE:
            raise refusal("hanoi.tree-too-large", "tree", limit=MOST_IN_A_TREE)


def draw(options: DrawOptions) -> Figures:
    """A shortest way from `start` to `goal` as a film strip, or with `steps` a figure a move.

    `moves` draws just the position after so many of them, and 0 is the start.
    `graph` draws every position, and marks the way if a start or a goal is named.
    `tree` draws the calls of the recursive solution.
    """
    start, goal = options.ends(options.disks)
    artist, way = Artist(len(start), options.lang, options.rules.pegs), options.way
    if options.tree:
        return Figures([tree_figure(artist, first_call(len(start), start[0], goal[0]))])
    if options.graph:
        route = positions_along(start, way.moves()) if options.names_an_end else []
        return Figures([graph_figure(artist, options.rules, route)])
    if options.steps:
        return Figures(_slides(artist, way), "step")
    if options.moves is not None:
        if options.moves > way.count:
            raise refusal("hanoi.past-the-goal", "moves", count=way.count)
        position, last = way.at(options.moves)
        return Figures([artist.position(position, [last] if last else None)])
    if way.count > _MOST_IN_A_FILM:
        notice = problem("hanoi.only-the-start", moves=way.count, limit=_MOST_IN_A_FILM)
        return Figures([artist.position(start)], notices=[notice])
    columns = min(way.count + 1, max(4, math.isqrt(way.count + 1)))
    return Figures([artist.film(start, way.moves(), columns)])


def _slides(artist: Artist, way: Way) -> list[Figure]:
    if way.count >= MOST_FIGURES:
        raise refusal("hanoi.too-many-steps", "steps", moves=way.count, limit=MOST_FIGURES)
    say, moves = artist.say, way.moves()
    captions = [say("slide.move", number=n, **move._asdict()) for n, move in enumerate(moves, 1)]
    return captioned(artist.frames(way.start, moves), [say("start"), *captions])


COMMAND = Command(DrawOptions, draw, "disks")
