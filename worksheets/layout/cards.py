"""Fits each part and its answer onto a card: a quarter of a sheet, or more if they need it.

A card has its rule in full if it has only one and there is room. Otherwise it has the rule in a
sentence, and points to the rule card.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise, product, takewhile, zip_longest
from typing import NamedTuple

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.figure import Figure, Line
from worksheets.drawing.page import Bookmark, Page, PlacedText
from worksheets.layout.arrange.board_rows import room_for_labels
from worksheets.layout.arrange.parts import part_strips
from worksheets.layout.arrange.rule_panels import arrange_panel, panel_picture
from worksheets.layout.arrangement import Passage
from worksheets.layout.breaking import break_pages
from worksheets.layout.ladder import (
    DoesNotFit,
    LadderLimits,
    LadderStep,
    RuleForm,
    blaming,
    first_fit,
    fit,
    if_it_fits,
    reduced,
)
from worksheets.layout.metrics import COLUMN_GAP, Column, Metrics
from worksheets.layout.part_frame import (
    ABOVE_LEGIBLE,
    PartFrame,
    add_task_bookmark,
    all_blocks,
    opening_words,
    sticks_out,
    with_older_pupils_measures,
)
from worksheets.layout.rule_cards import NumberedRules, rule_card_sides
from worksheets.layout.scenes import is_solution
from worksheets.layout.strips.panel_strips import panel_strip, picture_strip
from worksheets.layout.strips.prose_strips import passage_strips
from worksheets.layout.strips.strip import Strip, centred, spaced, stack_height, stacked
from worksheets.layout.strips.task_strips import figures_in
from worksheets.layout.strips.text_strips import text_strips
from worksheets.model.blocks import Block, Board, Panel, Words, boards_in
from worksheets.model.document import Document, Section, Task

_MARGIN, _LOGO_HEIGHT, _SMALL_PICTURE = 11.2 * MM, 6 * MM, 17 * MM
_FOOTER_SIZE, _LEAST_TEXT = 7.5, 7.0
_LEAST_TO_WRITE_IN = 6.2 * MM
"""A part with smaller cells gets a larger card, if there is one."""
_LEAST_WITH_BOXES = 8.5 * MM
"""A box for a move is lower than a cell, and has to hold two letters."""
_LEAST_FOR_COINS, _MOST_CELLS_FOR_COINS = 17 * MM, 5
"""On a board of up to so many cells across, coins and counters can lie side by side."""
_WIDE_FIGURE = 2
"""A figure so many times as wide as high gets half a page rather than its smallest type."""
_BETWEEN_BOARDS = 1 * MM
_MOST_COVERED = 0.65
"""The share of a card that boards may cover. The rest goes to margins, heading and gaps."""
_LEAST_BESIDE_PICTURE = 0.58
"""The share of the width that a rule's picture must leave to its words."""
_SMALLEST_TYPE = 0.78
_QUARTER, _HALF, _WHOLE = 1, 2, 4
_SHAPES = {_QUARTER: (1, 1), _HALF: (2, 1), _WHOLE: (2, 2)}
"""The quarters across and down, by the quarters that a card spreads over."""
_ZOOMS = {0.72: (2.0, 1.6, 1.3, 1.1, 0.95, 0.82, 0.73), 0.55: (0.8, 0.66, 0.56), 0: (0.5, 0.4)}
"""The zooms to try, by the least share of its usual size that a cell keeps."""


class CardSides(NamedTuple):
    front: Page
    back: Page | None


class _FittedSide(NamedTuple):
    page: Page
    step: LadderStep
    zoom: float


class CardMaker:
    def __init__(self, document: Document, metrics: Metrics) -> None:
        self._document, self._metrics = document, metrics
        self._say = messages("", document.lang)
        # A task's parts mostly fit alike, so what suited one is tried first for the next.
        self._spreads: dict[int, int] = {}
        self._last_sides: dict[tuple[int, int, bool, int], _FittedSide] = {}

    def cards(self, section: Section) -> Iterator[CardSides]:
        """Yield the rule card if there is one, and a card for each task, with its answer behind."""
        rules = NumberedRules(self._say)
        cards = []
        for task in (task for chapter in section.chapters for task in chapter.tasks):
            front, back = card = self._card(task, rules)
            if task.label:
                self._add_footer(front, "face.turn" if back else "face.card", section, task.label)
            else:
                self._add_footer(front, "", section)
            if back:
                self._add_footer(back, "face.back", section, task.label)
            add_task_bookmark(front, task, section)
            cards.append(card)
        cards[:0] = self._rule_cards(rules, section)
        if section.bookmark and cards:
            cards[0].front.bookmarks.insert(0, Bookmark(section.bookmark, 0, 0))
        yield from cards

    def _rule_cards(self, rules: NumberedRules, section: Section) -> Iterator[CardSides]:
        frames = [self._frame(self._size(spread)) for spread in (_QUARTER, _HALF, _WHOLE)]
        with blaming(rules.first_task):
            sides = rule_card_sides(rules, frames, self._metrics, self._say)
        for front, back in zip_longest(sides[::2], sides[1::2]):
            self._add_footer(front, "rule_card.turn" if back else "", section)
            if back:
                self._add_footer(back, "", section)
            add_task_bookmark(front, Task(title=self._say("rule_card.title")), section)
            yield CardSides(front, back)

    def _frame(self, size: tuple[float, float]) -> PartFrame:
        return PartFrame(self._document, size, _MARGIN, _FOOTER_SIZE, _LOGO_HEIGHT)

    def _size(self, spread: int) -> tuple[float, float]:
        across, down = _SHAPES[spread]
        width, height = self._metrics.size
        return across * width, down * height

    def _add_footer(self, side: Page, message: str, section: Section, label: str = "") -> None:
        """Add the message. Where a long name leaves no room for it, the heading must do."""
        texts = [self._say(message, label=label)] if message else []
        side.shapes += self._frame(side.size).footer(texts, section, self._metrics)

    def _card(self, task: Task, rules: NumberedRules) -> CardSides:
        """Return the smallest card that holds the task, but none smaller than its last part's."""

        def sides(candidate: tuple[Task | None, int]) -> CardSides:
            answer, spread = candidate
            front = self._side(task, spread, rules, is_answer=False)
            back = self._side(answer, spread, rules, is_answer=True).page if answer else None
            self._spreads[task.position] = spread
            if "on-rule-card" in front.step.rules:
                rules.add(task)
            return CardSides(front.page, back)

        least = self._spreads.get(task.position, _QUARTER)
        smaller = [spread for spread in (_QUARTER, _HALF) if spread >= least]
        answers = self._answers(task.answer) if task.answer else [None]
        with blaming(task):
            # A long answer is cut short before it makes the card a whole page.
            return first_fit([*product(answers, smaller), *product(answers, [_WHOLE])], sides)

    def _answers(self, answer: Task) -> Sequence[Task | None]:
        """Return the whole answer, and then its start, for when no card holds all of it."""
        blocks = answer.parts[0]
        first_words = takewhile(lambda block: isinstance(block, Words) and not block.leads, blocks)
        start = list(first_words) or list(boards_in(blocks[:1]))[:1]
        # Only a walk-through or a gallery starts with a result that can stand for the whole.
        if not start or len(list(boards_in(blocks))) < 2:
            return [answer]
        message = "face.ask_for_rest"
        if isinstance(start[0], Board) and is_solution(start[0]):
            # The heading already says that this is the solution.
            start, message = [replace(start[0], label="")], "face.ask_for_steps"
        note = Words(self._say(message), "small", source=answer.source)
        return [answer, replace(answer, parts=[[*start, note]], tip=None)]

    def _side(
        self, task: Task, spread: int, rules: NumberedRules, *, is_answer: bool
    ) -> _FittedSide:
        key = (task.position, spread, is_answer, len(task.panels))
        place = partial(self._place, rules, _scale_needed(task, spread))
        side = None
        if last := self._last_sides.get(key):
            side = if_it_fits(place, reduced(task, last.step), last.step, last.zoom)
        if side is None:
            width, height = self._size(spread)
            if _least_area(task) > _MOST_COVERED * width * height:
                raise DoesNotFit
            side = self._last_sides[key] = fit(task, _steps(task, spread), place)
        return side

    def _place(
        self,
        rules: NumberedRules,
        scale_needed: float,
        task: Task,
        step: LadderStep,
        known_zoom: float = 0,
    ) -> _FittedSide:
        """Place one side of a card, at the known zoom or else at the first that fits."""
        metrics = replace(self._metrics, type_scale=step.type_scale)
        if step.spread != _QUARTER and step.type_scale == _SMALLEST_TYPE:
            # This is the last thing to give up before the card becomes a whole page, or is refused.
            metrics = with_older_pupils_measures(metrics)
        size = self._size(step.spread)
        heading = self._frame(size).heading(task, metrics)
        width = (heading.below.width + COLUMN_GAP) / step.columns - COLUMN_GAP
        column = heading.below.part(0, width)
        words = _word_strips(task, step, column, rules)
        gap = metrics.body * 0.7
        room = min(column.room * step.columns - stack_height(words) - gap, column.room)
        if room < 0:
            raise DoesNotFit
        blocks = all_blocks(task)
        boards = list(boards_in(blocks))
        least_scale = _least_scale(boards, step, metrics)
        if not _is_last_resort(step):
            least_scale = max(least_scale, scale_needed)

        def at_zoom(zoom: float) -> _FittedSide:
            body = _body_strips(blocks, column.zoomed(zoom)._replace(room=room), least_scale)
            if not _is_last_resort(step) and _is_cramped(body, column):
                raise DoesNotFit
            shapes = list(heading.shapes)
            columns = _in_columns(words + spaced(body, gap), column.room, step.columns)
            for index, strips in enumerate(columns):
                shapes += stacked(strips, _MARGIN + index * (width + COLUMN_GAP), heading.bottom)
            return _FittedSide(Page(size, shapes), step, zoom)

        zooms = [known_zoom] if known_zoom else _ZOOMS[step.least_cell]
        return first_fit(zooms if boards else zooms[:1], at_zoom)


def _steps(task: Task, spread: int) -> Iterator[LadderStep]:
    """Yield the steps for a card of this size. A quarter never has the smallest cells."""
    forms: list[RuleForm] = []
    if len(task.panels) == 1 and not task.panels[0].is_aid:
        if spread != _QUARTER:
            forms.append("whole")
        if task.panels[0].picture:
            forms.append("small-picture")
        if not task.panels[0].text_needs_picture:
            forms.append("words")
    forms.append("on-rule-card")
    limits = LadderLimits(
        has_spares=[False],
        columns=[1, 2] if spread == _HALF else [1],
        rules=[(form,) * len(task.panels) for form in forms],
        extras=["tip-and-lines", "none"],
        spread=[spread],
    )
    for least_cell in _ZOOMS:
        if least_cell or spread != _QUARTER:
            # The smallest type is worse than losing the tip, so the ladder is run again for it.
            for scales in ([1, 0.87], [_SMALLEST_TYPE]):
                steps = limits._replace(type_scale=scales, least_cell=[least_cell]).steps()
                # A short rule is better than two columns, one of which a framed rule would fill.
                yield from sorted(
                    (step for step in steps if step.columns == 1 or "whole" not in step.rules),
                    key=lambda step: (step.extras == "none", step.columns),
                )


def _is_last_resort(step: LadderStep) -> bool:
    return step.spread == _WHOLE and not step.least_cell


def _least_area(task: Task) -> float:
    """Return the area that the task's boards cover at the smallest size that can be read."""
    figures = [board.figure for board in boards_in(all_blocks(task))]
    return sum(figure.box.width * figure.box.height * figure.legible_scale**2 for figure in figures)


def _least_scale(boards: Sequence[Board], step: LadderStep, metrics: Metrics) -> float:
    uses = {board.use for board in boards}
    least = min((metrics.cell(use).usual for use in uses), default=0) * step.least_cell
    return (
        max(least, _LEAST_TO_WRITE_IN) if not _is_last_resort(step) and uses == {"write"} else least
    )


def _scale_needed(task: Task, spread: int) -> float:
    """Return the scale below which the task's boards are worth a larger card."""

    def needed_by(board: Board) -> float:
        box = board.figure.box
        if board.use == "cut" and box.width <= _MOST_CELLS_FOR_COINS:
            return _LEAST_FOR_COINS
        if board.use == "write" and _has_wide_boxes(board.figure):
            return _LEAST_WITH_BOXES
        if spread == _QUARTER and box.width > _WIDE_FIGURE * box.height:
            return board.figure.legible_scale * ABOVE_LEGIBLE
        return 0

    return min(map(needed_by, boards_in(all_blocks(task))), default=0)


def _has_wide_boxes(figure: Figure) -> bool:
    """Tell whether the figure has outlined boxes that are wider than a cell."""
    for shape in figure.shapes:
        if isinstance(shape, Line) and shape.role == "outlined":
            xs = [x for x, _ in shape.points]
            if max(xs) - min(xs) > 1:
                return True
    return False


def _word_strips(task: Task, step: LadderStep, column: Column, rules: NumberedRules) -> list[Strip]:
    """Return the rules in the form of this step, the instructions and the tip."""
    strips = []
    if "on-rule-card" in step.rules:
        strips = passage_strips(Passage(rules.in_short(task), column))
    elif task.panels:
        strips = _rule_strips(task.panels[0], step.rules[0], column)
    words = passage_strips(Passage(opening_words(task), column))
    return strips + spaced(words, column.metrics.body * 0.6)


def _rule_strips(panel: Panel, form: RuleForm, column: Column) -> list[Strip]:
    size = column.metrics.body
    if form == "whole":
        return spaced([panel_strip(arrange_panel(panel, column))], size * 0.6)
    if form == "small-picture" and panel.picture:
        picture = panel_picture(panel.picture, column.part(0, _SMALL_PICTURE))
        beside = column.indented(picture.width + 3 * MM)
        if beside.width < _LEAST_BESIDE_PICTURE * column.width:
            raise DoesNotFit
        words = panel.lead if panel.text_needs_picture else panel.without_pictures
        text = text_strips(words, beside, size * 0.92)
        height = max(picture.height, stack_height(text))
        shapes = centred([[picture_strip(picture)], text], height)
        return [Strip(height, shapes, source=panel.source, gap=size * 0.6)]
    return passage_strips(Passage([Words(panel.without_pictures, source=panel.source)], column))


def _body_strips(blocks: Sequence[Block], column: Column, least_scale: float) -> list[Strip]:
    """Place the blocks, or raise `DoesNotFit` if a board is too small or sticks out."""
    indent = room_for_labels(list(boards_in(blocks)), column.metrics)
    strips = part_strips(blocks, column.indented(indent))
    for shape in figures_in(strips):
        right = shape.x + shape.figure.box.width * shape.scale
        if shape.scale < least_scale or right > column.width + 0.5:
            raise DoesNotFit
    return strips


def _is_cramped(strips: Sequence[Strip], column: Column) -> bool:
    return _has_tiny_text(strips) or sticks_out(strips, column) or any(map(_boards_touch, strips))


def _boards_touch(strip: Strip) -> bool:
    """Tell whether a board, with its coordinates, reaches its neighbour in the row."""
    return any(
        left.y == right.y
        and left.x + left.figure.box.width * left.scale + _BETWEEN_BOARDS > right.x
        for left, right in pairwise(sorted(figures_in([strip]), key=lambda shape: shape.x))
    )


def _has_tiny_text(strips: Sequence[Strip]) -> bool:
    shapes = (shape for strip in strips for shape in strip.shapes)
    return any(isinstance(shape, PlacedText) and shape.size < _LEAST_TEXT for shape in shapes)


def _in_columns(strips: list[Strip], room: float, count: int) -> list[list[Strip]]:
    """Break the strips into at most `count` columns without splitting a table."""
    if stack_height(strips) > room * count:
        raise DoesNotFit
    for _, run in groupby(strips, _what_it_belongs_to):
        *firsts, last = run
        if _what_it_belongs_to(last) and stack_height([*firsts, last]) <= room:
            for strip in firsts:
                strip.keeps_with_next = True
    columns = break_pages(strips, room, room) if count > 1 else [strips]
    # A table that is split gains a strip, since its header is repeated.
    if len(columns) > count or sum(map(len, columns)) > len(strips):
        raise DoesNotFit
    return columns


def _what_it_belongs_to(strip: Strip) -> str:
    """Name what should stay in one column: a program, or rows of boards."""
    if strip.source.role == "program":
        return "program"
    return "boards" if any(figures_in([strip])) else ""
