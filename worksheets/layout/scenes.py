"""Divides a part into scenes: boards that belong together on a slide, and the words around them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from worksheets.model.blocks import Block, Board, Boards, Boxes, Table, Words, boards_in

_LONGEST_CAPTION = 80


@dataclass
class SlideScene:
    before: list[Block] = field(default_factory=list)
    boards: list[Board] = field(default_factory=list)
    after: list[Block] = field(default_factory=list)
    is_later_step: bool = False
    """All later steps are staged alike, so that the board does not jump from slide to slide."""


def scenes_of(opening: Sequence[Block], blocks: Sequence[Block]) -> list[SlideScene]:
    """Return the scenes of a part. A new one starts with the words that lead to further boards."""
    scenes = [SlideScene(list(opening))]
    for block in blocks:
        scene = scenes[-1]
        if isinstance(block, Board | Boards):
            asides = [aside for board in scene.boards for aside in board.aside]
            if scene.after or any(isinstance(aside, Table) for aside in asides):
                cut = _last_introduction(scene.after)
                scenes.append(SlideScene(scene.after[cut:]))
                del scene.after[cut:]
            scenes[-1].boards += boards_in([block])
        elif scene.boards:
            scene.after.append(block)
        else:
            scene.before.append(block)
    return [_with_words_apart(step) for scene in scenes for step in _step_by_step(scene)]


def _last_introduction(blocks: Sequence[Block]) -> int:
    """Return the index of the last words that lead to something, or else the end."""
    for index, block in reversed(list(enumerate(blocks))):
        if isinstance(block, Words) and block.leads:
            return index
    return len(blocks)


def _step_by_step(scene: SlideScene) -> list[SlideScene]:
    """Give each board a scene of its own, if several have a whole paragraph as their caption."""
    explained = [board for board in scene.boards if len(board.caption) > _LONGEST_CAPTION]
    if len(explained) < 2:
        return [scene]
    steps = []
    for index, board in enumerate(scene.boards):
        label = Words(board.label, "bold", source=board.source)
        caption = Words(board.caption, source=board.source)
        before: list[Block] = [words for words in (label, caption) if words.text]
        bare = replace(board, label="", caption="")
        steps.append(SlideScene(before, [bare], is_later_step=index > 0))
    if scene.boards[0].caption:
        steps[0].before[:0] = scene.before
    else:
        # A label without a caption would dangle below the opening words.
        steps[0].before += scene.before
    steps[-1].after = scene.after
    return steps


def _with_words_apart(scene: SlideScene) -> SlideScene:
    """Move a lone board's aside to the scene's words. Several boards lose their answer boxes."""
    if len(scene.boards) != 1:
        return replace(scene, boards=list(map(_without_boxes, scene.boards)))
    [board] = scene.boards
    if board.aside or scene.before or scene.after:
        return replace(scene, boards=[replace(board, aside=())], after=[*board.aside, *scene.after])
    # With its caption beside it, the board stands where the question's board stood.
    caption = Words(board.caption, source=board.source)
    return replace(scene, before=[caption], boards=[replace(board, caption="")])


def _without_boxes(board: Board) -> Board:
    aside = tuple(block for block in board.aside if not isinstance(block, Boxes))
    return replace(board, aside=aside)
