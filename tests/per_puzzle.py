"""Tests that hold for every puzzle take their cases from each puzzle's own test folder."""

from functools import reduce
from importlib import import_module
from operator import or_

from worksheets.puzzles import NAMES


def gathered(module, name, *default):
    """The union of the table or set `name` in each `tests/PUZZLE/MODULE.py`.

    With a default, a puzzle may leave it out.
    """
    modules = (import_module(f"tests.{one}.{module}") for one in NAMES)
    return reduce(or_, (getattr(one, name, *default) for one in modules))
