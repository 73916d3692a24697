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


def search_method(lang: str, *, has_given: bool) -> list[tuple[str, str]]:
    """The pseudocode's recursive method. Lines that a step of the search runs have its kind."""
    lines = program("pseudocode", 0, lang, filled=True).lines
    texts = ["".join(p if isinstance(p, str) else p.answer for p in line) for line in lines]
    method = "\n".join(texts).split("\n\n")[-2].split("\n")
    kinds = {0: "start", 2: "solution", len(method) - 3: "place", len(method) - 1: "take-back"}
    listed = [(line, kinds.get(index, "")) for index, line in enumerate(method)]
    if has_given:
        say = messages("queens", lang)
        passing = [f"    {say('slide.if_given')}", "    " * 2 + method[-2].strip(), method[4]]
        listed[5:5] = [(line, "") for line in passing]
    return listed
