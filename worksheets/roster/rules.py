"""The ordered table of rules that tells pupils from other rows.

The first rule that applies to a row leaves it out, and a row to which none applies is a pupil's.
A rule goes only by what a row's words or its formatting say, and never by how unusual it is.
"""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from worksheets.roster import cells
from worksheets.roster.cells import cell_at, filled, is_staff_title, is_title_row, is_wide, mostly
from worksheets.roster.entries import ListEntry
from worksheets.roster.words import has_word, heading_kind, is_word, letters_of, level_of, words_of


class Context:
    """What the rules know of the whole list, and of the rows above the one that they judge."""

    def __init__(self, entries: list[ListEntry]) -> None:
        named = [entry for entry in entries if cells.is_name(entry.name)]
        rows_of = defaultdict(set)
        for entry in named:
            rows_of[entry.name, entry.class_name].add(entry.row.text)
        do_names_repeat = mostly(lambda rows: len(rows) > 1, [*rows_of.values()])
        self.has_row_for_each_mark = do_names_repeat and len(rows_of) > 2
        self.names = {entry.name for entry in named}
        self.has_whole_names = mostly(lambda entry: " " in entry.name, named)
        self.are_most_struck = mostly(lambda entry: entry.struck_letters, named)
        self.are_most_addressed = mostly(_has_form_of_address, named)
        self.are_most_numbered = mostly(lambda entry: entry.name_cells[0][0].isdigit(), named)
        # The `person` of each pupil so far.
        self.people: set[tuple[str, ...]] = set()
        # The last title, and the last class that a title named.
        self.title = ""
        self.class_name = ""
        # What the rows under the last title are, if no pupils: "staff" under "Teachers".
        self.section = ""


def _has_form_of_address(entry: ListEntry) -> bool:
    """Tell whether a name is like "Herr Anders". In "Herr, Anna", it is a surname."""
    first, _, rest = cells.bare_name("".join(entry.name_cells[:1])).partition(" ")
    return bool(rest) and "," not in first and is_word(first, "address")


def _is_adult(entry: ListEntry, context: Context) -> bool:
    """Tell whether a role says so, or a name like "Mrs Sample", "Pat (teacher)" or "Teachers"."""
    # "Head of Year" is an adult, but "Class secretary" may be a pupil.
    if has_word(entry.role, "staff") or is_word("".join(words_of(entry.role)[:1]), "staff_role"):
        return not has_word(entry.role, "pupil", "pupil_role")
    label, colon, _ = entry.typed.partition(":")
    if is_staff_title(entry.bracketed) or (colon and has_word(label, "staff")):
        return True
    if len(entry.name_cells) < 2 and is_staff_title(entry.name or entry.row.text):
        # Among single names, "Lehrer" may be a surname.
        return entry.is_after_gap or context.has_whole_names
    return _has_form_of_address(entry) and not context.are_most_addressed


def _is_marked_as_gone(entry: ListEntry, context: Context) -> bool:
    """Tell whether a status or a stroke says so. Where most are struck, they were ticked off."""
    status = cell_at(entry.row, entry.columns.status)
    if is_word(status, "gone", "gone_status") or is_word(entry.bracketed, "gone"):
        return True
    is_all_struck = bool(entry.struck_letters) and letters_of(entry.name) in entry.struck_letters
    return is_all_struck and not context.are_most_struck


def _is_title_or_total(entry: ListEntry, context: Context) -> bool:
    if entry.name and entry.identity:
        return False
    if cells.is_title(entry.name) or filled(entry.row)[0].endswith(":"):
        return True
    if is_word(entry.name, "also_given") and context.has_whole_names:
        return entry.name not in ("Max", "Min") or context.names >= {"Max", "Min"}
    # The title may stand in another column, with a figure under the names.
    return (not entry.name or cells.is_figure(entry.name)) and is_title_row(entry.row)


def _is_above_the_list(entry: ListEntry, context: Context) -> bool:
    """Tell whether a row before the first pupil has no name, or a title where names have halves."""
    if context.people or entry.identity:
        return False
    if not entry.name:
        return not entry.level and "@" not in entry.row.text
    has_title_words = cells.is_prose(entry.name) or has_word(entry.name, "subject")
    is_title_cell = not is_wide(entry.row) and (has_title_words or entry.is_before_gap)
    names_a_class = bool(cells.class_in(entry.name_cells[0]))
    return len(entry.columns.names) > 1 and (is_title_cell or names_a_class)


def _is_number_or_date(entry: ListEntry, context: Context) -> bool:
    """Tell whether the name is a figure. In a numbered list, "3. April" is a pupil."""
    texts = [entry.name] if context.are_most_numbered else entry.name_cells
    return bool(entry.name and context.names) and all(map(cells.is_figure, texts))


def _is_placeholder(entry: ListEntry, _: Context) -> bool:
    """Tell whether the name is like "N.N." or "tbd", but not the surname Null."""
    return is_word(entry.name, "nobody") and not (entry.name.istitle() and entry.name.isalpha())


def _is_test_account(entry: ListEntry, _: Context) -> bool:
    words = [w for w in words_of(entry.name) if not w.isdigit() and not is_word(w, "particle")]
    has_both_words = has_word(entry.name, "test") and has_word(entry.name, "pupil", "account")
    return (len(words) == 2 and has_both_words) or has_word(entry.name, "test_account")


def _is_listed_again(entry: ListEntry, context: Context) -> bool:
    """Tell whether an earlier row is this pupil's. Two rows may also be those of namesakes."""
    is_merged = all(entry.row.style(column).is_continued for column in entry.name_columns)
    is_sure = is_merged or bool(entry.identity) or context.has_row_for_each_mark
    return is_sure and entry.person in context.people


class RowRule(NamedTuple):
    reason: str
    """Why the row is left out, as the end of a message's code."""
    applies: Callable[[ListEntry, Context], object]


RULES = (
    RowRule("hidden", lambda e, _: e.row.is_hidden),
    RowRule("title", lambda e, _: not e.columns.names),
    RowRule("error", lambda e, _: e.name and all(map(cells.ERROR.fullmatch, e.name_cells))),
    RowRule("address", lambda e, _: not e.name and "@" in "".join(e.name_cells)),
    RowRule("staff", _is_adult),
    RowRule("gone", _is_marked_as_gone),
    RowRule("label", _is_title_or_total),
    RowRule("title", _is_above_the_list),
    RowRule("number", _is_number_or_date),
    RowRule("nameless", _is_placeholder),
    RowRule("test-account", _is_test_account),
    RowRule("repeated", _is_listed_again),
    RowRule("staff", lambda e, context: e.name and context.section == "staff"),
    RowRule("gone", lambda e, context: e.name and context.section == "gone"),
    RowRule("other-section", lambda e, context: e.name and context.section == "other"),
)


def apply_rules(entries: list[ListEntry]) -> None:
    """Give each entry the reason to leave it out, if any, and what the titles above it say."""
    context = Context(entries)
    for entry in entries:
        if entry.is_after_gap or (entry.starts_page and context.section == "other"):
            context.section = ""
        _apply_titles(entry, context)
        entry.reason = next((rule.reason for rule in RULES if rule.applies(entry, context)), "")
        if entry.reason == "title" or (
            entry.reason in ("label", "staff") and is_title_row(entry.row)
        ):
            _read_title(entry, context)
        elif entry.is_pupil:
            context.people.add(entry.person)
    if not context.people:
        # Above the only list, "Teacher:" was a blank to fill in.
        for entry in entries:
            if entry.reason == "staff" and not _is_adult(entry, context):
                entry.reason = ""


def _apply_titles(entry: ListEntry, context: Context) -> None:
    """Give a row the class, the level or the group that a title above it names."""
    entry.class_name = entry.class_name or context.class_name
    if entry.name and level_of(context.title):
        entry.level = entry.level or context.title
    word, _, letter = context.title.partition(" ")
    if len(letter) == 1 and letter.isalpha() and heading_kind(word) == "group":
        entry.title_group = letter


def _read_title(entry: ListEntry, context: Context) -> None:
    """Note what a title says about the rows below. A row of totals says nothing."""
    text = " ".join(filled(entry.row))
    if is_wide(entry.row) and context.people and entry.reason != "title" and ":" not in text:
        return
    context.title = text.rstrip(":")
    context.class_name = cells.class_in(text) or context.class_name
    context.section = ""
    if is_wide(entry.row):
        return
    # Copied from a screen, "Teacher" may be the role of the name above it.
    is_set_off = entry.is_after_gap or text.endswith((":", "s")) or not context.people
    if is_staff_title(text) and (is_set_off or entry.reason == "title"):
        context.section = "staff"
    elif cells.is_title(text) and has_word(text, "gone"):
        context.section = "gone"
    elif context.people and has_word(text, "section") and not cells.class_in(text):
        context.section = "other"
