"""Writes recipes and themes with tomlkit, in the style of the templates."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import InvalidStringError
from tomlkit.items import Array, Item, Key

_LONGEST_LIST_ON_ONE_LINE = 60


def toml_text(recipe: Mapping[str, Any]) -> str:
    """Return a recipe as TOML: one line for each setting, and then a table for each task."""
    settings = dict(recipe)
    tasks = tomlkit.aot()
    for task in settings.pop("task", ()):
        table = tomlkit.table()
        for key, value in _dotted_items(task):
            table.append(key, value)
        tasks.append(table)
    document = tomlkit.document()
    for key, value in _dotted_items(settings):
        document.append(key, value)
    document.append("task", tasks)
    return document.as_string()


def theme_text(theme: Mapping[str, Any]) -> str:
    """Return a stored theme as TOML, with a heading for each of its tables."""
    return tomlkit.dumps({"format": 1, **theme})


def _dotted_items(table: Mapping[str, Any], *outer_keys: str) -> Iterator[tuple[Key, Item]]:
    """Yield each value with its key. Those in an inner table get a key such as `title.en`."""
    for key, value in table.items():
        if isinstance(value, Mapping) and value:
            yield from _dotted_items(value, *outer_keys, key)
        elif value is not None:
            item = _inline_item(value)
            if isinstance(item, Array) and len(item.as_string()) > _LONGEST_LIST_ON_ONE_LINE:
                item.multiline(True)
            yield tomlkit.key([*outer_keys, key]), item


def _inline_item(value: Any) -> Item:
    """Return an item that needs no heading of its own. A text keeps its line breaks."""
    if isinstance(value, Mapping):
        table = tomlkit.inline_table()
        table.update({key: _inline_item(member) for key, member in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(map(_inline_item, value))
        return array
    if isinstance(value, str):
        return _text_item(value)
    item: Item = tomlkit.item(value)
    return item


def _text_item(text: str) -> Item:
    """Return a text in quotes between which it needs no backslashes, if there are such quotes."""
    if "\r" in text:
        # Readers change real line endings, so these are written as escapes on one line.
        return tomlkit.string(text)
    if any(sign in text for sign in '"\\\t'):
        with suppress(InvalidStringError):
            return tomlkit.string(text, literal=True, multiline="\n" in text or "'" in text)
    return tomlkit.string(text, multiline="\n" in text)
