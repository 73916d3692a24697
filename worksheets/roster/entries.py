"""Makes an entry of each row, and takes from its name what was typed into the same cell."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from worksheets.files.rows import Row
from worksheets.roster import cells
from worksheets.roster.cells import CLASS, LONGEST_NAME, UNSEEN, bare_name, cell_at, is_name, mostly
from worksheets.roster.columns import Columns
from worksheets.roster.words import is_word, letters_of, level_of, words_of

_BLANK = "-–— " + UNSEEN
_LEVEL_LAST = re.compile(r"(?P<name>.+?)(?: ?\(|: | [-–=>→]+ )(?P<level>[^()]+)\)?")
_CLASS_FIRST = re.compile(
    rf"(?:\d+[.)] )?\(?(?P<class>{CLASS.pattern})\)?(?: ?[-–:,])? (?P<name>.+)"
)
_FIGURES_LAST = re.compile(r"(?P<name>.+?)[-–,;:/(\[ ]+(?P<figures>[#*+]?[A-Z]{0,3}\d.*)")
_CODES = re.compile(r"\b(?:\w*\d\w*|\w)\b")
_REMARK = re.compile(r"(?: ?(?:[*!✓✔☑✅]\ufe0f?|\([a-zäöü][^()]*\)))+$| [-–] [a-zäöü]{4}.*")


@dataclass(eq=False)
class ListEntry:
    """A row of the list, and what was made of it."""

    row: Row
    columns: Columns
    name_columns: list[int] = field(default_factory=list)
    """The column of each part of the name that this row has."""
    typed: str = ""
    """The name with whatever was typed beside it."""
    name: str = ""
    level: str = ""
    group: str = ""
    title_group: str = ""
    """The group that a title above the row names."""
    class_name: str = ""
    identity: tuple[str, ...] = ()
    """The pupil's own ID, address or birthday, as far as the row has them."""
    is_shortened: bool = False
    """Whether a remark was taken from the name."""
    is_after_gap: bool = False
    is_before_gap: bool = False
    """A gap is an empty line between two rows."""
    starts_page: bool = False
    """Whether the row follows a repetition of the first headings."""
    reason: str = ""
    """Why the row is left out, as the end of a message's code."""
    kept_tag: str = ""

    @property
    def is_pupil(self) -> bool:
        return bool(self.name) and not self.reason

    @property
    def person(self) -> tuple[str, ...]:
        """What is the same in all rows of one pupil."""
        return self.name, self.class_name, self.level, self.group, *self.identity

    @property
    def name_cells(self) -> list[str]:
        return [self.row.cells[column] for column in self.name_columns]

    @property
    def role(self) -> str:
        return cell_at(self.row, self.columns.role)

    @property
    def struck_letters(self) -> str:
        return letters_of("".join(self.row.style(c).struck_text for c in self.name_columns))

    @property
    def bracketed(self) -> str:
        """The text in brackets after the name."""
        return "".join(cells.IN_BRACKETS.findall(self.typed[-LONGEST_NAME:]))


def entries_of(rows: list[Row], columns: Columns) -> list[ListEntry]:
    entries = [_entry_of(row, columns) for row in rows]
    for above, entry in pairwise(entries):
        above.is_before_gap = entry.is_after_gap = entry.row.line > above.row.line + 1
    named = [
        e for e in entries if 0 < len(e.name) < 3 * LONGEST_NAME and not cells.is_title(e.name)
    ]
    for entry in named:
        _take_level(entry)
    longer_names = [entry.name for entry in named]
    # On a single row, figures may mark a title or tell namesakes apart.
    has_figures = mostly(re.compile(r"\d").search, longer_names)
    for entry in named:
        if has_figures:
            _take_class_and_figures(entry)
        _take_remark(entry)
    spellings = {(entry.name, longer) for entry, longer in zip(named, longer_names, strict=True)}
    counts = Counter(name for name, _ in spellings)
    for entry, longer in zip(named, longer_names, strict=True):
        if counts[entry.name] > 1:  # What was taken told namesakes apart.
            entry.name = longer
            entry.is_shortened = False
    return entries


def _entry_of(row: Row, columns: Columns) -> ListEntry:
    entry = ListEntry(row, columns, class_name=cell_at(row, columns.class_name))
    for part in columns.names:
        entry.name_columns += [column for column in part if cell_at(row, column)][:1]
    name = ""
    for part_of_name in map(bare_name, entry.name_cells):
        # A preferred name may be a whole one, and so have the surname already.
        if part_of_name.strip(_BLANK) and not name.endswith(f" {part_of_name}"):
            name = f"{name} {part_of_name}".strip()
    entry.name = entry.typed = _with_preferred_name(name, bare_name(cell_at(row, columns.called)))
    ticked = [columns.headings[c] for c in columns.ticked_levels if cells.cells_in([row], c)]
    entry.level = cell_at(row, columns.level).strip(_BLANK) or ", ".join(ticked)
    entry.group = cell_at(row, columns.group).strip(_BLANK)
    identity = {cell_at(row, column) for column in columns.identity}
    entry.identity = tuple(sorted(cell for cell in identity if re.search("[1-9@]", cell)))
    return entry


def _with_preferred_name(name: str, preferred: str) -> str:
    if not name or not is_name(preferred) or set(words_of(preferred)) <= set(words_of(name)):
        return name
    if set(words_of(preferred)) & set(words_of(name)):
        return preferred
    surname, comma, _ = name.partition(",")
    return f"{surname}, {preferred}" if comma else " ".join([preferred, *name.split()[1:]])


def _take_level(entry: ListEntry) -> None:
    """Take a level such as "(easy)" or "- hard" from the end of the name."""
    match = _LEVEL_LAST.fullmatch(entry.name)
    if match and level_of(match["level"]) and not entry.level:
        entry.name = match["name"]
        entry.level = match["level"]


def _take_class_and_figures(entry: ListEntry) -> None:
    """Take a class from before the name, and cut the name at its first figure."""
    if match := _CLASS_FIRST.fullmatch(entry.name):
        entry.name = match["name"]
        entry.class_name = entry.class_name or match["class"]
    match = _FIGURES_LAST.fullmatch(entry.name)
    # Other words among the figures may be a second pupil, as in "1. Mia 4. Tom".
    if not match or not cells.is_figure(_CODES.sub("0", match["figures"])):
        return
    words = match["name"].split()
    while len(words) > 2 and is_word(words[-1], "class", "before_figures"):
        words.pop()
    if is_name(match["name"]) and "(" not in match["name"]:
        entry.name = " ".join(words).rstrip(",")
        entry.class_name = entry.class_name or "".join(CLASS.findall(match["figures"])[:1])


def _take_remark(entry: ListEntry) -> None:
    name = _REMARK.sub("", entry.name)
    if is_word(entry.bracketed, "guest"):
        entry.name = cells.IN_BRACKETS.sub("", entry.name)
    elif name != entry.name and is_name(name):
        entry.name = name
        entry.is_shortened = True
