"""Pictures of the pegs and their disks."""

from collections.abc import Sequence
from dataclasses import dataclass

from worksheets.base.messages import Messages, messages
from worksheets.drawing.figure import Box, Figure, Role, Shape, Text, extended, moved, tiled
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.hanoi.move_boxes import arrow_text
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    Move,
    Position,
    Stacks,
    positions_along,
    stacks_of,
)
from worksheets.puzzles.hanoi.shapes import LARGE_TEXT, TEXT, bar, leap

_MOST_NUMBERED = 16
"""More disks than this share the same height, and are too thin for their numbers."""
_THICKNESS, _BASE, _ROD, _ROD_ABOVE = 0.52, 0.58, 0.15, 0.36
_SMALLEST_DISK, _BETWEEN_TOWERS = 0.86, 0.24
LEAP_ROOM, _CAPTION = 0.66, 0.75


@dataclass(frozen=True)
class Artist:
    disks: int
    lang: str
    pegs: str = CLASSIC.pegs

    @property
    def say(self) -> Messages:
        return messages("hanoi", self.lang)

    @property
    def title(self) -> str:
        return self.say("alt.title", count=self.disks)

    @property
    def width(self) -> float:
        return len(self.pegs) * self._pitch + 0.1

    @property
    def height(self) -> float:
        return _ROD_ABOVE + self.disks * self._thickness + _BASE * self._zoom

    @property
    def _zoom(self) -> float:
        """Of the base and its letters, under a tall tower."""
        return min(max(1, self.disks / 10), 1.6)

    @property
    def _thickness(self) -> float:
        return _THICKNESS * min(1, _MOST_NUMBERED / self.disks)

    @property
    def _pitch(self) -> float:
        return self._disk_width(self.disks) + _BETWEEN_TOWERS

    def _disk_width(self, disk: int) -> float:
        spread = min(0.42 * (self.disks - 1), 1.2 + 0.16 * self.disks, 6)
        return _SMALLEST_DISK + spread * (disk - 1) / max(1, self.disks - 1)

    def _middle(self, peg: str) -> float:
        return 0.05 + (self.pegs.index(peg) + 0.5) * self._pitch

    def stand(self, stacks: Stacks, bold: Sequence[int] = ()) -> list[Shape]:
        """The base, the pegs and the disks, of which some may stand out."""
        base, thick = _BASE * self._zoom, self._thickness
        floor = self.height - base
        shapes: list[Shape] = [
            bar(self._middle(peg), floor / 2 + 0.1, _ROD * self._zoom, floor + 0.2, "blank")
            for peg in self.pegs
        ]
        shapes.append(bar(self.width / 2, floor + base / 2, self.width, base, "outlined", 0.12))
        size, room = TEXT * self._zoom, LARGE_TEXT * self._zoom
        shapes += [
            Text(self._middle(peg), floor + base / 2, size, peg, "given", largest=room)
            for peg in self.pegs
        ]
        placed = [
            (disk in bold, self._middle(peg), floor - (level + 0.5) * thick, disk)
            for peg, disks in stacks.items()
            for level, disk in enumerate(disks)
        ]
        for is_bold, x, y, disk in sorted(placed):
            fill: Role = "highlight" if is_bold else "shade"
            shapes.append(bar(x, y, self._disk_width(disk), thick, fill))
            shapes.append(bar(x, y, self._disk_width(disk), thick, "mark" if is_bold else "edge"))
            if self.disks <= _MOST_NUMBERED:
                role: Role = "answer" if is_bold else "note"
                shapes.append(Text(x, y, TEXT, str(disk), role, largest=LARGE_TEXT))
        return shapes

    def _vacated(self, peg: str, level: int, disks: Sequence[int]) -> list[Shape]:
        """Outlines where disks lay. Without them, an arrow seems to move the disk below."""
        floor, thick = self.height - _BASE * self._zoom, self._thickness
        return [
            bar(
                self._middle(peg), floor - (n + 0.5) * thick, self._disk_width(disk), thick, "sight"
            )
            for n, disk in enumerate(sorted(disks, reverse=True), level)
        ]

    def stacks(self, position: Position) -> Stacks:
        return stacks_of(position, self.pegs)

    def in_words(self, stacks: Stacks) -> str:
        say = self.say
        return "; ".join(
            say("on_peg", peg=peg, count=len(disks), disks=", ".join(map(str, disks)))
            if disks
            else say("empty_peg", peg=peg)
            for peg, disks in stacks.items()
        )

    def picture(
        self, stacks: Stacks, moves: Sequence[Move] | None = None, bold: Sequence[int] = ()
    ) -> Figure:
        """`moves` have just been made, and the `bold` disks went with them.

        With an empty list, the room for an arrow stays free.
        """
        above = 0 if moves is None else LEAP_ROOM * self._zoom
        shapes = moved(self.stand(stacks, [*bold, *(move.disk for move in moves or ())]), 0, above)
        words = [self.say("alt.position", pegs=self.in_words(stacks))]
        for move in moves or ():
            left = self._vacated(move.source, len(stacks[move.source]), [move.disk, *bold])
            shapes += moved(left, 0, above)
            ends = self._middle(move.source), self._middle(move.target)
            shapes += leap(*ends, above - 0.07, above - 0.1)
            words.append(self.say("alt.moved", **move._asdict()))
        box = Box(0, 0, self.width, above + self.height)
        return Figure(box, tuple(shapes), self.title, " ".join(words))

    def position(self, position: Position, moves: Sequence[Move] | None = None) -> Figure:
        return self.picture(self.stacks(position), moves)

    def frames(self, start: Position, moves: Sequence[Move]) -> list[Figure]:
        made: list[list[Move]] = [[], *([move] for move in moves)]
        return list(map(self.position, positions_along(start, moves), made))

    def captions(self, moves: Sequence[Move]) -> list[str]:
        """For the frames."""
        arrows = (arrow_text(move.source, move.target) for move in moves)
        numbered = (self.say("film.move", number=n, move=move) for n, move in enumerate(arrows, 1))
        return [self.say("start"), *numbered]

    def film(self, start: Position, moves: Sequence[Move], columns: int) -> Figure:
        """The start, and the position after each move."""
        captions = self.captions(moves)
        size = min(0.44 * self._zoom, self.width / max(map(rough_width, captions)))
        frames = [
            extended(frame, _CAPTION * self._zoom, [Text(self.width / 2, size, size, text, "note")])
            for frame, text in zip(self.frames(start, moves), captions, strict=True)
        ]
        return tiled(frames, columns, self.title)
