"""Sets the tasks of a poster: the main ones large, and below a line the explanations in columns."""

from collections.abc import Sequence
from dataclasses import replace

from worksheets.drawing.page import Placed, PlacedLine
from worksheets.layout.arrange.parts import arrange, instructions_of
from worksheets.layout.arrangement import Passage
from worksheets.layout.ladder import DoesNotFit, LadderStep, if_it_fits, reduced
from worksheets.layout.metrics import ABOVE_BOARD, Column
from worksheets.layout.posters.exhibits import Exhibit, exhibit_of, panel_exhibit, tip_exhibit
from worksheets.layout.posters.explanations import explanation_strips
from worksheets.layout.posters.gallery import gallery
from worksheets.layout.strips.heading_strips import heading_strips
from worksheets.layout.strips.prose_strips import passage_strips
from worksheets.layout.strips.strip import Strip, spaced, stack_height, stacked
from worksheets.layout.strips.task_strips import arrangement_strips
from worksheets.model.blocks import Board, boards_in
from worksheets.model.document import Task

_NOTHING_TO_CUT_OUT = LadderStep(has_spares=False)
_LEAST_ZOOM, _MOST_ZOOM, _HALVINGS = 0.6, 6.0, 7
_AROUND_THE_LINE = 1.1
"""The space above and below the line, as a multiple of the body size."""


def body_shapes(
    tasks: Sequence[Task], column: Column, figure_share: float, enlargement: float
) -> list[Placed]:
    """Fill the column's room, or raise `DoesNotFit`.

    The main figure must get this share of the room, unless it fills the width with less. The
    shapes will be enlarged by this factor, so small figures may be that much too small to read.
    """
    tasks = [replace(reduced(task, _NOTHING_TO_CUT_OUT), new_page=False) for task in tasks]
    main, explanations = _divided(tasks)
    foot = _below_a_line(explanations, column, enlargement)
    space = _AROUND_THE_LINE * column.metrics.body if foot else 0
    above = column.shortened(stack_height(foot) + space)
    if above.room <= 0:
        raise DoesNotFit
    strips = _around_one_figure(main, above, figure_share * column.room)
    if strips is None:
        strips = _zoomed_to_fill(main, above, 1 if figure_share else _LEAST_ZOOM)
    top = (above.room - stack_height(strips)) / 2
    return stacked(strips, y=top) + stacked(foot, y=above.room + space)


def _divided(tasks: Sequence[Task]) -> tuple[Sequence[Task], list[Exhibit]]:
    """Return the main tasks, and the explanations: all rules and tips, and the last short texts."""
    first_figure = next((index for index, task in enumerate(tasks) if _has_boards(task)), 0)
    main = list(tasks)
    texts: list[Exhibit] = []
    while len(main) > first_figure + 1 and not main[-1].number:
        exhibit = exhibit_of(main[-1])
        if not exhibit or not exhibit.suits_a_column:
            break
        texts.insert(0, exhibit)
        main.pop()
    rules = [panel_exhibit(panel) for task in tasks for panel in task.panels]
    tips = [tip_exhibit(task.tip) for task in tasks if task.tip]
    return main, [*rules, *tips, *texts]


def _has_boards(task: Task) -> bool:
    return any(any(boards_in(part)) for part in task.parts)


def _below_a_line(
    explanations: Sequence[Exhibit], column: Column, enlargement: float
) -> list[Strip]:
    if not explanations:
        return []
    line = PlacedLine(0, 0, column.width, style=column.metrics.accent_pen())
    space = _AROUND_THE_LINE * column.metrics.body
    strips = spaced(explanation_strips(explanations, column, enlargement), space * 0.8)
    return [Strip(0, [line], source=explanations[0].source), *strips]


def _around_one_figure(tasks: Sequence[Task], column: Column, wanted: float) -> list[Strip] | None:
    """Give all the room that the words leave to the boards, if only one task has any."""
    with_boards = [index for index, task in enumerate(tasks) if _has_boards(task)]
    if len(with_boards) != 1:
        return None
    [index] = with_boards
    exhibit = exhibit_of(tasks[index])
    if not exhibit or not _are_alike(exhibit.boards):
        return None
    words = _indented(tasks[index], column)
    opening = heading_strips(tasks[index], words) + passage_strips(Passage(exhibit.before, words))
    above = _tasks_strips(tasks[:index], column) + spaced(opening, column.metrics.body)
    below = spaced(passage_strips(Passage(exhibit.after, column)), ABOVE_BOARD)
    below += _tasks_strips(tasks[index + 1 :], column)
    gap = ABOVE_BOARD if above else 0
    height = column.room - stack_height([*above, Strip(0, gap=gap), *below])
    boards = gallery(exhibit.boards, column, height)
    if height < wanted and not boards.fills_width:
        raise DoesNotFit
    return [*above, *spaced([boards.strip], gap), *below]


def _are_alike(boards: Sequence[Board]) -> bool:
    """Tell whether the boards can have places of one size, without much of them staying empty."""
    heights = [board.figure.box.height for board in boards]
    return max(heights) <= 2 * min(heights)


def _zoomed_to_fill(tasks: Sequence[Task], column: Column, least_zoom: float) -> list[Strip]:
    """Arrange the tasks as on a page, with the largest boards that leave room for all."""

    def at_zoom(zoom: float) -> list[Strip]:
        strips = _tasks_strips(tasks, column.zoomed(zoom))
        if stack_height(strips) > column.room:
            raise DoesNotFit
        return strips

    strips = at_zoom(least_zoom)
    fitting, too_large = least_zoom, _MOST_ZOOM
    for _ in range(_HALVINGS):
        zoom = (fitting + too_large) / 2
        if larger := if_it_fits(at_zoom, zoom):
            strips, fitting = larger, zoom
        else:
            too_large = zoom
    return strips


def _tasks_strips(tasks: Sequence[Task], whole: Column) -> list[Strip]:
    strips: list[Strip] = []
    for task in tasks:
        column = _indented(task, whole)
        added = heading_strips(task, column)
        added += passage_strips(Passage(instructions_of(task), column))
        if any(task.parts):
            added += arrangement_strips(arrange(task.parts, column))
        strips += spaced(added, 1.5 * whole.metrics.body)
        if stack_height(strips) > whole.room:
            raise DoesNotFit
    return strips


def _indented(task: Task, column: Column) -> Column:
    """Return the column with room for the task's number, if it has one."""
    return column.indented(column.metrics.indent) if task.number else column
