"""Tells pupils from other rows: by telling words, and by how a row differs from the others."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import median_low

from worksheets.files.rows import Row
from worksheets.roster.cells import (
    DATE,
    ERROR,
    NUMBER,
    NUMBERING,
    YEAR,
    filled,
    has_two_words,
    is_address,
    is_aside,
    is_id,
    is_name,
    is_prose,
    is_staff_title,
    is_title,
    is_written_date,
    mostly,
    value,
)
from worksheets.roster.classes import class_in, group_in
from worksheets.roster.columns import Block, Columns
from worksheets.roster.entries import Entry
from worksheets.roster.looks import odd_names, odd_rows
from worksheets.roster.repeats import mark_repeats
from worksheets.roster.trimming import trim_names
from worksheets.roster.words import has_word, is_only, is_word, words_of

_SAMPLE_ROWS, _MOST_COLUMNS = 100, 40
_EXAMPLE = re.compile(r"\(?(?:e\.g\.|z\. ?B\.|p\. ?e[xj]\.|bijv\.) ")
_PAGE_OF = re.compile(r"(\w+) \d+ ?(?:/|\w{2,3}) ?\d+")
_MARKS_OF_A_PUPIL = (is_address, is_id, DATE.match)


def sifted(blocks: list[Block]) -> list[Entry]:
    entries: list[Entry] = []
    seen: set[frozenset[str]] = set()
    first: Block | None = None
    for block in blocks:
        own = list(_entries(block))
        _carry_classes_down(own)
        mark_repeats(own)
        pupils = [entry for entry in own if not entry.reason]
        names = [frozenset(words_of(entry.name)) for entry in pupils]
        is_class = bool(class_in(block.title))
        is_beside = bool(first and block.rows and block.rows[0].line <= first.rows[-1].line)
        is_section = bool(names and block.title) and not is_title(block.title)
        repeats = (len(names) > 1 or is_section) and seen.issuperset(names)
        # The next page has the same columns, and the next class has its name above it.
        differs = first and block.columns.names != first.columns.names and block.title
        if (repeats or differs) and not (is_class or is_beside):
            for entry in pupils:
                is_repeated = frozenset(words_of(entry.name)) in seen
                entry.reason = "repeated" if is_repeated else "other-section"
        elif pupils:
            first = first or block
            seen.update(names)
        entries += own
    return entries


def _carry_classes_down(entries: list[Entry]) -> None:
    """A class may be written only beside its first pupil, as in merged cells."""
    pupils = [entry for entry in entries if entry.name and entry.reason in ("", "hidden")]
    cells = [value(entry.row, entry.columns.class_) for entry in pupils]
    written = [cell for cell in cells if cell]
    if written and cells[0] and len(set(written)) == len(written) <= len(cells) // 2:
        for (above, entry), cell in zip(pairwise(pupils), cells[1:], strict=True):
            entry.class_name = cell or above.class_name


class _Usual:
    """What most rows of a block have in common."""

    def __init__(self, entries: list[Entry], columns: Columns) -> None:
        shown = [entry for entry in entries if entry.name and not entry.row.is_hidden]
        sample = [e for e in shown if is_name(e.name)][:_SAMPLE_ROWS] or shown[:_SAMPLE_ROWS]
        names, rows = [entry.name for entry in sample], [entry.row for entry in sample]
        self.numbers = mostly(NUMBER.fullmatch, names)
        self.prose = mostly(is_prose, names)
        self.two_words = mostly(has_two_words, names)
        self.address = mostly(_is_addressed, names)
        self.colon = mostly(lambda name: ":" in name, names)
        self.years = mostly(YEAR.search, names)
        self.numbering = mostly(lambda row: NUMBERING.match(row.text), rows)
        self.gaps = mostly(lambda pair: pair[1].line > pair[0].line + 1, list(pairwise(rows)))
        self.cells = median_low([len(filled(row)) for row in rows] or [0])
        self.marks = list(_marks(rows, columns))
        self.role = mostly(lambda row: has_word(value(row, columns.role), "pupil"), rows)

    def is_marked(self, row: Row) -> bool:
        return any(holds(value(row, column)) for column, holds in self.marks)


def _marks(rows: list[Row], columns: Columns) -> Iterator[tuple[int, Callable[[str], object]]]:
    """Columns in which a pupil has something of their own: a number, an address, a birthday."""
    width = min(max((len(row.cells) for row in rows), default=0), _MOST_COLUMNS)
    names = {column for part in columns.names for column in part}
    for column in (c for c in range(width) if c not in names):
        cells = [value(row, column) for row in rows]
        if column in (columns.class_, columns.role) and mostly(bool, cells):
            yield column, bool
        elif mostly(_follows, list(pairwise(cells))):
            yield column, re.compile(r"\d+\.?").fullmatch
        elif mostly(lambda cell, cells=cells: cells.count(cell) == 1, cells):  # type: ignore[misc]
            yield from ((column, holds) for holds in _MARKS_OF_A_PUPIL if mostly(holds, cells))


def _follows(pair: tuple[str, str]) -> bool:
    first, second = (cell.rstrip(".") for cell in pair)
    return first.isdecimal() and len(first) < 10 and second == str(int(first) + 1)


def _entries(block: Block) -> Iterator[Entry]:
    columns = block.columns
    entries = [Entry(row, columns, columns.name(row)) for row in block.rows]
    trim_names(entries)
    usual = _Usual(entries, columns)
    class_name, section = class_in(block.title), _section_under(block.title)
    odd = odd_rows([entry.row for entry in entries if is_name(entry.name)], columns)
    odd |= odd_names([(entry.row.line, entry.name) for entry in entries if entry.name], odd)
    group = group_in(block.title)
    has_begun = is_apart = is_appendix = is_titled = False
    for before, entry in zip([None, *entries], entries, strict=False):
        row, is_marked = entry.row, usual.is_marked(entry.row)
        is_after_gap = before is not None and row.line > before.row.line + 1 and not usual.gaps
        if is_after_gap and before and section == "staff" and not is_aside(before.row):
            section = ""
        if follows_gap := is_after_gap and has_begun:
            is_apart, is_appendix = True, False
        if is_aside(row) and not (is_marked and entry.name):
            entry.reason = "staff" if is_staff_title(row.text) else "label"
            if len(filled(row)) == 1:
                class_name = class_in(row.text) or class_name
                group, section = group_in(row.text), _section_under(row.text)
        else:
            entry.reason = _by_words(entry, usual, is_marked=is_marked) or section
        if not entry.reason and entry.name and not is_marked:
            entry.reason = "other-section" if is_appendix else _by_look(entry, usual, is_apart)
        if not entry.reason and entry.name:
            _weigh(entry, usual, odd.get(row.line, ""), is_marked=is_marked)
        is_appendix |= follows_gap and bool(entry.reason and usual.marks)
        is_titled = bool(entry.reason) if follows_gap else is_titled
        # Below a later title, names without the cells that the others have.
        entry.is_doubtful |= is_titled and len(filled(row)) == 1 < usual.cells
        if row.is_hidden:
            entry.reason = "hidden"
        entry.class_name = value(row, columns.class_) or entry.class_name or class_name
        entry.group = group
        has_begun |= not entry.reason
        yield entry


def _weigh(entry: Entry, usual: _Usual, oddity: str, *, is_marked: bool) -> None:
    """For a row that reads as a pupil's."""
    role = value(entry.row, entry.columns.role)
    has_other_role = usual.role and role and not has_word(role, "pupil", "account")
    # Such as a break in a timetable.
    is_bare = usual.two_words and not has_two_words(entry.name) and entry.name.isascii()
    is_bare = is_bare and is_marked and len(filled(entry.row)) < usual.cells
    if oddity == "gone" or (oddity in ("label", "unlike") and not is_marked):
        entry.reason = oddity
    elif oddity == "label" or is_bare or (oddity and not is_marked) or has_other_role:
        entry.is_doubtful = True


def _section_under(title: str) -> str:
    if has_word(title, "gone") and is_title(title):
        return "gone"
    if is_staff_title(title):
        return "staff"
    return "other-section" if has_word(title, "section") and not class_in(title) else ""


def _by_words(entry: Entry, usual: _Usual, *, is_marked: bool) -> str:
    name, row, columns = entry.name, entry.row, entry.columns
    parts = [part for part in columns.parts(row) if part]
    if parts and all(map(ERROR.fullmatch, parts)):
        return "error"
    if parts and not name:
        return "address"
    role = value(row, columns.role)
    if has_word(role, "staff", "staff_role") and not has_word(role, "pupil"):
        return "staff"
    beside = filled(row)[:1] if usual.marks and not is_marked else []
    if any(is_only(cell, "staff") for cell in (*beside, value(row, columns.class_))):
        return "staff"
    bracketed = name.rpartition("(")[2] if name.endswith(")") else ""
    if is_only(value(row, columns.status), "gone", "gone_status") or is_only(bracketed, "gone"):
        return "gone"
    if not name:
        return ""
    if not usual.numbers and all(NUMBER.fullmatch(p) or DATE.fullmatch(p) for p in parts):
        return "number"
    if len(parts) == 1 and is_written_date(parts[0]) and not usual.numbering:
        return "number"
    if is_only(name, "nobody") and not (name.istitle() and name.isalpha()):
        return "nameless"
    if _EXAMPLE.match(name):
        return "example"
    if _is_test_account(name):
        return "test-account"
    label, colon, rest = name.partition(":")
    if colon and NUMBER.fullmatch(rest.strip()) and not usual.colon:
        return "label"
    if is_staff_title(bracketed) or (colon and has_word(label, "staff")):
        return "staff"
    if (_is_addressed(name) and not usual.address) or (is_staff_title(name) and not is_marked):
        return "staff"
    return "label" if is_title(name) and not (is_marked and len(parts) > 1) else ""


def _is_test_account(name: str) -> bool:
    words = [word for word in words_of(name) if not word.isdigit()]
    telling = [word for word in words if not is_word(word, "particle")]
    if len(telling) == 2 and has_word(name, "test") and has_word(name, "pupil", "account"):
        return True
    return any(is_word(word, "test_account") for word in words)


def _is_addressed(name: str) -> bool:
    first, _, rest = name.partition(" ")
    return bool(rest) and "," not in first and is_only(first, "address")


def _by_look(entry: Entry, usual: _Usual, is_apart: bool) -> str:
    """For a row that lacks whatever marks the others as pupils."""
    name = entry.name
    is_dated = DATE.search(name) or (YEAR.search(name) and not usual.years)
    if is_dated or (":" in name and not usual.colon):
        return "unlike"
    pages = filter(None, map(_PAGE_OF.fullmatch, entry.row.cells[:_MOST_COLUMNS]))
    if is_apart and any(is_only(page[1], "numbered") for page in pages):
        return "label"
    is_short = usual.two_words and not has_two_words(name) and name.isascii()
    reads_oddly = is_prose(name) and not usual.prose
    has_figures = any(map(NUMBER.fullmatch, filled(entry.row)[1:_MOST_COLUMNS]))
    is_figure = has_word(name, "beside_label", "label") and has_figures
    if (
        (is_short or reads_oddly)
        and is_figure
        and (usual.marks or not has_word(name, "also_given"))
    ):
        return "label"
    if (is_short or reads_oddly) and usual.marks and (is_apart or has_figures):
        return "unlike"
    if reads_oddly and (is_apart or len(name.split()) > 4):
        return "unlike"
    is_set_off = bool(usual.marks or is_apart or has_figures)
    entry.is_doubtful |= (
        reads_oddly or (is_short and is_set_off) or bool(usual.marks and has_figures)
    )
    return ""
