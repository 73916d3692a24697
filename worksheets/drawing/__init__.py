"""Figures, themes, fonts, and the painters for SVG, PNG and PDF."""
