"""A tie stranded the knight: find where to go back to."""

from random import Random

from worksheets.model.blocks import Beside, Board, Boards, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options
from worksheets.model.records import require
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.knight.options import BoardSize
from worksheets.puzzles.knight.rules import Route, check_route, is_tour, onward_counts
from worksheets.puzzles.knight.tasks import BoardRecord
from worksheets.puzzles.knight.warnsdorff import STRANDING_SIDES, stranded, ties


class StuckOptions(Options):
    size = BoardSize(STRANDING_SIDES, "6x6")
    coordinates = SQUARE_NAMES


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
    require(len(route) < size.area and not onward_counts(route, size))
    require(keep in ties(route, size))
    require(is_tour(rescue, size) and rescue[:keep] == route[:keep])
    artist = record.artist(view)
    say = artist.say
    reply = say(
        "stuck.answer",
        number=keep,
        square=artist.name(route[keep - 1]),
        wrong=artist.name(route[keep]),
        right=artist.name(rescue[keep]),
        count=onward_counts(route[:keep], size)[rescue[keep]],
    )
    rest = say("stuck.rest_answer", rest=", ".join(map(artist.name, rescue[keep:])))
    prompts = (Question(say("stuck.where"), 2, reply), Question(say("stuck.rest"), 3, rest))
    mended = artist.numbers(dict(enumerate(rescue)), range(keep))
    return Presentation(
        say("stuck.title"),
        say("stuck.instructions"),
        [Beside(Board(artist.numbers(dict(enumerate(route))), "write"), prompts)],
        f"{say('stuck.note')} {say('legend.open')}",
        [
            Boards((Board(artist.path(rescue), name="path"), Board(mended, name="numbers")), True),
        ],
    )


EXERCISE = Exercise(StuckOptions, StuckRecord, generate, present)
