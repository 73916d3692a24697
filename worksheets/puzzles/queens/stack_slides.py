"""The slides that show how the search goes on after it has found a solution."""

from itertools import dropwhile

from worksheets.drawing.figure import Figure
from worksheets.puzzles.queens.artist import QueensArtist
from worksheets.puzzles.queens.rules import Placement, placement_of
from worksheets.puzzles.queens.school_search import SearchStep, search_steps
from worksheets.puzzles.queens.search_slides import slide_with_program, snapshots


def slides_from_solution(artist: QueensArtist, solution: Placement) -> list[Figure]:
    """Draw board, program and stack for each step from this solution to the next queen placed."""

    def comes_earlier(step: SearchStep) -> bool:
        return step.kind != "solution" or placement_of(step.queens) != solution

    steps = []
    for step in dropwhile(comes_earlier, search_steps(artist.size)):
        steps.append(step)
        if step.kind == "place":
            break
    _, *after_the_start = snapshots(artist, (), steps)
    return [slide_with_program(artist, snapshot, ()) for snapshot in after_the_start]
