"""Fits one part, or its answer, onto one side of a card or onto a slide."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedFigure, PlacedText
from worksheets.model.blocks import Block, Board, Boards, Lines, Prose, Words, boards_in
from worksheets.model.document import Document, Section, Task
from worksheets.pages.headings import heading_strips
from worksheets.pages.metrics import Metrics
from worksheets.pages.parts import part_strips
from worksheets.pages.prose import prose_strips
from worksheets.pages.strip import Column, DoesNotFit, Strip, stack_height, stacked
from worksheets.pages.wrapping import clipped

_CARD_MARGIN, _SLIDE_MARGIN = 10.8 * MM, 12 * MM
_SMALLEST_ON_SLIDE = 20
_ZOOMS = {0.75: (2.0, 1.6, 1.3, 1.1, 0.95, 0.8), 0.55: (0.8, 0.7, 0.6), 0: (0.6, 0.5, 0.4)}
"""By the least share of its usual size that a cell keeps. Type and extras give way first."""


class _Setting(NamedTuple):
    is_lean: bool
    """Without tips and writing lines."""
    type_scale: float
    zoom: float
    least: float
    beside: float
    """The share of the width that the words take beside the boards; 0 puts them above."""


class Faces:
    def __init__(self, document: Document, metrics: Metrics) -> None:
        self._document, self._metrics = document, metrics
        self._is_slide = metrics.layout == "slides"
        self._margin = _SLIDE_MARGIN if self._is_slide else _CARD_MARGIN
        self._foot_size = _SMALLEST_ON_SLIDE if self._is_slide else 7.5
        scales = (1,) if self._is_slide else (1, 0.87, 0.75)
        shares = (0.42, 0.58, 0.3, 0) if self._is_slide else (0,)
        self._settings = [
            _Setting(is_lean, scale, zoom, least, share)
            for least, zooms in _ZOOMS.items()
            for scale, is_lean, zoom, share in product(scales, (False, True), zooms, shares)
        ]
        # A task's parts mostly fit alike, so what suited one is tried first for the next.
        self._suited: dict[tuple[int, bool], _Setting] = {}

    def of(self, section: Section) -> Iterator[tuple[Page, Page | None]]:
        """Each part, and its answer if it has one."""
        say, whose = messages("", self._document.lang), section.bookmark
        for index, task in enumerate(task for group in section.groups for task in group.tasks):
            keys = ("face.turn" if task.answer else "face.card", "face.back")
            feet = [say(key, label=task.label) if task.label else "" for key in keys]
            if self._is_slide:
                feet = [" · ".join(filter(None, (self._document.title, task.label)))] * 2
            try:
                front = self._page(task, feet[0], whose, is_answer=False)
                back = (
                    self._page(task.answer, feet[1], whose, is_answer=True) if task.answer else None
                )
            except DoesNotFit:
                raise DoesNotFit(task) from None
            if whose and not index:
                front.bookmarks.append(Bookmark(whose, 0, 0))
            if name := f"{task.label} {task.title}".strip():
                front.bookmarks.append(Bookmark(name, int(bool(whose)), 0))
            yield front, back

    def _page(self, task: Task, foot: str, whose: str, *, is_answer: bool) -> Page:
        if any(board.tiles for part in task.parts for board in boards_in(part)):
            raise DoesNotFit
        key = (task.position, is_answer)
        for setting in filter(None, (self._suited.get(key), *self._settings)):
            with suppress(DoesNotFit):
                shapes = self._shapes(task, setting, is_answer=is_answer)
                self._suited[key] = setting
                return Page(self._metrics.size, shapes + self._footer(foot, whose))
        raise DoesNotFit

    def _footer(self, text: str, whose: str) -> list[Placed]:
        (width, height), size, fonts = self._metrics.size, self._foot_size, self._metrics.fonts
        room, foot = width - 2 * self._margin, height - self._margin - size * 0.2
        text = clipped(text, room * (0.68 if whose else 1), size, fonts, "regular")
        whose = clipped(whose, room - (fonts.width(text) + 1) * size, size, fonts, "bold")
        return [
            PlacedText(self._margin, foot, text, size),
            PlacedText(width - self._margin, foot, whose, size, "bold", "end"),
        ]

    def _shapes(self, task: Task, setting: _Setting, *, is_answer: bool) -> list[Placed]:
        metrics = replace(self._metrics, zoom=setting.zoom, type_scale=setting.type_scale)
        margin, gap = self._margin, metrics.body * 0.7
        bottom = metrics.size[1] - margin - self._foot_size * 1.5
        whole = Column(metrics, 0, metrics.size[0] - 2 * margin, bottom - margin)
        heading = heading_strips(task, whole, metrics.indent if task.number else 0)
        top = margin + metrics.body * 0.2
        shapes = stacked(heading, margin, top)
        top += stack_height(heading) + gap * bool(heading)
        said = _words(task, setting, is_answer=is_answer)
        has_lines = not (setting.is_lean or self._is_slide)
        blocks = _trimmed([block for part in task.parts for block in part], has_lines=has_lines)
        words_in = column = replace(whole, room=bottom - top)
        if setting.beside:
            if not any(boards_in(blocks)):
                raise DoesNotFit
            said, blocks = _with_asides(said, blocks)
            split = whole.width * setting.beside + metrics.gutter if said else 0
            words_in = column.part(0, whole.width * setting.beside)
            column = column.part(split, whole.width - split)
        words = prose_strips(said, words_in)
        below = top + (stack_height(words) + gap if words and not setting.beside else 0)
        if top + stack_height(words) > bottom:
            raise DoesNotFit
        body = _body(blocks, replace(column, room=bottom - below))
        least = min((self._metrics.cell(b.use)[0] for b in boards_in(blocks)), default=0)
        figures = (s for strip in body for s in strip.shapes if isinstance(s, PlacedFigure))
        if any(figure.scale < least * setting.least for figure in figures):
            raise DoesNotFit
        shapes += stacked(words, margin, top) + stacked(body, margin, below)
        if not all(map(self._is_sound, shapes)):
            raise DoesNotFit
        return shapes

    def _is_sound(self, shape: Placed) -> bool:
        if isinstance(shape, PlacedFigure):
            right = shape.x + shape.figure.box.width * shape.scale
            return right <= self._metrics.size[0] - self._margin + 0.5
        # The number in its disc is white, and gets smaller with each digit.
        is_small = (
            isinstance(shape, PlacedText)
            and shape.color != "paper"
            and shape.size < _SMALLEST_ON_SLIDE
        )
        return not (self._is_slide and is_small)


def _body(blocks: Sequence[Block], column: Column) -> list[Strip]:
    # Labels that hang to the left of a board need room of their own: there is no indent here.
    is_labelled = any(0 < len(board.label) <= 3 for board in boards_in(blocks))
    hang = column.metrics.body * 1.6 * is_labelled
    strips = part_strips([blocks], column.part(hang, column.width - hang)) if blocks else []
    if strips and stack_height(strips) > column.room:
        raise DoesNotFit
    return strips


def _words(task: Task, setting: _Setting, *, is_answer: bool) -> list[Block]:
    """The rules, the instructions and the tip."""
    rules = [
        f"{panel.title}: {panel.lead}"
        if panel.text_needs_picture
        else f"{panel.lead} {panel.text}".strip()
        for panel in task.panels
    ]
    words: list[Block] = [Words(text) for text in (*rules, task.text) if text]
    if task.tip and not setting.is_lean:
        lead = "" if is_answer else f"{task.tip.title}: "
        tips = (block for block in task.tip.blocks if isinstance(block, Words))
        words += [Words(lead + tip.text, "small") for tip in tips]
    return words


def _with_asides(said: Sequence[Block], blocks: Sequence[Block]) -> tuple[list[Block], list[Block]]:
    """What goes with a lone board joins the words beside it."""
    match list(boards_in(blocks)):
        case [board] if board in blocks:
            others = [block for block in blocks if block is not board]
            if all(isinstance(block, Prose) for block in others):
                return [*said, *board.aside, *others], [replace(board, aside=())]
    return list(said), list(blocks)


def _trimmed(blocks: Sequence[Block], *, has_lines: bool) -> list[Block]:
    def board(one: Board) -> Board:
        aside = tuple(block for block in one.aside if has_lines or not isinstance(block, Lines))
        return replace(one, aside=aside, spare="")

    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Board):
            kept.append(board(block))
        elif isinstance(block, Boards):
            kept.append(Boards(tuple(map(board, block.boards))))
        elif has_lines or not isinstance(block, Lines):
            kept.append(block)
    return kept
