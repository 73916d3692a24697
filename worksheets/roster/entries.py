"""Makes an entry of each row, and takes from its name what was typed into the same cell."""

import re
from collections import Counter
from dataclasses import dataclass, field

from worksheets.files.rows import Row
from worksheets.roster.cells import (
    CLASS,
    DATE,
    IN_BRACKETS,
    LONGEST_NAME,
    UNSEEN,
    cell_at,
    is_name,
    is_rating,
    is_title,
    mostly,
)
from worksheets.roster.columns import Columns
from worksheets.roster.words import is_word, letters_of, level_of

_BLANK = "-–— " + UNSEEN
_BEFORE_A_TAIL = " ,;:([*/-–=>→"
_CLASS_FIRST = re.compile(
    rf"(?:\d{{1,3}}[.)] )?(?:(?P<word>\w+\.?) )?[(\[]?"
    rf"(?P<class>{CLASS.pattern}|\d\d? [a-z]|[A-Z]{{1,2}}\d\d?)[)\]]?(?: ?[-–:,/])? (?P<name>.+)"
)
_FIGURES = re.compile(r"[ ,(\[/][#*+]?[A-Z]{0,3}\d")
_MARK = re.compile(r"(?:: | \(?(?=[\d.,]+ ?[%/]))[\d.,]+ ?(?:%|/ ?\d+)?[+-]?\)?")
_REMARK = re.compile(
    r"(?: ?(?:[*!✓✔☑✅]\ufe0f?|\([a-zäöü][^()]*\)))+$| [-–] (?P<word>[a-zäöü]+)\b.*"
)
_AND = re.compile(r"(?:^| )(?:and|und|et|en|[&+/]) ")
# "Ortega y Gasset" is one surname, but it has a given name before it.
_AND_AFTER_ONE_WORD = re.compile(r"^(\s*\S+) [ye] (?!.*,)|(?<=[^\W\d]{2})[&+/](?=[^\W\d]{2})")


@dataclass
class Entry:
    """A row of the list, and what was made of it."""

    row: Row
    columns: Columns
    typed: str = ""
    """The name with whatever was typed beside it."""
    name: str = ""
    level: str = ""
    group: str = ""
    title_group: str = ""
    """The group that a title above the row names."""
    class_name: str = ""
    section: str = ""
    """The reason that a title above the row gives for leaving it out."""
    traits: set[str] = field(default_factory=set)
    is_shortened: bool = False
    """Whether more than a level, class, date or mark was taken from the name."""
    reason: str = ""
    """Why the row is left out, as the end of a message's code."""
    doubt: str = ""
    """The code of a notice about a row that stays."""
    kept_tag: str = ""

    @property
    def is_pupil(self) -> bool:
        return bool(self.name) and not self.reason

    @property
    def identity(self) -> tuple[str, ...]:
        """The pupil's own ID, address or birthday, as far as the row has them."""
        cells = (cell_at(self.row, column) for column in self.columns.identity)
        return tuple(sorted({cell for cell in cells if re.search("[1-9@]", cell)}))

    @property
    def person(self) -> tuple[str, ...]:
        """What is the same in all rows of one pupil."""
        return self.name, self.class_name, self.level, self.group, *self.identity

    @property
    def name_cells(self) -> list[str]:
        return [self.row.cells[column] for column in self.columns.filled_name_columns(self.row)]

    @property
    def role(self) -> str:
        return cell_at(self.row, self.columns.role)

    @property
    def leaving_date(self) -> str:
        return cell_at(self.row, self.columns.leaving_date)

    @property
    def struck_letters(self) -> str:
        """The letters in the name's cells that are struck through."""
        columns = self.columns.filled_name_columns(self.row)
        return letters_of("".join(self.row.style(column).struck_text for column in columns))

    @property
    def bracketed(self) -> str:
        """The text in brackets after the name."""
        match = IN_BRACKETS.search(self.typed[-LONGEST_NAME:])
        return match[1] if match else ""


def entries_of(rows: list[Row], columns: Columns) -> list[Entry]:
    entries = []
    for row in rows:
        name = columns.name_in(row)
        entry = Entry(row, columns, typed=name, name=name)
        entry.level = columns.level_in(row).strip(_BLANK)
        entry.group = cell_at(row, columns.group).strip(_BLANK)
        entry.class_name = cell_at(row, columns.class_name)
        entries.append(entry)
    _shorten_names([entry for entry in entries if 0 < len(entry.name) < 3 * LONGEST_NAME])
    return entries


def _shorten_names(entries: list[Entry]) -> None:
    """Take levels, classes, figures and remarks from the names, but keep namesakes apart."""
    # On a single row, figures may mark a title and a level may be a surname.
    all_end_in_levels = len(entries) > 2 and all(level_of(e.name.split()[-1]) for e in entries)
    for entry in entries:
        _take_level(entry, is_sure=all_end_in_levels)
    if mostly(lambda entry: _CLASS_FIRST.match(entry.name), entries):
        for entry in entries:
            _take_leading_class(entry)
    untitled = [entry for entry in entries if not is_title(entry.name)]
    longer_names = [entry.name for entry in untitled]
    has_figures = mostly(_FIGURES.search, longer_names)
    for entry in untitled:
        if has_figures:
            _take_figures(entry)
        _take_remark(entry)
    spellings = {(e.name, longer) for e, longer in zip(untitled, longer_names, strict=True)}
    counts = Counter(name for name, _ in spellings)
    for entry, longer in zip(untitled, longer_names, strict=True):
        if counts[entry.name] > 1:
            entry.name = longer
            entry.is_shortened = False


def _take_level(entry: Entry, *, is_sure: bool) -> None:
    """Take a level such as "(easy)" or "- hard" from the end of the name."""
    words = re.sub(r" ?\(", " (", entry.name).split()
    for count in (2, 1):
        before, tail = " ".join(words[:-count]), " ".join(words[-count:])
        name = before.rstrip(_BEFORE_A_TAIL)
        if not name or entry.level or not is_rating(tail) or not re.match(r"\(?\w", tail):
            continue
        is_set_off = tail[0] == "(" or (name != before and before[-1] != ",")
        # "Class average" has no rating, and "Tom Leicht" has no level.
        is_plain_word = tail.islower() and not name.islower() and (level_of(tail) or name != before)
        if is_sure or is_set_off or is_plain_word:
            entry.name = name
            if level_of(tail):
                entry.level = tail.strip("()")
            else:
                entry.is_shortened = True
            return


def _take_leading_class(entry: Entry) -> None:
    match = _CLASS_FIRST.match(entry.name)
    if match and (not match["word"] or is_word(match["word"], "class")):
        entry.name = match["name"]
        entry.class_name = entry.class_name or match["class"]


def _take_figures(entry: Entry) -> None:
    """Cut the name before its first figure, and keep a class that follows."""
    figures = _FIGURES.search(entry.name)
    if not figures:
        return
    words = entry.name[: figures.start()].split()
    while len(words) > 1 and _leads_to_figures(words[-1]):
        words.pop()
    name = " ".join(words).rstrip(_BEFORE_A_TAIL)
    if not is_name(name) or name.count("(") > name.count(")"):
        return
    undated = DATE.sub("", entry.name[figures.start() :])
    if class_name := CLASS.search(undated):
        entry.class_name = entry.class_name or class_name[0]
    has_more = re.search(r"\w", CLASS.sub("", undated, count=1))
    if has_more and not _MARK.fullmatch(entry.name[len(name) :]):
        entry.is_shortened = True
    entry.name = name


def _leads_to_figures(word: str) -> bool:
    """Tell whether a word is like "born" or "Class", but not the surname Claß."""
    return word in ("m", "w", "f") or (is_word(word, "class", "before_figures") and "ß" not in word)


def _take_remark(entry: Entry) -> None:
    if is_word(entry.bracketed, "guest"):
        entry.name = IN_BRACKETS.sub("", entry.name)
    remark = _REMARK.search(entry.name)
    # After the dash of a double name, "de Vries" is no remark.
    if remark and not is_word(remark["word"] or "", "particle"):
        name = entry.name[: remark.start()]
        if is_name(name):
            entry.name = name
            entry.is_shortened = True


def split_at_and(text: str) -> list[str]:
    """Split a text at "and", in any language.

    >>> split_at_and("Sam & Kim"), split_at_and("Ana y Luis"), split_at_and("Ana Ruiz y Gil")
    (['Sam', 'Kim'], ['Ana', 'Luis'], ['Ana Ruiz y Gil'])
    """
    return _AND.split(_AND_AFTER_ONE_WORD.sub(r"\1 & ", text))
