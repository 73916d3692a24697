"""Lays a document out as pages of placed shapes. It knows no puzzle and no PDF."""
