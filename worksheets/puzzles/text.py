"""The exercise `text`: the teacher's own words."""

from fractions import Fraction
from random import Random
from typing import Annotated

from worksheets import puzzles
from worksheets.base.papers import MM
from worksheets.base.problems import Problem, problem, refusal
from worksheets.model.blocks import Block, Board, Boards, Image, Lines, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.markdown import Markdown, paragraphs_of, read_markdown
from worksheets.model.options import Integer, OneOf, Options, TypedText
from worksheets.model.own_criteria import MOST_CRITERIA, CriteriaOption, OwnCriterion
from worksheets.model.picture import Picture, PictureFile
from worksheets.model.records import Record, added, between, require, sized
from worksheets.model.responses import Criterion, Free, written_on
from worksheets.model.shared_options import BOARD_LABELS, WIDTH
from worksheets.puzzles.board.diagram import Diagram
from worksheets.puzzles.board.drawing import board_figure
from worksheets.puzzles.board.options import BoardTable

_LONGEST = 100_000
_LONGEST_MARKDOWN = 20_000
_LONGEST_ALT = 1000
_MOST_LINES = 200
_PIXELS_TO_A_POINT = 300 / 72


class TextOptions(Options):
    text = TypedText(_LONGEST, "")
    markdown = Markdown(_LONGEST_MARKDOWN, "").look_only()
    image = PictureFile().look_only()
    alt = TypedText(_LONGEST_ALT, "", is_printed=False).look_only()
    width = WIDTH.look_only()
    lines = Integer(0, _MOST_LINES, 0)
    answer = TypedText(_LONGEST, "")
    criteria = CriteriaOption().for_key()
    board = BoardTable().look_only()
    coordinates = BOARD_LABELS
    figure = OneOf[str | None](puzzles.figure_names(), None).look_only()

    def check(self) -> None:
        if self.text and self.markdown:
            raise refusal("text-and-markdown", "markdown")
        if not self.image and (self.alt or self.width):
            raise refusal("needs-image", "alt" if self.alt else "width")

    def without_effect(self) -> list[Problem]:
        notices = []
        if self.text:
            notices.append(problem("has-plain-text", "markdown"))
        if self.markdown:
            notices.append(problem("has-formatted-text", "text"))
        if self.board is None:
            notices.append(problem("has-no-board", "coordinates"))
        elif "coordinates" in self.board.given:
            notices.append(problem("board-has-coordinates", "coordinates"))
        return notices

    @property
    def diagram(self) -> Diagram | None:
        """The task's board, labelled like the sheet's other boards unless it says otherwise."""
        if self.board is None:
            return None
        return self.board.but(**{"coordinates": self.coordinates, **self.board.given}).diagram()


class TextRecord(Record):
    text: Annotated[str, sized(0, _LONGEST)] = ""
    lines: Annotated[int, between(0, _MOST_LINES)] = 0
    answer: Annotated[str, sized(0, _LONGEST)] = ""
    board: Diagram | None = added(None)
    markdown: Annotated[str, sized(0, _LONGEST_MARKDOWN)] = added("")
    image: Picture | None = added(None)
    alt: Annotated[str, sized(0, _LONGEST_ALT)] = added("")
    width: Annotated[float, between(10, 5000)] | None = added(None)
    """The picture's width in millimetres, as a recipe has it."""
    criteria: Annotated[tuple[OwnCriterion, ...], sized(0, MOST_CRITERIA)] = added(())
    figure: str | None = added(None)

    @property
    def asks(self) -> bool:
        return bool(self.lines or self.answer or self.criteria)


def generate(options: TextOptions, rng: Random) -> TextRecord:
    image = options.image
    if image and options.width:
        image = image.at_most(round(options.width.points * _PIXELS_TO_A_POINT))
    return TextRecord(
        text=options.text,
        lines=options.lines,
        answer=options.answer,
        board=options.diagram,
        markdown=options.markdown,
        image=image.for_a_record() if image else None,
        alt=options.alt,
        width=round(options.width.points / MM, 2) if options.width else None,
        criteria=options.criteria,
        figure=options.figure,
    )


def present(record: TextRecord, view: View) -> Presentation:
    """Show the text as a question if it has lines, an answer or criteria, or else as it is."""
    require(not (record.text and record.markdown))
    text = record.text.strip("\n") if record.text.strip() else ""
    styled = read_markdown(record.markdown)
    images = _images(record)
    boards = _boards(record, view) + _poster_figure(record, view)
    if not record.asks:
        words = [Words(text, leads=bool(images or boards))] if text else []
        rows = [Boards(boards)] if len(boards) > 1 else boards
        return Presentation("", "", question=[*words, *styled, *images, *rows])
    question = Question(
        prompt=text or paragraphs_of(styled),
        room=Lines(record.lines),
        answer=record.answer,
        about=(*images, Boards(boards)) if boards else images,
        styled=styled,
        responses=(_response(record, view),),
    )
    # An answer speaks of the picture or the board, so the key shows them too.
    in_key: list[Block] = [*images, *(Board(board.figure) for board in boards)]
    return Presentation("", "", question=[question], answer=in_key if record.answer else [])


def _response(record: TextRecord, view: View) -> Free:
    """Return the response with the teacher's criteria. Without any, the answer is the only one."""
    criteria = tuple(Criterion(own.text, Fraction(own.points)) for own in record.criteria)
    rule = record.answer or " ".join(criterion.text for criterion in criteria)
    return Free(
        criteria=criteria or written_on(record.lines),
        rule=rule or view.notes("")("earns.no_answer"),
    )


def _images(record: TextRecord) -> tuple[Image, ...]:
    if record.image is None:
        return ()
    width = record.width * MM if record.width else None
    return (Image(record.image.bitmap, record.alt, width),)


def _boards(record: TextRecord, view: View) -> tuple[Board, ...]:
    if record.board is None:
        return ()
    record.board.check()
    return (Board(board_figure(record.board, view.lang), "write" if record.asks else "read"),)


def _poster_figure(record: TextRecord, view: View) -> tuple[Board, ...]:
    if record.figure is None:
        return ()
    require(record.figure in puzzles.figure_names())
    puzzle, _, name = record.figure.partition("-")
    return tuple(puzzles.puzzle(puzzle).poster_figure(name, view))


EXERCISE = Exercise(TextOptions, TextRecord, generate, present)
