"""Pupils close an open tour by Euler's method."""

from collections.abc import Hashable
from functools import partial
from random import Random
from typing import Literal

from worksheets.base.levels import LEVELS, Level
from worksheets.base.messages import Messages
from worksheets.model.blocks import Board, Boards, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import OneOf, Options
from worksheets.model.records import added, require
from worksheets.model.responses import ONE_POINT, Grid, ShortText, one_share
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.model.usual_blocks import ask_for_numbers
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.drawn_hints import framed_numbers
from worksheets.puzzles.knight.euler_method import pivots, tour_to_close, turn, ways_to_close
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.right_answers import rows_of_tour, solved_tours
from worksheets.puzzles.knight.rules import Route, is_tour
from worksheets.puzzles.knight.tasks import KnightRecord, pattern_of
from worksheets.puzzles.knight.tours.existence import starts


class CloseOptions(Options):
    size = BoardSize(
        range(5, 13),
        "6x6",
        works=lambda size: bool(starts(size, closed=True)),
        described_by="even-boards",
    )
    level = OneOf[Level](LEVELS, "medium")
    coordinates = BOARD_LABELS

    @property
    def effect_of_level(self) -> Literal[1, 2]:
        """How many turns close the tour."""
        return 2 if self.level in ("hard", "expert") else 1


class CloseRecord(KnightRecord):
    route: Route
    turns: Literal[1, 2]
    level: Level | None = added(None)
    asks_for_squares: bool = added(False)
    """Sheets of earlier releases ask for the pivots' numbers instead."""

    @property
    def names_squares(self) -> bool:
        """Whether pupils answer with squares, which needs coordinates on the board."""
        return self.asks_for_squares and self.coordinates != "none"

    def kinship(self) -> tuple[Hashable, ...]:
        return (("route", pattern_of(self.size, enumerate(self.route))),)

    def telltales(self) -> tuple[Hashable, ...]:
        """Name the number and the square of each pivot, each new end, and where the tour runs."""
        tokens: list[Hashable] = []
        route = self.route
        for pivot in self.closing_pivots():
            tokens += [("pivot", route[pivot]), ("pivot number", pivot)]
            route = turn(route, pivot)
            tokens.append(("new end", route[-1]))
        # Tours whose first and last squares mirror each other look alike at a glance.
        ends = pattern_of(self.size, enumerate((self.route[0], self.route[-1])))
        return *tokens, ("ends", ends)

    def closing_pivots(self) -> tuple[int, ...]:
        """Return the pivot of each turn of the only way to close the tour."""
        require(is_tour(self.route, self.size))
        ways = ways_to_close(self.route, self.turns)
        require(len(ways) == 1)
        return ways[0]


def generate(options: CloseOptions, rng: Random, *, any_work: bool = False) -> CloseRecord:
    turns = options.effect_of_level
    return CloseRecord(
        size=options.size,
        coordinates=options.coordinates,
        route=tour_to_close(options.size, turns, rng, any_work=any_work),
        turns=turns,
        level=options.level,
        asks_for_squares=True,
    )


def present(record: CloseRecord, view: View) -> Presentation:
    artist, say = record.artist(view), view.words("knight")
    closed_tour = record.route
    for pivot in record.closing_pivots():
        closed_tour = turn(closed_tour, pivot)
    minutes = 12 * record.turns
    criteria = view.marking("knight.close", minutes)
    numbering = Grid([rows_of_tour(record.size, closed_tour)], criteria)

    whole = artist.to_fill_in(dict(enumerate(record.route)))
    empty = artist.to_fill_in({0: record.route[0]})
    opened = Board(whole, "write", "open", caption=say("close.open"))
    between = Board(empty, "write", "between", caption=say("close.between"))
    closed = Board(empty, "write", "closed", caption=say("close.closed"), responses=(numbering,))
    spare = Board(empty, "write", "spare", caption=say("spare"))
    boards = (opened, closed) if record.turns == 1 else (opened, between, closed, spare)
    return Presentation(
        title=say("close.title"),
        instructions=say("close.instructions", count=record.turns, last=len(record.route)),
        question=[Boards(boards), _ask_for_pivots(record, artist, say)],
        answer=[solved_tours(artist, [closed_tour], closed=True)],
        level=record.level or ("hard" if record.turns == 2 else "medium"),
        minutes=minutes,
        panels=[panels.move_panel(view), panels.euler_panel(view)],
        notes=[say("legend.ends"), say("legend.closing")],
        example=say("close.example"),
    )


def _ask_for_pivots(record: CloseRecord, artist: KnightArtist, say: Messages) -> Question:
    """Return the question with a box for each pivot. Its answer tells of each turn."""
    route, way = record.route, record.closing_pivots()
    values = {"count": record.turns, "last": len(route), "end": artist.name(route[-1])}
    sentences: list[str] = []
    squares = []
    for pivot in way:
        sentence = say(
            "close.again" if sentences else "close.first",
            joined=pivot + 1,
            origin=artist.place(route[pivot]),
            end=artist.place(route[-1]),
            new_end=artist.place(route[pivot + 1]),
        )
        sentences.append(sentence)
        squares.append(artist.name(route[pivot]))
        route = turn(route, pivot)
    answer = " ".join([*sentences, say("close.done")])
    if record.turns == 2:
        labels = [say("close.first_box"), say("close.second_box")]
    else:
        labels = [say("close.square_box" if record.names_squares else "close.box")]
    if not record.names_squares:
        boxes = {label: pivot + 1 for label, pivot in zip(labels, way, strict=True)}
        return ask_for_numbers(say("close.question", **values), boxes, answer)
    share = one_share(ONE_POINT, len(squares))
    responses = tuple(ShortText([square], share) for square in squares)
    prompt = say("close.square_question", **values)
    return Question(prompt, Boxes(tuple(labels)), answer, responses=responses)


def hints(record: CloseRecord, view: View) -> list[str]:
    artist, say, route = record.artist(view), view.notes("knight"), record.route

    def with_framed(text: str, indices: list[int]) -> DrawnHint:
        squares = [route[index] for index in indices]
        return DrawnHint(text, framed_numbers(artist, dict(enumerate(route)), squares))

    texts = [
        with_framed(say("hint.from_the_end", last=len(route)), [len(route) - 1]),
        say("hint.new_end"),
    ]
    choices = pivots(route)
    if record.turns == 2:
        first_pivot = record.closing_pivots()[0]
        texts.append(with_framed(say("hint.first_change", number=first_pivot + 1), [first_pivot]))
    elif len(choices) > 1:
        numbers = say.listed([pivot + 1 for pivot in choices], "or")
        texts.append(with_framed(say("hint.choices", numbers=numbers), choices))
    return texts


EXERCISE = Exercise(
    CloseOptions,
    CloseRecord,
    generate,
    present,
    hints,
    generate_any=partial(generate, any_work=True),
)
