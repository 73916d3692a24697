"""Makes slides: each rule once, then each part and its answer, on as many as they need."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import zip_longest

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.captions import with_large_type
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedFigure, shifted
from worksheets.layout.faces import Face, blocks_of, bookmark, words_of
from worksheets.layout.metrics import Metrics
from worksheets.layout.scenes import Arrangement, Stage, scenes_of, staged
from worksheets.layout.strip import Column, DoesNotFit
from worksheets.model.blocks import Block, Board, Boards, Panel, Words
from worksheets.model.document import Document, Section, Task

_MARGIN, _LOGO_HEIGHT = 11 * MM, 10 * MM


class Slides:
    def __init__(self, document: Document, metrics: Metrics) -> None:
        self._document, self._metrics = document, metrics
        self._face = Face(document, metrics.size, _MARGIN, metrics.least_text, _LOGO_HEIGHT)
        # A task's parts look alike, so they keep the arrangement of the first.
        self._known: dict[tuple[object, ...], Arrangement] = {}
        self._taught: list[Panel] = []

    def of(self, section: Section) -> Iterator[Page]:
        whose, is_first = section.bookmark, True
        for task in (task for group in section.groups for task in group.tasks):
            panels = [panel for panel in task.panels if panel not in self._taught]
            self._taught += panels
            try:
                pages = [page for p in panels for page in self._pages(_rule(p), p.topic, section)]
                own = self._pages(task, "question", section)
                answer = task.answer and replace(task.answer, label=task.label)
                pages += own + (self._pages(answer, "answer", section) if answer else [])
            except DoesNotFit:
                raise DoesNotFit(task) from None
            if whose and is_first:
                pages[0].bookmarks.append(Bookmark(whose, 0, 0))
            bookmark(own[0], task, whose)
            is_first = False
            yield from pages

    def _pages(self, task: Task, kind: str, section: Section) -> list[Page]:
        metrics, whole = self._metrics, self._face.size[0] - 2 * _MARGIN

        @cache
        def headed(width: float) -> tuple[list[Placed], float, Column]:
            return self._narrowed(width).headed(task, metrics, is_narrow=width < whole)

        height = self._face.size[1] - 2 * _MARGIN
        stage = Stage(headed(whole)[2], lambda width: headed(width)[2], height)
        bodies: list[tuple[float, list[Placed]]] = []
        for index, scene in enumerate(scenes_of(words_of(task), blocks_of(task, has_lines=False))):
            place = None if scene.is_later_step else index
            key = (task.position, task.title, kind, place, len(scene.boards))
            _, how, slides, tall = staged(scene, stage, self._known.get(key))
            self._known[key], width = how, whole * how.share if how.is_tall else whole
            heading, top, _ = headed(width)
            for body, boards in zip_longest(slides, tall, fillvalue=list[Placed]()):
                shapes = shifted(body, _MARGIN, top) + shifted(boards, _MARGIN, _MARGIN)
                bodies.append((width, [*heading, *map(self._readable, shapes)]))
        say, pages = messages("", self._document.lang), []
        for number, (width, shapes) in enumerate(bodies, 1):
            count = say("face.slide", number=number, slides=len(bodies)) if bodies[1:] else ""
            foot = self._foot([task.label, count], section, width)
            footer = self._narrowed(width).footer(foot, section, metrics)
            pages.append(Page(self._face.size, shapes + footer))
        return pages

    def _foot(self, place: list[str], section: Section, width: float) -> str:
        """The title gives way to what tells the slides apart."""
        titled = " · ".join(filter(None, (self._document.title, *place)))
        is_long = not self._narrowed(width).holds(titled, section, self._metrics)
        return " · ".join(filter(None, place)) if is_long and any(place) else titled

    def _narrowed(self, width: float) -> Face:
        return replace(self._face, size=(width + 2 * _MARGIN, self._face.size[1]))

    def _readable(self, shape: Placed) -> Placed:
        if not isinstance(shape, PlacedFigure):
            return shape
        size = self._metrics.least_text / shape.scale
        return shape._replace(figure=with_large_type(shape.figure, size))


def _rule(panel: Panel) -> Task:
    blocks: list[Block] = [Words(panel.lead, "bold"), Words(panel.text)]
    pictures = [Board(panel.picture)] if panel.picture else []
    if pictures or panel.examples:
        blocks.append(Boards((*pictures, *panel.examples)))
    return Task(title=panel.title, parts=[blocks])
