"""Each file here is one exercise, and exports it as `EXERCISE`."""
