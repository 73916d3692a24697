"""`ant solve`"""

from dataclasses import dataclass, field
from typing import NamedTuple

from worksheets.base.problems import Findings, refusal
from worksheets.model.options import Integer, Options
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import LANG
from worksheets.puzzles.ant.figures import Artist
from worksheets.puzzles.ant.options import GRID, AntsText, RuleText
from worksheets.puzzles.ant.reading import heading_names, read_ants, read_rule
from worksheets.puzzles.ant.rules import CLASSIC, MOST_MOVES, Ant
from worksheets.puzzles.ant.world import World, from_white


class AntPosition(NamedTuple):
    x: int
    y: int
    heading: str | int
    """N, E, S or W; on hexagons 0 to 5, clockwise from up."""
    state: int
    """Always 0, unless it is a turmite."""


@dataclass(frozen=True)
class AntAnswer:
    moves: int
    ants: list[AntPosition]
    colored: int
    """How many cells are not white."""
    _world: World = field(repr=False, compare=False)
    _text: str = field(repr=False, compare=False)

    def cells(self) -> dict[tuple[int, int], int]:
        """The colour of each (x, y) that is not white."""
        return dict(self._world.scene().colors)

    def __str__(self) -> str:
        return self._text


class WalkOptions(Options):
    moves = Integer(0, MOST_MOVES, 11_000)
    rule = RuleText(CLASSIC)
    grid = GRID
    ants = AntsText("0,0,N")
    lang = LANG

    @property
    def artist(self) -> Artist:
        return Artist(read_rule(self.rule, self.grid), self.lang)

    @property
    def starts(self) -> tuple[Ant, ...]:
        return read_ants(self.ants, self.grid)

    def check(self) -> None:
        findings = Findings()
        with findings.noted():
            read_rule(self.rule, self.grid)
        with findings.noted():
            if (count := len(self.starts)) * self.moves > MOST_MOVES:
                most = MOST_MOVES // count
                raise refusal(
                    "ant.too-many-moves", "moves", count=count, limit=MOST_MOVES, most=most
                )
        findings.report()


def solve(options: WalkOptions) -> AntAnswer:
    """Where the `ants` are when each has made so many `moves` on a white grid. y runs up.

    The `rule` has a letter for the turn on each colour, or is a turmite's table.

    >>> from worksheets import solve_ant
    >>> answer = solve_ant(11_000)
    >>> answer.ants, answer.colored
    ([AntPosition(x=-34, y=-14, heading='S', state=0)], 834)
    """
    artist, names = options.artist, heading_names(options.grid)
    world = from_white(artist.rule, options.moves, options.starts)
    ants = [AntPosition(x, y, names[heading], state) for x, y, heading, state in world.ants]
    colored, say = world.colored, artist.say
    lines = [f"{say('after', count=options.moves)}: {artist.colored(colored)}."]
    for number, ant in enumerate(world.ants, 1):
        who = say("solve.numbered", number=number) if ants[1:] else say("solve.only")
        key = "solve.turmite" if artist.rule.table[1:] else "solve.ant"
        where = {"x": str(ant.x), "y": str(ant.y), "way": artist.heading(ant), "state": ant.state}
        lines.append(say(key, who=who, **where))
    return AntAnswer(options.moves, ants, colored, world, "\n".join(lines))


def report(answer: AntAnswer, options: WalkOptions) -> Report:
    ants = [{"x": ant.x, "y": ant.y, "heading": ant.heading} for ant in answer.ants]
    return Report({"moves": answer.moves, "ants": ants, "colored": answer.colored}, answer.__str__)


COMMAND = Command(WalkOptions, solve, "moves", report)
