"""One file an exercise. Each exports its `EXERCISE`."""
