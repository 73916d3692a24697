"""Turns grids and solving steps into what a page shows: figures, sentences, panels and hints."""
