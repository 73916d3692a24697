"""Draws boards with a knight, a route or move numbers on them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from worksheets.base.messages import Messages, messages
from worksheets.base.squares import Coordinates, Size, Square, square_name, where_to_look
from worksheets.drawing.board import arrow, centre, chessboard, cross, hole, piece, ring, shortened
from worksheets.drawing.figure import Circle, Figure, Line, Rect, Role, Shape, Text
from worksheets.puzzles.knight.holes import with_holes
from worksheets.puzzles.knight.rules import Route, onward_counts

_KNIGHT = "♞"
_LONGEST_NAMED_ROUTE = 144
_GIVEN_SCALE_IN_A_KEY = 0.8


@dataclass(frozen=True)
class KnightArtist:
    """Draws and names things on one board. Each figure gets a description in words."""

    size: Size
    coordinates: Coordinates
    lang: str
    holes: tuple[Square, ...] = ()

    @property
    def say(self) -> Messages:
        return messages("knight", self.lang)

    def name(self, square: Square) -> str:
        return square_name(square, self.size, self.coordinates, self.lang)

    def place(self, square: Square) -> str:
        """Return the square's name, or its row and column if the board prints no coordinates."""
        return where_to_look(square, self.size, self.coordinates, self.lang)

    def names(self, squares: Iterable[Square]) -> str:
        """Return the squares' names as a list in a sentence: "a1, b3 and c5"."""
        return self.say.listed(map(self.name, squares))

    def names_in_order(self, route: Route) -> str:
        """Return the squares' names with only commas between them: "a1, b3, c5"."""
        return ", ".join(map(self.name, route))

    def names_with_counts(self, counts: Mapping[Square, int]) -> str:
        return ", ".join(f"{self.name(square)}: {count}" for square, count in counts.items())

    def board(
        self,
        description: str,
        marks: Iterable[Shape] = (),
        beneath: Iterable[Shape] = (),
        *,
        checkered: bool = True,
    ) -> Figure:
        """Draw the board with its holes, `beneath` under its lines, and `marks` over them."""
        title = self.say("alt.board", size=str(self.size))
        if self.holes:
            holes = self.say("alt.holes", squares=self.names(self.holes), count=len(self.holes))
            description = f"{holes} {description}".strip()
            beneath = [*beneath, *(shape for square in self.holes for shape in hole(square))]
        return chessboard(
            self.size, self.coordinates, title, description, marks,
            beneath=beneath, checkered=checkered,
        )  # fmt: skip

    def knight(self, square: Square, marks: Iterable[Shape] = (), remark: str = "") -> Figure:
        """Draw the knight on a square, over the marks. The remark describes those marks."""
        description = f"{self.say('alt.knight', square=self.name(square))} {remark}".strip()
        return self.board(description, [*marks, piece(square, _KNIGHT)])

    def path(self, route: Route, *, closed: bool = False, begun: int = 0) -> Figure:
        """Draw the route as a line, which is heavier along its first `begun` squares."""
        marks: list[Shape] = []
        if closed:
            marks.append(Line((centre(route[-1]), centre(route[0])), "closing"))
        marks += _trail(route, begun)
        if len(route) > 1:
            x, y = centre(route[-1])
            marks.append(Rect(x - 0.15, y - 0.15, 0.3, 0.3, "dot"))
        return self.board(self._route_in_words(route, closed), marks)

    def numbered_route(self, route: Route, *, closed: bool = False, begun: int = 0) -> Figure:
        """Draw the route as numbers. Its ends and its first `begun` numbers are bold."""
        bold = {0, len(route) - 1, *range(begun)}
        marks = self.numerals(dict(enumerate(route)), bold)
        return self.board(self._route_in_words(route, closed), marks)

    def to_fill_in(self, given: Mapping[int, Square]) -> Figure:
        """Draw a white board on which the squares of these indices have their numbers."""
        description = self._numbers_in_words(given) if given else self.say("alt.empty")
        return self.board(description, self.numerals(given, bold=given), checkered=False)

    def solved(self, route: Route, given: Collection[int]) -> Figure:
        """Draw a white board for a key, on which the numbers that were not given are bold."""
        description = self._numbers_in_words(dict(enumerate(route)))
        return self.board(description, self.key_numerals(route, given), checkered=False)

    def numerals(self, squares: Mapping[int, Square], bold: Collection[int]) -> list[Shape]:
        """Return a number on the square of each index. Those of the `bold` indices come first."""
        indices = sorted(squares)
        return [
            *(self._numeral(n, squares[n], "given") for n in indices if n in bold),
            *(self._numeral(n, squares[n], "note") for n in indices if n not in bold),
        ]

    def key_numerals(self, route: Route, given: Collection[int]) -> list[Shape]:
        """Return the route's numbers: bold where pupils must find them, and small where given."""
        scale = _GIVEN_SCALE_IN_A_KEY
        return [
            *(self._numeral(n, at, "answer") for n, at in enumerate(route) if n not in given),
            *(self._numeral(n, at, "note", scale) for n, at in enumerate(route) if n in given),
        ]

    def _numeral(self, index: int, square: Square, role: Role, scale: float = 1) -> Text:
        most_digits = len(str(self.size.area))
        size = min(0.52, 1.4 / most_digits**1.15)
        return Text(*centre(square), size * scale, str(index + 1), role, largest=size)

    def under_way(self, route: Route, *, with_counts: bool) -> Figure:
        """Draw the knight at the end of the line that it has travelled so far."""
        marks = [*_trail(route, begun=0), self._blot(route[-1], 0.4)]
        remark = self._route_in_words(route, closed=False)
        if with_counts:
            return self._knight_with_counts(route, marks, remark, with_choice=True)
        return self.knight(route[-1], marks, remark)

    def crossed_off(self, route: Route, *, with_counts: bool, with_choice: bool = True) -> Figure:
        """Draw the knight, and a cross on each square it has left. The others stay clear."""
        visited = route[:-1]
        marks = [line for square in visited for line in cross(centre(square), 0.22)]
        remark = self.say("alt.visited", squares=self.names(sorted(visited)), count=len(visited))
        if with_counts:
            return self._knight_with_counts(route, marks, remark, with_choice=with_choice)
        return self.knight(route[-1], marks, remark)

    def _knight_with_counts(
        self, route: Route, marks: list[Shape], remark: str, *, with_choice: bool
    ) -> Figure:
        """Draw the knight, and on each free square in its reach the number of onward jumps.

        `with_choice` rings the square that Warnsdorff's rule chooses.
        """
        counts = onward_counts(route, with_holes(self.size, self.holes))
        if not counts:
            return self.knight(route[-1], marks, remark)
        choice = min(counts, key=counts.__getitem__)
        marks = [*marks, *(self._blot(square, 0.3) for square in counts)]
        if with_choice:
            marks.append(ring(choice, "choice", 0.39))
        marks += [Text(*centre(at), 0.5, str(count), "answer") for at, count in counts.items()]
        listed = self.say(
            "alt.hints", counts=self.names_with_counts(counts), square=self.name(choice)
        )
        return self.knight(route[-1], marks, f"{remark} {listed}")

    def _blot(self, square: Square, radius: float) -> Circle:
        """Return a disc in the square's own colour, which hides the lines that cross the square."""
        return ring(square, "dark" if self.size.is_dark(square) else "paper", radius)

    def _numbers_in_words(self, squares: Mapping[int, Square]) -> str:
        places = (f"{index + 1}: {self.name(squares[index])}" for index in sorted(squares))
        return self.say("alt.numbers", places=", ".join(places))

    def _route_in_words(self, route: Route, closed: bool) -> str:
        if len(route) > _LONGEST_NAMED_ROUTE:
            first, last = self.name(route[0]), self.name(route[-1])
            text = self.say("alt.long_route", count=len(route), first=first, last=last)
        else:
            text = self.say("alt.route", squares=self.names_in_order(route))
        return f"{text} {self.say('alt.closed')}" if closed else text


def jump_arrow(origin: Square, target: Square) -> list[Shape]:
    """Return an arrow between two squares that keeps clear of what stands in them."""
    return arrow(*shortened(centre(origin), centre(target), 0.42, 0.42), barb=0.28)


def _trail(route: Route, begun: int) -> list[Shape]:
    """Return the route's line, heavier along `begun` squares, with a dot on each square."""
    points = tuple(map(centre, route))
    lines = [Line(points, "path"), Line(points[:begun], "route")]
    shapes: list[Shape] = [line for line in lines if len(line.points) > 1]
    shapes.append(ring(route[0], "node", 0.25))
    return shapes + [Circle(x, y, 0.085, "dot") for x, y in points]
