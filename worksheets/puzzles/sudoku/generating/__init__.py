"""Making puzzles. Start at `generator.py`.

A seed must always give the same puzzle. So no change here may alter which random numbers are drawn,
or in which order.
"""
