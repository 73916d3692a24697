"""Arranges the slips of the hint cards: a heading, a text, and perhaps a figure at the end."""

from worksheets.base.papers import MM
from worksheets.layout.arrangement import ArrangedSlip, Illustration, SlipRows
from worksheets.layout.metrics import Column
from worksheets.model.blocks import Slip

_GAP = 5 * MM
_FIGURE_HEIGHT = 30 * MM
_FIGURE_SHARE = 0.55
"""A figure takes at most this share of the width that it has together with the text."""


def no_slips(column: Column) -> SlipRows:
    return SlipRows([], column, heading_width=min(column.metrics.small * 13, column.width / 3))


def with_slip(rows: SlipRows, slip: Slip) -> SlipRows:
    """Return the rows with this slip below them."""
    arranged = _arranged(slip, rows.column.indented(rows.heading_width))
    return rows._replace(slips=[*rows.slips, arranged])


def _arranged(slip: Slip, column: Column) -> ArrangedSlip:
    """Put the figure after the text. One that would be too small to read is left out."""
    figure = slip.figure
    if figure is None:
        return ArrangedSlip(slip, column, None)
    widest = column.width * _FIGURE_SHARE / figure.box.width
    if widest < figure.legible_scale:
        return ArrangedSlip(slip, column, None)
    usual = min(column.metrics.cell("look").usual, _FIGURE_HEIGHT / figure.box.height, widest)
    scale = max(usual, figure.legible_scale)
    width = figure.box.width * scale
    picture = Illustration(figure, column.right - width, scale)
    return ArrangedSlip(slip, column.part(0, column.width - width - _GAP), picture)
