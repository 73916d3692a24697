"""Puts small pages onto sheets, in the order that cutting or folding needs."""

from collections.abc import Sequence
from itertools import product

from worksheets.base.papers import MM
from worksheets.drawing.page import Page, PlacedLine, shifted
from worksheets.drawing.theme import Style
from worksheets.layout.metrics import Metrics

_EDGE = 10.5 * MM
"""Cut lines end where printers do."""
_OPEN_SHEETS = 3

_Card = tuple[Page, Page | None]
_Placed = list[tuple[tuple[int, int], _Card]]
"""The cards on a sheet, each with its column and row."""


def halves(pages: Sequence[Page], metrics: Metrics, is_duplex: bool) -> list[Page]:
    """The left pile holds the first half of the pages, and the right pile the rest."""
    to_a_leaf = 2 if is_duplex else 1
    pile = -(-len(pages) // (2 * to_a_leaf)) * to_a_leaf
    padded = [*pages, *[Page(metrics.size)] * (2 * pile - len(pages))]
    (width, height), sides = metrics.size, []
    cut = PlacedLine(width, _EDGE, 0, height - 2 * _EDGE, _cut_pen(metrics))
    for index in range(pile):
        pair, is_back = [padded[index], padded[pile + index]], index % to_a_leaf
        sides.append(_sheet(pair[::-1] if is_back else pair))
        sides[-1].shapes += [] if is_back else [cut]
    return _with_flat_outline(sides)


def folded(pages: Sequence[Page]) -> list[Page]:
    """One booklet, from its outermost sheet inwards. Its pages are a multiple of four."""
    pairs = ([pages[-1 - index], pages[index]] for index in range(len(pages) // 2))
    sides = [_sheet(pair[::-1] if index % 2 else pair) for index, pair in enumerate(pairs)]
    # Folding order scatters the tasks, so only the booklet's start is marked.
    first = [mark._replace(level=0, y=0) for page in pages for mark in page.bookmarks][:1]
    for index, side in enumerate(sides):
        side.bookmarks = [] if index else first
    return sides


def cards(pairs: Sequence[_Card], metrics: Metrics) -> list[Page]:
    """Turning a sheet on its long edge swaps left and right."""
    (width, height), sides = metrics.size, []
    for placed in _packed(pairs, metrics.size):
        front, back = Page((2 * width, 2 * height)), Page((2 * width, 2 * height))
        for (column, row), (question, answer) in placed:
            left, top = column * width, row * height
            _put(question, front, left, top)
            if answer:
                _put(answer, back, 2 * width - left - answer.size[0], top)
        front.shapes += _card_cuts(placed, metrics)
        sides += [front, back]
    return sides


def _packed(pairs: Sequence[_Card], quarter: tuple[float, float]) -> list[_Placed]:
    """A small card fills a hole that a larger one has left on one of the last sheets."""
    sheets: list[tuple[_Placed, set[tuple[int, int]]]] = []
    for pair in pairs:
        across, down = (round(a / b) for a, b in zip(pair[0].size, quarter, strict=True))
        corners = [(x, y) for y in range(3 - down) for x in range(3 - across)]
        fresh: tuple[_Placed, set[tuple[int, int]]] = [], set()
        for (placed, taken), (x, y) in product([*sheets[-_OPEN_SHEETS:], fresh], corners):
            if taken.isdisjoint(own := set(product(range(x, x + across), range(y, y + down)))):
                placed.append(((x, y), pair))
                taken |= own
                break
        sheets += [fresh] * bool(fresh[0])
    return [placed for placed, _ in sheets]


def _card_cuts(placed: _Placed, metrics: Metrics) -> list[PlacedLine]:
    (width, height), pen = metrics.size, _cut_pen(metrics)
    sizes = {row: question.size for (_, row), (question, _) in placed}
    if sizes[0][1] > height:
        return []
    rows = [row for row in (0, 1) if sizes.get(row, sizes[0])[0] == width]
    cuts = [PlacedLine(_EDGE, height, 2 * width - 2 * _EDGE, 0, pen)]
    if rows:
        top, bottom = max(_EDGE, rows[0] * height), min((rows[-1] + 1) * height, 2 * height - _EDGE)
        cuts.append(PlacedLine(width, top, 0, bottom - top, pen))
    return cuts


def _put(page: Page, sheet: Page, left: float, top: float) -> None:
    sheet.shapes += shifted(page.shapes, left, top) if left or top else page.shapes
    sheet.bookmarks += [mark._replace(y=mark.y + top) for mark in page.bookmarks]


def _sheet(pair: Sequence[Page]) -> Page:
    width, height = pair[0].size
    sheet = Page((2 * width, height))
    for index, page in enumerate(pair):
        _put(page, sheet, index * width, 0)
    return sheet


def _cut_pen(metrics: Metrics) -> Style:
    return Style(None, metrics.theme.colors["ink"], metrics.theme.lines["grid"], (4, 3))


def _with_flat_outline(sides: list[Page]) -> list[Page]:
    """Two pupils share a side, so tasks could not be listed under the right one."""
    for side in sides:
        side.bookmarks = list(dict.fromkeys(mark for mark in side.bookmarks if not mark.level))
    return sides
