"""The call stack at the base case."""

from itertools import dropwhile
from random import Random

from worksheets.base.squares import column_name, row_name
from worksheets.model.blocks import Beside, Block, Board, Gap, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.shared_options import (
    SQUARE_NAMES,
)
from worksheets.puzzles.queens.figures import Artist
from worksheets.puzzles.queens.program import outline
from worksheets.puzzles.queens.rules import Placement, board, is_solution, squares_of
from worksheets.puzzles.queens.search import all_solutions
from worksheets.puzzles.queens.steps import steps
from worksheets.puzzles.queens.tasks import BoardRecord, showing

SIZES = range(4, 9)


class StackOptions(Options):
    size = Side(SIZES, 4)
    coordinates = SQUARE_NAMES


class StackRecord(BoardRecord):
    solution: Placement


def generate(options: StackOptions, rng: Random) -> StackRecord:
    solution = rng.choice(all_solutions(options.size))
    return StackRecord(size=options.size, coordinates=options.coordinates, solution=solution)


def present(record: StackRecord, view: View) -> Presentation:
    size = record.size
    require(size in SIZES and is_solution(record.solution, size))
    artist = record.artist(view)
    say = artist.say

    names = [row_name(row, board(size), record.coordinates) for row in range(size + 1)]

    def call(row: int) -> str:
        return f"{say('name.fill')}({names[row]})"

    rows: list[tuple[str | Gap, ...]] = [(Gap(call(size)), Gap("–"), Gap("–"))]
    for row, column in reversed(squares_of(record.solution)):
        cells = (call(row), column_name(column, record.coordinates), artist.name((row, column)))
        rows.append(tuple(map(Gap, cells)) if row else cells)
    header = (say("stack.call"), say("stack.column"), say("stack.queen"))
    position = Board(artist.solution(record.solution))
    question: list[Block] = [Beside(position, (Table(header, tuple(rows)),))]
    answer: list[Block] = [Beside(position, (Table(header, tuple(rows), filled=True),))]
    replies = {
        "base": say("stack.base_answer", call=call(size), size=size),
        "why": say("stack.why_answer"),
        "next": _what_follows(artist, record.solution),
    }
    question += [
        Question(say(f"stack.{key}"), 2, reply, "with-prompt") for key, reply in replies.items()
    ]
    return Presentation(
        say("stack.title"),
        f"{say('stack.instructions')} {say('stack.rows', first=names[0], second=names[1])}",
        question,
        "",
        answer,
        intro=[outline(view.lang)],
        exposes=showing([record.solution]),
    )


def _what_follows(artist: Artist, solution: Placement) -> str:
    queens = tuple(squares_of(solution))
    later = dropwhile(lambda s: (s.kind, s.queens) != ("solution", queens), steps(artist.size))
    taken = []
    for step in later:
        if step.kind == "take-back":
            taken.append(step.square)
        elif step.kind == "place":
            square = artist.name(step.square)
            return artist.say("stack.next_answer", taken=artist.names(taken), square=square)
    return artist.say("stack.next_end", taken=artist.names(taken))


EXERCISE = Exercise(StackOptions, StackRecord, generate, present)
