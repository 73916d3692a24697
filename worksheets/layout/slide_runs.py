"""Spreads a scene over as few slides as can be read, each of which stands alone.

A slide ends between two steps, and the next one repeats the exhibits of the first step. An exhibit
that is too large is divided, and each share repeats the words that go with it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile
from math import fsum

from worksheets.base.messages import Messages
from worksheets.base.papers import MM
from worksheets.drawing.figure import Figure
from worksheets.drawing.page import PlacedFigure
from worksheets.layout.arrange.parts import part_strips
from worksheets.layout.breaking import break_pages
from worksheets.layout.ladder import DoesNotFit, first_fit, if_it_fits
from worksheets.layout.part_frame import sticks_out
from worksheets.layout.scenes import (
    Scene,
    SlidePiece,
    as_one_program,
    divisions,
    excerpts_of,
    exhibits_in,
    has_gaps,
    methods_of,
    shares_rows,
    with_words_joined,
)
from worksheets.layout.slide_plans import Slide, Stage
from worksheets.layout.strips.strip import stack_height, stacked
from worksheets.model.blocks import Code, Words

_LARGE_TYPE = (1.5, 1.3, 1.15)
"""Words that have a slide to themselves are set at the first of these scales that fits."""
_PICTURE_SHARE, _PICTURE_HEIGHT, _BEFORE_PICTURE = 0.22, 55 * MM, 14 * MM
_LEAST_FREE = 0.12
_ABOVE_THE_MIDDLE = 0.38
"""The share of the free height that lies above such words."""

# One more slide costs 1.
_DIVIDED_COST, _LEFT_OUT_COST, _BOARDS_LEFT_OUT_COST = 0.7, 0.6, 1.8
_LATE_START_COST, _EMPTY_COST, _BARE_COST, _FLOWED_COST = 0.1, 0.5, 1.5, 6.0

Run = list[Slide]


def cost_of(run: Run) -> float:
    return fsum(slide.cost for slide in run)


class RunMaker:
    """Makes the slides of one task. The `picture` stands beside words that are alone on theirs."""

    def __init__(self, stage: Stage, picture: Figure | None, say: Messages) -> None:
        self._stage, self._picture, self._say = stage, picture, say

    def slides(self, scene: Scene) -> Run:
        def slides_of(start: int, end: int) -> Run:
            if end == start + 1:
                return if_it_fits(self._steps, scene, start, end) or self._flowed(scene[start])
            return self._steps(scene, start, end)

        return _cheapest_breaks(len(scene), slides_of)

    def _steps(self, scene: Scene, start: int, end: int) -> Run:
        """Return the slides that show the steps from `start` to `end` together."""
        pieces = with_words_joined([piece for step in scene[start:end] for piece in step])
        if not pieces:
            return [Slide(1, [])]
        may_divide = end == start + 1 or all(piece.boards for piece in exhibits_in(pieces))
        if start:
            choices = list(_with_reminders(pieces, scene[0]))
        elif end == 1 < len(scene) and not exhibits_in(pieces) and not _is_question(pieces[0]):
            choices = [(pieces, _BARE_COST)]
        else:
            choices = [(pieces, 0)]
        best = None
        for index, (shown, cost) in enumerate(choices, 1):
            if best and cost_of(best) <= 1 + cost:
                break
            # Nothing is divided only to make room for a reminder.
            place = self._divided if may_divide and index == len(choices) else self._undivided
            if run := if_it_fits(place, shown):
                best = _cheapest([best, _dearer(run, cost)])
        return _cheapest([best])

    def _undivided(self, pieces: Sequence[SlidePiece]) -> Run:
        if not exhibits_in(pieces) and (slide := if_it_fits(self._large_words, pieces)):
            return [slide]
        return [self._stage.slide(pieces)]

    def _divided(self, pieces: Sequence[SlidePiece]) -> Run:
        """Return one slide, or several that share out the exhibits if that is much clearer."""
        best = if_it_fits(self._undivided, pieces)
        exhibits = exhibits_in(pieces)
        for index, piece in enumerate(pieces):
            before, after = pieces[:index], pieces[index + 1 :]
            if piece.kind == "program":
                divide = self._program_first if len(exhibits) > 1 else self._method_by_method
                run = if_it_fits(divide, before, piece, after)
                best = _cheapest_or_none([best, run])
            for shares in divisions(piece):
                # A table that fits is never divided, and no share is smaller than it must be.
                if best and (piece.kind == "table" or cost_of(best) <= len(shares) + _DIVIDED_COST):
                    break
                slides = [[*before, share, *after] for share in shares]
                best = _cheapest_or_none([best, if_it_fits(self._each, slides)])
        apart = len(exhibits) + _BOARDS_LEFT_OUT_COST
        if len(exhibits) > 1 and (best is None or cost_of(best) > apart):
            best = _cheapest_or_none([best, if_it_fits(self._exhibit_by_exhibit, pieces)])
        return _cheapest([best])

    def _each(self, slides: Sequence[Sequence[SlidePiece]]) -> Run:
        return _dearer([self._stage.slide(pieces) for pieces in slides], _DIVIDED_COST)

    def _exhibit_by_exhibit(self, pieces: Sequence[SlidePiece]) -> Run:
        run = []
        for exhibit in exhibits_in(pieces):
            run += self._divided([one for one in pieces if one is exhibit or one.kind == "words"])
        return _dearer(run, _BOARDS_LEFT_OUT_COST)

    def _program_first(
        self, before: Sequence[SlidePiece], program: SlidePiece, after: Sequence[SlidePiece]
    ) -> Run:
        """Show the whole program, and then the other exhibits with an excerpt of it."""
        words = [piece for piece in before if piece.kind == "words"]
        last = first_fit(
            excerpts_of(program), lambda excerpt: self._stage.slide([*before, excerpt, *after])
        )
        return _dearer([*self._divided([*words, program]), last], _DIVIDED_COST)

    def _method_by_method(
        self, before: Sequence[SlidePiece], program: SlidePiece, after: Sequence[SlidePiece]
    ) -> Run:
        """Fill each slide with whole methods. An answer starts at the first that had a gap."""
        methods = methods_of(program)
        has_any_gaps = any(map(has_gaps, methods))
        if has_any_gaps and methods[0].filled:
            methods = list(dropwhile(lambda method: not has_gaps(method), methods))

        def slides_of(start: int, end: int) -> Run:
            code = as_one_program(methods[start:end])
            words, cost = list(before), 0.0
            if has_any_gaps and start == 0 and not has_gaps(code):
                words.append(self._note_on_gaps(code))
            elif has_any_gaps and start and not has_gaps(methods[start]):
                # What has no gaps is better off on the slide before.
                cost = _LATE_START_COST if has_gaps(code) else _BARE_COST
            return _dearer(self._undivided([*words, SlidePiece("program", (code,)), *after]), cost)

        return _dearer(_cheapest_breaks(len(methods), slides_of), _DIVIDED_COST)

    def _note_on_gaps(self, code: Code) -> SlidePiece:
        source = code.source.in_role("label")
        return SlidePiece("words", (Words(self._say("face.gaps_follow"), "bold", source=source),))

    def _large_words(self, pieces: Sequence[SlidePiece]) -> Slide:
        """Return a slide that words fill by their size, with the picture beside them."""
        whole = self._stage.room.whole
        blocks = [block for piece in pieces for block in piece.blocks]
        taken = whole.width * _PICTURE_SHARE + _BEFORE_PICTURE if self._picture else 0

        def at_scale(type_scale: float) -> Slide:
            column = whole._replace(metrics=replace(whole.metrics, type_scale=type_scale))
            column = column.part(0, whole.width - taken)
            strips = part_strips(blocks, column)
            free = whole.room - stack_height(strips)
            if free < _LEAST_FREE * whole.room or sticks_out(strips, column):
                raise DoesNotFit
            shapes = stacked(strips, y=free * _ABOVE_THE_MIDDLE)
            if self._picture:
                box = self._picture.box
                scale = min(whole.width * _PICTURE_SHARE / box.width, _PICTURE_HEIGHT / box.height)
                top = (whole.room - box.height * scale) * _ABOVE_THE_MIDDLE
                shapes.append(
                    PlacedFigure(whole.width - box.width * scale, top, self._picture, scale)
                )
            return Slide(1 + _EMPTY_COST * (free / whole.room) ** 2, shapes)

        return first_fit(_LARGE_TYPE, at_scale)

    def _flowed(self, pieces: Sequence[SlidePiece]) -> Run:
        """Let a step that no slide holds run on line by line. Its boards come last."""
        column = self._stage.room.whole
        blocks = [block for piece in pieces if not piece.boards for block in piece.blocks]
        pages = break_pages(part_strips(blocks, column), column.room, column.room)
        run = [Slide(1, stacked(strips)) for strips in pages if strips]
        for piece in pieces:
            if piece.boards:
                run += self._divided([piece])
        return _dearer(run, _FLOWED_COST)


def _cheapest_breaks(count: int, slides_of: Callable[[int, int], Run]) -> Run:
    """Return the cheapest run for so many things, of which `slides_of` shows any stretch.

    It notes the best run up to each of them, and builds on those.
    """
    best: dict[int, Run] = {0: []}
    for start in range(count):
        for end in range(start + 1, count + 1):
            if start not in best or (
                end in best and cost_of(best[end]) <= cost_of(best[start]) + 1
            ):
                continue
            run = if_it_fits(slides_of, start, end)
            if run is None:
                break
            best[end] = _cheapest([best.get(end), best[start] + run])
    return _cheapest([best.get(count)])


def _with_reminders(
    pieces: list[SlidePiece], first_step: Sequence[SlidePiece]
) -> Iterator[tuple[list[SlidePiece], float]]:
    """Yield later steps with less and less of the first one, each with the cost of that loss."""
    exhibits = exhibits_in(first_step)
    opening = _without_notes(first_step)
    words, own = (pieces[:1], pieces[1:]) if pieces[0].kind == "words" else (opening, pieces)
    if not exhibits:
        # The first step may be a question, which a later one does not repeat.
        if not exhibits_in(own) and not any(_is_question(piece) for piece in first_step):
            yield opening + pieces, 0
        yield words + own, 0 if exhibits_in(own) else _LEFT_OUT_COST
        return
    boards = [piece for piece in exhibits if piece.boards]
    programs = [piece for piece in exhibits if piece.kind == "program"]
    # A table is missed least, and steps with exhibits of their own need those of the first less.
    is_missed = (boards or programs) and not exhibits_in(own)
    loss = _BOARDS_LEFT_OUT_COST if is_missed else _LEFT_OUT_COST
    yield words + exhibits + own, 0
    if boards and own and len(boards[0].boards) == 1 and shares_rows(boards[0], own[0]):
        yield [*words, SlidePiece("boards", boards[0].blocks + own[0].blocks), *own[1:]], 0
        loss = _BOARDS_LEFT_OUT_COST
    if len(exhibits) > 1:
        for exhibit in boards or programs or exhibits:
            yield [*words, exhibit, *own], _LEFT_OUT_COST
    for program in programs:
        for excerpt in excerpts_of(program):
            yield [*words, excerpt, *own], _LEFT_OUT_COST
    yield words + own, loss + _LEFT_OUT_COST


def _is_question(piece: SlidePiece) -> bool:
    return isinstance(piece.blocks[0], Words) and piece.blocks[0].leads


def _without_notes(step: Sequence[SlidePiece]) -> list[SlidePiece]:
    """Return the words of a step but for tips and notes, which speak of its own exhibits."""
    words = [block for piece in step if piece.kind == "words" for block in piece.blocks]
    kept = tuple(one for one in words if not (isinstance(one, Words) and one.style == "small"))
    return [SlidePiece("words", kept)] if kept else []


def _dearer(run: Run, cost: float) -> Run:
    first, *others = run
    return [first._replace(cost=first.cost + cost), *others]


def _cheapest_or_none(runs: Iterable[Run | None]) -> Run | None:
    return min(filter(None, runs), key=cost_of, default=None)


def _cheapest(runs: Iterable[Run | None]) -> Run:
    if run := _cheapest_or_none(runs):
        return run
    raise DoesNotFit
