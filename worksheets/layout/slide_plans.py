"""Puts a scene on as few slides as can be read from the back row.

The last two steps of the ladder, smaller cells and more slides, are weighed against each other
here: every plan for a scene gets a cost, and the cheapest wins.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import product, zip_longest
from math import ceil
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.captions import largest_size
from worksheets.drawing.figure import Text
from worksheets.drawing.page import Placed
from worksheets.layout.arrange.board_rows import arrange_boards, room_for_labels
from worksheets.layout.arrange.parts import part_strips
from worksheets.layout.breaking import break_pages
from worksheets.layout.ladder import DoesNotFit, if_it_fits
from worksheets.layout.metrics import Column
from worksheets.layout.scenes import SlideScene
from worksheets.layout.strips.board_strips import board_strips
from worksheets.layout.strips.strip import Strip, spaced, stack_height, stacked
from worksheets.layout.strips.task_strips import figures_in
from worksheets.model.blocks import Block, Board

_LEAST_CELL, _LARGEST_CELL = 7 * MM, 30 * MM
_BOARDS_TO_A_SLIDE = (12, 8, 6, 4, 3, 2, 1)
_WORD_SHARES = (0.42, 0.5, 0.34, 0.6, 0.68, 0.26, 0.76)
_WORD_SHARES_BESIDE_TALL_BOARDS = (0.42, 0.34)
_NARROW_SHARE = 0.3
_ABOVE_AND_BELOW, _ON_OTHER_SLIDES = 0.0, 1.0

# One more slide costs 1.
_TOO_SMALL_COST, _SMALL_TYPE_COST, _NOT_LARGE_COST = 7.0, 0.6, 0.9
_PARTED_COST, _MID_SENTENCE_COST, _NARROW_COST, _TALL_COST = 0.8, 1.2, 0.15, 0.3


class SlideRoom(NamedTuple):
    whole: Column
    """The space below a heading that is as wide as the slide."""
    narrowed: Callable[[float], Column]
    """Returns the space below a heading that is only so wide."""
    height: float
    """The height between the slide's margins."""


class SlidePlan(NamedTuple):
    word_share: float
    """The share of the width for words beside the boards, or one of the two named extremes."""
    rounds: int = 1
    """The boards are spread over so many slides."""
    is_split: bool = False
    """The opening words stand above the boards, and only the others beside them."""
    is_tall: bool = False
    """The boards have the slide's whole height. Heading and footer keep to the words' side."""


class SlideBody(NamedTuple):
    below_heading: list[Placed]
    beside_heading: Sequence[Placed] = ()
    """Tall boards, which start at the slide's top margin."""


class StagedScene(NamedTuple):
    cost: float
    plan: SlidePlan
    bodies: list[SlideBody]


class _PlacedWords(NamedTuple):
    board_column: Column
    """The space that the words leave to the boards."""
    above: list[Strip]
    below: list[Strip]
    beside: list[list[Strip]]
    """The words beside the boards, for each slide that they take."""


def stage(scene: SlideScene, room: SlideRoom, known: SlidePlan | None) -> StagedScene:
    """Stage the scene by the `known` plan if that fits, and otherwise by the cheapest one."""
    if not scene.boards:
        bodies = _word_slides(scene.before, room.whole) or [SlideBody([])]
        return StagedScene(0, SlidePlan(_ON_OTHER_SLIDES), bodies)
    if known and (staged := if_it_fits(_stage_by_plan, scene, room, known)):
        return staged
    best = None
    for plan in _plans(scene):
        if best and best.cost <= plan.rounds:
            break
        staged = if_it_fits(_stage_by_plan, scene, room, plan)
        if staged and (best is None or staged.cost < best.cost - 0.02):
            best = staged
    if best is None:
        raise DoesNotFit
    return best


def _plans(scene: SlideScene) -> Iterator[SlidePlan]:
    """Yield the plans that suit the scene, those with fewer slides first."""
    count = len(scene.boards)
    splits = (False, True) if scene.before and scene.after else (False,)
    shares = _WORD_SHARES if scene.before or scene.after else ()
    for rounds in sorted({ceil(count / each) for each in (count, *_BOARDS_TO_A_SLIDE)}):
        for is_split, share in product(splits, shares):
            yield SlidePlan(share, rounds, is_split=is_split)
        yield SlidePlan(_ABOVE_AND_BELOW, rounds)
        yield SlidePlan(_ON_OTHER_SLIDES, rounds)
        if rounds == count:
            for share in _WORD_SHARES_BESIDE_TALL_BOARDS:
                yield SlidePlan(share, rounds, is_tall=True)


def _stage_by_plan(scene: SlideScene, room: SlideRoom, plan: SlidePlan) -> StagedScene:
    words = _place_words(scene, room, plan)
    gap = room.whole.metrics.body * 0.7
    taken = sum(stack_height(strips) + gap for strips in (words.above, words.below) if strips)
    each = ceil(len(scene.boards) / plan.rounds)
    rounds = [
        _largest_boards(
            scene.boards[start : start + each], words.board_column.shortened(taken), each
        )
        for start in range(0, len(scene.boards), each)
    ]
    bodies = []
    # Where words and boards need different numbers of slides, the last of each stay in view.
    for boards, beside in zip_longest(rounds, words.beside):
        strips = words.above + spaced(boards or rounds[-1], gap) + spaced(words.below, gap)
        text = stacked(beside or words.beside[-1])
        if plan.is_tall:
            bodies.append(SlideBody(text, beside_heading=stacked(strips)))
        else:
            bodies.append(SlideBody(stacked(strips) + text))
    if plan.word_share == _ON_OTHER_SLIDES:
        bodies[:0] = _word_slides(scene.before, room.whole)
        bodies += _word_slides(scene.after, room.whole)
    cost = len(bodies) + _plan_cost(plan, len(rounds), words.beside)
    scale = min(figure.scale for strips in rounds for figure in figures_in(strips))
    cost += _scale_cost(scene.boards, scale, room.whole.metrics.least_text)
    return StagedScene(cost, plan, bodies)


def _place_words(scene: SlideScene, room: SlideRoom, plan: SlidePlan) -> _PlacedWords:
    whole = room.whole
    if plan.word_share == _ON_OTHER_SLIDES:
        return _PlacedWords(whole, above=[], below=[], beside=[[]])
    if plan.word_share == _ABOVE_AND_BELOW:
        above, below = part_strips(scene.before, whole), part_strips(scene.after, whole)
        return _PlacedWords(whole, above, below, beside=[[]])
    gutter = whole.metrics.gutter
    width = whole.width * plan.word_share
    rest = whole.width - width - gutter
    if plan.is_split:
        board_column = whole.part(0, rest)
        beside = _flowed(scene.after, whole.part(rest + gutter, width))
        return _PlacedWords(board_column, part_strips(scene.before, board_column), [], beside)
    word_column = whole.part(0, width)
    board_column = whole.part(width + gutter, rest)
    if plan.is_tall:
        word_column = room.narrowed(width)
        board_column = board_column._replace(room=room.height)
        if word_column.room < whole.room / 2:
            raise DoesNotFit
    return _PlacedWords(board_column, [], [], _flowed(scene.before + scene.after, word_column))


def _plan_cost(plan: SlidePlan, rounds: int, beside: list[list[Strip]]) -> float:
    """Return the cost of parting words from their boards, and of an awkward shape."""
    cost = 0.0
    if plan.word_share == _ON_OTHER_SLIDES or min(rounds, len(beside)) > 1:
        cost += _PARTED_COST
    if 0 < plan.word_share < _NARROW_SHARE:
        cost += _NARROW_COST
    if plan.is_tall:
        cost += _TALL_COST
    for strips in beside[1:]:
        # Only the first line of a paragraph has a gap.
        if not strips[0].gap:
            cost += _MID_SENTENCE_COST
    return cost


def _scale_cost(boards: Sequence[Board], scale: float, least_text: float) -> float:
    """Return the cost of small cells, and of numbers that are smaller than a slide's text."""
    texts = [shape for board in boards for shape in board.figure.shapes if isinstance(shape, Text)]
    wanted = max((least_text / largest_size(text) for text in texts), default=0)
    cost = _TOO_SMALL_COST * max(0, 1 - scale / max(wanted, _LEAST_CELL))
    if scale < wanted:
        cost += _SMALL_TYPE_COST
    return cost + _NOT_LARGE_COST * max(0, 1 - scale / _LARGEST_CELL)


def _word_slides(blocks: Sequence[Block], column: Column) -> list[SlideBody]:
    return [SlideBody(stacked(strips)) for strips in _flowed(blocks, column) if strips]


def _flowed(blocks: Sequence[Block], column: Column) -> list[list[Strip]]:
    """Return the strips of the blocks for each slide that they take."""
    strips = part_strips(blocks, column)
    if stack_height(strips) <= column.room:
        return [strips]
    return break_pages(strips, column.room, column.room)


def _largest_boards(boards: Sequence[Board], column: Column, sized_like: int) -> list[Strip]:
    """Place the boards in rows, as large as `sized_like` so many could be."""
    metrics = column.metrics
    indent = room_for_labels(boards, metrics)
    if column.left and any(board.figure.box.left for board in boards):
        # Coordinates hang before a board too, and must keep clear of the words.
        indent = max(indent, metrics.gutter / 2)
    column = column.indented(indent)
    across = max(board.figure.box.width for board in boards)
    down = max(board.figure.box.height for board in boards)

    def largest_scale(in_a_row: int) -> float:
        width = (column.width - metrics.gutter * (in_a_row - 1)) / in_a_row
        return min(width / across, column.room / ceil(sized_like / in_a_row) / down)

    scale = min(max(map(largest_scale, range(1, sized_like + 1))), _LARGEST_CELL)
    while scale >= max(board.figure.legible_scale for board in boards):
        zoomed = column.zoomed(scale / metrics.cell(boards[0].use).usual)
        # The height is checked below, so the rows need keep none in reserve.
        rows = arrange_boards(boards, zoomed._replace(room=2 * column.room), sized_like)
        strips = board_strips(rows)
        if stack_height(strips) <= column.room + 0.01:
            return strips
        scale *= 0.96
    raise DoesNotFit
