"""Builds the hints that point at squares, each with a small board on which those have a frame."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from worksheets.base.messages import Messages
from worksheets.base.squares import Size, Square
from worksheets.drawing.board import centre, fill, frame
from worksheets.drawing.figure import Figure, Shape, Text
from worksheets.model.exercise import View
from worksheets.model.hints import DrawnHint
from worksheets.puzzles.knight.figures import KnightArtist, jump_arrow

_LONGEST_SIDE_FOR_EVERY_CARD = 8


def hint_words(view: View, size: Size) -> Messages:
    """Return the sentences for hints about a board of this size.

    Children's hints leave it to the picture to show the square. A card may have no room for a
    large board, so its hints name the square for them too.
    """
    if max(size) > _LONGEST_SIDE_FOR_EVERY_CARD:
        view = replace(view, junior=False)
    return view.notes("knight")


def with_frames(
    artist: KnightArtist, figure: Figure, squares: Iterable[Square], marks: Iterable[Shape] = ()
) -> Figure:
    """Return the board with a frame in each of these squares, and with further marks over it."""
    squares = list(squares)
    remark = artist.say("alt.framed", squares=artist.names(squares), count=len(squares))
    shapes = (*figure.shapes, *map(frame, squares), *marks)
    return replace(figure, shapes=shapes, description=f"{figure.description} {remark}")


def framed_numbers(
    artist: KnightArtist, given: Mapping[int, Square], squares: Iterable[Square]
) -> Figure:
    """Draw the board with the given numbers, and with these squares shaded and framed."""
    squares = list(squares)
    board = artist.to_fill_in(given)
    shading = (fill(square, "highlight") for square in squares)
    return with_frames(artist, replace(board, shapes=(*shading, *board.shapes)), squares)


def number_goes(
    artist: KnightArtist, given: Mapping[int, Square], index: int, square: Square, say: Messages
) -> DrawnHint:
    """Return the hint that tells the square of the route's `index`, and shows its number there."""
    text = say("hint.number_goes", number=index + 1, square=artist.place(square))
    return DrawnHint(text, framed_numbers(artist, {**given, index: square}, [square]))


def count_moves(
    artist: KnightArtist, figure: Figure, square: Square, targets: list[Square], say: Messages
) -> DrawnHint:
    """Return the hint that tells how many moves a square has, with an arrow for each."""
    arrows = [shape for target in targets for shape in jump_arrow(square, target)]
    count = Text(*centre(square), 0.5, str(len(targets)), "answer")
    text = say("hint.degree", square=artist.place(square), moves=len(targets))
    return DrawnHint(text, with_frames(artist, figure, [square], [*arrows, count]))
