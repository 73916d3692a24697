"""Sets short explanations side by side, each with its heading, its words and a small figure."""

from collections.abc import Callable, Sequence
from functools import partial

from worksheets.layout.arrangement import Passage
from worksheets.layout.block_sizes import even_row_length
from worksheets.layout.metrics import Column
from worksheets.layout.posters.exhibits import Exhibit
from worksheets.layout.posters.gallery import small_gallery
from worksheets.layout.strips.prose_strips import passage_strips
from worksheets.layout.strips.strip import Strip, centred, showing, spaced, stack_height, stacked
from worksheets.layout.strips.text_strips import text_strips
from worksheets.model.blocks import Board

# These are multiples of the body size.
_BETWEEN_COLUMNS, _NARROWEST_COLUMN, _ABOVE_FIGURE, _HEADING = 1.7, 8, 0.75, 1.25
_TALLEST_FIGURE = 9

_MOST_COLUMNS = 3
_FIGURE_HEIGHT = 0.15
"""The share of the poster's room that a small figure gets, unless it needs more to be read."""
_WORDS_BESIDE = 0.55
"""A lone explanation has its figure beside it, and its words take this share of the width."""

_FigureMaker = Callable[[Sequence[Board], Column], Strip]


def explanation_strips(
    exhibits: Sequence[Exhibit], column: Column, enlargement: float
) -> list[Strip]:
    """Return a strip for each row of explanations."""
    body = column.metrics.body
    gap = _BETWEEN_COLUMNS * body
    height = min(_FIGURE_HEIGHT * column.room, _TALLEST_FIGURE * body)
    figure_of = partial(small_gallery, height=height, enlargement=enlargement)
    if len(exhibits) == 1:
        return [_with_figure_beside(exhibits[0], column, figure_of)]
    most = int((column.width + gap) / (_NARROWEST_COLUMN * body + gap))
    count = even_row_length(len(exhibits), max(1, min(most, _MOST_COLUMNS)))
    pitch = (column.width + gap) / count
    columns = [column.part(index * pitch, pitch - gap) for index in range(count)]
    return [
        _row(list(zip(exhibits[start : start + count], columns, strict=False)), figure_of)
        for start in range(0, len(exhibits), count)
    ]


def _row(places: Sequence[tuple[Exhibit, Column]], figure_of: _FigureMaker) -> Strip:
    """Return explanations whose figures all start at the same height."""
    body = places[0][1].metrics.body
    words = [_words(exhibit, column) for exhibit, column in places]
    row = Strip(max(map(stack_height, words)), gap=body)
    pairs = zip(places, words, strict=True)
    above_figures = [stack_height(strips) for (exhibit, _), strips in pairs if exhibit.boards]
    top = max(above_figures, default=0) + _ABOVE_FIGURE * body
    for (exhibit, column), strips in zip(places, words, strict=True):
        row.shapes += stacked(strips)
        if exhibit.boards:
            figure = figure_of(exhibit.boards, column)
            row.shapes += stacked([figure], y=top)
            row.height = max(row.height, top + figure.height)
    return row


def _with_figure_beside(exhibit: Exhibit, column: Column, figure_of: _FigureMaker) -> Strip:
    if not exhibit.boards:
        words = _words(exhibit, column)
        return Strip(stack_height(words), stacked(words))
    width = _WORDS_BESIDE * column.width
    words = _words(exhibit, column.part(0, width))
    beside = column.indented(width + _BETWEEN_COLUMNS * column.metrics.body)
    figure = figure_of(exhibit.boards, beside)
    height = max(stack_height(words), figure.height)
    return Strip(height, centred([words, [figure]], height))


def _words(exhibit: Exhibit, column: Column) -> list[Strip]:
    metrics = column.metrics
    # A long word makes the heading smaller rather than being cut in two.
    longest = max((metrics.fonts.width(word, "bold") for word in exhibit.title.split()), default=1)
    size = max(metrics.body, min(_HEADING * metrics.body, column.width / max(longest, 1)))
    heading = text_strips(exhibit.title, column, size, "bold", "accent")
    text = passage_strips(Passage([*exhibit.before, *exhibit.after], column))
    return showing(exhibit.source.in_role("heading"), heading) + spaced(text, 0.2 * metrics.body)
