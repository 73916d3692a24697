"""Makes a tour out of a cover, by splicing its loops into its path.

Where two pieces run side by side, trading two links for two others joins them:

    a - b        a   b
            ->   |   |
    d - c        d   c

A loop that offers no such place is relinked along a longer ring of jumps and links. Each change
is local and none adds a piece, so a long narrow board is no harder than a short one.
"""

from random import Random

from worksheets.puzzles.knight.covers import Chain, Cover


def splice(cover: Cover, rng: Random, patience: int, most_steps: int) -> bool:
    """Join a filled cover into one path. Stops after `patience` vain tries in a row."""
    _join_side_by_side(cover)
    pieces = cover.pieces()
    vain = 0
    while len(pieces) > 1:
        if vain >= patience or cover.steps > most_steps:
            return False
        vain += 1
        piece = rng.choice(sorted(pieces, key=len)[:-1])
        inside = set(piece)
        exits = [(a, b) for a in piece for b in cover.jumps[a] if b not in inside]
        cover.steps += len(piece)
        if not exits:
            return False
        a, b = rng.choice(exits)
        if vain > 4 and vain % 2:
            a, b = _jump_near(cover, a, rng)
        ring = _ring(cover, a, b, rng)
        if ring is None:
            continue
        cover.flip(ring)
        after = cover.pieces()
        if len(after) > len(pieces):
            cover.flip(ring)
            continue
        if len(after) < len(pieces):
            vain = 0
        pieces = after
    return True


def _join_side_by_side(cover: Cover) -> None:
    jumps, links = cover.jumps, cover.links
    members = cover.pieces()
    owner = {node: number for number, piece in enumerate(members) for node in piece}
    for a in range(len(jumps)):
        for d in jumps[a]:
            if owner[a] == owner[d]:
                continue
            rings = ([a, d, c, b, a] for b in links[a] for c in links[d] if c in jumps[b])
            if ring := next(rings, None):
                cover.flip(ring)
                small, large = sorted((owner[a], owner[d]), key=lambda n: len(members[n]))
                owner.update(dict.fromkeys(members[small], large))
                members[large] += members[small]
    cover.steps += 3 * len(jumps)


def _jump_near(cover: Cover, node: int, rng: Random) -> tuple[int, int]:
    """A jump close by. Relinking there makes room for a piece that is wedged in."""
    for _ in range(rng.randrange(8)):
        node = rng.choice(cover.jumps[node])
    return node, rng.choice(cover.jumps[node])


def _ring(cover: Cover, a: int, b: int, rng: Random) -> Chain | None:
    """A short closed chain whose flip links `a` to `b` and leaves a cover."""
    if b in cover.links[a]:
        return None
    chain = cover.chain(a, set(cover.links[a]), first=b)
    if chain is None:
        # No cover has this link, so no tour has.
        cover.forbid(a, b)
        return None
    for node in chain:
        # The next search through here should not find the same ring again.
        rng.shuffle(cover.links[node])
    return [*chain, a]
