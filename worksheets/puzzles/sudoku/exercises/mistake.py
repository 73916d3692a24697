"""Find the wrong entry in a filled grid."""

from collections.abc import Hashable
from random import Random

from worksheets.base.levels import level_by
from worksheets.model.blocks import Board, Boxes, Question
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.records import IN_THE_RULE, require
from worksheets.model.responses import Squares, board_work
from worksheets.puzzles.sudoku import panels
from worksheets.puzzles.sudoku.answers import symbol_response
from worksheets.puzzles.sudoku.figures import Artist
from worksheets.puzzles.sudoku.grid import from_line
from worksheets.puzzles.sudoku.solving.search import solutions
from worksheets.puzzles.sudoku.tasks import GridRecord, PuzzleOptions, own_with_blanks, stored


class MistakeRecord(GridRecord):
    cell: int
    wrong: int

    def kinship(self) -> tuple[Hashable, ...]:
        """What is printed is the full grid, whatever puzzle it came from."""
        first, *others = super().kinship()
        if not others or first == IN_THE_RULE:
            return first, *others
        printed = list(solutions(from_line(self.puzzle), 1, self.rules)[0])
        printed[self.cell] = self.wrong
        return self.twin(printed), *others


def generate(options: PuzzleOptions, rng: Random) -> MistakeRecord:
    puzzle, solution, rules = options.draw(rng)
    cell = rng.choice([cell for cell, symbol in enumerate(puzzle) if not symbol])
    wrong = rng.choice(
        [symbol for symbol in range(1, options.size + 1) if symbol != solution[cell]]
    )
    return MistakeRecord(**stored(puzzle, rules, options), cell=cell, wrong=wrong)


def present(record: MistakeRecord, view: View) -> Presentation:
    artist, verdict = record.artist(view), record.verdict()
    say, puzzle, solution, cell = artist.say, verdict.puzzle, verdict.solutions[0], record.cell
    require(0 <= cell < len(puzzle) and not puzzle[cell])
    require(1 <= record.wrong <= artist.size and record.wrong != solution[cell])
    filled, others = (
        (*solution[:cell], entry, *solution[cell + 1 :]) for entry in (record.wrong, 0)
    )
    reply = say(
        "mistake.answer",
        place=artist.place(cell),
        right=artist.symbol(solution[cell]),
        wrong=artist.symbol(record.wrong),
    )
    note = say(artist.own_key(say, "mistake.note"))

    def answer(own: Artist) -> list[Board]:
        return [Board(own.grid(others, solution, own.rings([cell]), reply))]

    minutes = artist.size // 3 + 1
    criteria = board_work(view.hints("sudoku")("marking.mistake"), minutes, "all-or-nothing")
    correction = Question(
        "",
        Boxes((say("mistake.box"),)),
        reply,
        responses=(symbol_response([solution[cell]], artist),),
    )
    return Presentation(
        say("mistake.title"),
        say("mistake.instructions"),
        [
            Board(
                artist.grid(filled),
                "write",
                aside=(correction,),
                responses=(Squares([[artist.square(cell)]], criteria),),
            )
        ],
        answer(artist),
        level_by(artist.size, beginner=6, easy=10),
        minutes=minutes,
        panels=panels.rules(artist),
        notes=[note],
        brief_answer=answer(artist.without_cages()) if record.rules.cages else (),
        example=note,
        exposes=frozenset([solution]),
    )


def hints(record: MistakeRecord, view: View) -> list[str]:
    artist = record.artist(view)
    say, (row, column, *_) = (
        artist.worded(view.hints("sudoku")),
        artist.geometry.units_of[record.cell],
    )
    return [
        say("hint.unit", unit=artist.unit_in_words(row)),
        say("hint.twice"),
        say(
            "hint.twice_again",
            symbol=artist.symbol(record.wrong),
            unit=artist.unit_in_words(column),
        ),
    ]


EXERCISE = Exercise(
    PuzzleOptions, MistakeRecord, generate, present, hints, count=2, supplied=own_with_blanks
)
