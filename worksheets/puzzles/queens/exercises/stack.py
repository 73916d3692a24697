"""The call stack at the base case."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import dropwhile
from random import Random

from worksheets.base.sentences import joined
from worksheets.base.squares import column_name
from worksheets.model.blocks import Board, Gap, Lines, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import explanation
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.responses import marked
from worksheets.puzzles.queens.rules import Placement, is_solution, squares_of
from worksheets.puzzles.queens.search import all_solutions
from worksheets.puzzles.queens.steps import steps
from worksheets.puzzles.queens.symmetry import family
from worksheets.puzzles.queens.tasks import (
    BoardRecord,
    showing,
)

SIZES = range(4, 9)


class StackOptions(Options):
    size = Side(SIZES, 4)
    coordinates = SQUARE_NAMES


class StackRecord(BoardRecord):
    solution: Placement

    def kinship(self) -> tuple[Hashable, ...]:
        return ("stack", family(self.solution)[0]), self.solution


def generate(options: StackOptions, rng: Random) -> StackRecord:
    solution = rng.choice(all_solutions(options.size))
    return StackRecord(size=options.size, coordinates=options.coordinates, solution=solution)


def _call(row: int, view: View) -> str:
    return f"{view.words('queens')('name.fill')}({row})"


def present(record: StackRecord, view: View) -> Presentation:
    size = record.size
    require(size in SIZES and is_solution(record.solution, size))
    artist, say = record.artist(view), view.words("queens")
    rows: list[tuple[str | Gap, ...]] = [(Gap(_call(size, view)), Gap("–"), Gap("–"))]
    for row, column in reversed(squares_of(record.solution)):
        cells = (
            _call(row, view),
            column_name(column, record.coordinates),
            artist.name((row, column)),
        )
        rows.append(tuple(map(Gap, cells)) if row > 1 else cells)
    table = Table((say("stack.call"), say("stack.column"), say("stack.queen")), tuple(rows))
    base_case = say("stack.base_answer", call=_call(size, view), size=size), say("stack.base_does")
    why = say("stack.why_answer")
    figure = artist.solution(record.solution)
    return Presentation(
        say("stack.title"),
        say("stack.instructions", method=say("name.fill")),
        [
            Board(figure, "read", aside=(table,)),
            Question(
                say("stack.base"),
                Lines(2),
                joined(*base_case),
                responses=(explanation(*base_case),),
            ),
            _what_follows(artist, record.solution),
            Question(say("stack.why"), Lines(2), why, responses=(explanation(why),)),
        ],
        [Board(figure, aside=(replace(table, filled=True),))],
        "hard",
        minutes=15,
        panels=[panels.rule(view), panels.search(view)],
        example=say("stack.example"),
        exposes=showing([record.solution]),
    )


def _what_follows(artist: Artist, solution: Placement) -> Question:
    queens = tuple(squares_of(solution))
    later = dropwhile(lambda s: (s.kind, s.queens) != ("solution", queens), steps(artist.size))
    taken = []
    placed = []
    for step in later:
        if step.kind == "take-back":
            taken.append(step.square)
        elif step.kind == "place":
            placed.append(step.square)
            break
    if placed:
        answer = artist.say(
            "stack.next_answer", taken=artist.names(taken), square=artist.names(placed)
        )
    else:
        answer = artist.say("stack.next_end", taken=artist.names(taken))
    return Question(
        artist.say("stack.next"), Lines(2), answer, responses=(marked(taken), marked(placed))
    )


def hints(record: StackRecord, view: View) -> list[str]:
    say, queen = view.hints("queens"), record.artist(view).name(squares_of(record.solution)[2])
    return [
        say("hint.bottom_up"),
        say("hint.calls", calls=record.size + 1, queens=record.size),
        say("hint.call", call=_call(2, view), square=queen),
    ]


EXERCISE = Exercise(StackOptions, StackRecord, generate, present, hints)
