"""List every way to make a killer cage's sum."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import LEVELS, Level
from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Board, Lines, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import OneOf, Options, Side
from worksheets.model.records import Record, require
from worksheets.model.responses import Grid, written_on
from worksheets.model.usual_blocks import ask_to_explain, criteria_under
from worksheets.puzzles.sudoku.alphabets import alphabet
from worksheets.puzzles.sudoku.presenting.artist import SudokuArtist
from worksheets.puzzles.sudoku.presenting.rule_panels import rule_panels
from worksheets.puzzles.sudoku.presenting.step_sentences import as_sum
from worksheets.puzzles.sudoku.rules import unit_sum
from worksheets.puzzles.sudoku.solving.digit_sums import digits_in, sets_for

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
"""By size and level: how many cells each cage has, and how many sets of digits can fill it.

These are fixed so that every copy is the same work. Exactly one cage has only one set.
"""
_DIGITS_A_LINE = 11


class CageSumsOptions(Options):
    size = Side(tuple(_CAGES), 9)
    level = OneOf[Level](LEVELS, "easy")


class CageSumsRecord(Record):
    size: int
    level: Level
    cages: tuple[tuple[int, int], ...]
    """Each cage's number of cells, and its sum."""

    def identity(self) -> Hashable:
        return self.size, tuple(sorted(self.cages))

    def kinship(self) -> tuple[Hashable, ...]:
        return tuple((self.size, cage) for cage in self.cages)

    def artist(self, view: View) -> SudokuArtist:
        """Return the artist for the cages, or refuse a record whose cages do not suit its level."""
        require(self.size in _CAGES and all(2 <= cells <= 5 for cells, _ in self.cages))
        work = [(cells, len(self.sets(cells, total))) for cells, total in self.cages]
        require(sorted(work) == sorted(_CAGES[self.size][self.level]))
        return SudokuArtist.of(alphabet("digits", self.size), view.lang, view.junior)

    def sets(self, cells: int, total: int) -> list[tuple[int, ...]]:
        """Return each set of digits that can fill a cage, in rising order."""
        return [digits_in(digits) for digits in sets_for(self.size, cells, total)]


def generate(options: CageSumsOptions, rng: Random) -> CageSumsRecord:
    cages: list[tuple[int, int]] = []
    for cells, ways in _CAGES[options.size][options.level]:
        totals = [
            total
            for total in range(unit_sum(options.size))
            if len(sets_for(options.size, cells, total)) == ways and (cells, total) not in cages
        ]
        cages.append((cells, rng.choice(totals)))
    rng.shuffle(cages)
    return CageSumsRecord(size=options.size, level=options.level, cages=tuple(cages))


def present(record: CageSumsRecord, view: View) -> Presentation:
    artist = record.artist(view)
    say = artist.say
    # Each cage gets the same room, so that the room does not tell which has few sets.
    most_digits = max(cells * len(record.sets(cells, total)) for cells, total in record.cages)
    room = Lines(1 + most_digits // _DIGITS_A_LINE)
    widest = max(cells for cells, _ in record.cages)
    boards = []
    for number, (cells, total) in enumerate(record.cages, 1):
        sets = record.sets(cells, total)
        rows = [[str(digit) for digit in digits] for digits in sets]
        listing = Question(
            # The key has no picture of the cage, so only the prompt says which an answer is for.
            prompt=needing(say("sums.cage", cells=cells, sum=total), "cells", "sum"),
            room=room,
            answer="; ".join(map(as_sum, sets)),
            responses=(Grid([rows], written_on(room.count)),),
        )
        figure = artist.lone_cage(cells, total, widest)
        boards.append(Board(figure, "write", name=f"cage-{number}", aside=(listing,)))

    cells, total = min(record.cages, key=lambda cage: len(record.sets(*cage)))
    [only_set] = record.sets(cells, total)
    where_to_start = ask_to_explain(
        say("sums.start"),
        joined(
            say("sums.best", cells=cells, total=total),
            say("sums.why_best", digits=say.listed(only_set)),
        ),
        criteria_under("first_cage", view.notes("sudoku")),
    )
    return Presentation(
        title=say("sums.title"),
        instructions=needing(say("sums.instructions", largest=record.size), "largest"),
        question=[*boards, where_to_start],
        level=record.level,
        minutes=5 + 2 * LEVELS.index(record.level),
        panels=rule_panels(artist, variant="killer"),
        notes=[say("sums.note")],
        example=say("sums.example", largest=record.size),
    )


def hints(record: CageSumsRecord, view: View) -> list[str]:
    say = record.artist(view).notes
    cells, total = max(record.cages, key=lambda cage: len(record.sets(*cage)))
    sets = record.sets(cells, total)
    return [
        say("hint.smallest_first"),
        say("hint.ways", cells=cells, total=total, ways=len(sets)),
        say("hint.one_way", total=total, digits=as_sum(sets[0])),
    ]


EXERCISE = Exercise(CageSumsOptions, CageSumsRecord, generate, present, hints)
