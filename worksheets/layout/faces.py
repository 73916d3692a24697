"""What a slide and a side of a card share: heading, footer, and the blocks that they show."""

from dataclasses import dataclass, replace

from worksheets.drawing.board import cut_outs
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedBitmap, PlacedText
from worksheets.layout.headings import heading_strips, narrow_heading_strips
from worksheets.layout.metrics import Metrics
from worksheets.layout.strip import Column, stack_height, stacked
from worksheets.layout.styled import fitted
from worksheets.layout.wrapping import clipped
from worksheets.model.blocks import Block, Board, Boards, Lines, Words
from worksheets.model.document import Document, Section, Task


@dataclass(frozen=True)
class Face:
    document: Document
    size: tuple[float, float]
    margin: float
    foot_size: float
    logo_height: float

    def headed(
        self, task: Task, metrics: Metrics, *, is_narrow: bool = False
    ) -> tuple[list[Placed], float, Column]:
        """The heading, where the room below it starts, and that room."""
        foot = max(self.foot_size * 1.5, (self.logo_height + 3) * bool(self.document.logo))
        bottom, top = (
            self.size[1] - self.margin - foot,
            self.margin + metrics.body * (0.45 if task.points else 0.3),
        )
        whole = Column(metrics, 0, self.size[0] - 2 * self.margin, bottom - top)
        strips_of = narrow_heading_strips if is_narrow else heading_strips
        heading = strips_of(task, whole, metrics.indent if task.number else 0)
        start = top + stack_height(heading) + metrics.body * 0.7 * bool(heading)
        return stacked(heading, self.margin, top), start, replace(whole, room=bottom - start)

    def holds(self, text: str, section: Section, metrics: Metrics) -> bool:
        """Whether the footer has room for all of it."""
        shapes = self.footer(text, section, metrics)
        texts = [one.text for one in shapes if isinstance(one, PlacedText)]
        return texts[:2] == [text, section.bookmark]

    def footer(self, text: str, section: Section, metrics: Metrics) -> list[Placed]:
        """The text and the pupil's name are cut if they must be, but never the sheet's code."""
        size, fonts, shapes = self.foot_size, metrics.fonts, list[Placed]()
        right, bottom = self.size[0] - self.margin, self.size[1] - self.margin
        foot, whose = bottom - size * 0.2, section.bookmark
        if logo := self.document.logo:
            width, height = fitted(logo, self.logo_height * 3, self.logo_height)
            shapes.append(PlacedBitmap(right - width, bottom - height, width, height, logo))
            right -= width + size
        if mark := section.mark:
            shapes.append(PlacedText(right, foot, mark.code, size, anchor="end", mark=mark))
            right -= (fonts.width(mark.code) + 0.8) * size
        room = right - self.margin
        text = clipped(text, room * (0.68 if whose else 1), size, fonts, "regular")
        whose = clipped(whose, room - (fonts.width(text) + 1) * size, size, fonts, "bold")
        return [
            PlacedText(self.margin, foot, text, size),
            PlacedText(right, foot, whose, size, "bold", "end"),
            *shapes,
        ]


def bookmark(page: Page, task: Task, whose: str) -> None:
    if name := f"{task.label} {task.title}".strip():
        page.bookmarks.append(Bookmark(name, int(bool(whose)), 0))


def words_of(task: Task, *, has_tip: bool = True) -> list[Block]:
    """The instructions, and the tip or the legend."""
    words: list[Block] = [Words(task.text)] if task.text else []
    if task.tip and has_tip:
        lead = f"{task.tip.title}: " if task.tip.title else ""
        tips = (block for block in task.tip.blocks if isinstance(block, Words))
        words += [Words(lead + tip.text, "small") for tip in tips]
    return words


def blocks_of(task: Task, *, has_lines: bool) -> list[Block]:
    """Without spare boards, and with tiles as one more board."""

    def board(one: Board) -> Board:
        aside = tuple(block for block in one.aside if has_lines or not isinstance(block, Lines))
        use = "write" if one.use == "cut" else one.use
        return replace(one, aside=aside, spare="", tiles=(), use=use, is_cut_out=False)

    blocks: list[Block] = []
    for block in (block for part in task.parts for block in part):
        if isinstance(block, Board) and block.tiles:
            tiles = Board(cut_outs(block.tiles, int(block.figure.box.width)), "write")
            blocks.append(Boards((board(block), tiles)))
        elif isinstance(block, Board):
            blocks.append(board(block))
        elif isinstance(block, Boards):
            blocks.append(Boards(tuple(board(one) for one in block.boards if not one.is_spare)))
        elif has_lines or not isinstance(block, Lines):
            blocks.append(block)
    return blocks
