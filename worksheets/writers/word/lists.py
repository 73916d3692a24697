"""Numbers and bullets as Word's own lists, so that numbers follow when a task is deleted."""

import re
from typing import NamedTuple

from worksheets.writers.word.markup import element, tag, twips, xml_part

_LEVELS, _INDENT = 4, 20
# Word would count "01." as "1.", so such a label stays text.
_LABEL = re.compile(r"(\(?)(0|[1-9][0-9]{0,3}|[a-z])([.)]?)")


class _ListItem(NamedTuple):
    number_format: str
    pattern: str
    """The label, with %1 in place of its number."""
    value: int


_BULLET = _ListItem("bullet", "•", 1)


class Lists:
    def __init__(self) -> None:
        self._first_items: list[_ListItem] = []
        self._continued_by: dict[tuple[str, str, int], tuple[int, _ListItem]] = {}
        """For each format, pattern and level: the latest list, and the item that continues it."""

    def list_for(self, label: str, level: int = 0) -> int:
        """Return the number of a list whose next item has this label, or 0 if none counts so."""
        if label == _BULLET.pattern:
            if _BULLET not in self._first_items:
                self._first_items.append(_BULLET)
            return self._first_items.index(_BULLET) + 1
        if not (match := _LABEL.fullmatch(label)):
            return 0
        opening, count, closing = match.groups()
        pattern = f"{opening}%1{closing}"
        if count.isdigit():
            item = _ListItem("decimal", pattern, int(count))
        else:
            item = _ListItem("lowerLetter", pattern, ord(count) - ord("a") + 1)
        kind = (item.number_format, pattern, level)
        number, expected = self._continued_by.get(kind, (0, None))
        if item != expected:
            self._first_items.append(item)
            number = len(self._first_items)
        self._continued_by[kind] = number, item._replace(value=item.value + 1)
        return number

    def close(self) -> None:
        """End all lists, so that what follows is numbered on its own."""
        self._continued_by.clear()

    def numbering_part(self) -> str:
        definitions, uses = [], []
        for number, first in enumerate(self._first_items, 1):
            levels = tag("multiLevelType", val="multilevel")
            levels += "".join(_level(level, first) for level in range(_LEVELS))
            definitions.append(
                f'<w:abstractNum w:abstractNumId="{number}">{levels}</w:abstractNum>'
            )
            uses.append(f'<w:num w:numId="{number}">{tag("abstractNumId", val=number)}</w:num>')
        return xml_part("numbering", "".join(definitions + uses))


def _level(level: int, first: _ListItem) -> str:
    """Define one level of a list. It has an indent, so that Tab moves an item in."""
    settings = [
        tag("start", val=first.value),
        tag("numFmt", val=first.number_format),
        tag("lvlText", val=first.pattern.replace("%1", f"%{level + 1}")),
        tag("lvlJc", val="left"),
        element("pPr", tag("ind", left=twips(_INDENT * (level + 1)), hanging=twips(_INDENT))),
        element("rPr", tag("b")),
    ]
    return f'<w:lvl w:ilvl="{level}">{"".join(settings)}</w:lvl>'
