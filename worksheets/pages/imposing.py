"""Puts small pages onto sheets, in the order that cutting or folding needs."""

from collections.abc import Sequence

from worksheets.base.papers import MM
from worksheets.drawing.page import Page, PlacedLine, shifted
from worksheets.drawing.theme import Style
from worksheets.pages.metrics import Metrics

_EDGE = 10.5 * MM
"""Cut lines end where printers do."""


def halves(pages: Sequence[Page], metrics: Metrics, is_duplex: bool) -> list[Page]:
    """The left pile holds the first half of the pages, and the right pile the rest."""
    to_a_leaf = 2 if is_duplex else 1
    pile = -(-len(pages) // (2 * to_a_leaf)) * to_a_leaf
    padded = [*pages, *[Page(metrics.size)] * (2 * pile - len(pages))]
    sides = []
    for index in range(pile):
        pair, is_back = [padded[index], padded[pile + index]], index % to_a_leaf
        sides.append(_sheet(pair[::-1] if is_back else pair))
        sides[-1].shapes += [] if is_back else _cuts(sides[-1], metrics)[:1]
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


def cards(pairs: Sequence[tuple[Page, Page | None]], metrics: Metrics) -> list[Page]:
    """Turning a sheet on its long edge swaps left and right."""
    blank, sides = Page(metrics.size), []
    for start in range(0, len(pairs), 4):
        four = [*pairs[start : start + 4], *[(blank, None)] * 3][:4]
        front = _sheet([question for question, _ in four])
        front.shapes += _cuts(front, metrics)
        sides += [front, _sheet([four[place][1] or blank for place in (1, 0, 3, 2)])]
    return sides


def _sheet(pages: Sequence[Page]) -> Page:
    """Two to a row."""
    width, height = pages[0].size
    sheet = Page((2 * width, len(pages) // 2 * height))
    for index, page in enumerate(pages):
        left, top = index % 2 * width, index // 2 * height
        sheet.shapes += shifted(page.shapes, left, top) if index else page.shapes
        sheet.bookmarks += [mark._replace(y=mark.y + top) for mark in page.bookmarks]
    return sheet


def _cuts(sheet: Page, metrics: Metrics) -> list[PlacedLine]:
    """Down the middle, then across it."""
    (width, height), theme = sheet.size, metrics.theme
    pen = Style(None, theme.colors["ink"], theme.lines["grid"], (4, 3))
    return [
        PlacedLine(width / 2, _EDGE, 0, height - 2 * _EDGE, pen),
        PlacedLine(_EDGE, height / 2, width - 2 * _EDGE, 0, pen),
    ]


def _with_flat_outline(sides: list[Page]) -> list[Page]:
    """Two pupils share a side, so tasks could not be listed under the right one."""
    for side in sides:
        side.bookmarks = list(dict.fromkeys(mark for mark in side.bookmarks if not mark.level))
    return sides
