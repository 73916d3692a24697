"""Seeds, and the random stream that each puzzle derives from one."""

from random import Random, SystemRandom

from worksheets.base.errors import within

LARGEST_SEED = 2**64 - 1


def seed_or_fresh(seed: int | None) -> int:
    if seed is None:
        # Short enough to copy from a page's footer.
        return SystemRandom().randrange(100_000, 1_000_000)
    return within("seed", seed, 0, LARGEST_SEED)


def stream(seed: int, *position: int | str) -> Random:
    """The stream for one position in a run, whatever else the run holds."""
    # Random hashes a string with SHA-512, so this is the same in every process.
    return Random("/".join(map(str, (seed, *position))))
