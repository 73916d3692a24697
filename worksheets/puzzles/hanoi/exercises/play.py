"""Cut out the disks and play."""

from random import Random
from typing import Annotated

from worksheets.base.levels import level_by
from worksheets.base.sentences import joined, needing
from worksheets.model.blocks import Board, Boards, Boxes, Question, Words
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.options import Integer
from worksheets.model.records import Record, between
from worksheets.model.responses import numbers
from worksheets.puzzles.hanoi import panels, scenes
from worksheets.puzzles.hanoi.figures import Artist
from worksheets.puzzles.hanoi.hints import way_hints
from worksheets.puzzles.hanoi.move_boxes import Entry
from worksheets.puzzles.hanoi.options import RuleOptions
from worksheets.puzzles.hanoi.rules import PEGS, Move, Rules, Variant
from worksheets.puzzles.hanoi.tasks import MOST_ON_PAPER, extra_rule, way_token
from worksheets.puzzles.hanoi.ways import shortest_way

_FEWEST = 2
_MOST_IN_A_FILM = 15


class PlayOptions(RuleOptions):
    disks = Integer(3, MOST_ON_PAPER, 4).main()


class PlayRecord(Record):
    disks: Annotated[int, between(3, MOST_ON_PAPER)]
    pegs: Annotated[int, between(3, len(PEGS))]
    variant: Variant

    @property
    def rules(self) -> Rules:
        return Rules(PEGS[: self.pegs], self.variant)

    def moves(self, disks: int) -> list[Move]:
        return shortest_way(self.rules, PEGS[0] * disks, self.rules.pegs[-1] * disks).moves()


def generate(options: PlayOptions, rng: Random) -> PlayRecord:
    return PlayRecord(disks=options.disks, pegs=options.pegs, variant=options.variant)


def present(record: PlayRecord, view: View) -> Presentation:
    say, pegs = view.words("hanoi"), record.rules.pegs
    artist, extra = Artist(record.disks, view.lang, pegs), extra_rule(record.rules, view)
    ways = {disks: record.moves(disks) for disks in range(_FEWEST, record.disks + 1)}
    labels = tuple(say("play.box", count=disks) for disks in ways)
    fewest = " ".join(say("play.fewest", disks=n, count=len(way)) for n, way in ways.items())
    filmed = 3 if len(ways[3]) <= _MOST_IN_A_FILM else _FEWEST
    small, start = Artist(filmed, view.lang, pegs), pegs[0] * filmed
    frames = enumerate(
        zip(small.frames(start, ways[filmed]), small.captions(ways[filmed]), strict=True)
    )
    film = Boards(tuple(Board(one, "glance", f"{n:02}", caption=text) for n, (one, text) in frames))
    largest = [Entry(move.source, move.target) for move in ways[record.disks]]
    is_listed = filmed < record.disks and len(largest) <= 2 * _MOST_IN_A_FILM + 1
    whole = f"{say('disks', count=record.disks)}. {scenes.listed(artist, largest)}"
    job = {"disks": record.disks, "goal": pegs[-1]}
    instructions = joined(say("play.instructions", **job), extra)
    if extra:
        # By the usual rule, every peg is equally far away.
        instructions = needing(instructions, "goal")
    return Presentation(
        say("play.title"),
        instructions,
        [
            Board(scenes.mat(artist), "cut", "pegs"),
            Question(
                say("play.question"),
                Boxes(labels),
                fewest,
                responses=numbers(*map(len, ways.values())),
            ),
            Board(scenes.pieces(artist), "cut", "disks", is_cut_out=True),
        ],
        [film, *[Words(whole, "small")] * is_listed],
        level_by(len(largest), beginner=15, easy=31, medium=80),
        minutes=4 * record.disks - 1,
        panels=[panels.rule(view)],
        notes=[say("play.note")],
        example=joined(say("play.example", count=filmed, disks_shown=filmed), extra),
        without_tiles=joined(say("play.with_coins", **job), extra),
        reveals=way_token(start, ways[filmed]),
    )


def hints(record: PlayRecord, view: View) -> list[str]:
    about = view.hints("hanoi")("hint.with_three")
    return [f"{about} {hint}" for hint in way_hints(record.moves(3), view)]


EXERCISE = Exercise(PlayOptions, PlayRecord, generate, present, hints, repeats=True)
