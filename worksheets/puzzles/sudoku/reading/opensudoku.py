"""Reads the XML files of the OpenSudoku app."""

from collections.abc import Iterator
from io import StringIO
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from worksheets.base.limits import MOST_PUZZLES
from worksheets.base.phrases import Name, phrase
from worksheets.base.problems import refusal
from worksheets.files.rows import at_line
from worksheets.puzzles.sudoku.reading.cells import FoundPuzzle, as_cells
from worksheets.puzzles.sudoku.reading.line_puzzles import read_line

_MOST_ELEMENTS = 4 * MOST_PUZZLES


def read_opensudoku(text: str, name: Name) -> Iterator[FoundPuzzle]:
    """Yield the puzzle of each game in the file."""
    for number, data in enumerate(_data_of_games(text, name), 1):
        yield read_line(_givens_in(data), phrase("sudoku.at-puzzle", file=name, number=number))


def _data_of_games(text: str, name: Name) -> Iterator[str]:
    """Yield the `data` attribute of each game, or refuse XML that is damaged or something else."""
    try:
        for count, (_, element) in enumerate(iterparse(StringIO(text.lstrip()), ["start"])):
            if element.tag.rpartition("}")[2] == "game":
                yield element.get("data", "")
            if count > _MOST_ELEMENTS:
                raise refusal("sudoku.other-xml", file=name)
    except ParseError as error:
        blank_lines = text.count("\n", 0, text.index("<"))
        line = error.position[0] + blank_lines
        raise refusal("sudoku.damaged-xml", place=at_line(name, line)) from None
    except DefusedXmlException:
        raise refusal("sudoku.xml-entities", file=name) from None


def _givens_in(data: str) -> str:
    """Return the cells of a game's puzzle, without anything that a player has entered."""
    if not data.startswith("version:"):
        return as_cells("".join(data.split()))
    # A game in progress has "version: 1", and then "value|notes|editable|" for each cell.
    fields = "".join(data.split()[2:]).split("|")
    cells = zip(fields[::3], fields[2::3], strict=False)
    return "".join("." if editable == "1" else value[:1] for value, editable in cells)
