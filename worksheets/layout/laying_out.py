"""Lays a document out in its layout."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from worksheets.base.papers import key_paper
from worksheets.drawing.page import Page
from worksheets.layout.cards import CardMaker, CardSides
from worksheets.layout.imposing import impose_booklet, impose_cards, impose_halves, impose_loose
from worksheets.layout.metrics import Metrics
from worksheets.layout.mirroring import mirrored
from worksheets.layout.pages.booklet import booklet_pages
from worksheets.layout.pages.crowding import CrowdedTasks
from worksheets.layout.pages.loose_sheet import loose_pages
from worksheets.layout.pages.paging import paged_section, section_pages
from worksheets.layout.posters.fitting import handout_as_poster, poster_sides
from worksheets.layout.remedies import refusing_with_remedies
from worksheets.layout.slides import SlideMaker
from worksheets.model.document import Document, Section
from worksheets.model.printed import printed_document


def lay_out(
    document: Document, metrics: Metrics, crowded: CrowdedTasks | None = None
) -> list[Page]:
    """Return the sides of all sheets of paper. A key is on ordinary pages in every layout.

    Tasks that get fewer parts on a page than they ask for are noted in `crowded`.
    """
    return [side for sides in lay_out_in_steps(document, metrics, crowded) for side in sides]


def lay_out_in_steps(
    document: Document, metrics: Metrics, crowded: CrowdedTasks | None = None
) -> Iterator[list[Page]]:
    """Yield after each section the sides that are finished, so that the caller can pause there.

    Where sections share paper, no side is finished before the last of them.
    """
    document = printed_document(document)
    metrics = replace(metrics, direction=document.direction, paper=document.paper or metrics.paper)
    sheets = [section for section in document.sections if not section.for_teacher]
    keys = [section for section in document.sections if section.for_teacher]
    for sections, layout in ((sheets, document.layout), (keys, "pages")):
        in_layout = replace(metrics, layout=layout)
        if sections is keys and document.layout == "poster":
            in_layout = replace(in_layout, paper=key_paper(metrics.paper, document.layout))
        with refusing_with_remedies(document, in_layout):
            for sides in _sides(document, sections, in_layout, crowded):
                if document.direction == "rtl":
                    yield [mirrored(side, metrics.fonts) for side in sides]
                else:
                    yield sides


def _sides(
    document: Document, sections: Sequence[Section], metrics: Metrics, crowded: CrowdedTasks | None
) -> Iterator[list[Page]]:
    if metrics.layout == "cards":
        yield from _sides_of_cards(document, sections, metrics)
    elif metrics.layout == "half":
        yield from _sides_of_halves(document, sections, metrics, crowded)
    elif metrics.layout == "poster":
        for section in sections:
            yield poster_sides(document, section, metrics)
    elif metrics.layout == "slides":
        slide_maker = SlideMaker(document, metrics)
        for section in sections:
            yield list(slide_maker.slides(section))
    elif metrics.layout == "booklet":
        for section in sections:
            paged = paged_section(document, section, metrics, crowded)
            yield impose_booklet(booklet_pages(paged)) + impose_loose(loose_pages(paged))
    else:
        for section in sections:
            poster = handout_as_poster(document, section, metrics)
            yield poster or section_pages(document, section, metrics, crowded)


def _sides_of_cards(
    document: Document, sections: Sequence[Section], metrics: Metrics
) -> Iterator[list[Page]]:
    card_maker = CardMaker(document, metrics)
    cards: list[CardSides] = []
    for section in sections:
        cards += card_maker.cards(section)
        yield []
    yield impose_cards(cards, metrics)


def _sides_of_halves(
    document: Document, sections: Sequence[Section], metrics: Metrics, crowded: CrowdedTasks | None
) -> Iterator[list[Page]]:
    pages: list[Page] = []
    for section in sections:
        pages += section_pages(document, section, metrics, crowded)
        yield []
    if len(sections) == 1 and not sections[0].name:
        # A sheet that is the same for everyone fills both halves.
        pages *= 2
    yield impose_halves(pages, metrics, is_duplex=document.duplex)
