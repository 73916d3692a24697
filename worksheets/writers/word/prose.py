"""Everything that has no board in it."""

from collections.abc import Iterable, Sequence

from worksheets.base.levels import LEVELS, Level
from worksheets.base.papers import MM
from worksheets.layout.prose import PADDING
from worksheets.layout.text import UNBROKEN_LINES, outline
from worksheets.model.blocks import (
    Boxes,
    Card,
    Chips,
    Code,
    Image,
    Lines,
    Styled,
    Table,
    Terms,
    Ticks,
    Words,
)
from worksheets.writers.word.markup import TAB, Cell, Grid, Item, Paragraph, Stop, border, kept, run
from worksheets.writers.word.place import Place
from worksheets.writers.word.styled import image_paragraph, styled_items
from worksheets.writers.word.styles import SIDES
from worksheets.writers.word.tables import code_paragraphs, table_grid, tick_runs

_LABEL_WIDTH = 1.8
"""In multiples of the body size."""
_LONG_CARD = 700
"""From this many characters, a card may run on to the next page."""


def prose_items(blocks: Iterable[object], place: Place) -> list[Item]:
    """What follows a labelled question is indented with it."""
    items: list[Item] = []
    hang = 0.0
    for block in blocks:
        if isinstance(block, Words) and (block.leads or block.label):
            hang = _LABEL_WIDTH * place.metrics.body * bool(block.label)
        items += _items(block, place.indented(hang))
    return items


def _items(block: object, place: Place) -> Sequence[Item]:
    match block:
        case Words():
            return _words(block, place)
        case Styled():
            return styled_items(block, place)
        case Image():
            return [image_paragraph(block, place)]
        case Lines(count):
            stops = [Stop(place.right, is_ruled=True)]
            held = count - 1 if count <= UNBROKEN_LINES else 2
            return [
                Paragraph("WritingLine", TAB, left=place.left, stops=stops, keep=index < held)
                for index in range(count)
            ]
        case Boxes(labels):
            return _boxes(labels, place)
        case Ticks(choices):
            return [Paragraph("BodyText", tick_runs(choices), left=place.left)]
        case Chips(items):
            return _chips(items, place)
        case Table():
            return [table_grid(block, place)]
        case Code():
            return code_paragraphs(block, place)
        case Terms(rows):
            return _terms(rows, place)
        case Card(title, content):
            is_long = len(repr(content)) > _LONG_CARD
            return [framed(title, prose_items(content, inside(place)), place, may_break=is_long)]
    raise TypeError(block)


def _words(block: Words, place: Place) -> list[Paragraph]:
    """Each line of the text is a paragraph, and an empty one is space."""
    style = "SmallText" if block.style == "small" else "Question" if block.leads else "BodyText"
    emphasis = {"bold": "Strong", "answer": "Answer"}.get(block.style, "")
    paragraphs: list[Paragraph] = []
    before: float | None = None
    for line in block.text.splitlines():
        if not line.strip():
            before = place.metrics.body * 0.7
            continue
        label = "" if paragraphs else block.label
        numbering, typed = _label(label, place) if label else (0, "")
        paragraphs.append(
            Paragraph(
                style,
                typed + run(line, emphasis),
                left=place.left,
                hanging=_LABEL_WIDTH * place.metrics.body * bool(label),
                before=before,
                numbering=numbering,
                keep=block.leads,
            )
        )
        before = 0
    return paragraphs


def box_look(place: Place, color: str = "ink") -> str:
    """The borders of a cell to write in."""
    width, ink = outline(place.metrics).width, place.metrics.theme.colors[color]
    return f"<w:tcBorders>{''.join(border(side, width, ink) for side in SIDES)}</w:tcBorders>"


def _boxes(labels: Sequence[str], place: Place) -> list[Item]:
    """In a row with their labels beside them; in a narrow place, with the label below."""
    metrics = place.metrics
    side, gap, box = metrics.writing_line * 1.08, metrics.body / 2, Cell(look=box_look(place))
    size = metrics.small if metrics.is_junior else metrics.body
    style = "SmallText" if metrics.is_junior else "BodyText"
    items: list[Item] = []
    widths: list[float] = []
    cells: list[Cell] = []

    def end_row() -> None:
        if cells:
            widths[-1] = min(widths[-1], place.width - sum(widths[:-1]))
            row = [[*cells]]
            items.append(
                Grid("Layout", [*widths], row, left=place.left, before=1.5 * gap, heights=[side])
            )
        del widths[:], cells[:]

    for label in labels:
        text = metrics.fonts.width(label) * size * 1.05 + gap
        if sum(widths) + side * 1.1 + text > place.width:
            end_row()
        widths.append(side * 1.1)
        cells.append(box)
        if side * 1.1 + text > place.width:
            end_row()
            items.append(Paragraph("Caption", run(label), left=place.left))
        else:
            widths.append(text + 1.6 * size)
            cells.append(Cell([Paragraph(style, run(label), left=gap)], "center"))
    end_row()
    return items


def _chips(items: Sequence[str], place: Place) -> list[Item]:
    side, gap, look = place.metrics.body * 2.1, 1.5 * MM, box_look(place)
    rows = -(-len(items) // max(1, int((place.width + gap) / (side + gap))))
    across = -(-len(items) // rows)
    grids: list[Item] = []
    for start in range(0, len(items), across):
        chips = [
            Cell([Paragraph("TableHeading", run(item), align="center")], "center", look)
            for item in items[start : start + across]
        ]
        row = [cell for chip in chips for cell in (chip, Cell())][:-1]
        widths = ([side, gap] * len(chips))[:-1]
        grids.append(Grid("Layout", widths, [row], left=place.left, before=gap, heights=[side]))
    return grids


def _terms(rows: Sequence[tuple[str, str]], place: Place) -> list[Item]:
    metrics = place.metrics
    hang = (max(metrics.fonts.width(label, "bold") for label, _ in rows) + 1) * metrics.body * 0.95
    left, items = place.left + hang, list[Item]()
    for label, text in rows:
        numbering, typed = _label(label, place)
        items.append(
            Paragraph("Term", typed + run(text), left=left, hanging=hang, numbering=numbering)
        )
    return [*kept(items[:-1]), *items[-1:]] if len(items) <= UNBROKEN_LINES else items


def _label(label: str, place: Place) -> tuple[int, str]:
    """The list that shows it, or else the runs that do."""
    numbering = place.lists.showing(label)
    return numbering, "" if numbering else run(label, "Strong") + TAB


def inside(place: Place) -> Place:
    """Within a frame."""
    return place.in_cell(place.width - 2 * PADDING)


def framed(title: str, content: Sequence[Item], place: Place, *, may_break: bool = False) -> Grid:
    return Grid(
        "Panel",
        [place.width],
        [[Cell([Paragraph("PanelTitle", run(title)), *content])]],
        left=place.left,
        before=place.metrics.body,
        breaks="anywhere" if may_break else "never",
    )


def level_run(level: Level) -> str:
    return run(("●" * (LEVELS.index(level) + 1)).ljust(len(LEVELS), "○"), "Level")
