"""Makes and solves the tasks in which only some numbers of a tour are printed.

An *index* is a square's number less one, as in a `Route`. A *gap* is a run of missing numbers.
"""
