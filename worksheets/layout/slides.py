"""Makes a deck: a title slide, each rule once, and then each part and its answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import zip_longest

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.captions import with_large_type
from worksheets.drawing.figure import Figure
from worksheets.drawing.node_ids import NodeId
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedFigure, shifted
from worksheets.layout.ladder import LadderStep, blaming, if_it_fits, reduced
from worksheets.layout.metrics import Metrics
from worksheets.layout.part_frame import (
    PartFrame,
    PlacedHeading,
    add_task_bookmark,
    all_blocks,
    opening_words,
    plain_words,
    wording_of,
)
from worksheets.layout.scenes import scenes_of
from worksheets.layout.slide_plans import SMALLEST_TYPE, KnownPlans, SlideRoom, Stage
from worksheets.layout.slide_runs import Run, RunMaker
from worksheets.layout.title_slides import title_shapes
from worksheets.model.blocks import Block, Board, Boards, Panel, Words, boards_in
from worksheets.model.document import Document, Section, Task

_MARGIN, _LOGO_HEIGHT = 11.3 * MM, 10 * MM
_CORNER_SHARE = 0.31
_LONGEST_LEAD_IN = 150
"""A text of up to so many letters that leads to a rule stands on the rule's slide."""
_NOTHING_TO_WRITE_ON = LadderStep(has_spares=False, extras="tip")
"""The step of the ladder at which every slide starts."""


class SlideMaker:
    def __init__(self, document: Document, metrics: Metrics) -> None:
        self._document, self._metrics = document, metrics
        self._say = messages("", document.lang)
        self._width = metrics.size[0] - 2 * _MARGIN
        # A task's parts and answers look alike, so that no board jumps from slide to slide.
        self._plans: dict[int, KnownPlans] = defaultdict(dict)
        self._taught: set[tuple[str, ...]] = set()

    def slides(self, section: Section) -> Iterator[Page]:
        pages = self._title_slides(section)
        tasks = [task for chapter in section.chapters for task in chapter.tasks]
        lead_in: list[Block] = []
        for task, following in zip_longest(tasks, tasks[1:]):
            with blaming(task):
                pages += self._rule_slides(task, lead_in, section)
                lead_in = []
                if following and self._new_rules(following) and _is_lead_in(task):
                    lead_in = [*opening_words(task), *all_blocks(task)]
                else:
                    pages += self._slides_of_part(task, section)
        if section.bookmark and pages:
            pages[0].bookmarks.insert(0, Bookmark(section.bookmark, 0, 0))
        yield from pages

    def _title_slides(self, section: Section) -> list[Page]:
        """Return the title slide, unless there is nothing to put on it."""
        title = self._document.title
        lines = [line for line in (section.subtitle, section.bookmark) if line]
        if not title and not lines:
            return []
        source = section.source.in_role("header")
        return [self._opening_slide(title, lines, source, [section.level_note], section)]

    def _opening_slide(
        self,
        title: str,
        lines: Sequence[str],
        source: NodeId,
        footers: Sequence[str],
        section: Section,
    ) -> Page:
        frame = self._frame(self._width)
        column = frame.heading(Task(), self._metrics).below
        pictures = [section.scene] if section.scene else self._document.emblems
        shapes = shifted(title_shapes(title, lines, pictures, column, source), _MARGIN, _MARGIN)
        return Page(self._metrics.size, shapes + frame.footer(footers, section, self._metrics))

    def _new_rules(self, task: Task) -> list[Panel]:
        return [panel for panel in task.panels if wording_of(panel) not in self._taught]

    def _rule_slides(self, task: Task, lead_in: Sequence[Block], section: Section) -> list[Page]:
        """Return the slides of the rules that are new. The first opens with the `lead_in`."""
        pages: list[Page] = []
        for panel in self._new_rules(task):
            self._taught.add(wording_of(panel))
            rule = _as_task(panel, () if pages else lead_in)
            pages += self._task_slides(rule, section, {}, panel.speaker)
        return pages

    def _slides_of_part(self, task: Task, section: Section) -> list[Page]:
        plans = self._plans[task.position]
        pages = self._lesson_slides(task, section) or self._task_slides(task, section, plans)
        add_task_bookmark(pages[0], task, section)
        if task.answer:
            pages += self._task_slides(_with_board_of(task, task.answer), section, plans)
        pages += [self._drawn_slide(figure, task, section) for figure in task.slides]
        return pages

    def _drawn_slide(self, figure: Figure, task: Task, section: Section) -> Page:
        """Return a slide that one figure fills, with the footer in its empty corner."""
        height = self._metrics.size[1] - 2 * _MARGIN
        scale = min(self._width / figure.box.width, height / figure.box.height)
        shape = PlacedFigure(_MARGIN, _MARGIN, figure, scale, source=task.source)
        texts = [self._name_of(task)]
        footer = self._frame(self._width * _CORNER_SHARE).footer(texts, section, self._metrics)
        return Page(self._metrics.size, [shape, *footer])

    def _lesson_slides(self, task: Task, section: Section) -> list[Page]:
        """Return a slide with a lesson's heading and words, and others for what else it has."""
        lines = plain_words(task)
        is_only_a_heading = task.is_prose and task.title and lines is not None and not any(lines)
        if not (task.opens_lesson or is_only_a_heading):
            return []
        rest = (task.source.in_role("heading"), [self._document.title], section)
        if lines is not None and (
            page := if_it_fits(self._opening_slide, task.title, lines, *rest)
        ):
            return [page]
        return [self._opening_slide(task.title, [], *rest), *self._task_slides(task, section, {})]

    def _task_slides(
        self, task: Task, section: Section, plans: KnownPlans, speaker: Figure | None = None
    ) -> list[Page]:
        task = reduced(task, _NOTHING_TO_WRITE_ON)
        heading_metrics = replace(self._metrics, type_scale=SMALLEST_TYPE)

        @cache
        def heading(width: float) -> PlacedHeading:
            return self._frame(width).heading(task, heading_metrics, speaker)

        room = SlideRoom(
            whole=heading(self._width).below,
            narrowed=lambda width: heading(width).below,
            height=self._metrics.size[1] - 2 * _MARGIN,
        )
        maker = RunMaker(Stage(room, plans), self._picture(section), self._say)
        run = _run_of(task, maker)
        # A tip or a note is not worth a slide of its own.
        if task.tip and len(run) > 1:
            run = min(run, _run_of(replace(task, tip=None), maker), key=len)
        name = self._name_of(task)
        pages = []
        for number, slide in enumerate(run, 1):
            width = self._width * slide.heading_share
            body = shifted(slide.below_heading, _MARGIN, heading(width).bottom, task.source)
            body += shifted(slide.beside_heading, _MARGIN, _MARGIN)
            count = self._say("face.slide", number=number, slides=len(run)) if run[1:] else ""
            texts = [" · ".join(filter(None, [self._document.title, count])), count or name]
            footer = self._frame(width).footer(texts, section, self._metrics)
            shapes = [*heading(width).shapes, *map(self._enlarged, body), *footer]
            pages.append(Page(self._metrics.size, shapes))
        return pages

    def _name_of(self, task: Task) -> str:
        return self._say("task", number=task.label) if task.label else ""

    def _picture(self, section: Section) -> Figure | None:
        """Return the picture that keeps mere words company. No emblem suits a mix of puzzles."""
        emblems = self._document.emblems
        return section.scene or (emblems[0] if len(emblems) == 1 else None)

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


def _is_lead_in(task: Task) -> bool:
    words = plain_words(task)
    if words is None or task.title or not task.is_prose:
        return False
    return sum(map(len, words)) <= _LONGEST_LEAD_IN


def _run_of(task: Task, maker: RunMaker) -> Run:
    scenes = scenes_of(opening_words(task), all_blocks(task))
    return [slide for scene in scenes for slide in maker.slides(scene)]


def _with_board_of(task: Task, answer: Task) -> Task:
    """Return an answer that is only words with the lone board that they speak of."""
    boards = list(boards_in(all_blocks(task)))
    if len(boards) != 1 or plain_words(answer) is None:
        return answer
    return replace(answer, parts=[[replace(boards[0], aside=()), *all_blocks(answer)]])


def _as_task(panel: Panel, lead_in: Sequence[Block]) -> Task:
    source = panel.source
    words = (Words(panel.lead, "bold", source=source), Words(panel.text, source=source))
    blocks: list[Block] = [*lead_in, *(block for block in words if block.text)]
    if panel.picture:
        blocks.append(Board(panel.picture, source=source))
    if panel.examples:
        blocks.append(Boards(panel.examples))
    return Task(title=panel.title, parts=[blocks], source=source)
