"""Names the pupils whom a teacher should look at again."""

import re

from worksheets.base.limits import MOST_FAULTS
from worksheets.base.problems import Problem, problem, quoted
from worksheets.files.rows import Table
from worksheets.roster.cells import has_two_words, is_name, is_prose, value
from worksheets.roster.entries import Entry
from worksheets.roster.lines import joined_names
from worksheets.roster.pupils import namesakes

_TELLS_APART = re.compile(r"(?<=\S) (?:\([^()]*\)|\d\d?$)")
_NO_PART_OF_A_NAME = re.compile(
    r"[\d!#$%&()*+/:;<=>?@\[\]^_{|}~•←-⯿]|(?:^| )[-–—.,]|[-–—,]$|\w{3}\.[a-z]|[a-z]{4}\.$"
)


def doubts_about(kept: list[Entry], table: Table) -> list[Problem]:
    # Whether a pupil has left by now is not ours to say: the result must not depend on the day.
    leaving = [entry for entry in kept if value(entry.row, entry.columns.exit)]
    doubts = [("pupil-doubtful", entry) for entry in kept if entry.is_doubtful]
    doubts += [("pupil-leaving", entry) for entry in leaving if 2 * len(leaving) < len(kept)]
    twins = (kept[seats[-1]] for seats in namesakes(entry.name for entry in kept))
    doubts += [("pupil-twice", entry) for entry in twins if has_two_words(entry.name)]
    together = [entry for entry in kept if _are_several(entry, len(kept))]
    told = {entry.name for entry in (*together, *(entry for _, entry in doubts))}
    odd = [
        entry for entry in kept if entry.name and entry.name not in told and _has_extras(entry.name)
    ]
    # One example is enough where a whole list is typed alike.
    doubts[:0] = [("name-with-extras", entry) for entry in odd[:1]]
    doubts[:0] = [("pupils-together", entry) for entry in together[:1]]
    doubts[:0] = [("name-trimmed", entry) for entry in kept if entry.typed][:1]
    return [
        problem(code, place=table.where(e.row.line), name=quoted(e.name), typed=quoted(e.typed))
        for code, e in doubts[:MOST_FAULTS]
    ]


def _has_extras(name: str) -> bool:
    """Whatever the other rules have missed. A nickname or a digit may tell namesakes apart."""
    has_signs = _NO_PART_OF_A_NAME.search(_TELLS_APART.sub("", name)) and not name.isdecimal()
    return bool(has_signs) or (name[0].isupper() and is_prose(name))


def _are_several(entry: Entry, pupils: int) -> bool:
    """They stay together, since pairs often share a sheet."""
    name = entry.name
    parts = [part for half in joined_names(name) for part in re.split("[,;]", half) if part.strip()]
    if len(parts) > 1 + (name.count(",") == 1) and all(map(is_name, parts)):
        return True
    # One name may be broken over two lines of its cell.
    lines = [line for line in entry.columns.parts(entry.row)[0].splitlines() if is_name(line)]
    if lines[2:] or (lines[1:] and all(map(has_two_words, lines))):
        return True
    return pupils == 1 and len(name.split()) > 4
