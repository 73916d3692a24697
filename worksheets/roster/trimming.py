"""Takes from a name what was typed into the same cell: a class, figures, a remark."""

import re
from collections import Counter
from typing import NamedTuple

from worksheets.roster.cells import (
    CLASS,
    DATE,
    LONGEST_NAME,
    NUMBERING,
    YEAR,
    is_name,
    is_rating,
    mostly,
)
from worksheets.roster.entries import Entry
from worksheets.roster.words import has_word, is_only

_SAMPLE_ROWS = 100
_NUMBER_FIRST = re.compile(r"^(?:#?\d{5,15}|\d{1,3}[.)]|\d{1,3}(?= \d)) ")
_CLASS_FIRST = re.compile(
    rf"(?:(\w+\.?) )?[(\[]?({CLASS.pattern}|\d\d? [a-z]|[A-Z]{{1,2}}\d\d?)[)\]]?(?: ?[-–:,/])? (.+)"
)
_FIGURES = re.compile(r"[ ,(\[/][#*+]?[A-Z]{0,3}\d")
_MARK = re.compile(r"(?:: | \(?(?=[\d.,]+ ?[%/]))[\d.,]+ ?(?:%|/ ?\d+)?[+-]?\)?")
_BETWEEN = " ,;:([*/-–"
# From the round picture before each name on a screen.
_INITIALS = re.compile(r"([^\W\d])([^\W\d]) ?(?=\1.{0,60} \2)")
_REMARK = re.compile(r"(?: ?(?:[*!✓✔☑✅]\ufe0f?|\([a-zäöü][^()]*\)))+$")


class Trimmed(NamedTuple):
    name: str
    class_name: str = ""
    is_plain: bool = True
    """Only a class, a date or a mark was taken, which needs no word."""


def trim_names(entries: list[Entry]) -> None:
    """Figures go only where most rows have some: on a single row, they may mark a title."""
    named = [e for e in entries if e.name and len(e.name) < 3 * LONGEST_NAME]
    sample = [entry.name for entry in named[:_SAMPLE_ROWS]]
    has_figures = mostly(lambda name: without_figures(name).name != name, sample)
    trimmed = [without_figures(e.name) if has_figures else Trimmed(e.name) for e in named]
    if has_figures:
        _doubt_other_figures(named)
    sample = [one.name for one in trimmed[:_SAMPLE_ROWS] if is_name(one.name)]
    if len(sample) > 1 and mostly(_INITIALS.match, sample):
        trimmed = [one._replace(name=_without_initials(one.name)) for one in trimmed]
    if _end_in_genders(sample):
        trimmed = [Trimmed(re.sub(" [MFWmfwd]$", "", t.name), t.class_name, False) for t in trimmed]
    trimmed = [*map(_without_remark, trimmed)]
    pairs = {(one.name, entry.name) for entry, one in zip(named, trimmed, strict=True)}
    spellings = Counter(name for name, _ in pairs)
    classes = Counter(name for name, _ in {(one.name, one.class_name) for one in trimmed})
    for entry, one in zip(named, trimmed, strict=True):
        # "Sam 7a", "Sam 1" and "Sam (tall)" tell two pupils apart.
        if classes[one.name] > 1:
            entry.class_name = one.class_name
        elif one.name != entry.name and (one.is_plain or spellings[one.name] == 1):
            entry.typed = "" if one.is_plain else entry.name
            entry.name, entry.class_name = one.name, one.class_name


def without_figures(text: str) -> Trimmed:
    """
    >>> without_figures("7b Sam Sample"), without_figures("Sample, Sam (Class 7b)")[:2]
    (Trimmed(name='Sam Sample', class_name='7b', is_plain=True), ('Sample, Sam', '7b'))
    """
    name, class_name, tail = _NUMBER_FIRST.sub("", text[: 3 * LONGEST_NAME]), "", ""
    if (first := _CLASS_FIRST.match(name)) and (not first[1] or is_only(first[1], "class")):
        class_name, name = first[2], first[3]
    if figures := _FIGURES.search(name):
        name, tail = name[: figures.start()].rstrip(_BETWEEN), name[figures.start() :]
        while " " in name and _leads_to_figures(name):
            name = name.rpartition(" ")[0].rstrip(_BETWEEN)
    if not is_name(name) or name.count("(") > name.count(")"):
        return Trimmed(text)
    undated = DATE.sub("", tail)
    if not class_name and (found := CLASS.search(undated)):
        class_name = found[0]
    is_plain = _MARK.fullmatch(text[len(name) :]) or not re.search(
        r"\w", undated.replace(class_name, "", 1)
    )
    return Trimmed(name, class_name, bool(is_plain))


def _leads_to_figures(name: str) -> bool:
    """Its last word does, as in "Sam from 7b" or "Sam (Class 7b)"."""
    last = name.rpartition(" ")[2]
    return is_only(last, "class", "before_figures") and "ß" not in last


def _doubt_other_figures(entries: list[Entry]) -> None:
    """Without its figures, a title or a footer would pass for a name."""
    shapes = [
        (bool(NUMBERING.match(e.row.text)), *(bool(p.search(e.name)) for p in (DATE, CLASS, YEAR)))
        for e in entries
    ]
    counts = Counter(shapes)
    has_usual = 2 * max(counts.values()) > len(entries)
    for entry, shape in zip(entries, shapes, strict=True):
        entry.is_doubtful = has_usual and 4 * counts[shape] <= len(entries)


def _without_initials(name: str) -> str:
    found = _INITIALS.match(name)
    return name[found.end() :] if found else name


def _end_in_genders(names: list[str]) -> bool:
    """Initials of surnames would be of many letters."""
    ends = [name[-1] for name in names if name[-2:-1] == " "]
    is_usual = len(ends) > 3 and 2 * len(ends) > len(names)
    return is_usual and any(set(ends) <= set(letters) for letters in ("MF", "MW", "mfwd"))


def _without_remark(one: Trimmed) -> Trimmed:
    found = _REMARK.search(one.name)
    if not found or not is_name(name := one.name[: found.start()]):
        return one
    # These say what the row is.
    is_telling = has_word(found[0], "gone", "staff") or is_rating(found[0].strip(" *"))
    return one if is_telling else Trimmed(name, one.class_name, is_plain=False)
