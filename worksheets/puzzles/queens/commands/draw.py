"""`queens draw`"""

import math
from collections.abc import Sequence
from itertools import islice

from worksheets.base.limits import MOST_FIGURES
from worksheets.base.problems import NoSolutionError, refusal
from worksheets.drawing.captions import captioned
from worksheets.drawing.figure import Figure, tiled
from worksheets.model.options import Flag, Integer
from worksheets.model.puzzle import Command, Figures
from worksheets.model.shared_options import StepOptions
from worksheets.puzzles.queens import steps as search
from worksheets.puzzles.queens.commands.solve import PositionOptions
from worksheets.puzzles.queens.rules import LARGEST, Placement, conflicts
from worksheets.puzzles.queens.search_slides import stages, with_program
from worksheets.puzzles.queens.subtree import subtree_figure
from worksheets.puzzles.queens.symmetry import family


class DrawOptions(StepOptions, PositionOptions):
    attacks = Flag()
    given_only = Flag()
    tree = Flag()
    depth = Integer(0, LARGEST, None)

    def check(self) -> None:
        super().check()
        if self.depth is not None and not self.tree:
            raise refusal("queens.depth-without-tree", "depth")
        for other in ("all", "fundamental", "attacks", "given_only", "steps"):
            if self.tree and getattr(self, other):
                raise refusal("queens.not-with-tree", other)
        if (self.attacks or self.given_only) and (self.all or self.fundamental or self.steps):
            raise refusal("queens.one-position", "attacks" if self.attacks else "given_only")
        if self.steps and self.fundamental:
            raise refusal("queens.steps-without-families", "steps")


def draw(options: DrawOptions) -> Figures:
    """A solution, or a gallery of `all` or the `fundamental` ones, with the given `queens`.

    `given_only` draws just those queens, and `attacks` also crosses out what they attack.
    `steps` gives a figure for each queen that the search places or takes back.
    `tree` draws the search tree below the given queens, whole or to a `depth`.
    """
    artist, given = options.artist, options.standing
    if options.tree:
        if conflicts(given):
            raise NoSolutionError(options.why_none())
        return Figures([subtree_figure(artist, given, options.depth)])
    if options.attacks:
        return Figures([artist.attacks(given or [(artist.size // 2, (artist.size - 1) // 2)])])
    if options.given_only:
        return Figures([artist.position(given)])
    if options.steps:
        return Figures(_slides(options), "step")
    found = list(islice(options.solutions(every=options.all), MOST_FIGURES + 1))
    if not found:
        raise NoSolutionError(options.why_none())
    if len(found) > MOST_FIGURES:
        raise refusal("queens.gallery-too-large", "size", limit=MOST_FIGURES)
    return Figures([_gallery(options, found) if found[1:] else artist.solution(found[0], given)])


def _gallery(asked: DrawOptions, found: Sequence[Placement]) -> Figure:
    say = asked.artist.say
    captions = [
        say("gallery.caption", number=number, count=len(family(solution)))
        if asked.fundamental
        else say.number(number)
        for number, solution in enumerate(found, 1)
    ]
    figures = [asked.artist.solution(solution, asked.standing) for solution in found]
    title = say("gallery.title", count=len(found), size=asked.artist.size)
    return tiled(figures, math.ceil(math.sqrt(len(found))), title, captions)


def _slides(asked: DrawOptions) -> list[Figure]:
    if conflicts(asked.standing):
        raise NoSolutionError(asked.why_none())
    taken, changes = [], 1
    for step in search.steps(asked.artist.size, asked.standing):
        taken.append(step)
        changes += step.kind != "refuse"
        if changes > MOST_FIGURES:
            raise refusal("queens.too-many-steps", "steps", limit=MOST_FIGURES)
        if step.kind == "solution" and not asked.all:
            break
    shown = list(stages(asked.artist, asked.standing, taken))
    if asked.layout == "slides":
        return [with_program(asked.artist, stage, asked.standing) for stage in shown]
    return captioned([stage.figure for stage in shown], [stage.caption for stage in shown])


COMMAND = Command(DrawOptions, draw, "size")
