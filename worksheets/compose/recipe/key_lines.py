"""Finds the line of a recipe on which a key stands, for messages. TOML readers do not tell."""

import re

from worksheets import puzzles
from worksheets.base.problems import as_text


def as_key(typed: object) -> str:
    """Return a key in its one spelling: "Per-Page" gives "per_page"."""
    return declared_as(as_text(typed).strip().strip("\"'").casefold().replace("-", "_"))


def declared_as(key: str) -> str:
    """Return the name of a key's option. Python keeps the word `class` for itself."""
    return "class_" if key == "class" else key


class RecipeLines:
    """A recipe's text in sections: number 0 has the settings, and then each task has one."""

    def __init__(self, text: str, section_name: str = "task") -> None:
        header = re.compile(rf"\s*\[\[\s*{section_name}\s*\]\]", re.IGNORECASE)
        self._lines = text.split("\n")
        headers = [index for index, line in enumerate(self._lines) if header.match(line)]
        starts = [0, *headers]
        ends = [*headers, len(self._lines)]
        self._sections = [range(start, end) for start, end in zip(starts, ends, strict=True)]

    def has_section(self, section: int) -> bool:
        """Return False for a task that has no `[[task]]` line, as in an inline list."""
        return section < len(self._sections)

    def line_of(self, option: str | None, section: int) -> int | None:
        """Return the number of the line with this option, or else that of its task's header."""
        indices = self._sections[section]
        if section and option and "." in option:
            return self._index_in_table(option, indices) + 1
        searched = list(indices)
        if option in puzzles.whole_sheet_options():
            searched += self._sections[0]
        for index in searched:
            key = re.split("[=.]", self._lines[index])[0]
            if as_key(key) == option:
                return index + 1
        return indices.start + 1 if section else None

    def _index_in_table(self, option: str, indices: range) -> int:
        """Find a key like "board.size" below its table's heading, or else find that heading."""
        table, _, key = option.partition(".")
        heading = re.compile(rf"\s*(\[\s*task\s*\.\s*)?{re.escape(table)}\b", re.IGNORECASE)
        start = next((i for i in indices if heading.match(self._lines[i])), indices.start)
        for index in range(start, indices.stop):
            dotted_key, _, _ = self._lines[index].partition("=")
            if as_key(dotted_key.rpartition(".")[2]) == key:
                return index
        return start
