"""The cover of a booklet: title, picture and name in a frame."""

from math import ceil

from worksheets.base.papers import MM
from worksheets.drawing.page import (
    Page,
    Placed,
    PlacedBitmap,
    PlacedFigure,
    PlacedRect,
    PlacedText,
    shifted,
)
from worksheets.layout.ladder import DoesNotFit
from worksheets.layout.metrics import Column
from worksheets.layout.pages.furniture import Furniture
from worksheets.layout.strips.strip import Strip, spaced, stack_height, stacked
from worksheets.layout.strips.text_strips import text_strips
from worksheets.layout.wrapping import wrap, wrap_or_shrink
from worksheets.model.document import Section

_PADDING = 8 * MM
"""The room between the frame and what it holds."""
_AROUND_PICTURE = 10 * MM
_LARGEST_PICTURE, _SMALLEST_PICTURE = 0.62, 0.2
"""The height of the picture, as a share of the width within the frame."""
_BETWEEN_EMBLEMS = 4 * MM


def cover(furniture: Furniture) -> Page:
    metrics = furniture.metrics
    inside = Column(metrics, _PADDING, metrics.width - 2 * _PADDING)
    top, bottom = metrics.top + 1 * MM, metrics.footer - 1.5 * MM
    shapes: list[Placed] = [
        PlacedRect(0, top, metrics.width, bottom - top, metrics.accent_pen(1.5), 5 * MM)
    ]
    corners = _logo_and_badge(furniture)
    shapes += stacked([corners], y=top + _PADDING)
    names = _name_lines(furniture, inside)
    end = bottom - _PADDING - stack_height(names)
    shapes += stacked(names, y=end)

    start = top + _PADDING + corners.height
    middle = _title_and_picture(furniture, inside, room=end - start - _AROUND_PICTURE)
    shapes += stacked(middle, y=start + (end - start - stack_height(middle)) * 0.4)
    source = furniture.section.source.in_role("header")
    return Page(
        metrics.size, [*shifted(shapes, metrics.margin, 0, source), furniture.footer_text()]
    )


def _logo_and_badge(furniture: Furniture) -> Strip:
    size = furniture.metrics.body
    badge = shifted(furniture.badge(size, size), -_PADDING, 0)
    strip = Strip(max(furniture.logo_size.height, 2 * size if badge else 0), badge)
    if logo := furniture.document.logo:
        strip.shapes.append(PlacedBitmap(_PADDING, 0, *furniture.logo_size, logo))
    return strip


def _name_lines(furniture: Furniture, inside: Column) -> list[Strip]:
    """Return a line for the name. Below it, all but a book have lines for class and date."""
    if furniture.section.name is None:
        return []
    height = furniture.metrics.writing_line + 2 * MM
    lines = [furniture.name_line(inside.left, [inside.right], height)]
    if not furniture.section.is_book:
        ends = [inside.left + inside.width * 0.48, inside.right]
        lines.append(furniture.class_and_date_line(inside.left, ends, height))
    return lines


def _title_and_picture(furniture: Furniture, inside: Column, room: float) -> list[Strip]:
    """Return the words with the picture between them, which takes the room that they leave."""
    metrics, section, title = furniture.metrics, furniture.section, furniture.document.title
    sizes = (metrics.heading, metrics.title * 2)
    _, size = wrap_or_shrink(title, inside.width * 1.6, sizes, metrics.fonts, "bold")
    longest_word = max((metrics.fonts.width(word, "bold") for word in title.split()), default=1)
    size = max(min(size, inside.width / longest_word * 0.98), metrics.heading)
    above = text_strips(title, _for_even_lines(title, size, inside), size, "bold", "accent")
    above += spaced(text_strips(section.subtitle, inside, metrics.heading * 1.1), 3 * MM)
    below = []
    if section.answers and (count := _puzzles_in(section)):
        words = furniture.say("book.with_answers", count=count)
        below = spaced(text_strips(words, inside, metrics.heading * 1.2, "bold"), _AROUND_PICTURE)
    for line in above + below:
        line.shapes = [_centred(shape, inside) for shape in line.shapes]

    free = room - stack_height(above + below) - _AROUND_PICTURE
    if stack_height(above + below) > room:
        raise DoesNotFit
    if free < _SMALLEST_PICTURE * inside.width:
        return above + below
    picture = _picture(furniture, inside, min(free, _LARGEST_PICTURE * inside.width))
    return [*above, *spaced([picture], _AROUND_PICTURE), *below]


def _for_even_lines(title: str, size: float, inside: Column) -> Column:
    """Return the narrowest column in which the title takes no more lines, and no word is cut."""
    fonts = inside.metrics.fonts
    line_count = len(wrap(title, inside.width, size, fonts, "bold"))
    width = inside.width
    while width > size:
        lines = wrap(title, width - size / 2, size, fonts, "bold")
        if len(lines) > line_count or " ".join(lines).split() != title.split():
            break
        width -= size / 2
    return inside.part(0, width)


def _centred(shape: Placed, inside: Column) -> Placed:
    if isinstance(shape, PlacedText):
        return shape._replace(x=inside.left + inside.width / 2, anchor="middle")
    return shape


def _puzzles_in(section: Section) -> int:
    tasks = [task for chapter in section.chapters for task in chapter.tasks if task.number]
    return sum(len(task.parts) for task in tasks)


def _picture(furniture: Furniture, inside: Column, height: float) -> Strip:
    """Return the children's scene, or else the emblem of each puzzle, at most this high."""
    middle = inside.left + inside.width / 2
    if scene := furniture.section.scene:
        scale = min(inside.width / scene.box.width, height / scene.box.height)
        figure = PlacedFigure(middle - scene.box.width * scale / 2, 0, scene, scale)
        return Strip(scene.box.height * scale, [figure])
    emblems = furniture.document.emblems
    if not emblems:
        return Strip(0)
    rows = 1 if len(emblems) <= 2 else 2
    across = ceil(len(emblems) / rows)
    pitch = min((height + _BETWEEN_EMBLEMS) / rows, (inside.width + _BETWEEN_EMBLEMS) / across)
    strip = Strip(rows * pitch - _BETWEEN_EMBLEMS)
    for index, emblem in enumerate(emblems):
        row, column = divmod(index, across)
        in_row = min(across, len(emblems) - row * across)
        left = middle + (column - in_row / 2) * pitch + _BETWEEN_EMBLEMS / 2
        framed = furniture.framed_emblems([emblem], pitch - _BETWEEN_EMBLEMS)
        strip.shapes += shifted(framed, left, row * pitch)
    return strip
