"""Turns a document into a Word file. Word breaks the lines and pages itself."""

from dataclasses import replace
from itertools import pairwise

from worksheets.base.papers import MM, PAPERS
from worksheets.layout.frame import Frame
from worksheets.layout.laying_out import lay_out
from worksheets.layout.metrics import Metrics
from worksheets.layout.sections import broken
from worksheets.layout.strip import DoesNotFit
from worksheets.model.blocks import boards_in
from worksheets.model.document import Document, Section
from worksheets.model.printed import printed_document
from worksheets.writers.word import frame
from worksheets.writers.word.fonts import own_font
from worksheets.writers.word.lists import Lists
from worksheets.writers.word.markup import (
    TAB,
    Item,
    Paragraph,
    Stop,
    kept,
    part,
    run,
    spacer,
    tag,
    twips,
    xml_of,
)
from worksheets.writers.word.package import packed
from worksheets.writers.word.pictures import Pictures
from worksheets.writers.word.place import Place
from worksheets.writers.word.styles import KEY, TEXT_FONT, styles_part
from worksheets.writers.word.tasks import task_items

_SLACK = 6 * MM
"""Word's lines are not quite as high as those of the PDF."""
_CURRENT_WORD = tag(
    "compatSetting",
    name="compatibilityMode",
    uri="http://schemas.microsoft.com/office/word",
    val=15,
)


def write_word(document: Document, metrics: Metrics) -> bytes:
    document = printed_document(document)
    sized = _metrics_by_section(document, metrics)
    of_key = sized[-1] if sized[-1].body != sized[0].body else None
    pictures, lists = Pictures(metrics.theme, metrics.fonts, document.lang), Lists()
    whole = Place(sized[0], 0, metrics.width, 0, pictures, lists)
    font = own_font(metrics.fonts)
    carried = font if font and font.data else None
    settings = tag("embedTrueTypeFonts") * bool(carried) + f"<w:compat>{_CURRENT_WORD}</w:compat>"
    parts = {
        "styles": styles_part(sized[0], of_key, document.lang, font.family if font else TEXT_FONT),
        "settings": part("settings", settings),
        "header0": part("hdr", spacer()),
        **({"fontTable": carried.table()} if carried else {}),
    }
    runs: list[tuple[str, str]] = []
    for number, (section, own) in enumerate(zip(document.sections, sized, strict=True), 1):
        room = Frame(document, section, own).room(first=True) - _SLACK
        place, variant = replace(whole, metrics=own, room=room), KEY * (own is of_key)
        parts[f"header{number}"] = part("hdr", xml_of([frame.header(document, section, place)]))
        parts[f"footer{number}"] = part("ftr", xml_of([frame.footer(document, section, whole)]))
        for index, items in enumerate(_section(document, section, place)):
            is_front = document.duplex and bool(runs)
            pages = _pages(number, metrics, on_a_front=is_front, is_first=not index)
            runs.append((xml_of(items, variant), pages))
    body = [content + spacer(pages) for content, pages in runs[:-1]]
    body.append(spacer().join(runs[-1]))
    parts["numbering"] = lists.part()
    content = part("document", f"<w:body>{''.join(body)}</w:body>")
    return packed(document, content, parts, pictures.files(), carried.masked() if carried else b"")


def _metrics_by_section(document: Document, metrics: Metrics) -> list[Metrics]:
    """Those that the PDF would have, so that boards are as large as there."""
    try:
        return [replace(broken(document, s, metrics).metrics, columns=1) for s in document.sections]
    except DoesNotFit:
        # This refuses it with a remedy, just as for a PDF.
        lay_out(document, metrics)
        raise


def _section(document: Document, section: Section, place: Place) -> list[list[Item]]:
    """Printed on both sides, what is cut out has a sheet to itself. Each run starts a sheet."""
    items, is_first = frame.opening(document, section, place), True
    starts = [0]
    for group in section.groups:
        place.lists.close()
        own: list[Item] = []
        for task in group.tasks:
            # The title must not stand alone on the first page.
            boards = (board for part in task.parts for board in boards_in(part))
            is_cut = document.duplex and any(b.tiles or b.is_cut_out for b in boards)
            starts += [len(items) + len(own)] * (is_cut and not is_first)
            is_plain = is_first or starts[-1] == len(items) + len(own)
            own += task_items(replace(task, new_page=False) if is_plain else task, place)
            starts += [len(items) + len(own)] * is_cut
            is_first = is_first and not own
        if own and group.heading:
            runs = run(group.heading) + (group.aside and TAB + run(group.aside, "Aside"))
            items.append(Paragraph("Heading1", runs, stops=[Stop(place.width)]))
        items += own
    if section.self_check:
        items[-1:] = [*kept(items[-1:]), frame.self_check(section.self_check, place)]
    # The self-check alone is not worth a sheet.
    starts = [start for start in starts if start < len(items) - bool(section.self_check)] or [0]
    return [items[start:end] for start, end in pairwise([*dict.fromkeys(starts), len(items)])]


def _pages(number: int, metrics: Metrics, *, on_a_front: bool, is_first: bool) -> str:
    """The page setup of a section. The header with a 0 is the empty one of a first page."""
    (width, height), margin = PAPERS[metrics.paper], twips(metrics.margin)
    used = [("header", "default", number), ("header", "first", 0)]
    used += [("footer", "default", number), ("footer", "first", number)]
    settings = [
        *(f'<w:{kind}Reference w:type="{on}" r:id="{kind}{n}"/>' for kind, on, n in used),
        tag("type", val="oddPage" if on_a_front else "nextPage"),
        tag("pgSz", w=twips(width), h=twips(height)),
        tag(
            "pgMar",
            top=twips(metrics.top),
            right=margin,
            bottom=twips(height - metrics.footer + 3 * MM),
            left=margin,
            header=twips(metrics.top),
            footer=twips(10 * MM),
            gutter=0,
        ),
        (tag("pgNumType", start=1) + tag("titlePg")) * is_first,
    ]
    return f"<w:sectPr>{''.join(settings)}</w:sectPr>"
