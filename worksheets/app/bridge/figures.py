"""Any puzzle's `draw`, and the free board."""

from worksheets import puzzles
from worksheets.api import puzzle_functions
from worksheets.api.drawing import Drawing, box_of, figure_tails
from worksheets.app.bridge.downloads import zipped
from worksheets.app.bridge.request import Reply, Request
from worksheets.app.bridge.wording import worded_problems
from worksheets.base.problems import Notice, refusal
from worksheets.base.workers import progress
from worksheets.model.options import checked


class Figures:
    def __init__(self) -> None:
        self._last: tuple[object, Drawing] | None = None
        """Stepping through a series should not search again."""

    def show(self, request: Request) -> Reply:
        drawing = self._drawing(request)
        step = min(request.values["step"], len(drawing) - 1)
        remarks = [notice.problem for notice in drawing.notices if isinstance(notice, Notice)]
        values = {"steps": len(drawing), "step": step, "alt": drawing[step].alt_text}
        values |= {"box": box_of(drawing[step]), "notices": worded_problems(remarks, request)}
        return Reply(values, {"svg": drawing[step].to_bytes("svg")})

    def save(self, request: Request) -> Reply:
        """One step; or without one a deck, or else a ZIP of all."""
        drawing, name = self._drawing(request), request.values["figure"]
        kind, step = request.values["kind"], request.values["step"]
        tails = figure_tails(drawing, f".{kind}")
        if step is not None:
            step = min(step, len(drawing) - 1)
            tail = tails[min(step, len(tails) - 1)]
            return Reply({"notices": []}, {name + tail: drawing[step].to_bytes(kind)})
        if len(tails) == 1:
            return Reply({"notices": []}, {name + tails[0]: drawing.to_bytes(kind)})
        files, report = {}, progress.get()
        for tail, figure in zip(tails, drawing, strict=True):
            files[name + tail] = figure.to_bytes(kind)
            report(len(files), len(tails))
        return Reply({"notices": []}, {f"{name}.zip": zipped(files)})

    def _drawing(self, request: Request) -> Drawing:
        name, typed = request.values["figure"], request.values["options"]
        wanted = name, typed, request.files
        if not self._last or self._last[0] != wanted:
            command = puzzles.command(name, "draw")
            if command.needs_argument and not typed.get(command.argument):
                raise refusal("value-needed", command.argument)
            options = checked(command.options, typed, request.read)
            self._last = wanted, puzzle_functions.run(name, "draw", options)
        return self._last[1]
