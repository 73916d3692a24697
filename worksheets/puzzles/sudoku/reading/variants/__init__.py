"""Reads the rules of variants: the outlines of regions and cages, and titles like "Sudoku X"."""
