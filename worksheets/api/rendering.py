"""Runs the core from a plan to bytes: records, document, pages, files. It touches no disk."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from worksheets.api.companions import HINTS, KEY
from worksheets.base.problems import Locator, Problem, located
from worksheets.base.threads import LIBRARIES
from worksheets.compose.deal.composing import compose, sample
from worksheets.compose.document.documents import document
from worksheets.compose.document.notices import notices
from worksheets.compose.marking.answers import answers_json
from worksheets.compose.presenting import Worksheet, present
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.stored.printouts import stored_form
from worksheets.compose.stored.records import Records
from worksheets.drawing.page import Page
from worksheets.files.stamps import Role, stamped
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics
from worksheets.model.document import Document
from worksheets.writers.figure_files import figure_files
from worksheets.writers.look import Look

_LONG_RUN = 4
"""From this many parts a task, a trial of one each finds faults before the long wait."""


class Rendered(NamedTuple):
    files: Iterable[tuple[str, bytes]]
    """What follows the stem in each name, and the content. Figures are painted one by one."""
    printed: list[Records]
    """Those of the sheet, or of each sheet in a series."""
    notices: list[Problem]


def tails_of(plan: Plan) -> list[str]:
    """What follows the stem in the name of each sheet of a series."""
    return [f"-{number:02}" for number in range(1, (plan.settings.series or 0) + 1)] or [""]


def task_locator(plan: Plan) -> Locator:
    return lambda found: plan.tasks[found.task - 1].locate(found) if found.task else found


def rendered(plan: Plan, suffix: str) -> Rendered:
    settings = plan.settings
    metrics = Metrics(settings.paper, plan.theme, plan.fonts)
    in_its_task = task_locator(plan)
    parts = len(plan.takers) * len(tails_of(plan)) * sum(task.count for task in plan.tasks)
    if parts >= _LONG_RUN * len(plan.tasks):
        one_page = sample(plan)
        with located(in_its_task):
            trial = present(one_page)
            lay_out(document(trial, "both" if trial.has_key else "pupils"), metrics)
    files: list[Iterable[tuple[str, bytes]]] = []
    found: list[Problem] = []
    printed = compose(plan)
    for start, records in zip(tails_of(plan), printed, strict=True):
        with located(in_its_task):
            own, remarks = _one_sheet(records, plan, metrics, suffix)
        files.append(_prefixed(start, own))
        found += [remark for remark in remarks if remark not in found]
    # Word prints with its own fonts.
    found += plan.fonts.notices() if suffix.lower() != ".docx" else ()
    return Rendered(chain(*files), printed, found)


def _prefixed(start: str, files: Iterable[tuple[str, bytes]]) -> Iterator[tuple[str, bytes]]:
    return ((start + tail, data) for tail, data in files)


def _one_sheet(
    records: Records, plan: Plan, metrics: Metrics, suffix: str
) -> tuple[Iterable[tuple[str, bytes]], list[Problem]]:
    settings, worksheet = plan.settings, present(records)
    files = [(suffix, sheet_file(worksheet, "sheet", metrics, suffix))]
    if settings.key == "separate" and worksheet.has_key:
        key = sheet_file(worksheet, "key", metrics, suffix, has_records=not settings.no_records)
        files.append((KEY.tail(suffix), key))
    found = notices(worksheet, plan)
    if settings.hint_cards:
        if hints := sheet_file(worksheet, "hints", metrics, suffix):
            files.append((HINTS.tail(suffix), hints))
        else:
            found.append(Problem("no-hints"))
    if settings.answers:
        files.append(("-answers.json", answers_json(worksheet)))
    look = Look(plan.theme, plan.fonts.for_boards(), settings.lang)
    figures = figure_files(worksheet, look, settings.figures) if settings.figures else ()
    return chain(files, figures), found


def sheet_file(
    worksheet: Worksheet, role: Role, metrics: Metrics, suffix: str, *, has_records: bool = True
) -> bytes:
    """Return the pupils' file, the key or the hint cards. Without any hints, those are empty."""
    records = worksheet.records
    if role == "sheet":
        has_key = records.key == "append" and worksheet.has_key
        content = document(worksheet, "both" if has_key else "pupils", duplex=records.duplex)
    else:
        content = document(worksheet, role)
    if role == "hints" and not any(group.tasks for group in content.sections[0].groups):
        return b""
    if suffix.lower() == ".docx":
        data = word_of(content, metrics)
    elif role == "key" and has_records:
        # The records hold every name and lead to every answer, so only the key has them.
        data = pdf_of(content, metrics, records.to_json())
    else:
        data = pdf_of(content, metrics)
    return stamped(data, role, records.number, stored_form(records))


def word_of(content: Document, metrics: Metrics) -> bytes:
    with LIBRARIES:
        from worksheets.writers.word.writing import write_word

    return write_word(content, metrics)


def pdf_of(content: Document, metrics: Metrics, records: bytes | None = None) -> bytes:
    return painted(lay_out(content, metrics), content, metrics, records)


def painted(
    pages: Sequence[Page], content: Document, metrics: Metrics, records: bytes | None = None
) -> bytes:
    with LIBRARIES:
        from worksheets.writers.pdf import write_pdf

        return write_pdf(
            pages,
            metrics.theme.for_slides() if content.layout == "slides" else metrics.theme,
            metrics.fonts,
            title=content.name,
            subject=content.subtitle or content.title,
            lang=content.lang,
            records=records,
        )
