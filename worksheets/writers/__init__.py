"""Turns pages and figures into the bytes of PDF, SVG and PNG files."""
