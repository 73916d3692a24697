"""Finds the size of type at which a sheet fills one page.

The tasks are set with their usual measures in a smaller or larger room, and then enlarged as a
whole. So a poster looks the same on A4 and on A2.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import fsum

from worksheets.base.papers import LARGE_PAPERS
from worksheets.drawing.figure import SMALLEST_TEXT
from worksheets.drawing.page import Bookmark, Page, Placed, PlacedFigure, PlacedText, shifted
from worksheets.layout.ladder import DoesNotFit, first_fit, if_it_fits
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.posters.body import body_shapes
from worksheets.layout.posters.enlarging import enlarged
from worksheets.layout.posters.frame import PosterFrame
from worksheets.model.document import Document, Section, Task

# These are multiples of a worksheet's size of type, on a poster of A4's width.
_LARGER_TYPE = (2.4, 2, 1.7, 1.45, 1.25)
_USUAL_TYPE = (1.1, 1, 0.92)
_SMALLER_TYPE = (0.85, 0.75, 0.66, 0.58, 0.5)

_LEAST_ENLARGEMENT = 0.85
"""Type does not shrink below this share of its size on a worksheet, unless the paper is small."""
_AMPLE_TYPE = 12
"""Type of this many points is large enough on a poster of A4's width."""
_LARGE_FIGURE = (0.6, 0.57, 0.54, 0.5)
"""The shares of the room that the main figure should get, even if type must be a little smaller."""
_ANY_FIGURE = (0.4, 0)
"""The shares that are tried after those, with every size of type."""
_NEARLY_AS_LARGE = 0.93
"""Type grows beyond its usual size only if the figures keep this share of their area."""


def poster_sides(document: Document, section: Section, metrics: Metrics) -> list[Page]:
    """Return the poster. Printed on both sides, it has an empty back."""
    poster = poster_page(document, section, metrics)
    return [poster, Page(poster.size)] if document.duplex else [poster]


def handout_as_poster(document: Document, section: Section, metrics: Metrics) -> list[Page] | None:
    """Return a short handout of solved puzzles as a poster, if it would be lost on its paper."""
    is_handout = section.mark is not None and section.name is None
    if not is_handout or metrics.layout != "pages" or metrics.paper not in LARGE_PAPERS:
        return None
    if all(task.is_prose for task in _tasks_of(section)):
        return None
    if any(task.new_page or task.per_page for task in _tasks_of(section)):
        return None
    if not if_it_fits(poster_page, document, section, replace(metrics, paper="a4")):
        return None
    return if_it_fits(poster_sides, document, section, metrics)


def poster_page(document: Document, section: Section, metrics: Metrics) -> Page:
    """Return the section on one page, or raise `DoesNotFit`."""
    frame = PosterFrame(document, section, metrics)
    body = first_fit(_attempts(frame), lambda attempt: _body(frame, *attempt))
    for size in _LARGER_TYPE:
        larger = if_it_fits(_body, frame, size, 0)
        if larger and _area_of_figures(larger) >= _NEARLY_AS_LARGE * _area_of_figures(body):
            body = larger
            break
    bookmark = Bookmark(section.bookmark or document.title, 0, 0)
    return Page(metrics.size, [*frame.banner, *body, *frame.footer], [bookmark])


def _tasks_of(section: Section) -> list[Task]:
    return [task for chapter in section.chapters for task in chapter.tasks]


def _attempts(frame: PosterFrame) -> Iterator[tuple[float, float]]:
    """Yield each size of type with the share of the room for the figure, the best first."""
    smaller = [size for size in _SMALLER_TYPE if size * frame.scale >= _LEAST_ENLARGEMENT]
    # A theme with large type has some to spare on large paper.
    body = frame.metrics.body
    ample = [size for size in smaller if size * frame.scale >= 1 and size * body >= _AMPLE_TYPE]
    for shares, more_sizes in ((_LARGE_FIGURE, ample), (_ANY_FIGURE, smaller)):
        for figure_share in shares:
            for size in (*_USUAL_TYPE, *more_sizes):
                yield size, figure_share


def _body(frame: PosterFrame, type_size: float, figure_share: float) -> list[Placed]:
    """Return the shapes between the banner and the footer, or raise `DoesNotFit`."""
    usual = replace(frame.metrics, paper="a4", layout="pages")
    factor = type_size * frame.scale
    if usual.small * factor < usual.theme.size["smallest"]:
        raise DoesNotFit
    column = Column(usual, 0, frame.width / factor, frame.room / factor)
    shapes = body_shapes(_tasks_of(frame.section), column, figure_share, factor)
    shapes = enlarged(shapes, factor, usual.theme)
    if not all(map(_is_legible, shapes)):
        raise DoesNotFit
    return shifted(shapes, frame.margin, frame.top)


def _area_of_figures(shapes: Iterable[Placed]) -> float:
    figures = [shape for shape in shapes if isinstance(shape, PlacedFigure)]
    return fsum(one.figure.box.width * one.figure.box.height * one.scale**2 for one in figures)


def _is_legible(shape: Placed) -> bool:
    if isinstance(shape, PlacedFigure):
        return shape.scale >= shape.figure.legible_scale - 0.01
    return not isinstance(shape, PlacedText) or shape.size >= SMALLEST_TEXT - 0.01
