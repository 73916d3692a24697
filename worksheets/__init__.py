"""Printable logic puzzles."""
