"""The function behind `knight draw`."""

from typing import Unpack

from worksheets.base.errors import NoSolutionError, OptionError, choose
from worksheets.base.squares import Square, TypedSquares
from worksheets.drawing.captions import captioned
from worksheets.drawing.export import Drawing, LookOptions, look_from
from worksheets.drawing.figure import Figure, tiled
from worksheets.knight.figures import Artist
from worksheets.knight.rules import Route, is_tour
from worksheets.knight.solving import TypedSize, beginning, tour_from
from worksheets.knight.warnsdorff import choice

STYLES = ("path", "numbers", "both")
_MOST_STEPS = 400


def draw_knight(
    size: TypedSize = 8,
    *,
    start: str | Square | None = None,
    closed: bool = False,
    path: TypedSquares | None = None,
    seed: int = 0,
    style: str | None = None,
    hints: bool = False,
    steps: bool = False,
    coordinates: str = "chess",
    **look: Unpack[LookOptions],
) -> Drawing:
    """A tour as a "path", as "numbers" or as "both" side by side; `steps` gives each jump.

    `hints` draws the knight at the end of `path` instead, with the onward count of each legal
    jump and a ring around Warnsdorff's choice.
    """
    appearance = look_from(look)
    artist, begun = beginning(size, start, path, coordinates, appearance.lang)
    style = choose("style", style or ("path" if steps else "both"), STYLES)
    if hints and not steps:
        return Drawing([artist.under_way(begun, hints=True)], appearance, "knight")
    if steps and artist.size.area > _MOST_STEPS:
        raise OptionError(
            "steps", f"this is limited to boards of {_MOST_STEPS} squares. Use a smaller size."
        )
    answer = tour_from(artist, begun, closed, seed)
    if answer.path is None:
        raise NoSolutionError(answer.reason)
    route, taken_back = tuple(answer.path), answer.taken_back
    if hints and is_tour(by_rule := _by_the_rule(artist, begun), artist.size, closed):
        route, taken_back = by_rule, 0
    notices = [artist.say("taken_back", count=taken_back)] if taken_back else []
    details = {"taken_back": taken_back}
    if steps:
        slides = _slides(artist, route, closed, style, hints)
        return Drawing(slides, appearance, "knight", "step", notices, details)
    kept = len(begun) - taken_back
    drawn = artist.path(route, closed=closed, begun=kept)
    numbered = artist.tour_numbers(route, closed=closed, begun=kept)
    return Drawing(
        [_styled(artist, style, drawn, numbered)], appearance, "knight", "", notices, details
    )


def _by_the_rule(artist: Artist, route: Route) -> Route:
    """Slides that ring Warnsdorff's choice should follow it, wherever that gives a tour."""
    while square := choice(route, artist.size):
        route = (*route, square)
    return route


def _styled(artist: Artist, style: str, drawn: Figure, numbered: Figure) -> Figure:
    if style != "both":
        return drawn if style == "path" else numbered
    columns = 1 if artist.size.columns > 2 * artist.size.rows else 2
    return tiled([drawn, numbered], columns, drawn.title)


def _slides(artist: Artist, route: Route, closed: bool, style: str, hints: bool) -> list[Figure]:
    figures, captions = [], []
    for number, square in enumerate(route, 1):
        so_far, is_whole = route[:number], number == len(route)
        drawn = (
            artist.path(route, closed=closed) if is_whole else artist.under_way(so_far, hints=hints)
        )
        figures.append(_styled(artist, style, drawn, artist.tour_numbers(so_far)))
        captions.append(artist.say("slide", number=number, square=artist.name(square)))
    return captioned(figures, captions)
