"""A row of a list, and what was made of it."""

from dataclasses import dataclass

from worksheets.files.rows import Row
from worksheets.roster.columns import Columns


@dataclass
class Entry:
    row: Row
    columns: Columns
    name: str
    class_name: str = ""
    reason: str = ""
    """Why it is no pupil."""
    is_doubtful: bool = False
    typed: str = ""
    """The name's cell, if the teacher should hear what was taken from it."""
    group: str = ""
    """From a title above it."""
    kept_tag: str = ""
