"""How many solutions differ by more than a turn or a mirror?

Pupils sort the solutions of a small board. For a larger one, they calculate: a family has 8
members, unless it is symmetrical.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from worksheets.base.messages import Messages
from worksheets.base.problems import Problem, problem
from worksheets.base.sentences import as_value, joined, needing
from worksheets.model.blocks import Block, Boards, Lines, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Options, Side
from worksheets.model.records import added, require
from worksheets.model.responses import Criterion, Number, explanation
from worksheets.model.shared_options import BOARD_LABELS
from worksheets.puzzles.queens import panels
from worksheets.puzzles.queens.artist import QueensArtist
from worksheets.puzzles.queens.giveaways import family_count_token, solution_tokens
from worksheets.puzzles.queens.hint_pictures import hint_artist
from worksheets.puzzles.queens.rules import Placement
from worksheets.puzzles.queens.solver import all_families, all_solutions
from worksheets.puzzles.queens.symmetry import FULL_FAMILY, mirrored, numbers_by_family
from worksheets.puzzles.queens.tasks import BoardRecord, describe_families, numbered_boards

SIZES = range(4, 12)
_MOST_TO_SORT = 10


class FundamentalOptions(Options):
    size = Side(SIZES, 8)
    coordinates = BOARD_LABELS

    def without_effect(self) -> list[Problem]:
        return [problem("names-no-squares", "coordinates")]


class FundamentalRecord(BoardRecord):
    order: tuple[Placement, ...] = added(())
    """All solutions in the order of the boards to sort. If empty, they are in search order."""

    def special_notes(self) -> str:
        return "sorting" if len(all_solutions(self.size)) <= _MOST_TO_SORT else ""


def generate(options: FundamentalOptions, rng: Random) -> FundamentalRecord:
    return FundamentalRecord(size=options.size, coordinates=options.coordinates)


def vary(record: FundamentalRecord, rng: Random) -> FundamentalRecord:
    """Shuffle the boards to sort, if there are any and they belong to more than one family."""
    solutions = all_solutions(record.size)
    if len(solutions) > _MOST_TO_SORT or len(all_families(record.size)) == 1:
        return record
    return replace(record, order=tuple(rng.sample(solutions, len(solutions))))


def _solutions_in_order(record: FundamentalRecord) -> Sequence[Placement]:
    solutions = all_solutions(record.size)
    require(not record.order or sorted(record.order) == sorted(solutions))
    return record.order or solutions


def _symmetrical_families(size: int) -> dict[int, int]:
    """Return how many families have only 2 members and how many only 4, where there are any."""
    family_sizes = sorted(map(len, all_families(size)))
    return Counter(members for members in family_sizes if members < FULL_FAMILY)


def present(record: FundamentalRecord, view: View) -> Presentation:
    size = record.size
    require(size in SIZES)
    artist, say = record.artist(view), view.words("queens")
    solutions = _solutions_in_order(record)
    families = all_families(size)

    opening = say("fundamental.instructions", queens=size, solutions=len(solutions))
    boards_to_sort = []
    exposed: Sequence[Placement] = ()
    if len(solutions) <= _MOST_TO_SORT:
        instructions = joined(opening, say("fundamental.sort"))
        working = describe_families(solutions, say)
        boards_to_sort.append(Boards(numbered_boards(artist, solutions)))
        exposed = solutions
    else:
        opening = needing(opening, "solutions")
        instructions = joined(opening, say("fundamental.usual"), _symmetry_facts(size, say))
        working = say("fundamental.working", calculation=_calculation(size, say))

    result = say("fundamental.answer", count=len(families))
    question = Question(
        prompt=say("fundamental.question"),
        room=Lines(2),
        answer=joined(result, working),
        responses=(
            Number([len(families)], (Criterion(view.notes("queens")("marking.fundamental")),)),
            explanation(working, view.notes("queens")("marking.fundamental_working"), points=1),
        ),
    )
    notes = [say(f"fundamental.symmetric_{members}") for members in _symmetrical_families(size)]
    return Presentation(
        title=say("fundamental.title"),
        instructions=instructions,
        question=[*boards_to_sort, question],
        answer=_fundamental_boards(artist, say),
        level="medium",
        minutes=8,
        panels=[panels.rule(view), panels.families(view)],
        notes=[say("fundamental.note"), *notes],
        example=say("fundamental.example", queens=size, solutions=len(solutions)),
        secrets=family_count_token(size),
        reveals=solution_tokens([members[0] for members in families]),
        exposes=solution_tokens(exposed),
    )


def _symmetry_facts(size: int, say: Messages) -> str:
    """Return the sentences that tell pupils how many symmetrical families there are."""
    facts = " ".join(
        say("fundamental.small", count=count, members=members)
        for members, count in _symmetrical_families(size).items()
    )
    value = as_value("symmetrical_families", facts)
    return needing(value, "symmetrical_families") if facts else value


def _calculation(size: int, say: Messages) -> str:
    """Return the working, such as "(92 − 4) ÷ 8 + 1 = 12", which no line break may cut."""
    symmetrical = _symmetrical_families(size)
    terms = [
        say("term", times=count, members=members) if count > 1 else str(members)
        for members, count in symmetrical.items()
    ]
    text = say(
        "fundamental.calculation",
        total=len(all_solutions(size)),
        taken=" − ".join(terms),
        few=sum(symmetrical.values()),
        result=len(all_families(size)),
    )
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def _fundamental_boards(artist: QueensArtist, say: Messages) -> list[Block]:
    """Return a board for each family. That of a symmetrical family has its size as a caption."""
    families = all_families(artist.size)
    boards = list(numbered_boards(artist, [members[0] for members in families]))
    for index, members in enumerate(families):
        if len(members) < FULL_FAMILY:
            boards[index] = replace(boards[index], caption=say("family_size", count=len(members)))
    blocks: list[Block] = [Boards(tuple(boards))]
    if not all(board.caption for board in boards):
        blocks.append(Words(say("fundamental.unmarked"), "small"))
    return blocks


def hints(record: FundamentalRecord, view: View) -> list[str]:
    say = view.notes("queens")
    solutions = _solutions_in_order(record)
    if len(solutions) > _MOST_TO_SORT:
        family_sizes = map(len, all_families(record.size))
        rest = sum(members for members in family_sizes if members == FULL_FAMILY)
        return [say("hint.set_aside"), say("hint.in_eights"), say("hint.the_rest", rest=rest)]
    artist = hint_artist(record.artist(view))
    texts: list[str] = [
        DrawnHint(say("hint.first_board"), artist.solution(solutions[0])),
        DrawnHint(say("hint.mirror_it"), artist.solution(mirrored(solutions[0]))),
    ]
    if len(solutions) > 2:
        first_family = numbers_by_family(solutions)[0]
        texts.append(say("hint.same_family", other=first_family[-1]))
    return texts


EXERCISE = Exercise(FundamentalOptions, FundamentalRecord, generate, present, hints, vary=vary)
