"""The call stack at the base case."""

from collections.abc import Hashable
from functools import cache
from random import Random
from typing import NamedTuple

from worksheets.base.messages import Messages
from worksheets.base.sentences import joined
from worksheets.base.squares import Square, column_name
from worksheets.model.blocks import Board, Cell, Gap, Lines, Question, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Options, Side
from worksheets.model.records import require
from worksheets.model.responses import Criterion
from worksheets.model.shared_options import SQUARE_NAMES
from worksheets.model.usual_blocks import ask_to_explain, criteria_under
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.giveaways import solution_tokens
from worksheets.puzzles.queens.hint_pictures import marking_square
from worksheets.puzzles.queens.responses import exact_squares
from worksheets.puzzles.queens.rules import Placement, is_solution, placement_of, squares_of
from worksheets.puzzles.queens.school_search import search_steps
from worksheets.puzzles.queens.stack_slides import slides_from_solution
from worksheets.puzzles.queens.symmetry import fundamental_of
from worksheets.puzzles.queens.tasks import BoardRecord

SIZES = range(4, 9)
_WORKED_CALLS = 2


class CallStackOptions(Options):
    size = Side(SIZES, 4)
    coordinates = SQUARE_NAMES


class CallStackRecord(BoardRecord):
    solution: Placement

    def kinship(self) -> tuple[Hashable, ...]:
        return ("stack", fundamental_of(self.solution)), self.solution

    def telltales(self) -> tuple[Hashable, ...]:
        return tuple(("stacked", queen) for queen in squares_of(self.solution)[_WORKED_CALLS:])


class _Sequel(NamedTuple):
    """What the search does after a solution, until it places a queen again."""

    taken_back: list[Square]
    placed: list[Square]
    """The square of the next queen. The list is empty if the search ends first."""


@cache
def _sequels(size: int) -> dict[Placement, _Sequel]:
    """Return what follows each solution, in the order in which the search finds them."""
    sequels = {}
    sequel = None
    for step in search_steps(size):
        if step.kind == "solution":
            sequel = _Sequel([], [])
            sequels[placement_of(step.queens)] = sequel
        elif sequel is not None and step.kind == "take-back":
            sequel.taken_back.append(step.square)
        elif sequel is not None and step.kind == "place":
            sequel.placed.append(step.square)
            sequel = None
    return sequels


def generate(options: CallStackOptions, rng: Random) -> CallStackRecord:
    """Choose a solution after which the search places another queen, as the question assumes."""
    sequels = _sequels(options.size)
    solution = rng.choice([one for one, sequel in sequels.items() if sequel.placed])
    return CallStackRecord(size=options.size, coordinates=options.coordinates, solution=solution)


def _call_for(row: int, say: Messages) -> str:
    """Return the call that fills a row, such as "fillRow(2)"."""
    return f"{say('name.fill')}({row})"


def present(record: CallStackRecord, view: View) -> Presentation:
    size = record.size
    require(size in SIZES and is_solution(record.solution, size))
    say, notes = view.words("queens"), view.notes("queens")
    figure = record.artist(view).solution(record.solution)
    table = _stack_table(record, view)
    no_row_left = say("stack.base_answer", call=_call_for(size, say), size=size)
    base_case = joined(no_row_left, say("stack.base_does"))
    return Presentation(
        title=say("stack.title"),
        instructions=say("stack.instructions", method=say("name.fill")),
        question=[
            Board(figure, "read", aside=(table,)),
            ask_to_explain(say("stack.base"), base_case, criteria_under("base_case", notes)),
            _ask_what_follows(record, view),
            ask_to_explain(
                say("stack.why"), say("stack.why_answer"), criteria_under("take_back", notes)
            ),
        ],
        answer=[Board(figure, aside=(table.filled_in(),))],
        level="hard",
        minutes=15,
        panels=[panels.rule(view), panels.search(view)],
        example=say("stack.example"),
        exposes=solution_tokens([record.solution]),
        slides=lambda: slides_from_solution(record.artist(view), record.solution),
    )


def _stack_table(record: CallStackRecord, view: View) -> Table:
    """Return the open calls with the newest on top. Only the oldest are filled in."""
    artist, say = record.artist(view), view.words("queens")
    base_case = (Gap(_call_for(record.size, say)), Gap("–"), Gap("–"))
    rows: list[tuple[Cell, ...]] = [base_case]
    for queen in reversed(squares_of(record.solution)):
        row, column = queen
        cells = (_call_for(row, say), column_name(column, record.coordinates), artist.name(queen))
        rows.append(cells if row < _WORKED_CALLS else tuple(map(Gap, cells)))
    return Table((say("stack.call"), say("stack.column"), say("stack.queen")), tuple(rows))


def _ask_what_follows(record: CallStackRecord, view: View) -> Question:
    """Ask which queens the search takes back after the solution, and where it places the next."""
    taken_back, placed = _sequels(record.size)[record.solution]
    artist, say, notes = record.artist(view), view.words("queens"), view.notes("queens")
    taken = artist.names(taken_back)
    if placed:
        prompt, criterion = say("stack.next"), notes("marking.stack_next")
        answer = say("stack.next_answer", taken=taken, square=artist.name(placed[0]))
    else:
        # Only a stored record can have a solution after which the search ends.
        prompt, criterion = say("stack.next_or_end"), notes("marking.stack_end")
        answer = say("stack.next_end", taken=taken)
    responses = (
        exact_squares(taken_back, (Criterion(notes("marking.stack_taken")),)),
        exact_squares(placed, (Criterion(criterion),)),
    )
    return Question(prompt, Lines(2), answer, responses=responses)


def hints(record: CallStackRecord, view: View) -> list[str]:
    artist, say = record.artist(view), view.notes("queens")
    call = _call_for(_WORKED_CALLS, view.words("queens"))
    queens = squares_of(record.solution)
    queen = queens[_WORKED_CALLS]
    third_call = say("hint.call", call=call, square=artist.name(queen))
    return [
        say("hint.bottom_up"),
        say("hint.calls", calls=record.size + 1, queens=record.size),
        marking_square(third_call, artist, queens, queen),
    ]


EXERCISE = Exercise(CallStackOptions, CallStackRecord, generate, present, hints)
