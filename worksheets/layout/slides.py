"""Makes slides: each rule once, then each part and its answer, on as many as they need."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cache

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.captions import with_large_type
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedFigure, shifted
from worksheets.layout.ladder import LadderStep, blaming, reduced
from worksheets.layout.metrics import Metrics
from worksheets.layout.part_frame import (
    PartFrame,
    PlacedHeading,
    add_task_bookmark,
    all_blocks,
    opening_words,
)
from worksheets.layout.scenes import scenes_of
from worksheets.layout.slide_plans import SlidePlan, SlideRoom, stage
from worksheets.model.blocks import Block, Board, Boards, Panel, Words
from worksheets.model.document import Document, Section, Task

_MARGIN, _LOGO_HEIGHT = 11 * MM, 10 * MM
_NOTHING_TO_WRITE_ON = LadderStep(has_spares=False, extras="tip")
"""The step of the ladder at which every slide starts. `stage` then shrinks cells or splits."""


class SlideMaker:
    def __init__(self, document: Document, metrics: Metrics) -> None:
        self._document, self._metrics = document, metrics
        self._say = messages("", document.lang)
        # A task's parts look alike, so they keep the plan of the first.
        self._plans: dict[Hashable, SlidePlan] = {}
        self._taught: list[Panel] = []

    def slides(self, section: Section) -> Iterator[Page]:
        tasks = [task for chapter in section.chapters for task in chapter.tasks]
        for index, task in enumerate(tasks):
            panels = [panel for panel in task.panels if panel not in self._taught]
            self._taught += panels
            pages = []
            with blaming(task):
                for panel in panels:
                    pages += self._task_slides(_as_task(panel), panel.topic, section)
                question = self._task_slides(task, "question", section)
                pages += question
                if task.answer:
                    answer = replace(task.answer, label=task.label)
                    pages += self._task_slides(answer, "answer", section)
            if section.bookmark and index == 0:
                pages[0].bookmarks.append(Bookmark(section.bookmark, 0, 0))
            add_task_bookmark(question[0], task, section)
            yield from pages

    def _task_slides(self, task: Task, kind: str, section: Section) -> list[Page]:
        """Return the slides of a task. Tasks of one position and `kind` are staged alike."""
        task = reduced(task, _NOTHING_TO_WRITE_ON)
        size = self._metrics.size
        full_width = size[0] - 2 * _MARGIN

        @cache
        def heading(width: float) -> PlacedHeading:
            return self._frame(width).heading(task, self._metrics, is_narrow=width < full_width)

        room = SlideRoom(
            whole=heading(full_width).below,
            narrowed=lambda width: heading(width).below,
            height=size[1] - 2 * _MARGIN,
        )
        pages, widths = [], []
        for index, scene in enumerate(scenes_of(opening_words(task), all_blocks(task))):
            place = None if scene.is_later_step else index
            key = (task.position, task.title, kind, place, len(scene.boards))
            _, plan, bodies = stage(scene, room, self._plans.get(key))
            self._plans[key] = plan
            width = full_width * plan.word_share if plan.is_tall else full_width
            for body in bodies:
                shapes = shifted(body.below_heading, _MARGIN, heading(width).bottom)
                shapes += shifted(body.beside_heading, _MARGIN, _MARGIN)
                pages.append(Page(size, [*heading(width).shapes, *map(self._enlarged, shapes)]))
                widths.append(width)
        for number, (page, width) in enumerate(zip(pages, widths, strict=True), 1):
            count = self._say("face.slide", number=number, slides=len(pages)) if pages[1:] else ""
            page.shapes += self._footer([task.label, count], section, width)
        return pages

    def _footer(self, facts: list[str], section: Section, width: float) -> list[Placed]:
        """Return a footer with these facts, and before them the title if there is room."""
        frame = self._frame(width)
        text = " · ".join(filter(None, [self._document.title, *facts]))
        if any(facts) and not frame.footer_holds(text, section, self._metrics):
            text = " · ".join(filter(None, facts))
        return frame.footer(text, section, self._metrics)

    def _frame(self, width: float) -> PartFrame:
        """Return a frame whose heading and footer have this width."""
        size = (width + 2 * _MARGIN, self._metrics.size[1])
        return PartFrame(self._document, size, _MARGIN, self._metrics.least_text, _LOGO_HEIGHT)

    def _enlarged(self, shape: Placed) -> Placed:
        """Let the small type in a figure grow to the size of a slide's text."""
        if not isinstance(shape, PlacedFigure):
            return shape
        size = self._metrics.least_text / shape.scale
        return shape._replace(figure=with_large_type(shape.figure, size))


def _as_task(panel: Panel) -> Task:
    source = panel.source
    blocks: list[Block] = [
        Words(panel.lead, "bold", source=source),
        Words(panel.text, source=source),
    ]
    boards = panel.examples
    if panel.picture:
        boards = (Board(panel.picture, source=source), *boards)
    if boards:
        blocks.append(Boards(boards))
    return Task(title=panel.title, parts=[blocks], source=source)
