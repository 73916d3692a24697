"""Count each family; the key shows every solution."""

from dataclasses import replace

from worksheets.model.blocks import Block, Boards, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.search import families
from worksheets.puzzles.queens.tasks import BoardRecord, empty_board, gallery, showing

SIZES = range(4, 10)


class AllOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


def present(record: BoardRecord, view: View) -> Presentation:
    require(record.size in SIZES)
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
    summary = say("all.note", total=total, count=len(groups))
    return Presentation(
        say("all.title"),
        say("all.instructions", size=record.size),
        [
            Boards(tuple(replace(board, lines=1) for board in firsts), together=True),
            Question(say("all.question"), 1, summary, "as-note"),
        ],
        "",
        answer,
        reveals=showing([member for members in groups for member in members]),
        exposes=showing([members[0] for members in groups]) | {("families", record.size)},
    )


EXERCISE = Exercise(AllOptions, BoardRecord, empty_board, present)
