"""Pupils read a text that is laid along a tour."""

from collections.abc import Hashable
from random import Random
from typing import Annotated, NamedTuple

from worksheets.base.levels import LEVELS, Level
from worksheets.base.messages import messages
from worksheets.base.phrases import phrase
from worksheets.base.problems import quoted, refusal
from worksheets.base.sentences import joined
from worksheets.base.squares import Square
from worksheets.drawing.board import centre, fill
from worksheets.drawing.figure import Figure, Icon, Role, Shape, Text
from worksheets.drawing.fonts import rough_width
from worksheets.model.blocks import Board, Boards, Lines, Question, Use
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import OneOf, Options, TypedText
from worksheets.model.records import added, require, sized
from worksheets.model.responses import ShortText, written_on
from worksheets.model.shared_options import BOARD_LABELS, LANG
from worksheets.puzzles.knight import hidden_text, panels
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.gaps.deducing import deduce
from worksheets.puzzles.knight.gaps.hints import gap_hints
from worksheets.puzzles.knight.gaps.thinning import GAP_RULES, tour_with_gaps
from worksheets.puzzles.knight.hidden_text import UNITS, Unit
from worksheets.puzzles.knight.holes import AnyBoard, holes_in, size_of
from worksheets.puzzles.knight.options import Holes, TourSize, read_board
from worksheets.puzzles.knight.right_answers import drawn_tour
from worksheets.puzzles.knight.rules import Route
from worksheets.puzzles.knight.tasks import HoledRecord, pattern_of

_FEWEST_PIECES = 5
_WIDEST_ROW = 72
"""The width that A4 holds at 6 pt, in multiples of the type size."""
_CHARACTERS_ON_A_LINE = 36
_ROUNDING_OF_BLANK_SHARE = 0.02
_STAR = "★"
"""The filler for the squares that the text leaves over."""


class _CutText(NamedTuple):
    text: str
    """The text as the key prints it."""
    unit: Unit
    pieces: list[str]


class VerseOptions(Options):
    text = TypedText(5000, None)
    unit = OneOf[Unit | None](UNITS, None)
    size = TourSize(None)
    level = OneOf[Level](LEVELS, "hard")
    holes = Holes()
    coordinates = BOARD_LABELS
    lang = LANG

    def cut_text(self) -> _CutText:
        """Return the teacher's text, or else the usual verse, cut into pieces."""
        if self.text is None:
            marked = messages("knight", self.lang)("verse.text")
            text = hidden_text.without_syllable_marks(marked)
        else:
            # The key shows the teacher's text as typed, since its hyphens may be real ones.
            marked = text = self.text.strip()
        unit = self.unit or hidden_text.fitting_unit(marked)
        pieces = hidden_text.cut(marked if unit == "syllables" else text, unit, self.lang)
        return _CutText(text, unit, pieces)

    def choose_board(self, pieces: int) -> AnyBoard | None:
        """Return the board that the options name, or else the smallest for so many pieces."""
        if self.size:
            return read_board(self.size, self.holes)
        if self.holes:
            return hidden_text.holed_board_for(pieces, self.holes)
        return hidden_text.board_for(pieces)

    def implied(self) -> dict[str, str | int | bool]:
        text, unit, pieces = self.cut_text()
        board = self.choose_board(len(pieces))
        assert board
        size = size_of(board)
        return {"text": text, "unit": unit, "size": f"{size.rows}x{size.columns}"}

    def check(self) -> None:
        _, unit, pieces = self.cut_text()
        board = self.choose_board(len(pieces))
        if board:
            VerseOptions.size.check_board(board, self.coordinates, closed=False)
        amount = phrase(f"knight.{unit}", count=len(pieces))
        if board is None and self.holes:
            raise refusal("knight.no-board-with-holes", "holes", amount=amount)
        if board is None or len(pieces) < _FEWEST_PIECES:
            most = hidden_text.LONGEST_SIDE**2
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
    """The indices of the route whose numbers are printed."""
    level: Level | None = added(None)

    def kinship(self) -> tuple[Hashable, ...]:
        return (("route", pattern_of(self.board, enumerate(self.route))),)

    def givens(self) -> dict[int, Square]:
        return {index: square for index, square in enumerate(self.route) if index in self.numbered}


def generate(options: VerseOptions, rng: Random) -> VerseRecord:
    text, unit, pieces = options.cut_text()
    board = options.choose_board(len(pieces))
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


def present(record: VerseRecord, view: View) -> Presentation:
    board, route = record.board, record.route
    require(VerseOptions.size.offers(record.size) and deduce(board, record.givens()) == route)
    require(0 < len(record.pieces) <= len(route))
    artist, say = record.artist(view), view.words("knight")
    instructions = [say(f"verse.{record.unit}"), say("verse.instructions")]
    if stars := len(route) - len(record.pieces):
        instructions.append(say("verse.stars", count=stars))
    lines = Lines(1 + len(record.text) // _CHARACTERS_ON_A_LINE)
    reading = ShortText([record.text], written_on(lines.count))
    question = Question(say("verse.question"), lines, record.text, responses=(reading,))
    level = record.level or _level_by_blanks(record)
    use: Use = "write" if record.unit == "letters" else "pencil"
    solved = Board(_draw_pieces(artist, record, is_key=True), "read", "numbers")
    return Presentation(
        title=say("verse.title"),
        instructions=panels.with_rule_for_holes(joined(*instructions), view, board),
        question=[Board(_draw_pieces(artist, record, is_key=False), use, aside=(question,))],
        answer=[Boards((solved, drawn_tour(artist, route, "read")))],
        level=level,
        minutes=3 + len(route) * (2 + LEVELS.index(level)) // 16,
        panels=panels.move_and_hole_panels(view, board),
        notes=[say("legend.ends")],
        example=say("verse.example"),
    )


def _level_by_blanks(record: VerseRecord) -> Level:
    """Return the level of a stored record that names none, by its share of blank squares."""
    blank_share = 1 - len(record.numbered) / len(record.route)
    for level, rules in GAP_RULES.items():
        if blank_share <= rules.blank_share + _ROUNDING_OF_BLANK_SHARE:
            return level
    return "expert"


def _draw_pieces(artist: KnightArtist, record: VerseRecord, *, is_key: bool) -> Figure:
    """Draw each piece of the text on its square, with the given numbers, or in a key with all."""
    text_size = min(0.5, 0.9 / max(0.1, *map(rough_width, record.pieces)))
    given_role: Role = "note" if is_key else "given"
    marks: list[Shape] = []
    descriptions = []
    for square, index in sorted((square, index) for index, square in enumerate(record.route)):
        x, y = centre(square)
        if index < len(record.pieces):
            content = record.pieces[index]
            marks.append(Text(x, y + 0.12, text_size, content, "note"))
        else:
            content = _STAR
            marks.append(Icon(x, y + 0.12, 0.3, _STAR, "piece"))
        if is_key or index in record.numbered:
            role: Role = given_role if index in record.numbered else "answer"
            marks.append(Text(x - 0.43, y - 0.3, 0.27, str(index + 1), role, "start", largest=0.34))
            content += f" ({index + 1})"
        descriptions.append(f"{artist.name(square)}: {content}")
    description = artist.say("verse.alt", squares="; ".join(descriptions))
    return artist.board(description, marks, [fill(record.route[0], "shade")], checkered=False)


def hints(record: VerseRecord, view: View) -> list[str]:
    return gap_hints(record.artist(view), record.givens(), record.route, view)


EXERCISE = Exercise(VerseOptions, VerseRecord, generate, present, hints)
