"""Panels with pictures, cards in two columns, and slips to cut off."""

from collections.abc import Sequence

from worksheets.base.papers import MM
from worksheets.drawing.figure import Figure
from worksheets.drawing.placing import padded
from worksheets.layout.metrics import COLUMN_GAP
from worksheets.layout.panels import picture_scale
from worksheets.model.blocks import Board, Columns, Panel, Slip, Words
from worksheets.writers.word.boards import picture
from worksheets.writers.word.markup import Cell, Grid, Item, Paragraph, run
from worksheets.writers.word.place import Place
from worksheets.writers.word.prose import framed, inside, prose_items

_GAP = 5 * MM
_CAPTION_WIDTH = 8.5
"""In multiples of the small size."""
_EXAMPLE = 0.9
"""Its size beside that of the main picture."""


def panel_grid(panel: Panel, place: Place) -> Grid:
    """Picture, text and examples side by side, or the examples below if the text needs the room."""
    metrics, within = place.metrics, inside(place)
    cells, widths = [], []
    if panel.picture:
        scale = _scale(panel.picture, within)
        cells.append(Cell([picture(panel.picture, scale, within)], "center"))
        widths.append(padded(panel.picture).width * scale + _GAP)
    examples = [_example_width(board, within) + _GAP for board in panel.examples]
    is_one_row = within.width - sum(widths) - sum(examples) >= metrics.narrowest_text
    widths.append(within.width - sum(widths) - sum(examples) * is_one_row)
    words = [Words(panel.lead, "bold"), Words(panel.text)]
    cells.append(Cell(prose_items(words, within.in_cell(widths[-1])), "center"))
    below = []
    if is_one_row:
        widths += examples
        for board, width in zip(panel.examples, examples, strict=True):
            cells.append(_example(board, within.in_cell(width).indented(_GAP)))
    elif examples:
        width = within.width / len(examples)
        row = [_example(board, within.in_cell(width - _GAP)) for board in panel.examples]
        below.append(Grid("Layout", [width] * len(row), [row], before=2 * MM))
    return framed(panel.title, [Grid("Layout", widths, [cells], before=1 * MM), *below], place)


def _scale(figure: Figure, place: Place, share: float = 1) -> float:
    return min(picture_scale(figure, place.metrics, share), place.width / padded(figure).width)


def _example_width(board: Board, place: Place) -> float:
    metrics = place.metrics
    caption = min(metrics.fonts.width(board.caption) + 0.5, _CAPTION_WIDTH) * metrics.small
    return max(padded(board.figure).width * _scale(board.figure, place, _EXAMPLE) + 1, caption)


def _example(board: Board, place: Place) -> Cell:
    label = Paragraph("Caption", run(board.label, "Strong"), left=place.left)
    caption = Paragraph("Caption", run(board.caption), left=place.left)
    shown = picture(board.figure, _scale(board.figure, place, _EXAMPLE), place)
    return Cell([item for item in (label, shown, caption) if item.runs])


def column_items(block: Columns, place: Place) -> list[Item]:
    width = (place.width - COLUMN_GAP) / 2
    if not (block.left and block.right and width >= 1.4 * place.metrics.narrowest_text):
        return prose_items((*block.left, *block.right), place)
    left, right = (
        Cell(prose_items(c, place.in_cell(width - 1))) for c in (block.left, block.right)
    )
    widths, row = [width, COLUMN_GAP, width], [left, Cell(), right]
    gap = place.metrics.body
    return [Grid("Layout", widths, [row], left=place.left, before=gap, breaks="anywhere")]


def slip_grid(slips: Sequence[Slip], place: Place) -> Grid:
    width = min(place.metrics.small * 13, place.width / 3)
    rows = []
    for slip in slips:
        head = [
            Paragraph("PanelTitle", run(slip.heading, size=place.metrics.small)),
            Paragraph("Caption", run(slip.label)),
        ]
        text = prose_items([Words(slip.text)], place.in_cell(place.width - width))
        rows.append([Cell([line for line in head if line.runs], "center"), Cell(text, "center")])
    widths = [width, place.width - width]
    return Grid("Slips", widths, rows, left=place.left, before=4 * MM, breaks="between-rows")
