"""Turns records into the documents that pupils and teachers read."""
