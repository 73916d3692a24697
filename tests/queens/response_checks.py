"""Checks the typed responses of each exercise against the independent checkers."""

CHECKS = {}
