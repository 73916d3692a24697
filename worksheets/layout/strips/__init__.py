"""Places blocks and arrangements as strips of shapes."""
