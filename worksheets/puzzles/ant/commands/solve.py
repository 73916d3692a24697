"""The command `ant solve`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from worksheets.base.problems import Findings, refusal
from worksheets.model.options import Integer, Options
from worksheets.model.puzzle import Command, Report
from worksheets.model.shared_options import LANG
from worksheets.puzzles.ant.figures import AntArtist
from worksheets.puzzles.ant.options import GRID, AntsText, RuleText
from worksheets.puzzles.ant.reading import heading_names, read_ants, read_rule
from worksheets.puzzles.ant.rules import CLASSIC, MOST_MOVES, Ant
from worksheets.puzzles.ant.world import World, run_from_white


class AntPosition(NamedTuple):
    x: int
    y: int
    heading: str | int
    """N, E, S or W; on hexagons 0 to 5, clockwise from up."""
    state: int
    """Always 0, unless the ant is a turmite."""


@dataclass(frozen=True)
class AntAnswer:
    moves: int
    ants: list[AntPosition]
    colored: int
    """How many cells are not white."""
    _world: World = field(repr=False, compare=False)
    _text: str = field(repr=False, compare=False)

    def cells(self) -> dict[tuple[int, int], int]:
        """Return the colour of each (x, y) that is not white."""
        return dict(self._world.snapshot().colors)

    def __str__(self) -> str:
        return self._text


class AntSolveOptions(Options):
    moves = Integer(0, MOST_MOVES, 11_000)
    rule = RuleText(CLASSIC)
    grid = GRID
    ants = AntsText("0,0,N")
    lang = LANG

    @property
    def artist(self) -> AntArtist:
        return AntArtist(read_rule(self.rule, self.grid), self.lang)

    @property
    def starting_ants(self) -> tuple[Ant, ...]:
        return read_ants(self.ants, self.grid)

    def check(self) -> None:
        findings = Findings()
        with findings.noted():
            read_rule(self.rule, self.grid)
        with findings.noted():
            count = len(self.starting_ants)
            if count * self.moves > MOST_MOVES:
                most = MOST_MOVES // count
                raise refusal(
                    "ant.too-many-moves", "moves", count=count, limit=MOST_MOVES, most=most
                )
        findings.report()


def solve(options: AntSolveOptions) -> AntAnswer:
    """Find where the `ants` are when each has made so many `moves` on a white grid. y runs up.

    The `rule` has a letter for the turn on each colour, or is a turmite's table.

    >>> from worksheets import solve_ant
    >>> answer = solve_ant(11_000)
    >>> answer.ants, answer.colored
    ([AntPosition(x=-34, y=-14, heading='S', state=0)], 834)
    """
    artist, names = options.artist, heading_names(options.grid)
    world = run_from_white(artist.rule, options.moves, options.starting_ants)
    ants = [AntPosition(x, y, names[heading], state) for x, y, heading, state in world.ants]
    colored = world.count_colored()
    lines = [artist.summary(options.moves, colored), *_describe_ants(artist, world.ants)]
    return AntAnswer(options.moves, ants, colored, world, "\n".join(lines))


def _describe_ants(artist: AntArtist, ants: tuple[Ant, ...]) -> list[str]:
    """Return a sentence for each ant, which says where it is and where it points."""
    say = artist.say
    has_states = len(artist.rule.table) > 1
    return [
        say(
            "solve.turmite" if has_states else "solve.ant",
            who=say("solve.numbered", number=number) if len(ants) > 1 else say("solve.only"),
            x=str(ant.x),
            y=str(ant.y),
            way=artist.heading_name(ant),
            state=ant.state,
        )
        for number, ant in enumerate(ants, 1)
    ]


def report(answer: AntAnswer, options: AntSolveOptions) -> Report:
    """Return the answer as the command line prints it, in JSON or as text."""
    ants = [{"x": ant.x, "y": ant.y, "heading": ant.heading} for ant in answer.ants]
    return Report({"moves": answer.moves, "ants": ants, "colored": answer.colored}, answer.__str__)


COMMAND = Command(AntSolveOptions, solve, "moves", report)
