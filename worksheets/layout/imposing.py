"""Puts small pages onto sheets, in the order that cutting or folding needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from math import ceil

from worksheets.base.papers import MM
from worksheets.drawing.node_ids import GUIDE
from worksheets.drawing.page import Page, PlacedLine, shifted
from worksheets.layout.cards import CardSides
from worksheets.layout.metrics import Metrics

_EDGE = 10.5 * MM
"""Cut lines end this far from the paper's edge, where printers do."""
_OPEN_SHEETS = 3
"""A small card may fill a hole on one of the last so many sheets."""


@dataclass
class _CardSheet:
    cards: dict[tuple[int, int], CardSides] = field(default_factory=dict)
    """The cards, by the column and row of their top left quarter."""
    taken: set[tuple[int, int]] = field(default_factory=set)

    def add(self, card: CardSides, across: int, down: int) -> bool:
        """Add a card of so many quarters at the first free place. Tell whether there was one."""
        for row, column in product(range(3 - down), range(3 - across)):
            quarters = set(product(range(column, column + across), range(row, row + down)))
            if self.taken.isdisjoint(quarters):
                self.cards[column, row] = card
                self.taken |= quarters
                return True
        return False


def impose_halves(pages: Sequence[Page], metrics: Metrics, *, is_duplex: bool) -> list[Page]:
    """Pair the pages so that, once cut, one pile has the first half and the other the rest."""
    to_a_leaf = 2 if is_duplex else 1
    pile = ceil(len(pages) / (2 * to_a_leaf)) * to_a_leaf
    padded = [*pages, *[Page(metrics.size)] * (2 * pile - len(pages))]
    width, height = metrics.size
    sides = []
    for index in range(pile):
        is_back = is_duplex and index % 2 == 1
        side = _side_by_side(padded[index], padded[pile + index], is_back=is_back)
        if not is_back:
            side.shapes.append(_cut_line(width, _EDGE, 0, height - 2 * _EDGE, metrics))
        # Two pupils share a side, so tasks could not be listed under the right one.
        side.bookmarks = list(dict.fromkeys(mark for mark in side.bookmarks if mark.level == 0))
        sides.append(side)
    return sides


def impose_booklet(pages: Sequence[Page]) -> list[Page]:
    """Pair a multiple of four pages for folding, from the outermost sheet inwards."""
    sides = []
    for index in range(len(pages) // 2):
        side = _side_by_side(pages[-1 - index], pages[index], is_back=index % 2 == 1)
        side.bookmarks = []
        sides.append(side)
    # Folding order scatters the tasks, so only the booklet's start is marked.
    marks = [mark._replace(level=0, y=0) for page in pages for mark in page.bookmarks]
    sides[0].bookmarks = marks[:1]
    return sides


def impose_loose(pages: Sequence[Page]) -> list[Page]:
    """Put pages that are cut up side by side, on sheets whose backs stay empty."""
    sides = []
    for index in range(0, len(pages), 2):
        left = pages[index]
        right = pages[index + 1] if index + 1 < len(pages) else Page(left.size)
        front = _side_by_side(left, right, is_back=False)
        sides += [front, Page(front.size)]
    return sides


def impose_cards(cards: Sequence[CardSides], metrics: Metrics) -> list[Page]:
    """Return a front and a back for each sheet of cards, which is turned on its long edge."""
    width, height = metrics.size
    sides = []
    for sheet in _packed(cards, width, height):
        front, back = Page((2 * width, 2 * height)), Page((2 * width, 2 * height))
        for (column, row), card in sheet.cards.items():
            left, top = column * width, row * height
            _put(card.front, front, left, top)
            if card.back:
                _put(card.back, back, 2 * width - left - card.back.size[0], top)
        front.shapes += _card_cuts(sheet, metrics)
        sides += [front, back]
    return sides


def _packed(cards: Sequence[CardSides], width: float, height: float) -> list[_CardSheet]:
    """Put the cards on sheets whose quarters have this width and height."""
    sheets: list[_CardSheet] = []
    for card in cards:
        across, down = round(card.front.size[0] / width), round(card.front.size[1] / height)
        for sheet in sheets[-_OPEN_SHEETS:]:
            if sheet.add(card, across, down):
                break
        else:
            sheets.append(_CardSheet())
            sheets[-1].add(card, across, down)
    return sheets


def _card_cuts(sheet: _CardSheet, metrics: Metrics) -> list[PlacedLine]:
    """Return a line across the sheet, and one down through the rows that hold quarter cards."""
    width, height = metrics.size
    sizes = {row: card.front.size for (_, row), card in sheet.cards.items()}
    if sizes[0][1] > height:
        return []
    cuts = [_cut_line(_EDGE, height, 2 * width - 2 * _EDGE, 0, metrics)]
    rows = [row for row in (0, 1) if sizes.get(row, sizes[0])[0] == width]
    if rows:
        top = max(_EDGE, rows[0] * height)
        bottom = min((rows[-1] + 1) * height, 2 * height - _EDGE)
        cuts.append(_cut_line(width, top, 0, bottom - top, metrics))
    return cuts


def _cut_line(x: float, y: float, across: float, down: float, metrics: Metrics) -> PlacedLine:
    return PlacedLine(x, y, across, down, metrics.cut_pen(), GUIDE)


def _put(page: Page, sheet: Page, left: float, top: float) -> None:
    sheet.shapes += shifted(page.shapes, left, top) if left or top else page.shapes
    sheet.bookmarks += [mark._replace(y=mark.y + top) for mark in page.bookmarks]


def _side_by_side(left: Page, right: Page, *, is_back: bool) -> Page:
    """Put two pages on one side of a sheet. On the back they change places."""
    if is_back:
        left, right = right, left
    width, height = left.size
    sheet = Page((2 * width, height))
    _put(left, sheet, 0, 0)
    _put(right, sheet, width, 0)
    return sheet
