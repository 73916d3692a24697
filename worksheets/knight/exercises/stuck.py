"""A tie stranded the knight: find where to go back to."""

from random import Random
from typing import Annotated

from pydantic import Field

from worksheets.base.squares import Size
from worksheets.knight.exercises.common import BoardRecord, boards
from worksheets.knight.rules import Route, check_route, is_tour, onward_counts
from worksheets.knight.warnsdorff import STRANDING_SIDES, can_strand, stranded, ties
from worksheets.model.blocks import Beside, Board, Boards, Lines, Words
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import NamingOption, spelled

_WORKING = f"{spelled(STRANDING_SIDES)} a side"


class StuckOptions(Options):
    size: Annotated[Size, boards(can_strand, _WORKING)] = Field(Size(6, 6), description=_WORKING)
    coordinates: NamingOption = "chess"


class StuckRecord(BoardRecord):
    route: Route
    keep: int
    rescue: Route


def generate(options: StuckOptions, rng: Random) -> StuckRecord:
    route, keep, rescue = stranded(options.size, rng)
    return StuckRecord(
        size=options.size, coordinates=options.coordinates, route=route, keep=keep, rescue=rescue
    )


def present(record: StuckRecord, view: View) -> Presentation:
    size, route, keep, rescue = record.size, record.route, record.keep, record.rescue
    check_route("route", route, size)
    require(len(route) < size.area and not onward_counts(route, size), "its knight is stuck")
    require(keep in ties(route, size), "there was a tie")
    require(is_tour(rescue, size) and rescue[:keep] == route[:keep], "its answer is a tour")
    artist = record.artist(view)
    say = artist.say
    reply = say(
        "stuck.answer",
        number=keep,
        square=artist.name(route[keep - 1]),
        wrong=artist.name(route[keep]),
        right=artist.name(rescue[keep]),
        count=onward_counts(route[:keep], size)[rescue[keep]],
        rest=", ".join(map(artist.name, rescue[keep:])),
    )
    prompts = (Words(say("stuck.where")), Lines(2), Words(say("stuck.rest")), Lines(3))
    mended = artist.numbers(dict(enumerate(rescue)), range(keep))
    return Presentation(
        say("stuck.title"),
        say("stuck.instructions"),
        [Beside(Board(artist.numbers(dict(enumerate(route))), "write"), prompts)],
        f"{say('stuck.note')} {say('legend.open')}",
        [
            Boards((Board(artist.path(rescue), name="path"), Board(mended, name="numbers")), True),
            Words(reply),
        ],
    )


EXERCISE = Exercise(StuckOptions, StuckRecord, generate, present)
