"""The teacher's own content: styled text, its tables, and pictures."""

from worksheets.layout.styled import INDENT, image_size, indented, span_columns
from worksheets.model.blocks import Code, Image, Spans, SpanTable, Styled
from worksheets.writers.word.markup import TAB, Cell, Grid, Item, Paragraph, run, tag
from worksheets.writers.word.place import Place
from worksheets.writers.word.styles import CODE_FONT
from worksheets.writers.word.tables import code_paragraphs

_UNBROKEN_ROWS = 14
_CELL_INDENT = 2


def styled_items(block: Styled, place: Place) -> list[Item]:
    place, body = indented(block, place), place.metrics.body
    if isinstance(block.content, Code):
        return code_paragraphs(block.content, place)
    if isinstance(block.content, SpanTable):
        return [_grid(block.content, place)]
    level = max(0, block.depth - 1)
    numbering = place.lists.showing(block.label, level)
    typed = run(block.label) + TAB if block.label and not numbering else ""
    return [
        Paragraph(
            "BodyText",
            typed + _runs(block.content),
            left=place.left,
            hanging=INDENT * body * bool(block.label),
            before=body * (0.25 if block.label else 0.9 if block.leads else 0.55),
            numbering=numbering,
            level=level,
            keep=block.leads,
        )
    ]


def image_paragraph(image: Image, place: Place) -> Paragraph:
    picture = place.pictures.bitmap_run(image.bitmap, *image_size(image, place), image.alt)
    return Paragraph("Board", picture, left=place.left, before=place.metrics.body * 0.8)


def _runs(spans: Spans, size: float = 0) -> str:
    runs = []
    for text, bold, italic, code in spans:
        look = tag("rFonts", ascii=CODE_FONT, hAnsi=CODE_FONT) * code
        look += (tag("b") + tag("bCs")) * bold + (tag("i") + tag("iCs")) * italic
        lines = (run(line, size=size, direct=look) for line in text.split("\n"))
        runs.append("<w:r><w:br/></w:r>".join(lines))
    return "".join(runs)


def _grid(table: SpanTable, place: Place) -> Grid:
    metrics = place.metrics
    size, widths = span_columns(table, place)
    size = size if size < metrics.body * 0.9 else 0
    shade = tag("shd", val="clear", color="auto", fill=metrics.theme.colors["shade"][1:])

    def cell(spans: Spans, align: str, *, is_header: bool) -> Cell:
        paragraph = Paragraph(
            "TableHeading" if is_header else "TableText",
            _runs(spans, size),
            left=_CELL_INDENT * (align == "left"),
            align="center" if align == "center" else "right" if align == "right" else "",
        )
        return Cell([paragraph], "center", shade * is_header)

    return Grid(
        "TableGrid",
        widths,
        [
            [cell(*pair, is_header=not index) for pair in zip(row, table.aligns, strict=True)]
            for index, row in enumerate(table.rows)
        ],
        left=place.left,
        before=metrics.body * 0.8,
        heights=[0, *((metrics.writing_line - 4) * (not all(row)) for row in table.rows[1:])],
        has_header=True,
        breaks="never" if len(table.rows) <= _UNBROKEN_ROWS else "between-rows",
    )
