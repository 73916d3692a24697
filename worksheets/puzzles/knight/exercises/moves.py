"""Pupils circle the squares that a knight can jump to."""

from collections.abc import Hashable
from random import Random

from worksheets.base.squares import Square
from worksheets.drawing.board import arrow, centre, ring, shortened
from worksheets.model.blocks import Board
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Options
from worksheets.model.records import IN_THE_RULE, require
from worksheets.model.responses import Squares
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.model.usual_blocks import ask_for_numbers
from worksheets.puzzles.knight import panels
from worksheets.puzzles.knight.drawn_hints import hint_words, with_frames
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.rules import jumps
from worksheets.puzzles.knight.tasks import KnightRecord, pattern_of

_MINUTES = 2
_ALL_JUMPS = 8


class KnightMovesOptions(Options):
    size = BoardSize(range(3, 17), "8x8")
    coordinates = BOARD_LABELS


class KnightMovesRecord(KnightRecord):
    knight: Square

    def kinship(self) -> tuple[Hashable, ...]:
        count = len(jumps(self.knight, self.size))
        # The picture of the rule shows the answer for every knight that has all its jumps.
        same_count = IN_THE_RULE if count == _ALL_JUMPS else ("count", count)
        if (self.size, self.knight) == (panels.RULE_SIZE, panels.RULE_KNIGHT):
            return IN_THE_RULE, same_count
        return ("moves", pattern_of(self.size, [(0, self.knight)])), same_count


def generate(options: KnightMovesOptions, rng: Random) -> KnightMovesRecord:
    size = options.size
    knight = rng.choice([square for square in size.squares() if jumps(square, size)])
    return KnightMovesRecord(size=size, coordinates=options.coordinates, knight=knight)


def present(record: KnightMovesRecord, view: View) -> Presentation:
    knight, targets = record.knight, jumps(record.knight, record.size)
    require(record.size.holds(knight) and targets)
    artist, say = record.artist(view), view.words("knight")
    answer = say("moves.count", count=len(targets))
    count = ask_for_numbers("", {say("moves.box"): len(targets)}, answer)
    circling = Squares([targets], view.marking("knight.moves", _MINUTES))
    rings = [ring(square, radius=0.3) for square in targets]
    solved = artist.knight(knight, rings, remark=say("moves.alt", squares=artist.names(targets)))
    return Presentation(
        title=say("moves.title"),
        instructions=say("moves.instructions"),
        question=[Board(artist.knight(knight), "write", aside=(count,), responses=(circling,))],
        answer=[Board(solved)],
        level="beginner",
        minutes=_MINUTES,
        panels=[panels.move_panel(view)],
        example=say("moves.example"),
    )


def hints(record: KnightMovesRecord, view: View) -> list[str]:
    artist, say, knight = record.artist(view), hint_words(view, record.size), record.knight
    targets = jumps(knight, record.size)
    direction, corner = _long_side(knight, targets[0])
    two_squares = arrow(*shortened(centre(knight), centre(corner), 0.45, 0), "mark", barb=0.28)
    texts = [
        say("hint.directions"),
        DrawnHint(say(f"hint.two_{direction}"), artist.knight(knight, two_squares)),
    ]
    if len(targets) > 1:
        text = say("hint.reaches", square=artist.place(targets[0]))
        texts.append(DrawnHint(text, with_frames(artist, artist.knight(knight), targets[:1])))
    return texts


def _long_side(origin: Square, target: Square) -> tuple[str, Square]:
    """Return the direction in which this jump goes two squares, and the square where it turns."""
    down, right = target[0] - origin[0], target[1] - origin[1]
    if abs(down) == 2:
        return ("down" if down > 0 else "up"), (target[0], origin[1])
    return ("right" if right > 0 else "left"), (origin[0], target[1])


EXERCISE = Exercise(KnightMovesOptions, KnightMovesRecord, generate, present, hints, count=2)
