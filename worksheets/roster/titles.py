"""Gives each row the class, group, level or section that the titles above it name."""

import re
from dataclasses import dataclass

from worksheets.roster.cells import class_in, filled, is_staff_title, is_title, is_wide
from worksheets.roster.entries import Entry
from worksheets.roster.words import has_word, heading_kind, level_of


@dataclass
class Titles:
    """What the titles so far say about the rows that follow."""

    class_name: str = ""
    group: str = ""
    level: str = ""
    section: str = ""
    """The reason to leave out the rows under the last title, such as "staff" under "Teachers"."""
    was_last_row: bool = False
    """Whether the row just before was a title."""

    def read(self, title: Entry, *, is_after_pupils: bool, is_after_gap: bool) -> None:
        """Take from a title what it says about the rows below."""
        self.was_last_row = True
        text = " ".join(filled(title.row))
        if is_wide(title.row):
            # Above the list or in a form, a row may name the class. A row of totals says nothing.
            if title.reason == "title" or ":" in text or not is_after_pupils:
                self.class_name = class_in(text) or self.class_name
                self.section = ""
            return
        self.class_name = class_in(text) or self.class_name
        group = re.fullmatch(r"(\w+) ([A-Z]):?", text)
        self.group = group[2] if group and heading_kind(group[1]) == "group" else ""
        self.level = text.rstrip(":") if level_of(text) else ""
        if is_staff_title(text):
            # Copied from a screen, "Teacher" may be the role of the name above it.
            is_set_off = is_after_gap or title.reason == "title" or text.endswith((":", "s"))
            self.section = "staff" if is_set_off or not is_after_pupils else "unclear"
        elif is_title(text) and has_word(text, "gone"):
            self.section = "gone"
        elif is_after_pupils and has_word(text, "section") and not class_in(text):
            self.section = "other-section"
        else:
            self.section = ""

    def apply_to(self, entry: Entry, *, is_after_gap: bool) -> None:
        """Give a row what the titles say. An empty line ends a section, unless it is its first."""
        if is_after_gap and not self.was_last_row:
            self.section = ""
        self.was_last_row = False
        entry.class_name = entry.class_name or self.class_name
        entry.title_group = self.group
        if entry.name:
            entry.level = entry.level or self.level
            entry.section = self.section
