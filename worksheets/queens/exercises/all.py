"""Count each family; the key shows every solution."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from worksheets.model.blocks import Block, Boards, Lines, Words
from worksheets.model.exercise import Exercise, Options, Presentation, View, require
from worksheets.model.fields import CoordinatesOption, sides, spelled
from worksheets.queens.exercises.common import BoardRecord, empty_board, gallery, showing
from worksheets.queens.search import families

SIZES = range(4, 10)


class AllOptions(Options):
    size: Annotated[int, sides(SIZES)] = Field(8, description=spelled(SIZES))
    coordinates: CoordinatesOption = "chess"


def present(record: BoardRecord, view: View) -> Presentation:
    require(record.size in SIZES, "all its solutions can be printed")
    artist, groups = record.artist(view), families(record.size)
    say = artist.say
    firsts = gallery(artist, [members[0] for members in groups])
    answer: list[Block] = []
    total = 0
    for number, members in enumerate(groups, 1):
        heading = say("all.family", number=number, count=len(members))
        answer.append(Words(heading, bold=True, leads=True))
        answer.append(Boards(gallery(artist, members, first=total + 1), together=True))
        total += len(members)
    return Presentation(
        say("all.title"),
        say("all.instructions", size=record.size),
        [
            Boards(tuple(replace(board, lines=1) for board in firsts), together=True),
            Words(say("all.question"), leads=True),
            Lines(1),
        ],
        say("all.note", total=total, count=len(groups)),
        answer,
        reveals=showing([member for members in groups for member in members]),
        exposes=showing([members[0] for members in groups]) | {("families", record.size)},
    )


EXERCISE = Exercise(AllOptions, BoardRecord, empty_board, present)
