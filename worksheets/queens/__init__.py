"""The N-queens puzzle."""
