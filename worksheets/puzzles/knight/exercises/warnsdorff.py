"""Count the onward moves and choose the next jump."""

from collections.abc import Hashable
from itertools import pairwise
from random import Random

from worksheets.base.squares import Size
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight.existence import starts
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.rules import Route, is_jump, onward_counts
from worksheets.puzzles.knight.tasks import BoardRecord
from worksheets.puzzles.knight.warnsdorff import choice, run


class WarnsdorffOptions(Options):
    size = BoardSize(range(5, 13), "6x6")
    coordinates = BOARD_LABELS


class WarnsdorffRecord(BoardRecord):
    route: Route

    def identity(self) -> Hashable:
        return self.size, frozenset(self.route), self.route[-1]

    def kinship(self) -> Hashable:
        """A sheet should have a case with a tie and one without."""
        return "tie", _is_tie(self.route, self.size)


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
    require(len(set(route)) == len(route) > 1 and all(map(size.holds, route)))
    best = choice(route, size) if all(is_jump(*pair) for pair in pairwise(route)) else None
    require(best)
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
