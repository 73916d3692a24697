"""How many solutions differ by more than a turn or a mirror?"""

from collections import Counter
from dataclasses import replace

from worksheets.model.blocks import Block, Board, Boards, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    BOARD_LABELS,
)
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.rules import squares_of
from worksheets.puzzles.queens.search import all_solutions, families
from worksheets.puzzles.queens.tasks import BoardRecord, empty_board, gallery, showing

SIZES = range(4, 12)
_MOST_TO_SORT = 10


class FundamentalOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS


def present(record: BoardRecord, view: View) -> Presentation:
    require(record.size in SIZES)
    artist, groups = record.artist(view), families(record.size)
    every = all_solutions(record.size)
    say, total = artist.say, len(every)
    boards = gallery(artist, [members[0] for members in groups])
    tagged = (
        replace(board, tag=say("family_size", count=len(members)))
        for board, members in zip(boards, groups, strict=True)
    )
    sizes = sorted(Counter(map(len, groups)).items(), reverse=True)
    terms = " + ".join(say("fundamental.term", times=n, members=size) for size, n in sizes)
    equation = f"{terms} = {say.number(total)}".replace(" ", "\N{NO-BREAK SPACE}")
    note = say("fundamental.note", count=len(groups), total=total, equation=equation)
    symmetric = [say(f"fundamental.symmetric_{size}") for size, _ in sizes if size < 8]
    return Presentation(
        say("fundamental.title"),
        say("fundamental.instructions", size=record.size, total=total),
        [
            *_material(artist),
            Question(say("fundamental.question"), 3, " ".join([note, *symmetric]), "as-note"),
        ],
        "",
        [Boards(tuple(tagged), together=True)],
        secrets=frozenset([("families", record.size)]),
        reveals=showing([members[0] for members in groups]),
        exposes=showing(every) if total <= _MOST_TO_SORT else frozenset(),
    )


def _material(artist: Artist) -> list[Block]:
    """Few solutions can be sorted by eye. For many, the pupil gets what it takes to work it out."""
    say, every, groups = artist.say, all_solutions(artist.size), families(artist.size)
    if len(every) <= _MOST_TO_SORT:
        return [Boards(gallery(artist, every), together=True)]
    # Not a whole solution, which could give away another task on the sheet.
    example, last = squares_of(every[0])[:3], artist.size - 1
    forms = {
        "position": example,
        "turned": [(column, last - row) for row, column in example],
        "mirrored": [(row, last - column) for row, column in example],
    }
    boards = tuple(
        Board(artist.position(queens, labelled=False), "glance", name, caption=say(f"form.{name}"))
        for name, queens in forms.items()
    )
    small = Counter(len(members) for members in groups if len(members) < 8)
    hints = [say("fundamental.small", count=n, members=size) for size, n in small.items()]
    return [Boards(boards, together=True), Words(" ".join([say("fundamental.usual"), *hints]))]


EXERCISE = Exercise(FundamentalOptions, BoardRecord, empty_board, present)
