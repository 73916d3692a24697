"""Tests that hold for every puzzle take their cases from each puzzle's own test folder."""

from functools import reduce
from importlib import import_module
from operator import or_

from worksheets.puzzles import NAMES


def gathered(module, name):
    """The union of the table or set `name` in each `tests/PUZZLE/MODULE.py`."""
    return reduce(or_, (getattr(import_module(f"tests.{one}.{module}"), name) for one in NAMES))
