"""A task's number, title and level, or the banner of a lesson."""

from worksheets.base.papers import MM
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, PlacedText
from worksheets.drawing.theme import Style
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.strips.strip import Strip, showing
from worksheets.layout.strips.text_strips import baseline, dots_width, level_dots, text_strips
from worksheets.model.document import Task

_NUMBER_SIZES = {1: 0.56, 2: 0.48}
"""The size of a task's number as a share of its disc, by the number's digits."""


def heading_strips(task: Task, column: Column) -> list[Strip]:
    """Return the title in this column, with the number before it, and level or points after it."""
    source = task.source.in_role("heading")
    if task.opens_lesson:
        return showing(source, _banner(task.title, column))
    metrics = column.metrics
    taken = metrics.fonts.width(task.level_word) * metrics.small
    if task.level:
        taken += dots_width(metrics) + metrics.body
    if task.points:
        taken += points_width(task.points, metrics) + metrics.body
    lines = text_strips(task.title, column.part(0, column.width - taken), metrics.heading, "bold")
    if not task.number:
        return showing(source, lines)
    lines = lines or [Strip(metrics.heading * metrics.leading, keeps_with_next=True)]
    shapes = lines[0].shapes
    middle = lines[0].height / 2
    if not task.numbers_its_parts:
        shapes[:0] = number_disc(task.number, middle, metrics)
    if task.points:
        shapes += _points_box(task.points, column.right, middle, metrics)
    if task.level:
        shapes += level_dots(task.level, column.right, middle, metrics)
        end = column.right - dots_width(metrics) - 2
        foot = baseline(middle, metrics.small)
        shapes.append(PlacedText(end, foot, task.level_word, metrics.small, anchor="end"))
    return showing(source, lines)


def number_disc(number: int, middle: float, metrics: Metrics) -> list[Placed]:
    """Return a white number in a disc at the page's margin."""
    disc = metrics.disc
    size = metrics.legible(disc * _NUMBER_SIZES.get(len(str(number)), 0.38))
    fill = Style(metrics.theme.colors["accent"])
    return [
        PlacedRect(0, middle - disc / 2, disc, disc, fill, disc / 2),
        PlacedText(disc / 2, baseline(middle, size), str(number), size, "bold", "middle", "paper"),
    ]


def points_width(points: str, metrics: Metrics) -> float:
    return (metrics.fonts.width(points) + 1.2) * metrics.body


def _points_box(points: str, right: float, middle: float, metrics: Metrics) -> list[Placed]:
    width, height = points_width(points, metrics), metrics.disc
    top = middle - height * 0.6
    foot = baseline(top + height / 2, metrics.body)
    return [
        PlacedRect(right - width, top, width, height, metrics.outline_pen(), 1.5 * MM),
        PlacedText(right - width / 2, foot, points, metrics.body, anchor="middle"),
    ]


def _banner(title: str, column: Column) -> list[Strip]:
    metrics = column.metrics
    lines = text_strips(title, column, metrics.heading * 1.25, "bold", "accent")
    underline = PlacedLine(column.left, 1 * MM, column.width, 0, metrics.accent_pen(1.3))
    return [*lines, Strip(3 * MM, [underline])]
