"""Themes: TOML files that turn a shape's role into colours and widths."""

import re
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Any, Literal, NamedTuple

from worksheets.base.phrases import Name
from worksheets.base.problems import Findings, quoted, refusal, suggestion
from worksheets.drawing.figure import SMALLEST_TEXT, TINTS, WASHES, Role
from worksheets.files.shipped import THEMES, shipped
from worksheets.files.source import InputFile
from worksheets.files.toml import check_format, read_toml

FORMAT = 1
WHITE = "#ffffff"
THINNEST_LINE = 0.4
Wording = Literal["simple", "standard"]
WORDINGS: tuple[Wording, ...] = ("simple", "standard")
_LIMITS = {"text": (8, 28), "smallest": (SMALLEST_TEXT, 28), "cells": (0.5, 3)}
_LINE_LIMITS = (THINNEST_LINE, 6)
_TINT_KEYS = tuple(f"tint{number}" for number in range(1, len(TINTS) + 1))
_FOLLOWS = {"accent": "ink", "contrast": "accent"} | dict.fromkeys(_TINT_KEYS, "shade")
"""A colour that a theme leaves out is the same as this other one of its colours."""


class Style(NamedTuple):
    fill: str | None = None
    stroke: str | None = None
    width: float = 0
    dash: tuple[float, ...] = ()
    """The lengths of dashes and gaps, in multiples of the width."""
    bold: bool = False
    round: bool = False


@dataclass(frozen=True, eq=False)
class Theme:
    size: dict[str, float]
    lines: dict[str, float]
    colors: dict[str, str]
    design: dict[str, bool]

    @property
    def is_junior(self) -> bool:
        return self.design["junior"]

    def with_wording(self, wording: Wording | None) -> "Theme":
        """Return the theme for this wording. Children get at least the sizes of `junior`."""
        if wording is None or self.is_junior == (wording == "simple"):
            return self
        if wording == "standard":
            return replace(self, design={"junior": False})
        junior = load_theme(shipped("junior", THEMES))
        return replace(
            self,
            size=self.size | {"text": max(self.size["text"], junior.size["text"])},
            lines={name: max(width, junior.lines[name]) for name, width in self.lines.items()},
            design=junior.design,
        )

    def for_slides(self) -> "Theme":
        """Return the theme with coordinates as large as their boards have room for."""
        return replace(self, size=self.size | {"labels": 20})

    def stored(self) -> dict[str, Any]:
        """Return the theme as the records hold it, without what `theme_from` would add anyway."""
        colors = {
            name: color
            for name, color in self.colors.items()
            if name not in _FOLLOWS or color != self.colors[_FOLLOWS[name]]
        }
        size = dict(self.size)
        if size["smallest"] == SMALLEST_TEXT:
            del size["smallest"]
        table = {"format": FORMAT, "size": size, "lines": self.lines, "colors": colors}
        if self.is_junior:
            table["design"] = self.design
        return table

    @cached_property
    def styles(self) -> dict[Role, Style]:
        color, line = self.colors, self.lines
        ink, answer, mark = color["ink"], color["answer"], color["mark"]
        return {
            "paper": Style(WHITE),
            "dark": Style(color["dark"]),
            "shade": Style(color["shade"]),
            "highlight": Style(color["highlight"]),
            "choice": Style(color["choice"], ink, line["mark"]),
            "grid": Style(None, ink, line["grid"]),
            "frame": Style(None, ink, line["frame"]),
            "box": Style(None, ink, line["box"]),
            # The eye can guess where a box ends, but not where a region does.
            "region": Style(None, ink, line["box"] * 1.5),
            "hatch": Style(None, ink, line["grid"]),
            "cut": Style(None, ink, line["grid"], (7, 5)),
            "cage": Style(None, ink, line["path"], (2.4, 1.8)),
            "edge": Style(None, ink, line["path"], round=True),
            "blank": Style(WHITE, ink, line["path"]),
            "path": Style(None, answer, line["path"], round=True),
            "route": Style(None, answer, line["path"] * 3, round=True),
            "closing": Style(None, answer, line["path"], (3.5, 3)),
            "dot": Style(answer),
            "node": Style(WHITE, answer, line["mark"]),
            "mark": Style(None, mark, line["mark"], round=True),
            "cross": Style(None, mark, line["path"], round=True),
            "given": Style(ink, bold=True),
            "answer": Style(answer, bold=True),
            "label": Style(ink),
            "note": Style(ink),
            "piece": Style(ink),
            "added": Style(answer),
            "outlined": Style(WHITE, ink, line["path"] * 1.3, round=True),
            "arrow": Style(None, ink, line["path"], round=True),
            "sight": Style(None, mark, line["path"], (2, 2.5), round=True),
            "ring": Style(None, ink, line["mark"], (0.1, 2), round=True),
            "badge": Style(ink),
            "on-badge": Style(WHITE, bold=True),
            "accent": Style(color["accent"]),
            "contrast": Style(color["contrast"]),
            **self._tint_styles(),
        }

    def _tint_styles(self) -> dict[Role, Style]:
        styles = {}
        for key, tint, wash in zip(_TINT_KEYS, TINTS, WASHES, strict=True):
            color = self.colors[key]
            styles[tint] = Style(color)
            styles[wash] = Style(WHITE if color == self.colors["shade"] else color)
        return styles


def load_theme(file: InputFile | None) -> Theme:
    """Read a theme's file, or return the usual theme if there is none."""
    return theme_from(read_toml(file)[0], file.name) if file else theme_from({}, None)


def theme_from(table: dict[str, Any], where: Name | None) -> Theme:
    """Check a theme's table. What it leaves out comes from `print`, or follows another colour."""
    check_format(table.get("format", 1), FORMAT, where)
    sections = {name: dict(values) for name, values in _defaults().items()}
    findings = Findings()
    for name, values in table.items():
        if name == "format":
            continue
        with findings.noted():
            if name not in sections or not isinstance(values, dict):
                advice = suggestion(name, [f"[{known}]" for known in sections])
                raise refusal("theme-section", place=where, value=quoted(name), advice=advice)
            for key, value in values.items():
                with findings.noted():
                    sections[name][key] = _checked(name, key, value, where)
    findings.report()
    for name, other in _FOLLOWS.items():
        if name not in table.get("colors", {}):
            sections["colors"][name] = sections["colors"][other]
    return Theme(**sections)


@cache
def _defaults() -> dict[str, Any]:
    data = (THEMES / "print.toml").read_bytes()
    table, _ = read_toml(InputFile("print.toml", data, is_shipped=True))
    return {name: values for name, values in table.items() if name != "format"}


def _checked(section: str, key: str, value: object, where: Name | None) -> object:
    """Return one of a theme's values, or refuse it."""
    known = _defaults()[section]
    if key not in known:
        advice = suggestion(key, known)
        raise refusal("theme-key", place=where, section=section, value=quoted(key), advice=advice)
    if section == "design":
        if isinstance(value, bool):
            return value
        raise refusal("theme-flag", place=where, key=f"[{section}] {key}", value=quoted(value))
    if section == "colors":
        if isinstance(value, str) and re.fullmatch("#[0-9a-fA-F]{6}", value):
            return value.lower()
        raise refusal("theme-color", place=where, key=f"[{section}] {key}", value=quoted(value))
    least, most = _LIMITS[key] if section == "size" else _LINE_LIMITS
    if isinstance(value, int | float) and not isinstance(value, bool) and least <= value <= most:
        return value
    raise refusal(
        "theme-number",
        place=where,
        key=f"[{section}] {key}",
        value=quoted(value),
        least=least,
        most=most,
    )
