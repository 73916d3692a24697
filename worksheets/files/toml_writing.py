"""Writes recipes and themes as TOML that is pleasant to edit."""

import json
import re
from collections.abc import Mapping
from typing import Any


def toml_text(table: Mapping[str, Any]) -> str:
    """Each list of tables, such as the tasks, follows the plain values."""
    listed = {
        key: value
        for key, value in table.items()
        if isinstance(value, list) and value and all(isinstance(one, Mapping) for one in value)
    }
    lines = [toml_line(key, value) for key, value in table.items() if key not in listed]
    for name, tables in listed.items():
        for one in tables:
            lines += ["", f"[[{_key(name)}]]", *(toml_line(*item) for item in one.items())]
    return "\n".join(lines) + "\n"


def toml_line(key: str, value: object) -> str:
    return f"{_key(key)} = {toml_value(value)}"


def toml_value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(toml_line(str(key), one) for key, one in value.items()) + " }"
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
