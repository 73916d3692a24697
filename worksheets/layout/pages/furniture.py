"""What surrounds the tasks on a page: the header, the name line and the footer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, sqrt

from worksheets.base.messages import Messages, messages
from worksheets.base.papers import MM
from worksheets.drawing.figure import Figure
from worksheets.drawing.page import (
    Placed,
    PlacedBitmap,
    PlacedFigure,
    PlacedLine,
    PlacedRect,
    PlacedText,
    shifted,
)
from worksheets.drawing.smileys import SMILEYS
from worksheets.drawing.theme import Style
from worksheets.layout.arrangement import Illustration
from worksheets.layout.block_sizes import Extent, size_within
from worksheets.layout.metrics import FOOTER_TEXT, Column, Metrics
from worksheets.layout.strips.board_strips import figure_shape
from worksheets.layout.strips.strip import Strip, showing, spaced, stack_height, stacked
from worksheets.layout.strips.text_strips import baseline, text_strips
from worksheets.layout.wrapping import wrap_or_shrink
from worksheets.model.document import Document, Section

HEADER_GAP = 4 * MM
SMILEY_PITCH = 10.5 * MM
MOST_EMBLEMS = 4
_BELOW_HEADER, _BELOW_SMALL_HEADER = 6 * MM, 5 * MM
_BELOW_SLIM_START = 2.5 * MM
_TITLE_LEADING = 1.2
_SCENE_HEIGHT, _SMALL_SCENE_HEIGHT = 24 * MM, 15 * MM
_MOST_SCENE_SHARE = 0.33
"""A scene takes at most this share of the page's width."""


@dataclass(frozen=True)
class Furniture:
    document: Document
    section: Section
    metrics: Metrics
    starts_slim: bool = False
    """The first page has the header of a later one, with the subtitle below it."""

    @property
    def say(self) -> Messages:
        return messages("", self.document.lang)

    @property
    def emblem_side(self) -> float:
        return self.metrics.title * 2.05 if self.document.emblems and not self.scene else 0

    @cached_property
    def scene(self) -> Illustration | None:
        """Return the picture at the end of the title, unless a logo or a badge needs its place."""
        figure = self.section.scene
        # Beside a picture, the badge moves down to the name line.
        has_no_room_for_badge = self.section.badge and self.section.name is None
        if not figure or self.document.logo or has_no_room_for_badge:
            return None
        height = _SMALL_SCENE_HEIGHT if self.metrics.is_half_size else _SCENE_HEIGHT
        width = min(height * figure.box.width, self.metrics.width * _MOST_SCENE_SHARE)
        return Illustration(figure, self.metrics.width - width, width / figure.box.width)

    @property
    def logo_size(self) -> Extent:
        """Return a size as high as an emblem, unless the logo is very wide."""
        if not self.document.logo:
            return Extent(0, 0)
        return size_within(self.document.logo, self.metrics.width * 0.22, self.metrics.title * 2.05)

    @property
    def name_line_ends(self) -> list[float]:
        """Return where the lines for the name, the class and the date end."""
        width = self.metrics.width
        if self.scene:
            width -= _with_gap(self.badge_width(self._slim_text * 0.85))
        is_narrow = width < 36 * self.metrics.body
        shares = (0.46, 0.72, 1) if is_narrow else (0.55, 0.76, 1)
        return [width * share for share in shares]

    @property
    def _slim_text(self) -> float:
        """Return the size of type in the header of a later page."""
        return self.metrics.legible(min(self.metrics.body, 12))

    @property
    def continued_size(self) -> float:
        """Return the size of the words that name a task which runs on from the page before."""
        return self.metrics.legible(min(self.metrics.small, 8.5))

    def badge_width(self, size: float) -> float:
        badge, size = self.section.badge, self.metrics.legible(size)
        return (self.metrics.fonts.width(badge, "bold") + 2.2) * size if badge else 0

    def start_of_tasks(self, *, first: bool) -> float:
        """Return how far down the first or a later page the tasks start."""
        header = self.first_header if first else self.later_header
        gap = _BELOW_SMALL_HEADER if self.metrics.is_half_size else _BELOW_HEADER
        if first and self.starts_slim:
            gap = _BELOW_SLIM_START
        if not first:
            # The words on a task that runs on stand in this gap, and are larger in large print.
            gap = max(gap, self.continued_size * 1.2 + 1 * MM)
        return self.metrics.top + stack_height(header) + gap

    def room(self, *, first: bool) -> float:
        """Return the height that the first or a later page has for tasks."""
        return self.metrics.bottom - self.start_of_tasks(first=first)

    @property
    def first_page_loss(self) -> float:
        """Return how much less room the first page has than a later one."""
        return self.room(first=False) - self.room(first=True)

    @cached_property
    def first_header(self) -> list[Strip]:
        """Return the emblem, title, logo and badge, and the name line below them."""
        if self.metrics.layout == "booklet":
            # The cover has the title.
            return self.later_header
        column = Column(self.metrics, 0, self.metrics.width)
        if self.starts_slim:
            subtitle = text_strips(self.section.subtitle, column, self.metrics.small)
            strips = [*self.later_header, *spaced(subtitle, 0.5 * MM)]
        else:
            strips = [self._title_strip()]
        if self.section.name is not None and not self.starts_slim:
            height = self.metrics.writing_line + 1.5 * MM
            name_line = self.name_line(0, self.name_line_ends, height)
            if self.scene:
                size = self.metrics.legible(self._slim_text * 0.85)
                name_line.shapes += self.badge(name_line.height - size, size)
            strips.append(name_line)
        if self.section.level_note and not self._footer_has_level_note:
            note = text_strips(self.section.level_note, column, self._footer_size)
            strips += spaced(note, 2 * MM)
        return showing(self.section.source.in_role("header"), strips)

    @cached_property
    def later_header(self) -> list[Strip]:
        """Return one line with the title, the name and the badge."""
        metrics = self.metrics
        size = self._slim_text
        strip = Strip(max(7 * MM, size * 1.6), source=self.section.source.in_role("header"))
        # A booklet stays together, so the name on its cover is enough.
        has_name = self.section.name is not None and metrics.layout != "booklet"
        has_emblem = len(self.document.emblems) == 1
        left = strip.height + 3 * MM if has_emblem else 0
        end = metrics.width - _with_gap(self.badge_width(size * 0.85))
        title_end = end * 0.5 if has_name else end
        if has_name and metrics.is_half_size:
            title_end += 4 * MM
        before_name = (7 if has_name and metrics.is_half_size else 3) * MM
        lines = self._slim_title(title_end - left - before_name)
        strip.height = max(strip.height, stack_height(lines))
        strip.shapes += stacked(lines, left, (strip.height - stack_height(lines)) / 2)
        if has_emblem:
            strip.shapes += self._emblem(left - 3 * MM)
        strip.shapes += self.badge(strip.height / 2, size * 0.85)
        if has_name:
            name = self.name_line(title_end, [end], strip.height - 1 * MM)
            strip.shapes += name.shapes
            strip.height = name.height + 1 * MM
        return [strip]

    def _slim_title(self, width: float) -> list[Strip]:
        """Return the title in one line or two. One that needs more is left out, and never cut."""
        metrics = self.metrics
        sizes = (metrics.legible(self._slim_text * 0.75), self._slim_text)
        lines, size = wrap_or_shrink(self.document.title, width, sizes, metrics.fonts, "bold")
        if len(lines) > 2:
            return []
        height = size * 1.1
        foot = baseline(height / 2, size)
        return [Strip(height, [PlacedText(0, foot, line, size, "bold")]) for line in lines]

    def footer(self, page: int, pages: int) -> list[Placed]:
        if self.section.is_book:
            return self._book_footer(page)
        metrics = self.metrics
        words = self.footer_text()
        number = self.say("page", page=page, pages=pages)
        right = metrics.margin + metrics.width
        shapes: list[Placed] = [
            PlacedLine(metrics.margin, metrics.footer, metrics.width, source=words.source),
            words,
            words._replace(x=right, text=number, anchor="end", mark=None),
        ]
        # A booklet's first page is its cover.
        is_first = page == (2 if metrics.layout == "booklet" else 1)
        if is_first and self._footer_has_level_note:
            middle = metrics.margin + metrics.width / 2
            note = words._replace(x=middle, text=self.section.level_note, anchor="middle")
            shapes.append(note._replace(size=self._footer_size, mark=None))
        return shapes

    def _book_footer(self, page: int) -> list[Placed]:
        """Return the page's number at the outer edge, and the sheet's code at the fold."""
        metrics, words = self.metrics, self.footer_text()
        number = words._replace(text=str(page), weight="bold", mark=None)
        right = metrics.margin + metrics.width
        if page % 2:
            number = number._replace(x=right, anchor="end")
        else:
            words = words._replace(x=right, anchor="end")
        line = PlacedLine(metrics.margin, metrics.footer, metrics.width, source=words.source)
        return [line, words, number]

    @property
    def _footer_size(self) -> float:
        return self.metrics.legible(min(self.metrics.small * 0.85, FOOTER_TEXT))

    @cached_property
    def _footer_has_level_note(self) -> bool:
        """Tell whether the words on the level's dots fit between the code and the page's number."""
        if not self.section.level_note:
            return False
        fonts = self.metrics.fonts
        code = self.footer_text()
        beside = max(fonts.width(code.text), fonts.width(self.say("page", page=1, pages=10)))
        note = fonts.width(self.section.level_note) * self._footer_size
        return note + 2 * (beside + 1) * code.size <= self.metrics.width

    def footer_text(self) -> PlacedText:
        """Return the words with the sheet's code, which pages without a number have too."""
        metrics, section = self.metrics, self.section
        size = self._footer_size
        return PlacedText(
            x=metrics.margin,
            y=metrics.footer + 2 * MM + size * 0.7,
            text=section.footer,
            size=metrics.legible(FOOTER_TEXT) if section.mark else size,
            mark=section.mark,
            source=section.source.in_role("footer"),
        )

    def self_check(self) -> Strip:
        """Return the question of how it went, with smileys to choose from."""
        size, side = self.metrics.body, 8 * MM
        left = self.metrics.width - side - SMILEY_PITCH * (len(SMILEYS) - 1)
        foot = baseline(side / 2, size)
        question = PlacedText(left - 4 * MM, foot, self.section.self_check, size, anchor="end")
        strip = Strip(side, [question], gap=6 * MM, break_cost=20, at_foot=True)
        for index, smiley in enumerate(SMILEYS):
            strip.shapes.append(PlacedFigure(left + index * SMILEY_PITCH, 0, smiley, side))
        strip.source = self.section.source.child("self_check")
        return strip

    def _title_strip(self) -> Strip:
        metrics, logo = self.metrics, self.document.logo
        left = self.emblem_side + 4.5 * MM if self.emblem_side else 0
        badge = 0 if self.scene else _with_gap(self.badge_width(metrics.body))
        end = self.scene.left - HEADER_GAP if self.scene else metrics.width
        room = end - left - badge - _with_gap(self.logo_size.width)
        sizes = (metrics.heading * 1.1, metrics.title)
        lines, size = wrap_or_shrink(self.document.title, room, sizes, metrics.fonts, "bold")
        line_height = size * _TITLE_LEADING
        foot = baseline(line_height / 2, size)
        words = [Strip(line_height, [PlacedText(left, foot, line, size, "bold")]) for line in lines]
        # Below a title, the subtitle may run on under the badge.
        width = end - left if lines and not logo else room
        column = Column(metrics, left, width)
        subtitle_size = metrics.legible(min(metrics.body, 12.5))
        words += text_strips(self.section.subtitle, column, subtitle_size)
        height = max(self.emblem_side, self.logo_size.height, stack_height(words))
        if badge:
            height = max(height, metrics.body * 2)
        if self.scene:
            height = max(height, self.scene.height)
        top = (height - stack_height(words)) / 2
        middle = max(top + line_height / 2, metrics.body) if lines else metrics.body
        shapes = stacked(words, y=top)
        if scene := self.scene:
            shapes += shifted([figure_shape(scene)], 0, height - scene.height)
        else:
            shapes += self.badge(middle, metrics.body) + self._emblem(self.emblem_side)
        if logo:
            logo_top = (height - self.logo_size.height) / 2
            shapes.append(PlacedBitmap(left + room + HEADER_GAP, logo_top, *self.logo_size, logo))
        return Strip(height, shapes)

    def _emblem(self, side: float) -> list[Placed]:
        return self.framed_emblems(self.document.emblems[:MOST_EMBLEMS], side)

    def framed_emblems(self, emblems: Sequence[Figure], side: float) -> list[Placed]:
        """Return a rounded square that holds these emblems."""
        if not emblems:
            return []
        across = ceil(sqrt(len(emblems)))
        rows = ceil(len(emblems) / across)
        cell = side * 0.84 / across
        pen = self.metrics.outline_pen("accent")
        shapes: list[Placed] = [PlacedRect(0, 0, side, side, pen, side * 0.18)]
        for index, emblem in enumerate(emblems):
            row, column = divmod(index, across)
            in_row = min(across, len(emblems) - row * across)
            x = side / 2 + (column - in_row / 2) * cell
            y = side / 2 + (row - rows / 2) * cell
            shapes.append(PlacedFigure(x, y, emblem, cell / emblem.box.width))
        return shapes

    def badge(self, middle: float, size: float) -> list[Placed]:
        """Return the section's badge, such as "Group A", at the end of the line."""
        if not self.section.badge:
            return []
        size = self.metrics.legible(size)
        width = self.badge_width(size)
        left = self.metrics.width - width
        fill = Style(self.metrics.theme.colors["accent"])
        foot = baseline(middle, size)
        return [
            PlacedRect(left, middle - size, width, size * 2, fill, size),
            PlacedText(left + width / 2, foot, self.section.badge, size, "bold", "middle", "paper"),
        ]

    def name_line(self, left: float, ends: list[float], height: float) -> Strip:
        """Return a line for the name, and with further `ends` for the class and the date."""
        metrics = self.metrics
        size = self._label_size
        labels = [self.say(key) for key in ("name", "class", "date")]
        name_left = left + (metrics.fonts.width(labels[0]) + 0.5) * size
        room = ends[0] - name_left - 4
        sizes = (metrics.legible(metrics.body * 0.7), metrics.body * 1.05)
        name = self.section.name or ""
        lines, name_size = wrap_or_shrink(name, room, sizes, metrics.fonts, "bold")
        first_foot = height - 3
        height += name_size * _TITLE_LEADING * max(0, len(lines) - 1)
        shapes = self._labelled_lines(labels, left, ends, height)
        for index, line in enumerate(lines):
            foot = first_foot + index * name_size * _TITLE_LEADING
            shapes.append(PlacedText(name_left + 2, foot, line, name_size, "bold"))
        return Strip(height, shapes)

    def class_and_date_line(self, left: float, ends: list[float], height: float) -> Strip:
        labels = [self.say("class"), self.say("date")]
        return Strip(height, self._labelled_lines(labels, left, ends, height))

    @property
    def _label_size(self) -> float:
        return self.metrics.legible(min(self.metrics.body * 0.92, 12))

    def _labelled_lines(
        self, labels: Sequence[str], left: float, ends: Sequence[float], height: float
    ) -> list[Placed]:
        """Return a line to write on up to each of the `ends`, with its label before it."""
        size = self._label_size
        shapes: list[Placed] = []
        for label, right in zip(labels, ends, strict=False):
            line_left = left + (self.metrics.fonts.width(label) + 0.5) * size
            shapes.append(PlacedText(left, height - 2, label, size))
            shapes.append(PlacedLine(line_left, height, right - line_left))
            left = right + 1.2 * size
        return shapes


def _with_gap(width: float) -> float:
    """Return the room that something of this width takes in a header, if it is there at all."""
    return width + HEADER_GAP if width else 0
