"""What stands on a free board. It is stored in the pupils' PDF, like any record."""

from itertools import chain
from typing import Annotated

from worksheets.base.squares import Coordinates, Size, Square, letters
from worksheets.model.records import Editable, between, require, sized

LARGEST = 100
LONGEST_LABEL = 12
MOST_ARROWS = LARGEST**2
MARKS = ("queens", "knights", "highlight", "crosses", "circles", "holes")
"""Each is a list of squares."""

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
        def name(square: Square) -> str:
            return f"{letters(square[1])}{self.rows - square[0]}"

        table: dict[str, object] = {"size": f"{self.rows}x{self.columns}"}
        table |= {"coordinates": self.coordinates}
        table |= {mark: ",".join(map(name, getattr(self, mark))) for mark in MARKS}
        table["arrows"] = ",".join(f"{name(start)}-{name(end)}" for start, end in self.arrows)
        table["labels"] = {name(square): text for square, text in self.labels}
        return {key: value for key, value in table.items() if value}

    def check(self) -> None:
        """For one that comes from a file."""
        marked = (getattr(self, name) for name in MARKS)
        require(all(map(self.size.holds, chain(*marked, *self.arrows, dict(self.labels)))))
        require(all(start != end for start, end in self.arrows))
