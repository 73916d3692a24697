"""List every way to make a killer cage's sum."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import LEVELS, Level
from worksheets.base.sentences import joined, needing
from worksheets.model import responses
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Choice, Options, Side
from worksheets.model.records import Record, require
from worksheets.model.responses import POINTS_FOR_AN_EXPLANATION, Criterion, explanation
from worksheets.puzzles.sudoku import panels
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.rules import unit_sum
from worksheets.puzzles.sudoku.solving.digit_sums import digits_in, sets_for
from worksheets.puzzles.sudoku.wording import added_up

# Each cage's cells and number of sets, so that every copy is the same work.
_CAGES: dict[int, dict[Level, tuple[tuple[int, int], ...]]] = {
    6: {
        "beginner": ((2, 1), (2, 2), (2, 2), (2, 3)),
        "easy": ((2, 1), (2, 2), (2, 3), (3, 2)),
        "medium": ((3, 1), (2, 2), (3, 2), (3, 3)),
        "hard": ((3, 1), (3, 2), (3, 3), (4, 2)),
        "expert": ((4, 1), (3, 3), (4, 2), (4, 3)),
    },
    9: {
        "beginner": ((2, 1), (2, 2), (2, 3), (2, 4)),
        "easy": ((2, 1), (2, 3), (3, 2), (3, 3)),
        "medium": ((3, 1), (2, 4), (3, 4), (4, 2)),
        "hard": ((4, 1), (3, 5), (4, 3), (5, 2)),
        "expert": ((5, 1), (3, 7), (4, 5), (5, 3)),
    },
}
_DIGITS_A_LINE = 11


class CageSumsOptions(Options):
    size = Side(tuple(_CAGES), 9)
    level = Choice[Level](LEVELS, "easy")


class CageSumsRecord(Record):
    size: int
    level: Level
    cages: tuple[tuple[int, int], ...]
    """Each one's number of cells, and its sum."""

    def identity(self) -> Hashable:
        return self.size, tuple(sorted(self.cages))

    def kinship(self) -> tuple[Hashable, ...]:
        return tuple((self.size, cage) for cage in self.cages)

    def artist(self, view: View) -> Artist:
        require(self.size in _CAGES and all(2 <= cells <= 5 for cells, _ in self.cages))
        work = [(cells, len(sets_for(self.size, cells, total))) for cells, total in self.cages]
        require(sorted(work) == sorted(_CAGES[self.size][self.level]))
        return Artist(alphabet("digits", self.size), view.lang, view.junior)

    def sets(self) -> list[list[tuple[int, ...]]]:
        return [list(map(digits_in, sets_for(self.size, *cage))) for cage in self.cages]


def generate(options: CageSumsOptions, rng: Random) -> CageSumsRecord:
    cages: list[tuple[int, int]] = []
    for cells, ways in _CAGES[options.size][options.level]:
        every = ((cells, total) for total in range(unit_sum(options.size)))
        fitting = [cage for cage in every if len(sets_for(options.size, *cage)) == ways]
        cages.append(rng.choice([cage for cage in fitting if cage not in cages]))
    rng.shuffle(cages)
    return CageSumsRecord(size=options.size, level=options.level, cages=tuple(cages))


def present(record: CageSumsRecord, view: View) -> Presentation:
    artist = record.artist(view)
    say, every = artist.say, record.sets()
    # The same room for each, so that it does not tell which has few sets.
    room = Lines(1 + max(len(sets) * len(sets[0]) for sets in every) // _DIGITS_A_LINE)
    widest = max(cells for cells, _ in record.cages)
    points = POINTS_FOR_AN_EXPLANATION if room.count > 1 else 1
    criteria = (Criterion(points=points, credit="in-part" if room.count > 1 else "all-or-nothing"),)
    boards = []
    for number, ((cells, total), sets) in enumerate(zip(record.cages, every, strict=True), 1):
        # The key has no picture of the cage, so only the prompt says which one an answer is for.
        prompt = needing(say("sums.cage", cells=cells, sum=total), "cells", "sum")
        rows = [[str(digit) for digit in digits] for digits in sets]
        listing = Question(
            prompt,
            room,
            "; ".join(map(added_up, sets)),
            responses=(responses.Grid([rows], criteria),),
        )
        figure = artist.lone_cage(cells, total, widest)
        boards.append(Board(figure, "write", f"cage-{number}", aside=(listing,)))
    best = list(map(len, every)).index(1)
    cells, total = record.cages[best]
    statements = (
        say("sums.best", cells=cells, total=total),
        say("sums.why_best", digits=say.listed(every[best][0])),
    )
    return Presentation(
        say("sums.title"),
        needing(say("sums.instructions", largest=record.size), "largest"),
        [
            *boards,
            Question(
                say("sums.start"),
                Lines(2),
                joined(*statements),
                responses=(explanation(*statements),),
            ),
        ],
        level=record.level,
        minutes=5 + 2 * LEVELS.index(record.level),
        panels=panels.rules_of("killer", artist),
        notes=[say("sums.note")],
        example=say("sums.example", largest=record.size),
    )


def hints(record: CageSumsRecord, view: View) -> list[str]:
    say, every = record.artist(view).worded(view.hints("sudoku")), record.sets()
    most = max(range(len(every)), key=lambda index: len(every[index]))
    cells, total = record.cages[most]
    return [
        say("hint.smallest_first"),
        say("hint.ways", cells=cells, total=total, ways=len(every[most])),
        say("hint.one_way", total=total, digits=added_up(every[most][0])),
    ]


EXERCISE = Exercise(CageSumsOptions, CageSumsRecord, generate, present, hints)
