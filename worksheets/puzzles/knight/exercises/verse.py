"""Read a text that is laid along a tour."""

from collections.abc import Collection, Hashable
from random import Random
from typing import Annotated

from worksheets.base.levels import LEVELS, Level
from worksheets.base.messages import messages
from worksheets.base.phrases import phrase
from worksheets.base.problems import (
    quoted,
    refusal,
)
from worksheets.base.sentences import joined
from worksheets.base.squares import Square
from worksheets.drawing.board import centre, fill
from worksheets.drawing.figure import Figure, Icon, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.model.blocks import Board, Boards, Lines, Question, Use
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Options
from worksheets.model.options import Text as TextOption
from worksheets.model.records import added, require, sized
from worksheets.model.responses import ShortText
from worksheets.model.shared_options import (
    BOARD_LABELS,
    LANG,
)
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.deducing import deduce
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.gaps import GAP_RULES, tour_with_gaps
from worksheets.puzzles.knight.holes import AnyBoard, holes_in, size_of
from worksheets.puzzles.knight.options import Holes, TourSize, check_board, holed
from worksheets.puzzles.knight.right_answers import criteria_for
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tasks import (
    HoledRecord,
    gap_hints,
    pattern,
)
from worksheets.puzzles.knight.verse import (
    LONGEST_SIDE,
    UNITS,
    Unit,
    board_for,
    cut,
    fitting_unit,
    holed_board_for,
    unmarked,
)

_FEWEST_PIECES = 5
_WIDEST_ROW = 72
"""In multiples of the type size: what A4 holds at 6 pt."""
_HANDWRITTEN_LINE = 36


class VerseOptions(Options):
    text = TextOption(5000, None)
    unit = Choice[Unit | None](UNITS, None)
    size = TourSize(None)
    level = Choice[Level](LEVELS, "hard")
    holes = Holes()
    coordinates = BOARD_LABELS
    lang = LANG

    def cut_up(self) -> tuple[str, Unit, list[str], AnyBoard | None]:
        """The text for the key, its unit, its pieces, and a board if one can hold them."""
        usual = messages("knight", self.lang)("verse.text")
        typed = usual if self.text is None else self.text.strip()
        # The key shows the teacher's text as typed, since its hyphens may be real ones.
        text = unmarked(usual) if self.text is None else typed
        unit = self.unit or fitting_unit(typed)
        pieces = cut(typed if unit == "syllables" else text, unit, self.lang)
        if self.size:
            return text, unit, pieces, holed(self.size, self.holes)
        if self.holes:
            return text, unit, pieces, holed_board_for(len(pieces), self.holes)
        return text, unit, pieces, board_for(len(pieces))

    def check(self) -> None:
        _, unit, pieces, board = self.cut_up()
        if board:
            check_board(board, VerseOptions.size, False, self.coordinates)
        amount = phrase(f"knight.{unit}", count=len(pieces))
        if board is None and self.holes:
            raise refusal("knight.no-board-with-holes", "holes", amount=amount)
        if board is None or len(pieces) < _FEWEST_PIECES:
            most = LONGEST_SIDE**2
            raise refusal(
                "knight.text-length", "text", amount=amount, least=_FEWEST_PIECES, most=most
            )
        if board.area < len(pieces):
            code = "knight.too-few-squares" if holes_in(board) else "knight.board-too-small"
            raise refusal(code, "size", size=str(size_of(board)), amount=amount, count=board.area)
        widest = max(pieces, key=rough_width)
        if rough_width(widest) * board.columns > _WIDEST_ROW:
            raise refusal("knight.piece-too-long", "text", piece=quoted(widest))


class VerseRecord(HoledRecord):
    text: str
    unit: Unit
    pieces: tuple[Annotated[str, sized(1, 100)], ...]
    route: Route
    numbered: tuple[int, ...]
    level: Level | None = added(None)

    def kinship(self) -> tuple[Hashable, ...]:
        return (("route", pattern(self.board, enumerate(self.route))),)


def generate(options: VerseOptions, rng: Random) -> VerseRecord:
    text, unit, pieces, board = options.cut_up()
    assert board
    route, printed = tour_with_gaps(board, options.level, rng)
    return VerseRecord(
        size=size_of(board),
        coordinates=options.coordinates,
        holes=holes_in(board),
        text=text,
        unit=unit,
        pieces=tuple(pieces),
        route=route,
        level=options.level,
        numbered=printed,
    )


def _given(record: VerseRecord) -> dict[int, Square]:
    return {index: square for index, square in enumerate(record.route) if index in record.numbered}


def present(record: VerseRecord, view: View) -> Presentation:
    board, route = record.board, record.route
    require(VerseOptions.size.suits(record.size) and deduce(board, _given(record)) == route)
    require(0 < len(record.pieces) <= len(route))
    artist, say = record.artist(view), view.words("knight")
    instructions = [say(f"verse.{record.unit}"), say("verse.instructions")]
    if stars := len(route) - len(record.pieces):
        instructions.append(say("verse.stars", count=stars))
    lines = Lines(1 + len(record.text) // _HANDWRITTEN_LINE)
    asked = Question(
        say("verse.question"),
        lines,
        record.text,
        responses=(ShortText([record.text], criteria_for(lines)),),
    )
    blank_share = 1 - len(record.numbered) / len(route)
    level = record.level or next(
        (one for one in LEVELS if blank_share <= GAP_RULES[one].blank_share + 0.02), "expert"
    )
    use: Use = "write" if record.unit == "letters" else "pencil"
    solved = Board(_board(artist, record, range(len(route)), is_key=True), "read", "numbers")
    return Presentation(
        say("verse.title"),
        panels.with_rule_for_holes(joined(*instructions), view, board),
        [Board(_board(artist, record, record.numbered), use, aside=(asked,))],
        [Boards((solved, Board(artist.path(route), "read", "path")))],
        level,
        minutes=3 + len(route) * (2 + LEVELS.index(level)) // 16,
        panels=panels.rules(view, board),
        notes=[say("legend.ends")],
        example=say("verse.example"),
    )


def _board(
    artist: Artist, record: VerseRecord, numbered: Collection[int], *, is_key: bool = False
) -> Figure:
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
            role: Role = "given" if not is_key else "note" if index in record.numbered else "answer"
            marks.append(Text(x - 0.43, y - 0.3, 0.27, str(index + 1), role, "start", largest=0.34))
            contents[square] += f" ({index + 1})"
    listed = "; ".join(f"{artist.name(square)}: {text}" for square, text in contents.items())
    description = artist.say("verse.alt", squares=listed)
    return artist.board(description, marks, [fill(record.route[0], "shade")], checkered=False)


def hints(record: VerseRecord, view: View) -> list[str]:
    return gap_hints(record.artist(view), _given(record), record.route, view.hints("knight"))


EXERCISE = Exercise(VerseOptions, VerseRecord, generate, present, hints)
