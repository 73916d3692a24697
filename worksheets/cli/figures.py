"""The command `figures`."""

from worksheets.base.problems import NoSolutionError
from worksheets.cli.command import Call, Command, Parameter
from worksheets.cli.reports import show_no_figure, show_result
from worksheets.model.options import File
from worksheets.model.shared_options import LANG


def command() -> Command:
    folder = File()
    folder.placeholder = "folder"
    own = {"file": Parameter(File()), "output": Parameter(folder), "lang": Parameter(LANG)}
    return Command("", "figures", own, _run, "file", needs_argument=True)


def _run(call: Call) -> int:
    from worksheets.api.figures import make_figures

    try:
        return show_result(make_figures(**call.values), call)
    except NoSolutionError as error:
        return show_no_figure(error, call)
