"""Pupils write into each square how many moves a knight has from there."""

from collections.abc import Hashable, Mapping
from random import Random

from worksheets.base.sentences import joined
from worksheets.base.squares import Square
from worksheets.drawing.board import centre
from worksheets.drawing.figure import Figure, Role, Text
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.responses import Grid
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.model.usual_blocks import ask_to_explain, criteria_under
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.drawn_hints import count_moves, hint_words
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.right_answers import rows_of_numbers
from worksheets.puzzles.knight.rules import jumps
from worksheets.puzzles.knight.tasks import KnightRecord, pattern_of


class DegreesOptions(Options):
    size = BoardSize(range(3, 13), "6x6")
    coordinates = BOARD_LABELS


class DegreesRecord(KnightRecord):
    example: Square
    """The square whose number is printed."""

    def kinship(self) -> tuple[Hashable, ...]:
        return (("degrees", pattern_of(self.size, [(0, self.example)])),)


def generate(options: DegreesOptions, rng: Random) -> DegreesRecord:
    example = rng.choice(list(options.size.squares()))
    return DegreesRecord(size=options.size, coordinates=options.coordinates, example=example)


def present(record: DegreesRecord, view: View) -> Presentation:
    size, example = record.size, record.example
    require(size.holds(example))
    artist, say = record.artist(view), view.words("knight")
    counts = {square: len(jumps(square, size)) for square in size.squares()}
    unlike_squares = len({pattern_of(size, [(0, square)]) for square in size.squares()})
    question = ask_to_explain(
        say("degrees.question"),
        joined(
            say("degrees.symmetry", different=unlike_squares),
            say("degrees.extremes", corner=counts[0, 0], most=max(counts.values())),
        ),
        criteria_under("pattern", view.notes("knight")),
        lines=3,
    )
    minutes = 3 + size.area // 6
    criteria = view.marking("knight.degrees", minutes)
    counting = Grid([rows_of_numbers(size, counts)], criteria)
    begun = _draw_counts(artist, {example: counts[example]}, example, example_role="given")
    return Presentation(
        title=say("degrees.title"),
        instructions=say("degrees.instructions"),
        question=[Board(begun, "write", aside=(question,), responses=(counting,))],
        answer=[Board(_draw_counts(artist, counts, example, example_role="note"))],
        level="easy",
        minutes=minutes,
        panels=[panels.move_panel(view)],
        example=say("degrees.example"),
    )


def _draw_counts(
    artist: KnightArtist, counts: Mapping[Square, int], example: Square, example_role: Role
) -> Figure:
    """Draw the counts on a white board. All but the example's are drawn as answers."""
    marks = [
        Text(*centre(square), 0.5, str(count), example_role if square == example else "answer")
        for square, count in counts.items()
    ]
    description = artist.say("degrees.alt", counts=artist.names_with_counts(counts))
    return artist.board(description, marks, checkered=False)


def hints(record: DegreesRecord, view: View) -> list[str]:
    say, artist = hint_words(view, record.size), record.artist(view)
    square = (0, 1) if record.example != (0, 1) else (1, 0)
    return [
        say("hint.top_row"),
        say("hint.mirror"),
        count_moves(artist, artist.to_fill_in({}), square, list(jumps(square, record.size)), say),
    ]


EXERCISE = Exercise(DegreesOptions, DegreesRecord, generate, present, hints)
