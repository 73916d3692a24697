"""Lays a document out as pages of placed shapes. Knows no puzzle and no PDF."""
