"""Runs the core from a plan to bytes: records, document, pages, files. It touches no disk."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Literal, NamedTuple

from worksheets.api.companions import ANSWERS, HINTS, KEY, MARKS
from worksheets.base.papers import word_paper
from worksheets.base.problems import Problem, located
from worksheets.base.threads import LIBRARIES
from worksheets.compose.deal.composing import compose, sample
from worksheets.compose.document.documents import document
from worksheets.compose.document.notices import notices
from worksheets.compose.document.series_repeats import series_notices
from worksheets.compose.marking.answers import answers_json
from worksheets.compose.marking.mark_book import mark_book
from worksheets.compose.presenting import Worksheet, present
from worksheets.compose.recipe.plan import Plan
from worksheets.compose.stored.printouts import stored_form
from worksheets.compose.stored.records import Records
from worksheets.drawing.page import Page
from worksheets.files.stamps import Role, stamped
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics
from worksheets.layout.pages.crowding import CrowdedTasks
from worksheets.model.document import Document
from worksheets.writers.figure_files import figure_files, figure_notices
from worksheets.writers.look import Look

_PARTS_WORTH_A_TRIAL = 4
"""From this many parts a task, a trial with one part each finds faults before the long wait."""

_Files = Iterable[tuple[str, bytes]]
"""Each file's tail, which follows the stem in its name, and its content."""


class Rendered(NamedTuple):
    files: _Files
    """Figures are painted one by one, as these are read."""
    printed: list[Records]
    """The records of the sheet, or of each sheet in a series."""
    notices: list[Problem]


def tails_of(plan: Plan) -> list[str]:
    """Return what follows the stem in the name of each sheet: "-01" and so on in a series."""
    if not plan.settings.series:
        return [""]
    return [f"-{number:02}" for number in range(1, plan.settings.series + 1)]


def rendered(plan: Plan, suffix: str, *, with_key: bool = False) -> Rendered:
    """Deal the puzzles and make all the files, as PDF or as Word according to `suffix`.

    `with_key` asks for the key as a file of its own, whatever the settings say.
    """
    metrics = Metrics(plan.settings.paper, plan.theme, plan.fonts)
    _try_before_a_long_run(plan, metrics)
    printed = compose(plan)
    files_of_sheets = []
    all_notices: list[Problem] = []
    crowded = CrowdedTasks()
    for number_tail, records in zip(tails_of(plan), printed, strict=True):
        with located(plan.locate_in_task):
            worksheet = present(records)
            files, sheet_notices = _files_of_sheet(worksheet, plan, metrics, suffix, crowded)
            if with_key and plan.settings.key != "separate" and worksheet.has_key:
                key = sheet_file(worksheet, "key", metrics, suffix)
                files = chain(files, [(KEY.tail(suffix), key)])
        files_of_sheets.append(_prefixed(number_tail, files))
        all_notices += [notice for notice in sheet_notices if not _is_said(notice, all_notices)]
    if plan.settings.series:
        all_notices += series_notices(worksheet.entry_of_each_task(), printed)
    all_notices += crowded.notices()
    # Word prints with its own fonts.
    if suffix.lower() != ".docx":
        all_notices += plan.fonts.notices()
    elif plan.settings.layout == "poster":
        all_notices.append(Problem("poster-in-word"))
    elif word_paper(plan.settings.paper) != plan.settings.paper:
        all_notices.append(Problem("paper-too-large-for-word"))
    return Rendered(chain(*files_of_sheets), printed, all_notices)


def _try_before_a_long_run(plan: Plan, metrics: Metrics) -> None:
    """Lay out a sample, so that a task which cannot fit is refused before all are dealt."""
    sheets = len(plan.takers) * plan.settings.weeks
    parts = sheets * sum(task.count for task in plan.tasks)
    if parts < _PARTS_WORTH_A_TRIAL * len(plan.tasks):
        return
    records = sample(plan)
    with located(plan.locate_in_task):
        trial = present(records)
        lay_out(document(trial, "both" if trial.has_key else "pupils"), metrics)


def _is_said(notice: Problem, earlier: Sequence[Problem]) -> bool:
    """Tell whether an earlier sheet of the series had this notice, perhaps with another count."""
    if notice.code == "few-different-puzzles":
        return any((other.code, other.task) == (notice.code, notice.task) for other in earlier)
    return notice in earlier


def _prefixed(prefix: str, files: _Files) -> _Files:
    return ((prefix + tail, data) for tail, data in files)


def _files_of_sheet(
    worksheet: Worksheet, plan: Plan, metrics: Metrics, suffix: str, crowded: CrowdedTasks
) -> tuple[_Files, list[Problem]]:
    """Return the pupils' file with all that the settings ask for beside it, and the notices."""
    settings = plan.settings
    files = [(suffix, sheet_file(worksheet, "sheet", metrics, suffix, crowded=crowded))]
    if settings.key == "separate" and worksheet.has_key:
        key = sheet_file(worksheet, "key", metrics, suffix, has_records=not settings.no_records)
        files.append((KEY.tail(suffix), key))
    sheet_notices = notices(worksheet, plan)
    if settings.hint_cards:
        if hints := sheet_file(worksheet, "hints", metrics, suffix):
            files.append((HINTS.tail(suffix), hints))
        else:
            sheet_notices.append(Problem("no-hints"))
    if settings.answers:
        answers = _with_stamp(answers_json(worksheet), ".json", "answers", worksheet.records)
        files.append((ANSWERS.tail(suffix), answers))
    if settings.mark_book:
        files.append((MARKS.tail(suffix), mark_book_file(worksheet)))
    if not settings.figures:
        return files, sheet_notices
    look = Look(plan.theme, plan.fonts.for_boards(), settings.lang)
    sheet_notices += figure_notices(worksheet, look, settings.figures)
    return chain(files, figure_files(worksheet, look, settings.figures)), sheet_notices


def sheet_file(
    worksheet: Worksheet,
    role: Literal["sheet", "key", "hints"],
    metrics: Metrics,
    suffix: str,
    *,
    has_records: bool = True,
    crowded: CrowdedTasks | None = None,
) -> bytes:
    """Return the pupils' file, the key or the hint cards. Without any hints, those are empty."""
    records = worksheet.records
    content = content_of_file(worksheet, role)
    if content is None:
        return b""
    if suffix.lower() == ".docx":
        data = word_of(content, metrics, crowded)
    elif role == "key" and has_records:
        # The records hold every name and lead to every answer, so only the key has them.
        data = pdf_of(content, metrics, records.to_json())
    else:
        data = pdf_of(content, metrics, crowded=crowded)
    return _with_stamp(data, suffix, role, records)


def content_of_file(
    worksheet: Worksheet, role: Literal["sheet", "key", "hints"]
) -> Document | None:
    """Return what the pupils' file, the key or the hint cards hold, or None for no hints."""
    if role == "sheet":
        has_key = worksheet.records.key == "append" and worksheet.has_key
        return document(worksheet, "both" if has_key else "pupils", duplex=worksheet.records.duplex)
    content = document(worksheet, role)
    if role == "hints" and not any(chapter.tasks for chapter in content.sections[0].chapters):
        return None
    return content


def mark_book_file(worksheet: Worksheet) -> bytes:
    with LIBRARIES:
        from worksheets.writers.mark_book.writing import write_mark_book

    data = write_mark_book(mark_book(worksheet))
    return _with_stamp(data, MARKS.ending, MARKS.role, worksheet.records)


def _with_stamp(data: bytes, suffix: str, role: Role, records: Records) -> bytes:
    kind = suffix.lower().removeprefix(".")
    return stamped(data, kind, role, records.number, stored_form(records))


def word_of(content: Document, metrics: Metrics, crowded: CrowdedTasks | None = None) -> bytes:
    with LIBRARIES:
        from worksheets.writers.word.writing import write_word

    return write_word(content, metrics, crowded)


def pdf_of(
    content: Document,
    metrics: Metrics,
    records: bytes | None = None,
    crowded: CrowdedTasks | None = None,
) -> bytes:
    return painted(lay_out(content, metrics, crowded), content, metrics, records)


def painted(
    pages: Sequence[Page], content: Document, metrics: Metrics, records: bytes | None = None
) -> bytes:
    """Return the PDF of pages that are laid out already, with the records attached if given."""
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
