"""Reads a class list, in whatever layout a teacher or a school's software gave it.

Each sheet of the file goes through these steps, which `sheets.py` calls in turn:

1. `layouts.py` rearranges the rows, so that each pupil has a row.
2. `blocks.py` finds the headings, and `columns.py` says what each column holds.
3. `entries.py` takes each row's name, level, group and class from its cells.
4. `rules.py` has the ordered table of rules that leaves out the rows that are no pupils.

`reading.py` then picks the class. No pupil is left out on a guess: a row in doubt stays, and
`doubts.py` names it. The headings and other telling words are in `words.toml`.
"""

from worksheets.files.source import InputFile
from worksheets.roster.pupils import Pupil, Roster, Skipped, namesakes

__all__ = ["Pupil", "Roster", "Skipped", "namesakes", "read_roster"]


def read_roster(
    file: InputFile, class_name: str | None = None, name_columns: tuple[str, ...] | None = None
) -> Roster:
    """Read the pupils of a class list.

    `class_name` picks a workbook's sheet, or the rows of one class. `name_columns` are the
    letters or headings of the columns that make up the name.
    """
    # Most runs have no class list.
    from worksheets.roster.reading import roster_in

    return roster_in(file, (class_name or "").strip(), name_columns or ())
