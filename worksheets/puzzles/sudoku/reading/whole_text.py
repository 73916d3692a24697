"""What can only be seen in a text as a whole, before its rows are read."""

import re

from worksheets.puzzles.sudoku.grid import SIZES, SYMBOLS

# Between the bars, each cell has a space and then its digit or another space.
_DRAWN_ROW = re.compile(
    r"^ *\|(?:(?:(?: [1-9 ]){3} \|){2,3}|(?:(?: [1-9 ]){2} \|){2}) *$", re.MULTILINE
)
_ROW_OF_MARKS = re.compile(r"[ |:]*+(?:[1-9]++[ |:]*+){7,9}")
_PADDED_MARKS = re.compile(r"[1-9]{2} {2}")
_SHAPES = str.maketrans(SYMBOLS + "._*xX?", "1" * len(SYMBOLS) + "0" * 6, " |+!")


def with_blanks_as_dots(text: str) -> str:
    """In a grid drawn with lines, a blank may be just a space.

    >>> with_blanks_as_dots("|   2 | 3   |")
    '| . 2 | 3 . |'
    """

    def dotted(row: re.Match[str]) -> str:
        indent, *boxes, end = row[0].split("|")
        cells = (" ".join(box[1::2].replace(" ", ".")) for box in boxes)
        return "|".join([indent, *(f" {box} " for box in cells), end])

    return _DRAWN_ROW.sub(dotted, text) if "   " in text else text


def without_pencil_marks(text: str) -> tuple[str, int | None]:
    """Blanks each 9×9 grid of candidates, and gives the line on which the first one starts."""
    if not _PADDED_MARKS.search(text):
        return text, None
    lines, first = text.split("\n"), None
    rows: list[int] = []
    for index, line in enumerate(lines):
        if _ROW_OF_MARKS.fullmatch(line):
            rows.append(index)
        elif any(map(str.isalnum, line)) or not line.strip():
            rows = []
        if len(rows) == 9:
            # A solution with a slip has about 81 digits.
            if sum(character.isdigit() for row in rows for character in lines[row]) > 85:
                first = first or rows[0] + 1
                lines[rows[0] : index + 1] = [""] * (index + 1 - rows[0])
            rows = []
    return "\n".join(lines), first


def fewest_grids(text: str) -> int:
    """A quick lower bound on the grids with blanks, from the shapes of the lines alone."""
    shapes = text.translate(_SHAPES).split("\n")
    cells = {shape: _cells_in(shape) for shape in dict.fromkeys(shapes)}
    fewest = 0
    for size in sorted({len(own) for own in cells.values()}.intersection(SIZES)):
        kinds = {shape: _kind(own) if len(own) == size else "-" for shape, own in cells.items()}
        rows = f"-{''.join(map(kinds.__getitem__, shapes))}-"
        # An empty row may be a gap between grids, unless other lines enclose exactly one grid.
        rows, enclosed = re.subn(f"(?<=-)(?=[EF]{{,{size}}}B)[BEF]{{{size}}}(?=-)", "", rows)
        rows = rows.replace("-", "").replace("F" * size, "")
        fewest = max(fewest, enclosed + len(re.findall(f"B.{{,{size - 1}}}", rows)))
    return fewest


def _cells_in(shape: str) -> list[str]:
    cells = re.split("[,;\t]", shape)
    cells = cells if len(cells) > 1 else list(shape)
    return [] if {*cells} - {"", "0", "1", "10", "11"} else cells


def _kind(cells: list[str]) -> str:
    """Empty, with blanks, or full."""
    return "E" if not any(cells) else "B" if "" in cells or "0" in cells else "F"
