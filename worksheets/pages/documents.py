"""Draws the pupils' PDF and the key."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from worksheets.base.errors import WorksheetError
from worksheets.base.messages import messages
from worksheets.base.workers import progress
from worksheets.drawing.pdf import Pdf
from worksheets.model.worksheet import Task, Worksheet
from worksheets.pages.attachment import attach
from worksheets.pages.filling import drawn_height
from worksheets.pages.grid import Row
from worksheets.pages.paper import COLUMN_GAP, PAPERS, Metrics
from worksheets.pages.sections import Section, key_section, pupil_sections
from worksheets.pages.strip import DoesNotFit, Fixed, Strip, draw_stack


def pupils_pdf(
    worksheet: Worksheet, metrics: Metrics, *, duplex: bool, with_key: bool, records: bytes | None
) -> bytes:
    with _fit_explained(worksheet, metrics):
        sections = list(pupil_sections(worksheet, metrics))
        if with_key:
            bookmark = messages("pages", worksheet.lang)("key")
            sections.append(replace(key_section(worksheet, metrics), bookmark=bookmark))
    document = _Document(worksheet, metrics, worksheet.title)
    if records:
        attach(document.pdf, records)
    return document.finish(sections, duplex=duplex)


def key_pdf(worksheet: Worksheet, metrics: Metrics) -> bytes:
    with _fit_explained(worksheet, metrics):
        section = key_section(worksheet, metrics)
    title = messages("pages", worksheet.lang)("key_title", title=worksheet.title)
    return _Document(worksheet, metrics, title).finish([section], duplex=False)


def check_fit(worksheet: Worksheet, metrics: Metrics) -> None:
    """Raise the error that drawing this worksheet would."""
    with _fit_explained(worksheet, metrics):
        _lay_out(worksheet, metrics)


def _lay_out(worksheet: Worksheet, metrics: Metrics) -> None:
    list(pupil_sections(worksheet, metrics))
    key_section(worksheet, metrics)


@contextmanager
def _fit_explained(worksheet: Worksheet, metrics: Metrics) -> Iterator[None]:
    try:
        yield
    except DoesNotFit as error:
        task = error.task or worksheet.sheets[0].tasks[0]
        remedies = [f"--paper {paper}" for paper in _papers_for(task, worksheet, metrics)][:1]
        if task.per_page and task.per_page > 1:
            remedies.append("a smaller --per-page")
        puzzle, is_puzzle, _ = task.exercise.partition(".")
        remedies.append(
            f"a smaller --size if there is one; 'worksheets {puzzle} draw' has no such limit"
            if is_puzzle
            else "a shorter title"
        )
        name = f"Task {task.number} ({task.exercise})" if task.number else task.exercise
        raise WorksheetError(
            f"{name} is over the limit of what can be read on {metrics.paper.capitalize()} paper. "
            f"Use {', or '.join(remedies)}."
        ) from None


def _papers_for(task: Task, worksheet: Worksheet, metrics: Metrics) -> Iterable[str]:
    short = replace(task, parts=task.parts[: task.per_page or 1])
    alone = replace(worksheet, sheets=[replace(worksheet.sheets[0], tasks=[short])])
    for paper in ("a4", "a3"):
        if PAPERS[paper] > PAPERS[metrics.paper]:
            try:
                _lay_out(alone, replace(metrics, paper=paper))
            except DoesNotFit:
                continue
            yield paper


class _Document:
    def __init__(self, worksheet: Worksheet, metrics: Metrics, title: str) -> None:
        self.pdf = Pdf(PAPERS[metrics.paper], metrics.theme, metrics.fonts, title, worksheet.lang)
        self.pdf.canvas.setSubject(worksheet.subtitle or worksheet.title)
        self._say = messages("pages", worksheet.lang)
        self._title = worksheet.title
        self._marks = count()

    def finish(self, sections: Sequence[Section], *, duplex: bool) -> bytes:
        report, total, done = progress.get(), sum(len(s.pages) for s in sections), count(1)
        for section in sections:
            for index, columns in enumerate(section.pages):
                is_cut = duplex and section.frame.name is not None and _is_cut(columns[0])
                if is_cut:
                    self._fill_the_back(section)
                self._page(section, index)
                if is_cut:
                    self.pdf.canvas.showPage()
                elif duplex and index == len(section.pages) - 1:
                    self._fill_the_back(section)
                report(next(done), total)
        return self.pdf.finish()

    def _fill_the_back(self, section: Section) -> None:
        """If the next page would be the back of a sheet, make it a page for notes."""
        if self.pdf.canvas.getPageNumber() % 2 == 0:
            frame = section.frame
            notes = "" if frame.name is None else self._say("notes")
            draw_stack(frame.later_header(notes), self.pdf, frame.metrics.margin, frame.top)
            self.pdf.canvas.showPage()

    def _page(self, section: Section, index: int) -> None:
        frame, metrics, columns = section.frame, section.metrics, section.pages[index]
        header = frame.later_header(self._continued(columns[0])) if index else frame.first_header()
        draw_stack(header, self.pdf, metrics.margin, frame.top)
        if not index and (section.bookmark or not any(strip.bookmark for strip in columns[0])):
            self._bookmark(section.bookmark or self._title, 0, 0, metrics)
        top = frame.start_of_tasks(first=not index)
        for number, strips in enumerate(columns):
            x = metrics.margin + number * (metrics.width + COLUMN_GAP)
            if number:
                self.pdf.line(x - COLUMN_GAP / 2, top, x - COLUMN_GAP / 2, metrics.bottom)
            self._column(section, strips, x, top)
        frame.draw_footer(self.pdf, index + 1, len(section.pages))
        self.pdf.canvas.showPage()

    def _column(self, section: Section, strips: Sequence[Strip], x: float, y: float) -> None:
        metrics = section.metrics
        heights = [drawn_height(strip) for strip in strips]
        gaps = _gaps(strips, metrics.bottom - y - sum(heights), metrics)
        for strip, gap, height in zip(strips, gaps, heights, strict=True):
            y += gap
            if strip.bookmark:
                self._bookmark(strip.bookmark, int(bool(section.bookmark)), y, metrics)
            if isinstance(strip, Row):
                strip.grid.draw_row(strip.boards, self.pdf, x, y)
            elif isinstance(strip, Fixed):
                strip.draw(self.pdf, x, y)
            y += height

    def _continued(self, strips: Sequence[Strip]) -> str:
        """Names the task that runs on from the page before."""
        task = strips[0].task
        if not task or not task.number or strips[0].opens_task:
            return ""
        return self._say("continued", what=self._say("task", number=task.number))

    def _bookmark(self, text: str, level: int, y: float, metrics: Metrics) -> None:
        name, top = f"mark{next(self._marks)}", PAPERS[metrics.paper][1] - y + metrics.body
        self.pdf.canvas.bookmarkPage(name, fit="XYZ", top=top)
        self.pdf.canvas.addOutlineEntry(" ".join(text.split()), name, level, closed=True)


def _is_cut(strips: Sequence[Strip]) -> bool:
    return any(isinstance(strip, Row) and strip.task and strip.task.cut_out for strip in strips)


def _gaps(strips: Sequence[Strip], free: float, metrics: Metrics) -> list[float]:
    """The space above each strip, with some of what is left over shared out."""
    gaps = [strip.gap if index else 0 for index, strip in enumerate(strips)]
    shares = [3 if strip.opens_task else isinstance(strip, Row) for strip in strips]
    shares[:1] = [0] * bool(strips)
    most = metrics.body * (0.25 if metrics.compact else 0.9)
    extra = min(most, max(0, free - sum(gaps)) / max(1, sum(shares)))
    return [gap + share * extra for gap, share in zip(gaps, shares, strict=True)]
