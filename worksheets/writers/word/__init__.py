"""Writes a document as a Word file, in which the text can be edited."""
