"""Arranges boards and the words about them on as few slides as can be read from the back row."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import product, zip_longest
from math import ceil
from typing import NamedTuple

from worksheets.base.papers import MM
from worksheets.drawing.captions import largest_size
from worksheets.drawing.figure import Figure, Text
from worksheets.drawing.page import Placed, PlacedFigure
from worksheets.layout.boards import board_strips
from worksheets.layout.breaking import break_pages
from worksheets.layout.parts import part_strips
from worksheets.layout.strip import Column, DoesNotFit, Strip, spaced, stack_height, stacked
from worksheets.model.blocks import Block, Board, Boards, Boxes, Table, Words, boards_in

_LEAST_CELL, _LARGEST_CELL = 7 * MM, 30 * MM
_SHARES = (0.42, 0.5, 0.34, 0.6, 0.68, 0.26, 0.76)
_TALL_SHARES = (0.42, 0.34)
_APART = 1.0
_LONGEST_CAPTION = 80
# Costs, where a slide costs 1.
_TOO_SMALL, _NOT_LARGE, _PARTED, _NARROW, _TALL = 7.0, 0.9, 0.8, 0.15, 0.3
_MID_SENTENCE = 1.2
"""Words beside the boards run on to the next slide within a paragraph."""
_BELOW_THE_LEAST = 0.6
"""Added where type is too small by however little."""


class Stage(NamedTuple):
    whole: Column
    """Below a heading as wide as the slide."""
    narrowed: Callable[[float], Column]
    """Below a heading that is only so wide."""
    height: float
    """Between the slide's margins."""


@dataclass
class Scene:
    """Boards that belong together, and the words around them."""

    said: list[Block] = field(default_factory=list)
    boards: list[Board] = field(default_factory=list)
    after: list[Block] = field(default_factory=list)
    is_later_step: bool = False
    """These are all arranged alike, so that the board does not jump from slide to slide."""


class Arrangement(NamedTuple):
    share: float
    """Of the width, for the words beside the boards. 0 puts them above and below, and 1 apart."""
    is_split: bool = False
    """The opening words stand above the boards, and only the others beside them."""
    rounds: int = 1
    """The boards are spread over so many slides."""
    is_tall: bool = False
    """The boards have the slide's whole height. Heading and footer keep to the words' side."""


class Staged(NamedTuple):
    cost: float
    arrangement: Arrangement
    slides: list[list[Placed]]
    """The words and boards, from the top of the room below the heading."""
    tall: Sequence[list[Placed]] = ()
    """For each slide, the boards that start at its top margin instead."""


def scenes_of(said: Sequence[Block], blocks: Sequence[Block]) -> list[Scene]:
    """A new one starts with the words that lead to further boards."""
    scenes = [Scene(list(said))]
    for block in blocks:
        scene = scenes[-1]
        if not isinstance(block, Board | Boards):
            (scene.after if scene.boards else scene.said).append(block)
            continue
        has_table = any(type(a) is Table for board in scene.boards for a in board.aside)
        if scene.after or has_table:
            leads = [n for n, one in enumerate(scene.after) if isinstance(one, Words) and one.leads]
            cut = leads[-1] if leads else len(scene.after)
            scenes.append(Scene(scene.after[cut:]))
            del scene.after[cut:]
        scenes[-1].boards += boards_in([block])
    scenes = [one for scene in scenes for one in _step_by_step(scene)]
    for scene in scenes:
        if len(scene.boards) == 1:
            [lone] = scene.boards
            if not (lone.aside or scene.said or scene.after):
                # It then stands where the question's board stood.
                scene.said, scene.boards = [Words(lone.caption)], [replace(lone, caption="")]
            scene.after[:0] = lone.aside
        # An answer box under each of many boards would take their room.
        scene.boards = [
            replace(b, aside=tuple(a for a in b.aside if scene.boards[1:] and type(a) is not Boxes))
            for b in scene.boards
        ]
    return scenes


def _step_by_step(scene: Scene) -> list[Scene]:
    """Where each board has a paragraph to it, that stands beside it on a slide of its own."""
    explained = sum(len(board.caption) > _LONGEST_CAPTION for board in scene.boards)
    if explained < 2:
        return [scene]
    steps = [
        Scene(
            [words for words in (Words(board.label, "bold"), Words(board.caption)) if words.text],
            [replace(board, label="", caption="")],
            is_later_step=index > 0,
        )
        for index, board in enumerate(scene.boards)
    ]
    first = steps[0]
    # A label without a caption would dangle below the opening words.
    first.said = scene.said + first.said if scene.boards[0].caption else first.said + scene.said
    steps[-1].after = scene.after
    return steps


def staged(scene: Scene, stage: Stage, known: Arrangement | None = None) -> Staged:
    """In the best arrangement, unless the one that is `known` to suit its like will do."""
    if not scene.boards:
        return Staged(0, Arrangement(_APART), _alone(scene.said, stage.whole) or [[]])
    if known:
        with suppress(DoesNotFit):
            return _staged(scene, stage, known)
    best: Staged | None = None
    for arrangement in _arrangements(scene):
        if best and best.cost <= arrangement.rounds:
            break
        with suppress(DoesNotFit):
            found = _staged(scene, stage, arrangement)
            best = found if best is None or found.cost < best.cost - 0.02 else best
    if best is None:
        raise DoesNotFit
    return best


def _arrangements(scene: Scene) -> Iterator[Arrangement]:
    count = len(scene.boards)
    for rounds in sorted({ceil(count / each) for each in (count, 12, 8, 6, 4, 3, 2, 1)}):
        splits = (False, True) if scene.said and scene.after else (False,)
        for is_split, share in product(splits, _SHARES if scene.said or scene.after else ()):
            yield Arrangement(share, is_split, rounds)
        yield Arrangement(0, rounds=rounds)
        yield Arrangement(_APART, rounds=rounds)
        for share in _TALL_SHARES if rounds == count else ():
            yield Arrangement(share, rounds=rounds, is_tall=True)


def _staged(scene: Scene, stage: Stage, how: Arrangement) -> Staged:
    """Where words and boards need different numbers of slides, the last of each stay in view."""
    whole = stage.whole
    gap, gutter = whole.metrics.body * 0.7, whole.metrics.gutter
    above: list[Strip] = []
    below: list[Strip] = []
    beside: list[list[Strip]] = []
    before: list[list[Placed]] = []
    later: list[list[Placed]] = []
    place = whole
    if how.share == _APART:
        before, later = (_alone(blocks, whole) for blocks in (scene.said, scene.after))
    elif how.is_tall:
        words = stage.narrowed(whole.width * how.share)
        if words.room < whole.room / 2:
            raise DoesNotFit
        place = whole.part(words.width + gutter, whole.width - words.width - gutter)
        place = replace(place, room=stage.height)
        beside = _flowed(_strips(scene.said + scene.after, words), words)
    elif how.share:
        width = whole.width * how.share
        rest = whole.width - width - gutter
        words = whole.part(rest + gutter if how.is_split else 0, width)
        place = whole.part(0 if how.is_split else width + gutter, rest)
        above = _strips(scene.said, place) if how.is_split else []
        blocks = scene.after if how.is_split else scene.said + scene.after
        beside = _flowed(_strips(blocks, words), words)
    else:
        above, below = _strips(scene.said, whole), _strips(scene.after, whole)
    taken = sum(stack_height(strips) + gap for strips in (above, below) if strips)
    place = replace(place, room=place.room - taken)
    each = ceil(len(scene.boards) / how.rounds)
    rounds = [scene.boards[start : start + each] for start in range(0, len(scene.boards), each)]
    shown, scales = zip(*(_largest(boards, place, each) for boards in rounds), strict=True)
    pairs = [
        (
            stacked([*above, *spaced(boards or shown[-1], gap), *spaced(below, gap)]),
            stacked(words or (beside[-1] if beside else [])),
        )
        for boards, words in zip_longest(shown, beside)
    ]
    tall = [boards for boards, _ in pairs if how.is_tall]
    slides = [*before, *(said if tall else boards + said for boards, said in pairs), *later]
    wanted = max(_wanted(board.figure, whole.metrics.least_text) for board in scene.boards)
    cost = len(slides) + _PARTED * (how.share == _APART or min(len(shown), len(beside)) > 1)
    cost += _NARROW * (0 < how.share < 0.3) + _TALL * how.is_tall
    cost += _MID_SENTENCE * sum(not words[0].gap for words in beside[1:])
    cost += _TOO_SMALL * max(0, 1 - min(scales) / max(wanted, _LEAST_CELL))
    cost += _BELOW_THE_LEAST * (min(scales) < wanted)
    return Staged(cost + _NOT_LARGE * max(0, 1 - min(scales) / _LARGEST_CELL), how, slides, tall)


def _wanted(figure: Figure, least_text: float) -> float:
    """The scale at which its numbers and coordinates are as large as a slide's text."""
    texts = (shape for shape in figure.shapes if isinstance(shape, Text))
    return max((least_text / largest_size(text) for text in texts), default=0)


def _strips(blocks: Sequence[Block], column: Column) -> list[Strip]:
    return part_strips([blocks], column) if blocks else []


def _alone(blocks: Sequence[Block], column: Column) -> list[list[Placed]]:
    return [stacked(page) for page in _flowed(_strips(blocks, column), column) if page]


def _flowed(strips: list[Strip], column: Column) -> list[list[Strip]]:
    if stack_height(strips) <= column.room:
        return [strips]
    return break_pages(strips, column.room, column.room)


def _largest(boards: Sequence[Board], column: Column, like: int) -> tuple[list[Strip], float]:
    """The boards in rows, sized `like` so many, and their scale."""
    metrics = column.metrics
    across = max(board.figure.box.width for board in boards)
    down = max(board.figure.box.height for board in boards)
    # Labels hang to the left of a board.
    hang = metrics.body * 1.6 * any(0 < len(board.label) <= 3 for board in boards)
    if column.left and any(board.figure.box.left for board in boards):
        # So do coordinates, which must keep clear of the words.
        hang = max(hang, metrics.gutter / 2)
    column = column.part(hang, column.width - hang)
    scale = max(
        min((column.width - metrics.gutter * (n - 1)) / n / across, column.room / rows / down)
        for n in range(1, like + 1)
        for rows in [ceil(like / n)]
    )
    scale = min(scale, _LARGEST_CELL)
    while scale >= max(board.figure.legible_scale for board in boards):
        zoomed = metrics.zoomed(scale / metrics.cell(boards[0].use)[0])
        # The room is measured here, so the rows need keep none in reserve.
        strips = board_strips(boards, replace(column, metrics=zoomed, room=2 * column.room), like)
        if stack_height(strips) <= column.room + 0.01:
            shapes = (shape for strip in strips for shape in strip.shapes)
            return strips, min(s.scale for s in shapes if isinstance(s, PlacedFigure))
        scale *= 0.96
    raise DoesNotFit
