"""Figures, pages of placed shapes, themes and fonts."""
