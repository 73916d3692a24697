"""What a slide and a side of a card share: the heading, the footer and the opening words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from worksheets.drawing.figure import Figure
from worksheets.drawing.page import (
    Bookmark,
    Page,
    Placed,
    PlacedBitmap,
    PlacedFigure,
    PlacedRect,
    PlacedText,
    shifted,
)
from worksheets.drawing.theme import Style
from worksheets.layout.arrange.parts import instructions_of
from worksheets.layout.block_sizes import size_within
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.strips.strip import Strip, showing, stack_height, stacked
from worksheets.layout.strips.text_strips import baseline, dots_width, level_dots, text_strips
from worksheets.layout.wrapping import clipped
from worksheets.model.blocks import Block, Panel, Words
from worksheets.model.document import Document, Section, Task

ABOVE_LEGIBLE = 1.15
"""Where a larger card helps, a figure is at least so many times as large as can just be read."""
# These are shares of the size of the disc with a task's number.
_NAME_SIZE, _AROUND_NAME, _SPEAKER_HEIGHT = 0.56, 0.44, 1.18


class PlacedHeading(NamedTuple):
    shapes: list[Placed]
    bottom: float
    below: Column
    """The space between the heading and the footer."""


@dataclass(frozen=True)
class PartFrame:
    document: Document
    size: tuple[float, float]
    margin: float
    footer_size: float
    logo_height: float

    def heading(self, task: Task, metrics: Metrics, speaker: Figure | None = None) -> PlacedHeading:
        """Return the title, with the part's own name or the speaker of a rule before it."""
        whole = Column(metrics, 0, self.size[0] - 2 * self.margin)
        strips = showing(task.source.in_role("heading"), _heading_strips(task, whole, speaker))
        top = self.margin + metrics.body * 0.2
        bottom = top + stack_height(strips) + metrics.body * 0.75 if strips else top
        footer_height = self.footer_size * 1.45
        if self.document.logo:
            footer_height = max(footer_height, self.logo_height + 3)
        room = self.size[1] - self.margin - footer_height - bottom
        return PlacedHeading(stacked(strips, self.margin, top), bottom, whole._replace(room=room))

    def footer(self, texts: Sequence[str], section: Section, metrics: Metrics) -> list[Placed]:
        """Return the first text that the pupil's name, the code and the logo leave room for."""
        size, fonts = self.footer_size, metrics.fonts
        right, bottom = self.size[0] - self.margin, self.size[1] - self.margin
        foot = bottom - size * 0.2
        shapes: list[Placed] = []
        if logo := self.document.logo:
            width, height = size_within(logo, self.logo_height * 3, self.logo_height)
            shapes.append(PlacedBitmap(right - width, bottom - height, width, height, logo))
            right -= width + size
        if mark := section.mark:
            shapes.append(PlacedText(right, foot, mark.code, size, anchor="end", mark=mark))
            right -= (fonts.width(mark.code) + 0.8) * size
        room = right - self.margin
        name = clipped(section.bookmark, room, size, fonts, "bold") if room > 2 * size else ""
        if name:
            room -= (fonts.width(name, "bold") + 1) * size
        lines = (" ".join(text.split()) for text in texts)
        text = next((line for line in lines if fonts.width(line) * size <= room), "")
        shapes[:0] = [
            PlacedText(self.margin, foot, text, size),
            PlacedText(right, foot, name, size, "bold", "end"),
        ]
        return shifted(shapes, 0, 0, section.source.in_role("footer"))


def _heading_strips(task: Task, whole: Column, speaker: Figure | None) -> list[Strip]:
    """Return the title's lines. Level or points get a line of their own, if that saves one."""
    metrics = whole.metrics
    line_height = metrics.heading * metrics.leading
    if speaker:
        mark, width = _speaker_shapes(speaker, line_height / 2, metrics)
    else:
        mark, width = _name_shapes(task.label or str(task.number or ""), line_height / 2, metrics)
    column = whole.indented(width + metrics.indent - metrics.disc) if mark else whole
    rating = _rating_width(task, metrics)
    beside = column.part(0, column.width - rating - metrics.body * 0.6) if rating else column
    lines = text_strips(task.title, column, metrics.heading, "bold")
    if mark or rating:
        lines = lines or [Strip(line_height)]
        lines[0].shapes[:0] = mark
    if not rating:
        return lines
    if metrics.fonts.width(task.title, "bold") * metrics.heading <= beside.width:
        lines[0].shapes += _rating_shapes(task, column.right, line_height / 2, metrics)
        return lines
    height = metrics.small * 1.3
    return [*lines, Strip(height, _rating_shapes(task, column.left + rating, height / 2, metrics))]


def _name_shapes(name: str, middle: float, metrics: Metrics) -> tuple[list[Placed], float]:
    """Return a name such as "3b" on a disc that grows sideways to hold it, and the disc's width."""
    if not name:
        return [], 0
    disc = metrics.disc
    size = metrics.legible(disc * _NAME_SIZE)
    width = max(disc, metrics.fonts.width(name, "bold") * size + disc * _AROUND_NAME)
    fill = Style(metrics.theme.colors["accent"])
    return [
        PlacedRect(0, middle - disc / 2, width, disc, fill, disc / 2),
        PlacedText(width / 2, baseline(middle, size), name, size, "bold", "middle", "paper"),
    ], width


def _speaker_shapes(speaker: Figure, middle: float, metrics: Metrics) -> tuple[list[Placed], float]:
    scale = metrics.disc * _SPEAKER_HEIGHT / speaker.box.height
    return [PlacedFigure(0, middle - metrics.disc * 0.5, speaker, scale)], speaker.box.width * scale


def _rating_width(task: Task, metrics: Metrics) -> float:
    """Return the width of the task's points, or of its level in words and dots."""
    width = metrics.fonts.width(task.points or task.level_word) * metrics.small
    return width + dots_width(metrics) if task.level else width


def _rating_shapes(task: Task, right: float, middle: float, metrics: Metrics) -> list[Placed]:
    dots = level_dots(task.level, right, middle, metrics) if task.level else []
    end = right - dots_width(metrics) - 1 if dots else right
    text, size = task.points or task.level_word, metrics.small
    return [*dots, PlacedText(end, baseline(middle, size), text, size, anchor="end")]


def with_older_pupils_measures(metrics: Metrics) -> Metrics:
    """Return metrics that keep the theme's type, but not children's tall rows and pictures."""
    return replace(metrics, theme=replace(metrics.theme, design={"junior": False}))


def sticks_out(strips: Sequence[Strip], column: Column) -> bool:
    """Tell whether any text ends beyond the column, as a row of boxes to tick may."""
    for strip in strips:
        for shape in strip.shapes:
            if isinstance(shape, PlacedText) and shape.anchor == "start":
                width = column.metrics.fonts.width(shape.text, shape.weight) * shape.size
                if shape.x + width > column.right + 1:
                    return True
    return False


def add_task_bookmark(page: Page, task: Task, section: Section) -> None:
    if name := f"{task.label} {task.title}".strip():
        page.bookmarks.append(Bookmark(name, 1 if section.bookmark else 0, 0))


def opening_words(task: Task) -> list[Block]:
    """Return the instructions, and the tip or the legend as small text without a frame."""
    words: list[Block] = [*instructions_of(task)]
    if task.tip:
        title = f"{task.tip.title}: " if task.tip.title else ""
        for block in task.tip.blocks:
            if isinstance(block, Words):
                words.append(Words(title + block.text, "small", source=block.source))
    return words


def all_blocks(task: Task) -> list[Block]:
    return [block for part in task.parts for block in part]


def plain_words(task: Task) -> list[str] | None:
    """Return the task's paragraphs, or None if it has anything else, such as a board or a list."""
    blocks = [*instructions_of(task), *all_blocks(task)]
    texts = [block.text for block in blocks if isinstance(block, Words)]
    return texts if len(texts) == len(blocks) else None


def wording_of(panel: Panel) -> tuple[str, ...]:
    """Return what tells one rule from another. Its details may vary from task to task."""
    return panel.topic, panel.title, panel.lead
