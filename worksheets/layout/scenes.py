"""Divides a part into what slides are made of.

A *piece* is never parted on a slide: some words, a table, a program, or boards that belong
together. All pieces but words are *exhibits*. A *step* is words with the exhibits that they
introduce: first the instructions, and then each question. A *scene* is steps that build on the
first of them. Most parts are one scene.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from worksheets.model.blocks import (
    Block,
    Board,
    Boards,
    Boxes,
    Code,
    Gap,
    Image,
    SpanTable,
    Styled,
    Table,
    Words,
    boards_in,
)

_LONGEST_CAPTION = 80
_SHORTEST_SERIES = 4
_MOST_UNLIKE = 1.6
"""Boards share rows unless some are so many times as wide as the others."""

Kind = Literal["words", "table", "program", "image", "boards"]


class SlidePiece(NamedTuple):
    kind: Kind
    blocks: tuple[Block, ...]

    @property
    def boards(self) -> list[Board]:
        return list(boards_in(self.blocks))


Step = list[SlidePiece]
Scene = list[Step]


def scenes_of(opening: Sequence[Block], blocks: Sequence[Block]) -> list[Scene]:
    """Return the scenes of a part: one, or one for each board of a walk-through."""
    boards = list(boards_in(blocks))
    if sum(len(board.caption) > _LONGEST_CAPTION for board in boards) > 1:
        return _walk_through(opening, blocks)
    return [_steps([*opening, *_with_asides_apart(blocks)])]


def exhibits_in(pieces: Sequence[SlidePiece]) -> list[SlidePiece]:
    return [piece for piece in pieces if piece.kind != "words"]


def with_words_joined(pieces: Sequence[SlidePiece]) -> list[SlidePiece]:
    """Return the pieces with all words that follow each other as one piece."""
    joined: list[SlidePiece] = []
    for piece in pieces:
        if joined and joined[-1].kind == piece.kind == "words":
            joined[-1] = SlidePiece("words", joined[-1].blocks + piece.blocks)
        else:
            joined.append(piece)
    return joined


def divisions(piece: SlidePiece) -> Iterator[list[SlidePiece]]:
    """Yield the ways to share out boards or a table's rows evenly, with fewer shares first."""
    match piece.blocks:
        case [Table(rows=rows) as table]:
            for shares in _even_shares(len(rows)):
                yield [SlidePiece("table", (replace(table, rows=rows[share]),)) for share in shares]
        case _:
            boards = tuple(piece.boards)
            # Boards with captions, such as "Start" and "Step 1", all go back to the first.
            is_series = len(boards) >= _SHORTEST_SERIES and all(one.caption for one in boards)
            start = boards[:1] if is_series else ()
            for first, *later in _even_shares(len(boards)):
                yield [
                    SlidePiece("boards", boards[first]),
                    *(SlidePiece("boards", start + boards[share]) for share in later),
                ]


def methods_of(piece: SlidePiece) -> list[Code]:
    """Return the stretches of a program between those empty lines that no method runs across."""
    [block] = piece.blocks
    code = block.content if isinstance(block, Styled) else block
    assert isinstance(code, Code)
    runs = [tuple(lines) for has_text, lines in groupby(code.lines, any) if has_text]
    # In a class, it is the methods that are indented least, but for its first line.
    outermost = min((_indent(run[0]) for run in runs[1:]), default=0)
    methods: list[Code] = []
    for run in runs:
        if methods and _indent(run[0]) > outermost:
            methods[-1] = as_one_program([methods[-1], replace(code, lines=run)])
        else:
            methods.append(replace(code, lines=run, source=block.source))
    return methods


def excerpts_of(program: SlidePiece) -> list[SlidePiece]:
    """Return what can stand for a long program: all from its longest method on, or only that."""
    methods = methods_of(program)
    if len(methods) < 2:
        return []
    start = max(range(len(methods)), key=lambda index: len(methods[index].lines))
    stretches = (methods[start:], methods[start : start + 1])
    return [SlidePiece("program", (as_one_program(stretch),)) for stretch in stretches]


def as_one_program(methods: Sequence[Code]) -> Code:
    """Return the methods with an empty line between each two."""
    lines = [line for method in methods for line in (("",), *method.lines)]
    return replace(methods[0], lines=tuple(lines[1:]))


def has_gaps(code: Code) -> bool:
    return any(isinstance(piece, Gap) for line in code.lines for piece in line)


def _indent(line: Sequence[str | Gap]) -> int:
    start = line[0] if isinstance(line[0], str) else ""
    return len(start) - len(start.lstrip())


def _even_shares(count: int) -> Iterator[list[slice]]:
    lengths = {ceil(count / shares) for shares in range(2, count + 1)}
    for length in sorted(lengths, reverse=True):
        # One that is left over would have a slide to itself.
        if length == 1 or count % length != 1:
            yield [slice(start, start + length) for start in range(0, count, length)]


def _steps(blocks: Sequence[Block]) -> Scene:
    steps: Scene = [[]]
    for block in blocks:
        piece, step = _piece_of(block), steps[-1]
        if step and shares_rows(step[-1], piece):
            step[-1] = SlidePiece("boards", step[-1].blocks + piece.blocks)
        elif step and _starts_step(block, step):
            steps.append([piece])
        else:
            steps[-1] = with_words_joined([*step, piece])
    return steps


def _piece_of(block: Block) -> SlidePiece:
    if isinstance(block, Board | Boards):
        return SlidePiece("boards", tuple(boards_in([block])))
    content = block.content if isinstance(block, Styled) else block
    if isinstance(content, Table | SpanTable):
        return SlidePiece("table", (block,))
    if isinstance(content, Code):
        return SlidePiece("program", (block,))
    return SlidePiece("image" if isinstance(block, Image) else "words", (block,))


def shares_rows(first: SlidePiece, second: SlidePiece) -> bool:
    """Tell whether both pieces are boards, and alike enough to stand in the same rows."""
    if not (first.boards and second.boards):
        return False
    narrower, wider = sorted(piece.boards[0].figure.box.width for piece in (first, second))
    return wider < narrower * _MOST_UNLIKE or bool(first.boards[0].aside)


def _starts_step(block: Block, step: Step) -> bool:
    """Tell whether the block is a question, words after an exhibit, or a further kind of board."""
    if isinstance(block, Board | Boards):
        return any(piece.boards for piece in step)
    if isinstance(block, Words | Styled) and _piece_of(block).kind == "words":
        return block.leads or bool(exhibits_in(step))
    return False


def _with_asides_apart(blocks: Sequence[Block]) -> list[Block]:
    """Put a board's aside after it. Where several have one, they lose only their answer boxes."""
    boards = list(boards_in(blocks))
    if len(blocks) == len(boards) == 1 and boards[0].caption and not boards[0].aside:
        # With its caption beside it, the board stands where the question's board stood.
        return [Words(boards[0].caption, source=boards[0].source), replace(boards[0], caption="")]
    has_one_aside = sum(bool(board.aside) for board in boards) == 1
    apart: list[Block] = []
    for block in blocks:
        own = list(boards_in([block]))
        if len(own) == 1 and has_one_aside:
            apart += [replace(own[0], aside=()), *own[0].aside]
        elif own:
            apart.append(Boards(tuple(map(_without_boxes, own))))
        elif not isinstance(block, Boards):
            apart.append(block)
    return apart


def _without_boxes(board: Board) -> Board:
    aside = tuple(block for block in board.aside if not isinstance(block, Boxes))
    return replace(board, aside=aside)


def is_solution(board: Board) -> bool:
    """Tell whether this is the finished board, which a key prints before its steps."""
    return board.name == "solved"


def _with_solution_last(block: Block) -> Block:
    """Return the block with its steps first, since a class should see them before their result."""
    if not isinstance(block, Boards):
        return block
    return replace(block, boards=tuple(sorted(block.boards, key=is_solution)))


def _walk_through(opening: Sequence[Block], blocks: Sequence[Block]) -> list[Scene]:
    """Give each board a scene of its own, with its label, its caption and its legend as words."""
    scenes: list[list[Block]] = []
    legends = {note for board in boards_in(blocks) for note in board.legend}
    waiting = [one for one in opening if not (isinstance(one, Words) and one.text in legends)]
    for block in map(_with_solution_last, blocks):
        if not isinstance(block, Board | Boards):
            waiting.append(block)
        for board in boards_in([block]):
            label = Words(board.label, "bold", source=board.source)
            caption = Words(board.caption, source=board.source)
            own = [words for words in (label, caption) if words.text]
            # A label without a caption would dangle below the words before it.
            words = [*waiting, *own] if board.caption else [*own, *waiting]
            words += [Words(note, "small", source=board.source) for note in board.legend]
            scenes.append([*words, replace(board, label="", caption="", aside=()), *board.aside])
            waiting = []
    scenes[-1] += waiting
    return list(map(_steps, scenes))
