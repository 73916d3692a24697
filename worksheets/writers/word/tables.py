"""Tables and programs."""

from worksheets.layout.strip import DoesNotFit
from worksheets.layout.tables import table_columns
from worksheets.model import blocks
from worksheets.model.blocks import Code, Gap, Table, Ticks
from worksheets.writers.word.markup import Cell, Grid, Item, Paragraph, run, spaced, tag
from worksheets.writers.word.place import Place
from worksheets.writers.word.styles import CODE_EM, code_size

_UNBROKEN_ROWS = 14
_SHORTEST_GAP, _HANDWRITING = 8, 1.7
_BAR = 8
"""Room for the line to the left of a program."""


def tick_runs(choices: tuple[str, ...], ticked: int | None = None, size: float = 0) -> str:
    return run("    ", size=size).join(
        run("☒" if index == ticked else "☐", "TickBox")
        + run(f"\N{NO-BREAK SPACE}{choice}", "Answer" * (index == ticked), size)
        for index, choice in enumerate(choices)
    )


def table_grid(table: Table, place: Place) -> Grid:
    metrics = place.metrics
    try:
        size, widths = table_columns(table, place)
    except DoesNotFit:
        size, widths = metrics.small, [place.width / len(table.header)] * len(table.header)
    size = size if size < metrics.body * 0.9 else 0

    def runs(cell: blocks.Cell) -> str:
        if isinstance(cell, Ticks):
            return tick_runs(cell.choices, cell.right if table.filled else None, size)
        if isinstance(cell, Gap):
            return run(cell.answer * table.filled, "Answer", size)
        return run(cell, size=size)

    def cell_of(cell: blocks.Cell, style: str, look: str = "") -> Cell:
        return Cell([Paragraph(style, runs(cell), align="center")], "center", look)

    shade = tag("shd", val="clear", color="auto", fill=metrics.theme.colors["shade"][1:])
    header = [cell_of(text, "TableHeading", shade) for text in table.header]
    is_written = [not table.filled and any(not isinstance(c, str) for c in r) for r in table.rows]
    return Grid(
        "TableGrid",
        widths,
        [header, *([cell_of(cell, "TableText") for cell in row] for row in table.rows)],
        left=place.left,
        before=metrics.body * 0.8,
        heights=[0, *((metrics.writing_line - 4) * written for written in is_written)],
        has_header=True,
        breaks="never" if len(table.rows) < _UNBROKEN_ROWS else "between-rows",
    )


def code_paragraphs(code: Code, place: Place) -> list[Item]:
    metrics, room = place.metrics, place.width - _BAR
    longest = max(sum(len(p if isinstance(p, str) else p.answer) for p in n) for n in code.lines)
    size = min(code_size(metrics), int(2 * room / CODE_EM / (longest + 1)) / 2)
    across, own_size = int(room / CODE_EM / size) - 1, size * (size < code_size(metrics))
    lines: list[Item] = []
    for number, line in enumerate(code.lines, 1):
        gaps = [len(piece.answer) for piece in line if isinstance(piece, Gap)]
        spare = across - sum(len(piece) for piece in line if isinstance(piece, str))
        # Gaps on a line are equally long, so that their length tells nothing.
        wanted = int(max([*gaps, _SHORTEST_GAP]) * _HANDWRITING)
        blank = min(spare // max(1, len(gaps)), wanted)
        runs = (
            run(piece, size=own_size)
            if isinstance(piece, str)
            else run(piece.answer, "FilledGap", own_size)
            if code.filled
            else run("_" * blank, size=own_size)
            for piece in line
        )
        lines.append(
            Paragraph(
                "Code",
                "".join(runs),
                left=place.left + _BAR,
                before=metrics.body * 0.6 if gaps and not code.filled else None,
                # A program breaks only at its empty lines.
                keep=any(line) and number < len(code.lines),
            )
        )
    return spaced(lines, metrics.body * 0.8)
