"""Translates an arranged task: its panels, its heading, then its parts."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.papers import MM
from worksheets.layout.arrangement import (
    Arranged,
    ArrangedPanel,
    ArrangedTask,
    BoardRows,
    CardColumns,
    Passage,
    SlipRows,
)
from worksheets.layout.metrics import Column
from worksheets.model.blocks import Words
from worksheets.model.document import Task
from worksheets.writers.word.assets import Assets
from worksheets.writers.word.board_items import board_row_items, panel_table
from worksheets.writers.word.markup import (
    TAB,
    Item,
    Paragraph,
    TabStop,
    WordCell,
    WordTable,
    kept_with_next,
    run,
    side_by_side,
    with_space_before,
)
from worksheets.writers.word.prose_items import level_run, passage_cell, passage_items

_LONGEST_HELD_TEXT = 600
"""Instructions with more characters need not stay on a page with the first board."""


def task_items(arranged: ArrangedTask, assets: Assets) -> list[Item]:
    task, metrics = arranged.task, arranged.column.metrics
    panels: list[Item] = [panel_table(panel, assets) for panel in arranged.panels]
    panels[-1:] = kept_with_next(panels[-1:])
    heading = _heading(task, arranged.column, assets)
    text = passage_items(arranged.text, assets)
    tip = passage_items(arranged.tip, assets)
    body: list[Item] = []
    for index, page in enumerate(arranged.pages):
        pieces = [piece for part in page.parts for piece in part]
        items = [item for piece in pieces for item in _piece_items(piece, assets)]
        body += _on_new_page(items) if index else items
    if arranged.is_tip_first:
        text += tip
    else:
        body += tip
    if body and len(task.text) <= _LONGEST_HELD_TEXT:
        text = kept_with_next(text)
    after = with_space_before(passage_items(arranged.after, assets), metrics.body)
    items = [*panels, *heading, *text, *body, *after]
    if panels or not heading:
        items = with_space_before(items, metrics.between_tasks * 0.6)
    return _on_new_page(items) if task.new_page else items


def _on_new_page(items: Sequence[Item]) -> list[Item]:
    return [replace(items[0], new_page=True, before=0), *items[1:]] if items else []


def _heading(task: Task, column: Column, assets: Assets) -> list[Item]:
    if task.opens_lesson:
        return [Paragraph("Heading1", run(task.title))]
    if not task.title and not task.number:
        return []
    runs = run(task.title)
    if task.points:
        runs += TAB + run(f"\N{NO-BREAK SPACE}{task.points}\N{NO-BREAK SPACE}", "Points")
    elif task.level and task.number:
        runs += TAB + run(f"{task.level_word} ", "Aside") + level_run(task.level)
    heading = Paragraph("Heading2", runs, left=column.left, stops=[TabStop(column.right)])
    if task.number:
        numbering = assets.lists.list_for(str(task.number))
        heading = replace(heading, hanging=column.left, numbering=numbering)
    return [heading]


def _piece_items(piece: Arranged, assets: Assets) -> list[Item]:
    match piece:
        case Passage():
            return passage_items(piece, assets)
        case BoardRows():
            return [item for row in piece.rows for item in board_row_items(row, assets)]
        case ArrangedPanel():
            return [panel_table(piece, assets)]
        case CardColumns():
            cells = [passage_cell(passage, assets) for passage in piece]
            table = side_by_side(cells, before=piece.left.column.metrics.body)
            return [replace(table, breaks="anywhere")]
        case SlipRows():
            return [_slip_table(piece, assets)]


def _slip_table(slips: SlipRows, assets: Assets) -> WordTable:
    column = slips.column
    beside = column.indented(slips.heading_width)
    rows = []
    for slip, _, picture in slips.slips:
        heading = [Paragraph("PanelTitle", run(slip.heading, size=column.metrics.small))]
        if slip.label:
            heading.append(Paragraph("Caption", run(slip.label)))
        words = passage_items(Passage([Words(slip.text)], beside), assets, beside.left)
        if picture:
            figure = assets.pictures.figure_run(picture.figure, picture.scale)
            words.append(Paragraph("Board", figure, before=2 * MM))
        rows.append([WordCell(heading, "center"), WordCell(words, "center")])
    widths = [slips.heading_width, beside.width]
    return WordTable("Slips", widths, rows, left=column.left, before=4 * MM, breaks="between-rows")
