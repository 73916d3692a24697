"""Deals puzzles to the pupils of a plan. The result is the records."""
