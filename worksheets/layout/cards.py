"""Fits each part and its answer onto a card: a quarter of a sheet, or more if they need it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Literal, NamedTuple

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.page import Bookmark, Page, PlacedFigure, PlacedText
from worksheets.layout.breaking import break_pages
from worksheets.layout.faces import Face, blocks_of, bookmark, words_of
from worksheets.layout.metrics import COLUMN_GAP, Metrics
from worksheets.layout.panels import panel_strip, rule_strip
from worksheets.layout.parts import part_strips
from worksheets.layout.prose import prose_strips
from worksheets.layout.strip import Column, DoesNotFit, Strip, spaced, stack_height, stacked
from worksheets.model.blocks import Block, Panel, Words, boards_in
from worksheets.model.document import Document, Section, Task

_MARGIN, _FOOT_SIZE, _LOGO_HEIGHT = 10.8 * MM, 7.5, 6 * MM
_LEAST_TEXT = 7.0
_LEAST_TO_WRITE_IN = 6.2 * MM
"""A part with smaller cells gets a larger card, if there is one."""
_MOST_COVERED = 0.65
"""By boards. The rest of a card goes to margins, heading and gaps."""
_QUARTER, _HALF, _WHOLE = (1, 1), (2, 1), (2, 2)
"""Across and down, in quarters."""
_ZOOMS = {0.72: (2.0, 1.6, 1.3, 1.1, 0.95, 0.82, 0.73), 0.55: (0.8, 0.66, 0.56), 0: (0.5, 0.4)}
"""By the least share of its usual size that a cell keeps. Type and extras give way first."""
_Rules = Literal["panel", "picture", "words"]


class _Setting(NamedTuple):
    least: float
    type_scale: float
    rules: _Rules
    is_lean: bool
    """Without tips and writing lines."""
    columns: int


class Cards:
    def __init__(self, document: Document, metrics: Metrics) -> None:
        self._document, self._metrics = document, metrics
        self._say = messages("", document.lang)
        # A task's parts mostly fit alike, so what suited one is tried first for the next.
        self._spans: dict[int, tuple[int, int]] = {}
        self._suited: dict[tuple[int, bool], tuple[_Setting, float]] = {}

    def of(self, section: Section) -> Iterator[tuple[Page, Page | None]]:
        """Each card's front, and its back if it has an answer."""
        whose = section.bookmark
        for index, task in enumerate(task for group in section.groups for task in group.tasks):
            front, back = self._card(task)
            front = self._signed(front, task, "face.turn" if back else "face.card", section)
            if whose and not index:
                front.bookmarks.append(Bookmark(whose, 0, 0))
            bookmark(front, task, whose)
            yield front, back and self._signed(back, task, "face.back", section)

    def _face(self, size: tuple[float, float]) -> Face:
        return Face(self._document, size, _MARGIN, _FOOT_SIZE, _LOGO_HEIGHT)

    def _signed(self, side: Page, task: Task, key: str, section: Section) -> Page:
        text = self._say(key, label=task.label) if task.label else ""
        footer = self._face(side.size).footer(text, section, self._metrics)
        return Page(side.size, side.shapes + footer)

    def _card(self, task: Task) -> tuple[Page, Page | None]:
        spans = [s for s in (_QUARTER, _HALF, _WHOLE) if s >= self._spans.get(task.position, s)]
        for answer, span in product(self._answers(task.answer), spans):
            with suppress(DoesNotFit):
                front = self._side(task, span, is_answer=False)
                back = self._side(answer, span, is_answer=True) if answer else None
                self._spans[task.position] = span
                return front, back
        raise DoesNotFit(task)

    def _answers(self, answer: Task | None) -> Iterator[Task | None]:
        """The whole answer. If no card can hold that, its first words or its first board."""
        yield answer
        blocks = answer.parts[0] if answer else ()
        lead = next((n for n, b in enumerate(blocks) if not isinstance(b, Words) or b.leads), 0)
        start = blocks[:lead] or [*boards_in(blocks[:1])][:1]
        if answer and start:
            rest = Words(self._say("face.rest_in_key"), "small")
            yield replace(answer, parts=[[*start, rest]])

    def _side(self, task: Task, span: tuple[int, int], *, is_answer: bool) -> Page:
        face = self._face((span[0] * self._metrics.size[0], span[1] * self._metrics.size[1]))
        key = (task.position, is_answer)
        if key in self._suited and self._spans.get(task.position) == span:
            setting, zoom = self._suited[key]
            with suppress(DoesNotFit):
                return self._set(task, face, setting, [zoom])[0]
        figures = [board.figure for part in task.parts for board in boards_in(part)]
        area = sum(one.box.width * one.box.height * one.legible_scale**2 for one in figures)
        if area > _MOST_COVERED * face.size[0] * face.size[1]:
            raise DoesNotFit
        for setting in _settings(task, span):
            with suppress(DoesNotFit):
                page, zoom = self._set(task, face, setting, _ZOOMS[setting.least])
                self._suited[key] = setting, zoom
                return page
        raise DoesNotFit

    def _set(
        self, task: Task, face: Face, setting: _Setting, zooms: Sequence[float]
    ) -> tuple[Page, float]:
        """At the first zoom that fits."""
        metrics = replace(self._metrics, type_scale=setting.type_scale)
        shapes, top, whole = face.headed(task, metrics)
        column = whole.part(0, (whole.width + COLUMN_GAP) / setting.columns - COLUMN_GAP)
        words = [strip for panel in task.panels for strip in _rule(panel, setting.rules, column)]
        said = prose_strips(words_of(task, has_tip=not setting.is_lean), column)
        words += spaced(said, metrics.body * 0.6)
        room = column.room * setting.columns - stack_height(words) - metrics.body * 0.7
        if room < 0:
            raise DoesNotFit
        blocks = blocks_of(task, has_lines=not setting.is_lean)
        least = min((self._metrics.cell(b.use)[0] for b in boards_in(blocks)), default=0)
        least_cell = least * setting.least
        if setting.least and {board.use for board in boards_in(blocks)} == {"write"}:
            least_cell = max(least_cell, _LEAST_TO_WRITE_IN)
        for zoom in zooms if least else zooms[:1]:
            place = replace(column, metrics=metrics.zoomed(zoom), room=min(room, column.room))
            with suppress(DoesNotFit):
                body = _body(blocks, place, least_cell)
                if setting.least and _smallest_text(body) < _LEAST_TEXT:
                    break
                strips = [*words, *spaced(body, metrics.body * 0.7)]
                for index, own in enumerate(_in_columns(strips, column.room, setting.columns)):
                    shapes += stacked(own, _MARGIN + index * (column.width + COLUMN_GAP), top)
                return Page(face.size, shapes), zoom
        raise DoesNotFit


def _settings(task: Task, span: tuple[int, int]) -> Iterator[_Setting]:
    """From the most generous. Only the largest card may have the smallest cells."""
    rules: list[_Rules] = ["panel"] if task.panels and span != _QUARTER else []
    rules += ["picture", "words"] if any(panel.picture for panel in task.panels) else ["words"]
    across = (1, 2) if span == _HALF else (1,)
    for least in list(_ZOOMS)[: None if span == _WHOLE else -1]:
        for scales in ((1, 0.87), (0.78,)):
            for lean, shown, scale, columns in product((False, True), rules, scales, across):
                yield _Setting(least, scale, shown, lean, columns)


def _rule(panel: Panel, shown: _Rules, column: Column) -> list[Strip]:
    gap = column.metrics.body * 0.6
    if shown == "panel":
        return spaced([panel_strip(panel, column)], gap)
    if shown == "picture" and panel.picture:
        return spaced([rule_strip(panel, column)], gap)
    return prose_strips([Words(panel.without_pictures)], column)


def _body(blocks: Sequence[Block], column: Column, least_cell: float) -> list[Strip]:
    # Labels that hang to the left of a board need room of their own: there is no indent here.
    hang = column.metrics.body * 1.6 * any(0 < len(b.label) <= 3 for b in boards_in(blocks))
    strips = part_strips([blocks], column.part(hang, column.width - hang)) if blocks else []
    for shape in (shape for strip in strips for shape in strip.shapes):
        if isinstance(shape, PlacedFigure):
            right = shape.x + shape.figure.box.width * shape.scale
            if shape.scale < least_cell or right > column.width + 0.5:
                raise DoesNotFit
    return strips


def _smallest_text(strips: Sequence[Strip]) -> float:
    shapes = (shape for strip in strips for shape in strip.shapes)
    return min((s.size for s in shapes if isinstance(s, PlacedText)), default=_LEAST_TEXT)


def _in_columns(strips: list[Strip], room: float, count: int) -> list[list[Strip]]:
    if stack_height(strips) > room * count:
        raise DoesNotFit
    columns = break_pages(strips, room, room) if count > 1 else [strips]
    # Only a table that was split starts a column with its header again.
    if len(columns) > count or sum(map(len, columns)) > len(strips):
        raise DoesNotFit
    return columns
