"""Find an open or a closed tour."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from operator import itemgetter
from random import Random

from worksheets.base.levels import level_by
from worksheets.base.problems import (
    refusal,
)
from worksheets.base.sentences import joined
from worksheets.base.squares import Square, parse_square, square_words
from worksheets.drawing.board import ring
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Flag, Integer, Options
from worksheets.model.records import added, require
from worksheets.model.responses import Grid, board_work
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.existence import starts, why_no_tour
from worksheets.puzzles.knight.holes import AnyBoard, holes_in
from worksheets.puzzles.knight.options import Holes, OneSquare, TourSize, check_board, holed
from worksheets.puzzles.knight.right_answers import numbered_boards, rows_of_tour
from worksheets.puzzles.knight.rules import LARGEST, Route, check_route, is_tour, jumps
from worksheets.puzzles.knight.tasks import (
    HoledRecord,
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
    size = TourSize("8x8", LARGEST)
    start = OneSquare()
    closed = Flag()
    holes = Holes()
    coordinates = BOARD_LABELS
    head_start = Integer(1, LARGEST**2 - 1, 1)
    by_rule = Flag()

    @property
    def board(self) -> AnyBoard:
        return holed(self.size, self.holes)

    def check(self) -> None:
        board, closed = self.board, self.closed
        check_board(board, TourOptions.size, closed, self.coordinates)
        if self.head_start >= board.area:
            raise refusal("knight.head-start-too-long", "head_start", most=board.area - 1)
        if self.start is None:
            return
        start = parse_square("start", self.start, self.size)
        check_route("start", (start,), board, self.coordinates)
        if reason := why_no_tour(board, start, closed, self.coordinates):
            if not holes_in(board):
                raise refusal("knight.start-in-a-corner", "start", reason=reason)
            other = square_words(starts(board, closed)[0], self.size, self.coordinates)
            raise refusal("knight.start-elsewhere", "start", reason=reason, square=other)


class TourRecord(HoledRecord):
    closed: bool
    route: Route
    given: int = added(1)
    """So many of its numbers are printed."""
    by_rule: bool = added(False)

    def identity(self) -> Hashable:
        return self.size, self.holes, self.closed, self.route[: self.given]

    def kinship(self) -> tuple[Hashable, ...]:
        begun = pattern(self.board, enumerate(self.route[: self.given]))
        whole = "route", pattern(self.board, enumerate(self.route))
        return ("tour", self.closed, begun), whole, *halves(self.board, self.route, [self.given])


def generate(options: TourOptions, rng: Random) -> TourRecord:
    """After a head start, Warnsdorff's rule finishes the tour, if possible however ties go."""
    board, closed, given = options.board, options.closed, options.head_start
    is_helped = options.by_rule or given > 1
    best: tuple[int, Route] = (-1, ())
    start = _start(options, rng)
    for _ in range(_TRIES if is_helped and board.area <= _LARGEST_HELPED else 1):
        route = find_tour(board, start, closed, rng)
        if is_helped and is_tour(ruled := continued(route[:given], board), board, closed):
            runs = [ruled] if options.by_rule else every_run(board, route[:given])
            merit, route = 1 + bool(runs and all(is_tour(r, board, closed) for r in runs)), ruled
        else:
            merit, start = 0, _start(options, rng) if options.by_rule else start
        best = max(best, (merit, route), key=itemgetter(0))
        if merit == 2:
            break
    if options.by_rule and not best[0]:
        best = 2, _any_by_rule(options, rng)
    return TourRecord(
        size=options.size,
        coordinates=options.coordinates,
        holes=holes_in(board),
        closed=closed,
        route=best[1],
        given=given,
        by_rule=options.by_rule,
    )


def _any_by_rule(options: TourOptions, rng: Random) -> Route:
    """Among holes, the rule may work from so few squares that random tries miss them."""
    board = options.board
    runs = (continued((at,), board) for at in _starts(options) if board.area <= _LARGEST_HELPED)
    if tours := [run for run in runs if is_tour(run, board, options.closed)]:
        return rng.choice(tours)
    raise refusal("knight.rule-fails", "by_rule")


def _starts(options: TourOptions) -> list[Square]:
    if options.start:
        return [parse_square("start", options.start, options.size)]
    return starts(options.board, options.closed)


def _start(options: TourOptions, rng: Random) -> Square:
    squares = _starts(options)
    return squares[0] if options.start else rng.choice(squares)


def present(record: TourRecord, view: View) -> Presentation:
    board, route, given, closed = record.board, record.route, record.given, record.closed
    require(is_tour(route, board, closed) and 1 <= given < board.area)
    require(not record.by_rule or continued(route[:given], board) == route)
    artist, say, kind = record.artist(view), view.words("knight"), "closed" if closed else "open"
    marks = artist.numerals(dict(enumerate(route[:given])), range(given))
    begun = artist.board(
        say("alt.route", squares=", ".join(map(artist.name, route[:given]))),
        [*marks, ring(route[given - 1])],
    )
    endings, free = few_endings(board, route, given, closed=closed), board.area - given
    # Holes may leave a single tour, and other squares than the corners hard to reach.
    advice = f"tour.{kind}.holes" if record.holes else f"tour.{kind}"
    note = (
        say("all_answers", count=len(endings))
        if endings
        else say(f"{advice}.note", last=board.area)
    )
    opening = say("tour.go_on" if given > 1 else "tour.start", given=given)
    aim = say(f"tour.{'ruled' if record.by_rule else kind}.instructions", last=board.area)
    minutes = min(4 + free // 2, 30)
    criteria = board_work(view.hints("knight")("marking.tour"), minutes)
    if record.by_rule:
        numbering = Grid([rows_of_tour(record.size, route)], criteria)
    else:
        search = partial(numbered_boards, board, route[:given], closed=closed)
        numbering = Grid(
            criteria=criteria, rule=say(f"{advice}.note", last=board.area), search=search
        )
    shown = Presentation(
        say(f"tour.{kind}.title"),
        panels.with_rule_for_holes(joined(opening, aim), view, board),
        [Board(begun, "write", spare=say("spare"), responses=(numbering,))],
        [every_ending(artist, endings or [route], given, closed=closed)],
        level_by(free + 4 * closed, easy=11, medium=17, hard=29),
        minutes=minutes,
        panels=panels.rules(view, board),
        tip=say(f"{advice}.tip"),
        right_answers=note,
        notes=[say("legend.ends"), *[say("legend.closing")] * closed],
        example=say(f"tour.{kind}.example"),
    )
    if not record.by_rule:
        return shown
    return replace(
        shown,
        title=say("tour.ruled.title"),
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
    board = record.board
    free = [square for square in board.squares() if square not in route[:given]]
    awkward = min(free, key=lambda square: sum(to in free for to in jumps(square, board)))
    is_dead_end = len(jumps(awkward, board)) == 1
    return [
        say("hint.count_from", square=artist.place(route[given - 1]))
        if record.by_rule
        else say("hint.dead_end" if is_dead_end else "hint.awkward", square=artist.place(awkward)),
        say("hint.way_home" if record.closed and not record.by_rule else "hint.fewest"),
        *[say("hint.number_goes", number=given + 1, square=artist.place(route[given]))]
        * (len(free) > 1),
    ]


EXERCISE = Exercise(TourOptions, TourRecord, generate, present, hints)
