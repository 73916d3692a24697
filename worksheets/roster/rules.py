"""The ordered table of rules that tells pupils from other rows.

The first rule that applies to a row decides. A row is left out only for what its words or its
formatting say. A row that is merely unlike the others stays, and a notice names it.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from worksheets.roster import cells
from worksheets.roster.blocks import Block
from worksheets.roster.cells import cell_at, filled, is_title_row, is_wide, mostly
from worksheets.roster.entries import Entry, entries_of
from worksheets.roster.headings import words_over_figures
from worksheets.roster.titles import Titles
from worksheets.roster.words import has_word, heading_kind, is_word, letters_of, words_of

_FEW_ROWS = 3
_MARK = re.compile(r"-?\d{1,6}(?:[.,]\d{1,15})?")
_ROUNDING = 0.051

ODD_TRAITS: dict[str, Callable[[Entry], object]] = {
    "half a name": lambda e: e.name.isascii() and " " not in e.name,
    "capitals": lambda e: e.name.isupper(),
    "prose": lambda e: cells.is_prose(e.name),
    "title word": lambda e: has_word(e.name, "topic", "class"),
    "heading word": lambda e: "name" in map(heading_kind, words_of(e.name)),
    "bold": lambda e: any(e.row.style(column).is_bold for column in e.columns.name_columns),
    "one cell": lambda e: not is_wide(e.row) and e.columns.level is None,
    "date": lambda e: any(map(cells.DATE.fullmatch, e.row.cells[:20])) and not e.leaving_date,
}
"""A row is in doubt if it has one of these traits, and few others do."""

TRAITS = ODD_TRAITS | {
    "form of address": lambda e: " " in e.name and is_word(re.split("[ ,]", e.name)[0], "address"),
    "pupil's role": lambda e: has_word(e.role, "pupil", "pupil_role"),
    "numbered": lambda e: re.match(r"\W?\d", e.row.text),
    "figures": lambda e: re.search(r"\d", " ".join(e.name_cells)),
    "struck": lambda e: e.struck_letters,
    "leaving date": lambda e: e.leaving_date,
}


@dataclass
class Neighbours:
    """What the rules know of the other rows."""

    has_row_for_each_mark: bool
    people: set[tuple[str, ...]] = field(default_factory=set)
    """The `person` of each pupil so far."""
    named: list[Entry] = field(default_factory=list)
    """The rows of this block that have something like a name."""
    trait_counts: Counter[str] = field(default_factory=Counter)
    lines_after_gaps: set[int] = field(default_factory=set)
    lines_before_gaps: set[int] = field(default_factory=set)
    has_new_headings: bool = False

    def start_block(self, entries: list[Entry]) -> None:
        self.named = [e for e in entries if cells.is_name(e.name) and not e.row.is_hidden]
        for entry in entries:
            entry.traits = {trait for trait, test in TRAITS.items() if test(entry)}
        self.trait_counts = Counter(trait for entry in self.named for trait in entry.traits)
        lines = [entry.row.line for entry in entries]
        gaps = [(before, after) for before, after in pairwise(lines) if after > before + 1]
        # Where most lines are followed by an empty one, a gap says nothing.
        if 2 * len(gaps) >= len(lines):
            gaps = []
        self.lines_before_gaps = {before for before, _ in gaps}
        self.lines_after_gaps = {after for _, after in gaps}

    def is_usual(self, trait: str) -> bool:
        return 2 * self.trait_counts[trait] > len(self.named) > 1

    def is_exception(self, entry: Entry, trait: str) -> bool:
        """Tell whether the row has a trait that is not the usual thing in its block."""
        return trait in entry.traits and not self.is_usual(trait)


def _is_above_the_list(entry: Entry, others: Neighbours) -> bool:
    """Tell whether a row before the first pupil has no name, or starts the list as a title does."""
    if others.people or entry.identity:
        return False
    if not entry.name:
        return not entry.level and "@" not in entry.row.text
    if others.is_exception(entry, "title word") and has_word(entry.name, "topic"):
        return True
    if len(entry.columns.names) == 1:
        return False
    if is_wide(entry.row):
        return bool(cells.class_in(entry.name_cells[0])) and not others.is_usual("figures")
    # Where pupils have two cells for their names, a row with one cell may still be a pupil's.
    is_sentence = entry.name[0].isupper() and cells.is_prose(entry.name)
    has_signs = re.search(r"[\d:–]| - ", entry.name) or has_word(entry.name, "subject")
    return bool(is_sentence or has_signs) or entry.row.line in others.lines_before_gaps


def _is_error_value(entry: Entry, others: Neighbours) -> bool:
    return bool(entry.name_cells) and all(map(cells.ERROR.fullmatch, entry.name_cells))


def _is_marked_as_gone(entry: Entry, others: Neighbours) -> bool:
    """Tell whether a status or a stroke says so. Where most are struck, they were ticked off."""
    status = cell_at(entry.row, entry.columns.status)
    if is_word(status, "gone", "gone_status") or is_word(entry.bracketed, "gone"):
        return True
    is_all_struck = bool(entry.name) and letters_of(entry.name) in entry.struck_letters
    return is_all_struck and others.is_exception(entry, "struck")


def _is_adult(entry: Entry, others: Neighbours) -> bool:
    """Tell whether a role says so, or a name like "Mrs Sample", "Pat (teacher)" or "Teachers"."""
    # "Head of Year" is an adult, but "Class secretary" may be a pupil.
    if has_word(entry.role, "staff") or is_word("".join(words_of(entry.role)[:1]), "staff_role"):
        return "pupil's role" not in entry.traits
    label, colon, _ = entry.typed.partition(":")
    if cells.is_staff_title(entry.bracketed) or (colon and has_word(label, "staff")):
        return True
    if len(entry.name_cells) < 2 and cells.is_staff_title(entry.name or entry.row.text):
        # Among single names, "Lehrer" may be a surname.
        return entry.row.line in others.lines_after_gaps or not others.is_usual("half a name")
    return others.is_exception(entry, "form of address")


def _is_title_or_total(entry: Entry, others: Neighbours) -> bool:
    if entry.name and entry.identity:
        return False
    if cells.is_title(entry.name):
        return True
    if heading_kind(entry.name) == "pupil" and not is_wide(entry.row):
        return not is_word(entry.name, "also_surname")
    if is_title_row(entry.row) and (":" in entry.row.text or not cells.is_name(entry.name)):
        return not re.search(r"\w\w", entry.name) or not cells.CLASS.fullmatch(filled(entry.row)[0])
    # These are given names too, so they count only among whole names, and "Max" only with "Min".
    word = letters_of(entry.name)
    if word in ("media", "min", "max") and others.is_exception(entry, "half a name"):
        return word == "media" or {"min", "max"} <= {letters_of(e.name) for e in others.named}
    return False


def _is_number_or_date(entry: Entry, others: Neighbours) -> bool:
    """Tell whether the name is a figure, in a list that has real names too."""
    # In a numbered list, "3. April" is a pupil.
    is_numbered = others.is_usual("numbered") and len(entry.name_cells) == 1
    texts = [entry.name] if is_numbered else entry.name_cells
    return bool(others.named) and all(map(cells.is_figure, texts))


def _is_placeholder(entry: Entry, others: Neighbours) -> bool:
    is_like_a_name = entry.name.istitle() and entry.name.isalpha()
    return is_word(entry.name, "nobody") and not is_like_a_name


def _is_test_account(entry: Entry, others: Neighbours) -> bool:
    words = [w for w in words_of(entry.name) if not w.isdigit() and not is_word(w, "particle")]
    has_both_words = has_word(entry.name, "test") and has_word(entry.name, "pupil", "account")
    return (len(words) == 2 and has_both_words) or has_word(entry.name, "test_account")


def _is_listed_again(entry: Entry, others: Neighbours) -> bool:
    """Tell whether an earlier row is this pupil's. Two rows may also be those of namesakes."""
    columns = entry.columns.filled_name_columns(entry.row)
    if all(entry.row.style(column).is_continued for column in columns):
        return True
    return entry.person in others.people and (bool(entry.identity) or others.has_row_for_each_mark)


def _has_unknown_role(entry: Entry, others: Neighbours) -> bool:
    if "pupil's role" in entry.traits:
        return has_word(entry.role, "staff", "staff_role")
    return bool(entry.role) and others.is_usual("pupil's role")


def _is_unlike_the_others(entry: Entry, others: Neighbours) -> bool:
    few = min(_FEW_ROWS, len(others.named) // 4)
    odd_traits = entry.traits & ODD_TRAITS.keys()
    return few > 0 and any(others.trait_counts[trait] <= few for trait in odd_traits)


def _may_be_headings(entry: Entry, others: Neighbours) -> bool:
    """Tell whether the first row has words where the others have figures."""
    if others.people:
        return False
    words = words_over_figures(entry.row, [other.row for other in others.named[1:10]])
    return any(len(word) > 1 and not is_word(word, "absent") for word in words)


def _is_set_apart(entry: Entry, others: Neighbours) -> bool:
    """Tell whether the row is one of a few before the first empty line, or after the last."""
    gaps, named = others.lines_after_gaps, others.named
    few = min(_FEW_ROWS, (len(named) - 1) // 2)
    if len(named) <= _FEW_ROWS or not 0 < len(gaps) <= _FEW_ROWS:
        return False
    is_before = entry.row.line < min(gaps) <= named[few].row.line
    return is_before or named[-few - 1].row.line < max(gaps) <= entry.row.line


def _may_be_a_total(entry: Entry, others: Neighbours) -> bool:
    """Tell whether each mark in one of the last rows is the mean or the sum of those above."""
    if not any(entry is other for other in others.named[-_FEW_ROWS:]):
        return False
    rows = [other.row for other in others.named if other.row.line <= entry.row.line]
    matches = []
    for column, cell in enumerate(entry.row.cells[:20]):
        marks = filter(_MARK.fullmatch, (cell_at(row, column) for row in rows))
        numbers = [float(mark.replace(",", ".")) for mark in marks]
        if _MARK.fullmatch(cell) and len(set(numbers)) > _FEW_ROWS:
            *above, own = numbers
            matches.append(min(abs(own - fmean(above)), abs(own - sum(above))) < _ROUNDING)
    return bool(matches) and all(matches)


class RowRule(NamedTuple):
    applies: Callable[[Entry, Neighbours], object]
    reason: str = ""
    """Why the row is left out. With no reason, the row stays."""
    doubt: str = ""
    """The code of the notice that names the row."""


RULES = (
    RowRule(lambda e, _: e.row.is_hidden, reason="hidden"),
    RowRule(lambda e, _: not e.columns.names, reason="title"),
    RowRule(_is_error_value, reason="error"),
    RowRule(lambda e, _: not e.name and "@" in "".join(e.name_cells), reason="address"),
    RowRule(_is_adult, reason="staff"),
    RowRule(_is_marked_as_gone, reason="gone"),
    RowRule(_is_title_or_total, reason="label"),
    RowRule(_is_above_the_list, reason="title"),
    RowRule(lambda e, _: not e.name),
    RowRule(_is_number_or_date, reason="number"),
    RowRule(_is_placeholder, reason="nameless"),
    RowRule(lambda e, _: re.match(r"\(?(e\.g\.|z\. ?B\.|p\. ?e[xj]\.) ", e.name), reason="example"),
    RowRule(_is_test_account, reason="test-account"),
    RowRule(_is_listed_again, reason="repeated"),
    RowRule(lambda e, _: e.section == "staff", reason="staff"),
    RowRule(lambda e, _: e.section == "gone", reason="gone"),
    RowRule(lambda e, _: e.section == "other-section", reason="other-section"),
    # All further rows stay.
    RowRule(lambda e, _: e.struck_letters, doubt="pupil-struck"),
    RowRule(lambda e, others: others.is_exception(e, "leaving date"), doubt="pupil-leaving"),
    RowRule(lambda e, _: e.section == "unclear", doubt="pupil-doubtful"),
    RowRule(_has_unknown_role, doubt="pupil-doubtful"),
    RowRule(lambda e, others: others.has_new_headings and not e.class_name, doubt="pupil-doubtful"),
    RowRule(lambda e, _: e.identity),
    RowRule(lambda e, _: re.fullmatch("[A-Z]{1,2}", e.name), doubt="pupil-doubtful"),
    RowRule(_is_unlike_the_others, doubt="pupil-doubtful"),
    RowRule(_may_be_headings, doubt="pupil-doubtful"),
    RowRule(_is_set_apart, doubt="pupil-doubtful"),
    RowRule(_may_be_a_total, doubt="pupil-doubtful"),
)


def apply_rules(blocks: list[Block]) -> list[Entry]:
    """Return an entry for each row, with what the rules and the titles above say about it."""
    entries_by_block = [entries_of(block.rows, block.columns) for block in blocks]
    all_entries = [entry for entries in entries_by_block for entry in entries]
    others = Neighbours(has_row_for_each_mark=_do_most_names_come_again(all_entries))
    titles = Titles()
    is_under_title = False
    for block, entries in zip(blocks, entries_by_block, strict=True):
        others.start_block(entries)
        is_like_first = block.columns.names == blocks[1].columns.names
        others.has_new_headings = bool(others.people) and not is_like_first
        # "Notes" at the foot of a page does not reach into the next page.
        if titles.section == "other-section" and block.headings == blocks[1].headings != ():
            titles.section = ""
        for entry in entries:
            if entry.row.line in others.lines_after_gaps and not is_under_title:
                titles.section = ""
            titles.apply_to(entry)
            if rule := next((rule for rule in RULES if rule.applies(entry, others)), None):
                entry.reason, entry.doubt = rule.reason, rule.doubt
            is_staff_title = entry.reason == "staff" and is_title_row(entry.row)
            is_under_title = entry.reason in ("title", "label") or is_staff_title
            if is_under_title:
                is_after_gap = entry.row.line in others.lines_after_gaps
                titles.read(entry, is_after_pupils=bool(others.people), is_after_gap=is_after_gap)
            elif entry.is_pupil:
                others.people.add(entry.person)
    if not others.people:
        # Above the only list, "Teacher:" was a blank to fill in.
        for entry in all_entries:
            if entry.section == entry.reason == "staff":
                entry.reason = ""
    return all_entries


def _do_most_names_come_again(entries: list[Entry]) -> bool:
    """Tell whether a table has a row for each mark: most names have several different rows."""
    rows_of = defaultdict(set)
    for entry in entries:
        if cells.is_name(entry.name):
            rows_of[entry.name, entry.class_name].add(entry.row.text)
    return len(rows_of) > 2 and mostly(lambda rows: len(rows) > 1, list(rows_of.values()))
