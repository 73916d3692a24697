"""The program that pupils build. In its text, «these marks» stand around a gap."""

import re
from pathlib import Path
from string import Template

from worksheets.base.messages import messages
from worksheets.model.blocks import Code, Gap
from worksheets.puzzles.queens.options import CodeLanguage


def program(language: CodeLanguage, size: int, lang: str, *, filled: bool) -> Code:
    say = messages("queens", lang)
    if language == "pseudocode":
        text = say("pseudocode.whole")
    else:
        text = (Path(__file__).parent / "programs" / f"{language}.txt").read_text(encoding="utf-8")
    template = Template(text.strip("\n"))
    names = {"size": str(size)}
    for key in set(template.get_identifiers()) - {"size"}:
        is_method = language == "python" and key in ("show", "allowed", "fill")
        names[key] = say(f"python_name.{key}" if is_method else f"name.{key}")
    lines = (re.split("[«»]", line) for line in template.substitute(names).split("\n"))
    pieces = (tuple(Gap(p) if index % 2 else p for index, p in enumerate(line)) for line in lines)
    return Code(tuple(pieces), filled)
