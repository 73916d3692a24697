"""The ladder: what a task gives up, and in which order, until it fits its room.

The fields of `LadderStep` are that order. Each layout says in its `LadderLimits` how far it goes
with each of them, and `fit` tries the steps until one does not raise `DoesNotFit`. Slides start
at a fixed step, and weigh smaller cells against more slides by their costs.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from typing import Any, Literal, NamedTuple, TypeVar

from worksheets.drawing.board import cut_outs
from worksheets.model.blocks import Block, Board, Boards, Lines, Panel
from worksheets.model.document import Task

Candidate = TypeVar("Candidate")
Result = TypeVar("Result")

RuleForm = Literal[
    "whole", "no-examples", "later", "small-picture", "no-pictures", "words", "lead", "on-rule-card"
]
"""What is left of a rule's panel. A `later` one follows the first part, `words` have no frame,
and a `lead` is one sentence before the instructions. Of one that is `on-rule-card`, a task's card
has at most that sentence."""
Extras = Literal["tip-and-lines", "tip", "none"]


class DoesNotFit(Exception):
    """Something cannot be read in the room that it is given."""

    def __init__(self, task: Task | None = None) -> None:
        self.task = task


class LadderStep(NamedTuple):
    """How much of a task is left. An earlier field is given up before a later one."""

    has_spares: bool = True
    """The task keeps its spare boards, and its tiles can be cut out."""
    columns: int = 1
    type_scale: float = 1
    rules: tuple[RuleForm, ...] = ()
    """The form of each panel. If none is given, all are whole."""
    extras: Extras = "tip-and-lines"
    least_cell: float = 1
    """The share of their usual size to which cells may shrink."""
    spread: int = 1
    """The number of pages, or of quarters of a sheet, that the task may spread over."""


class LadderLimits(NamedTuple):
    """The values that a layout allows for each field of `LadderStep`, the best first."""

    has_spares: Sequence[bool] = (True,)
    columns: Sequence[int] = (1,)
    type_scale: Sequence[float] = (1,)
    rules: Sequence[tuple[RuleForm, ...]] = ((),)
    extras: Sequence[Extras] = ("tip-and-lines",)
    least_cell: Sequence[float] = (1,)
    spread: Sequence[int] = (1,)

    def steps(self) -> Iterator[LadderStep]:
        """Yield every step within these limits, in the order of the ladder."""
        choices: Iterable[Sequence[Any]] = reversed(self)
        # `product` changes its last value first.
        return (LadderStep(*reversed(values)) for values in product(*choices))


def fit(
    task: Task, steps: Iterable[LadderStep], place: Callable[[Task, LadderStep], Result]
) -> Result:
    """Place what each step leaves of the task, and return the first result that fits."""
    return first_fit(steps, lambda step: place(reduced(task, step), step))


def first_fit(candidates: Iterable[Candidate], place: Callable[[Candidate], Result]) -> Result:
    """Return the result for the first candidate that fits, or raise `DoesNotFit`."""
    for candidate in candidates:
        result = if_it_fits(place, candidate)
        if result is not None:
            return result
    raise DoesNotFit


def if_it_fits(place: Callable[..., Result], *arguments: Any) -> Result | None:
    """Return the result of `place`, or None if it does not fit."""
    try:
        return place(*arguments)
    except DoesNotFit:
        return None


@contextmanager
def blaming(task: Task) -> Iterator[None]:
    """Name this task in any `DoesNotFit` that is raised."""
    try:
        yield
    except DoesNotFit:
        raise DoesNotFit(task) from None


def reduced(task: Task, step: LadderStep) -> Task:
    """Return the task without the content that the step gives up."""
    if not step.has_spares:
        task = replace(task, parts=[list(map(_without_spares, part)) for part in task.parts])
    if step.extras != "tip-and-lines":
        task = replace(task, parts=[_without_lines(part) for part in task.parts])
    if step.extras == "none":
        task = replace(task, tip=None)
    if "lead" in step.rules:
        leads = [panel.lead or panel.text for panel in task.panels]
        return replace(task, panels=(), text=" ".join([*leads, task.text]))
    if step.rules:
        return replace(task, panels=list(map(_reduced_panel, task.panels, step.rules)))
    return task


def _reduced_panel(panel: Panel, form: RuleForm) -> Panel:
    if form == "no-pictures":
        text = "" if panel.text_needs_picture else panel.text
        return replace(panel, text=text, picture=None, examples=())
    # The examples stay where they are the only pictures.
    if form == "no-examples" and panel.picture:
        return replace(panel, examples=())
    return panel


def _without_spares(block: Block) -> Block:
    """Return the block without spare boards, and with any tiles as one more board."""
    if isinstance(block, Boards):
        boards = [_plain_board(board) for board in block.boards if not board.is_spare]
        return replace(block, boards=tuple(boards))
    if isinstance(block, Board) and block.tiles:
        tiles = cut_outs(block.tiles, int(block.figure.box.width))
        return Boards((_plain_board(block), Board(tiles, "write", source=block.source)))
    return _plain_board(block) if isinstance(block, Board) else block


def _plain_board(board: Board) -> Board:
    use = "write" if board.use == "cut" else board.use
    return replace(board, use=use, spare="", tiles=(), is_cut_out=False)


def _without_lines(blocks: Iterable[Block]) -> tuple[Any, ...]:
    remaining: list[Block] = []
    for block in blocks:
        if isinstance(block, Boards):
            remaining.append(replace(block, boards=_without_lines(block.boards)))
        elif isinstance(block, Board):
            remaining.append(replace(block, aside=_without_lines(block.aside)))
        elif not isinstance(block, Lines):
            remaining.append(block)
    return tuple(remaining)
