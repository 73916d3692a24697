"""The ways in which people reason about a Sudoku. `solving/ladder.py` puts them in order.

A `find_` function yields every step of its technique in a position, as a `Step` that can be
explained. The frequent techniques also have an `apply_` function, for rating and generating. It
makes no records, but takes all those steps at once and returns the new state.
"""
