"""The knight's tour."""
