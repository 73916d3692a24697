"""The program that pupils build."""

from pathlib import Path

from worksheets.base.messages import messages
from worksheets.model.blocks import Code
from worksheets.model.programs import CodeLanguage, code_from, program_text


def program(language: CodeLanguage, size: int, lang: str, *, filled: bool) -> Code:
    folder, say = Path(__file__).parent / "programs", messages("queens", lang)
    return code_from(program_text(folder, language, say, size=str(size)), filled=filled)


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
