"""Breaks a section into pages, with the measures that give the best pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.page import PlacedLine, PlacedText
from worksheets.layout.breaking import FULL_ENOUGH, PageRoom, TaskForm, cheapest_pages
from worksheets.layout.ladder import if_it_fits
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.pages.answer_blocks import (
    BANNER_HEIGHT,
    block_strips,
    book_answer_strips,
    for_back_of_book,
    tile_cell_for,
)
from worksheets.layout.pages.contents import contents_length
from worksheets.layout.pages.furniture import Furniture
from worksheets.layout.pages.task_forms import (
    ON_A_HALF_PAGE,
    TO_KEEP_A_RULE,
    Saving,
    forms_of,
)
from worksheets.layout.strips.strip import Strip, showing, stack_height
from worksheets.layout.strips.text_strips import text_strips
from worksheets.model.blocks import SecretWord, boards_in
from worksheets.model.document import Chapter, Document, Section, Task

PAGES_OF_A_FOLDED_SHEET = 4
_A_LITTLE, _JUST_OVER_A_PAGE = 0.3, 1.08
"""These are shares of a page."""
_BREAK_WITHIN_ANSWER, _BREAK_WITHIN_GROUP, _BREAK_AFTER_INTRODUCTION = 2.5, 0.4, 2.0
_BREAK_BETWEEN_INTRODUCTION_AND_RULE = 9.0
_WISHED_BREAK = -2.0
"""This reward for a page break is too small to make up for a thin page."""
_NO_SMILEYS = 0.8
_EARLY_BREAK = 2.5
_NOTES_PAGE_IN_A_BOOK = 10.0
_NEARLY_EMPTY_PAGE = 4.0
"""Half pages and books rather split a task than leave a page nearly empty."""


class PageFlaws(NamedTuple):
    """What is wrong with a section's pages. The worst kind comes first, so fewer is better."""

    parted_rules: int
    """Rules that a page break parts from their task, or from the words that lead up to them."""
    thin_pages: int
    pages: int
    near_misses: int
    """Tasks that run over two pages, and are only a little too tall for one."""


@dataclass(frozen=True)
class PagedSection:
    furniture: Furniture
    metrics: Metrics
    pages: list[list[Strip]]

    @cached_property
    def page_of_each_sheet(self) -> dict[int, int]:
        """Map each sheet's number to the page on which its answers start, counted from 1."""
        return {
            strip.opens_sheet: number
            for number, page in enumerate(self.pages, 1)
            for strip in page
            if strip.opens_sheet
        }

    @property
    def fitted_tasks(self) -> list[Task]:
        """Return the tasks, each with the `per_page` that it has got."""
        strips = (strip for page in self.pages for strip in page)
        return list({id(strip.task): strip.task for strip in strips if strip.task}.values())

    @property
    def starts_with_a_task(self) -> bool:
        """Tell whether the first page has more than an introduction and rules, if more follows."""
        tasks = (strip.task for strip in self.pages[0] if strip.task and not strip.is_rule)
        return len(self.pages) == 1 or any(not task.is_prose for task in tasks)

    @property
    def spills_over(self) -> bool:
        """Tell whether a last page is needed for only a little."""
        last = stack_height(self.pages[-1])
        is_little = last < _A_LITTLE * self.furniture.room(first=False)
        return len(self.pages) > 1 and (is_little or _is_secret_word(self.pages[-1][0].task))

    @property
    def flaws(self) -> PageFlaws:
        parted_rules = thin_pages = near_misses = 0
        for index, (page, next_page) in enumerate(pairwise(self.pages)):
            if _parts_a_rule(page[-1], next_page[0]):
                parted_rules += 1
            if stack_height(page) < FULL_ENOUGH * self.furniture.room(first=not index):
                thin_pages += 1
            if self._is_near_miss(page, next_page):
                near_misses += 1
        return PageFlaws(parted_rules, thin_pages, len(self.pages), near_misses)

    def _is_near_miss(self, page: list[Strip], next_page: list[Strip]) -> bool:
        task = page[-1].task
        if task is None or not any(strip.task is task for strip in next_page):
            return False
        strips = [strip for strip in page + next_page if strip.task is task]
        share = stack_height(strips) / self.furniture.room(first=False)
        return strips[0].opens_task and 1 < share < _JUST_OVER_A_PAGE


def _parts_a_rule(before: Strip, after: Strip) -> bool:
    """Tell whether a page break between these strips parts a rule from what it belongs to."""
    is_introduction = bool(before.task and before.task.is_prose)
    return before.is_rule or (is_introduction and after.is_rule and not after.new_page)


def break_section(document: Document, section: Section, metrics: Metrics) -> PagedSection:
    """Break a section with its usual measures, or with smaller ones if that mends a flaw."""
    metrics = replace(metrics, for_teacher=section.for_teacher)
    furniture = Furniture(document, section, metrics)
    if section.compact:
        return _break_compact(furniture, replace(metrics, compact=True))
    if metrics.is_half_size:
        return _break_half_size(furniture, metrics)
    usual = _break_chapters(furniture, metrics)
    flaws = usual.flaws
    if not (flaws.parted_rules or flaws.thin_pages or flaws.near_misses or usual.spills_over):
        return usual
    snug = replace(metrics, snug=True)
    candidates = [usual, _break_chapters(furniture, snug)]
    if flaws.parted_rules:
        for one in (metrics, snug):
            if kept := if_it_fits(_break_chapters, furniture, one, TO_KEEP_A_RULE):
                candidates.append(kept)
    return min(candidates, key=lambda paged: paged.flaws)


def _break_half_size(furniture: Furniture, metrics: Metrics) -> PagedSection:
    """Break small pages, with a slim first header if only that lets the first task start there."""
    usual = _break_chapters(furniture, metrics, ON_A_HALF_PAGE)
    if metrics.layout == "booklet" or furniture.document.logo or usual.starts_with_a_task:
        return usual
    slim = _break_chapters(replace(furniture, starts_slim=True), metrics, ON_A_HALF_PAGE)
    return slim if slim.starts_with_a_task else usual


def _break_compact(furniture: Furniture, metrics: Metrics) -> PagedSection:
    """Break the key of a class set, with the boards in all its blocks at one size."""
    chapters = furniture.section.chapters
    if blocks := [chapter for chapter in chapters if chapter.is_block]:
        whole = task_column(furniture, metrics, blocks[0])
        metrics = replace(metrics, tile_cell=tile_cell_for(blocks, whole))
    return _break_chapters(furniture, metrics)


def _break_chapters(
    furniture: Furniture, metrics: Metrics, savings: Sequence[Saving] = ()
) -> PagedSection:
    """Break the section with these measures. Its tasks may make the `savings` to fit better."""
    section = furniture.section
    tasks: list[list[TaskForm]] = []
    for chapter in section.chapters:
        tasks += _chapter_forms(furniture, metrics, chapter, savings, is_first=not tasks)
    if section.self_check:
        *tasks, last = tasks or [[TaskForm([])]]
        tasks.append([_with_self_check(form, furniture) for form in last])
        last_task = section.chapters[-1].tasks[-1]
        if _is_secret_word(last_task) or _has_tiles(last_task):
            # The word is a check too, and a board with tiles fills its page.
            # After either, the smileys are not worth another page.
            tasks[-1] += [form._replace(cost=form.cost + _NO_SMILEYS) for form in last]
    if section.answers:
        tasks.append([_answers(furniture, section.answers)])
    paper = PageRoom(furniture.room(first=True), furniture.room(first=False))
    if metrics.layout == "booklet":
        cover_and_contents = 1 + contents_length(furniture)
        paper = PageRoom(paper.first_room, paper.room, PAGES_OF_A_FOLDED_SHEET, cover_and_contents)
    if metrics.layout == "half" and furniture.document.duplex and not _has_cut_outs(tasks):
        paper = paper._replace(pages_to_a_sheet=2)
    if metrics.is_half_size:
        paper = paper._replace(early_break_cost=_EARLY_BREAK)
    if metrics.layout == "half" or section.is_book:
        paper = paper._replace(nearly_empty_cost=_NEARLY_EMPTY_PAGE)
    if section.is_book:
        paper = paper._replace(unspent_page_cost=_NOTES_PAGE_IN_A_BOOK)
    return PagedSection(furniture, metrics, cheapest_pages(tasks, paper))


def _has_cut_outs(tasks: Sequence[Sequence[TaskForm]]) -> bool:
    return any(strip.is_cut for forms in tasks for strip in forms[0].strips)


def _with_self_check(form: TaskForm, furniture: Furniture) -> TaskForm:
    strips, check = list(form.strips), furniture.self_check()
    if strips and strips[-1].at_foot:
        # Cut-outs end their page, so the self-check stands above them.
        check.keeps_with_next = True
        check.at_foot = False
        strips.insert(-1, check)
    else:
        strips.append(check)
    return form._replace(strips=strips)


def _is_secret_word(task: Task | None) -> bool:
    parts = task.parts if task else ()
    return any(isinstance(block, SecretWord) for part in parts for block in part)


def _has_tiles(task: Task) -> bool:
    return any(board.tiles for part in task.parts for board in boards_in(part))


def _answers(furniture: Furniture, answers: Chapter) -> TaskForm:
    """Return the answers at the back of a book, which start a page."""
    metrics = for_back_of_book(furniture.metrics)
    strips = book_answer_strips(answers, task_column(furniture, metrics, answers))
    strips = _under_banner(answers, strips, furniture, metrics)
    strips[0].new_page = strips[0].opens_answers = True
    return TaskForm(strips)


def task_column(furniture: Furniture, metrics: Metrics, chapter: Chapter) -> Column:
    """Return the space that a later page has for a task of this chapter."""
    whole = Column(metrics, 0, metrics.width, furniture.room(first=False))
    return whole.shortened(BANNER_HEIGHT * metrics.body) if chapter.heading else whole


def _chapter_forms(
    furniture: Furniture,
    metrics: Metrics,
    chapter: Chapter,
    savings: Sequence[Saving],
    *,
    is_first: bool,
) -> list[list[TaskForm]]:
    """Return the forms of each task. A chapter with a heading counts as one task in one form."""
    whole = task_column(furniture, metrics, chapter)
    header = furniture.first_page_loss if is_first else 0
    if not chapter.heading:
        return _task_forms(chapter, whole, header, savings)
    if chapter.is_block:
        strips = block_strips(chapter, whole)
    else:
        tasks = _task_forms(chapter, whole, header, ())
        strips = [strip for [form] in tasks for strip in form.strips]
    return [[TaskForm(_under_banner(chapter, strips, furniture, metrics))]] if strips else []


def _task_forms(
    chapter: Chapter, whole: Column, header: float, savings: Sequence[Saving]
) -> list[list[TaskForm]]:
    """Return the forms of each task that prints anything. The first has `header` less room."""
    metrics = whole.metrics
    tasks: list[list[TaskForm]] = []
    follows_introduction = False
    has_page_for_each = all(task.new_page for task in chapter.tasks[1:])
    for task in chapter.tasks:
        forms = forms_of(task, whole, 0 if tasks else header, savings)
        if not forms[0].strips:
            continue
        for first, *others in (form.strips for form in forms):
            first.new_page = task.new_page
            if not chapter.heading:
                first.bookmark = f"{task.printed_number} {task.title}".strip()
            if follows_introduction:
                _join_to_introduction(first, metrics)
            if metrics.is_half_size and task.new_page:
                # Other breaks were chosen to fill whole pages, and would leave half pages empty.
                first.new_page = task.opens_lesson or has_page_for_each
                first.break_cost = 0 if first.new_page else _WISHED_BREAK
            if metrics.for_teacher and not metrics.compact:
                for strip in others:
                    strip.break_cost += _BREAK_WITHIN_ANSWER
        tasks.append(forms)
        follows_introduction = task.is_prose
    return tasks


def _join_to_introduction(first: Strip, metrics: Metrics) -> None:
    """Set a task's first strip close to the words before it, and make a break between them dear."""
    first.gap = (4 if metrics.is_half_size else 6) * MM
    first.stretch = 2 * MM
    first.break_cost = _BREAK_AFTER_INTRODUCTION
    if first.is_rule:
        first.break_cost = _BREAK_BETWEEN_INTRODUCTION_AND_RULE


def _under_banner(
    chapter: Chapter, strips: list[Strip], furniture: Furniture, metrics: Metrics
) -> list[Strip]:
    """Put the chapter's heading above its strips, and repeat it where they run on to a new page."""
    size = metrics.heading * 1.15
    column = Column(
        metrics, 0, metrics.width - (metrics.fonts.width(chapter.aside) + 1) * metrics.body
    )
    aside = PlacedText(metrics.width, -size * 0.3, chapter.aside, metrics.body, anchor="end")
    banner = text_strips(chapter.heading, column, size, "bold")
    banner.append(Strip(2, [aside, PlacedLine(0, 1, metrics.width, 0, metrics.accent_pen())]))
    for line in showing(chapter.source.in_role("heading"), banner):
        line.keeps_with_next = True
    banner[0].gap = metrics.body * (1.3 if chapter.is_block else 2)
    banner[0].bookmark = chapter.heading
    banner[0].opens_sheet = chapter.sheet_number
    banner[0].break_cost = 0
    continued = furniture.say("continued", what=chapter.heading)
    reminder = text_strips(continued, column, metrics.body, "bold")[0]
    reminder.shapes.append(aside._replace(y=reminder.shapes[0].y))
    reminder.source = chapter.source.in_role("header")
    for strip in strips:
        strip.reminder = strip.reminder or reminder
        strip.break_cost += _BREAK_WITHIN_GROUP
    strips[0].gap = metrics.body * (0.45 if chapter.is_block else 0.8)
    strips[0].stretch = 0
    return banner + strips
