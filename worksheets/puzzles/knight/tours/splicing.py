"""Makes a tour out of a cover, by splicing its loops into its path.

The path and the loops are the cover's *pieces*. Where two pieces run side by side, trading two
links for two others joins them:

    a - b        a   b
            ->   |   |
    d - c        d   c

A loop that offers no such place is relinked along a longer *ring*, which is a chain that ends where
it starts. Each change is local and none adds a piece, so a long narrow board is no harder than a
short one.
"""

from random import Random

from worksheets.puzzles.knight.tours.covers import Chain, PathAndLoops

_FAILURES_UNTIL_WEDGED = 4
"""After so many tries in a row have failed, every other try relinks near the piece instead."""
_FARTHEST_STROLL = 7


def splice(cover: PathAndLoops, rng: Random, patience: int, most_steps: int) -> bool:
    """Join a filled cover into one path. Return False after `patience` vain tries in a row."""
    _join_side_by_side(cover)
    pieces = cover.pieces()
    tries = 0
    while len(pieces) > 1:
        if tries >= patience or cover.steps > most_steps:
            return False
        tries += 1
        all_but_largest = sorted(pieces, key=len)[:-1]
        piece = rng.choice(all_but_largest)
        inside = set(piece)
        exits = [(a, b) for a in piece for b in cover.jumps[a] if b not in inside]
        cover.steps += len(piece)
        if not exits:
            return False
        a, b = rng.choice(exits)
        if tries > _FAILURES_UNTIL_WEDGED and tries % 2:
            a, b = _random_jump_near(cover, a, rng)
        ring = _ring_that_links(cover, a, b, rng)
        if ring is None:
            continue
        cover.flip(ring)
        new_pieces = cover.pieces()
        if len(new_pieces) > len(pieces):
            cover.flip(ring)
            continue
        if len(new_pieces) < len(pieces):
            tries = 0
        pieces = new_pieces
    return True


def _join_side_by_side(cover: PathAndLoops) -> None:
    """Join the pieces that run side by side. The letters are those of this module's picture."""
    jumps, links = cover.jumps, cover.links
    pieces = cover.pieces()
    piece_of = {node: index for index, piece in enumerate(pieces) for node in piece}
    for a in range(len(jumps)):
        for d in jumps[a]:
            if piece_of[a] == piece_of[d]:
                continue
            rings = ([a, d, c, b, a] for b in links[a] for c in links[d] if c in jumps[b])
            if ring := next(rings, None):
                cover.flip(ring)
                small, large = sorted((piece_of[a], piece_of[d]), key=lambda n: len(pieces[n]))
                piece_of.update(dict.fromkeys(pieces[small], large))
                pieces[large] += pieces[small]
    cover.steps += 3 * len(jumps)


def _random_jump_near(cover: PathAndLoops, node: int, rng: Random) -> tuple[int, int]:
    """Return a jump close to the node. Relinking there makes room for a piece that is wedged in."""
    for _ in range(rng.randrange(_FARTHEST_STROLL + 1)):
        node = rng.choice(cover.jumps[node])
    return node, rng.choice(cover.jumps[node])


def _ring_that_links(cover: PathAndLoops, a: int, b: int, rng: Random) -> Chain | None:
    """Return a short ring whose flip links `a` to `b`, unless they are linked or never can be."""
    if b in cover.links[a]:
        return None
    chain = cover.shortest_chain(a, set(cover.links[a]), through=b)
    if chain is None:
        # No cover has this link, so no tour has.
        cover.forbid_jump(a, b)
        return None
    for node in chain:
        # The next search through here should not find the same ring again.
        rng.shuffle(cover.links[node])
    return [*chain, a]
