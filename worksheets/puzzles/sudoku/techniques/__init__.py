"""The ways in which people reason. Each finder yields every step of its kind in a position."""
