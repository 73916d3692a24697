"""Makes the notices about the columns and the names that a teacher should look at again."""

import re
from collections import Counter
from collections.abc import Iterator
from statistics import median

from worksheets.base.levels import LEVELS
from worksheets.base.limits import MOST_FAULTS
from worksheets.base.phrases import AllOf, AnyOf
from worksheets.base.problems import Problem, problem, quoted
from worksheets.files.rows import column_letters
from worksheets.roster.blocks import SAMPLE_ROWS
from worksheets.roster.cells import (
    are_user_names,
    cells_in,
    has_two_words,
    is_name,
    is_prose,
    is_rating,
    mostly,
)
from worksheets.roster.columns import heading_at
from worksheets.roster.entries import Entry, split_at_and
from worksheets.roster.pupils import namesakes
from worksheets.roster.sheets import ListSheet, are_written_once
from worksheets.roster.words import heading_kind, is_word

_MOST_COLUMNS = 40
_MOST_VALUES_NAMED = 3
_TELLS_NAMESAKES_APART = re.compile(r"(?<=\S) (?:\([^()]*\)|\d\d?$)")
_NO_PART_OF_A_NAME = re.compile(
    r"[\d!#$%&()*+/:;<=>?@\[\]^_{|}~•←-⯿]|(?:^| )[-–—.,]|[-–—,]$|\w{3}\.[a-z]|[a-z]{4}\.$"
    r"|^[A-Z]{3}[a-z]"
)


def doubts_about(sheet: ListSheet) -> list[Problem]:
    pupils = [entry for entry in sheet.entries if entry.is_pupil]
    notices = [*_about_name_columns(sheet, pupils), *_about_other_columns(sheet, pupils)]
    for code, entry in (_doubtful_names(pupils) + _with_twice_the_rows(sheet))[:MOST_FAULTS]:
        place = sheet.table.where(entry.row.line)
        notices.append(
            problem(code, place=place, name=quoted(entry.name), typed=quoted(entry.typed))
        )
    return notices


def _about_name_columns(sheet: ListSheet, pupils: list[Entry]) -> Iterator[Problem]:
    block = sheet.block
    headings = [heading_at(block.headings, c) for c in block.columns.name_columns]
    names = [entry.name for entry in pupils]
    if are_user_names(names) or [*map(heading_kind, headings)] == ["user_name"]:
        yield problem("user-names", name=quoted(names[0]))
    if block.is_chosen:
        return
    if len(block.columns.names) > 1 and not headings[-1]:
        letters = ",".join(map(column_letters, reversed(block.columns.name_columns)))
        yield problem("name-columns-joined", name=quoted(names[0]), letters=letters)
    for heading in filter(None, headings[:1]):
        if block.headings.count(heading) > 1:
            yield problem("heading-repeated", heading=quoted(heading))


def _about_other_columns(sheet: ListSheet, pupils: list[Entry]) -> Iterator[Problem]:
    """Yield notices about a column that was not used, or not as the teacher may expect."""
    columns = sheet.block.columns
    rows = [entry.row for entry in pupils[:SAMPLE_ROWS] if entry.columns == columns]
    used = {*columns.name_columns, columns.level, columns.group, columns.class_name, columns.role}
    used.update(column for column, _ in columns.ticked_levels)
    unused = {c: cells_in(rows, c) for c in range(_MOST_COLUMNS) if c not in used}
    has_half_names = not mostly(has_two_words, [entry.name for entry in pupils])

    def may_hold_names(column: int) -> bool:
        cells = unused[column]
        heading = heading_at(sheet.block.headings, column)
        if not mostly(is_name, cells) or are_user_names(cells) or is_word(cells[0], "gender"):
            return False
        is_varied = 2 * len(set(cells)) > len(rows)
        return not heading or (has_half_names and is_varied and not heading_kind(heading))

    rated = [cells for cells in unused.values() if mostly(is_rating, cells)]
    named = [unused[column] for column in unused if may_hold_names(column)]
    if rated and columns.level is None:
        yield _about_values("levels-unread", rated[0])
    elif named and not sheet.block.is_chosen:
        yield _about_values("column-unread", named[0])
    for cells in ([entry.level for entry in pupils], [entry.group for entry in pupils]):
        if are_written_once(cells) and len(set(cells)) > 2:
            yield _about_values("written-once", cells)


def _about_values(code: str, cells: list[str]) -> Problem:
    values = [*dict.fromkeys(filter(None, cells))][:_MOST_VALUES_NAMED]
    return problem(code, values=AllOf(map(quoted, values)), levels=AnyOf(LEVELS))


def _doubtful_names(pupils: list[Entry]) -> list[tuple[str, Entry]]:
    """Return the code of a notice, and its pupil, for each name that deserves a look."""
    doubts = [(entry.doubt, entry) for entry in pupils if entry.doubt]
    for places in namesakes(entry.name for entry in pupils):
        if has_two_words(pupils[places[-1]].name):
            doubts.append(("pupil-twice", pupils[places[-1]]))
    # One example is enough for these, since a whole list may be typed alike.
    examples: dict[str, Entry] = {}
    is_user_list = are_user_names([entry.name for entry in pupils])
    for entry in pupils:
        if entry.is_shortened:
            examples.setdefault("name-trimmed", entry)
        if _are_several(entry, is_alone=len(pupils) == 1):
            examples.setdefault("pupils-together", entry)
        elif _has_extras(entry.name) and not entry.doubt and not is_user_list:
            examples.setdefault("name-with-extras", entry)
    return [*examples.items(), *doubts]


def _with_twice_the_rows(sheet: ListSheet) -> list[tuple[str, Entry]]:
    """Name those who have the rows of two pupils, in a table with a row for each mark."""
    counts = Counter(e.person for e in sheet.entries if e.is_pupil or e.reason == "repeated")
    twice_the_usual = 2 * median(counts.values())
    unknown = (entry for entry in sheet.entries if entry.is_pupil and not entry.identity)
    return [("pupil-many-rows", e) for e in unknown if counts[e.person] >= twice_the_usual > 2]


def _has_extras(name: str) -> bool:
    has_signs = _NO_PART_OF_A_NAME.search(_TELLS_NAMESAKES_APART.sub("", name))
    return bool(has_signs and not name.isdecimal()) or (name[0].isupper() and is_prose(name))


def _are_several(entry: Entry, *, is_alone: bool) -> bool:
    """Tell whether one name looks like those of several pupils, who will then share a sheet."""
    parts = split_at_and(entry.name)
    if entry.name.count(",") != 1:
        parts = [part for names in parts for part in re.split("[,;]", names) if part.strip()]
    if len(parts) > 1 and all(map(is_name, parts)):
        return True
    # One name may be broken over two lines of its cell.
    lines = [line for line in "".join(entry.name_cells[:1]).splitlines() if is_name(line)]
    if len(lines) > 2 or (len(lines) == 2 and all(map(has_two_words, lines))):
        return True
    return is_alone and len(entry.name.split()) > 4
