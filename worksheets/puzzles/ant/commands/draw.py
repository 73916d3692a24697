"""`ant draw`"""

from dataclasses import replace
from itertools import islice

from worksheets.base.problems import problem, refusal
from worksheets.drawing.captions import captioned
from worksheets.drawing.figure import Figure, tiled
from worksheets.model.options import Flag
from worksheets.model.puzzle import Command, Figures
from worksheets.model.shared_options import StepOptions
from worksheets.puzzles.ant.areas import around, occupied
from worksheets.puzzles.ant.commands.solve import WalkOptions
from worksheets.puzzles.ant.portrait import portrait
from worksheets.puzzles.ant.rules import Scene
from worksheets.puzzles.ant.world import film, from_white

_FEW_MOVES, _MOST_IN_A_STRIP, _MOST_STEPS = 11, 59, 500
_MOST_ON_A_GRID, _MOST_IN_STEPS = 24, 40
"""Cells across."""
_ROOM = 17, 17


class DrawOptions(StepOptions, WalkOptions):
    strip = Flag()

    @property
    def length(self) -> int:
        is_stepwise = self.steps or self.strip
        return _FEW_MOVES if is_stepwise and "moves" not in self.given else self.moves

    def check(self) -> None:
        StepOptions.check(self)
        WalkOptions.check(self)
        if self.strip and self.steps:
            raise refusal("ant.strip-or-steps", "strip")
        if self.strip and self.length > _MOST_IN_A_STRIP:
            raise refusal("ant.strip-too-long", "moves", limit=_MOST_IN_A_STRIP)
        if self.steps and self.length > _MOST_STEPS:
            raise refusal("ant.too-many-steps", "moves", limit=_MOST_STEPS)


def draw(options: DrawOptions) -> Figures:
    """The grid when each ant has made so many `moves`: 11,000, unless you say otherwise.

    `strip` shows every step in one figure, and `steps` gives a figure for each. Both show 11
    moves, unless you say otherwise.
    """
    artist = options.artist
    if options.steps:
        return Figures(captioned(*_frames(options)), "step")
    if options.strip:
        frames, captions = _frames(options)
        strip = tiled(frames, 4 if len(frames) <= 16 else 6, artist.title, captions)
        return Figures([replace(strip, description=frames[-1].description)])
    world = from_white(artist.rule, options.length, options.starts)
    if world.colored <= _MOST_ON_A_GRID**2:
        scene = world.scene()
        area = around(options.grid, occupied(scene), margin=1)
        if area.across <= _MOST_ON_A_GRID:
            return Figures([artist.board(area, scene)])
    figure, block = portrait(world, artist, _ROOM)
    return Figures([figure], notices=[problem("ant.drawn-coarsely", side=block)] * (block > 1))


def _frames(asked: DrawOptions) -> tuple[list[Figure], list[str]]:
    """All show the same part of the grid, so that nothing jumps."""
    artist, visited = asked.artist, [ant.cell for ant in asked.starts]
    scenes = []
    for scene in islice(film(artist.rule, Scene({}, asked.starts)), asked.length + 1):
        visited += [ant.cell for ant in scene.ants]
        if around(asked.grid, visited).across > _MOST_IN_STEPS:
            raise refusal("ant.steps-too-wide", limit=_MOST_IN_STEPS)
        scenes.append(scene)
    area = around(asked.grid, visited, margin=int(asked.steps or asked.length < 3))
    captions = [
        artist.say("word.step", number=n) if n else artist.say("start") for n in range(len(scenes))
    ]
    return [artist.board(area, scene) for scene in scenes], captions


COMMAND = Command(DrawOptions, draw, "moves")
