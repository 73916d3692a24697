"""Refuses a task that does not fit, and says what would make it fit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from worksheets.base.papers import LARGE_PAPERS, PAPERS, PART_BY_PART
from worksheets.base.phrases import AnyOf, phrase
from worksheets.base.problems import Problem, WorksheetError
from worksheets.layout.ladder import DoesNotFit, if_it_fits
from worksheets.layout.metrics import Metrics
from worksheets.layout.pages.sections import break_section
from worksheets.layout.posters.fitting import poster_page
from worksheets.model.blocks import Styled, boards_in
from worksheets.model.document import Chapter, Document, Section, Task


@contextmanager
def refusing_with_remedies(document: Document, metrics: Metrics) -> Iterator[None]:
    """Turn `DoesNotFit` into an error for the teacher."""
    try:
        yield
    except DoesNotFit as error:
        raise WorksheetError(_problem(error.task or Task(), document, metrics)) from None


def _problem(task: Task, document: Document, metrics: Metrics) -> Problem:
    """Return a problem that suggests a layout that holds the task, if there is one."""
    if metrics.layout == "pages":
        return _paper_problem(task, document, metrics)
    if metrics.layout == "poster":
        return _poster_problem(document, metrics)
    if not task.exercise:
        return Problem("header-too-large-for-layout", {"layout": metrics.layout})
    others = ("half", "pages") if metrics.layout in PART_BY_PART else ("pages",)
    remedies = [
        phrase("other-layout", layout=layout)
        for layout in others
        if _fits(task, document, replace(metrics, layout=layout))
    ]
    if not remedies:
        return _paper_problem(task, document, replace(metrics, layout="pages"))
    values = {"task": task.name, "layout": metrics.layout, "remedies": AnyOf(remedies)}
    return Problem("too-large-for-layout", values, task=task.position)


def _poster_problem(document: Document, metrics: Metrics) -> Problem:
    """Return the problem of a sheet that is too much for one page, with any paper that holds it."""
    remedies = []
    for paper in ("a4", *LARGE_PAPERS):
        if PAPERS[paper][0] <= PAPERS[metrics.paper][0]:
            continue
        if if_it_fits(poster_page, document, document.sections[0], replace(metrics, paper=paper)):
            remedies.append(phrase("larger-paper", paper=paper))
            break
    remedies += [phrase("less-on-the-poster"), phrase("other-layout", layout="pages")]
    values = {"paper": metrics.paper.capitalize(), "remedies": AnyOf(remedies)}
    return Problem("too-much-for-a-poster", values)


def _paper_problem(task: Task, document: Document, metrics: Metrics) -> Problem:
    """Return the problem of a task that not even a whole page of this paper holds."""
    if not task.exercise:
        return Problem("header-does-not-fit", {"paper": metrics.paper.capitalize()})
    remedies = []
    for paper in ("a4", *LARGE_PAPERS):
        is_larger = PAPERS[paper] > PAPERS[metrics.paper]
        if is_larger and _fits(task, document, replace(metrics, paper=paper)):
            remedies.append(phrase("larger-paper", paper=paper))
            break
    if any(isinstance(block, Styled) and not block.is_paragraph for block in task.parts[0]):
        remedies.append(phrase("narrower-markdown"))
    if puzzle := task.exercise.rpartition(".")[0]:
        remedies.append(phrase("smaller-size", puzzle=puzzle))
    else:
        remedies.append(
            phrase("smaller-board" if any(boards_in(task.parts[0])) else "shorter-title")
        )
    values = {"task": task.name, "paper": metrics.paper.capitalize(), "remedies": AnyOf(remedies)}
    return Problem("does-not-fit", values, task=task.position)


def _fits(task: Task, document: Document, metrics: Metrics) -> bool:
    """Tell whether the first page of the task can be laid out with these metrics."""
    first_page = replace(task, parts=task.parts[: task.per_page or 1])
    section = Section([Chapter([first_page])], name="")
    return if_it_fits(break_section, document, section, metrics) is not None
