"""Says from their headings which columns hold a pupil's name, level, group and class."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from worksheets.base.problems import Problem
from worksheets.files.rows import Row
from worksheets.roster.cells import (
    CLASS,
    are_logins,
    bare_name,
    has_two_words,
    is_name,
    is_telling,
    mostly,
    value,
    values,
)
from worksheets.roster.words import has_word, is_only, level_of, role_of, words_of

MOST_COLUMNS = 200
NAME_ROLES = ("whole", "name", "given", "called", "nickname", "surname", "used_surname", "pupil")
_SAMPLE_ROWS = 60
_SCHOOL_YEAR = re.compile(
    r"(?:(?:year|grade|klasse|stufe|jg|jgst|ks|[yk])\.? ?)?(\d{1,2})(?:\.|th|e|[eè]me)? ?([a-z]?)"
    r"|ef|[eq][1-4]|sek\.? ?(?:i+|[12])|(?:unter|mittel|ober|primar)stufe"
    r"|c[pem][12]?|(?:vmbo|mavo|havo|vwo).*",
    re.IGNORECASE,
)
_TICK = re.compile(r"[1xX✓✔✗✘☑☒✅•+]\ufe0f?|(?i:yes|ja|y|j)")

Roles = dict[str, list[int]]


class Columns(NamedTuple):
    names: tuple[tuple[int, ...], ...]
    """For each part of the name, in the order of print, the columns of which the first filled
    one counts."""
    called: int | None = None
    """Replaces the given name inside a whole name."""
    level: int | None = None
    group: int | None = None
    class_: int | None = None
    role: int | None = None
    status: int | None = None
    exit: int | None = None
    ticked: tuple[tuple[int, str], ...] = ()
    """A column for each level, with its heading."""

    def level_in(self, row: Row) -> str:
        ticked = (level for column, level in self.ticked if is_telling(value(row, column)))
        return ", ".join(ticked) if self.ticked else value(row, self.level)

    def parts(self, row: Row) -> list[str]:
        return [next(filter(None, (value(row, c) for c in part)), "") for part in self.names]

    def name(self, row: Row) -> str:
        first, *rest = [bare_name(part) for part in self.parts(row)]
        surname = " ".join(part for part in rest if part.strip("-–—"))
        # A preferred name may be a whole one.
        is_whole = len(self.names[0]) > 1 and rest and first.endswith(f" {rest[-1]}")
        name = first if is_whole else f"{first} {surname}".strip()
        return _called(name, bare_name(value(row, self.called)))


class Block(NamedTuple):
    """Rows under one row of headings, or under none."""

    columns: Columns
    rows: list[Row]
    title: str = ""
    remarks: tuple[Problem, ...] = ()


def _called(name: str, called: str) -> str:
    if not name or not is_name(called) or set(words_of(called)) <= set(words_of(name)):
        return name
    if set(words_of(called)) & set(words_of(name)):
        return called
    surname, comma, _ = name.partition(",")
    return f"{surname}, {called}" if comma else " ".join([called, *name.split()[1:]])


def roles_of(cells: Sequence[str]) -> Roles:
    roles: Roles = {}
    for column, cell in enumerate(cells[:MOST_COLUMNS]):
        if is_telling(cell) and (role := role_of(cell)):
            roles.setdefault(role, []).append(column)
    for columns in roles.values():
        columns.sort(key=lambda column: has_word(cells[column], "legal"))
    return roles


def by_headings(cells: Sequence[str], rows: list[Row]) -> Columns:
    roles, sample = roles_of(cells), rows[:_SAMPLE_ROWS]

    def first(*kinds: str) -> int | None:
        return next((column for kind in kinds for column in roles.get(kind, ())), None)

    stages = (c for c in roles.get("stage", ()) if not _is_school_year(values(sample, c)))
    level = first("level") if "level" in roles else next(stages, None)
    if level is None:
        level = level_by_content(sample, [c for c, cell in enumerate(cells) if not cell][:20])
    names, called = _names(roles, cells, sample)
    others = [c for c in range(len(cells)) if not any(c in part for part in names)]
    role = first("role") if "role" in roles else role_by_content(sample, others)
    class_ = first("class", "course")
    columns = Columns(
        names, called, level, first("group"), class_, role, first("status"), first("exit")
    )
    if level is None and (ticked := _ticked(cells, sample)):
        return columns._replace(level=ticked[0][0], ticked=ticked)
    return columns


def _ticked(cells: Sequence[str], rows: list[Row]) -> tuple[tuple[int, str], ...]:
    """A record of solved puzzles has the same headings, but figures or several ticks in a row."""
    levels = tuple((column, cell) for column, cell in enumerate(cells) if level_of(cell))
    ticks = [[value(r, c) for c, _ in levels if is_telling(value(r, c))] for r in rows]
    are_single = mostly(
        lambda own: len(own) == 1 and _TICK.fullmatch(own[0]), [*filter(None, ticks)]
    )
    return levels if levels[1:] and are_single else ()


def level_by_content(rows: list[Row], columns: Sequence[int]) -> int | None:
    def has_levels(column: int) -> bool:
        # The first column may have the names, and some levels are surnames too.
        cells = values(rows, column)
        is_beside = column or (all(map(level_of, cells)) and len(set(cells)) < len(cells))
        return bool(is_beside) and mostly(level_of, cells)

    return next(filter(has_levels, columns), None)


def role_by_content(rows: list[Row], columns: Sequence[int]) -> int | None:
    def is_role(cell: str) -> bool:
        return role_of(cell) == "pupil"

    def has_roles(cells: list[str]) -> bool:
        # Where pupils have their class, an adult may have their job.
        has_staff = mostly(CLASS.fullmatch, cells) and any(is_only(c, "staff") for c in cells)
        return has_staff or mostly(is_role, cells)

    return next((c for c in columns[:20] if has_roles([value(row, c) for row in rows])), None)


def _names(
    roles: Roles, cells: Sequence[str], rows: list[Row]
) -> tuple[tuple[tuple[int, ...], ...], int | None]:
    def of(*kinds: str) -> tuple[int, ...]:
        # A heading that comes again belongs to somebody else, such as a parent.
        found = [column for kind in kinds for column in roles.get(kind, ())]
        own = (column for column in found if cells.index(cells[column]) == column)
        return tuple(column for column in own if any(value(row, column) for row in rows))

    def named(*kinds: str) -> tuple[int, ...]:
        held = {column: values(rows, column) for column in of(*kinds)}
        return tuple(c for c in held if mostly(is_name, held[c]) and not are_logins(held[c]))[:1]

    called, surname = named("called"), of("used_surname", "surname")
    given = of("given") or (() if called else of("nickname"))
    # Beside "Student", a "Name" that is the same in every row is a course's or a test's.
    is_constant = any(len(set(values(rows, c))) == 1 < len(rows) for c in named("name"))
    name = (named("pupil") if is_constant else ()) or named("name") or named("pupil")
    if not (given and surname):
        if whole := named("whole"):
            return (whole,), next(iter(called), None)
        half = given or surname
        if name and (_holds(rows, name[0], half[0]) if half else _is_whole(rows, name[0], called)):
            return (name,), next(iter(called), None)
        # Beside "Vorname", "Name" is the surname; beside "Surname", it is the given name.
        given, surname = (given or name, surname) if surname else (given, name)
    if not (called or given or surname):
        unproven = [column for kind in NAME_ROLES for column in roles.get(kind, ())]
        return ((of(*NAME_ROLES) or tuple(unproven))[:1],), None
    particle = tuple(c for c in of("particle") if not _holds(rows, (*surname, c)[0], c))
    parts = (called + given, particle if surname else (), surname, of("second_surname"))
    return tuple(filter(None, parts)), None


def _holds(rows: list[Row], whole: int, part: int) -> bool:
    pairs = [(value(row, part), value(row, whole)) for row in rows if value(row, part)]
    return mostly(lambda pair: set(words_of(pair[0])) < set(words_of(pair[1])), pairs)


def _is_whole(rows: list[Row], name: int, called: tuple[int, ...]) -> bool:
    return not called or mostly(has_two_words, values(rows, name))


def _is_school_year(cells: list[str]) -> bool:
    """Different numbers up to 5 could be the teacher's own levels, so they are not ignored."""
    years = [_SCHOOL_YEAR.fullmatch(cell) for cell in set(cells)]
    if not years or not all(years):
        return False
    return len(years) == 1 or any(
        not year[0].isdecimal() or int(year[0]) > 5 for year in years if year
    )
