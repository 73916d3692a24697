"""Seeds, and the random stream that each puzzle derives from one."""

from random import Random, SystemRandom

LARGEST_SEED = 2**64 - 1


def seed_or_fresh(seed: int | None) -> int:
    """Return the seed, or a random one that is short enough to copy from the key's footer."""
    return SystemRandom().randrange(100_000, 1_000_000) if seed is None else seed


def stream(seed: int, *identity: int | str) -> Random:
    """Return a random stream that depends only on the seed and on what it is for."""
    name = "/".join(map(str, (seed, *identity)))
    # Random hashes bytes with SHA-512, so this is the same in every process.
    return Random(name.encode(errors="backslashreplace"))
