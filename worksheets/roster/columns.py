"""Says which columns hold a pupil's name, level, group and class: by headings, or by contents."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from worksheets.files.rows import Row
from worksheets.roster.cells import (
    CLASS,
    are_user_names,
    bare_name,
    cell_at,
    cells_in,
    has_two_words,
    is_figure,
    is_name,
    is_prose,
    is_rating,
    is_staff_title,
    mostly,
)
from worksheets.roster.words import half_named_in, heading_kind, is_word, level_of, words_of

MOST_COLUMNS = 200
NAME_KINDS = ("whole", "name", "given", "called", "nickname", "surname", "used_surname", "pupil")
_SCHOOL_YEAR = re.compile(
    r"(?:(?:year|grade|klasse|stufe|jg|jgst|ks|[yk])\.? ?)?\d{1,2}(?:\.|th|e|[eè]me)? ?[a-z]?"
    r"|ef|[eq][1-4]|sek\.? ?(?:i+|[12])|(?:unter|mittel|ober|primar)stufe"
    r"|c[pem][12]?|(?:vmbo|mavo|havo|vwo).*",
    re.IGNORECASE,
)
_TICK = re.compile(r"[1xX✓✔✗✘☑☒✅•+]\ufe0f?|(?i:yes|ja|y|j)")

NameParts = tuple[tuple[int, ...], ...]
"""The parts of a name in their printed order. A part is the first filled one of its columns."""


class Columns(NamedTuple):
    names: NameParts = ()
    called: int | None = None
    """A preferred name, which replaces the given name inside a whole name."""
    level: int | None = None
    ticked_levels: tuple[tuple[int, str], ...] = ()
    """A column and its heading for each level, where levels are ticked."""
    group: int | None = None
    class_name: int | None = None
    role: int | None = None
    status: int | None = None
    leaving_date: int | None = None
    identity: tuple[int, ...] = ()
    """The columns that tell namesakes apart, such as an ID or an e-mail address."""

    @property
    def name_columns(self) -> list[int]:
        return [column for part in self.names for column in part]

    def filled_name_columns(self, row: Row) -> list[int]:
        """Return the column of each part of the name that this row has."""
        candidates = ([column for column in part if cell_at(row, column)] for part in self.names)
        return [columns[0] for columns in candidates if columns]

    def name_in(self, row: Row) -> str:
        name = ""
        for column in self.filled_name_columns(row):
            part = bare_name(row.cells[column])
            # A preferred name may be a whole one, and so have the surname already.
            is_there = len(self.names[0]) > 1 and name.endswith(f" {part}")
            if part.strip("-–—") and not is_there:
                name = f"{name} {part}".strip()
        return _with_preferred_name(name, bare_name(cell_at(row, self.called)))

    def level_in(self, row: Row) -> str:
        ticked = [level for column, level in self.ticked_levels if cells_in([row], column)]
        return ", ".join(ticked) or cell_at(row, self.level)


def _with_preferred_name(name: str, preferred: str) -> str:
    preferred_words, words = set(words_of(preferred)), set(words_of(name))
    if not name or not is_name(preferred) or preferred_words <= words:
        return name
    if preferred_words & words:
        return preferred
    surname, comma, _ = name.partition(",")
    return f"{surname}, {preferred}" if comma else " ".join([preferred, *name.split()[1:]])


def heading_at(headings: Sequence[str], column: int) -> str:
    return headings[column] if column < len(headings) else ""


def width_of(rows: list[Row]) -> int:
    return min(max((len(row.cells) for row in rows), default=0), MOST_COLUMNS)


def columns_by_kind(headings: Sequence[str]) -> dict[str, list[int]]:
    """Return the columns under each kind of heading.

    A heading that only contains a listed one counts where no listed one is there. A heading that
    comes again belongs to somebody else, such as a parent, and is passed over.
    """
    listed: dict[str, list[int]] = {}
    contained: dict[str, list[int]] = {}
    for heading in dict.fromkeys(filter(None, headings[:MOST_COLUMNS])):
        if kind := heading_kind(heading):
            listed.setdefault(kind, []).append(headings.index(heading))
        elif half := half_named_in(heading):
            contained.setdefault(half, [headings.index(heading)])
    return contained | listed


def columns_for(names: NameParts, headings: Sequence[str], rows: list[Row]) -> Columns:
    """Find the columns besides the names: by their headings, or else by what the rows hold."""
    kinds = columns_by_kind(headings)
    width = max(width_of(rows), len(headings))
    others = [column for column in range(width) if not any(column in part for part in names)]
    unheaded = [column for column in others if not heading_at(headings, column)]

    def headed(*wanted: str) -> list[int]:
        return [column for kind in wanted for column in kinds.get(kind, ()) if column in others]

    def holding(test: Callable[[list[str]], bool], columns: list[int]) -> list[int]:
        return [column for column in columns if test(cells_in(rows, column))]

    stages = holding(lambda cells: not _are_school_years(cells), headed("stage"))
    levels = headed("level") + stages + holding(lambda cells: mostly(level_of, cells), unheaded)
    classes = holding(_are_classes, others)
    return Columns(
        names,
        level=_first(levels),
        ticked_levels=() if levels else _ticked_levels(headings, rows),
        group=_first(column for column in headed("group") if column not in classes),
        class_name=_first(headed("class") + classes + headed("course")),
        role=_first(holding(_are_roles, others) + headed("role")),
        status=_first(headed("status")),
        leaving_date=_first(headed("leaving")),
        identity=tuple(headed("identity", "user_name") + holding(_are_addresses, unheaded)),
    )


def _first(columns: Iterable[int]) -> int | None:
    return next(iter(columns), None)


def _are_school_years(cells: list[str]) -> bool:
    """Tell whether cells are school years. Different numbers up to 5 may be a teacher's levels."""
    may_be_levels = len(set(cells)) > 1 and set(cells) <= set("012345")
    return bool(cells) and all(map(_SCHOOL_YEAR.fullmatch, cells)) and not may_be_levels


def _are_classes(cells: list[str]) -> bool:
    def is_class(cell: str) -> bool:
        *before, last = cell.split()
        return bool(CLASS.fullmatch(last)) and all(is_word(word, "class") for word in before)

    return mostly(is_class, cells) and len(set(cells)) <= (len(cells) + 1) // 2


def _are_roles(cells: list[str]) -> bool:
    """Tell whether cells are roles. Where pupils have a number or class, adults may have a job."""
    has_staff = any(map(is_staff_title, cells))
    has_pupils = any(heading_kind(cell) == "pupil" for cell in cells)
    if has_staff and mostly(lambda cell: cell.isdigit() or CLASS.fullmatch(cell), cells):
        return True
    return has_pupils and mostly(_is_role, cells)


def _is_role(cell: str) -> bool:
    return heading_kind(cell) == "pupil" or is_word(cell, "staff", "staff_role")


def _are_addresses(cells: list[str]) -> bool:
    return mostly(lambda cell: "@" in cell, cells) and 2 * len(set(cells)) > len(cells)


def _ticked_levels(headings: Sequence[str], rows: list[Row]) -> tuple[tuple[int, str], ...]:
    """Return the columns headed by a level, if pupils have one tick there and not their scores."""
    levels = tuple((column, text) for column, text in enumerate(headings) if level_of(text))
    marks = ["".join(mark for c, _ in levels for mark in cells_in([row], c)) for row in rows]
    return levels if len(levels) > 1 and mostly(_TICK.fullmatch, [*filter(None, marks)]) else ()


def headed_columns(headings: Sequence[str], rows: list[Row]) -> Columns:
    """Find all columns of a table whose headings say where the names are."""
    kinds = columns_by_kind(headings)

    def used(*wanted: str) -> tuple[int, ...]:
        headed = (column for kind in wanted for column in kinds.get(kind, ()))
        return tuple(column for column in headed if any(cell_at(row, column) for row in rows))

    def with_names(*wanted: str) -> tuple[int, ...]:
        return tuple(c for c in used(*wanted) if _are_names(cells_in(rows, c)))

    called = with_names("called")[:1]
    given = used("given") or (() if called else used("nickname"))
    surname = used("used_surname", "surname")
    # Beside "Student", a "Name" that is the same in every row is that of a course or a test.
    name = sorted(with_names("name", "pupil"), key=lambda c: len(set(cells_in(rows, c))) == 1)[:1]
    if not (given and surname):
        whole = [*with_names("whole")]
        half = given or surname
        if name and _is_whole(name[0], half, rows):
            whole += name
        if whole:
            return columns_for(((whole[0],),), headings, rows)._replace(called=_first(called))
        # Beside "Surname", "Name" is the given name. Beside "Vorname", it is the surname.
        if surname:
            given = tuple(name)
        else:
            surname = tuple(name)
    particle = tuple(c for c in used("particle") if surname and not _is_inside(c, surname[0], rows))
    parts = tuple(filter(None, (called + given, particle, surname, used("second_surname"))))
    if not parts:
        headed = [column for kind in NAME_KINDS for column in kinds.get(kind, ())]
        parts = ((used(*NAME_KINDS) or (*headed, 0))[:1],)
    elif len(parts) == 1:
        # A heading that is merged over two columns stands only above the first.
        beside = parts[0][0] + 1
        if not heading_at(headings, beside) and beside in names_by_content(rows):
            parts += ((beside,),)
    return columns_for(parts, headings, rows)


def _is_whole(name: int, half: tuple[int, ...], rows: list[Row]) -> bool:
    """Tell whether a column headed "Name" has whole names, and not just the other half."""
    if half:
        return _is_inside(half[0], name, rows)
    return mostly(has_two_words, cells_in(rows, name))


def _are_names(cells: list[str]) -> bool:
    return mostly(is_name, cells) and not are_user_names(cells)


def _is_inside(part: int, whole: int, rows: list[Row]) -> bool:
    """Tell whether the words of one column are mostly among those of another."""

    def has_it_inside(row: Row) -> bool:
        return set(words_of(cell_at(row, part))) < set(words_of(cell_at(row, whole)))

    return mostly(has_it_inside, [row for row in rows if cell_at(row, part)])


def are_particles(cells: list[str]) -> bool:
    return mostly(lambda cell: all(is_word(word, "particle") for word in cell.split()), cells)


def names_by_content(rows: list[Row]) -> list[int]:
    """Return the columns that seem to hold names, or parts of names."""
    cells = {column: cells_in(rows, column) for column in range(width_of(rows))}
    columns = [column for column in cells if mostly(is_name, cells[column])]

    def is_half_of_another(column: int) -> bool:
        is_inside = any(_is_inside(column, other, rows) for other in columns[:10])
        return is_inside and not mostly(has_two_words, cells[column])

    # Each sign takes columns away, unless that would leave none.
    signs_of_other_columns: list[Callable[[int], bool]] = [
        lambda c: mostly(is_rating, cells[c]) or mostly(is_figure, cells[c]),
        lambda c: mostly(lambda cell: is_word(cell, "gender") or _is_role(cell), cells[c]),
        lambda c: are_user_names(cells[c]),
        lambda c: 2 * len(cells[c]) <= len(rows) and not are_particles(cells[c]),
        lambda c: 2 * len(set(cells[c])) <= len(cells[c]) > 2 and not are_particles(cells[c]),
        lambda c: mostly(is_prose, cells[c]),
        is_half_of_another,
    ]
    for is_other in signs_of_other_columns:
        columns = [column for column in columns if not is_other(column)] or columns
    return columns
