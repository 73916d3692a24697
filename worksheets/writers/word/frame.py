"""What surrounds the tasks: the title, the name line, the header and the footer."""

import math
import re
from dataclasses import replace

from worksheets.base.messages import messages
from worksheets.base.papers import MM
from worksheets.drawing.placing import padded
from worksheets.drawing.smileys import SMILEYS
from worksheets.layout.styled import logo_size
from worksheets.layout.wrapping import clipped, shrunk
from worksheets.model.document import Document, Section
from worksheets.writers.word.markup import TAB, Cell, Grid, Item, Paragraph, Stop, field, run
from worksheets.writers.word.place import Place
from worksheets.writers.word.prose import box_look


def opening(document: Document, section: Section, place: Place) -> list[Item]:
    metrics, gap = place.metrics, 4 * MM
    side = metrics.title * 2.05 if document.emblems else 0
    badge = section.badge and (metrics.fonts.width(section.badge, "bold") + 2) * metrics.body
    logo_width, logo_height = logo_size(document.logo, metrics)
    logo = logo_width and logo_width + 2 * gap
    room = place.width - side - (badge or 0) - logo
    sizes = (metrics.heading * 1.1, metrics.title)
    _, size = shrunk(document.title, (room - 2 * gap) * 0.92, sizes, metrics.fonts, "bold")
    left = gap * bool(side)
    words = [Paragraph("Title", run(document.title, size=size * (size < metrics.title)), left=left)]
    if section.subtitle:
        words.append(Paragraph("Subtitle", run(section.subtitle), left=left))
    columns = [(room, Cell(words, "center"))]
    if side:
        columns.insert(0, (side, _emblems(document, side, place)))
    if document.logo:
        picture = place.pictures.bitmap_run(
            document.logo, logo_width, logo_height, place.pictures.say("logo")
        )
        paragraph = Paragraph("Board", picture, align="center" if badge else "right")
        columns.append((logo, Cell([paragraph], "center")))
    if badge:
        label = Cell([Paragraph("Badge", run(section.badge), align="center")], "center")
        framed = [[replace(label, look=box_look(place, "accent"))]]
        pill = Grid("Layout", [badge - 2], framed, heights=[metrics.body * 1.9])
        columns.append((badge, Cell([pill], "center")))
    widths, cells = zip(*columns, strict=True)
    title = Grid("Layout", widths, [cells], heights=[side])
    return [title] if section.name is None else [title, _name_line(document, section.name, place)]


def _emblems(document: Document, side: float, place: Place) -> Cell:
    emblems = document.emblems[:4]
    across = math.ceil(math.sqrt(len(emblems)))
    runs = [
        place.pictures.run(emblem, side * 0.8 / across / max(padded(emblem)[2:]), document.title)
        for emblem in emblems
    ]
    rows = [
        Paragraph("Board", "".join(runs[start : start + across]), align="center")
        for start in range(0, len(runs), across)
    ]
    return Cell(rows, "center", box_look(place, "accent"))


def _name_line(document: Document, name: str, place: Place) -> Paragraph:
    say, metrics = messages("", document.lang), place.metrics
    shares = (0.46, 0.72, 1) if place.width < 36 * metrics.body else (0.55, 0.76, 1)
    room = place.width * shares[0] - (metrics.fonts.width(say("name")) + 1.5) * metrics.body
    _, size = shrunk(name, room * 0.92, (metrics.body * 0.7, metrics.body), metrics.fonts, "bold")
    runs = run(f"{say('name')} ") + run(name, "Pupil", size * (size < metrics.body)) + TAB
    runs += "".join(run(f"   {say(label)} ") + TAB for label in ("class", "date"))
    stops = [Stop(place.width * share, is_ruled=True) for share in shares]
    return Paragraph("WritingLine", runs, stops=stops, before=metrics.writing_line * 0.7)


def header(document: Document, section: Section, place: Place) -> Paragraph:
    """Of the pages after the first."""
    metrics, say = place.metrics, messages("", document.lang)
    title = clipped(
        document.title, place.width * 0.42, min(metrics.body, 12), metrics.fonts, "bold"
    )
    runs, badge = run(title, "Strong") + TAB, run(section.badge and f"  {section.badge}", "Strong")
    if section.name is None:
        return Paragraph("Header", runs + badge, stops=[Stop(place.width)])
    runs += run(f"{say('name')} ") + run(section.name, "Pupil") + TAB + badge
    stops = [Stop(place.width * 0.46, "left"), Stop(place.width, is_ruled=True)]
    return Paragraph("Header", runs, stops=stops)


def footer(document: Document, section: Section, place: Place) -> Paragraph:
    # LibreOffice cannot count the pages of one section, so only a lone section shows a total.
    code = "page" if len(document.sections) == 1 else "page_alone"
    sentence = messages("", document.lang)(code, page="<page>", pages="<pages>")
    fields = {"<page>": field("PAGE"), "<pages>": field("NUMPAGES")}
    number = "".join(fields.get(piece) or run(piece) for piece in re.split("(<pages?>)", sentence))
    return Paragraph("Footer", run(section.footer) + TAB + number, stops=[Stop(place.width)])


def self_check(question: str, place: Place) -> Grid:
    pitch = 10.5 * MM
    cells = [Paragraph("BodyText", run(question), align="right")]
    cells += [
        Paragraph("Board", place.pictures.run(face, 7.5 * MM, alt), align="right")
        for face, alt in zip(SMILEYS, "🙂😐🙁", strict=True)
    ]
    widths = [place.width - pitch * len(SMILEYS), *[pitch] * len(SMILEYS)]
    return Grid("Layout", widths, [[Cell([cell], "center") for cell in cells]], before=5 * MM)
