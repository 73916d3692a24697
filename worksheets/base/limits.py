"""Limits that hold for every puzzle."""

MOST_PUZZLES = 50_000
MOST_PUPILS = 1_000
MOST_INPUT_BYTES = 50_000_000
MOST_PIXELS = 100_000_000
MOST_FIGURES = 2_000
"""In one gallery or one series of files."""
MOST_IN_A_SERIES = 60
MOST_FAULTS = 10
"""After this many in one file, reading stops: more would be slow to find and tiring to read."""
