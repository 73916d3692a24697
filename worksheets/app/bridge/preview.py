"""Live pages: one pupil's sheet is laid out at each change, and a page is painted when seen."""

import json
from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from worksheets.api.rendering import painted, task_locator
from worksheets.app.bridge.own_words import wording_of
from worksheets.app.bridge.places import places
from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.sheet import planned, settled
from worksheets.app.bridge.wording import SAID_BY_THE_CONTROLS, worded_problems
from worksheets.base.problems import located, problem, quoted
from worksheets.compose.deal.composing import excerpt
from worksheets.compose.deal.dealing import left_to_chance
from worksheets.compose.document.documents import document
from worksheets.compose.document.notices import notices
from worksheets.compose.marking.points import points_by_task
from worksheets.compose.presenting import Entry, Worksheet, present
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.recipe.task_plan import TaskPlan
from worksheets.drawing.page import Page, PlacedText
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics
from worksheets.model.document import Document, part_label
from worksheets.roster import namesakes
from worksheets.writers.raster import rastered

_MOST_KEPT = 300
_SHEETS_FOR_A_CLASS = 2
"""With fewer, a sheet would lack its number, and the key would not be that of a class."""
_OF_THE_WHOLE_CLASS = ("few-different-puzzles", "same-for-everyone")


class Previews:
    def __init__(self) -> None:
        self._numbers = count(1)
        self._known: dict[Hashable, int] = {}
        """A page that did not change keeps its number, so it is not painted again."""
        self._pages: dict[int, tuple[Page, Document, Metrics]] = {}
        self._metrics: dict[Hashable, Metrics] = {}

    def show(self, request: Request) -> Reply:
        plan, audience = planned(request), request.values["view"]
        seed = plan.seed
        week = min(request.values["week"], (plan.settings.series or 1) - 1)
        seat = min(request.values["seat"], len(plan.roster.pupils) - 1)
        with located(task_locator(plan)):
            worksheet = present(excerpt(plan, seed, week, max(seat + 1, _SHEETS_FOR_A_CLASS)))
            look, metrics = self._look_of(plan)
            content = _content(worksheet, plan, audience, seat)
            pages = lay_out(content, metrics) if content else []
        unsaid = list(SAID_BY_THE_CONTROLS)
        if len(plan.roster.pupils) > 1:
            # The preview deals only the first sheets, so it cannot speak for the whole class.
            unsaid += _OF_THE_WHOLE_CLASS
        remarks = [one for one in notices(worksheet, plan) if one.code not in unsaid]
        twins = namesakes(pupil.name for pupil in plan.roster.pupils)
        remarks += plan.fonts.notices()
        remarks += (
            problem("pupil-twice", name=quoted(plan.roster.pupils[s[0]].name)) for s in twins
        )
        varying = left_to_chance(plan, seed)
        entries, points = worksheet.sheets[seat].entries, points_by_task(worksheet)
        tasks = [
            _task(entry, entry.position - 1 in varying)
            | {"place": place, "points": points.get(entry.position)}
            | _fixed_facts(plan, plan.tasks[entry.position - 1])
            for entry, place in zip(entries, places(entries, pages), strict=True)
        ]
        return Reply(
            {
                "pages": self._numbered(pages, content, metrics, look) if content else [],
                "tasks": tasks,
                "notices": worded_problems(remarks, request),
                "sheets": [{"name": p.name, "group": p.group} for p in plan.roster.pupils],
                "namesakes": [seat for seats in twins for seat in seats],
                "shownSheets": len(worksheet.sheets),
                "hasKey": worksheet.has_key,
                "settled": settled(plan, request),
            }
        )

    def paint(self, request: Request) -> Reply:
        """As RGBA. A page that was forgotten meanwhile is no longer wanted."""
        if request.values["page"] not in self._pages:
            return Reply({"width": 0, "height": 0})
        page, content, metrics = self._pages[request.values["page"]]
        width = request.values["width"]
        height = round(width * page.size[1] / page.size[0])
        pdf = painted([Page(page.size, page.shapes)], content, metrics)
        pixels = rastered(pdf, (width, height), 4)
        return Reply({"width": width, "height": height}, {"pixels": pixels.data})

    def _look_of(self, plan: Plan) -> tuple[Hashable, Metrics]:
        """The same metrics as last time still know the width of every word."""
        look = plan.settings.paper, json.dumps(plan.theme.stored()), plan.settings.font
        if look not in self._metrics:
            self._metrics = {look: Metrics(plan.settings.paper, plan.theme, plan.fonts)}
        return look, self._metrics[look]

    def _numbered(
        self, pages: Sequence[Page], content: Document, metrics: Metrics, look: Hashable
    ) -> list[dict[str, object]]:
        if len(self._pages) > _MOST_KEPT:
            self._known, self._pages = {}, {}
        found: list[dict[str, object]] = []
        for page in pages:
            key = look, content.layout, page.size, tuple(page.shapes)
            number = self._known.setdefault(key, next(self._numbers))
            self._pages[number] = page, content, metrics
            words = " ".join(shape.text for shape in page.shapes if isinstance(shape, PlacedText))
            found.append({"id": number, "size": page.size, "text": words})
        return found


def _content(worksheet: Worksheet, plan: Plan, audience: Any, seat: int) -> Document | None:
    if audience == "key" and not worksheet.has_key:
        return None
    content = document(worksheet, audience, duplex=plan.settings.duplex)
    if audience == "pupils":
        return replace(content, sections=[content.sections[seat]])
    return content if any(group.tasks for group in content.sections[0].groups) else None


def _fixed_facts(plan: Plan, task: TaskPlan) -> dict[str, object]:
    return {"isFixed": plan.uses_fixed(task), "canBeDealt": task.can_be_dealt}


def _task(entry: Entry, varies: bool) -> dict[str, object]:
    total = len(entry.parts)
    return {
        "number": entry.number,
        "title": entry.title,
        "parts": [part_label(index, total).rstrip(")") for index in range(total)],
        "varies": varies,
        **wording_of(entry),
    }
