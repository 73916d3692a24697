"""A task's parts: a), b) and so on, as they come or so many to a page."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from worksheets.base.papers import MM
from worksheets.layout.boards import board_strips
from worksheets.layout.panels import column_strips, panel_strip, slip_strip
from worksheets.layout.prose import prose_strips
from worksheets.layout.strip import Column, DoesNotFit, Strip, spaced, stack_height
from worksheets.model.blocks import Block, Board, Boards, Columns, Panel, Prose, Slip, Words
from worksheets.model.document import Task, part_label

_LEAST_ZOOM, _MOST_ZOOM, _LEAST_TYPE = 0.2, 6.0, 0.8


def counted_strips(task: Task, column: Column, tip: float) -> list[Strip]:
    """So many parts to a page, with boards as large as that allows. At last the type gives way."""
    with suppress(DoesNotFit):
        return _counted(task, column, tip)
    smaller = replace(column.metrics, type_scale=_LEAST_TYPE)
    return _counted(task, replace(column, metrics=smaller), tip)


def _counted(task: Task, column: Column, tip: float) -> list[Strip]:
    assert task.per_page
    count = min(task.per_page, len(task.parts))

    def zoomed(zoom: float) -> Column:
        return replace(column, metrics=column.metrics.zoomed(zoom))

    def largest(room: float) -> float:
        fits, overflows = 0.0, _MOST_ZOOM
        for zoom in (_LEAST_ZOOM, *[0.0] * 11):
            zoom = zoom or (fits + overflows) / 2
            strips = part_strips(task.parts[:count], zoomed(zoom), len(task.parts))
            if stack_height(strips) + (strips[0].gap if strips else 0) <= room:
                fits = zoom
            elif not fits:
                return 0
            else:
                overflows = zoom
        return fits

    zoom = largest(column.room - tip)
    if not zoom:
        if count > 1:
            raise DoesNotFit
        zoom = 1
    strips: list[Strip] = []
    for start in range(0, len(task.parts), count):
        own = part_strips(
            task.parts[start : start + count], zoomed(zoom), len(task.parts), start, count
        )
        for strip in own[:-1]:
            strip.keep = strip.keep or zoom != 1
        if own and start:
            own[0].new_page = True
        strips += own
    return strips


def part_strips(
    parts: Sequence[Sequence[Block]], column: Column, total: int = 0, first: int = 0, like: int = 0
) -> list[Strip]:
    """They are some of `total` parts, from the `first` on, and are sized `like` so many."""
    labels = [part_label(first + index, total or len(parts)) for index in range(len(parts))]
    lone = [part[0] for part in parts if len(part) == 1 and isinstance(part[0], Board)]
    if parts and len(lone) == len(parts) and len({board.use for board in lone}) == 1:
        return board_strips(list(map(labelled, lone, labels)), column, like)
    strips: list[Strip] = []
    for index, (part, label) in enumerate(zip(parts, labels, strict=True)):
        own = _part(part, label, column)
        if own and index:
            own[0].gap, own[0].break_cost = column.metrics.gutter * 0.8, 0.3
        strips += own
    return strips


def _part(blocks: Sequence[Block], label: str, column: Column) -> list[Strip]:
    strips: list[Strip] = []
    for is_prose, run in groupby(blocks, lambda block: isinstance(block, Prose)):
        group = list(run)
        if is_prose:
            own = prose_strips(
                [Words(label, "bold", leads=True), *group] if label else group, column
            )
            # A little text before or after a board never gets a page of its own.
            if strips and stack_height(own) < 0.2 * column.room:
                strips[-1].keep = not strips[-1].at_foot
            elif own and stack_height(own) < 0.2 * column.room and len(group) < len(blocks):
                own[-1].keep = True
            strips, label = strips + own, ""
            continue
        for block in group:
            own = _block(block, label, column)
            if strips and isinstance(block, Board | Boards) and not strips[-1].keep:
                own[0].gap = max(own[0].gap, column.metrics.gutter * 0.6)
            strips, label = strips + own, ""
    return strips


def _block(block: Block, label: str, column: Column) -> list[Strip]:
    match block:
        case Board():
            return board_strips([labelled(block, label)], column)
        case Boards((first, *others)):
            return board_strips([labelled(first, label), *others], column)
        case Panel():
            return spaced([panel_strip(block, column)], 5 * MM)
        case Columns():
            return column_strips(block, column)
        case Slip():
            return [slip_strip(block, column)]
    raise TypeError(block)


def labelled(board: Board, label: str) -> Board:
    return replace(board, label=f"{label} {board.label}".strip()) if label else board
