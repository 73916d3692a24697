"""Arranges the picture, the text and the examples of a panel."""

from collections.abc import Sequence

from worksheets.base.papers import MM
from worksheets.drawing.figure import Figure
from worksheets.layout.arrangement import ArrangedPanel, Illustration, PanelExample, Passage
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.strips.panel_strips import panel_strip
from worksheets.model.blocks import Board, Panel, Words

_GAP = 6 * MM
_PICTURE_HEIGHT, _JUNIOR_PICTURE_HEIGHT = 24 * MM, 33 * MM
_EXAMPLE_SHARE = 0.9
"""The height of an example, as a share of that of the main picture."""
_WIDEST_CAPTION = 8.5
"""A caption wraps at this multiple of its type size, unless its picture is wider."""
_SPEAKER_HEIGHT, _SMALL_SPEAKER_HEIGHT = 19 * MM, 14 * MM
_BEFORE_BUBBLE = 5 * MM
_LEAST_BUBBLE = 24
"""A speech bubble is at least so many times as wide as its type is high."""


def arrange_panel(panel: Panel, column: Column) -> ArrangedPanel:
    """Arrange the panel as its speaker's bubble, or alone in a column too narrow for both."""
    if panel.speaker:
        height = _SMALL_SPEAKER_HEIGHT if column.metrics.is_half_size else _SPEAKER_HEIGHT
        speaker = Illustration(panel.speaker, column.left, height)
        bubble = column.indented(speaker.width + _BEFORE_BUBBLE)
        if bubble.width >= _LEAST_BUBBLE * column.metrics.body:
            return _arrange_content(panel, bubble)._replace(speaker=speaker)
    return _arrange_content(panel, column)


def _arrange_content(panel: Panel, column: Column) -> ArrangedPanel:
    """Put picture, text and examples side by side, or the examples below if that is less high."""
    inside = column.within_frame()
    picture = panel_picture(panel.picture, inside) if panel.picture else None
    rest = inside.indented(picture.width + _GAP) if picture else inside
    words = [Words(panel.lead, "bold"), Words(panel.text)]
    arranged = ArrangedPanel(panel, column, picture, Passage(words, rest))
    if not panel.examples:
        return arranged
    two_rows = arranged._replace(examples_below=_example_rows(panel.examples, inside))
    widths = [_example_width(board, column.metrics) for board in panel.examples]
    text_width = rest.width - sum(width + _GAP for width in widths)
    if text_width < column.metrics.narrowest_text * 0.85:
        return two_rows
    examples = []
    offset = text_width + _GAP
    for board, width in zip(panel.examples, widths, strict=True):
        examples.append(_example(board, rest.part(offset, width)))
        offset += width + _GAP
    text = Passage(words, rest.part(0, text_width))
    one_row = arranged._replace(text=text, examples_beside=examples)
    return min(one_row, two_rows, key=lambda candidate: panel_strip(candidate).height)


def panel_picture(figure: Figure, column: Column, share: float = 1) -> Illustration:
    """Size a figure to this share of the usual height, and to the column if it stays legible."""
    widest = max(column.width / figure.box.width, figure.legible_scale)
    scale = min(_usual_scale(figure, column.metrics, share), widest)
    return Illustration(figure, column.left, scale)


def _usual_scale(figure: Figure, metrics: Metrics, share: float) -> float:
    height = _JUNIOR_PICTURE_HEIGHT if metrics.is_junior else _PICTURE_HEIGHT
    height = height * share * max(1, metrics.theme.size["cells"])
    height *= metrics.shrink
    if metrics.snug or metrics.is_half_size:
        height *= 0.82
    largest = metrics.cell("look").usual * 1.05
    return max(min(height / figure.box.height, largest), figure.legible_scale)


def _example(board: Board, column: Column) -> PanelExample:
    return PanelExample(board, panel_picture(board.figure, column, _EXAMPLE_SHARE), column)


def _example_width(board: Board, metrics: Metrics) -> float:
    picture = board.figure.box.width * _usual_scale(board.figure, metrics, _EXAMPLE_SHARE)
    caption = min(metrics.fonts.width(board.caption) + 0.1, _WIDEST_CAPTION) * metrics.small
    return max(picture, caption)


def _example_rows(boards: Sequence[Board], column: Column) -> list[list[PanelExample]]:
    """Put as many examples in a row as can be read."""
    least = max(board.figure.box.width * board.figure.legible_scale for board in boards)
    count = min(len(boards), max(1, int((column.width + _GAP / 4) / (least + _GAP / 4))))
    gap = _GAP
    if count > 1:
        # The gap gives way to pictures that cannot shrink, which keeps the last within the frame.
        gap = min(gap, (column.width - count * least) / (count - 1))
    pitch = (column.width + gap) / count
    places = [column.part(index * pitch, pitch - gap) for index in range(count)]
    starts = range(0, len(boards), count)
    return [list(map(_example, boards[start : start + count], places)) for start in starts]
