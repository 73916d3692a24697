"""Small things that every other layer uses."""
