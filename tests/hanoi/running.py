"""Runs a printed program, in any of its languages, and notes its calls."""

import re
import sys

from worksheets.model.blocks import Gap

_TO_PYTHON = {
    r"(?m)^(\w+\(.*\)):$": r"def \1:",
    r"(?m)(?:print|gib) (.*?)(?: aus)?$": r"print(\1)",
    r"\bwenn ": "if ",
    r"\bn = ": "n == ",
    r"\bsonst:": "else:",
    r"\b([ABC])\b": r'"\1"',
}


def source_of(code):
    lines = ("".join(p.answer if isinstance(p, Gap) else p for p in line) for line in code.lines)
    return "\n".join(lines)


def run(source):
    """Python or pseudocode. Returns each call of the recursive method, and each printed line.

    A call is its four values, and a line its text with the numbers of the open calls.
    """
    for pattern, replacement in () if "def " in source else _TO_PYTHON.items():
        source = re.sub(pattern, replacement, source)
    calls, printed, stack = [], [], []

    def watch(frame, event, _):
        if frame.f_code.co_filename == "sheet" and frame.f_code.co_argcount == 4:
            if event == "call":
                stack.append(len(calls))
                calls.append([str(frame.f_locals[name]) for name in frame.f_code.co_varnames])
            elif event == "return":
                stack.pop()

    def show(*words):
        printed.append((" ".join(map(str, words)), list(stack)))

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        exec(compile(source, "sheet", "exec"), {"print": show})
    finally:
        sys.setprofile(before)
    return calls, printed
