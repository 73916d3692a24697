"""`knight draw`"""

from worksheets.base.problems import NoSolutionError, refusal
from worksheets.drawing.captions import captioned
from worksheets.drawing.figure import Figure, tiled
from worksheets.model.options import Choice, Flag
from worksheets.model.puzzle import Command, Figures
from worksheets.model.shared_options import StepOptions
from worksheets.puzzles.knight.commands.solve import TourOptions, solve, taking_back
from worksheets.puzzles.knight.figures import Artist
from worksheets.puzzles.knight.rules import Route, is_tour
from worksheets.puzzles.knight.warnsdorff import continued

_MOST_STEPS = 400


class _Style(Choice[str | None]):
    def parse(self, typed: object) -> str | None:
        """An empty one leaves the choice to us."""
        return super().parse(typed) if typed else None


class DrawOptions(StepOptions, TourOptions):
    style = _Style(("path", "numbers", "both"), None)
    hints = Flag()

    def check(self) -> None:
        super().check()
        if self.steps and self.size.area > _MOST_STEPS:
            raise refusal("knight.too-many-steps", "steps", limit=_MOST_STEPS)


def draw(options: DrawOptions) -> Figures:
    """A tour as a "path", as "numbers" or as "both" side by side; `steps` gives each jump.

    `hints` draws the knight at the end of `path` instead, with the onward count of each legal
    jump and a ring around Warnsdorff's choice.
    """
    artist, begun, closed = options.artist, options.begun(), options.closed
    board = options.board
    style = options.style or ("path" if options.steps else "both")
    if options.hints and not options.steps:
        return Figures([artist.under_way(begun, hints=True)])
    if reason := options.why_none():
        raise NoSolutionError(reason)
    answer = solve(options)
    route, taken_back = tuple(answer.path or ()), answer.taken_back
    # Slides that ring Warnsdorff's choice should follow it, wherever that gives a tour.
    if options.hints and is_tour(by_rule := continued(begun, board), board, closed):
        route, taken_back = by_rule, 0
    notices, details = taking_back(taken_back), {"taken_back": taken_back}
    if options.steps:
        return Figures(
            _slides(artist, route, closed, style, options.hints), "step", notices, details
        )
    kept = len(begun) - taken_back
    drawn = artist.path(route, closed=closed, begun=kept)
    numbered = artist.tour_numbers(route, closed=closed, begun=kept)
    return Figures([_styled(artist, style, drawn, numbered)], "", notices, details)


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


COMMAND = Command(DrawOptions, draw, "size")
