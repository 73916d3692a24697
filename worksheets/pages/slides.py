"""Makes slides: each rule once, then each part and its answer, on as many as they need."""

from collections.abc import Iterator
from dataclasses import replace

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.captions import with_large_labels
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedFigure, shifted
from worksheets.model.blocks import Block, Board, Boards, Panel, Words
from worksheets.model.document import Document, Section, Task
from worksheets.pages.faces import Face, blocks_of, bookmark, words_of
from worksheets.pages.metrics import Metrics
from worksheets.pages.scenes import Arrangement, scenes_of, staged
from worksheets.pages.strip import DoesNotFit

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
                pages = [page for p in panels for page in self._pages(_rule(p), p.topic, whose)]
                own = self._pages(task, "question", whose)
                answer = task.answer and replace(task.answer, label=task.label)
                pages += own + (self._pages(answer, "answer", whose) if answer else [])
            except DoesNotFit:
                raise DoesNotFit(task) from None
            if whose and is_first:
                pages[0].bookmarks.append(Bookmark(whose, 0, 0))
            bookmark(own[0], task, whose)
            is_first = False
            yield from pages

    def _pages(self, task: Task, kind: str, whose: str) -> list[Page]:
        heading, top, column = self._face.headed(task, self._metrics)
        bodies = []
        for index, scene in enumerate(scenes_of(words_of(task), blocks_of(task, has_lines=False))):
            key = (task.position, task.title, kind, index, len(scene.boards))
            _, self._known[key], slides = staged(scene, column, self._known.get(key))
            bodies += slides
        say, pages = messages("", self._document.lang), []
        for number, body in enumerate(bodies, 1):
            count = say("face.slide", number=number, slides=len(bodies)) if bodies[1:] else ""
            foot = " · ".join(filter(None, (self._document.title, task.label, count)))
            shapes = heading + shifted(map(self._readable, body), _MARGIN, top)
            pages.append(
                Page(self._face.size, shapes + self._face.footer(foot, whose, self._metrics))
            )
        return pages

    def _readable(self, shape: Placed) -> Placed:
        if not isinstance(shape, PlacedFigure):
            return shape
        size = self._metrics.least_text / shape.scale
        return shape._replace(figure=with_large_labels(shape.figure, size))


def _rule(panel: Panel) -> Task:
    blocks: list[Block] = [Words(panel.lead, "bold"), Words(panel.text)]
    pictures = [Board(panel.picture)] if panel.picture else []
    if pictures or panel.examples:
        blocks.append(Boards((*pictures, *panel.examples)))
    return Task(title=panel.title, parts=[blocks])
