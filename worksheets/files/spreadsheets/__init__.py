"""Reads spreadsheets and web pages as tables of text. Each format has a file of its own."""
