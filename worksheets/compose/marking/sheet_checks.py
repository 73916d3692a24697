"""The checks that one sheet prints: its rings, and the answers that spell its secret word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple, TypeVar

from worksheets.base.papers import PART_BY_PART
from worksheets.compose.marking.checks import checks_of, in_page_order
from worksheets.compose.presenting import Entry, Sheet, Worksheet
from worksheets.model.checks import Check
from worksheets.model.exercise import View
from worksheets.model.records import require

T = TypeVar("T")

_RING_LABELS = "ABCDEFGHIJKL"
_LABELS_AMONG_LETTERS = "PQRSTUVWXYZN"
"""Where the answers are letters, such as pegs, a ring labelled A would look like a hint."""
_LABELS_AMONG_PICTURES = [str(number) for number in range(1, len(_RING_LABELS) + 1)]
"""Where pupils write the first letters of pictures, any letter might look like a hint."""
_LABELS_AMONG_BOTH = "STUVWXYZABCDEFGHJKLMNPQR"
"""Where other rings hold numbers, the labels are letters that none of the pictures has."""


class PartKey(NamedTuple):
    """Names one part on a sheet."""

    position: int
    """The task's place in the recipe, from 1."""
    part: int


class Clue(NamedTuple):
    """The check that gives one letter of the secret word."""

    key: PartKey
    check: Check
    ring_label: str = ""
    """The letter on its ring, if it has one."""


@dataclass(frozen=True)
class SheetChecks:
    by_part: dict[PartKey, list[Check]]
    """Each part's checks, without the rings that are not printed."""
    word: str
    """The secret word, if the sheet prints one."""
    clues: Sequence[Clue]
    """One for each of the word's letters."""

    def of(self, entry: Entry, part: int) -> list[Check]:
        return self.by_part.get(PartKey(entry.position, part), [])

    def label_of(self, key: PartKey, check: Check) -> str:
        """Return the letter on a ring, which only those have that count for the secret word."""
        for clue in self.clues:
            if (clue.key, clue.check) == (key, check):
                return clue.ring_label
        return ""


def sheet_checks(worksheet: Worksheet, sheet: Sheet) -> SheetChecks:
    """Return the checks that are printed. Cards and slides have neither rings nor a secret word."""
    has_pages = worksheet.records.layout not in PART_BY_PART
    by_part = _all_checks(sheet, worksheet.view)
    word = sheet.word if has_pages else ""
    clues = _clues_for(word, sheet, by_part)
    if has_pages and worksheet.records.rings:
        return SheetChecks(by_part, word, clues)

    needed = [(clue.key, clue.check) for clue in clues]
    printed = {
        key: [check for check in checks if not check.ring or (key, check) in needed]
        for key, checks in by_part.items()
    }
    return SheetChecks(printed, word, clues)


class ClueCounts(NamedTuple):
    """How many letters a sheet can give."""

    of_core_tasks: int
    of_all_tasks: int
    core_parts: int
    """The number of parts from which the letters of the core tasks come."""


def count_clues(sheet: Sheet, view: View) -> ClueCounts:
    core, optional = _possible_clues(sheet, _all_checks(sheet, view))
    return ClueCounts(len(core), len(core) + len(optional), len({clue.key for clue in core}))


def _all_checks(sheet: Sheet, view: View) -> dict[PartKey, list[Check]]:
    return {
        PartKey(entry.position, part): checks_of(entry, part, view)
        for entry in sheet.entries
        for part in range(len(entry.parts))
    }


def _clues_for(word: str, sheet: Sheet, by_part: dict[PartKey, list[Check]]) -> list[Clue]:
    """Choose a check for each letter, and return them in the order of the page."""
    if not word:
        return []
    core, optional = _possible_clues(sheet, by_part)
    chosen = (core + optional)[: len(word)]
    # The word may come from a damaged file.
    require(len(chosen) == len(word))
    chosen.sort(key=lambda clue: (clue.key, in_page_order(by_part[clue.key]).index(clue.check)))

    labels = iter(_ring_labels(chosen))
    return [clue._replace(ring_label=next(labels)) if clue.check.ring else clue for clue in chosen]


def _ring_labels(clues: Sequence[Clue]) -> Sequence[str]:
    """Return labels that no pupil can take for an answer."""
    in_rings = [choice for clue in clues if clue.check.ring for choice in clue.check.choices]
    if not any(choice.isupper() for choice in in_rings):
        return _RING_LABELS
    if not any(clue.check.pictures for clue in clues):
        return _LABELS_AMONG_LETTERS
    if not any(choice.isdecimal() for choice in in_rings):
        return _LABELS_AMONG_PICTURES
    return [letter for letter in _LABELS_AMONG_BOTH if letter not in in_rings]


def _possible_clues(
    sheet: Sheet, by_part: dict[PartKey, list[Check]]
) -> tuple[list[Clue], list[Clue]]:
    """Return the clues of the core tasks, and those of the optional ones.

    They come from each task and each part in turn, so that a short word checks all it can.
    """
    core: list[Iterable[Clue]] = []
    optional: list[Iterable[Clue]] = []
    for entry in sheet.entries:
        of_parts = []
        for part in range(len(entry.parts)):
            key = PartKey(entry.position, part)
            of_parts.append([Clue(key, check) for check in by_part[key] if len(check.choices) > 1])
        if entry.task.optional:
            optional.append(_in_turn(of_parts))
        else:
            core.append(_in_turn(of_parts))
    return _unchecked_parts_first(_in_turn(core)), _unchecked_parts_first(_in_turn(optional))


def _unchecked_parts_first(clues: Iterable[Clue]) -> list[Clue]:
    """Put each part's first clue before any part's second one."""
    firsts: dict[PartKey, Clue] = {}
    others = []
    for clue in clues:
        if clue.key in firsts:
            others.append(clue)
        else:
            firsts[clue.key] = clue
    return [*firsts.values(), *others]


def _in_turn(rows: Iterable[Iterable[T]]) -> Iterator[T]:
    """Yield the first item of each row, then the second of each, and so on.

    >>> "".join(_in_turn(["abc", "d", "ef"]))
    'adebfc'
    """
    for items in zip_longest(*rows):
        for item in items:
            if item is not None:
                yield item
