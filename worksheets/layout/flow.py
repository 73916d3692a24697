"""Turns a task into strips: its panels, its heading, then its parts."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.page import PlacedFigure, shifted
from worksheets.layout.boards import fit, room_beside
from worksheets.layout.headings import heading_strips
from worksheets.layout.metrics import Metrics
from worksheets.layout.panels import panel_strip
from worksheets.layout.parts import counted_strips, part_strips
from worksheets.layout.prose import prose_strips, width_needed
from worksheets.layout.strip import Column, DoesNotFit, Strip, spaced, stack_height
from worksheets.layout.styled import is_paragraph
from worksheets.layout.text import text_strips
from worksheets.model.blocks import Board, Panel, Words, boards_in
from worksheets.model.document import Task

_LONGEST_HELD_HEADING = 12
_AFTER_PANEL = 12.0
"""The cost of a page break between a panel and its task."""
_BEFORE_NOTES = 2.0
_LITTLE_OF_A_PAGE = 0.36


def task_strips(task: Task, metrics: Metrics, room: float, taken: float = 0) -> list[Strip]:
    """`room` is the height of a page. `taken` is what the first page has less, if it starts one."""
    whole, gap = Column(metrics, 0, metrics.width, room - taken), (5 if metrics.snug else 7) * MM
    try:
        panels, own = _started(task, whole, gap, room)
    except DoesNotFit:
        raise DoesNotFit(task) from None
    for strip in (*panels[1:], *own[:1]) if panels else ():
        strip.gap, strip.stretch, strip.break_cost = gap, 3 * MM, _AFTER_PANEL
    for strip in panels:
        strip.is_rule = True
    strips = [*panels, *own]
    for strip in strips:
        strip.task = task
    for strip in (*panels, *own[:1]):
        strip.opens_task = True
    if strips:
        first = strips[0]
        first.gap, first.stretch = metrics.between_tasks, metrics.between_tasks * 0.9
        first.break_cost, strips[-1].keep = 0, False
    return strips


class _Opening(NamedTuple):
    panels: list[Strip]
    own: list[Strip]
    """The task itself."""

    @property
    def held(self) -> int:
        """So many of its own strips stay together at its start."""
        return len(list(takewhile(lambda strip: strip.keep, self.own))) + 1

    def fits(self, room: float, gap: float) -> bool:
        height = stack_height(self.panels) + gap + stack_height(self.own[: self.held])
        return not self.panels or height <= room


def _opening(task: Task, whole: Column, gap: float, *, gives_way: bool = False) -> _Opening:
    panels = [spaced([panel_strip(panel, whole)], gap)[0] for panel in task.panels]
    taken = stack_height(panels) + gap if panels and gives_way else 0
    return _Opening(panels, _without_panels(task, replace(whole, room=whole.room - taken)))


def _started(task: Task, whole: Column, gap: float, later_room: float) -> _Opening:
    try:
        return _with_panels(task, whole, gap, opens_sheet=whole.room < later_room)
    except DoesNotFit:
        if not (task.panels and task.per_page and whole.metrics.columns == 1):
            raise
    # The rules then have the first page, and the task the whole of the next.
    return _opening(task, replace(whole, room=later_room), gap)


def _with_panels(task: Task, whole: Column, gap: float, *, opens_sheet: bool) -> _Opening:
    """Rather than leave a rule alone on a page, boards that may be scaled give way to it.

    Failing that it loses its pictures, and with `per_page` even its frame.
    """
    usual, metrics = _opening(task, whole, gap), whole.metrics
    if usual.fits(whole.room, gap):
        return usual
    squeezed = metrics.tight and _on_a_small_page(task, whole, gap, usual, opens_sheet=opens_sheet)
    if squeezed:
        return squeezed
    may_scale = bool(task.per_page) or any(
        isinstance(block, Board) and block.tiles for part in task.parts for block in part
    )
    is_little = stack_height(usual.panels) <= _LITTLE_OF_A_PAGE * whole.room
    # A small page is tried again with tighter measures, which may save the pictures.
    may_wait = metrics.may_tighten and not (metrics.tight or may_scale)
    if may_wait or not (task.per_page or is_little):
        return usual
    plain = list(map(_plain, task.panels))
    sentences = [panel.lead or panel.text for panel in task.panels]
    unframed = replace(task, panels=(), text=" ".join([*sentences, task.text]))
    for shown in (task, replace(task, panels=plain), *[unframed] * bool(task.per_page)):
        with suppress(DoesNotFit):
            if (smaller := _opening(shown, whole, gap, gives_way=may_scale)).fits(whole.room, gap):
                return smaller
    return usual


def _on_a_small_page(
    task: Task, whole: Column, gap: float, usual: _Opening, *, opens_sheet: bool
) -> _Opening | None:
    """Cells give way a little, then examples beside a picture.

    So that the first of several parts stays on the page, aids move on, or rules lose pictures.
    """

    def squeezed(panels: Sequence[Panel]) -> _Opening | None:
        with suppress(DoesNotFit):
            smaller = _opening(replace(task, panels=panels), whole, gap, gives_way=True)
            is_writable = _least_scale(smaller.own) >= 0.9 * _least_scale(usual.own)
            if is_writable and smaller.held >= usual.held and smaller.fits(whole.room, gap):
                return smaller
        return None

    brief = [replace(one, examples=()) if one.picture else one for one in task.panels]
    found = squeezed(task.panels) or squeezed(brief)
    if found or len(task.parts) == 1 or len(brief) == 1:
        return found
    first, rest = usual.own[: usual.held], usual.own[usual.held :]
    for count in range(len(brief) - 1, 0, -1) if _least_scale(rest) else ():
        moved = _Opening(usual.panels[:count], [*first, *usual.panels[count:], *rest])
        if all(one.is_aid for one in brief[count:]) and moved.fits(whole.room, gap):
            return moved
    plainer = ([*map(_plain, brief[:n]), *brief[n:]] for n in range(1, len(brief) + 1))
    # Further down, the rules can share a page with what comes before, and keep their pictures.
    return next(filter(None, map(squeezed, plainer)), None) if opens_sheet else None


def _plain(panel: Panel) -> Panel:
    text = "" if panel.text_needs_picture else panel.text
    return replace(panel, text=text, picture=None, examples=())


def _least_scale(strips: list[Strip]) -> float:
    shapes = (shape for strip in strips for shape in strip.shapes)
    return min((shape.scale for shape in shapes if isinstance(shape, PlacedFigure)), default=0)


def _without_panels(task: Task, whole: Column) -> list[Strip]:
    metrics = whole.metrics
    indent = 0 if task.is_prose else metrics.indent
    heading = heading_strips(task, whole, indent)
    column = replace(
        whole.part(indent, whole.width - indent), room=whole.room - stack_height(heading)
    )
    with suppress(DoesNotFit):
        task = with_text_beside(task, column)
    text = spaced(text_strips(task.text, column, metrics.body), metrics.body * 0.15)
    tip = prose_strips([task.tip] if task.tip else [], column)
    body = _body(task, column, stack_height(text), stack_height(tip) + metrics.body * bool(tip))
    if body and tip and len(task.parts) > 2:
        text, tip = [*text, *tip], []
    elif body and tip:
        body[-1].keep = not body[-1].at_foot
    if body and body[-1].at_foot:
        text, tip = [*text, *tip], []
    after = spaced(prose_strips(task.after, column), metrics.body)
    opening = next(iter(task.parts[0]), None) if body else None
    opens_with_words = isinstance(opening, Words) or is_paragraph(opening)
    if body and (heading or text) and not task.is_prose:
        body[0].gap = max(body[0].gap, metrics.body * 0.2)
        if not text and opens_with_words:
            body[0].gap, body[0].stretch = metrics.body * 0.15, 0
    if body and after:
        after[0].break_cost += _BEFORE_NOTES
    for line in [*heading, *text][-_LONGEST_HELD_HEADING:]:
        line.keep = line.keep or bool(body or after) or line in heading
    rest = [*text, *body, *tip, *after]
    if (
        heading
        and rest
        and not (task.title or task.level or task.points)
        and (text or opens_with_words)
    ):
        # With no title, the first line stands beside the number.
        rest[0].shapes[:0] = shifted(heading[0].shapes, 0, (rest[0].height - heading[0].height) / 2)
        return rest
    return [*heading, *rest]


def _body(task: Task, column: Column, text: float, tip: float) -> list[Strip]:
    """Boards share a page with the task's text, unless that is long or leaves them illegible."""

    def within(room: float) -> list[Strip]:
        place = replace(column, room=room)
        return counted_strips(task, place, tip) if task.per_page else part_strips(task.parts, place)

    if text < 0.3 * column.room:
        try:
            return within(column.room - text - column.metrics.body * 0.15)
        except DoesNotFit:
            if task.per_page:
                raise
    try:
        return within(column.room)
    except DoesNotFit:
        labels = (board.label for part in task.parts for board in boards_in(part))
        if len(task.parts) > 1 or any(labels) or not column.left:
            raise
    # With no label to hang there, a wide board may have the indent too.
    column = column.part(-column.left, column.left + column.width)
    return within(column.room)


def with_text_beside(task: Task, column: Column) -> Task:
    """A lone board takes the tip to its side, and the instructions too if they fit there."""
    match task.parts:
        case [[Board(spare="", tiles=()) as board, *rest]] if not task.per_page:
            pass
        case _:
            return task
    metrics, width = column.metrics, room_beside(board, column)
    tip = [task.tip] if task.tip else []
    height = board.figure.box.height * fit([board], column).scale
    is_alone = not board.aside and not tip
    for text in dict.fromkeys(("" if metrics.is_junior and not is_alone else task.text, "")):
        aside = (*([Words(text)] if text else []), *board.aside, *tip)
        if not aside or width < width_needed(aside, metrics):
            continue
        tall = stack_height(prose_strips(aside, column.part(0, width)))
        if tall <= height * (1.05 if text else 1.6):
            parts = [[replace(board, aside=aside), *rest]]
            return replace(task, text="" if text else task.text, tip=None, parts=parts)
    return task
