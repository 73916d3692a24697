"""The generator's own shuffle. `Random.shuffle` would give other puzzles for the same seeds."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def shuffled(items: Sequence[Item], rng: Random) -> list[Item]:
    """Return the items in a random order, which takes one random number for each."""
    draw = rng.random
    ranks = [draw() for _ in items]
    return [items[index] for index in sorted(range(len(items)), key=ranks.__getitem__)]
