"""Live pages: one pupil's sheet is laid out at each change, and a page is painted when seen."""

import json
from collections import ChainMap, deque
from collections.abc import Hashable, Sequence
from itertools import count
from typing import Final, Literal, NamedTuple, TypedDict

from worksheets.api.rendering import painted
from worksheets.app.bridge.edited_sheet import (
    DealingNotes,
    SheetArguments,
    dealing_notes,
    inputs_of,
    plan_of_sheet,
)
from worksheets.app.bridge.offers import Offers, offers
from worksheets.app.bridge.places import TaskPlace, parts_on_a_page, task_places
from worksheets.app.bridge.previewed_files import FileInTheMaking, LaidOut, WantedFile
from worksheets.app.bridge.problem_texts import SAID_BY_THE_CONTROLS, WordedProblem, worded_problems
from worksheets.app.bridge.request import NoValues, Reply, Request
from worksheets.app.bridge.sheet_states import sheet_states
from worksheets.app.bridge.task_states import task_states
from worksheets.app.field_states import FieldStates
from worksheets.app.usual_sentences import UsualSentence, describe_instructions, describe_questions
from worksheets.base.problems import Problem, problem, quoted
from worksheets.compose.deal.dealing import left_to_chance
from worksheets.compose.document.notices import notices
from worksheets.compose.marking.points import points_by_task
from worksheets.compose.presenting import Worksheet
from worksheets.compose.recipe.group_tasks import is_for
from worksheets.compose.recipe.plan import Plan
from worksheets.drawing.page import Page, PlacedText
from worksheets.layout.metrics import Metrics
from worksheets.model.document import Document, part_label
from worksheets.roster import namesakes
from worksheets.writers.raster import rastered

_REMEMBERED_PREVIEWS = 3
"""The screen may still show an earlier preview, if the newest came too late to be wanted."""
_SECONDS_IN_A_STEP = 0.1
_ABOUT_THE_WHOLE_CLASS = ("few-different-puzzles", "same-for-everyone")
"""The codes of notices that the preview leaves to the download, since they need every sheet."""
_RGBA: Final = 4


class PreviewArguments(SheetArguments):
    view: Literal["pupils", "key", "hints"]
    seat: int
    """Whose sheet is shown, from 0."""
    week: int
    """Which sheet of a series is shown, from 0."""


class PageFacts(TypedDict):
    id: int
    """Stays the same while the page does, so that the page need not be painted again."""
    size: tuple[float, float]
    text: str
    """The page's words, for screen readers."""


class TaskFacts(TypedDict):
    number: int | None
    title: str
    instructions: UsualSentence
    questions: list[UsualSentence]
    parts: list[str]
    """The letter of each part. A single part has an empty one."""
    partNames: list[str]
    """What the page calls each part: its letter, or its number in a book."""
    points: float | None
    isPrinted: bool
    """Whether any sheet has the task. One for a make-up test waits for its group."""
    varies: bool
    """Whether another seed would give other puzzles."""
    isFixed: bool
    """Whether the task shows the puzzles of the printout that it was opened from."""
    canBeDealt: bool
    """Whether the task could do without its fixed puzzles."""
    place: tuple[int, float] | None
    """The index of its page, and how far down that page it starts, from 0 to 1."""
    fields: FieldStates


class SheetOwner(TypedDict):
    name: str
    group: str


class FileFacts(TypedDict):
    """How the preview's pages stand to the file that a download gives."""

    pageCount: int | None
    """The number of pages in the file, or None as long as the whole class is not laid out."""
    pageNumbers: list[int]
    """The numbers that the preview's pages have in the file, once that is laid out."""
    isComing: bool
    """Whether the count is still missing, and the call `wholeFile` can find it."""
    hasThesePages: bool
    """Whether the file has the very pages of the preview."""
    hasSlides: bool


class PreviewReply(TypedDict):
    pages: list[PageFacts]
    tasks: list[TaskFacts]
    notices: list[WordedProblem]
    sheets: list[SheetOwner]
    """One for each sheet of the whole class."""
    namesakes: list[int]
    """The places in `sheets` whose name comes more than once."""
    file: FileFacts
    offers: Offers
    fields: FieldStates
    """The states of the whole sheet's fields."""
    dealingNotes: DealingNotes


class WholeFileReply(TypedDict):
    isDone: bool
    """Whether the last preview, asked for again, is of the whole file."""


class PaintArguments(TypedDict):
    page: int
    """The `id` of a page of the preview."""
    width: int


class PaintReply(TypedDict):
    """The height of the file `pixels`, which is RGBA. A page that is forgotten has no file."""

    height: int


class _PageToPaint(NamedTuple):
    page: Page
    content: Document
    metrics: Metrics


class Previewer:
    def __init__(self) -> None:
        self._new_ids = count(1)
        self._id_by_appearance: dict[Hashable, int] = {}
        self._recent_pages: deque[dict[int, _PageToPaint]] = deque(maxlen=_REMEMBERED_PREVIEWS)
        self._last_metrics: dict[Hashable, Metrics] = {}
        self._whole_file: FileInTheMaking | None = None

    def lay_out_pages(self, request: Request[PreviewArguments]) -> Reply[PreviewReply]:
        """Describe one pupil's pages, the key or the hints: from the whole file, if it is done."""
        plan, view = plan_of_sheet(request), request.values["view"]
        pupils = plan.roster.pupils
        week = min(request.values["week"], plan.settings.weeks - 1)
        seat = min(request.values["seat"], len(pupils) - 1)
        look = plan.settings.paper, json.dumps(plan.theme.stored()), plan.settings.font
        metrics = self._metrics_for(plan, look)
        notes = dealing_notes(plan, request.values)
        wanted = WantedFile(plan, "sheet" if view == "pupils" else view, week, metrics)
        laid_out = self._laid_out(wanted, seat, inputs_of(request, plan, notes))
        worksheet, content, pages = laid_out.worksheet, laid_out.content, laid_out.pages_for(seat)
        own_pages = laid_out.without_others(pages, seat) if content else []
        places = task_places(content, own_pages) if content else {}
        has_whole_pages = view == "pupils" and plan.settings.layout == "pages"
        per_page = parts_on_a_page(content, own_pages) if content and has_whole_pages else {}
        states = task_states(plan, worksheet.entry_of_each_task(seat), per_page, request.lang)
        seats_of_namesakes = namesakes(pupil.name for pupil in pupils)
        all_notices = [*_notices(worksheet, plan, seats_of_namesakes), *laid_out.notices]
        return Reply(
            PreviewReply(
                pages=self._remember(pages, content, metrics, look) if content else [],
                tasks=_task_facts(worksheet, plan, seat, places, states),
                notices=worded_problems(all_notices, request),
                sheets=[SheetOwner(name=pupil.name, group=pupil.group) for pupil in pupils],
                namesakes=[seat for seats in seats_of_namesakes for seat in seats],
                file=_file_facts(laid_out, pages, wanted),
                offers=offers(worksheet, plan.settings),
                fields=sheet_states(plan, worksheet, request.values["recipe"], request.lang),
                dealingNotes=notes,
            )
        )

    def work_on_whole_file(self, request: Request[NoValues]) -> Reply[WholeFileReply]:
        """Go on for a moment with the file of the last preview."""
        if not self._whole_file:
            return Reply(WholeFileReply(isDone=True))
        self._whole_file.work_for(_SECONDS_IN_A_STEP)
        return Reply(WholeFileReply(isDone=self._whole_file.is_done))

    def _laid_out(self, wanted: WantedFile, seat: int, inputs: object) -> LaidOut:
        """Return the whole file if it is done, and otherwise a first look at it."""
        inputs = inputs, wanted.role, wanted.week
        if not self._whole_file or self._whole_file.inputs != inputs:
            self._whole_file = FileInTheMaking(wanted, inputs)
        return self._whole_file.result() or wanted.first_look(seat)

    def paint_page(self, request: Request[PaintArguments]) -> Reply[PaintReply]:
        pages = ChainMap(*self._recent_pages)
        if request.values["page"] not in pages:
            return Reply(PaintReply(height=0))
        page, content, metrics = pages[request.values["page"]]
        width = request.values["width"]
        height = round(width * page.size[1] / page.size[0])
        pdf = painted([Page(page.size, page.shapes)], content, metrics)
        pixels = rastered(pdf, (width, height), _RGBA)
        return Reply(PaintReply(height=height), {"pixels": pixels.data})

    def _metrics_for(self, plan: Plan, look: Hashable) -> Metrics:
        """Return the last metrics if the look is unchanged, since those know each word's width."""
        if look not in self._last_metrics:
            self._last_metrics = {look: Metrics(plan.settings.paper, plan.theme, plan.fonts)}
        return self._last_metrics[look]

    def _remember(
        self, pages: Sequence[Page], content: Document, metrics: Metrics, look: Hashable
    ) -> list[PageFacts]:
        """Keep the pages for painting, and describe them. An unchanged page keeps its id."""
        last_ids, self._id_by_appearance = self._id_by_appearance, {}
        pages_by_id: dict[int, _PageToPaint] = {}
        self._recent_pages.append(pages_by_id)
        facts = []
        for page in pages:
            appearance = look, content.layout, page.size, tuple(page.shapes)
            page_id = last_ids.get(appearance) or next(self._new_ids)
            self._id_by_appearance[appearance] = page_id
            pages_by_id[page_id] = _PageToPaint(page, content, metrics)
            words = " ".join(shape.text for shape in page.shapes if isinstance(shape, PlacedText))
            facts.append(PageFacts(id=page_id, size=page.size, text=words))
        return facts


def _file_facts(laid_out: LaidOut, shown: Sequence[Page], wanted: WantedFile) -> FileFacts:
    # Two pages of a file may be equal, so they are told apart by their identity.
    number_by_page = {id(page): number for number, page in enumerate(laid_out.pages, 1)}
    return FileFacts(
        pageCount=len(laid_out.pages) if laid_out.is_whole else None,
        pageNumbers=[number_by_page[id(page)] for page in shown] if laid_out.is_whole else [],
        isComing=not laid_out.is_whole and not wanted.is_too_large,
        hasThesePages=laid_out.has_pages_of_file,
        hasSlides=laid_out.content is not None and laid_out.content.layout == "slides",
    )


def _notices(
    worksheet: Worksheet, plan: Plan, seats_of_namesakes: list[list[int]]
) -> list[Problem]:
    unsaid = set(SAID_BY_THE_CONTROLS)
    if len(plan.roster.pupils) > 1:
        unsaid.update(_ABOUT_THE_WHOLE_CLASS)
    result = [notice for notice in notices(worksheet, plan) if notice.code not in unsaid]
    result += plan.fonts.notices()
    for seats in seats_of_namesakes:
        result.append(problem("pupil-twice", name=quoted(plan.roster.pupils[seats[0]].name)))
    return result


def _task_facts(
    worksheet: Worksheet,
    plan: Plan,
    seat: int,
    places: dict[int, TaskPlace],
    states: list[FieldStates],
) -> list[TaskFacts]:
    entries = worksheet.entry_of_each_task(seat)
    varying = left_to_chance(plan)
    points = points_by_task(worksheet)
    facts = []
    for entry in entries:
        index = entry.position - 1
        part_count = len(entry.parts)
        facts.append(
            TaskFacts(
                number=entry.number,
                title=entry.title,
                instructions=describe_instructions(
                    entry.usual, entry.puzzle, is_example=entry.is_example
                ),
                questions=describe_questions(entry.usual, entry.puzzle),
                parts=[part_label(part, part_count).rstrip(")") for part in range(part_count)],
                partNames=[label.rstrip(")") for label in entry.part_labels],
                points=points.get(entry.position),
                isPrinted=any(is_for(entry.task.group, group) for group in plan.tasks_of.values()),
                varies=index in varying,
                isFixed=plan.uses_fixed(plan.tasks[index]),
                canBeDealt=plan.tasks[index].can_be_dealt,
                place=places.get(entry.position),
                fields=states[index],
            )
        )
    return facts
