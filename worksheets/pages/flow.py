"""Turns a task into strips: its heading, then its parts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from worksheets.base.papers import MM
from worksheets.drawing.page import PlacedRect, PlacedText
from worksheets.drawing.theme import Style
from worksheets.model.blocks import Beside, Block, Board, Boards, Lines, Question, Words
from worksheets.model.document import Task, part_label
from worksheets.pages.grid import GUTTER, Grid, Row
from worksheets.pages.metrics import Metrics
from worksheets.pages.prose import LEADING, Setter, baseline
from worksheets.pages.strip import DoesNotFit, Fixed, Strip, stack_height

_MOST_BOARDS_TOGETHER = 26
_LONGEST_HELD_HEADING = 12
_LITTLE_TEXT = 0.3
_NARROWEST_SIDE_TEXT = 19
"""In multiples of the body size."""


class Flow:
    """Sets one task. `room` is the height that it can have on a page."""

    def __init__(self, task: Task, metrics: Metrics, room: float) -> None:
        self._task, self._metrics, self._room = task, metrics, room
        indent = metrics.indent if task.number else 0
        self._setter = Setter(metrics, indent, metrics.width - indent)

    def strips(self) -> list[Strip]:
        task, metrics = self._task, self._metrics
        title = self._setter.text(task.title, metrics.body * 1.18, "bold")
        lines = self._setter.text(task.text, metrics.body)
        if title and lines:
            lines[0].gap = metrics.body * 0.25
        try:
            room = self._room - stack_height([*title, *lines])
            body = self._part(task.intro, "", room) + self._parts(task.parts, task.per_page, room)
        except DoesNotFit:
            raise DoesNotFit(task) from None
        for line in [*title, *lines][-_LONGEST_HELD_HEADING:]:
            line.keep = line.keep or bool(body)
        strips: list[Strip] = [*title, *lines, *body]
        if task.number:
            self._number(strips, task.number)
        for strip in strips:
            strip.task = task
        if strips:
            first = strips[0]
            first.gap = metrics.body * (1.1 if metrics.compact else 1.9)
            first.opens_task, first.break_cost, strips[-1].keep = True, 0, False
        return strips

    def _parts(
        self, parts: Sequence[Sequence[Block]], per_page: int | None, room: float
    ) -> list[Strip]:
        labels = [part_label(index, len(parts)) for index in range(len(parts))]
        single = [part[0] for part in parts if len(part) == 1 and isinstance(part[0], Board)]
        if parts and len(single) == len(parts):
            boards = [_labelled(board, label) for board, label in zip(single, labels, strict=True)]
            return self._boards(boards, room, per_page=per_page)
        strips: list[Strip] = []
        for index, (part, label) in enumerate(zip(parts, labels, strict=True)):
            own = self._part(part, label, room)
            if own and index:
                own[0].gap, own[0].break_cost = self._metrics.body * 1.3, 0.3
            if per_page and own:
                own[0].new_page = index > 0 and index % per_page == 0
                for strip in own:
                    strip.keep = True
                own[-1].keep = (index + 1) % per_page != 0
            strips += own
        return strips

    def _part(self, blocks: Sequence[Block], label: str, room: float) -> list[Strip]:
        strips: list[Strip] = []
        for block in blocks:
            if isinstance(block, Board):
                own = self._boards([_labelled(block, label)], room)
            elif isinstance(block, Boards):
                boards = [_labelled(block.boards[0], label), *block.boards[1:]]
                own = self._boards(boards, room, together=block.together)
            elif isinstance(block, Beside):
                own = self._beside(replace(block, board=_labelled(block.board, label)), room)
            else:
                assert not isinstance(block, Question)
                own = [*self._setter.strips(Words(label, bold=True, leads=True))]
                own += self._setter.strips(block)
                if isinstance(block, Lines) and strips:
                    strips[-1].keep = True
            if own and strips and isinstance(block, Words) and block.leads:
                # A new question is a fair place for a page to begin.
                own[0].gap, own[0].break_cost = self._metrics.body, 2.0
            strips += own
            label = ""
        _tie_to_boards(strips, room)
        return strips

    def _boards(
        self,
        boards: Sequence[Board],
        room: float,
        *,
        per_page: int | None = None,
        together: bool = False,
    ) -> list[Strip]:
        grid = Grid(boards, self._metrics, self._metrics.width)
        if per_page:
            fitting = grid.arrange_for_page(min(per_page, len(boards)), room)
            # The teacher's number counts for more than the usual cell size.
            tight = min(grid.scales.tight, fitting * 0.85)
            grid.scales = grid.scales._replace(tight=tight, natural=fitting, most=fitting * 2)
            if fitting < grid.scales.legible:
                raise DoesNotFit
        elif together and len(boards) <= _MOST_BOARDS_TOGETHER:
            flowing = grid.columns
            fitting = grid.arrange_for_page(len(boards), room)
            if fitting >= grid.scales.legible:
                per_page = len(boards)
            if not per_page or len(boards) <= 2 * flowing:
                grid.columns = flowing
            else:
                grid.scales = grid.scales._replace(natural=max(grid.scales.natural, 0.9 * fitting))
        if grid.widest() < grid.scales.legible:
            raise DoesNotFit
        return [*grid.rows(per_page)]

    def _beside(self, block: Beside, room: float) -> list[Strip]:
        metrics = self._metrics
        grid = Grid([block.board], metrics, metrics.width)
        share = 0.46 if block.board.use == "write" else 0.38
        grid.width = max(grid.frame.width * grid.scales.tight, metrics.width * share)
        beside = metrics.width - grid.width - GUTTER
        stacked = partial(self._part, [block.board, *block.blocks], "", room)
        if beside >= max(55 * MM, metrics.body * _NARROWEST_SIDE_TEXT):
            setter = Setter(metrics, 0, beside)
            grid.side = [
                strip
                for prose in block.blocks
                if not isinstance(prose, Question)
                for strip in setter.strips(prose)
            ]
            if stack_height(grid.side) < 0.8 * room:
                grid.stacked = stacked if block.board.use == "write" else None
                return [*grid.rows()]
        return stacked()

    def _number(self, strips: list[Strip], number: int) -> None:
        """Put the task's number in a ring, left of its first line."""
        size, theme = self._metrics.body, self._metrics.theme
        if not strips or not isinstance(strips[0], Fixed) or strips[0].height > 2 * size:
            strips.insert(0, Fixed(size * LEADING, keep=True))
        first = strips[0]
        assert isinstance(first, Fixed)
        diameter = size * 1.7
        digits = max(6, size * (1 if number < 10 else 0.88 if number < 100 else 0.7))
        ring = Style(None, theme.colors["ink"], theme.lines["path"])
        foot = baseline(0, first.height, digits)
        first.shapes = [
            PlacedRect(0, (first.height - diameter) / 2, diameter, diameter, ring, diameter / 2),
            PlacedText(diameter / 2, foot, str(number), digits, "bold", "middle"),
            *first.shapes,
        ]


def _tie_to_boards(strips: Sequence[Strip], room: float) -> None:
    """A little text before the first board or after the last never gets a page of its own."""
    rows = [index for index, strip in enumerate(strips) if isinstance(strip, Row)]
    for start, end in ((0, rows[0]), (rows[-1], len(strips) - 1)) if rows else ():
        text = [strip for strip in strips[start : end + 1] if isinstance(strip, Fixed)]
        if stack_height(text) < _LITTLE_TEXT * room:
            for strip in strips[start:end]:
                strip.keep = True


def _labelled(board: Board, label: str) -> Board:
    return replace(board, label=f"{label} {board.label}".strip()) if label else board
