"""A task's number, title and level, or the banner of a lesson."""

from dataclasses import replace

from worksheets.base.papers import MM
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, PlacedText
from worksheets.drawing.theme import Style
from worksheets.layout.strip import Column, Strip
from worksheets.layout.text import baseline, dots_width, level_dots, outline, text_strips
from worksheets.model.document import Task


def heading_strips(task: Task, whole: Column, indent: float) -> list[Strip]:
    metrics = whole.metrics
    if task.is_prose and task.new_page and task.title:
        return _banner(task.title, whole)
    aside = (dots_width(metrics) + metrics.body) * bool(task.level)
    aside += metrics.fonts.width(task.level_word) * metrics.small
    box = (metrics.fonts.width(task.points) + 1.2) * metrics.body if task.points else 0
    aside += box and box + metrics.body
    lines = text_strips(
        task.title, whole.part(indent, whole.width - indent - aside), metrics.heading, "bold"
    )
    if not task.number:
        return lines
    first = lines[0] if lines else Strip(metrics.heading * metrics.leading, keep=True)
    middle, disc = first.height / 2, metrics.disc
    size = max(6, disc * (0.56 if task.number < 10 else 0.48 if task.number < 100 else 0.38))
    first.shapes[:0] = [
        PlacedRect(
            0, middle - disc / 2, disc, disc, Style(metrics.theme.colors["accent"]), disc / 2
        ),
        PlacedText(
            disc / 2, baseline(middle, 0, size), str(task.number), size, "bold", "middle", "paper"
        ),
    ]
    if box:
        height, foot = metrics.disc, baseline(middle, 0, metrics.body)
        first.shapes += [
            PlacedRect(
                whole.width - box, middle - height * 0.6, box, height, outline(metrics), 1.5 * MM
            ),
            PlacedText(
                whole.width - box / 2,
                foot - height * 0.1,
                task.points,
                metrics.body,
                anchor="middle",
            ),
        ]
    if task.level:
        first.shapes += level_dots(task.level, whole.width, middle, metrics)
        x, foot = whole.width - dots_width(metrics) - 2, baseline(middle, 0, metrics.small)
        first.shapes.append(PlacedText(x, foot, task.level_word, metrics.small, anchor="end"))
    return lines or [first]


def narrow_heading_strips(task: Task, whole: Column, indent: float) -> list[Strip]:
    """The level or the points get a line of their own, and leave the title its width."""
    metrics = whole.metrics
    lines = heading_strips(replace(task, level=None, level_word="", points=""), whole, indent)
    if not task.number or not (task.level or task.points):
        return lines
    height, right = metrics.small * 1.4, indent + dots_width(metrics) * bool(task.level)
    shapes = level_dots(task.level, right, height / 2, metrics) if task.level else []
    x, foot = right + metrics.small / 2 * bool(task.level), baseline(0, height, metrics.small)
    shapes.append(PlacedText(x, foot, task.points or task.level_word, metrics.small))
    return [*lines, Strip(height, shapes)]


def _banner(title: str, whole: Column) -> list[Strip]:
    """Opens a part of the sheet, such as one lesson of a unit."""
    metrics = whole.metrics
    pen = Style(None, metrics.theme.colors["accent"], metrics.theme.lines["frame"] * 1.3)
    rule: list[Placed] = [PlacedLine(0, 1 * MM, whole.width, 0, pen)]
    return [
        *text_strips(title, whole, metrics.heading * 1.25, "bold", "accent"),
        Strip(3 * MM, rule),
    ]
