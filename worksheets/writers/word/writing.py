"""Turns a document into a Word file. Word breaks the lines and pages itself."""

from dataclasses import replace

from worksheets.base.papers import MM, PAPERS
from worksheets.layout.arrangement import ArrangedTask
from worksheets.layout.ladder import if_it_fits
from worksheets.layout.metrics import Column, Metrics
from worksheets.layout.pages.furniture import Furniture
from worksheets.layout.pages.sections import break_section, task_column
from worksheets.layout.pages.task_fitting import fit_task
from worksheets.layout.remedies import refusing_with_remedies
from worksheets.model.blocks import boards_in
from worksheets.model.document import Document, Task
from worksheets.model.printed import printed_document
from worksheets.writers.word import furniture_items
from worksheets.writers.word.assets import Assets
from worksheets.writers.word.embedded_font import teachers_font
from worksheets.writers.word.lists import Lists
from worksheets.writers.word.markup import (
    TAB,
    Item,
    ItemWriter,
    Paragraph,
    TabStop,
    element,
    kept_with_next,
    run,
    spacer,
    tag,
    tag_if,
    twips,
    xml_part,
)
from worksheets.writers.word.package import packed
from worksheets.writers.word.pictures import Pictures
from worksheets.writers.word.styles import KEY_PREFIX, TEXT_FONT, styles_part
from worksheets.writers.word.task_items import task_items

_SLACK = 6 * MM
"""Pages keep this much room in reserve, since Word's lines are not as high as those of the PDF."""
_CURRENT_WORD = tag(
    "compatSetting",
    name="compatibilityMode",
    uri="http://schemas.microsoft.com/office/word",
    val=15,
)


def write_word(document: Document, metrics: Metrics) -> bytes:
    document = printed_document(document)
    metrics = replace(metrics, direction=document.direction)
    assets = Assets(Pictures(metrics.theme, metrics.fonts, document.lang), Lists())
    with refusing_with_remedies(document, metrics):
        # Each section has the measures that it would have in the PDF, but only one column.
        paged = [break_section(document, section, metrics) for section in document.sections]
        sections = [replace(p.furniture, metrics=replace(p.metrics, columns=1)) for p in paged]
        contents = [_leaves(section, assets) for section in sections]
    first, last = sections[0].metrics, sections[-1].metrics
    key_metrics = last if last.body != first.body else None
    parts = {"header0": xml_part("hdr", spacer())}
    writer = ItemWriter(is_rtl=document.direction == "rtl")
    body: list[str] = []
    for number, (section, leaves) in enumerate(zip(sections, contents, strict=True), 1):
        parts[f"header{number}"] = xml_part(
            "hdr", writer.xml([furniture_items.later_header(section)])
        )
        parts[f"footer{number}"] = xml_part("ftr", writer.xml([furniture_items.footer(section)]))
        prefix = KEY_PREFIX if section.metrics is key_metrics else ""
        for index, items in enumerate(leaves):
            on_a_front = document.duplex and bool(body)
            setup = _page_setup(number, metrics, on_a_front=on_a_front, is_first=index == 0)
            body += [writer._replace(style_prefix=prefix).xml(items), spacer(setup)]
    # The setup of the last pages belongs to the body, and not to a paragraph.
    body[-1] = spacer() + setup
    font = teachers_font(metrics.fonts)
    font_data = font.masked() if font and font.data else b""
    if font and font_data:
        parts["fontTable"] = font.table()
    settings = tag_if(font_data, "embedTrueTypeFonts") + element("compat", _CURRENT_WORD)
    parts["settings"] = xml_part("settings", settings)
    parts["styles"] = styles_part(
        first, key_metrics, document.lang, font.family if font else TEXT_FONT
    )
    parts["numbering"] = assets.lists.numbering_part()
    content = xml_part("document", element("body", "".join(body)))
    return packed(document, content, parts, assets.pictures.files(), font_data)


def _leaves(furniture: Furniture, assets: Assets) -> list[list[Item]]:
    """Return a section's items, split wherever a new leaf of paper must start.

    When both sides are printed, a task with something to cut out has a leaf to itself.
    """
    metrics = furniture.metrics
    leaves = [furniture_items.opening_items(furniture, assets.pictures)]
    is_first = True
    for group in furniture.section.groups:
        assets.lists.close()
        whole = task_column(furniture, metrics, group)
        heading = group.heading
        for task in group.tasks:
            is_cut = furniture.document.duplex and _has_cut_outs(task)
            # The title must not stand alone on the first page.
            if is_cut and not is_first:
                leaves.append([])
            if is_first or not leaves[-1]:
                task = replace(task, new_page=False)
            header = furniture.room(first=False) - furniture.room(first=True) if is_first else 0
            items = task_items(_arranged(task, whole, header), assets)
            if items and heading:
                aside = TAB + run(group.aside, "Aside") if group.aside else ""
                stops = [TabStop(metrics.width)]
                leaves[-1].append(Paragraph("Heading1", run(heading) + aside, stops=stops))
                heading = ""
            leaves[-1] += items
            if items:
                is_first = False
            if is_cut:
                leaves.append([])
    leaves = [items for items in leaves if items]
    if furniture.section.self_check:
        self_check = furniture_items.self_check_table(furniture, assets.pictures)
        leaves[-1][-1:] = [*kept_with_next(leaves[-1][-1:]), self_check]
    return leaves


def _has_cut_outs(task: Task) -> bool:
    return any(board.tiles or board.is_cut_out for part in task.parts for board in boards_in(part))


def _arranged(task: Task, whole: Column, header: float) -> ArrangedTask:
    """Fit a task with room in reserve, or else just as on the pages of a PDF."""
    with_reserve = if_it_fits(
        lambda: fit_task(task, whole.shortened(_SLACK), header, keeps_rules=True)
    )
    return (with_reserve or fit_task(task, whole, header)).arranged


def _page_setup(number: int, metrics: Metrics, *, on_a_front: bool, is_first: bool) -> str:
    """Return the paper, margins, header and footer of the section with this number."""
    width, height = PAPERS[metrics.paper]
    settings = [
        f'<w:headerReference w:type="default" r:id="header{number}"/>',
        '<w:headerReference w:type="first" r:id="header0"/>',
        f'<w:footerReference w:type="default" r:id="footer{number}"/>',
        f'<w:footerReference w:type="first" r:id="footer{number}"/>',
        tag("type", val="oddPage" if on_a_front else "nextPage"),
        tag("pgSz", w=twips(width), h=twips(height)),
        tag(
            "pgMar",
            top=twips(metrics.top),
            right=twips(metrics.margin),
            bottom=twips(height - metrics.footer + 3 * MM),
            left=twips(metrics.margin),
            header=twips(metrics.top),
            footer=twips(10 * MM),
            gutter=0,
        ),
        tag_if(is_first, "pgNumType", start=1),
        tag_if(is_first, "titlePg"),
        tag_if(metrics.direction == "rtl", "bidi"),
    ]
    return element("sectPr", "".join(settings))
