"""Reads a recipe and checks it. The result is a plan, which lacks only the puzzles."""
