"""What stands on a free board. It is stored as part of its task's record."""

from typing import Annotated

from worksheets.base.squares import Coordinates, Size, Square, square_name
from worksheets.model.records import Editable, between, require, sized

LARGEST = 100
LONGEST_LABEL = 12
MOST_ARROWS = LARGEST**2
MARKS = ("queens", "knights", "highlight", "crosses", "circles", "holes")
"""The options, and fields of a diagram, that are lists of squares."""

Arrow = tuple[Square, Square]
_Side = Annotated[int, between(1, LARGEST)]
_Squares = Annotated[tuple[Square, ...], sized(0, LARGEST**2)]
_Label = tuple[Square, Annotated[str, sized(1, LONGEST_LABEL)]]


class Diagram(Editable):
    rows: _Side
    columns: _Side
    coordinates: Coordinates = "chess"
    queens: _Squares = ()
    knights: _Squares = ()
    highlight: _Squares = ()
    crosses: _Squares = ()
    circles: _Squares = ()
    holes: _Squares = ()
    arrows: Annotated[tuple[Arrow, ...], sized(0, MOST_ARROWS)] = ()
    labels: Annotated[tuple[_Label, ...], sized(0, LARGEST**2)] = ()

    @property
    def size(self) -> Size:
        return Size(self.rows, self.columns)

    def as_options(self) -> dict[str, object]:
        """Return the `[task.board]` table of a recipe that gives this diagram."""

        def name(square: Square) -> str:
            return square_name(square, self.size, "chess")

        table: dict[str, object] = {
            "size": f"{self.rows}x{self.columns}",
            "coordinates": self.coordinates,
        }
        for mark in MARKS:
            table[mark] = ",".join(map(name, getattr(self, mark)))
        table["arrows"] = ",".join(f"{name(start)}-{name(end)}" for start, end in self.arrows)
        table["labels"] = {name(square): text for square, text in self.labels}
        return {key: value for key, value in table.items() if value}

    def check(self) -> None:
        """Refuse a stored diagram with a square off its board, or an arrow without length."""
        for mark in MARKS:
            require(all(map(self.size.holds, getattr(self, mark))))
        for start, end in self.arrows:
            require(start != end and self.size.holds(start) and self.size.holds(end))
        require(all(self.size.holds(square) for square, _ in self.labels))
