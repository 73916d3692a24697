"""The ordered table of rules that tells pupils from other rows.

The first rule that applies to a row decides. A row is left out only for what its words or its
formatting say. A row that is merely unlike the others stays, and a notice names it.
"""

import re
from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple

from worksheets.roster import cells
from worksheets.roster.blocks import Block
from worksheets.roster.cells import cell_at, filled, is_title_row, is_wide
from worksheets.roster.entries import Entry, entries_of
from worksheets.roster.headings import words_over_figures
from worksheets.roster.neighbours import ODD_TRAITS, Neighbours, do_most_names_come_again
from worksheets.roster.titles import Titles
from worksheets.roster.words import has_word, heading_kind, is_word, letters_of, words_of

_FEW_ROWS = 3
_MARK = re.compile(r"-?\d{1,6}(?:[.,]\d{1,15})?")
_EXAMPLE = re.compile(r"\(?(?:e\.g\.|z\. ?B\.|p\. ?e[xj]\.|bijv\.) ")
_INITIALS = re.compile("[A-Z]{1,2}")
_ROUNDING = 0.051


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
    # The title may stand in another column, with a figure or a form's answer under the names.
    if is_title_row(entry.row) and (not entry.name or cells.is_figure(entry.name)):
        return True
    if filled(entry.row)[0].endswith(":"):
        return True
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
    """Tell whether the name is like "N.N." or "tbd", but not the surname Null."""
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
    RowRule(lambda e, _: not e.name),  # `reading.py` refuses such a row, or lists it.
    RowRule(_is_number_or_date, reason="number"),
    RowRule(_is_placeholder, reason="nameless"),
    RowRule(lambda e, _: _EXAMPLE.match(e.name), reason="example"),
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
    RowRule(lambda e, _: e.identity),  # An ID or an address of its own settles any other doubt.
    RowRule(lambda e, _: _INITIALS.fullmatch(e.name), doubt="pupil-doubtful"),
    RowRule(_is_unlike_the_others, doubt="pupil-doubtful"),
    RowRule(_may_be_headings, doubt="pupil-doubtful"),
    RowRule(_is_set_apart, doubt="pupil-doubtful"),
    RowRule(_may_be_a_total, doubt="pupil-doubtful"),
)


def apply_rules(blocks: list[Block]) -> list[Entry]:
    """Return an entry for each row, with what the rules and the titles above say about it."""
    entries_by_block = [entries_of(block.rows, block.columns) for block in blocks]
    all_entries = [entry for entries in entries_by_block for entry in entries]
    others = Neighbours(has_row_for_each_mark=do_most_names_come_again(all_entries))
    titles = Titles()
    first = blocks[1]
    for block, entries in zip(blocks, entries_by_block, strict=True):
        others.start_block(entries)
        others.has_new_headings = bool(others.people) and block.columns.names != first.columns.names
        # "Notes" at the foot of a page does not reach into the next page.
        if (
            titles.section == "other-section"
            and block.headings
            and block.headings == first.headings
        ):
            titles.section = ""
        for entry in entries:
            _judge(entry, others, titles)
    if not others.people:
        # Above the only list, "Teacher:" was a blank to fill in.
        for entry in all_entries:
            if entry.section == entry.reason == "staff":
                entry.reason = ""
    return all_entries


def _judge(entry: Entry, others: Neighbours, titles: Titles) -> None:
    """Apply the first rule that fits a row, and note the row as a title or as a pupil."""
    is_after_gap = entry.row.line in others.lines_after_gaps
    titles.apply_to(entry, is_after_gap=is_after_gap)
    for rule in RULES:
        if rule.applies(entry, others):
            entry.reason = rule.reason
            entry.doubt = rule.doubt
            break
    if entry.reason in ("title", "label") or (entry.reason == "staff" and is_title_row(entry.row)):
        titles.read(entry, is_after_pupils=bool(others.people), is_after_gap=is_after_gap)
    elif entry.is_pupil:
        others.people.add(entry.person)
