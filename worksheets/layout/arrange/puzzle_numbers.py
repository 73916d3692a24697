"""Gives the boards of a book room for their numbers, which stand in discs as those of tasks do."""

from collections.abc import Collection

from worksheets.base.papers import MM
from worksheets.layout.arrangement import BoardRow, BoardRows

_BELOW_DISC = 1.2 * MM


def with_numbers(boards: BoardRows, numbers: Collection[str]) -> BoardRows:
    """Return the rows with a disc for each board whose label is one of these numbers."""
    shares_rows = len(boards.rows[0].slots) > 1
    return BoardRows([_numbered_row(row, numbers, shares_rows=shares_rows) for row in boards.rows])


def _numbered_row(row: BoardRow, numbers: Collection[str], *, shares_rows: bool) -> BoardRow:
    """Put a lone board's disc in the margin, and any other above its board."""
    if not any(slot.board.label in numbers for slot in row.slots):
        return row
    metrics = row.column.metrics
    # Coordinates hang into the margin, and leave no room for a disc there.
    hangs = not shares_rows and row.slots[0].picture.left >= metrics.indent - 0.01
    slots = [
        slot._replace(is_numbered=True, label_hangs=hangs) if slot.board.label in numbers else slot
        for slot in row.slots
    ]
    if hangs:
        return row._replace(slots=slots)
    added = metrics.disc + _BELOW_DISC - row.label_height
    # The discs count as part of the gap between two rows.
    gap = max(row.gap - added, 3 * MM)
    return row._replace(slots=slots, label_height=row.label_height + added, gap=gap)
