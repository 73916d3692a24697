"""Long walks, whose chunks are packed and unpacked again."""

import tracemalloc

import pytest

from worksheets.puzzles.ant import chunks, world
from worksheets.puzzles.ant.reading import read_ants, read_rule


@pytest.mark.parametrize(
    ("rule", "grid", "ants"),
    [("RL", "square", "0,0,N"), ("RLR", "hex", "-999999,999999,0;-999990,999999,3")],
)
def test_packing_chunks_changes_nothing(rule, grid, ants, monkeypatch):
    def walked():
        done = world.run_from_white(read_rule(rule, grid), 11_000, read_ants(ants, grid))
        return done.snapshot(), done.count_colored(), sorted(done.chunk_sums())

    in_one_go = walked()
    monkeypatch.setattr(world, "_MOVES_BETWEEN_PACKINGS", 14)
    monkeypatch.setattr(chunks, "_MOST_UNPACKED", 0)
    assert walked() == in_one_go


def test_a_straight_line_takes_few_bytes_a_step(monkeypatch):
    monkeypatch.setattr(world, "_MOVES_BETWEEN_PACKINGS", 2000)
    monkeypatch.setattr(chunks, "_MOST_UNPACKED", 100)
    rule, moves = read_rule("NN", "square"), 100_000
    world.run_from_white(rule, 1)
    tracemalloc.start()
    try:
        line = world.run_from_white(rule, moves)
        _, most = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert line.count_colored() == moves and most < 12 * moves
