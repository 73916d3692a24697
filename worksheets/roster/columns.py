"""Says which columns hold a pupil's name, level, group and class: by headings, or by contents."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from worksheets.files.rows import Row
from worksheets.roster import cells
from worksheets.roster.cells import CLASS, cell_at, cells_in, has_two_words, is_name, mostly
from worksheets.roster.words import half_named_in, heading_kind, is_word, level_of, words_of

MOST_COLUMNS = 200
NAME_KINDS = ("whole", "name", "given", "called", "nickname", "surname", "used_surname", "pupil")
_SCHOOL_YEAR = re.compile(
    r"(?i)(?:(?:year|grade|klasse|stufe|jg|jgst|ks|[yk])\.? ?)?\d{1,2}(?:\.|th|e|[eè]me)? ?[a-z]?"
    r"|ef|[eq][1-4]|sek.*|\w+stufe|c[pem][12]?|(?:vmbo|mavo|havo|vwo).*"
)
_TICK = re.compile(r"[1xX✓✔✗✘☑☒✅•+]\ufe0f?|(?i:yes|ja|y|j)")

NameParts = list[list[int]]
"""The parts of a name in their printed order. A part is the first filled one of its columns."""


class Columns(NamedTuple):
    headings: list[str]
    """The heading of each column, or "" where it has none."""
    names: NameParts
    called: int | None = None
    """A preferred name, which replaces the given name inside a whole name."""
    level: int | None = None
    ticked_levels: Sequence[int] = ()
    """The columns that are headed by a level each, and have a tick for its pupils."""
    group: int | None = None
    class_name: int | None = None
    role: int | None = None
    status: int | None = None
    leaving_date: int | None = None
    identity: Sequence[int] = ()
    """The columns that tell namesakes apart, such as an ID or an e-mail address."""

    @property
    def name_columns(self) -> list[int]:
        return [column for part in self.names for column in part]


NO_COLUMNS = Columns([], [])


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


def find_columns(names: NameParts, headings: list[str], rows: list[Row]) -> Columns:
    """Find the columns besides the names: by their headings, or else by what the rows hold."""
    kinds = columns_by_kind(headings)
    others = [c for c in range(len(headings)) if not any(c in part for part in names)]
    unheaded = [column for column in others if not headings[column]]

    def headed(kind: str) -> list[int]:
        return [column for column in kinds.get(kind, ()) if column in others]

    def holding(test: Callable[[list[str]], bool], columns: list[int]) -> list[int]:
        return [column for column in columns if test(cells_in(rows, column))]

    stages = holding(lambda texts: not _are_school_years(texts), headed("stage"))
    levels = headed("level") + stages + holding(lambda texts: mostly(level_of, texts), unheaded)
    classes = holding(_are_classes, others)
    return Columns(
        headings,
        names,
        called=_first(headed("called")) if len(names) == 1 else None,
        level=_first(levels),
        ticked_levels=_ticked_levels(headings, rows),
        group=_first([column for column in headed("group") if column not in classes]),
        class_name=_first(headed("class") + classes + headed("course")),
        role=_first(holding(_are_roles, others) + headed("role")),
        status=_first(headed("status")),
        leaving_date=_first(headed("leaving")),
        identity=headed("identity") + headed("user_name"),
    )


def _first(columns: list[int]) -> int | None:
    return columns[0] if columns else None


def _are_school_years(texts: list[str]) -> bool:
    """Tell whether cells are school years. Different numbers up to 5 may be a teacher's levels."""
    may_be_levels = len(set(texts)) > 1 and set(texts) <= set("012345")
    return bool(texts) and all(map(_SCHOOL_YEAR.fullmatch, texts)) and not may_be_levels


def _are_classes(texts: list[str]) -> bool:
    do_repeat = len(set(texts)) <= (len(texts) + 1) // 2
    return do_repeat and mostly(lambda text: CLASS.search(text) and cells.is_title(text), texts)


def _are_roles(texts: list[str]) -> bool:
    """Tell whether adults have a job here, where pupils have their role, number or class."""
    jobs = [text for text in texts if cells.is_staff_title(text) or is_word(text, "staff_role")]
    others = [text for text in texts if text not in jobs]
    return bool(jobs) and mostly(lambda t: heading_kind(t) == "pupil" or t[0].isdigit(), others)


def _ticked_levels(headings: list[str], rows: list[Row]) -> list[int]:
    """Return the columns headed by a level, if pupils have one tick there and not their scores."""
    levels = [column for column, heading in enumerate(headings) if level_of(heading)]
    marks = ["".join(cell_at(row, column) for column in levels).strip("0") for row in rows]
    return levels if len(levels) > 1 and mostly(_TICK.fullmatch, [*filter(None, marks)]) else []


def names_by_heading(headings: list[str], rows: list[Row]) -> NameParts:
    """Return the parts of the name that the headings mark, if any."""
    kinds = columns_by_kind(headings)
    filled_columns = {column for row in rows for column, cell in enumerate(row.cells) if cell}

    def used(*wanted: str) -> list[int]:
        return [c for kind in wanted for c in kinds.get(kind, ()) if c in filled_columns]

    def with_names(*wanted: str) -> list[int]:
        return [column for column in used(*wanted) if _are_names(cells_in(rows, column))]

    given = used("given") or used("nickname")
    surname = used("used_surname", "surname")
    # Beside "Student", a "Name" that is the same in every row is that of a course or a test.
    name = sorted(with_names("name", "pupil"), key=lambda c: len(set(cells_in(rows, c))) == 1)[:1]
    if not (given and surname):
        if whole := with_names("whole") + [c for c in name if _is_whole(c, given + surname, rows)]:
            return [whole[:1]]
        # Beside "Surname", "Name" is the given name. Beside "Vorname", it is the surname.
        if surname:
            given = name
        else:
            surname = name
    particle = [c for c in used("particle") if surname and not _is_inside(c, surname[0], rows)]
    parts = [with_names("called") + given, particle, surname, used("second_surname")]
    parts = [part for part in parts if part]
    if len(parts) == 1:
        # A heading that is merged over two columns stands only above the first.
        beside = parts[0][0] + 1
        if headings[beside : beside + 1] == [""] and beside in names_by_content(rows):
            parts.append([beside])
    headed = used(*NAME_KINDS) + [c for kind in NAME_KINDS for c in kinds.get(kind, ())]
    return parts or [[column] for column in headed[:1]]


def _are_names(texts: list[str]) -> bool:
    return mostly(is_name, texts) and not cells.are_user_names(texts)


def _is_whole(name: int, halves: list[int], rows: list[Row]) -> bool:
    """Tell whether a column headed "Name" has whole names, and not just the other half."""
    if halves:
        return _is_inside(halves[0], name, rows)
    return mostly(has_two_words, cells_in(rows, name))


def _is_inside(part: int, whole: int, rows: list[Row]) -> bool:
    """Tell whether the words of one column are mostly among those of another."""

    def has_it_inside(row: Row) -> bool:
        return set(words_of(cell_at(row, part))) < set(words_of(cell_at(row, whole)))

    return mostly(has_it_inside, [row for row in rows if cell_at(row, part)])


def are_particles(texts: list[str]) -> bool:
    return mostly(lambda text: all(is_word(word, "particle") for word in text.split()), texts)


def names_by_content(rows: list[Row]) -> list[int]:
    """Return the columns that seem to hold names, or parts of names."""
    width = min(max((len(row.cells) for row in rows), default=0), MOST_COLUMNS)
    texts = [cells_in(rows, column) for column in range(width)]
    columns = [column for column in range(width) if mostly(is_name, texts[column])]
    # Each sign takes columns away, unless that would leave none.
    signs_of_other_columns: list[Callable[[int], bool]] = [
        lambda c: mostly(lambda text: cells.is_rating(text) or is_word(text, "gender"), texts[c]),
        lambda c: cells.are_user_names(texts[c]) or mostly(cells.is_prose, texts[c]),
        lambda c: 2 * len(texts[c]) <= len(rows) and not are_particles(texts[c]),
        lambda c: 2 * len(set(texts[c])) <= len(texts[c]) > 2 and not are_particles(texts[c]),
        lambda c: not mostly(has_two_words, texts[c]) and _is_inside(c, columns[0], rows),
    ]
    for is_other in signs_of_other_columns:
        columns = [column for column in columns if not is_other(column)] or columns
    return columns
