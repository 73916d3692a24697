"""Why a board with holes has no tour: a reason that a pupil can check, where there is one."""

from collections.abc import Iterator
from typing import Any

from worksheets.base.phrases import AllOf, Name, Phrase, phrase
from worksheets.base.squares import Coordinates, Square, square_words
from worksheets.puzzles.knight.holed_tours import known_tour
from worksheets.puzzles.knight.holes import HoledBoard
from worksheets.puzzles.knight.rules import colour, jump_table


def why_none(
    board: HoledBoard, start: Square | None, closed: bool, coordinates: Coordinates
) -> Phrase | None:
    """None if there is a tour from `start`, or without one from any square.

    Every reason is a proof. Where there is neither a proof nor a tour, it refuses.
    """
    reasons = _Reasons(board, coordinates)
    if board.area <= 2 and known_tour(board, start, closed):
        return None
    if board.area == 1:
        return phrase("knight.single-square")
    if reason := next(reasons.against_any(), None):
        return reason
    if closed:
        if reason := next(reasons.against_closed(), None):
            return reason
        return None if known_tour(board, None, closed) else phrase("knight.holes-searched-closed")
    if start and (reason := next(reasons.against_start(start), None)):
        return reason
    if known_tour(board, start, closed):
        return None
    return reasons.say("searched-start", start=start) if start else reasons.say("searched")


class _Reasons:
    def __init__(self, board: HoledBoard, coordinates: Coordinates) -> None:
        self._size, self._coordinates = board.size, coordinates
        self._jumps = jumps = jump_table(board)
        self._dead_ends = [square for square in jumps if len(jumps[square]) == 1]
        by_colour = ([at for at in jumps if colour(at) == shade] for shade in (0, 1))
        self._fewer, self._more = sorted(by_colour, key=len)
        self._excess = len(self._more) - len(self._fewer)

    def against_any(self) -> Iterator[Phrase]:
        for square, targets in self._jumps.items():
            if not targets:
                yield self.say("unreachable", square=square)
        if self._excess > 1:
            yield self._about_colours("colours")
        if len(parts := self._parts()) > 1:
            yield self.say("split", first=parts[0][0], second=parts[1][0])
        if len(self._dead_ends) > 2:
            yield self.say("dead-ends", squares=self._dead_ends[:3])
        for square in self._jumps:
            if len(parts := self._parts(square)) > 2:
                yield self.say("junction", square=square, squares=[part[0] for part in parts[:3]])

    def against_closed(self) -> Iterator[Phrase]:
        if self._excess:
            yield self._about_colours("colours-closed")
        if self._dead_ends:
            yield self.say("dead-end-closed", square=self._dead_ends[0])
        for square, targets in self._jumps.items():
            if len(needy := [at for at in targets if len(self._jumps[at]) == 2]) > 2:
                yield self.say("crowded-closed", square=square, squares=needy[:3])
        for square in self._jumps:
            if len(parts := self._parts(square)) > 1:
                yield self.say("gate-closed", square=square, first=parts[0][0], second=parts[1][0])

    def against_start(self, start: Square) -> Iterator[Phrase]:
        if self._excess and start in self._fewer:
            yield self._about_colours("colours-start", start=start)
        if len(self._dead_ends) == 2 and start not in self._dead_ends:
            yield self.say("dead-ends-start", start=start, squares=self._dead_ends)
        for end in self._dead_ends:
            is_last_colour = (colour(end) == colour(start)) == bool(self._excess)
            if end != start and not is_last_colour:
                kind = "same" if colour(end) == colour(start) else "other"
                yield self.say(f"end-{kind}-colour", start=start, square=end, last=len(self._jumps))
        if len(parts := self._parts(start)) > 1:
            yield self.say("gate-start", start=start, first=parts[0][0], second=parts[1][0])

    def say(self, code: str, **values: Any) -> Phrase:
        """A value is a number, a square or a list of squares."""
        return phrase(f"knight.holes-{code}", **{k: self._worded(v) for k, v in values.items()})

    def _worded(self, value: int | Square | list[Square]) -> int | Name | AllOf:
        if isinstance(value, list):
            return AllOf(map(self._worded, value))
        if isinstance(value, int):
            return value
        return square_words(value, self._size, self._coordinates)

    def _about_colours(self, code: str, **values: Square) -> Phrase:
        return self.say(code, more=len(self._more), fewer=len(self._fewer), **values)

    def _parts(self, without: Square | None = None) -> list[list[Square]]:
        """The groups of squares between which the knight cannot travel."""
        seen, parts = {without}, []
        for origin in self._jumps:
            if origin not in seen:
                seen.add(origin)
                parts.append(part := [origin])
                for square in part:
                    new = [target for target in self._jumps[square] if target not in seen]
                    seen.update(new)
                    part += new
        return parts
