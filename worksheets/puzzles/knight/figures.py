"""Boards with a knight, a route or move numbers on them."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass

from worksheets.base.messages import Messages, messages
from worksheets.base.squares import Coordinates, Size, Square, square_name, where_to_look
from worksheets.drawing.board import centre, chessboard, cross, hole, piece, ring
from worksheets.drawing.figure import Circle, Figure, Line, Rect, Role, Shape, Text
from worksheets.puzzles.knight.holes import AnyBoard, with_holes
from worksheets.puzzles.knight.rules import Route, onward_counts
from worksheets.puzzles.knight.warnsdorff import choice

KNIGHT = "♞"
_LONGEST_NAMED_ROUTE = 144


@dataclass(frozen=True)
class Artist:
    """Draws and names things on a board of one size."""

    size: Size
    coordinates: Coordinates
    lang: str
    holes: tuple[Square, ...] = ()

    @property
    def ground(self) -> AnyBoard:
        """The squares on which the knight may land."""
        return with_holes(self.size, self.holes)

    @property
    def say(self) -> Messages:
        return messages("knight", self.lang)

    def name(self, square: Square) -> str:
        return square_name(square, self.size, self.coordinates, self.lang)

    def place(self, square: Square) -> str:
        return where_to_look(square, self.size, self.coordinates, self.lang)

    def names(self, squares: Iterable[Square]) -> str:
        return self.say.listed(map(self.name, squares))

    def board(
        self,
        description: str,
        marks: Iterable[Shape] = (),
        beneath: Iterable[Shape] = (),
        *,
        checkered: bool = True,
    ) -> Figure:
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
        description = f"{self.say('alt.knight', square=self.name(square))} {remark}".strip()
        return self.board(description, [*marks, piece(square, KNIGHT)])

    def path(self, route: Route, *, closed: bool = False, begun: int = 0) -> Figure:
        """The first `begun` squares are joined by a heavier line."""
        points = tuple(map(centre, route))
        marks: list[Shape] = [Line((points[-1], points[0]), "closing")] if closed else []
        marks += _trail(route, begun)
        if len(route) > 1:
            x, y = points[-1]
            marks.append(Rect(x - 0.15, y - 0.15, 0.3, 0.3, "dot"))
        return self.board(self._route_in_words(route, closed), marks)

    def tour_numbers(self, route: Route, *, closed: bool = False, begun: int = 0) -> Figure:
        """The ends, and the first `begun` numbers, are bold."""
        bold = {0, len(route) - 1, *range(begun)}
        marks = self.numerals(dict(enumerate(route)), bold)
        return self.board(self._route_in_words(route, closed), marks)

    def numbers(self, shown: Mapping[int, Square], given: Collection[int] | None = None) -> Figure:
        """A board to fill in. With `given` it is a key, where only the other numbers are bold."""
        places = ", ".join(f"{index + 1}: {self.name(shown[index])}" for index in sorted(shown))
        marks = self.numerals(shown, shown) if given is None else self.answers(shown, given)
        return self.board(
            self.say("alt.numbers", places=places) if shown else self.say("alt.empty"),
            marks,
            checkered=False,
        )

    def numerals(self, shown: Mapping[int, Square], bold: Collection[int]) -> list[Shape]:
        return self._numerals(shown, lambda index: "given" if index in bold else "note")

    def answers(self, shown: Mapping[int, Square], given: Collection[int]) -> list[Shape]:
        return self._numerals(shown, lambda index: "note" if index in given else "answer", 0.8)

    def _numerals(
        self, shown: Mapping[int, Square], role_of: Callable[[int], Role], regular: float = 1
    ) -> list[Shape]:
        size = min(0.52, 1.4 / len(str(self.size.area)) ** 1.15)
        return [
            Text(
                *centre(shown[index]),
                size * (regular if role == "note" else 1),
                str(index + 1),
                role,
                largest=size,
            )
            for role, index in sorted((role_of(index), index) for index in shown)
        ]

    def under_way(self, route: Route, *, hints: bool) -> Figure:
        """The knight at the end of the route that it has taken so far."""
        marks = [*_trail(route, 0), self._blot(route[-1], 0.4)]
        return self._with_hints(route, marks, self._route_in_words(route, False), hints)

    def crossed_off(self, route: Route, *, hints: bool, choose: bool = True) -> Figure:
        """Visited squares are crossed out, which leaves the others clear to write on."""
        marks = [line for square in route[:-1] for line in cross(centre(square), 0.22)]
        names = self.names(sorted(route[:-1]))
        visited = self.say("alt.visited", squares=names, count=len(route) - 1)
        return self._with_hints(route, marks, visited, hints, choose)

    def _with_hints(
        self, route: Route, marks: list[Shape], remark: str, hints: bool, choose: bool = True
    ) -> Figure:
        best = choice(route, self.ground) if hints else None
        if best:
            counts = onward_counts(route, self.ground)
            marks += [self._blot(square, 0.3) for square in counts]
            marks += [ring(best, "choice", 0.39)] * choose
            marks += [Text(*centre(at), 0.5, str(count), "answer") for at, count in counts.items()]
            listed = ", ".join(f"{self.name(square)}: {count}" for square, count in counts.items())
            remark += " " + self.say("alt.hints", counts=listed, square=self.name(best))
        return self.knight(route[-1], marks, remark)

    def _blot(self, square: Square, radius: float) -> Circle:
        """Hides the lines that cross a square."""
        return ring(square, "dark" if self.size.is_dark(square) else "paper", radius)

    def _route_in_words(self, route: Route, closed: bool) -> str:
        if len(route) > _LONGEST_NAMED_ROUTE:
            first, last = self.name(route[0]), self.name(route[-1])
            text = self.say("alt.long_route", count=len(route), first=first, last=last)
        else:
            text = self.say("alt.route", squares=", ".join(map(self.name, route)))
        return f"{text} {self.say('alt.closed')}" if closed else text


def _trail(route: Route, begun: int) -> list[Shape]:
    points = tuple(map(centre, route))
    lines = [Line(points, "path"), Line(points[:begun], "route")]
    shapes: list[Shape] = [line for line in lines if len(line.points) > 1]
    shapes.append(ring(route[0], "node", 0.25))
    return shapes + [Circle(x, y, 0.085, "dot") for x, y in points]
