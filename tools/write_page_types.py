"""Writes the page's `protocol.ts` from the TypedDicts of the bridge and the bundler.

Run it as `python tools/write_page_types.py` after changing what Python and the page tell each
other. It starts at the signatures of the bridge's calls and at `PageData`, and writes an interface
for each TypedDict that it meets, with the docstrings as comments.
"""

import ast
import inspect
from itertools import pairwise
from json import dumps
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from worksheets.app.bridge.calls import Bridge, RecordsWanted, RefusedCall
from worksheets.app.bundler.html_file import PageData

TARGET = Path(__file__).parent.parent / "worksheets/app/page/src/protocol.ts"
HEAD = """// Made by `tools/write_page_types.py` from the Python in `app/`. Do not edit it.
import type { Recipe, Table } from "./tables";
"""
SIMPLE_TYPES = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class Declarations:
    """Translates types, and collects a declaration for each TypedDict among them."""

    def __init__(self) -> None:
        self.by_name: dict[str, str] = {}

    def translate(self, hint: Any) -> str:
        """Return the type in TypeScript."""
        origin, arguments = get_origin(hint), get_args(hint)
        if is_typeddict(hint):
            if hint.__name__ not in self.by_name:
                # The name is entered first, since a type may contain itself.
                self.by_name[hint.__name__] = ""
                self.by_name[hint.__name__] = self._declare(hint)
            return hint.__name__
        if origin is Annotated:
            return arguments[1]
        if origin is Literal:
            return " | ".join(map(dumps, arguments))
        if origin is None:
            return SIMPLE_TYPES[hint]
        members = [self.translate(argument) for argument in arguments]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(members))
        if origin is list:
            return f"({members[0]})[]" if " | " in members[0] else f"{members[0]}[]"
        if origin is tuple:
            return f"[{', '.join(members)}]"
        if origin is dict:
            return f"Record<{', '.join(members)}>"
        if origin is NotRequired:
            return members[0]
        raise TypeError(f"{hint} has no translation.")

    def _declare(self, typed_dict: Any) -> str:
        name = typed_dict.__name__
        hints = get_type_hints(typed_dict, include_extras=True)
        lines = [comment(typed_dict.__doc__)] if typed_dict.__doc__ else []
        if not hints:
            return "\n".join([*lines, f"export type {name} = object;"])
        # At run time a TypedDict forgets its base and its fields' docstrings. Its source has both.
        (source,) = ast.parse(inspect.getsource(typed_dict)).body
        (base,) = source.bases
        if base.id == "TypedDict":
            lines.append(f"export interface {name} {{")
        else:
            base_class = getattr(inspect.getmodule(typed_dict), base.id)
            lines.append(f"export interface {name} extends {self.translate(base_class)} {{")
        for statement, following in pairwise([*source.body, None]):
            if not isinstance(statement, ast.AnnAssign):
                continue
            if isinstance(following, ast.Expr):
                lines.append("  " + comment(following.value.value))
            key = statement.target.id
            mark = "?" if key in typed_dict.__optional_keys__ else ""
            lines.append(f"  {key}{mark}: {self.translate(hints[key])};")
        return "\n".join([*lines, "}"])


def comment(docstring: str) -> str:
    return f"/** {' '.join(docstring.split())} */"


def source() -> str:
    declarations = Declarations()
    calls = [comment("The arguments and the reply of each call."), "export interface Calls {"]
    for name, function in Bridge(print).calls.items():
        hints = get_type_hints(function)
        arguments = declarations.translate(*get_args(hints["request"]))
        reply = declarations.translate(*get_args(hints["return"]))
        calls.append(f"  {name}: {{ arguments: {arguments}; reply: {reply} }};")
    calls.append("}")
    for typed_dict in (RefusedCall, RecordsWanted, PageData):
        declarations.translate(typed_dict)
    interfaces = [text for _, text in sorted(declarations.by_name.items())]
    return HEAD + "\n" + "\n\n".join(["\n".join(calls), *interfaces]) + "\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
