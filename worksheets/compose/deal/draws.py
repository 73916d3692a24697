"""Draws the puzzles for one slot from its own random stream."""

from collections.abc import Hashable
from contextvars import ContextVar
from random import Random
from typing import NamedTuple

from worksheets import puzzles
from worksheets.base.problems import located
from worksheets.base.seeds import stream
from worksheets.compose.deal.slots import Slot
from worksheets.model.records import Record


class Drawn(NamedTuple):
    record: Record
    varies: bool
    """Whether chance had a part in the record, so that another attempt may give another."""


remembered: ContextVar[dict[Hashable, Drawn] | None] = ContextVar("remembered", default=None)
"""A front that builds nearly the same sheet again and again keeps its draws here."""


def draw_puzzle(slot: Slot, attempt: int = 0) -> Drawn:
    """Return the slot's fixed puzzle, or else the one that this attempt at it always gives."""
    if slot.fixed:
        return Drawn(slot.fixed, varies=False)
    known = remembered.get()
    if known is None:
        return _generate(slot, attempt)
    if (slot.draw, attempt) not in known:
        known[slot.draw, attempt] = _generate(slot, attempt)
    return known[slot.draw, attempt]


def stream_of(slot: Slot, attempt: int | str) -> Random:
    """Return the random numbers for one attempt at a slot."""
    draw = slot.draw
    return stream(draw.seed, draw.taker, draw.stream, draw.part, attempt)


def _generate(slot: Slot, attempt: int) -> Drawn:
    exercise = puzzles.exercise(slot.draw.exercise)
    rng = stream_of(slot, attempt)
    state_before = rng.getstate()
    with located(slot.locate):
        record = exercise.generate(slot.draw.options, rng)
        if exercise.vary and slot.draw.is_for_group:
            record = exercise.vary(record, rng)
    return Drawn(record, varies=rng.getstate() != state_before)
