"""The hints for a tour with gaps."""

from collections.abc import Mapping

from worksheets.base.squares import Square
from worksheets.model.exercise import View
from worksheets.model.hints import DrawnHint
from worksheets.puzzles.knight.drawn_hints import framed_numbers, hint_words, number_goes
from worksheets.puzzles.knight.figures import KnightArtist
from worksheets.puzzles.knight.rules import Route, is_jump


def gap_hints(
    artist: KnightArtist, given: Mapping[int, Square], route: Route, view: View
) -> list[str]:
    """Return hints that lead to the missing number which fits the fewest squares."""
    say = hint_words(view, artist.size)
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
    near = say("hint.near", count=len(beside), number=number, numbers=say.listed(beside))
    neighbours = [given[index] for index in given_neighbours(easiest)]
    hints = [
        say("hint.number", number=number),
        DrawnHint(near, framed_numbers(artist, given, neighbours)),
    ]
    if len(missing) > 1:
        hints.append(number_goes(artist, given, easiest, route[easiest], say))
    return hints
