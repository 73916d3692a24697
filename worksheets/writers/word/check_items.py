"""Word's tables for the marking table and for a secret word."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.base.papers import MM
from worksheets.drawing.figure import Box, Figure, Icon
from worksheets.layout.block_sizes import box_size
from worksheets.layout.marking_sizes import ROW_HEIGHT, SMALLER_TYPE, table_pieces
from worksheets.layout.metrics import Column
from worksheets.layout.secret_word_sizes import (
    LetterPlace,
    answer_size,
    heading_size,
    letter_cell_width,
    letter_rows,
)
from worksheets.model.blocks import MarkingTable, SecretWord
from worksheets.writers.word.markup import (
    CellAt,
    Item,
    Paragraph,
    VerticalAlign,
    WordCell,
    WordTable,
    run,
    side_by_side,
)
from worksheets.writers.word.pictures import Pictures
from worksheets.writers.word.styles import CELL_MARGIN, WIDER_TYPE
from worksheets.writers.word.table_items import badge_run, box_look, shaded

_PICTURE_SIZE = 1.3
"""The size of an emoji in a table, as a multiple of the type size."""


def marking_tables(table: MarkingTable, column: Column) -> list[Item]:
    """Return the pieces of the table. Word breaks its own pages, so no column names one."""
    table = replace(table, page_heading="")
    metrics = column.metrics
    tables: list[Item] = []
    for piece in table_pieces(table, column):
        size = piece.type_size / WIDER_TYPE
        small = size * SMALLER_TYPE
        headings = [*table.sheet_headings, *(table.answer_headings[i] for i in piece.answers), "✓"]
        shade = shaded(metrics)
        rows = [[_cell("TableHeading", run(text, size=small), shade) for text in headings]]
        for row in table.rows:
            name = Paragraph("TableText", run(row.name, size=small), left=CELL_MARGIN)
            answers = [run(row.answers[index], "Answer", size) for index in piece.answers]
            rows.append(
                [
                    _cell("TableText", run(str(row.number), size=small)),
                    WordCell([name], "center"),
                    _cell("TableText", run(row.code, size=small)),
                    *(_cell("TableText", answer) for answer in answers),
                    WordCell(),
                ]
            )
        tables.append(
            WordTable(
                "TableGrid",
                piece.widths,
                rows,
                left=column.left,
                before=metrics.body * 0.8,
                heights=[metrics.body * ROW_HEIGHT - 2 * CELL_MARGIN] * len(rows),
                has_header=True,
                breaks="between-rows",
            )
        )
    return tables


def secret_word_items(block: SecretWord, inside: Column, pictures: Pictures) -> list[Item]:
    """Return all that stands within the frame of a secret word."""
    items: list[Item] = [Paragraph("BodyText", run(block.instructions))]
    for row in letter_rows(block, inside):
        headings = [_at(place, _heading(place), "bottom") for place in row]
        choices = [_at(place, [_choices(place, pictures)], "top") for place in row]
        items += [side_by_side(headings, before=2 * MM), side_by_side(choices), _boxes(row)]
    return [*items, Paragraph("BodyText", run(block.closing))]


def _at(place: LetterPlace, items: Sequence[Item], align: VerticalAlign) -> CellAt:
    return CellAt(place.column.left, place.column.right, WordCell(items, align))


def _heading(place: LetterPlace) -> list[Item]:
    letter, column = place
    size = heading_size(column) / WIDER_TYPE
    lines = [run(letter.task, "Strong", size)]
    if letter.ring_label:
        lines.append(badge_run(letter.ring_label, size))
    if letter.name:
        lines.append(run(letter.name, size=size))
    return [Paragraph("Caption", line, align="center") for line in lines]


def _choices(place: LetterPlace, pictures: Pictures) -> WordTable:
    letter, column = place
    size = answer_size(column) / WIDER_TYPE
    rows = []
    for answer, its_letter in letter.rows:
        if letter.has_pictures:
            # Word's own emoji look unlike those on the boards, and some computers have none.
            icon = Figure(Box(0, 0, 1, 1), (Icon(0.5, 0.5, 1, answer, "piece"),), "", answer)
            first = _cell("Board", pictures.figure_run(icon, size * _PICTURE_SIZE))
        else:
            first = _cell("TableText", run(answer, size=size))
        second = _cell("TableHeading", run(its_letter, size=size), shaded(column.metrics))
        rows.append([first, second])
    width = letter_cell_width(column)
    return WordTable("TableGrid", [column.width - width - 1, width], rows)


def _boxes(row: Sequence[LetterPlace]) -> WordTable:
    metrics = row[0].column.metrics
    width, height = box_size(metrics)
    cells = []
    for _, column in row:
        left = column.left + (column.width - width) / 2
        cells.append(CellAt(left, left + width, WordCell(look=box_look(metrics))))
    return side_by_side(cells, before=2 * MM, height=height)


def _cell(style: str, runs: str, look: str = "") -> WordCell:
    return WordCell([Paragraph(style, runs, align="center")], "center", look)
