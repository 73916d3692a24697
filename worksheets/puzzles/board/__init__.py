"""The free board: pieces and marks wherever the teacher puts them, under no puzzle's rule."""
