"""Lays a document out in its layout, or says what would fit instead."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.base.papers import PAPERS, PART_BY_PART
from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import Problem, WorksheetError
from worksheets.drawing.page import Page
from worksheets.layout import imposing
from worksheets.layout.cards import Cards
from worksheets.layout.metrics import Metrics
from worksheets.layout.paging import section_pages
from worksheets.layout.sections import broken
from worksheets.layout.slides import Slides
from worksheets.layout.strip import DoesNotFit
from worksheets.model.blocks import Styled, boards_in
from worksheets.model.document import Document, Group, Section, Task
from worksheets.model.printed import printed_document


def lay_out(document: Document, metrics: Metrics) -> list[Page]:
    """A key is on ordinary pages in every layout."""
    document = printed_document(document)
    sheets = [section for section in document.sections if not section.for_teacher]
    keys = [section for section in document.sections if section.for_teacher]
    pages: list[Page] = []
    for sections, own in ((sheets, replace(metrics, layout=document.layout)), (keys, metrics)):
        try:
            pages += _on_sheets(document, sections, own)
        except DoesNotFit as error:
            raise WorksheetError(_refusal(error.task or Task(), document, own)) from None
    return pages


def _on_sheets(document: Document, sections: Sequence[Section], metrics: Metrics) -> list[Page]:
    if metrics.layout == "cards":
        cards = Cards(document, metrics)
        return imposing.cards([pair for section in sections for pair in cards.of(section)], metrics)
    if metrics.layout == "slides":
        slides = Slides(document, metrics)
        return [page for section in sections for page in slides.of(section)]
    runs = [section_pages(document, section, metrics) for section in sections]
    if metrics.layout == "booklet":
        return [side for run in runs for side in imposing.folded(run)]
    if metrics.layout == "half":
        # A sheet that is the same for everyone fills both halves.
        runs *= 2 if len(runs) == 1 and not sections[0].name else 1
        return imposing.halves([page for run in runs for page in run], metrics, document.duplex)
    return [page for run in runs for page in run]


def _refusal(task: Task, document: Document, metrics: Metrics) -> Problem:
    if metrics.layout != "pages" and not task.exercise:
        return Problem("header-too-large-for-layout", {"layout": metrics.layout})
    others = ("half", "pages") if metrics.layout in PART_BY_PART else ("pages",)
    fitting = [
        phrase("other-layout", layout=layout)
        for layout in (others if metrics.layout != "pages" else ())
        if _fits(task, document, replace(metrics, layout=layout))
    ]
    if not fitting:
        return _does_not_fit(task, document, replace(metrics, layout="pages"))
    values = {"task": task.name, "layout": metrics.layout, "remedies": AnyOf(fitting)}
    return Problem("too-large-for-layout", values, task=task.position)


def _fits(task: Task, document: Document, metrics: Metrics) -> bool:
    alone = Section([Group([replace(task, parts=task.parts[: task.per_page or 1])])], name="")
    try:
        broken(document, alone, metrics)
    except DoesNotFit:
        return False
    return True


def _does_not_fit(task: Task, document: Document, metrics: Metrics) -> Problem:
    remedies = [phrase("larger-paper", paper=name) for name in _papers_for(task, document, metrics)]
    del remedies[1:]
    if task.per_page and task.per_page > 1:
        remedies.append(phrase("fewer-per-page"))
    if not task.exercise:
        return Problem("header-does-not-fit", {"paper": metrics.paper.capitalize()})
    puzzle = task.exercise.rpartition(".")[0]
    own = "smaller-board" if any(boards_in(task.parts[0])) else "shorter-title"
    if any(isinstance(b, Styled) and not isinstance(b.content, tuple) for b in task.parts[0]):
        remedies.append(phrase("narrower-markdown"))
    remedies.append(phrase("smaller-size", puzzle=puzzle) if puzzle else phrase(own))
    values = {"task": task.name, "paper": metrics.paper.capitalize(), "remedies": AnyOf(remedies)}
    return Problem("does-not-fit", values, task=task.position)


def _papers_for(task: Task, document: Document, metrics: Metrics) -> Iterator[str]:
    for paper in ("a4", "a3"):
        is_larger = PAPERS[paper] > PAPERS[metrics.paper]
        if is_larger and _fits(task, document, replace(metrics, paper=paper)):
            yield paper
