"""What the paragraphs of a Word file refer to, and what is stored once for the whole file."""

from typing import NamedTuple

from worksheets.writers.word.lists import Lists
from worksheets.writers.word.pictures import Pictures


class Assets(NamedTuple):
    pictures: Pictures
    lists: Lists
