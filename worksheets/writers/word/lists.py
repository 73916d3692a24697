"""Numbers and bullets as Word's own lists, so that numbers follow when a task is deleted."""

import re

from worksheets.writers.word.markup import part, tag, twips

_BULLET = "•"
_LEVELS, _INDENT = 4, 20
# Word would count "01." as "1.", so such a label stays text.
_LABEL = re.compile(r"(\(?)(0|[1-9][0-9]{0,3}|[a-z])([.)]?)")


class Lists:
    def __init__(self) -> None:
        self._lists: list[tuple[str, str, int]] = []
        """The format, the pattern and the first value of each."""
        self._open: dict[tuple[str, str, int], tuple[int, int]] = {}
        """By format, pattern and level: the latest list, and the value that would continue it."""

    def showing(self, label: str, level: int = 0) -> int:
        """The list whose next item has this label; 0 if no list can count like that."""
        if label == _BULLET:
            if (bullets := ("bullet", label, 1)) not in self._lists:
                self._lists.append(bullets)
            return self._lists.index(bullets) + 1
        if not (match := _LABEL.fullmatch(label)):
            return 0
        opening, count, closing = match.groups()
        kind = ("decimal" if count.isdigit() else "lowerLetter", f"{opening}%1{closing}")
        value = int(count) if count.isdigit() else ord(count) - ord("a") + 1
        number, expected = self._open.get((*kind, level), (0, None))
        if value != expected:
            self._lists.append((*kind, value))
            number = len(self._lists)
        self._open[*kind, level] = number, value + 1
        return number

    def close(self) -> None:
        """What follows is numbered on its own, like the next pupil's sheet."""
        self._open.clear()

    def part(self) -> str:
        definitions = (
            f'<w:abstractNum w:abstractNumId="{number}">{tag("multiLevelType", val="multilevel")}'
            f"{''.join(_level(level, *one) for level in range(_LEVELS))}</w:abstractNum>"
            for number, one in enumerate(self._lists, 1)
        )
        uses = (
            f'<w:num w:numId="{number}">{tag("abstractNumId", val=number)}</w:num>'
            for number in range(1, len(self._lists) + 1)
        )
        return part("numbering", "".join((*definitions, *uses)))


def _level(level: int, kind: str, pattern: str, first: int) -> str:
    """Define one level of a list. It has an indent, so that Tab moves an item in."""
    indent = tag("ind", left=twips(_INDENT * (level + 1)), hanging=twips(_INDENT))
    return (
        f'<w:lvl w:ilvl="{level}">{tag("start", val=first)}{tag("numFmt", val=kind)}'
        f"{tag('lvlText', val=pattern.replace('%1', f'%{level + 1}'))}{tag('lvlJc', val='left')}"
        f"<w:pPr>{indent}</w:pPr><w:rPr><w:b/></w:rPr></w:lvl>"
    )
