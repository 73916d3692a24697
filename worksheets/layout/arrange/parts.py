"""Arranges a task's parts, a), b) and so on, and the words around them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from worksheets.layout.arrange.board_rows import (
    arrange_boards,
    cells_across,
    room_for_labels,
    row_size,
)
from worksheets.layout.arrange.puzzle_numbers import with_numbers
from worksheets.layout.arrange.rule_panels import arrange_panel
from worksheets.layout.arrange.slips import no_slips, with_slip
from worksheets.layout.arrangement import (
    Arranged,
    ArrangedTask,
    Arrangement,
    BoardRows,
    CardColumns,
    Passage,
    SlipRows,
)
from worksheets.layout.block_sizes import width_needed
from worksheets.layout.ladder import DoesNotFit, if_it_fits
from worksheets.layout.metrics import COLUMN_GAP, Column
from worksheets.layout.strips.heading_strips import heading_strips
from worksheets.layout.strips.prose_strips import passage_height
from worksheets.layout.strips.strip import Strip, stack_height
from worksheets.layout.strips.task_strips import arrangement_strips
from worksheets.model.blocks import Block, Board, Boards, Panel, Slip, TwoColumns, Words, boards_in
from worksheets.model.document import Task, part_label

_LEAST_ZOOM, _MOST_ZOOM, _HALVINGS = 0.2, 6.0, 11
_TALLEST_INSTRUCTIONS, _TALLEST_TIP = 1.05, 1.6
"""How tall text beside a lone board may be, as a multiple of the board's height."""


def arrange(
    parts: Sequence[Sequence[Block]],
    column: Column,
    shown: slice = slice(None),
    sized_like: int = 0,
    first_number: int | None = None,
) -> Arrangement:
    """Arrange the `shown` parts, with their labels. Parts that are one board each share rows.

    With a `first_number`, the parts are numbered from there on, as in a book.
    """
    labels = [part_label(index, len(parts)) for index in range(len(parts))][shown]
    if first_number:
        labels = [str(first_number + index) for index in range(len(parts))][shown]
    parts = parts[shown]
    boards = [part[0] for part in parts if len(part) == 1 and isinstance(part[0], Board)]
    if len(boards) == len(parts) and len({board.use for board in boards}) == 1:
        rows = arrange_boards(list(map(_labelled, boards, labels)), column, sized_like)
        return Arrangement([[with_numbers(rows, labels) if first_number else rows]], column)
    pairs = zip(parts, labels, strict=True)
    arranged = [_arrange_part(part, label, column) for part, label in pairs]
    if first_number:
        for pieces, label in zip(arranged, labels, strict=True):
            if pieces and isinstance(pieces[0], BoardRows):
                pieces[0] = with_numbers(pieces[0], [label])
    return Arrangement(arranged, column)


def part_strips(blocks: Sequence[Block], column: Column) -> list[Strip]:
    """Arrange one part, and place it."""
    return arrangement_strips(arrange([blocks], column))


def arrange_words(task: Task, whole: Column) -> ArrangedTask:
    """Arrange a task's instructions, tip and notes, but not yet its panels and parts."""
    column = whole.indented(whole.metrics.indent)
    if task.is_prose:
        # Without a number there is no indent, and the labels of boards would hang into the margin.
        boards = [board for part in task.parts for board in boards_in(part)]
        column = whole.indented(room_for_labels(boards, whole.metrics))
    column = column.shortened(stack_height(heading_strips(task, column)))
    task = if_it_fits(_with_text_beside, task, column) or task
    return ArrangedTask(
        task,
        column,
        text=Passage(instructions_of(task), column),
        tip=Passage([task.tip] if task.tip else [], column),
        after=Passage(task.after, column),
    )


def instructions_of(task: Task) -> list[Words]:
    """Return the task's text as a block, if it has any."""
    return [Words(task.text, source=task.source.child("text"))] if task.text else []


def arrange_pages(arranged: ArrangedTask, column: Column) -> list[Arrangement]:
    """Arrange all parts as one, or with `per_page` so many to a page, as large as that allows."""
    parts, per_page = arranged.task.parts, arranged.task.per_page
    first_number = arranged.task.number if arranged.task.numbers_its_parts else None
    arranged_parts = partial(arrange, parts, first_number=first_number)
    if not per_page or not parts:
        return [arranged_parts(column)]
    count = min(per_page, len(parts))
    room = column.room
    if arranged.tip.blocks:
        room -= passage_height(arranged.tip) + arranged.column.metrics.body

    def fits(zoom: float) -> bool:
        strips = arrangement_strips(arranged_parts(column.zoomed(zoom), slice(count)))
        return sum(strip.gap + strip.height for strip in strips) <= room

    if fits(_LEAST_ZOOM):
        fitting, too_large = _LEAST_ZOOM, _MOST_ZOOM
        for _ in range(_HALVINGS):
            zoom = (fitting + too_large) / 2
            if fits(zoom):
                fitting = zoom
            else:
                too_large = zoom
        column = column.zoomed(fitting)
    elif count > 1:
        raise DoesNotFit
    starts = range(0, len(parts), count)
    return [arranged_parts(column, slice(start, start + count), count) for start in starts]


def _arrange_part(blocks: Sequence[Block], label: str, column: Column) -> list[Arranged]:
    pieces: list[Arranged] = []
    for block in _with_label(blocks, label):
        last = pieces[-1] if pieces else None
        match block:
            case Board():
                pieces.append(arrange_boards([block], column))
            case Boards(boards):
                pieces.append(arrange_boards(boards, column))
            case Panel():
                pieces.append(arrange_panel(block, column))
            case TwoColumns():
                pieces.append(_arrange_columns(block, column))
            case Slip() if isinstance(last, SlipRows):
                pieces[-1] = with_slip(last, block)
            case Slip():
                pieces.append(with_slip(no_slips(column), block))
            case _ if isinstance(last, Passage):
                pieces[-1] = Passage([*last.blocks, block], column)
            case _:
                pieces.append(Passage([block], column))
    return pieces


def _with_label(blocks: Sequence[Block], label: str) -> Sequence[Block]:
    """Put a part's label on its first board, or above its first words."""
    if not label or not blocks:
        return blocks
    first, *others = blocks
    if isinstance(first, Board):
        return [_labelled(first, label), *others]
    if isinstance(first, Boards):
        boards = (_labelled(first.boards[0], label), *first.boards[1:])
        return [replace(first, boards=boards), *others]
    return [Words(label, "bold", leads=True, source=first.source.in_role("label")), *blocks]


def _labelled(board: Board, label: str) -> Board:
    return replace(board, label=f"{label} {board.label}".strip()) if label else board


def _arrange_columns(block: TwoColumns, column: Column) -> CardColumns | Passage:
    """Put the cards in two columns if a page can hold them so, and otherwise in one."""
    width = (column.width - COLUMN_GAP) / 2
    if block.left and block.right and width >= 1.4 * column.metrics.narrowest_text:
        columns = CardColumns(
            Passage(block.left, column.part(0, width)),
            Passage(block.right, column.part(width + COLUMN_GAP, width)),
        )
        if max(map(passage_height, columns)) < 0.9 * column.room:
            return columns
    return Passage(block.left + block.right, column)


def _with_text_beside(task: Task, column: Column) -> Task:
    """Move the tip beside a lone board, and the instructions too if they fit there."""
    match task.parts:
        case [[Board(spare="", tiles=()) as board, *rest]] if not task.per_page:
            pass
        case _:
            return task
    metrics = column.metrics
    scale = row_size([board], column).scale
    beside = column.part(0, column.width - cells_across(board) * scale - metrics.gutter)

    def fits(aside: Sequence[Block], tallest: float) -> bool:
        if beside.width < width_needed(aside, metrics):
            return False
        return passage_height(Passage(aside, beside)) <= board.figure.box.height * scale * tallest

    aside = (*board.aside, task.tip) if task.tip else board.aside
    # Children find the instructions above the board, unless nothing else would stand beside it.
    if task.text and not (metrics.is_junior and aside):
        with_text = (*instructions_of(task), *aside)
        if fits(with_text, _TALLEST_INSTRUCTIONS):
            parts = [[replace(board, aside=with_text), *rest]]
            return replace(task, text="", tip=None, parts=parts)
    if task.tip and fits(aside, _TALLEST_TIP):
        return replace(task, tip=None, parts=[[replace(board, aside=aside), *rest]])
    return task
