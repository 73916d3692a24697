"""Points, the marking scheme and the answers file, all from the responses of the questions."""
