"""The game to cut out: a mat with empty pegs, and the disks. Lengths are in units of 25 mm."""

from worksheets.drawing.figure import Box, Figure, Line, Rect, Shape, Text
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.shapes import rounded_bar, tint_of

_WIDTH = 6.4
_BASE_HEIGHT = 0.4
_ROD_WIDTH = 0.13
_ROD_ABOVE_TOWER = 0.12
_PIECE_HEIGHT = 0.5
_NARROWEST_PIECE = 0.62
_ROOM_TO_CUT = 0.1
_TEXT_SIZE = 0.28


def mat(artist: HanoiArtist) -> Figure:
    """Draw the empty pegs that the paper disks are laid on."""
    peg_pitch = _WIDTH / len(artist.pegs)
    base_top = artist.disks * _PIECE_HEIGHT + _ROD_ABOVE_TOWER
    base_y = base_top + _BASE_HEIGHT / 2
    rod_length = base_top + 0.1  # A rod's rounded lower end is hidden behind the base.
    rods = []
    letters = []
    for index, peg in enumerate(artist.pegs):
        x = (index + 0.5) * peg_pitch
        rods.append(rounded_bar(x, rod_length / 2, _ROD_WIDTH, rod_length, "blank"))
        letters.append(Text(x, base_y, _TEXT_SIZE, peg, "given"))
    base = rounded_bar(_WIDTH / 2, base_y, _WIDTH, _BASE_HEIGHT, "outlined", radius=0.08)
    box = Box(0, 0, _WIDTH, base_top + _BASE_HEIGHT)
    description = artist.say("alt.mat", pegs=artist.say.listed(artist.pegs))
    return Figure(box, (*rods, base, *letters), artist.title, description)


def paper_disks(artist: HanoiArtist) -> Figure:
    """Draw the disks in one strip, so that a few straight cuts part them.

    The figure is as wide as the mat, so that both are printed at the same scale.
    """
    widest = _WIDTH / len(artist.pegs) * 0.9
    width_step = (widest - _NARROWEST_PIECE) / max(3, artist.disks - 1)
    y = _PIECE_HEIGHT / 2
    left = 0.0
    shapes: list[Shape] = []
    for index in range(artist.disks):
        width = widest - index * width_step
        x = left + width / 2
        disk = artist.disks - index
        body = rounded_bar(x, y, width - _ROOM_TO_CUT, _PIECE_HEIGHT - _ROOM_TO_CUT, tint_of(disk))
        number = Text(x, y, _TEXT_SIZE, str(disk), "given")
        shapes += [body, body._replace(role="edge"), number]
        if index > 0:
            shapes.append(Line(((left, 0), (left, _PIECE_HEIGHT)), "cut"))
        left += width
    shapes.append(Rect(0, 0, left, _PIECE_HEIGHT, "cut"))
    box = Box(0, 0, _WIDTH, _PIECE_HEIGHT)
    description = artist.say("alt.pieces", count=artist.disks)
    return Figure(box, tuple(shapes), artist.say("cut_outs"), description)
