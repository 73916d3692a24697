"""The recursive program, in each language."""

from pathlib import Path

from worksheets.base.messages import messages
from worksheets.model.programs import CodeLanguage, name_in, program_text
from worksheets.puzzles.hanoi.calls import Call

IN_FULL = "the program"
"""The secret of the task with gaps, which a printed program gives away."""


def _arguments(call: Call, language: CodeLanguage) -> str:
    mark = "" if language == "pseudocode" else '"'
    pegs = (f"{mark}{peg}{mark}" for peg in (call.source, call.target, call.spare))
    return ", ".join([str(call.disks), *pegs])


def written(call: Call, language: CodeLanguage, lang: str) -> str:
    return f"{name_in(language, 'tower', messages('hanoi', lang))}({_arguments(call, language)})"


def program(call: Call, language: CodeLanguage, lang: str) -> str:
    """It ends with this call."""
    folder, say = Path(__file__).parent / "programs", messages("hanoi", lang)
    return program_text(folder, language, say, arguments=_arguments(call, language))
