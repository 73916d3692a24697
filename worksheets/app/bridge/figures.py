"""Draws single figures: those of any puzzle's `draw` command, and the free board."""

from typing import Any, Literal, TypedDict

from worksheets import puzzles
from worksheets.api import puzzle_functions
from worksheets.api.drawing import Drawing, box_of, figure_tails
from worksheets.app.bridge.problem_texts import WordedProblem, worded_problems
from worksheets.app.bridge.request import NoValues, Reply, Request, Table
from worksheets.app.bridge.zip_files import zipped
from worksheets.base.problems import Notice, refusal
from worksheets.base.workers import progress
from worksheets.model.options import checked


class FigureArguments(TypedDict):
    figure: str
    """The name of the puzzle, or of the free board."""
    options: Table


class ShowFigureArguments(FigureArguments):
    step: int
    """From 0. A number beyond the last step means the last step."""


class ShowFigureReply(TypedDict):
    """What the page needs to know of the file `svg`."""

    steps: int
    step: int
    alt: str
    box: tuple[float, float, float, float]
    """What the picture shows, in cells: left, top, width and height."""
    notices: list[WordedProblem]


class SaveFigureArguments(FigureArguments):
    kind: Literal["png", "svg", "pdf"]
    step: int | None
    """Null stands for all steps."""


class AnotherPuzzleReply(TypedDict):
    options: Table
    """The options that change."""


class FigureMaker:
    def __init__(self) -> None:
        # The last drawing is remembered, so that stepping through it does not search again.
        self._last_inputs: object = None
        self._last_drawing: Drawing | None = None

    def show(self, request: Request[ShowFigureArguments]) -> Reply[ShowFigureReply]:
        """Return one step of the figure as SVG."""
        drawing = self._draw(request)
        step = min(request.values["step"], len(drawing) - 1)
        notices = [notice.problem for notice in drawing.notices if isinstance(notice, Notice)]
        values = ShowFigureReply(
            steps=len(drawing),
            step=step,
            alt=drawing[step].alt_text,
            box=box_of(drawing[step]),
            notices=worded_problems(notices, request),
        )
        return Reply(values, {"svg": drawing[step].to_bytes("svg")})

    def save(self, request: Request[SaveFigureArguments]) -> Reply[NoValues]:
        """Return the file of one step, or all steps as slides or in a ZIP."""
        drawing = self._draw(request)
        name, kind, step = request.values["figure"], request.values["kind"], request.values["step"]
        tails = figure_tails(drawing, f".{kind}")
        if step is not None:
            step = min(step, len(drawing) - 1)
            tail = tails[min(step, len(tails) - 1)]
            return Reply(NoValues(), {name + tail: drawing[step].to_bytes(kind)})
        if len(tails) == 1:
            return Reply(NoValues(), {name + tails[0]: drawing.to_bytes(kind)})
        report_progress = progress.get()
        files = {}
        for tail, figure in zip(tails, drawing, strict=True):
            files[name + tail] = figure.to_bytes(kind)
            report_progress(len(files), len(tails))
        return Reply(NoValues(), {f"{name}.zip": zipped(files)})

    def _draw(self, request: Request[FigureArguments]) -> Drawing:
        name, typed = request.values["figure"], request.values["options"]
        inputs = name, typed, request.files
        if self._last_drawing is None or inputs != self._last_inputs:
            command = puzzles.command(name, "draw")
            if command.needs_argument and not typed.get(command.argument):
                raise refusal("value-needed", command.argument)
            options = checked(command.options, typed, request.read)
            drawing: Drawing = puzzle_functions.run(name, "draw", options)
            self._last_drawing = drawing
            self._last_inputs = inputs
        return self._last_drawing


def find_another_puzzle(request: Request[FigureArguments]) -> Reply[AnotherPuzzleReply]:
    """Return a new puzzle of the same kind, for a figure that draws a given one."""
    name = request.values["figure"]
    draw = puzzles.command(name, "draw")
    assert draw.another

    def run_command(verb: str, values: dict[str, Any]) -> Any:
        options = puzzles.command(name, verb).options
        known = {key: value for key, value in values.items() if key in options.declared and value}
        return puzzle_functions.run(name, verb, checked(options, known, request.read))

    puzzle = draw.another(run_command, request.values["options"])
    return Reply(AnotherPuzzleReply(options={draw.argument: puzzle}))
