"""Mends and measures what can only be seen in a text as a whole, before its rows are read.

Lines are emptied here but never removed, so that a message names the right line of the file.
"""

import re

from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS

_SECTION_HEADING = re.compile(r"^[ \t]*\[([A-Za-z][A-Za-z ]{3,20})\][ \t]*$", re.MULTILINE)
_PROGRESS = re.compile(
    r"state|mark|colou?r|solution|candidate|note|move|history|undo|time", re.IGNORECASE
)
# Between the bars, each cell has a space and then its digit or another space.
_DRAWN_ROW = re.compile(
    r"^ *\|(?:(?:(?: [1-9 ]){3} \|){2,3}|(?:(?: [1-9 ]){2} \|){2}) *$", re.MULTILINE
)
_ROW_OF_MARKS = re.compile(r"[ |:]*+(?:[1-9]++[ |:]*+){7,9}")
_PADDED_MARKS = re.compile(r"[1-9]{2} {2}")
_MOST_DIGITS_IN_A_SOLUTION = 85
"""A 9×9 solution with a slip has about 81 digits, and a grid of pencil marks has more."""
_AS_PATTERN = str.maketrans(SYMBOLS + "._*xX?", "1" * len(SYMBOLS) + "0" * 6, " |+!")
"""In the *pattern* of a line, each symbol is a 1 and each blank a 0. Spaces and bars are gone."""


def without_saved_progress(text: str) -> str:
    """Empty the sections of an .sdk file that hold a player's progress, such as "[State]"."""
    if not any(heading in text for heading in ("[Puzzle]", "[puzzle]", "[PUZZLE]")):
        return text
    start, *sections = _SECTION_HEADING.split(text)
    return start + "".join(
        "\n" * body.count("\n") if _PROGRESS.search(heading) else heading + body
        for heading, body in zip(sections[::2], sections[1::2], strict=True)
    )


def with_plain_drawing(text: str) -> str:
    """Give a grid that is drawn with lines plain bars, and dots for blanks that are just spaces.

    >>> with_plain_drawing("║   2 │ 3   ║")
    '| . 2 | 3 . |'
    """

    def with_dots(row: re.Match[str]) -> str:
        indent, *boxes, end = row[0].split("|")
        dotted = (" ".join(box[1::2].replace(" ", ".")) for box in boxes)
        return "|".join([indent, *(f" {box} " for box in dotted), end])

    for bar in "│┃║¦":
        text = text.replace(bar, "|")
    return _DRAWN_ROW.sub(with_dots, text) if "   " in text else text


def without_pencil_marks(text: str) -> tuple[str, int | None]:
    """Empty each 9×9 grid of candidates. Return the text, and the line where the first began."""
    if not _PADDED_MARKS.search(text):
        return text, None
    lines = text.split("\n")
    first_line = None
    rows: list[int] = []
    for index, line in enumerate(lines):
        if _ROW_OF_MARKS.fullmatch(line):
            rows.append(index)
        elif any(map(str.isalnum, line)) or not line.strip():
            rows = []  # Only a drawn line may stand between the rows of one grid.
        if len(rows) == 9:
            digits = [character for row in rows for character in lines[row] if character.isdigit()]
            if len(digits) > _MOST_DIGITS_IN_A_SOLUTION:
                first_line = first_line or rows[0] + 1
                lines[rows[0] : index + 1] = [""] * (index + 1 - rows[0])
            rows = []
    return "\n".join(lines), first_line


def fewest_grids(text: str) -> int:
    """Return quickly a number of grids with blanks that the text has at least.

    For each size, the text is written with a letter for each line, in which grids are counted.
    """
    patterns = text.translate(_AS_PATTERN).split("\n")
    cells_by_pattern = {pattern: _cells_in(pattern) for pattern in dict.fromkeys(patterns)}
    fewest = 0
    for size in set(map(len, cells_by_pattern.values())).intersection(SIZES):
        letter_of = {pattern: _letter(cells, size) for pattern, cells in cells_by_pattern.items()}
        letters = f"-{''.join(map(letter_of.__getitem__, patterns))}-"
        # An empty row may be a gap between grids, unless other lines enclose exactly one grid.
        enclosed_grid = f"(?<=-)(?=[EF]{{,{size}}}B)[BEF]{{{size}}}(?=-)"
        letters, enclosed = re.subn(enclosed_grid, "", letters)
        without_solutions = letters.replace("-", "").replace("F" * size, "")
        fewest = max(fewest, enclosed + len(re.findall(f"B.{{,{size - 1}}}", without_solutions)))
    return fewest


def _cells_in(pattern: str) -> list[str]:
    """Split the pattern of a line into its cells, or return none if it is no row of a grid."""
    cells = re.split("[,;\t]", pattern)
    if len(cells) == 1:
        cells = list(pattern)
    return cells if set(cells) <= {"", "0", "1", "10", "11"} else []


def _letter(cells: list[str], size: int) -> str:
    """Return E for an empty row of this size, B for one with blanks, F for a full one, or "-"."""
    if len(cells) != size:
        return "-"
    if not any(cells):
        return "E"
    return "B" if "" in cells or "0" in cells else "F"
