"""Word's paragraphs and tables for everything that has no board in it."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.levels import LEVELS, Level
from worksheets.layout import block_sizes
from worksheets.layout.arrangement import Passage
from worksheets.layout.metrics import UNBROKEN_LINES, Column
from worksheets.layout.strips.prose_strips import passage_height
from worksheets.model.blocks import (
    Block,
    Boxes,
    Card,
    Chips,
    Code,
    Image,
    Lines,
    MarkingTable,
    SecretWord,
    SpanTable,
    Styled,
    Table,
    Terms,
    Ticks,
    Words,
)
from worksheets.writers.word.assets import Assets
from worksheets.writers.word.check_items import marking_tables, secret_word_items
from worksheets.writers.word.markup import (
    TAB,
    CellAt,
    Item,
    Paragraph,
    TabStop,
    VerticalAlign,
    WordCell,
    WordTable,
    kept_with_next,
    run,
    side_by_side,
)
from worksheets.writers.word.styles import WIDER_TYPE
from worksheets.writers.word.table_items import (
    box_look,
    program_items,
    span_runs,
    tick_runs,
    word_table,
)

_TALL_CARD = 0.25
"""A card that takes more than this share of a page may run on to the next."""
_EMPHASIS = {"bold": "Strong", "answer": "Answer"}


def passage_items(passage: Passage, assets: Assets, cell_left: float = 0) -> list[Item]:
    """Translate a passage. In a table, `cell_left` says where its cell starts."""
    items: list[Item] = []
    for block, column in block_sizes.with_columns(passage):
        items += _block_items(block, column.part(-cell_left, column.width), assets)
    return items


def passage_cell(passage: Passage, assets: Assets, *, align: VerticalAlign = "top") -> CellAt:
    """Return a cell that has the edges of the passage's column."""
    left, right = passage.column.left, passage.column.right
    return CellAt(left, right, WordCell(passage_items(passage, assets, left), align))


def framed_table(title: str, content: Sequence[Item], column: Column) -> WordTable:
    cell = WordCell([Paragraph("PanelTitle", run(title)), *content])
    return WordTable(
        "Panel", [column.width], [[cell]], left=column.left, before=column.metrics.body
    )


def level_run(level: Level) -> str:
    dots = "●" * (LEVELS.index(level) + 1)
    return run(dots.ljust(len(LEVELS), "○"), "Level")


def _block_items(block: Block, column: Column, assets: Assets) -> Sequence[Item]:
    match block:
        case Words():
            return _words(block, column, assets)
        case Styled():
            return _styled(block, column, assets)
        case Image():
            size = block_sizes.image_size(block, column)
            picture = assets.pictures.bitmap_run(block.bitmap, *size, block.alt)
            return [Paragraph("Board", picture, left=column.left, before=column.metrics.body * 0.8)]
        case Lines(count):
            stops = [TabStop(column.right, is_ruled=True)]
            lines = [Paragraph("WritingLine", TAB, left=column.left, stops=stops)] * count
            held = count - 1 if count <= UNBROKEN_LINES else 2
            return [*kept_with_next(lines[:held]), *lines[held:]]
        case Boxes():
            return _boxes(block, column)
        case Ticks():
            return [Paragraph("BodyText", tick_runs(block), left=column.left)]
        case Chips():
            return _chips(block, column)
        case Table():
            return [word_table(block, column)]
        case Code():
            return program_items(block, column)
        case Terms():
            return _terms(block, column, assets)
        case Card():
            inside = Passage(block.blocks, column.within_frame())
            content = passage_items(inside, assets, inside.column.left)
            is_tall = passage_height(inside) > _TALL_CARD * column.room
            table = framed_table(block.title, content, column)
            return [replace(table, breaks="anywhere") if is_tall else table]
        case SecretWord():
            # Within the frame's cell, widths count from its own edge.
            inside_frame = column.within_frame()._replace(left=0)
            items = secret_word_items(block, inside_frame, assets.pictures)
            return [framed_table(block.title, items, column)]
        case MarkingTable():
            return marking_tables(block, column)
    raise TypeError(block)


def _words(block: Words, column: Column, assets: Assets) -> list[Paragraph]:
    """Return a paragraph for each line of the text. An empty line becomes space."""
    size = column.metrics.body
    style = "Question" if block.leads else "BodyText"
    if block.style == "small":
        style = "SmallText"
    paragraphs: list[Paragraph] = []
    before: float | None = None
    for line in block.text.splitlines():
        if not line.strip():
            before = size * 0.7
            continue
        runs = run(line, _EMPHASIS.get(block.style, ""))
        paragraphs.append(
            Paragraph(style, runs, left=column.left, before=before, keeps_with_next=block.leads)
        )
        before = 0
    if paragraphs:
        paragraphs[0] = _labelled(
            paragraphs[0], block.label, block_sizes.LABEL_WIDTH * size, assets
        )
    return paragraphs


def _styled(block: Styled, column: Column, assets: Assets) -> Sequence[Item]:
    if isinstance(block.content, Code):
        return program_items(block.content, column)
    if isinstance(block.content, SpanTable):
        return [word_table(block.content, column)]
    paragraph = Paragraph(
        "BodyText",
        span_runs(block.content),
        left=column.left,
        before=block_sizes.paragraph_gap(block, column.metrics),
        level=max(0, block.depth - 1),
        keeps_with_next=block.leads,
    )
    return [
        _labelled(paragraph, block.label, block_sizes.LIST_INDENT * column.metrics.body, assets)
    ]


def _terms(block: Terms, column: Column, assets: Assets) -> Sequence[Item]:
    indent = block_sizes.term_indent(block, column.metrics) * WIDER_TYPE
    paragraphs = [
        _labelled(Paragraph("Term", run(text), left=column.left + indent), label, indent, assets)
        for label, text in block.rows
    ]
    if len(paragraphs) > UNBROKEN_LINES:
        return paragraphs
    return [*kept_with_next(paragraphs[:-1]), *paragraphs[-1:]]


def _labelled(paragraph: Paragraph, label: str, width: float, assets: Assets) -> Paragraph:
    """Hang a label before the paragraph: as the number of a list if possible, or as text."""
    if not label:
        return paragraph
    if numbering := assets.lists.list_for(label, paragraph.level):
        return replace(paragraph, hanging=width, numbering=numbering)
    return replace(paragraph, hanging=width, runs=run(label, "Strong") + TAB + paragraph.runs)


def _boxes(block: Boxes, column: Column) -> list[Item]:
    metrics = column.metrics
    width, height = block_sizes.box_size(metrics)
    style = "SmallText" if metrics.is_junior else "BodyText"
    items: list[Item] = []
    for row in block_sizes.box_rows(block.labels, column):
        ends = [left for left, _ in row.boxes[1:]] + [column.right]
        cells = []
        for (left, label), end in zip(row.boxes, ends, strict=True):
            cells.append(CellAt(left, left + width, WordCell(look=box_look(metrics))))
            if not row.is_label_below:
                paragraph = Paragraph(style, run(label), left=metrics.body / 2)
                cell = WordCell([paragraph], "center")
                needed = metrics.fonts.width(label) * block_sizes.box_label_size(metrics)
                cells.append(CellAt(left + width, end, cell, paragraph.left + needed * WIDER_TYPE))
        items.append(side_by_side(cells, before=metrics.body * 0.75, height=height))
        if row.is_label_below:
            items.append(Paragraph("Caption", run(label), left=column.left))
    return items


def _chips(block: Chips, column: Column) -> list[Item]:
    side = column.metrics.body * block_sizes.CHIP_SIDE
    pitch = side * block_sizes.CHIP_PITCH
    tables: list[Item] = []
    for row in block_sizes.chip_rows(block.items, column):
        cells = []
        for index, item in enumerate(row):
            left = column.left + index * pitch
            text = Paragraph("TableHeading", run(item), align="center")
            cell = WordCell([text], "center", box_look(column.metrics))
            cells.append(CellAt(left, left + side, cell))
        tables.append(side_by_side(cells, before=pitch - side, height=side))
    return tables
