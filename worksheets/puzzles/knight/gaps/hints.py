"""The hints for a tour with gaps."""

from collections.abc import Mapping

from worksheets.base.messages import Messages
from worksheets.base.squares import Square
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.rules import Route, is_jump


def gap_hints(
    artist: KnightArtist, given: Mapping[int, Square], route: Route, say: Messages
) -> list[str]:
    """Return hints that lead to the missing number which fits the fewest squares."""
    missing = [index for index in range(len(route)) if index not in given]
    if not missing:
        return []

    def given_neighbours(index: int) -> list[int]:
        return [other for other in (index - 1, index + 1) if other in given]

    def fitting_squares(index: int) -> list[Square]:
        neighbours = [given[other] for other in given_neighbours(index)]
        free = (route[other] for other in missing)
        return [square for square in free if all(is_jump(square, other) for other in neighbours)]

    easiest = min(missing, key=lambda index: len(fitting_squares(index)))
    number = easiest + 1
    beside = [index + 1 for index in given_neighbours(easiest)]
    hints = [
        say("hint.number", number=number),
        say("hint.near", count=len(beside), number=number, numbers=say.listed(beside)),
    ]
    if len(missing) > 1:
        hints.append(say("hint.number_goes", number=number, square=artist.place(route[easiest])))
    return hints
