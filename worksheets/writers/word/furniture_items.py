"""What surrounds the tasks in a Word file: the title, the name line, the header and the footer."""

import re
from math import ceil, sqrt

from worksheets.base.papers import MM
from worksheets.drawing.placing import padded
from worksheets.drawing.smileys import SMILEYS
from worksheets.layout.pages.furniture import HEADER_GAP, MOST_EMBLEMS, SMILEY_PITCH, Furniture
from worksheets.layout.wrapping import wrap_or_shrink
from worksheets.writers.word.markup import (
    TAB,
    Item,
    Paragraph,
    TabStop,
    WordCell,
    WordTable,
    page_field,
    run,
)
from worksheets.writers.word.pictures import Pictures
from worksheets.writers.word.styles import WIDER_TYPE
from worksheets.writers.word.table_items import box_look


def opening_items(furniture: Furniture, pictures: Pictures) -> list[Item]:
    """Return the emblem, title, logo and badge in a row, and the name line below them."""
    document, section, metrics = furniture.document, furniture.section, furniture.metrics
    side = furniture.emblem_side
    badge_width = furniture.badge_width(metrics.body)
    logo_width = furniture.logo_size.width + 2 * HEADER_GAP if document.logo else 0
    scene = furniture.scene
    scene_width = padded(scene.figure).width * scene.scale + HEADER_GAP if scene else 0
    title_width = metrics.width - side - badge_width - logo_width - scene_width
    sizes = (metrics.heading * 1.1, metrics.title)
    size = _shrunk_size(document.title, title_width - 2 * HEADER_GAP, sizes, furniture)
    indent = HEADER_GAP if side else 0
    words = [Paragraph("Title", run(document.title, size=size), left=indent)]
    if section.subtitle:
        words.append(Paragraph("Subtitle", run(section.subtitle), left=indent))
    columns = [(title_width, WordCell(words, "center"))]
    if side:
        columns.insert(0, (side, _emblem_cell(furniture, pictures)))
    if document.logo:
        logo = pictures.bitmap_run(document.logo, *furniture.logo_size, furniture.say("logo"))
        paragraph = Paragraph("Board", logo, align="center" if section.badge else "right")
        columns.append((logo_width, WordCell([paragraph], "center")))
    if scene:
        picture = pictures.figure_run(scene.figure, scene.scale)
        columns.append((scene_width, WordCell([Paragraph("Board", picture)], "center")))
    if section.badge:
        label = Paragraph("Badge", run(section.badge), align="center")
        box = WordCell([label], "center", box_look(metrics, "accent"))
        badge = WordTable("Layout", [badge_width - 2], [[box]], heights=[metrics.body * 1.9])
        columns.append((badge_width, WordCell([badge], "center")))
    widths, cells = zip(*columns, strict=True)
    title = WordTable("Layout", widths, [cells], heights=[side])
    items: list[Item] = [title]
    if section.name is not None:
        items.append(_name_line(furniture, section.name))
    if section.level_note:
        items.append(Paragraph("Caption", run(section.level_note), align="right", before=1 * MM))
    return items


def later_header(furniture: Furniture) -> Paragraph:
    """Return the header of the pages after the first."""
    section, metrics = furniture.section, furniture.metrics
    size = min(metrics.body, 12)
    title, room = furniture.document.title, metrics.width * 0.42 / WIDER_TYPE
    lines, fitting = wrap_or_shrink(title, room, (size * 0.7, size), metrics.fonts, "bold")
    # A title that is too long for its place is left out, and never cut.
    runs = run(title if len(lines) == 1 else "", "Strong", fitting if fitting < size else 0) + TAB
    stops = [TabStop(metrics.width)]
    if section.name is not None:
        runs += run(f"{furniture.say('name')} ") + run(section.name, "Pupil") + TAB
        stops = [TabStop(metrics.width * 0.46, "left"), TabStop(metrics.width, is_ruled=True)]
    if section.badge:
        runs += run(f"  {section.badge}", "Strong")
    return Paragraph("Header", runs, stops=stops)


def footer(furniture: Furniture) -> Paragraph:
    # LibreOffice cannot count the pages of one section, so only a lone section shows a total.
    message = "page" if len(furniture.document.sections) == 1 else "page_alone"
    sentence = furniture.say(message, page="<page>", pages="<pages>")
    fields = {"<page>": page_field("PAGE"), "<pages>": page_field("NUMPAGES")}
    number = "".join(fields.get(piece) or run(piece) for piece in re.split("(<pages?>)", sentence))
    runs = run(furniture.section.footer) + TAB + number
    return Paragraph("Footer", runs, stops=[TabStop(furniture.metrics.width)])


def self_check_table(furniture: Furniture, pictures: Pictures) -> WordTable:
    paragraphs = [Paragraph("BodyText", run(furniture.section.self_check), align="right")]
    for smiley, alt in zip(SMILEYS, "🙂😐🙁", strict=True):
        paragraphs.append(
            Paragraph("Board", pictures.figure_run(smiley, 7.5 * MM, alt), align="right")
        )
    widths = [SMILEY_PITCH] * len(SMILEYS)
    widths.insert(0, furniture.metrics.width - sum(widths))
    cells = [WordCell([paragraph], "center") for paragraph in paragraphs]
    return WordTable("Layout", widths, [cells], before=5 * MM)


def _emblem_cell(furniture: Furniture, pictures: Pictures) -> WordCell:
    emblems = furniture.document.emblems[:MOST_EMBLEMS]
    across = ceil(sqrt(len(emblems)))
    runs = []
    for emblem in emblems:
        box = padded(emblem)
        scale = furniture.emblem_side * 0.8 / across / max(box.width, box.height)
        runs.append(pictures.figure_run(emblem, scale, furniture.document.title))
    rows = [
        Paragraph("Board", "".join(runs[start : start + across]), align="center")
        for start in range(0, len(runs), across)
    ]
    return WordCell(rows, "center", box_look(furniture.metrics, "accent"))


def _name_line(furniture: Furniture, name: str) -> Paragraph:
    say, metrics, ends = furniture.say, furniture.metrics, furniture.name_line_ends
    room = ends[0] - (metrics.fonts.width(say("name")) + 1.5) * metrics.body
    size = _shrunk_size(name, room, (metrics.body * 0.7, metrics.body), furniture)
    runs = run(f"{say('name')} ") + run(name, "Pupil", size) + TAB
    runs += "".join(run(f"   {say(label)} ") + TAB for label in ("class", "date"))
    stops = [TabStop(end, is_ruled=True) for end in ends]
    return Paragraph("WritingLine", runs, stops=stops, before=metrics.writing_line * 0.7)


def _shrunk_size(
    text: str, width: float, sizes: tuple[float, float], furniture: Furniture
) -> float:
    """Return the size within `sizes` at which bold text fits, or 0 if it need not shrink."""
    _, size = wrap_or_shrink(text, width / WIDER_TYPE, sizes, furniture.metrics.fonts, "bold")
    return size if size < max(sizes) else 0
