"""Says why a board with holes has no tour, by a reason that a pupil can check if there is one."""

from collections.abc import Iterator

from worksheets.base.phrases import AllOf, Name, Phrase, phrase
from worksheets.base.squares import Coordinates, Square, square_words
from worksheets.puzzles.knight.holes import HoledBoard
from worksheets.puzzles.knight.rules import colour, jump_table
from worksheets.puzzles.knight.tours.around_holes import known_tour


def why_holes_allow_no_tour(
    board: HoledBoard, start: Square | None, closed: bool, coordinates: Coordinates
) -> Phrase | None:
    """Return why there is no such tour, or None if there is one. Without `start`, any will do.

    Every reason is a proof. If the search finds neither a proof nor a tour, this refuses.
    """
    if board.area <= 2 and known_tour(board, start, closed):
        return None
    if board.area == 1:
        return phrase("knight.single-square")
    reasons = _PlainReasons(board, coordinates)
    if reason := next(reasons.against(start, closed), None):
        return reason
    if known_tour(board, start, closed):
        return None
    if closed:
        return reasons.say("searched-closed")
    if start:
        return reasons.say("searched-start", start=start)
    return reasons.say("searched")


class _PlainReasons:
    """Finds the reasons against a tour that need no search, the simplest first."""

    def __init__(self, board: HoledBoard, coordinates: Coordinates) -> None:
        self._size = board.size
        self._coordinates = coordinates
        self._jumps = jumps = jump_table(board)
        self._dead_ends = [square for square in jumps if len(jumps[square]) == 1]
        by_colour = ([at for at in jumps if colour(at) == shade] for shade in (0, 1))
        self._rarer_colour, self._commoner_colour = sorted(by_colour, key=len)
        self._colour_surplus = len(self._commoner_colour) - len(self._rarer_colour)

    def against(self, start: Square | None, closed: bool) -> Iterator[Phrase]:
        yield from self._against_any_tour()
        if closed:
            yield from self._against_closed_tour()
        elif start:
            yield from self._against_start(start)

    def _against_any_tour(self) -> Iterator[Phrase]:
        for square, targets in self._jumps.items():
            if not targets:
                yield self.say("unreachable", square=square)
        if self._colour_surplus > 1:
            yield self._say_with_colours("colours")
        if len(islands := self._islands()) > 1:
            yield self.say("split", first=islands[0], second=islands[1])
        if len(self._dead_ends) > 2:
            yield self.say("dead-ends", squares=self._dead_ends[:3])
        for square in self._jumps:
            if len(islands := self._islands(without=square)) > 2:
                yield self.say("junction", square=square, squares=islands[:3])

    def _against_closed_tour(self) -> Iterator[Phrase]:
        if self._colour_surplus:
            yield self._say_with_colours("colours-closed")
        if self._dead_ends:
            yield self.say("dead-end-closed", square=self._dead_ends[0])
        for square, targets in self._jumps.items():
            # A closed tour uses both jumps of a square that has only two.
            must_link = [target for target in targets if len(self._jumps[target]) == 2]
            if len(must_link) > 2:
                yield self.say("crowded-closed", square=square, squares=must_link[:3])
        for square in self._jumps:
            if len(islands := self._islands(without=square)) > 1:
                yield self.say("gate-closed", square=square, first=islands[0], second=islands[1])

    def _against_start(self, start: Square) -> Iterator[Phrase]:
        if self._colour_surplus and start in self._rarer_colour:
            yield self._say_with_colours("colours-start", start=start)
        if len(self._dead_ends) == 2 and start not in self._dead_ends:
            yield self.say("dead-ends-start", start=start, squares=self._dead_ends)
        # A dead end other than the start must be the last square, so it needs that one's colour.
        area = len(self._jumps)
        last_colour = (colour(start) + area - 1) % 2
        for end in self._dead_ends:
            if end != start and colour(end) != last_colour:
                kind = "same" if colour(end) == colour(start) else "other"
                yield self.say(f"end-{kind}-colour", start=start, square=end, last=area)
        if len(islands := self._islands(without=start)) > 1:
            yield self.say("gate-start", start=start, first=islands[0], second=islands[1])

    def say(self, code: str, **values: int | Square | list[Square]) -> Phrase:
        """Return the reason with this code, with the squares among its values named."""
        named = {key: self._with_names(value) for key, value in values.items()}
        return phrase(f"knight.holes-{code}", **named)

    def _with_names(self, value: int | Square | list[Square]) -> int | Name | AllOf:
        if isinstance(value, list):
            return AllOf(map(self._with_names, value))
        if isinstance(value, int):
            return value
        return square_words(value, self._size, self._coordinates)

    def _say_with_colours(self, code: str, **values: Square) -> Phrase:
        more, fewer = len(self._commoner_colour), len(self._rarer_colour)
        return self.say(code, more=more, fewer=fewer, **values)

    def _islands(self, without: Square | None = None) -> list[Square]:
        """Return the first square of each group that the knight cannot leave.

        The square `without` counts as one more hole.
        """
        seen = {without}
        first_squares = []
        for origin in self._jumps:
            if origin in seen:
                continue
            first_squares.append(origin)
            seen.add(origin)
            island = [origin]
            for square in island:
                new = [target for target in self._jumps[square] if target not in seen]
                seen.update(new)
                island += new
        return first_squares
