"""Places pieces on one slide, so that they can be read from the back row.

A plan puts the first pieces across the top, the next into one column or two, and the last across
the bottom. Boards take the height that their column has left. Every plan gets a cost, and the
cheapest wins.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement, product
from math import ceil, fsum
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.captions import largest_size
from worksheets.drawing.figure import Text
from worksheets.drawing.page import Placed
from worksheets.layout.arrange.board_rows import arrange_boards, cells_across, room_for_labels
from worksheets.layout.arrange.parts import part_strips
from worksheets.layout.ladder import DoesNotFit, if_it_fits
from worksheets.layout.metrics import Column
from worksheets.layout.part_frame import sticks_out
from worksheets.layout.scenes import SlidePiece, exhibits_in, with_words_joined
from worksheets.layout.strips.board_strips import board_strips
from worksheets.layout.strips.strip import Strip, stack_height, stacked
from worksheets.layout.strips.task_strips import figures_in
from worksheets.model.blocks import Board, Code, Table

SMALLEST_TYPE = 0.9
"""The scale of type at which all words have the least size that a slide allows."""
_LEAST_CELL, _LARGEST_CELL = 7 * MM, 30 * MM
_LEFT_SHARES = (0.42, 0.5, 0.34, 0.58, 0.66, 0.27, 0.73)
_LEFT_SHARES_BESIDE_TALL = (0.42, 0.34, 0.27)
_NARROW_SHARE = 0.3
_LOPSIDED_SHARE = 0.65
"""Boards that have the whole width, and fill less than this share of it, leave a hole."""
_ABOVE_LOW_BOARDS = 0.35
"""The share of the free height that lies above boards as wide as the slide."""
_GAP, _GUTTER = 4.5 * MM, 9 * MM
_NEARLY_ENOUGH = 0.97
"""Numbers that have this share of the least size are rarely worth another slide."""
_WIDER_COORDINATES = 1.2
"""Coordinates grow on a slide, and then need more room than their figure keeps for them."""
_MOST_IN_GUTTER = 0.7
_MOST_PIECES = 6

# One more slide costs 1.
_TOO_SMALL_COST, _SMALL_NUMBERS_COST, _NOT_LARGE_COST = 9.0, 2.0, 0.9
_SMALLEST_TYPE_COST, _PARTED_COST, _TALL_COST, _REORDERED_COST = 0.2, 0.6, 0.3, 0.04
_TWO_COLUMNS_COST, _BOTTOM_COST, _LOPSIDED_COST = 0.03, 0.1, 0.25
_NARROW_LINE_COST, _FOLDED_LINE_COST, _WRAPPED_TABLE_COST = 0.03, 0.4, 0.8
_WORTH_A_CHANGE = 0.25
"""A slide keeps the plan of the last one like it, unless that now costs so much more."""


class SlideRoom(NamedTuple):
    whole: Column
    """The space below a heading that is as wide as the slide."""
    narrowed: Callable[[float], Column]
    """Returns the space below a heading that is only so wide."""
    height: float
    """The height between the slide's margins."""


class SlidePlan(NamedTuple):
    order: int
    """Which of the pieces' `_orders` is used."""
    cuts: tuple[int, ...]
    """The indices of the pieces that start the left column, the right one and the bottom."""
    left_share: float
    is_tall: bool
    """The right column has the slide's whole height. Heading and footer keep to the left one."""
    type_scale: float


class Slide(NamedTuple):
    cost: float
    """One for the slide itself, and more for whatever is small or awkward on it."""
    below_heading: Sequence[Placed]
    beside_heading: Sequence[Placed] = ()
    """A tall column, which starts at the slide's top margin."""
    heading_share: float = 1
    """The share of the width that heading and footer have."""


KnownPlans = dict[Hashable, tuple[SlidePlan, float]]
"""The last plan for each kind of slide, with its cost."""


class _Zone(NamedTuple):
    """A band or a column. Its room is what the other pieces leave to its boards."""

    pieces: Sequence[SlidePiece]
    column: Column
    top: float


class _Stack(NamedTuple):
    strips: list[Strip]
    cost: float


class Stage:
    """Finds the best slide for pieces of one task."""

    def __init__(self, room: SlideRoom, known: KnownPlans) -> None:
        self.room, self._known = room, known
        self._stacks: dict[Hashable, tuple[SlidePiece, _Stack | None]] = {}

    def slide(self, pieces: Sequence[SlidePiece]) -> Slide:
        """Return the cheapest slide with all these pieces, or raise `DoesNotFit`."""
        orders = _orders(pieces)
        if len(orders[0]) > _MOST_PIECES:
            raise DoesNotFit
        key = tuple((piece.kind, len(piece.boards)) for piece in orders[0])
        if key in self._known:
            plan, cost = self._known[key]
            slide = if_it_fits(self._placed, orders[plan.order], plan)
            if slide and slide.cost <= cost + _WORTH_A_CHANGE:
                return slide
        plan, slide = self._cheapest(orders)
        # The compromise for a crowded slide is not worth keeping.
        if plan.type_scale == 1 and any(piece.boards for piece in pieces):
            self._known[key] = plan, slide.cost
        return slide

    def _cheapest(self, orders: Sequence[Sequence[SlidePiece]]) -> tuple[SlidePlan, Slide]:
        """Try the plans by their least cost, since placing boards takes long."""
        hopes = []
        for plan in _plans(orders):
            hope = if_it_fits(self._least_cost, orders[plan.order], plan)
            if hope is not None:
                hopes.append((round(hope, 2), plan))
        best = None
        for hope, plan in sorted(hopes, key=lambda pair: pair[0]):
            if best and best[1].cost <= hope + 0.02:
                break
            slide = if_it_fits(self._placed, orders[plan.order], plan)
            if slide and (best is None or slide.cost < best[1].cost - 0.02):
                best = plan, slide
        if best is None:
            raise DoesNotFit
        return best

    def _least_cost(self, pieces: Sequence[SlidePiece], plan: SlidePlan) -> float:
        costs = [_plan_cost(plan, pieces)]
        for zone in self._zones(pieces, plan):
            for piece in zone.pieces:
                if boards := piece.boards:
                    scale = _largest_scale(boards, zone.column)
                    costs.append(_scale_cost(boards, scale, zone.column))
                else:
                    costs.append(self._stack(piece, zone.column).cost)
        return fsum(costs)

    def _placed(self, pieces: Sequence[SlidePiece], plan: SlidePlan) -> Slide:
        costs = [_plan_cost(plan, pieces)]
        shapes: list[list[Placed]] = []
        lowest = 0.0
        zones = self._zones(pieces, plan)
        for zone in zones:
            # The bottom band moves up to the columns, where they leave room.
            y = lowest if zone is zones[-1] else zone.top
            shapes.append([])
            for piece in zone.pieces:
                if piece.boards:
                    strips, cost = _board_stack(piece.boards, zone.column)
                    if plan.left_share == 1:
                        # Wide and low boards do not cling to the top of the slide.
                        y += (zone.column.room - stack_height(strips)) * _ABOVE_LOW_BOARDS
                else:
                    strips, cost = self._stack(piece, zone.column)
                shapes[-1] += stacked(strips, zone.column.left, y)
                costs.append(cost)
                y += stack_height(strips) + _GAP
            lowest = max(lowest, y)
        top, left, right, bottom = shapes
        if plan.is_tall:
            return Slide(fsum(costs), left, right, plan.left_share)
        return Slide(fsum(costs), top + left + right + bottom)

    def _zones(self, pieces: Sequence[SlidePiece], plan: SlidePlan) -> list[_Zone]:
        """Return the top, the left column, the right one and the bottom, if their pieces fit."""
        whole = self.room.whole
        whole = whole._replace(metrics=replace(whole.metrics, type_scale=plan.type_scale))
        first, second, third = plan.cuts
        top, bottom = pieces[:first], pieces[third:]
        start = self._height(top, whole)
        middle = whole.shortened(start + self._height(bottom, whole))
        left = middle.part(0, whole.width * plan.left_share)
        right = middle.indented(left.width + _GUTTER)
        if plan.is_tall:
            left = left._replace(room=self.room.narrowed(left.width).room)
            right = right._replace(room=self.room.height)
        zones = [_Zone(top, whole, 0)]
        for own, column in ((pieces[first:second], left), (pieces[second:third], right)):
            height = self._height(own, column)
            if height > column.room + _GAP:
                raise DoesNotFit
            zones.append(_Zone(own, column.shortened(height), start))
        return [*zones, _Zone(bottom, whole, 0)]

    def _height(self, pieces: Sequence[SlidePiece], column: Column) -> float:
        """Return the height of the pieces other than boards, each with a gap."""
        stacks = [self._stack(piece, column) for piece in pieces if piece.kind != "boards"]
        return fsum(stack_height(stack.strips) + _GAP for stack in stacks)

    def _stack(self, piece: SlidePiece, column: Column) -> _Stack:
        """Return the strips of words, a table or a program, which start at the left edge."""
        key = (*map(id, piece.blocks), column.width, column.metrics.type_scale)
        if key not in self._stacks:
            column = column._replace(left=0, room=self.room.whole.room)
            # The piece is kept too, so that no other block can get the id of one of its own.
            self._stacks[key] = piece, if_it_fits(_prose_stack, piece, column)
        _, stack = self._stacks[key]
        if stack is None:
            raise DoesNotFit
        return stack


def _orders(pieces: Sequence[SlidePiece]) -> list[list[SlidePiece]]:
    """Return the order of the page, and then those that bring all words together."""
    pieces = with_words_joined(pieces)
    if [len(piece.boards) for piece in pieces] == [1, 0] and pieces[1].kind == "words":
        # An answer's board stands where the question's board stood, which is after the words.
        return [pieces[::-1], pieces]
    is_exhibit = [piece.kind != "words" for piece in pieces]
    end = len(pieces) - is_exhibit[::-1].index(True) if any(is_exhibit) else len(pieces)
    start = 0 if is_exhibit[0] else 1
    opening, middle, questions = pieces[:start], pieces[start:end], pieces[end:]
    # Words between exhibits introduce the next one, and must stay before it.
    if len(exhibits_in(middle)) < len(middle):
        return [pieces]
    boards = [piece for piece in middle if piece.kind == "boards"]
    others = [piece for piece in middle if piece.kind != "boards"]
    orders = [
        opening + questions + others + boards,
        opening + others + questions + boards,
        opening + boards + questions + others,
    ]
    return [pieces, *map(with_words_joined, orders)]


def _plans(orders: Sequence[Sequence[SlidePiece]]) -> Iterator[SlidePlan]:
    """Yield every plan whose boards stand in the columns, with one piece of them in each."""
    seen = []
    for order, pieces in enumerate(orders):
        blocks = [id(block) for piece in pieces for block in piece.blocks]
        if blocks in seen:
            continue
        seen.append(blocks)
        count = len(pieces)
        for cuts in combinations_with_replacement(range(count + 1), 3):
            first, second, third = cuts
            zones = pieces[:first], pieces[first:second], pieces[second:third], pieces[third:]
            top, left, right, bottom = (sum(one.kind == "boards" for one in z) for z in zones)
            if top or bottom or max(left, right) > 1 or first == second:
                continue
            shapes: list[tuple[float, bool]] = []
            if second < third:
                shapes = [(share, False) for share in _LEFT_SHARES]
                if (first, third) == (0, count):
                    shapes += [(share, True) for share in _LEFT_SHARES_BESIDE_TALL]
            elif (first, third) == (0, count):
                shapes = [(1, False)]
            for (share, is_tall), type_scale in product(shapes, (1, SMALLEST_TYPE)):
                yield SlidePlan(order, cuts, share, is_tall, type_scale)


def _plan_cost(plan: SlidePlan, pieces: Sequence[SlidePiece]) -> float:
    cost = 1.0
    if plan.cuts[-1] < len(pieces):
        cost += _BOTTOM_COST
    for cut in set(plan.cuts):
        # Words between two exhibits introduce the second, and belong above it.
        if 1 < cut < len(pieces) and pieces[cut - 1].kind == "words":
            cost += _PARTED_COST
    if plan.order:
        cost += _REORDERED_COST
    if plan.left_share < 1:
        cost += _TWO_COLUMNS_COST
    if plan.is_tall:
        cost += _TALL_COST
    if plan.type_scale < 1:
        cost += _SMALLEST_TYPE_COST
    return cost


def _prose_stack(piece: SlidePiece, column: Column) -> _Stack:
    """Place a piece that has no boards. Its cost is that of lines which had to be broken."""
    strips = part_strips(piece.blocks, column)
    if sticks_out(strips, column):
        raise DoesNotFit
    match piece.blocks:
        case [Code(lines)]:
            return _Stack(strips, _FOLDED_LINE_COST * (len(strips) - len(lines)))
        case [Table()]:
            unwrapped = len(strips) * min(strip.height for strip in strips)
            return _Stack(strips, _WRAPPED_TABLE_COST * (stack_height(strips) / unwrapped - 1))
    is_narrow = column.width < _NARROW_SHARE * column.metrics.size[0]
    return _Stack(strips, _NARROW_LINE_COST * len(strips) if is_narrow else 0)


def _scale_cost(boards: Sequence[Board], scale: float, column: Column) -> float:
    """Return the cost of small cells, and of numbers that are smaller than a slide's text."""
    shapes = (shape for board in boards for shape in board.figure.shapes)
    sizes = [largest_size(shape) for shape in shapes if isinstance(shape, Text)]
    wanted = column.metrics.least_text / min(sizes) if sizes else 0
    cost = _TOO_SMALL_COST * max(0, 1 - scale / max(wanted, _LEAST_CELL))
    if scale < wanted:
        cost += _SMALL_NUMBERS_COST * (1 if scale < _NEARLY_ENOUGH * wanted else 0.35)
    return cost + _NOT_LARGE_COST * max(0, 1 - scale / _LARGEST_CELL)


def _largest_scale(boards: Sequence[Board], column: Column) -> float:
    """Return the scale at which the boards would fill the column, if they had no captions."""
    across = max(board.figure.box.width for board in boards)
    down = max(board.figure.box.height for board in boards)

    inner = max(map(cells_across, boards))
    gutter = column.metrics.gutter

    def scale_for(in_a_row: int) -> float:
        width = column.width - gutter * (in_a_row - 1)
        scale = width / (in_a_row * across)
        if inner < across:
            # Coordinates may hang into the gutters, as long as they leave a gap.
            hanging = width / (across + (in_a_row - 1) * inner)
            scale = max(scale, min(hanging, gutter * _MOST_IN_GUTTER / (across - inner)))
        return min(scale, column.room / ceil(len(boards) / in_a_row) / down)

    scale = min(max(map(scale_for, range(1, len(boards) + 1))), _LARGEST_CELL)
    if scale < max(board.figure.legible_scale for board in boards):
        raise DoesNotFit
    return scale


def _board_stack(boards: Sequence[Board], column: Column) -> _Stack:
    """Place the boards in rows, as large as the column allows, from the left edge on."""
    metrics = column.metrics
    overhang = max(-board.figure.box.left for board in boards) * _WIDER_COORDINATES
    column = column._replace(left=0).indented(room_for_labels(boards, metrics))
    scale = _largest_scale(boards, column)
    while scale >= max(board.figure.legible_scale for board in boards):
        # Coordinates hang before the first board of a row, and must stay within the column.
        inside = column.indented(max(0, overhang * scale - column.left))
        zoomed = inside.zoomed(scale / metrics.cell(boards[0].use).usual)
        # The height is checked below, so the rows need keep none in reserve.
        strips = board_strips(arrange_boards(boards, zoomed._replace(room=2 * column.room)))
        if stack_height(strips) <= column.room + 0.01:
            figures = list(figures_in(strips))
            cost = _scale_cost(boards, min(shape.scale for shape in figures), column)
            end = max(shape.x + shape.figure.box.width * shape.scale for shape in figures)
            if (
                column.width > max(_LEFT_SHARES) * metrics.size[0]
                and end < _LOPSIDED_SHARE * column.width
            ):
                cost += _LOPSIDED_COST
            return _Stack(strips, cost)
        scale *= 0.97
    raise DoesNotFit
