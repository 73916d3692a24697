"""Draws the pegs with their disks, and describes them in words."""

from collections.abc import Sequence
from dataclasses import dataclass

from worksheets.base.messages import Messages, messages
from worksheets.drawing.figure import Box, Figure, Role, Shape, Text, extended, moved, tiled
from worksheets.drawing.fonts import rough_width
from worksheets.puzzles.hanoi.move_boxes import as_arrow
from worksheets.puzzles.hanoi.rules import (
    CLASSIC,
    Move,
    Position,
    Stacks,
    positions_along,
    stacks_of,
)
from worksheets.puzzles.hanoi.shapes import (
    LARGEST_TEXT_SIZE,
    MOVE_TEXT_SIZE,
    TEXT_SIZE,
    arched_arrow,
    rounded_bar,
    small_text,
    tint_of,
)

ROOM_FOR_ARROW = 0.66
_MOST_NUMBERED = 16
"""A tower of more disks is no taller, so its disks are too thin for their numbers."""
_DISK_THICKNESS = 0.52
_SMALLEST_DISK_WIDTH = 0.86
_BASE_HEIGHT = 0.58
_BASE_OVERHANG = 0.05
_ROD_WIDTH = 0.15
_ROD_ABOVE_TOWER = 0.36
_BETWEEN_TOWERS = 0.24
_CAPTION_HEIGHT = 0.75


@dataclass(frozen=True)
class HanoiArtist:
    """Draws positions of a certain number of disks."""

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
        return len(self.pegs) * self._peg_pitch + 2 * _BASE_OVERHANG

    @property
    def height(self) -> float:
        return _ROD_ABOVE_TOWER + self.disks * self._thickness + self._base_height

    @property
    def _zoom(self) -> float:
        """Return how much the base, the rods and the texts grow to suit more than ten disks."""
        return min(max(1, self.disks / 10), 1.6)

    @property
    def _base_height(self) -> float:
        return _BASE_HEIGHT * self._zoom

    @property
    def _base_top(self) -> float:
        return self.height - self._base_height

    @property
    def _thickness(self) -> float:
        return _DISK_THICKNESS * min(1, _MOST_NUMBERED / self.disks)

    @property
    def _peg_pitch(self) -> float:
        return self._disk_width(self.disks) + _BETWEEN_TOWERS

    def _disk_width(self, disk: int) -> float:
        # The more disks there are, the less each grows over the one before.
        largest_minus_smallest = min(0.42 * (self.disks - 1), 1.2 + 0.16 * self.disks, 6)
        return _SMALLEST_DISK_WIDTH + largest_minus_smallest * (disk - 1) / max(1, self.disks - 1)

    def _peg_x(self, peg: str) -> float:
        return _BASE_OVERHANG + (self.pegs.index(peg) + 0.5) * self._peg_pitch

    def _level_y(self, level: int) -> float:
        """Return the middle of a disk that has `level` others below it."""
        return self._base_top - (level + 0.5) * self._thickness

    def stacks(self, position: Position) -> Stacks:
        return stacks_of(position, self.pegs)

    def describe(self, stacks: Stacks) -> str:
        """Say which disks each peg has."""
        clauses = []
        for peg, disks in stacks.items():
            if disks:
                numbers = ", ".join(map(str, disks))
                clauses.append(self.say("on_peg", peg=peg, count=len(disks), disks=numbers))
            else:
                clauses.append(self.say("empty_peg", peg=peg))
        return "; ".join(clauses)

    def shapes(self, stacks: Stacks, bold: Sequence[int] = ()) -> list[Shape]:
        """Return the shapes of the base, the pegs and the disks. The `bold` disks stand out."""
        disks = []
        for peg, stack in stacks.items():
            for level, disk in enumerate(stack):
                disks.append((disk in bold, self._peg_x(peg), self._level_y(level), disk))
        shapes = self._empty_pegs()
        # Bold disks come last, so that no neighbour covers their outline.
        for is_bold, x, y, disk in sorted(disks):
            shapes += self._disk(disk, x, y, is_bold=is_bold)
        return shapes

    def _empty_pegs(self) -> list[Shape]:
        rod_width = _ROD_WIDTH * self._zoom
        # A rod's rounded lower end is hidden behind the base.
        rod_length = self._base_top + 0.2
        base_y = self._base_top + self._base_height / 2
        size, largest = TEXT_SIZE * self._zoom, LARGEST_TEXT_SIZE * self._zoom
        rods = []
        letters = []
        for peg in self.pegs:
            x = self._peg_x(peg)
            rods.append(rounded_bar(x, rod_length / 2, rod_width, rod_length, "blank"))
            letters.append(Text(x, base_y, size, peg, "given", largest=largest))
        base = rounded_bar(
            self.width / 2, base_y, self.width, self._base_height, "outlined", radius=0.12
        )
        return [*rods, base, *letters]

    def _disk(self, disk: int, x: float, y: float, *, is_bold: bool) -> list[Shape]:
        outline: Role = "mark" if is_bold else "edge"
        body = rounded_bar(x, y, self._disk_width(disk), self._thickness, tint_of(disk))
        shapes: list[Shape] = [body, body._replace(role=outline)]
        if self.disks <= _MOST_NUMBERED:
            shapes.append(small_text(x, y, str(disk), "given" if is_bold else "note"))
        return shapes

    def _empty_outlines(self, peg: str, lowest_level: int, disks: Sequence[int]) -> list[Shape]:
        """Outline where these disks lay. Without that, an arrow seems to move the disk below."""
        x = self._peg_x(peg)
        return [
            rounded_bar(x, self._level_y(level), self._disk_width(disk), self._thickness, "sight")
            for level, disk in enumerate(sorted(disks, reverse=True), lowest_level)
        ]

    def picture(self, stacks: Stacks, bold: Sequence[int] = (), room_above: float = 0) -> Figure:
        """Draw the pegs with these stacks of disks."""
        shapes = moved(self.shapes(stacks, bold), 0, room_above)
        box = Box(0, 0, self.width, room_above + self.height)
        description = self.say("alt.position", pegs=self.describe(stacks))
        return Figure(box, tuple(shapes), self.title, description)

    def picture_after(self, move: Move, stacks: Stacks) -> Figure:
        """Draw the stacks with an arrow for the move just made."""
        room = ROOM_FOR_ARROW * self._zoom
        picture = self.picture(stacks, bold=[move.disk], room_above=room)
        outlines = self._empty_outlines(move.source, len(stacks[move.source]), [move.disk])
        start_x, end_x = self._peg_x(move.source), self._peg_x(move.target)
        arrow = arched_arrow(start_x, end_x, foot_y=room - 0.07, height=room - 0.1)
        shapes = (*picture.shapes, *moved(outlines, 0, room), *arrow)
        description = f"{picture.description} {self.say('alt.moved', **move._asdict())}"
        return Figure(picture.box, shapes, self.title, description)

    def picture_after_tower(self, height: int, source: str, stacks: Stacks) -> Figure:
        """Draw the stacks after the tower of the `height` smallest disks has left the source.

        That took many moves. An arrow would say that the disks flew together, so there is none.
        """
        tower = range(1, height + 1)
        room = ROOM_FOR_ARROW * self._zoom
        picture = self.picture(stacks, bold=tower, room_above=room)
        outlines = self._empty_outlines(source, len(stacks[source]), tower)
        remark = small_text(self.width / 2, room / 2 - 0.05, self.say("plan.one_by_one"))
        shapes = (*picture.shapes, *moved(outlines, 0, room), remark)
        return Figure(picture.box, shapes, self.title, picture.description)

    def largest_disks(self, position: Position, smallest: int) -> Figure:
        """Draw a position only down to the `smallest` disk that is known, which stands out."""
        stacks = {}
        for peg, disks in self.stacks(position).items():
            stacks[peg] = [disk for disk in disks if disk >= smallest]
        return self.picture(stacks, bold=[smallest])

    def position(self, position: Position, last_move: Move | None = None) -> Figure:
        """Draw a position, with an arrow for the move that led to it if there is one."""
        stacks = self.stacks(position)
        return self.picture_after(last_move, stacks) if last_move else self.picture(stacks)

    def frames(self, start: Position, moves: Sequence[Move]) -> list[Figure]:
        """Draw the start and the position after each move, all of the same size."""
        first = self.picture(self.stacks(start), room_above=ROOM_FOR_ARROW * self._zoom)
        return [first, *map(self.position, positions_along(start, moves)[1:], moves)]

    def frame_captions(self, moves: Sequence[Move]) -> list[str]:
        captions = [self.say("start")]
        for number, move in enumerate(moves, 1):
            captions.append(self.say("film.move", number=number, move=as_arrow(move)))
        return captions

    def film(self, start: Position, moves: Sequence[Move], columns: int) -> Figure:
        """Draw all the frames with their captions as one figure."""
        captions = self.frame_captions(moves)
        size = min(MOVE_TEXT_SIZE * self._zoom, self.width / max(map(rough_width, captions)))
        frames = []
        for frame, caption in zip(self.frames(start, moves), captions, strict=True):
            text = Text(self.width / 2, size, size, caption, "note")
            frames.append(extended(frame, _CAPTION_HEIGHT * self._zoom, [text]))
        return tiled(frames, columns, self.title)
