"""Pupils match rules of three colours to the pictures that they make from one start."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from random import Random
from typing import Annotated

from worksheets.base.sentences import needing
from worksheets.model.blocks import Boards, Gap, Table
from worksheets.model.exercise import Exercise, Presentation, View
from worksheets.model.hints import DrawnHint
from worksheets.model.options import Options
from worksheets.model.records import require, sized
from worksheets.puzzles.ant import panels
from worksheets.puzzles.ant.areas import Area, centred_area
from worksheets.puzzles.ant.figures import AntArtist
from worksheets.puzzles.ant.reading import read_rule
from worksheets.puzzles.ant.rules import Snapshot
from worksheets.puzzles.ant.starts import USUAL_SIDE, random_starts, walk_record
from worksheets.puzzles.ant.walks import WalkRecord, colors_met, hint_underfoot, walk_within

_RULES = ("LLR", "LRL", "LRR", "RLL", "RLR", "RRL")
_LABELS = "ABCD"
_MOVES = 4
_COLORED_CELLS = 6


class MatchRecord(WalkRecord):
    """A start with several rules. The one in `rule` makes the picture that is left over."""

    pictures: Annotated[tuple[str, ...], sized(len(_LABELS), len(_LABELS))]
    """The rule that makes each picture."""

    @property
    def rules_to_match(self) -> list[str]:
        return sorted(rule for rule in self.pictures if rule != self.rule)

    def label_of(self, rule: str) -> str:
        """Return the letter of the picture that this rule makes."""
        return _LABELS[self.pictures.index(rule)]

    def walks(self) -> list[list[Snapshot]]:
        """Return the walk that leads to each picture."""
        require(self.grid == "square" and self.rule in self.pictures)
        require(set(self.pictures) <= set(_RULES))
        walks = _walks_by_rules(self.area, self.pictures, self.start(), self.moves)
        require(_end_differently(walks, self.moves))
        return walks

    def kinship(self) -> tuple[Hashable, ...]:
        met = dict(zip(self.pictures, map(colors_met, self.walks()), strict=True))
        return (tuple((rule, met[rule]) for rule in self.rules_to_match),)


def _walks_by_rules(
    area: Area, rules: Sequence[str], start: Snapshot, moves: int
) -> list[list[Snapshot]]:
    return [walk_within(area, read_rule(rule, "square"), start, moves) for rule in rules]


def _end_differently(walks: Sequence[Sequence[Snapshot]], moves: int) -> bool:
    """Tell whether all walks stay on the grid for so many moves, and each ends in other colours."""
    endings = {frozenset(walk[-1].colors.items()) for walk in walks}
    return all(len(walk) > moves for walk in walks) and len(endings) == len(walks)


def generate(options: Options, rng: Random) -> MatchRecord:
    size = USUAL_SIDE["square"]
    area, inner_area = centred_area("square", size), centred_area("square", size - 2)
    # All the rules have three colours, so any of them serves to draw a start.
    for start in random_starts(read_rule(_RULES[0], "square"), area, _COLORED_CELLS, rng):
        # From the edge, most rules would lead the ant off the grid.
        if start.ant.cell not in inner_area:
            continue
        rules = rng.sample(_RULES, len(_LABELS))
        if _end_differently(_walks_by_rules(area, rules, start, _MOVES), _MOVES):
            left_over = read_rule(rng.choice(rules), "square")
            walk = walk_record(left_over, size, start, _MOVES)
            return MatchRecord(**vars(walk), pictures=tuple(rules))
    raise ValueError("No start was found from which the rules make different pictures.")


def present(record: MatchRecord, view: View) -> Presentation:
    say, walks, rules = view.words("ant"), record.walks(), record.rules_to_match
    picture_board = record.board_to_look_at if view.junior else record.board_to_draw_on
    pictures = tuple(
        picture_board(view, say("match.picture", letter=label), walk[-1])
        for label, walk in zip(_LABELS, walks, strict=True)
    )
    captions = [say("match.rough", rule=rule) for rule in rules]
    if view.junior:
        # Children's grids stand three in a row, so each of theirs has the start printed in it.
        rough = [record.board_to_draw_on(view, caption, record.start()) for caption in captions]
        grids = [Boards(tuple(rough)), Boards(pictures)]
    else:
        start = record.board_to_draw_on(view, say("start"), record.start())
        rough = [record.board_to_draw_on(view, caption) for caption in captions]
        # A slide has no room for empty grids beside the pictures that its question is about.
        spares = [replace(board, is_spare=True) for board in rough]
        grids = [Boards((start, *spares, *pictures))]
    gaps = (Gap(record.label_of(rule)) for rule in rules)
    table = Table(header=(say("column.rule"), *rules), rows=((say("column.picture"), *gaps),))
    pictures_with_rules = tuple(
        replace(board, use="look", caption=f"{board.caption}: {rule}")
        for board, rule in zip(pictures, record.pictures, strict=True)
    )
    return Presentation(
        title=say("match.title"),
        instructions=needing(say("match.instructions", steps=record.moves), "steps"),
        question=[*grids, table],
        answer=[Boards(pictures_with_rules), table.filled_in()],
        level="hard",
        minutes=12,
        panels=[panels.letters_panel(view)],
        example=say("match.example", steps=record.moves),
    )


def hints(record: MatchRecord, view: View) -> list[str]:
    say, first_rule = view.notes("ant"), record.rules_to_match[0]
    artist = AntArtist(read_rule(first_rule, "square"), view.lang)
    start, after_one_step = walk_within(record.area, artist.rule, record.start(), 1)
    turn = say("hint.first_turn", rule=first_rule, turn=artist.turn_name(start.color_under_ant))
    return [
        hint_underfoot(record, view),
        DrawnHint(turn, artist.draw_change(record.area, start, after_one_step)),
        say("hint.left_over", letter=record.label_of(record.rule)),
    ]


EXERCISE = Exercise(Options, MatchRecord, generate, present, hints)
