"""Langton's ant, and its relatives with more colours, on hexagons and with states."""

from worksheets.drawing.figure import Box, Figure
from worksheets.model.puzzle import REASON, RECALL, Puzzle
from worksheets.puzzles.ant.insect import insect

PUZZLE = Puzzle(
    __name__,
    emblem=Figure(Box(0, 0, 1, 1), insect(degrees=45, size=1.04), "", ""),
    scene="🐜🍄🌳",
    usual="steps",
    order=(
        "play", "steps", "mistake", "leave", "backwards", "colors", "hexagons", "match", "phases",
        "picture", "highway",
    ),
    demands={
        "play": RECALL, "steps": RECALL, "mistake": RECALL, "phases": REASON, "highway": REASON,
    },
    answers={"AntAnswer": "solve"},
    poster_figures=("highway", "right", "left", "symmetry"),
)  # fmt: skip
