"""Tells the rules what is usual among the rows of a block, and which pupils came before."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import pairwise

from worksheets.roster import cells
from worksheets.roster.cells import is_wide, mostly
from worksheets.roster.entries import Entry
from worksheets.roster.words import has_word, heading_kind, is_word, words_of


def _has_form_of_address(entry: Entry) -> bool:
    """Tell whether a name is like "Herr Anders". In "Herr, Anna", it is a surname."""
    first, _, rest = cells.bare_name("".join(entry.name_cells[:1])).partition(" ")
    return bool(rest) and "," not in first and is_word(first, "address")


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
    "form of address": _has_form_of_address,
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
    """A gap is an empty line between two rows."""
    has_new_headings: bool = False
    """Whether this is a later block, with its names in other columns than the first."""

    def start_block(self, entries: list[Entry]) -> None:
        """Give each entry its traits, and count them."""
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


def do_most_names_come_again(entries: list[Entry]) -> bool:
    """Tell whether a table has a row for each mark: most names have several different rows."""
    rows_of = defaultdict(set)
    for entry in entries:
        if cells.is_name(entry.name):
            rows_of[entry.name, entry.class_name].add(entry.row.text)
    return len(rows_of) > 2 and mostly(lambda rows: len(rows) > 1, list(rows_of.values()))
