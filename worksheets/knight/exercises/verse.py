"""Read a text that is laid along a tour."""

from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.base.errors import OptionError, quoted
from worksheets.base.messages import LANGUAGES, messages
from worksheets.base.squares import Size
from worksheets.drawing.board import centre, fill
from worksheets.drawing.figure import Figure, Icon, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.knight.exercises.common import (
    WITH_TOURS,
    BoardRecord,
    any_tour,
    boards,
    is_small_with_tours,
)
from worksheets.knight.figures import Artist
from worksheets.knight.gaps import deduce, leave_gaps
from worksheets.knight.rules import Route
from worksheets.knight.verse import (
    LONGEST_SIDE,
    UNITS,
    Unit,
    board_for,
    cut,
    fitting_unit,
    unmarked,
)
from worksheets.model.blocks import Board, Boards, Lines, Words
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption, LevelOption, one_of

_FEWEST_PIECES = 5
_WIDEST_ROW = 72
"""In multiples of the type size: what A4 holds at 6 pt."""
_HANDWRITTEN_LINE = 50


class VerseOptions(Options):
    text: str | None = Field(
        None, max_length=5000, description="your own text; mark syllables like Su·do·ku"
    )
    unit: Annotated[Unit, one_of(UNITS)] | None = Field(
        None, description="letters, syllables or words; else chosen to suit the text"
    )
    size: Annotated[Size, boards(is_small_with_tours, WITH_TOURS)] | None = Field(
        None, description="else chosen to suit the text"
    )
    level: LevelOption = "hard"
    coordinates: CoordinatesOption = "chess"
    lang: Annotated[str, one_of(LANGUAGES)] = "en"


class VerseRecord(BoardRecord):
    text: str
    unit: Unit
    pieces: tuple[Annotated[str, Field(min_length=1, max_length=100)], ...]
    route: Route
    numbered: tuple[int, ...]


def generate(options: VerseOptions, rng: Random) -> VerseRecord:
    usual = messages("knight", options.lang)("verse.text")
    typed = usual if options.text is None else options.text.strip()
    # The key shows the teacher's text as typed, since its hyphens may be real ones.
    text = unmarked(usual) if options.text is None else typed
    unit = options.unit or fitting_unit(typed)
    pieces = cut(typed if unit == "syllables" else text, unit, options.lang)
    size = options.size or board_for(len(pieces))
    if size is None or len(pieces) < _FEWEST_PIECES:
        raise OptionError(
            "text",
            f"it has {len(pieces)} {unit}, and a board takes {_FEWEST_PIECES} to "
            f"{LONGEST_SIDE**2}. Change the text's length, or choose another --unit.",
        )
    if size.area < len(pieces):
        raise OptionError(
            "size", f"{size} is too small for {len(pieces)} {unit}. Leave the size out."
        )
    widest = max(pieces, key=rough_width)
    if rough_width(widest) * size.columns > _WIDEST_ROW:
        raise OptionError(
            "text", f"{quoted(widest)} is too long for a square. Use --unit syllables."
        )
    route = any_tour(size, rng)
    return VerseRecord(
        size=size,
        coordinates=options.coordinates,
        text=text,
        unit=unit,
        pieces=tuple(pieces),
        route=route,
        numbered=tuple(sorted(leave_gaps(size, route, options.level, rng))),
    )


def present(record: VerseRecord, view: View) -> Presentation:
    size, route = record.size, record.route
    given = {index: square for index, square in enumerate(route) if index in record.numbered}
    require(is_small_with_tours(size) and deduce(size, given) == route, "it has one reading")
    require(0 < len(record.pieces) <= len(route), "its text fits the board")
    artist = record.artist(view)
    say = artist.say
    instructions = [say("rule"), say(f"verse.{record.unit}"), say("verse.instructions")]
    if len(record.pieces) < len(route):
        instructions.append(say("verse.stars"))
    lines = Lines(1 + len(record.text) // _HANDWRITTEN_LINE)
    solved = Board(_board(artist, record, range(len(route))), name="numbers")
    return Presentation(
        say("verse.title"),
        " ".join(instructions),
        [Board(_board(artist, record, record.numbered), "write"), lines],
        say("legend.open"),
        [
            Boards((Board(artist.path(route), name="path"), solved), together=True),
            Words(record.text, bold=True),
        ],
    )


def _board(artist: Artist, record: VerseRecord, numbered: range | tuple[int, ...]) -> Figure:
    marks: list[Shape] = []
    size = min(0.5, 0.9 / max(0.1, *map(rough_width, record.pieces)))
    contents = {}
    for index, square in sorted(enumerate(record.route), key=lambda pair: pair[1]):
        x, y = centre(square)
        piece = record.pieces[index] if index < len(record.pieces) else None
        marks.append(
            Text(x, y + 0.12, size, piece, "note")
            if piece
            else Icon(x, y + 0.12, 0.3, "★", "piece")
        )
        contents[square] = piece or "★"
        if index in numbered:
            role: Role = "given" if index in record.numbered else "answer"
            marks.append(Text(x - 0.43, y - 0.31, 0.25, str(index + 1), role, "start"))
            contents[square] += f" ({index + 1})"
    listed = "; ".join(f"{artist.name(square)}: {text}" for square, text in contents.items())
    description = artist.say("verse.alt", squares=listed)
    return artist.board(description, marks, [fill(record.route[0], "shade")], checkered=False)


EXERCISE = Exercise(VerseOptions, VerseRecord, generate, present)
