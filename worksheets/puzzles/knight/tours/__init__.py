"""Finds tours, or the reason why there is none.

`existence.py` says whether a tour exists, `finding.py` finds one from a start, and `finishing.py`
finishes a route that somebody began. They rest on three searches:

- `covers.py` with `splicing.py` is quick on a whole board of any size, but may give up.
- `backtracking.py` lists every tour, where few squares are free.
- `proving.py` finds a tour or proves that there is none, on a board with holes.
"""


class OutOfStepsError(Exception):
    """A search has used up its steps, and can say neither yes nor no."""
