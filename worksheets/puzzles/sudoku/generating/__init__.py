"""Making puzzles: what can be asked for, and how each variant is made."""
