"""Cut out the disks and play."""

from collections.abc import Sequence
from random import Random
from typing import Annotated

from worksheets.base.levels import level_by
from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Block, Board, Boards, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Integer
from worksheets.model.records import Record, between
from worksheets.model.usual_blocks import ask_for_numbers
from worksheets.puzzles.hanoi import panels, paper_game
from worksheets.puzzles.hanoi.artist import HanoiArtist
from worksheets.puzzles.hanoi.hints import shortest_way_hints
from worksheets.puzzles.hanoi.move_boxes import as_arrow
from worksheets.puzzles.hanoi.options import MOST_DISKS_ON_PAPER, HanoiRuleOptions
from worksheets.puzzles.hanoi.rules import PEGS, HanoiRules, Move, Variant
from worksheets.puzzles.hanoi.tasks import extra_rule, way_token
from worksheets.puzzles.hanoi.ways import shortest_way

_MOST_MOVES_FILMED = 15
_MOST_MOVES_LISTED = 31


class PaperGameOptions(HanoiRuleOptions):
    disks = Integer(3, MOST_DISKS_ON_PAPER, 4).main()


class PaperGameRecord(Record):
    disks: Annotated[int, between(3, MOST_DISKS_ON_PAPER)]
    pegs: Annotated[int, between(3, len(PEGS))]
    variant: Variant

    @property
    def rules(self) -> HanoiRules:
        return HanoiRules(PEGS[: self.pegs], self.variant)

    def tower_moves(self, disks: int) -> list[Move]:
        """Return a shortest way for a tower of so many disks, from the first peg to the last."""
        pegs = self.rules.pegs
        return shortest_way(self.rules, pegs[0] * disks, pegs[-1] * disks).moves()


def generate(options: PaperGameOptions, rng: Random) -> PaperGameRecord:
    return PaperGameRecord(disks=options.disks, pegs=options.pegs, variant=options.variant)


def present(record: PaperGameRecord, view: View) -> Presentation:
    say = view.words("hanoi")
    pegs = record.rules.pegs
    artist = HanoiArtist(record.disks, view.lang, pegs)
    ways = {disks: record.tower_moves(disks) for disks in range(2, record.disks + 1)}
    fewest = ask_for_numbers(
        say("play.question"),
        {say("play.box", count=disks): len(way) for disks, way in ways.items()},
        " ".join(say("play.fewest", disks=disks, count=len(way)) for disks, way in ways.items()),
    )

    # The key shows a small tower's way in pictures, and lists that of the whole tower.
    filmed_disks = 3 if len(ways[3]) <= _MOST_MOVES_FILMED else 2
    answer: list[Block] = [_film(HanoiArtist(filmed_disks, view.lang, pegs), ways[filmed_disks])]
    whole_way = ways[record.disks]
    if filmed_disks < record.disks and len(whole_way) <= _MOST_MOVES_LISTED:
        listed = ", ".join(map(as_arrow, whole_way))
        text = say("play.whole_way", disks_shown=filmed_disks, disks=record.disks, moves=listed)
        answer.append(Words(text, "small"))

    extra = extra_rule(record.rules, view)
    instructions = joined(say("play.instructions", disks=record.disks, goal=pegs[-1]), extra)
    if extra:
        # The goal matters only here: by the usual rule, every peg is equally far away.
        instructions = needing(instructions, "goal")
    return Presentation(
        title=say("play.title"),
        instructions=instructions,
        question=[
            Board(paper_game.mat(artist), "cut", name="pegs"),
            fewest,
            Board(paper_game.paper_disks(artist), "cut", name="disks", is_cut_out=True),
        ],
        answer=answer,
        level=level_by(len(whole_way), beginner=15, easy=31, medium=80),
        minutes=4 * record.disks - 1,
        panels=[panels.rule(view)],
        advice=[say("play.note")],
        example=joined(say("play.example", count=filmed_disks, disks_shown=filmed_disks), extra),
        without_tiles=joined(say("play.with_coins", disks=record.disks, goal=pegs[-1]), extra),
        reveals=way_token(pegs[0] * filmed_disks, ways[filmed_disks]),
    )


def _film(artist: HanoiArtist, moves: Sequence[Move]) -> Boards:
    """Return a board for a tower on the first peg, and one for the position after each move."""
    frames = artist.frames(artist.pegs[0] * artist.disks, moves)
    captions = artist.frame_captions(moves)
    boards = [
        Board(frame, "glance", name=f"{number:02}", caption=captions[number])
        for number, frame in enumerate(frames)
    ]
    return Boards(tuple(boards))


def hints(record: PaperGameRecord, view: View) -> list[DrawnHint]:
    pegs = record.rules.pegs
    for_three_disks = shortest_way_hints(pegs[0] * 3, record.tower_moves(3), view, pegs)
    with_three = view.notes("hanoi")("hint.with_three")
    return [DrawnHint(f"{with_three} {hint}", hint.figure) for hint in for_three_disks]


EXERCISE = Exercise(PaperGameOptions, PaperGameRecord, generate, present, hints, repeats=True)
