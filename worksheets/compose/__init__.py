"""From a recipe and a roster to a worksheet, and from there to files."""
