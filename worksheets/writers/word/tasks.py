"""A task: its panels, its heading, then its parts."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from worksheets.drawing.page import PlacedFigure
from worksheets.layout.flow import task_strips, with_text_beside
from worksheets.layout.parts import labelled
from worksheets.layout.strip import DoesNotFit
from worksheets.model.blocks import (
    Block,
    Board,
    Boards,
    Columns,
    Panel,
    Prose,
    Slip,
    Words,
    boards_in,
)
from worksheets.model.document import Task, part_label
from worksheets.writers.word.boards import board_items
from worksheets.writers.word.markup import TAB, Item, Paragraph, Stop, kept, run, spaced
from worksheets.writers.word.panels import column_items, panel_grid, slip_grid
from worksheets.writers.word.place import Place
from worksheets.writers.word.prose import level_run, prose_items

_LONGEST_HELD_TEXT = 600
"""In characters. Longer instructions need not stay on a page with the first board."""


def task_items(task: Task, whole: Place) -> list[Item]:
    metrics = whole.metrics
    place = whole.indented(0 if task.is_prose else metrics.indent)
    panels: list[Item] = [panel_grid(panel, whole) for panel in task.panels]
    heading = _heading(task, place)
    panels[-1:] = kept(panels[-1:])
    with suppress(DoesNotFit):
        task = with_text_beside(task, place)
    text = prose_items([Words(task.text)], place)
    body = _counted(task, place, whole) if task.per_page else _parts(task.parts, place)
    tip = prose_items([task.tip] if task.tip else [], place)
    if len(task.parts) > 2:
        text, tip = [*text, *tip], []
    if body and len(task.text) <= _LONGEST_HELD_TEXT:
        text = kept(text)
    after = spaced(prose_items(task.after, place), metrics.body)
    items = [*panels, *heading, *text, *body, *tip, *after]
    if panels or not heading:
        items = spaced(items, metrics.between_tasks * 0.6)
    return _on_new_page(items) if task.new_page else items


def _on_new_page(items: Sequence[Item]) -> list[Item]:
    return [replace(items[0], new_page=True, before=0), *items[1:]] if items else []


def _heading(task: Task, place: Place) -> list[Item]:
    if task.is_prose and task.new_page and task.title:
        return [Paragraph("Heading1", run(task.title))]
    if not task.title and not task.number:
        return []
    runs = run(task.title)
    if task.points:
        runs += TAB + run(f"\N{NO-BREAK SPACE}{task.points}\N{NO-BREAK SPACE}", "Points")
    elif task.level and task.number:
        runs += TAB + run(f"{task.level_word} ", "Aside") + level_run(task.level)
    numbering = place.lists.showing(str(task.number)) if task.number else 0
    return [
        Paragraph(
            "Heading2",
            runs,
            left=place.left,
            hanging=place.left if numbering else 0,
            stops=[Stop(place.right)],
            numbering=numbering,
        )
    ]


def _counted(task: Task, place: Place, whole: Place) -> list[Item]:
    """So many parts to a page, with boards as large as the layout of pages makes them."""
    assert task.per_page
    count, total = min(task.per_page, len(task.parts)) or 1, len(task.parts)
    first = next(boards_in(block for part in task.parts for block in part), None)
    with suppress(DoesNotFit):
        scales = [
            shape.scale
            for strip in task_strips(task, whole.metrics, whole.room)
            for shape in strip.shapes
            if first and isinstance(shape, PlacedFigure) and shape.figure is first.figure
        ]
        if first and scales:
            zoom = scales[-1] / place.metrics.cell(first.use)[0]
            place = replace(place, metrics=place.metrics.zoomed(zoom))
    items: list[Item] = []
    for start in range(0, total, count):
        own = _parts(task.parts[start : start + count], place, total, start, count)
        items += _on_new_page(own) if start else own
    return items


def _parts(
    parts: Sequence[Sequence[Block]], place: Place, total: int = 0, first: int = 0, like: int = 0
) -> list[Item]:
    """They are some of `total` parts, from the `first` on, and are sized `like` so many."""
    labels = [part_label(first + index, total or len(parts)) for index in range(len(parts))]
    lone = [part[0] for part in parts if len(part) == 1 and isinstance(part[0], Board)]
    if parts and len(lone) == len(parts) and len({board.use for board in lone}) == 1:
        return board_items(list(map(labelled, lone, labels)), place, like)
    return [i for part, label in zip(parts, labels, strict=True) for i in _part(part, label, place)]


def _part(blocks: Sequence[Block], label: str, place: Place) -> list[Item]:
    items: list[Item] = []
    for (is_prose, is_slip), alike in groupby(
        blocks, lambda block: (isinstance(block, Prose), isinstance(block, Slip))
    ):
        if is_prose:
            items += prose_items([Words(label, "bold", leads=True)] * bool(label) + [*alike], place)
        elif is_slip:
            items.append(slip_grid([slip for slip in alike if isinstance(slip, Slip)], place))
        else:
            for block in alike:
                items, label = items + _block(block, label, place), ""
        label = ""
    return items


def _block(block: Block, label: str, place: Place) -> list[Item]:
    match block:
        case Board():
            return board_items([labelled(block, label)], place)
        case Boards((first, *others)):
            return board_items([labelled(first, label), *others], place)
        case Panel():
            return [panel_grid(block, place)]
        case Columns():
            return column_items(block, place)
    raise TypeError(block)
