"""The command `app`."""

from contextlib import suppress

from worksheets.base.messages import messages
from worksheets.cli.command import CliCommand, CliParameter, Invocation
from worksheets.cli.reports import show_result
from worksheets.cli.terminal import warn
from worksheets.model.options import Destination, Flag


def command() -> CliCommand:
    own = {"output": CliParameter(Destination([".html", ".htm"])), "no_open": CliParameter(Flag())}
    return CliCommand("", "app", own, _run)


def _run(call: Invocation) -> int:
    import webbrowser

    from worksheets.app.bundler import build_app

    say = messages("", call.lang, "help")
    result = build_app(call.values.get("output"), lambda step: warn(say(f"app_step.{step}")))
    status = show_result(result, call)
    if not call.values.get("no_open"):
        with suppress(webbrowser.Error):
            if webbrowser.open(result.files[0].resolve().as_uri()):
                return status
        warn(say("app_step.open_it"))
    return status
