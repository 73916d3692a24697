"""`board`"""

from worksheets.model.puzzle import Command, Figures
from worksheets.model.shared_options import FigureOptions
from worksheets.puzzles.board.drawing import board_figure
from worksheets.puzzles.board.options import BoardOptions


class DrawBoardOptions(FigureOptions, BoardOptions):
    pass


def draw(options: DrawBoardOptions) -> Figures:
    """Draw a board with any pieces and marks. No puzzle's rule is checked.

    >>> from worksheets import draw_board
    >>> draw_board(4, queens="a1", arrows="a1-c3", lang="en").alt_text
    'Chessboard, 4×4. A queen stands on a1. An arrow leads from a1 to c3.'
    """
    return Figures([board_figure(options.diagram(), options.lang)])


COMMAND = Command(DrawBoardOptions, draw, "size")
