"""Puts together a table that was pasted with each cell on a line of its own."""

from worksheets.files.rows import Row, Table
from worksheets.roster.cells import has_two_words, is_name, mostly
from worksheets.roster.columns import NAME_ROLES, roles_of
from worksheets.roster.words import role_of

_MOST_TITLES, _MOST_COLUMNS = 4, 10


def unstacked(rows: list[Row], table: Table) -> list[Row]:
    """Any other rows come back as they are."""
    start = next((n for n, row in enumerate(rows[:_MOST_TITLES]) if role_of(row.text)), None)
    if start is None or (table.separator != "," and any(row.cells[1:] for row in rows)):
        return rows
    own = rows[start:]
    if any(row.cells[1:] for row in own[:2]) or not own[2:] or not role_of(own[1].text):
        return rows
    texts = [row.text for row in own]
    for width in range(2, _MOST_COLUMNS + 1):
        if _is_table(texts, width):
            lines = [texts[n : n + width] for n in range(0, len(texts), width)]
            return rows[:start] + [
                # Numbered like this, the rows have no gaps between them.
                Row(own[0].line + n, cells, "\t".join(cells), range(width))
                for n, cells in enumerate(lines)
            ]
    if _has_halves(texts[:3]) and not mostly(has_two_words, [*filter(is_name, texts[3:])]):
        raise table.refusal(own[0].line, "cells-stacked")
    return rows


def _is_table(texts: list[str], width: int) -> bool:
    headings, columns = texts[:width], [texts[width + n :: width] for n in range(width)]
    if len(texts) % width or not columns[0] or not roles_of(headings).keys() & NAME_ROLES:
        return False
    kinds = [{*map(is_name, column)} for column in columns]
    if any(
        kind - {True} for kind, h in zip(kinds, headings, strict=True) if role_of(h) in NAME_ROLES
    ):
        return False
    if {False} in kinds:
        return all(len(kind) == 1 for kind in kinds)
    return _has_halves(headings) and all(map(role_of, headings))


def _has_halves(headings: list[str]) -> bool:
    roles = roles_of(headings).keys()
    return bool(roles & {"given", "called"} and roles & {"surname", "name"})
