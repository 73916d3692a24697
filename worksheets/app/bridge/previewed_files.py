"""Lays out the file that the preview shows: the first sheets at once, and all of it in steps.

Pupils share paper on half pages and cards, rules on slides, and one key. So only the whole class
gives the file's very pages and their number, and that takes too long to wait for at each edit.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from worksheets.api.rendering import content_of_file
from worksheets.base.problems import Problem, WorksheetError, located
from worksheets.compose.deal.composing import excerpt
from worksheets.compose.deal.draws import draw_puzzle
from worksheets.compose.deal.slots import slots_of
from worksheets.compose.presenting import Worksheet, present
from worksheets.compose.recipe.plan import Plan
from worksheets.drawing.page import Page, PlacedText
from worksheets.layout.laying_out import lay_out, lay_out_in_steps
from worksheets.layout.metrics import Metrics
from worksheets.layout.pages.crowding import CrowdedTasks
from worksheets.model.document import Document

_FEWEST_SHEETS_DEALT = 2
"""With fewer, a sheet of a class would lack its number, and the key would not be a class's."""
_MOST_PARTS = 1500
"""With more parts than this in all, a single step would hold up the teacher's next edit."""
_LAYOUTS_WITH_OWN_PAPER = ("pages", "booklet", "poster")

Role = Literal["sheet", "key", "hints"]


@dataclass(frozen=True)
class LaidOut:
    worksheet: Worksheet
    content: Document | None
    """None if the sheet has no such file."""
    pages: list[Page]
    notices: list[Problem]
    is_whole: bool
    """Whether these are all the pages of the file."""

    @property
    def has_pages_of_file(self) -> bool:
        """Whether the file has these very pages, and no others that this pupil would look at."""
        if self.is_whole or not self.content:
            return True
        is_of_one_pupil = self.content.sections[0].mark is not None
        has_key = self.worksheet.records.key == "append" and self.worksheet.has_key
        return is_of_one_pupil and not has_key and self.content.layout in _LAYOUTS_WITH_OWN_PAPER

    def pages_for(self, seat: int) -> list[Page]:
        """Return the pages that have some of this pupil's sheet, and those that are no pupil's."""
        wanted = []
        owners: set[int] = set()
        for page in self.pages:
            texts = [shape for shape in page.shapes if isinstance(shape, PlacedText)]
            # A blank page is the back of the one before it.
            if texts:
                owners = {text.mark.number for text in texts if text.mark}
            if not owners or seat + 1 in owners:
                wanted.append(page)
        return wanted

    def without_others(self, pages: list[Page], seat: int) -> list[Page]:
        """Return the pages with only what is this pupil's. A key or hints stay as they are."""
        assert self.content
        marks = [section.mark for section in self.content.sections]
        index = next((at for at, mark in enumerate(marks) if mark and mark.number == seat + 1), 0)
        own = ("sections", index)
        return [
            Page(page.size, [shape for shape in page.shapes if shape.source.path[:2] == own])
            for page in pages
        ]


@dataclass(frozen=True)
class WantedFile:
    plan: Plan
    role: Role
    week: int
    """The sheet of a series, from 0."""
    metrics: Metrics

    @property
    def is_too_large(self) -> bool:
        # The puzzles of a week depend on those of the weeks before it.
        sheets = len(self.plan.roster.pupils) * (self.week + 1)
        return sheets * sum(task.count for task in self.plan.tasks) > _MOST_PARTS

    def first_look(self, seat: int) -> LaidOut:
        """Lay out one pupil's sheet alone, or the key or the hints of the first few sheets."""
        crowded = CrowdedTasks()
        size = len(self.plan.roster.pupils)
        with located(self.plan.locate_in_task):
            worksheet = present(excerpt(self.plan, self.week, max(seat + 1, _FEWEST_SHEETS_DEALT)))
            content = self._content(worksheet)
            is_whole = not content or len(worksheet.sheets) == size
            if content and self.role == "sheet" and size > 1:
                content = replace(content, sections=[content.sections[seat]])
                is_whole = False
            pages = lay_out(content, self.metrics, crowded) if content else []
        return LaidOut(worksheet, content, pages, crowded.notices(), is_whole)

    def steps(self) -> Iterator[LaidOut | None]:
        """Yield None after each short piece of work, and at last the whole file."""
        plan, crowded = self.plan, CrowdedTasks()
        size = len(plan.takers)
        with located(plan.locate_in_task):
            # The bridge remembers each draw, so that dealing is quick after this.
            for slot in slots_of(plan, plan.tasks):
                if slot.sheet < (self.week + 1) * size:
                    draw_puzzle(slot)
                    yield None
            records = excerpt(plan, self.week, size)
            yield None
            worksheet = present(records)
            content = self._content(worksheet)
            yield None
            pages: list[Page] = []
            for finished in lay_out_in_steps(content, self.metrics, crowded) if content else ():
                pages += finished
                yield None
        yield LaidOut(worksheet, content, pages, crowded.notices(), is_whole=True)

    def _content(self, worksheet: Worksheet) -> Document | None:
        has_key = worksheet.has_key and self.plan.settings.key != "none"
        if self.role == "key" and not has_key:
            return None
        return content_of_file(worksheet, self.role)


class FileInTheMaking:
    """Keeps the work on a whole file between the page's calls."""

    def __init__(self, wanted: WantedFile, inputs: object) -> None:
        self.inputs = inputs
        """All that the file depends on, to tell whether it is still the wanted one."""
        self._steps = wanted.steps()
        self._outcome: LaidOut | WorksheetError | None = None

    @property
    def is_done(self) -> bool:
        return self._outcome is not None

    def work_for(self, seconds: float) -> None:
        """Take one step, and more while there is time left. The clock has no say in the result."""
        end = time.monotonic() + seconds
        while self._outcome is None:
            try:
                self._outcome = next(self._steps)
            except WorksheetError as error:
                self._outcome = error
            if time.monotonic() >= end:
                return

    def result(self) -> LaidOut | None:
        """Return the file once it is done, or raise the problems that its download would have."""
        if isinstance(self._outcome, WorksheetError):
            raise self._outcome
        return self._outcome
