"""Solving and judging puzzles: the bit engine, the search, and the ladder of techniques."""
