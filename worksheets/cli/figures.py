"""The command `figures`."""

from worksheets.base.problems import NoSolutionError
from worksheets.cli.command import CliCommand, CliParameter, Invocation
from worksheets.cli.reports import show_no_figure, show_result
from worksheets.model.options import File
from worksheets.model.shared_options import LANG


def command() -> CliCommand:
    folder = File()
    folder.placeholder = "folder"
    own = {"file": CliParameter(File()), "output": CliParameter(folder), "lang": CliParameter(LANG)}
    return CliCommand("", "figures", own, _run, "file", needs_argument=True)


def _run(call: Invocation) -> int:
    from worksheets.api.make_figures import make_figures

    try:
        return show_result(make_figures(**call.values), call)
    except NoSolutionError as error:
        return show_no_figure(error, call)
