"""Reads a class list, in whatever layout a teacher or a school's software gave it.

Each sheet is cut into blocks (`headed.py`, `unheaded.py`), whose rows are told apart into pupils
and others (`sifting.py`). The words that this goes by are in `words.toml`.
"""

from worksheets.files.source import InputFile
from worksheets.roster.pupils import Pupil, Roster, Skipped, namesakes

__all__ = ["Pupil", "Roster", "Skipped", "namesakes", "read_roster"]


def read_roster(file: InputFile, class_name: str | None = None) -> Roster:
    """`class_name` picks a workbook's sheet, or the rows of one class. No disk is touched."""
    # Most runs have no class list.
    from worksheets.roster.reading import roster_in

    return roster_in(file, (class_name or "").strip())
