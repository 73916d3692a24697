"""Turns a document into a Word file. Word breaks the lines and pages itself."""

from dataclasses import replace
from functools import partial

from worksheets.base.papers import MM, PAPERS, word_paper
from worksheets.layout.arrange.answer_tiles import arrange_tiles
from worksheets.layout.arrangement import ArrangedTask
from worksheets.layout.ladder import first_fit
from worksheets.layout.metrics import Metrics
from worksheets.layout.pages.crowding import CrowdedTasks
from worksheets.layout.pages.furniture import Furniture
from worksheets.layout.pages.sections import break_section, task_column
from worksheets.layout.pages.task_fitting import FittedTask, fit_readably, fit_task
from worksheets.layout.remedies import refusing_with_remedies
from worksheets.model.blocks import boards_in
from worksheets.model.document import Chapter, Document, Section, Task
from worksheets.model.printed import printed_document
from worksheets.writers.word.assets import Assets
from worksheets.writers.word.board_items import tile_row_table
from worksheets.writers.word.embedded_font import EmbeddedFont, teachers_font
from worksheets.writers.word.furniture_items import (
    footer,
    later_header,
    opening_items,
    self_check_table,
)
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


def write_word(document: Document, metrics: Metrics, crowded: CrowdedTasks | None = None) -> bytes:
    """Return the Word file. `crowded` is as for `lay_out`."""
    document = printed_document(document)
    paper = word_paper(document.paper or metrics.paper)
    metrics = replace(metrics, direction=document.direction, paper=paper)
    assets = Assets(Pictures(metrics.theme, metrics.fonts, document.lang), Lists())
    with refusing_with_remedies(document, metrics):
        sections = [_furniture(document, section, metrics) for section in document.sections]
        contents = [_leaves(section, assets, crowded) for section in sections]
    sheet_metrics, last_metrics = sections[0].metrics, sections[-1].metrics
    key_metrics = last_metrics if last_metrics.body != sheet_metrics.body else None
    writer = ItemWriter(is_rtl=document.direction == "rtl")
    parts = {"header0": xml_part("hdr", spacer())}
    body: list[str] = []
    for number, (section, leaves) in enumerate(zip(sections, contents, strict=True), 1):
        parts[f"header{number}"] = xml_part("hdr", writer.xml([later_header(section)]))
        parts[f"footer{number}"] = xml_part("ftr", writer.xml([footer(section)]))
        prefix = KEY_PREFIX if section.metrics is key_metrics else ""
        for index, items in enumerate(leaves):
            on_a_front = document.duplex and bool(body)
            setup = _page_setup(number, metrics, on_a_front=on_a_front, is_first=index == 0)
            body += [writer._replace(style_prefix=prefix).xml(items), spacer(setup)]
    # The setup of the last pages belongs to the body, and not to a paragraph.
    body[-1] = spacer() + setup
    font = teachers_font(metrics.fonts) or EmbeddedFont(TEXT_FONT, b"")
    if font.data:
        parts["fontTable"] = font.table()
    settings = tag_if(font.data, "embedTrueTypeFonts") + element("compat", _CURRENT_WORD)
    parts["settings"] = xml_part("settings", settings)
    parts["styles"] = styles_part(sheet_metrics, key_metrics, document.lang, font.family)
    parts["numbering"] = assets.lists.numbering_part()
    content = xml_part("document", element("body", "".join(body)))
    font_file = font.masked() if font.data else b""
    return packed(document, content, parts, assets.pictures.files(), font_file)


def _furniture(document: Document, section: Section, metrics: Metrics) -> Furniture:
    """Give a section the measures that it would have in a PDF."""
    return Furniture(document, section, break_section(document, section, metrics).metrics)


def _leaves(furniture: Furniture, assets: Assets, crowded: CrowdedTasks | None) -> list[list[Item]]:
    """Return a section's items, split wherever a new leaf of paper must start.

    When both sides are printed, a task with something to cut out has a leaf to itself.
    """
    leaves = [opening_items(furniture, assets.pictures)]
    fitted_tasks = []
    is_first = True
    for chapter in furniture.section.chapters:
        assets.lists.close()
        heading = [_chapter_heading(chapter, furniture.metrics)] if chapter.heading else []
        if chapter.is_block:
            leaves[-1] += [*heading, *_block_items(chapter, furniture, assets)]
            continue
        for task in chapter.tasks:
            is_cut = furniture.document.duplex and _has_cut_outs(task)
            # The title must not stand alone on the first page.
            if is_cut and not is_first:
                leaves.append([])
            if is_first or not leaves[-1]:
                task = replace(task, new_page=False)
            arranged = _arranged(task, chapter, furniture, is_first=is_first)
            fitted_tasks.append(arranged.task)
            if items := task_items(arranged, assets):
                leaves[-1] += [*heading, *items]
                heading = []
                is_first = False
            if is_cut:
                leaves.append([])
    if crowded:
        crowded.note(furniture.section, fitted_tasks)
    leaves = [items for items in leaves if items]
    if furniture.section.self_check:
        last = leaves[-1]
        last[-1:] = [*kept_with_next(last[-1:]), self_check_table(furniture, assets.pictures)]
    return leaves


def _block_items(chapter: Chapter, furniture: Furniture, assets: Assets) -> list[Item]:
    """Return the rows of a pupil's block in a class key, which stay on one page."""
    rows = arrange_tiles(chapter.tasks, task_column(furniture, furniture.metrics, chapter))
    tables = [tile_row_table(row, assets) for row in rows]
    return [*kept_with_next(tables[:-1]), *tables[-1:]]


def _chapter_heading(chapter: Chapter, metrics: Metrics) -> Paragraph:
    aside = TAB + run(chapter.aside, "Aside") if chapter.aside else ""
    return Paragraph("Heading1", run(chapter.heading) + aside, stops=[TabStop(metrics.width)])


def _has_cut_outs(task: Task) -> bool:
    return any(board.tiles or board.is_cut_out for part in task.parts for board in boards_in(part))


def _arranged(
    task: Task, chapter: Chapter, furniture: Furniture, *, is_first: bool
) -> ArrangedTask:
    """Fit a task with room in reserve, or else in all the room that a PDF would give it."""
    whole = task_column(furniture, furniture.metrics, chapter)
    header = furniture.first_page_loss if is_first else 0

    def fit_in_either_room(candidate: Task) -> FittedTask:
        place = partial(fit_task, candidate, header=header, keeps_rules=True)
        return first_fit([whole.shortened(_SLACK), whole], place)

    return fit_readably(task, fit_in_either_room, whole.room - header).arranged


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
