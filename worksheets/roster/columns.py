"""Finds the columns of a class list that hold names and levels."""

import re
from collections.abc import Callable
from typing import NamedTuple

from worksheets.files.rows import Row, Table
from worksheets.roster.headings import Role, is_group, level_of, role_of

_HEADING_WITHIN = 30
_MOST_COLUMNS = 200
_NAME_ROLES: tuple[Role, ...] = ("name", "given", "surname", "pupil")
_SCHOOL_YEAR = re.compile(
    r"(?:(?:year|grade|klasse|stufe|jg|jgst|ks|[yk])\.? ?)?(\d{1,2})(?:\.|th)? ?([a-z]?)"
    r"|ef|[eq][1-4]|sek\.? ?(?:i+|[12])|(?:unter|mittel|ober|primar)stufe",
    re.IGNORECASE,
)
_CLASS = r"klasse|class|year|grade|form|kurs|course|gruppe|group|period|jahrgang|schuljahr"
_TITLE = re.compile(
    rf"(?:{_CLASS}|total|summe|gesamt|anzahl|stand|date|datum)\b\W*(?:\d.*|(?<=:).*|: .*)"
    r"|(?:total|summe|gesamt|insgesamt|points possible)\W*"
    r"|\d+ (?:pupils|students|schüler\S*|kinder)"
    r"|(?:(?:klassen|namens?|schüler|kurs|teilnehmer)liste|(?:class|name) ?list|(?:class )?roster)"
    r"\b.*|[^:]*:",
    re.IGNORECASE,
)
NUMBERING = re.compile(r"(?:\(?\d{1,4}(?:[.):]\s*|\s+(?:[-–]\s+)?)|[-*•–]\s+)(?=[^\W\d])")


class Columns(NamedTuple):
    names: tuple[int, ...]
    """In the order in which they print. With none, the whole line is the name."""
    level: int | None
    rows: list[Row]
    """The rows that may hold pupils."""
    group: int | None = None


def value(row: Row, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def is_title(text: str) -> bool:
    """A line such as "Class 7b", "Total: 24" or "Girls:", which is nobody's name."""
    return bool(_TITLE.fullmatch(text[:200]))


def is_aside(row: Row) -> bool:
    """A title or a total, with no name beside it."""
    first, *others = filter(None, row.cells)
    return is_title(first) and not any(cell[0].isalpha() for cell in others)


def by_headings(rows: list[Row]) -> Columns | None:
    candidates = [(_roles(row), index) for index, row in enumerate(rows[:_HEADING_WITHIN])]
    named = [
        (roles, index)
        for roles, index in candidates
        if roles.keys() & _NAME_ROLES
        and not _is_form_field(rows[index], roles)
        and not _is_pupil(rows, index, roles)
    ]
    if not named:
        return None
    # A title may use one of the words, but the row of headings uses the most.
    roles, index = max(named, key=lambda pair: (len(pair[0]), "pupil" not in pair[0], -pair[1]))
    heading = rows[index]
    body = [row for row in rows[index + 1 :] if row.cells != heading.cells]
    if len(heading.cells) == 1 and all("," in row.text for row in body if len(row.cells) > 1):
        return Columns((), None, body)
    level = roles.get("level")
    if level is None and "stage" in roles and not _is_school_year(body, roles["stage"]):
        level = roles["stage"]
    groups = (n for n, cell in enumerate(heading.cells[:_MOST_COLUMNS]) if is_group(cell))
    return Columns(_name_columns(roles, body), level, body, next(groups, None))


def _roles(row: Row) -> dict[Role, int]:
    cells = row.cells[:_MOST_COLUMNS]
    has_given = any(role_of(cell) in ("given", "name") for cell in cells if cell)
    roles: dict[Role, int] = {}
    for column, cell in enumerate(cells):
        if cell and (role := role_of(cell, has_given=has_given)):
            roles.setdefault(role, column)
    return roles


def _is_form_field(row: Row, roles: dict[Role, int]) -> bool:
    """Above a list, "Name:" may be followed by the teacher's."""
    filled = [cell for cell in row.cells if cell]
    return len(roles) == 1 and len(filled) > 1 and filled[0][-1] == ":" != filled[1][-1]


def _is_pupil(rows: list[Row], index: int, roles: dict[Role, int]) -> bool:
    """Child, Kind and Last are also surnames."""
    row = rows[index]
    if len(roles) > 1 or "name" in row.text.casefold() or not all(map(_is_name, row.cells)):
        return False
    alike = [above for above in rows[:index] if all(map(_is_name, above.cells))]
    return len(alike) > 2 or (len(row.cells) == 2 and ", " in row.text)


def _name_columns(roles: dict[Role, int], rows: list[Row]) -> tuple[int, ...]:
    given, surname = roles.get("given"), roles.get("surname")
    if given is not None and surname is not None:
        return given, surname
    name = roles.get("name")
    if name is None and "pupil" in roles and _mostly(_is_name, _values(rows, roles["pupil"])):
        name = roles["pupil"]
    part = surname if given is None else given
    if part is None:
        return (roles.get("name", roles.get("pupil", 0)),)
    if name is None:
        return (part,)
    # Beside "Vorname", "Name" is the surname, unless it holds the whole name.
    pairs = [(value(row, part), value(row, name)) for row in rows if value(row, part)]
    if 2 * sum(piece in whole and " " in whole for piece, whole in pairs) > len(pairs):
        return (name,)
    return (name, part) if given is None else (part, name)


def _is_school_year(rows: list[Row], column: int) -> bool:
    """Different numbers up to 5 could be the teacher's own levels, so they are not ignored."""
    years = [_SCHOOL_YEAR.fullmatch(cell) for cell in set(_values(rows, column))]
    if not years or not all(years):
        return False
    return len(years) == 1 or any(
        not year[0].isdecimal() or int(year[0]) > 5 for year in years if year
    )


def by_content(rows: list[Row], table: Table) -> Columns:
    rows = _without_titles(rows)
    if rows and _roles(rows[0]).keys() - set(_NAME_ROLES):
        raise table.refusal(rows[0].line, "no-name-heading")
    width = min(max((len(row.cells) for row in rows), default=0), _MOST_COLUMNS)
    used = {column: values for column in range(width) if (values := _values(rows, column))}
    if len(used) == 1 and table.separator != ",":
        return Columns(tuple(used), None, rows)
    level = next((column for column in used if column and _mostly(level_of, used[column])), None)
    names = [column for column in used if column != level and _mostly(_is_name, used[column])]
    # "Surname, Given" is one name, but a line of many names is not.
    are_pairs = 2 * sum(len(row.cells) > 2 for row in rows) < len(rows)
    if width <= 1 or (table.separator == "," and len(names) == len(used) and are_pairs):
        return Columns((), None, rows)
    if len(names) == 1:
        return Columns((names[0],), level, rows)
    raise table.refusal(rows[0].line, "unclear-name-columns")


def _without_titles(rows: list[Row]) -> list[Row]:
    """Drop the first rows if they are unlike all the others."""
    rows = [row for row in rows if not is_aside(row)]
    marks: tuple[Callable[[Row], object], ...] = (
        lambda row: NUMBERING.match(row.text) or row.cells[0].rstrip(".").isdecimal(),
        lambda row: not re.search(r"\d", row.text),
        lambda row: ";" in row.text.strip(";") or "\t" in row.text,
    )
    for is_like_others in marks:
        likes = [bool(is_like_others(row)) for row in rows]
        titles = likes.count(False)
        if titles <= 3 and len(rows) > 2 * titles and not any(likes[:titles]):
            rows = rows[titles:]
    return rows


def _values(rows: list[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := value(row, column))]


def _mostly(holds: Callable[[str], object], values: list[str]) -> bool:
    return 2 * sum(bool(holds(cell)) for cell in values) > len(values)


def _is_name(cell: str) -> bool:
    """Not a number, a date, a class, an address or a letter for the gender."""
    start = NUMBERING.match(cell)
    rest = cell[start.end() if start else 0 :]
    is_word = rest[:1].isalpha() and (len(rest) > 1 or not rest.isascii())
    return is_word and "@" not in rest and not is_title(rest) and not re.search(r"\w\d", rest)
