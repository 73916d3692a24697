"""Pupils find an open or a closed tour, freely or by Warnsdorff's rule."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from worksheets.base.levels import level_by
from worksheets.base.problems import refusal
from worksheets.base.sentences import joined
from worksheets.base.squares import Square, parse_square, square_words
from worksheets.drawing.board import ring
from worksheets.model.blocks import Board, Boards
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Flag, Integer, Options
from worksheets.model.records import added, require
from worksheets.model.responses import Grid
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.drawn_hints import framed_numbers, hint_words, number_goes
from worksheets.puzzles.knight.holes import AnyBoard, holes_in
from worksheets.puzzles.knight.options import Holes, OneSquare, TourSize, read_board
from worksheets.puzzles.knight.right_answers import (
    numbered_boards,
    rows_of_tour,
    solved_tours,
    tours_to_print,
)
from worksheets.puzzles.knight.rules import LARGEST_SIDE, Route, check_route, is_tour, jumps
from worksheets.puzzles.knight.tasks import HoledRecord, pattern_of, shared_endings
from worksheets.puzzles.knight.tours.existence import starts, why_no_tour
from worksheets.puzzles.knight.tours.finding import find_tour
from worksheets.puzzles.knight.warnsdorff_rule import every_run, follow_rule

_TRIES = 200
_LARGEST_AREA_TO_RETRY = 144
_MOST_MINUTES = 30
_WORK_OF_CLOSING = 4
"""Closing a tour makes it as much harder as so many more free squares would."""


class TourOptions(Options):
    size = TourSize("8x8", LARGEST_SIDE, described_by="tours-on-paper")
    start = OneSquare()
    closed = Flag()
    holes = Holes()
    coordinates = BOARD_LABELS
    head_start = Integer(1, LARGEST_SIDE**2 - 1, 1)
    by_rule = Flag()

    @property
    def board(self) -> AnyBoard:
        return read_board(self.size, self.holes)

    def check(self) -> None:
        board, closed = self.board, self.closed
        TourOptions.size.check_board(board, self.coordinates, closed=closed)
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
    """How many of the route's numbers are printed."""
    by_rule: bool = added(False)

    @property
    def begun(self) -> Route:
        """Return the part of the route that is printed."""
        return self.route[: self.given]

    def special_notes(self) -> str:
        return "ruled" if self.by_rule else super().special_notes()

    def identity(self) -> Hashable:
        return self.size, self.holes, self.closed, self.begun

    def kinship(self) -> tuple[Hashable, ...]:
        return (
            ("tour", self.closed, pattern_of(self.board, enumerate(self.begun))),
            ("route", pattern_of(self.board, enumerate(self.route))),
            *shared_endings(self.board, self.route, [self.given]),
        )


def generate(options: TourOptions, rng: Random) -> TourRecord:
    board = options.board
    start = _draw_start(options, rng)
    tries = _TRIES if board.area <= _LARGEST_AREA_TO_RETRY else 1
    if options.by_rule:
        route = _tour_by_rule(options, start, tries, rng)
    elif options.head_start > 1:
        route = _tour_with_kind_head_start(options, start, tries, rng)
    else:
        route = find_tour(board, start, options.closed, rng)
    return TourRecord(
        size=options.size,
        coordinates=options.coordinates,
        holes=holes_in(board),
        closed=options.closed,
        route=route,
        given=options.head_start,
        by_rule=options.by_rule,
    )


def _allowed_starts(options: TourOptions) -> list[Square]:
    if options.start:
        return [parse_square("start", options.start, options.size)]
    return starts(options.board, options.closed)


def _draw_start(options: TourOptions, rng: Random) -> Square:
    """Return the start that the options name, or else a random one that has a tour."""
    squares = _allowed_starts(options)
    return squares[0] if options.start else rng.choice(squares)


def _tour_by_rule(options: TourOptions, start: Square, tries: int, rng: Random) -> Route:
    """Return a tour that follows Warnsdorff's rule after its head start, or refuse."""
    board, closed = options.board, options.closed
    for _ in range(tries):
        run = follow_rule(board, find_tour(board, start, closed, rng)[: options.head_start])
        if is_tour(run, board, closed):
            return run
        start = _draw_start(options, rng)
    # Among holes, the rule may work from so few squares that random tries miss them.
    if board.area <= _LARGEST_AREA_TO_RETRY:
        runs = (follow_rule(board, (square,)) for square in _allowed_starts(options))
        if tours := [run for run in runs if is_tour(run, board, closed)]:
            return rng.choice(tours)
    raise refusal("knight.rule-fails", "by_rule")


def _tour_with_kind_head_start(
    options: TourOptions, start: Square, tries: int, rng: Random
) -> Route:
    """Return a tour whose head start Warnsdorff's rule finishes, however the ties go.

    Failing that, return one that the rule finishes with ties in reading order, or else any.
    """
    board, closed = options.board, options.closed
    any_tours, tours_by_rule = [], []
    for _ in range(tries):
        any_tours.append(find_tour(board, start, closed, rng))
        begun = any_tours[-1][: options.head_start]
        run = follow_rule(board, begun)
        if is_tour(run, board, closed):
            runs = every_run(board, begun)
            if runs and all(is_tour(other, board, closed) for other in runs):
                return run
            tours_by_rule.append(run)
    return tours_by_rule[0] if tours_by_rule else any_tours[0]


def present(record: TourRecord, view: View) -> Presentation:
    board, route, given, closed = record.board, record.route, record.given, record.closed
    require(is_tour(route, board, closed) and 1 <= given < board.area)
    require(not record.by_rule or follow_rule(board, record.begun) == route)
    artist, say = record.artist(view), view.words("knight")
    free = board.area - given
    minutes = min(4 + free // 2, _MOST_MINUTES)
    criteria = view.marking("knight.tour", minutes)
    kind = "tour.closed" if closed else "tour.open"
    # Holes may leave a single tour, and other squares than the corners hard to reach.
    advice = f"{kind}.holes" if record.holes else kind
    how_to_check = say(f"{advice}.note", last=board.area)

    if record.by_rule:
        wording, every_tour = "tour.ruled", [route]
        numbering = Grid([rows_of_tour(record.size, route)], criteria)
    else:
        wording, every_tour = kind, tours_to_print(board, route, given, closed=closed)
        search = partial(numbered_boards, board, record.begun, closed=closed)
        numbering = Grid(criteria=criteria, rule=how_to_check, search=search)
    instructions = joined(
        say("tour.go_on" if given > 1 else "tour.start", given=given),
        say(f"{wording}.instructions", last=board.area),
    )
    notes = [say("legend.ends")]
    if closed:
        notes.append(say("legend.closing"))
    work = free + _WORK_OF_CLOSING if closed else free
    presentation = Presentation(
        title=say(f"{wording}.title"),
        instructions=panels.with_rule_for_holes(instructions, view, board),
        question=[_begun_board(record, view, numbering)],
        answer=[solved_tours(artist, every_tour or [route], given=given, closed=closed)],
        level=level_by(work, easy=11, medium=17, hard=29),
        minutes=minutes,
        panels=panels.move_and_hole_panels(view, board),
        tip=say(f"{advice}.tip"),
        right_answers=say("all_answers", count=len(every_tour)) if every_tour else how_to_check,
        notes=notes,
        example=say(f"{kind}.example"),
    )
    if not record.by_rule:
        return replace(
            presentation,
            brief_answer=[_tours_in_brief(record, every_tour, view)],
            brief_right_answers=say("brief.closed_tours" if closed else "brief.tours"),
        )
    return replace(
        presentation,
        level=level_by(free, easy=8, medium=16, hard=64),
        panels=[*presentation.panels, panels.warnsdorff_panel(view)],
        tip="",
        right_answers=say("tour.ruled.note"),
    )


def _tours_in_brief(record: TourRecord, every_tour: Sequence[Route], view: View) -> Boards:
    """Return the right tours as a class key has them, or one example if there are many."""
    artist, say = record.artist(view), view.words("knight")
    first, *others = every_tour or [record.route]
    given = range(record.given)
    label = "" if every_tour else say("brief.example")
    boards = [Board(artist.solved(first, given), label=label)]
    boards += [Board(artist.solved(tour, given), label=say("brief.or")) for tour in others]
    return Boards(tuple(boards))


def _begun_board(record: TourRecord, view: View, numbering: Grid) -> Board:
    """Return the board with the printed numbers, the last of which has a ring."""
    artist, say, begun = record.artist(view), view.words("knight"), record.begun
    marks = [*artist.numerals(dict(enumerate(begun)), bold=range(len(begun))), ring(begun[-1])]
    figure = artist.board(say("alt.route", squares=artist.names_in_order(begun)), marks)
    return Board(figure, "write", spare=say("spare"), responses=(numbering,))


def hints(record: TourRecord, view: View) -> list[str]:
    artist, say = record.artist(view), hint_words(view, record.size)
    board, unvisited = record.board, record.route[record.given :]
    given = dict(enumerate(record.begun))
    if record.by_rule:
        square, where, advice = record.begun[-1], "hint.count_from", "hint.fewest"
    else:
        square = _hardest_to_reach(board, set(unvisited))
        where = "hint.dead_end" if len(jumps(square, board)) == 1 else "hint.awkward"
        advice = "hint.way_home" if record.closed else "hint.fewest"
    texts = [
        DrawnHint(say(where, square=artist.place(square)), framed_numbers(artist, given, [square])),
        say(advice),
    ]
    if len(unvisited) > 1:
        texts.append(number_goes(artist, given, record.given, unvisited[0], say))
    return texts


def _hardest_to_reach(board: AnyBoard, free: set[Square]) -> Square:
    """Return the first free square among those with the fewest jumps to other free squares."""
    return min(sorted(free), key=lambda square: len(free.intersection(jumps(square, board))))


EXERCISE = Exercise(TourOptions, TourRecord, generate, present, hints)
