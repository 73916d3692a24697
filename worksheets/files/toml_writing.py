"""Writes recipes and themes as TOML that is pleasant to edit."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any


def toml_text(table: Mapping[str, Any]) -> str:
    """Each list of tables, such as the tasks, follows the plain values."""
    listed = {
        key: value
        for key, value in table.items()
        if isinstance(value, list) and value and all(isinstance(one, Mapping) for one in value)
    }
    lines = list(_lines({key: table[key] for key in table if key not in listed}))
    for name, tables in listed.items():
        for one in tables:
            lines += ["", f"[[{_key(name)}]]", *_lines(one)]
    return "\n".join(lines) + "\n"


def _lines(table: Mapping[str, Any], start: str = "") -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _lines(value, f"{start}{_key(key)}.")
        else:
            yield f"{start}{_key(key)} = {toml_value(value)}"


def toml_value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(_lines(value)) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    if isinstance(value, str) and "\n" in value and _is_literal(value):
        return f"'''\n{value}'''"
    # JSON spells texts and numbers as TOML does, but for this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else json.dumps(key, ensure_ascii=False)


def _is_literal(text: str) -> bool:
    return "''" not in text and not text.endswith("'") and text.replace("\n", "").isprintable()
