"""Count the onward moves and choose the next jump."""

from collections.abc import Hashable
from itertools import pairwise
from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.base.squares import Size
from worksheets.knight.exercises.common import BoardRecord, boards
from worksheets.knight.existence import starts
from worksheets.knight.rules import Route, is_jump, onward_counts
from worksheets.knight.warnsdorff import choice, run
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption

_WORKING = "5 to 12 a side"


class WarnsdorffOptions(Options):
    size: Annotated[Size, boards(lambda size: 5 <= min(size) <= max(size) <= 12, _WORKING)] = Field(
        Size(6, 6), description=_WORKING
    )
    coordinates: CoordinatesOption = "chess"


class WarnsdorffRecord(BoardRecord):
    route: Route

    def identity(self) -> Hashable:
        return self.size, frozenset(self.route), self.route[-1]

    def kinship(self) -> Hashable:
        """A sheet should have a case with a tie and one without."""
        return _is_tie(self.route, self.size)


def _is_tie(route: Route, size: Size) -> bool:
    counts = list(onward_counts(route, size).values())
    return counts.count(min(counts)) > 1


def generate(options: WarnsdorffOptions, rng: Random) -> WarnsdorffRecord:
    size = options.size
    whole = run(size, rng.choice(starts(size, closed=False)))
    beginnings = [whole[:length] for length in range(3, min(len(whole), size.area * 3 // 5))]
    rng.shuffle(beginnings)
    route = max(beginnings, key=lambda route: min(3, len(onward_counts(route, size))))
    return WarnsdorffRecord(size=size, coordinates=options.coordinates, route=route)


def present(record: WarnsdorffRecord, view: View) -> Presentation:
    route, size = record.route, record.size
    require(len(set(route)) == len(route) > 1 and all(map(size.holds, route)), "its squares fit")
    best = choice(route, size) if all(is_jump(*pair) for pair in pairwise(route)) else None
    require(best, "its knight came by jumps and can go on")
    assert best
    artist = record.artist(view)
    say = artist.say
    caption = say("warnsdorff.tie" if _is_tie(route, size) else "warnsdorff.clear")
    if record.coordinates != "none":
        caption = f"{say('warnsdorff.next', square=artist.name(best))} {caption}"
    return Presentation(
        say("warnsdorff.title"),
        say("warnsdorff.instructions"),
        [Board(artist.crossed_off(route, hints=False), "write")],
        "",
        [Board(artist.crossed_off(route, hints=True), caption=caption)],
    )


EXERCISE = Exercise(WarnsdorffOptions, WarnsdorffRecord, generate, present, count=2)
