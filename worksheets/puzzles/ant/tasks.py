"""What the exercises share in which pupils move the ant by hand."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice, takewhile
from random import Random
from typing import Annotated, TypedDict

from worksheets.base.problems import quoted, refusal
from worksheets.model.blocks import Board, Use
from worksheets.model.exercise import View
from worksheets.model.records import Record, between, require, sized
from worksheets.puzzles.ant.areas import Area, centred
from worksheets.puzzles.ant.figures import EMPTY, Artist
from worksheets.puzzles.ant.options import hand_rule
from worksheets.puzzles.ant.rules import Ant, Cell, Grid, Rule, Scene, on_paper
from worksheets.puzzles.ant.world import film

MOST_BY_HAND = 12
MOST_ON_HEXAGONS = 8
"""Few longer walks stay on the small grid."""
USUAL_SIDE: dict[Grid, int] = {"square": 4, "hex": 5}
_TRIES, _CANDIDATES = 5000, 150
_LONG = 5


class Start(TypedDict):
    rule: str
    grid: Grid
    size: int
    cells: tuple[tuple[int, int, int], ...]
    ant: tuple[int, int, int]
    moves: int


class WalkRecord(Record):
    rule: str
    grid: Grid
    size: Annotated[int, between(3, 6)]
    cells: Annotated[tuple[tuple[int, int, int], ...], sized(0, 36)]
    """At the start: x, y and the colour of each that is not white. (0, 0) is in the middle."""
    ant: tuple[int, int, int]
    """x, y and the heading."""
    moves: Annotated[int, between(1, MOST_BY_HAND)]

    @property
    def area(self) -> Area:
        return centred(self.grid, self.size)

    def artist(self, view: View) -> Artist:
        return Artist(hand_rule(self.rule, self.grid), view.lang)

    def start(self) -> Scene:
        rule = hand_rule(self.rule, self.grid)
        scene = Scene({(x, y): color for x, y, color in self.cells}, (Ant(*self.ant),))
        require(self.area.holds(scene) and scene.ant.heading in range(rule.headings))
        require(all(0 < color < rule.colors for color in scene.colors.values()))
        return scene

    def walk(self) -> list[Scene]:
        """The start and each step, for as long as the ant is on the grid."""
        return walk_on(self.area, hand_rule(self.rule, self.grid), self.start(), self.moves)

    def whole_walk(self) -> list[Scene]:
        scenes = self.walk()
        require(len(scenes) > self.moves)
        return scenes

    def kinship(self) -> tuple[Hashable, ...]:
        """Walks that meet the same colours take the same path. Twins also have like starts."""
        path = self.grid, self.rule, colors_met(self.walk())
        ant = on_paper(self.grid, *self.ant[:2])
        away = (round(math.dist(ant, on_paper(self.grid, x, y)), 2) for x, y, _ in self.cells)
        return (path, *sorted(away)), path


def walk_on(area: Area, rule: Rule, start: Scene, moves: int) -> list[Scene]:
    scenes = islice(film(rule, start), moves + 1)
    return list(takewhile(lambda scene: scene.ant.cell in area, scenes))


def colors_met(scenes: Sequence[Scene]) -> tuple[int, ...]:
    return tuple(scene.underfoot for scene in scenes[:-1])


def is_instructive(rule: Rule, scenes: Sequence[Scene]) -> bool:
    """It uses the whole rule, and a long walk on squares comes back to a cell that it has changed.

    With two colours, all such walks meet black equally often.
    """
    met, path = colors_met(scenes), [scene.ant.cell for scene in scenes[:-1]]
    is_square = rule.grid == "square"
    if is_square and len(met) > _LONG and len(set(path)) == len(path):
        return False
    if rule.colors == 2:
        # On hexagons, equally many turns each way would lead straight off the grid.
        return sum(met) == (max(1, (len(met) - 1) // 2) if is_square else (len(met) + 1) // 3)
    return len(set(met)) == min(rule.colors, len(met))


def random_starts(rule: Rule, area: Area, colored: int, rng: Random) -> Iterator[Scene]:
    """A bounded number. Each has every colour about equally often."""
    for _ in range(_TRIES):
        cells: list[Cell] = rng.sample(area.cells, colored)
        colors = {cell: 1 + n % (rule.colors - 1) for n, cell in enumerate(cells)}
        yield Scene(colors, (Ant(*rng.choice(area.cells), rng.randrange(rule.headings)),))


def stored(rule: Rule, size: int, start: Scene, moves: int) -> Start:
    cells = tuple(sorted((x, y, color) for (x, y), color in start.colors.items()))
    ant = (*start.ant.cell, start.ant.heading)
    return Start(rule=rule.text, grid=rule.grid, size=size, cells=cells, ant=ant, moves=moves)


def good_start(
    rule: Rule,
    moves: int,
    colored: int,
    rng: Random,
    suits: Callable[[Sequence[Scene]], bool] = lambda scenes: True,
) -> Start:
    """The ant stays on the grid. Under an odd rule of the teacher's, that has to be enough."""
    size, found = USUAL_SIDE[rule.grid], None
    area = centred(rule.grid, size)
    walks = (walk_on(area, rule, one, moves) for one in random_starts(rule, area, colored, rng))
    for found in islice((one for one in walks if len(one) > moves and suits(one)), _CANDIDATES):
        if is_instructive(rule, found):
            break
    if found is None:
        raise refusal("ant.leaves-the-grid", "rule", value=quoted(rule.text), count=moves)
    return stored(rule, size, found[0], moves)


def grid_to_use(record: WalkRecord, view: View, caption: str, scene: Scene = EMPTY) -> Board:
    """One of a row that pupils draw in. Children's usual cells would leave two grids to a row."""
    use: Use = "read" if view.junior else "write"
    return Board(record.artist(view).board(record.area, scene), use, caption=caption)


def grid_to_see(record: WalkRecord, view: View, caption: str, scene: Scene) -> Board:
    return Board(record.artist(view).board(record.area, scene), "look", caption=caption)


def step_name(number: int, view: View) -> str:
    say = view.words("ant")
    return say("word.step", number=number) if number else say("start")


def step_hint(record: WalkRecord, view: View, number: int) -> str:
    artist, (before, after) = record.artist(view), record.walk()[number - 1 : number + 1]
    color, turn = artist.color(before.underfoot), artist.turn(before.underfoot)
    way = artist.heading(after.ant)
    return view.hints("ant")("hint.step", number=number, color=color, turn=turn, way=way)
