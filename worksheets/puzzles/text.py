"""The exercise `text`: the teacher's own words."""

from random import Random
from typing import Annotated

from worksheets.base.papers import MM
from worksheets.base.problems import refusal
from worksheets.model.blocks import Block, Board, Boards, Image, Lines, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.markdown import Markdown, paragraphs_of, read_markdown
from worksheets.model.options import Integer, Options, Text
from worksheets.model.picture import Picture, PictureFile
from worksheets.model.records import Record, added, between, require, sized
from worksheets.model.shared_options import BOARD_LABELS, WIDTH
from worksheets.puzzles.board.diagram import Diagram
from worksheets.puzzles.board.figure import board_figure
from worksheets.puzzles.board.options import BoardTable

_LONGEST = 100_000
_LONGEST_MARKDOWN, _LONGEST_ALT = 20_000, 1000
_MOST_LINES = 200
_PIXELS_TO_A_POINT = 300 / 72


class TextOptions(Options):
    text = Text(_LONGEST, "")
    markdown = Markdown(_LONGEST_MARKDOWN, "").look_only()
    image = PictureFile().look_only()
    alt = Text(_LONGEST_ALT, "", is_printed=False).look_only()
    width = WIDTH.look_only()
    lines = Integer(0, _MOST_LINES, 0)
    answer = Text(_LONGEST, "")
    board = BoardTable().look_only()
    coordinates = BOARD_LABELS

    def check(self) -> None:
        if self.text and self.markdown:
            raise refusal("text-and-markdown", "markdown")
        if not self.image and (self.alt or self.width):
            raise refusal("needs-image", "alt" if self.alt else "width")

    @property
    def diagram(self) -> Diagram | None:
        """Labelled like the sheet's other boards, unless it says otherwise."""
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
    """In millimetres, as a recipe has it."""


def generate(options: TextOptions, rng: Random) -> TextRecord:
    image, width = options.image, options.width
    return TextRecord(
        text=options.text,
        lines=options.lines,
        answer=options.answer,
        board=options.diagram,
        markdown=options.markdown,
        image=image.at_most(round(width * _PIXELS_TO_A_POINT)) if image and width else image,
        alt=options.alt,
        width=round(width / MM, 2) if width else None,
    )


def present(record: TextRecord, view: View) -> Presentation:
    text = record.text.strip("\n") if record.text.strip() else ""
    require(not (record.text and record.markdown))
    styled = read_markdown(record.markdown)
    images, boards = _images(record), _boards(record, view)
    blocks: list[Block]
    if record.lines or record.answer:
        about: tuple[Boards | Image, ...] = (*images, Boards(boards)) if boards else images
        prompt = text or paragraphs_of(styled)
        blocks = [Question(prompt, Lines(record.lines), record.answer, about, styled)]
    else:
        words = [Words(text, leads=bool(images or boards))] if text else []
        blocks = [*words, *styled, *images, *boards]
    # An answer speaks of the picture or the board, so the key shows them too.
    shown: list[Block] = [*images, *(Board(one.figure) for one in boards)]
    return Presentation("", "", blocks, shown if record.answer else [])


def _images(record: TextRecord) -> tuple[Image, ...]:
    if record.image is None:
        return ()
    return (Image(record.image.bitmap, record.alt, record.width and record.width * MM),)


def _boards(record: TextRecord, view: View) -> tuple[Board, ...]:
    if record.board is None:
        return ()
    record.board.check()
    is_task = record.lines or record.answer
    return (Board(board_figure(record.board, view.lang), "write" if is_task else "read"),)


EXERCISE = Exercise(TextOptions, TextRecord, generate, present)
