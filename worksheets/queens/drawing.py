"""The function behind `queens draw`."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Unpack

from worksheets.base.errors import NoSolutionError, OptionError
from worksheets.base.limits import MOST_FIGURES
from worksheets.base.squares import Square, TypedSquares
from worksheets.drawing.board import centre, cross, ring
from worksheets.drawing.captions import captioned
from worksheets.drawing.export import Drawing, LookOptions, look_from
from worksheets.drawing.figure import Figure, tiled
from worksheets.queens import steps as search
from worksheets.queens.rules import Placement, conflicts
from worksheets.queens.solving import Question, question
from worksheets.queens.symmetry import family


def draw_queens(
    size: int | str = 8,
    *,
    queens: TypedSquares | None = None,
    all: bool = False,
    fundamental: bool = False,
    attacks: bool = False,
    given_only: bool = False,
    steps: bool = False,
    coordinates: str = "chess",
    **look: Unpack[LookOptions],
) -> Drawing:
    """A solution, or a gallery of `all` or the `fundamental` ones, with the given `queens`.

    `given_only` draws just those queens, and `attacks` also crosses out what they attack.
    `steps` gives a figure for each queen that the search places or takes back.
    """
    style = look_from(look)
    asked = question(size, queens, coordinates, style.lang)
    artist = asked.artist
    if (attacks or given_only) and (all or fundamental or steps):
        raise OptionError(
            "attacks" if attacks else "given_only",
            "this draws one position. Leave out --all, --fundamental and --steps.",
        )
    if attacks:
        middle = (artist.size // 2, (artist.size - 1) // 2)
        return Drawing([artist.attacks(asked.given or [middle])], style, "queens")
    if given_only:
        return Drawing([artist.position(asked.given)], style, "queens")
    if steps and fundamental:
        raise OptionError("steps", "the search knows no families. Use --all, or neither.")
    if steps:
        return Drawing(_slides(asked, all), style, "queens", "step")
    found = list(islice(asked.answers(all, fundamental), MOST_FIGURES + 1))
    if not found:
        raise NoSolutionError(asked.why_none())
    if len(found) > MOST_FIGURES:
        raise OptionError(
            "size", f"a gallery is limited to {MOST_FIGURES:,} boards. Use a smaller size."
        )
    if len(found) == 1:
        return Drawing([artist.solution(found[0], asked.given)], style, "queens")
    return Drawing([_gallery(asked, found, fundamental)], style, "queens")


def _gallery(asked: Question, found: Sequence[Placement], fundamental: bool) -> Figure:
    say = asked.artist.say
    captions = [
        say("gallery.caption", number=number, count=len(family(solution)))
        if fundamental
        else say.number(number)
        for number, solution in enumerate(found, 1)
    ]
    figures = [asked.artist.solution(solution, asked.given) for solution in found]
    title = say("gallery.title", count=len(found), size=asked.artist.size)
    return tiled(figures, math.ceil(math.sqrt(len(found))), title, captions)


def _slides(asked: Question, every: bool) -> list[Figure]:
    if conflicts(asked.given):
        raise NoSolutionError(asked.why_none())
    taken, changes = [], 1
    for step in search.steps(asked.artist.size, asked.given):
        taken.append(step)
        changes += step.kind != "refuse"
        if changes > MOST_FIGURES:
            raise OptionError(
                "steps",
                f"this search is over the limit of {MOST_FIGURES:,} figures. Use a smaller size.",
            )
        if step.kind == "solution" and not every:
            break
    slides = list(_search_slides(asked, taken))
    return captioned([figure for figure, _ in slides], [caption for _, caption in slides])


def _search_slides(asked: Question, taken: Sequence[search.Step]) -> Iterator[tuple[Figure, str]]:
    """Squares that failed stay crossed out until the search leaves their row."""
    artist, say = asked.artist, asked.artist.say
    failed: list[Square] = []

    def slide(queens: Sequence[Square], ringed: Sequence[Square], text: str) -> tuple[Figure, str]:
        marks = [line for square in failed for line in cross(centre(square))]
        marks += [ring(square, radius=0.47) for square in ringed]
        black, white = (asked.given, queens) if asked.given else (queens, ())
        return artist.position(black, white, marks, text), text

    yield slide((), (), say("slide.start"))
    for step in taken:
        name = artist.name(step.square)
        if step.kind == "refuse":
            failed.append(step.square)
        elif step.kind == "place":
            yield slide(step.queens, [step.square], say("slide.place", square=name))
        elif step.kind == "take-back":
            yield slide(step.queens, [step.square], say("slide.take_back", square=name))
            failed = [square for square in failed if square < step.square] + [step.square]
        else:
            kept, failed = failed, []
            yield slide(step.queens, (), say("slide.solution"))
            failed = kept
