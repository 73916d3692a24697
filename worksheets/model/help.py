"""An option's label and help, from the `help` messages in `locales/`."""

from typing import Any, Literal

from worksheets.base.messages import messages
from worksheets.base.phrases import Spelling, as_key, worded
from worksheets.model.options import Option


def described(
    name: str,
    option: Option[Any],
    part: Literal["label", "help"],
    *,
    puzzle: str,
    scope: str,
    lang: str,
    spell: Spelling = as_key,
) -> str:
    """Return an option's label or help.

    An exercise or a command, which is the `scope`, may have its own words for the option.
    """
    say = messages(puzzle, lang, "help")
    key = f"{option.words or name}.{part}"
    key = f"{scope}.{key}" if f"{scope}.{key}" in say else f"option.{key}"
    return worded(say, key, {"values": option.values}, spell)
