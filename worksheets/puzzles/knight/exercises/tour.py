"""Find an open or a closed tour."""

from collections.abc import Hashable
from dataclasses import replace
from operator import itemgetter
from random import Random

from worksheets.base.levels import level_by
from worksheets.base.problems import (
    refusal,
)
from worksheets.base.squares import Square, parse_square
from worksheets.drawing.board import ring
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Flag, Integer, Options
from worksheets.model.records import added, require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.existence import starts, why_no_tour
from worksheets.puzzles.knight.options import OneSquare, with_tours
from worksheets.puzzles.knight.rules import LARGEST, Route, is_tour, jumps
from worksheets.puzzles.knight.tasks import (
    BoardRecord,
    every_ending,
    few_endings,
    halves,
    pattern,
)
from worksheets.puzzles.knight.tours import find_tour
from worksheets.puzzles.knight.warnsdorff import continued, every_run

_TRIES = 200
_LARGEST_HELPED = 144


class TourOptions(Options):
    size = with_tours("8x8", LARGEST)
    start = OneSquare()
    closed = Flag()
    coordinates = BOARD_LABELS
    head_start = Integer(1, LARGEST**2 - 1, 1)
    by_rule = Flag()

    def check(self) -> None:
        size, closed = self.size, self.closed
        if self.head_start >= size.area:
            raise refusal("knight.head-start-too-long", "head_start", most=size.area - 1)
        if not starts(size, closed):
            reason = why_no_tour(size, (0, 0), closed, self.coordinates)
            raise refusal("knight.choose-even-board", "size", reason=reason)
        if self.start is not None:
            start = parse_square("start", self.start, size)
            if reason := why_no_tour(size, start, closed, self.coordinates):
                raise refusal("knight.start-in-a-corner", "start", reason=reason)


class TourRecord(BoardRecord):
    closed: bool
    route: Route
    given: int = added(1)
    """So many of its numbers are printed."""
    by_rule: bool = added(False)

    def identity(self) -> Hashable:
        return self.size, self.closed, self.route[: self.given]

    def kinship(self) -> tuple[Hashable, ...]:
        begun = pattern(self.size, enumerate(self.route[: self.given]))
        whole = "route", pattern(self.size, enumerate(self.route))
        return ("tour", self.closed, begun), whole, *halves(self.size, self.route, [self.given])


def generate(options: TourOptions, rng: Random) -> TourRecord:
    """After a head start, Warnsdorff's rule finishes the tour, if possible however ties go."""
    size, closed, given = options.size, options.closed, options.head_start
    is_helped = options.by_rule or given > 1
    best: tuple[int, Route] = (-1, ())
    start = _start(options, rng)
    for _ in range(_TRIES if is_helped and size.area <= _LARGEST_HELPED else 1):
        route = find_tour(size, start, closed, rng)
        if is_helped and is_tour(ruled := continued(route[:given], size), size, closed):
            runs = [ruled] if options.by_rule else every_run(size, route[:given])
            merit, route = 1 + bool(runs and all(is_tour(r, size, closed) for r in runs)), ruled
        else:
            merit, start = 0, _start(options, rng) if options.by_rule else start
        best = max(best, (merit, route), key=itemgetter(0))
        if merit == 2:
            break
    if options.by_rule and not best[0]:
        raise refusal("knight.rule-fails", "by_rule")
    return TourRecord(
        size=size,
        coordinates=options.coordinates,
        closed=closed,
        route=best[1],
        given=given,
        by_rule=options.by_rule,
    )


def _start(options: TourOptions, rng: Random) -> Square:
    if options.start:
        return parse_square("start", options.start, options.size)
    return rng.choice(starts(options.size, options.closed))


def present(record: TourRecord, view: View) -> Presentation:
    size, route, given, closed = record.size, record.route, record.given, record.closed
    require(is_tour(route, size, closed) and 1 <= given < size.area)
    require(not record.by_rule or continued(route[:given], size) == route)
    artist, say, kind = record.artist(view), view.words("knight"), "closed" if closed else "open"
    marks = artist.numerals(dict(enumerate(route[:given])), range(given))
    begun = artist.board(
        say("alt.route", squares=", ".join(map(artist.name, route[:given]))),
        [*marks, ring(route[given - 1])],
    )
    endings, free = few_endings(size, route, given, closed=closed), size.area - given
    note = (
        say("all_answers", count=len(endings))
        if endings
        else say(f"tour.{kind}.note", last=size.area)
    )
    opening = say("tour.go_on" if given > 1 else "tour.start", given=given)
    shown = Presentation(
        say(f"tour.{kind}.title"),
        " ".join([opening, say(f"tour.{kind}.instructions", last=size.area)]),
        [Board(begun, "write", spare=say("spare"))],
        [every_ending(artist, endings or [route], given, closed=closed)],
        level_by(free + 4 * closed, easy=11, medium=17, hard=29),
        minutes=min(4 + free // 2, 30),
        panels=[panels.rule(view)],
        tip=say(f"tour.{kind}.tip"),
        right_answers=note,
        notes=[say("legend.ends"), *[say("legend.closing")] * closed],
        example=say(f"tour.{kind}.example"),
    )
    if not record.by_rule:
        return shown
    return replace(
        shown,
        title=say("tour.ruled.title"),
        instructions=f"{opening} {say('tour.ruled.instructions', last=size.area)}",
        answer=[every_ending(artist, [route], given, closed=closed)],
        level=level_by(free, easy=8, medium=16, hard=64),
        panels=[*shown.panels, panels.warnsdorff(view)],
        tip="",
        right_answers=say("tour.ruled.note"),
    )


def hints(record: TourRecord, view: View) -> list[str]:
    artist, say, route, given = (
        record.artist(view),
        view.hints("knight"),
        record.route,
        record.given,
    )
    free = [square for square in record.size.squares() if square not in route[:given]]
    awkward = min(free, key=lambda square: sum(to in free for to in jumps(square, record.size)))
    return [
        say("hint.count_from", square=artist.place(route[given - 1]))
        if record.by_rule
        else say("hint.awkward", square=artist.place(awkward)),
        say("hint.way_home" if record.closed and not record.by_rule else "hint.fewest"),
        *[say("hint.number_goes", number=given + 1, square=artist.place(route[given]))]
        * (len(free) > 1),
    ]


EXERCISE = Exercise(TourOptions, TourRecord, generate, present, hints)
