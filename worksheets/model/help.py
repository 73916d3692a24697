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
    """An exercise or a command, which is the `scope`, may have its own words for an option."""
    say, key = messages(puzzle, lang, "help"), f"{option.words or name}.{part}"
    own = f"{scope}.{key}"
    return worded(say, own if own in say else f"option.{key}", {"values": option.values}, spell)
