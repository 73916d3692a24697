"""Lines of text, and the small marks that stand among them."""

from worksheets.base.levels import LEVELS, Level
from worksheets.drawing.fonts import CAP_HEIGHT, Weight
from worksheets.drawing.page import Placed, PlacedLine, PlacedRect, PlacedText
from worksheets.drawing.theme import WHITE, Style
from worksheets.layout.metrics import Metrics
from worksheets.layout.strip import Column, Strip, held_together
from worksheets.layout.wrapping import wrap

UNBROKEN_LINES = 6


def baseline(top: float, height: float, size: float) -> float:
    """Where text of this size stands to be centred in a strip."""
    return top + (height + size * CAP_HEIGHT) / 2


def text_strips(
    text: str, column: Column, size: float, weight: Weight = "regular", color: str = "ink"
) -> list[Strip]:
    height = size * column.metrics.leading
    foot = baseline(0, height, size)
    strips = [
        Strip(height, [PlacedText(column.left, foot, line, size, weight, color=color)])
        if line
        else Strip(height / 2)
        for line in wrap(text, column.width, size, column.metrics.fonts, weight)
    ]
    return held_together(strips, UNBROKEN_LINES)


def outline(metrics: Metrics, color: str = "ink") -> Style:
    """Of panels and of boxes to write in."""
    lines = metrics.theme.lines
    return Style(None, metrics.theme.colors[color], (lines["grid"] + lines["frame"]) / 2)


def tick_width(choices: tuple[str, ...], size: float, metrics: Metrics) -> float:
    return sum(metrics.fonts.width(choice) + 2.9 for choice in choices) * size - 1.3 * size


def ticks(
    choices: tuple[str, ...],
    ticked: int | None,
    x: float,
    middle: float,
    size: float,
    metrics: Metrics,
) -> list[Placed]:
    shapes: list[Placed] = []
    side = size * 1.1
    top, foot = middle - side / 2, baseline(middle, 0, size)
    for index, choice in enumerate(choices):
        shapes.append(PlacedRect(x, top, side, side, outline(metrics), side * 0.18))
        if index == ticked:
            pen = Style(None, metrics.theme.colors["answer"], size * 0.16, round=True)
            near, reach = side * 0.2, side * 0.6
            shapes += [
                PlacedLine(x + near, top + near, reach, reach, pen),
                PlacedLine(x + near, top + near + reach, reach, -reach, pen),
            ]
        weight: Weight = "bold" if index == ticked else "regular"
        shapes.append(PlacedText(x + size * 1.6, foot, choice, size, weight))
        x += (metrics.fonts.width(choice) + 2.9) * size
    return shapes


def dots_width(metrics: Metrics) -> float:
    return len(LEVELS) * metrics.body * 0.8


def level_dots(level: Level, right: float, middle: float, metrics: Metrics) -> list[Placed]:
    """One dot for each level, filled up to this one."""
    color, pitch = metrics.theme.colors["accent"], metrics.body * 0.8
    side, reached = pitch * 0.68, LEVELS.index(level)
    return [
        PlacedRect(
            right - side - (len(LEVELS) - 1 - index) * pitch,
            middle - side / 2,
            side,
            side,
            Style(color if index <= reached else WHITE, color, 0.7),
            side / 2,
        )
        for index in range(len(LEVELS))
    ]
