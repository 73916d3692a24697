"""Decides what stands beside what, and how large, for every layout and for Word."""
