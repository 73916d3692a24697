"""What a slide and a side of a card share: the heading, the footer and the opening words."""

from dataclasses import dataclass
from typing import NamedTuple

from worksheets.drawing.page import Bookmark, Page, Placed, PlacedBitmap, PlacedText, shifted
from worksheets.layout.arrange.parts import instructions_of
from worksheets.layout.block_sizes import size_within
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.strips.heading_strips import heading_strips, narrow_heading_strips
from worksheets.layout.strips.strip import stack_height, stacked
from worksheets.layout.wrapping import clipped
from worksheets.model.blocks import Block, Words
from worksheets.model.document import Document, Section, Task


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

    def heading(self, task: Task, metrics: Metrics, *, is_narrow: bool = False) -> PlacedHeading:
        whole = Column(metrics, 0, self.size[0] - 2 * self.margin)
        column = whole.indented(metrics.indent) if task.number else whole
        strips = narrow_heading_strips(task, column) if is_narrow else heading_strips(task, column)
        top = self.margin + metrics.body * (0.45 if task.points else 0.3)
        bottom = top + stack_height(strips) + metrics.body * 0.7 if strips else top
        footer_height = self.footer_size * 1.5
        if self.document.logo:
            footer_height = max(footer_height, self.logo_height + 3)
        room = self.size[1] - self.margin - footer_height - bottom
        return PlacedHeading(stacked(strips, self.margin, top), bottom, whole._replace(room=room))

    def footer_holds(self, text: str, section: Section, metrics: Metrics) -> bool:
        """Tell whether the footer has room for all of the text and the pupil's name."""
        shapes = self.footer(text, section, metrics)
        texts = [shape.text for shape in shapes if isinstance(shape, PlacedText)]
        return texts[:2] == [text, section.bookmark]

    def footer(self, text: str, section: Section, metrics: Metrics) -> list[Placed]:
        """Return the text, the pupil's name, the code and the logo. The code is never cut short."""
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
        text = clipped(text, room * (0.68 if section.bookmark else 1), size, fonts, "regular")
        name = clipped(section.bookmark, room - (fonts.width(text) + 1) * size, size, fonts, "bold")
        shapes[:0] = [
            PlacedText(self.margin, foot, text, size),
            PlacedText(right, foot, name, size, "bold", "end"),
        ]
        return shifted(shapes, 0, 0, section.source.in_role("footer"))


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
