"""Reads a PDF as a viewer does: its text, bookmarks and boards, and its print faults."""

import ctypes
import gzip
import json
import os
import re
from collections import defaultdict
from dataclasses import dataclass
from math import floor
from pathlib import Path

import pypdfium2
import pypdfium2.raw as raw

from tests.readback.seen import Seen

MM = 72 / 25.4


@dataclass
class Character:
    text: str
    box: tuple
    size: float
    bold: bool
    font: str


def opened(path):
    return pypdfium2.PdfDocument(Path(path).read_bytes())


def page_texts(path):
    return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in opened(path)]


def text(path):
    return " ".join(" ".join(page_texts(path)).split())


def bookmarks(path):
    document = opened(path)
    return [(m.get_title(), m.get_dest().get_index()) for m in document.get_toc() if not m.level]


def attached(path):
    """The records inside a file, or None."""
    document = opened(path)
    if not document.count_attachments():
        return None
    return json.loads(bytes(document.get_attachment(0).get_data()))


def records(path):
    """The records inside a key. For a pupils' file, those of its printout, without names."""
    if found := attached(path):
        return found
    [checksum] = re.findall(rb"%worksheets sheet \d+ ([0-9a-f]{32})", Path(path).read_bytes())
    entry = Path(os.environ["WORKSHEETS_DATA"], "printouts", f"{checksum.decode()}.jsonl.gz")
    return json.loads(gzip.decompress(entry.read_bytes()).splitlines()[1])


def characters(page):
    textpage, name = page.get_textpage(), ctypes.create_string_buffer(128)
    handle, found = textpage.raw, []
    left, bottom, right, top = (ctypes.c_double() for _ in range(4))
    for index in range(textpage.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(handle, index))
        if not character.isspace():
            raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
            raw.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
            box, font = (left.value, bottom.value, right.value, top.value), name.value.decode()
            size = raw.FPDFText_GetFontSize(handle, index)
            found.append(Character(character, box, size, "Bold" in font, font))
    return found


def _stroked(page):
    fill, stroke, width = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    for index in range(raw.FPDFPage_CountObjects(page.raw)):
        item = raw.FPDFPage_GetObject(page.raw, index)
        if raw.FPDFPath_GetDrawMode(item, fill, stroke) and stroke.value:
            raw.FPDFPageObj_GetStrokeWidth(item, width)
            yield width.value, item


def strokes(page):
    """Each stroked path's width and points."""
    found, x, y = [], ctypes.c_float(), ctypes.c_float()
    for width, item in _stroked(page):
        points = []
        for index in range(raw.FPDFPath_CountSegments(item)):
            raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(item, index), x, y)
            points.append((x.value, y.value))
        found.append((width, points))
    return found


def boards(path):
    return [seen for page in opened(path) for seen in page_boards(page)]


def boards_by_bookmark(path):
    """The boards from each bookmark up to the next, for pages of one column."""
    document = opened(path)
    places = (mark.get_dest() for mark in document.get_toc() if not mark.level)
    starts = [(place.get_index(), -place.get_view()[1][1]) for place in places]
    found = [[] for _ in starts]
    for index, page in enumerate(document):
        for seen in page_boards(page):
            found[sum(start <= (index, -seen.middle) for start in starts) - 1].append(seen)
    return found


def _pieces(page):
    """Each piece's or shape's box, with the number of points in its outline.

    A solid one is a form. A hollow one is a path with an origin of its own.
    """
    found = []
    for item in page.get_objects([raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            outline = raw.FPDFFormObj_GetObject(item, 0)
            found.append((item.get_bounds(), raw.FPDFPath_CountSegments(outline)))
        elif item.get_matrix().e:
            found.append((item.get_bounds(), raw.FPDFPath_CountSegments(item)))
    return found


def _is_in_a_panel(xs, ys, paths):
    """A panel's frame has round corners, and so more points than a rectangle."""
    outlines = (zip(*points, strict=True) for _, points in paths if len(points) > 5)
    return any(
        min(across) < xs[0] < xs[1] < max(across) and min(up) < ys[0] < ys[1] < max(up)
        for across, up in outlines
    )


def page_boards(page):
    """A board is a rectangle that lines cross from side to side. `cell` is its cell's size.

    The pictures in a panel, which teach a rule, are left out.
    """
    paths, letters = strokes(page), characters(page)
    pieces, found = _pieces(page), []
    for _, points in paths:
        xs, ys = sorted({x for x, _ in points}), sorted({y for _, y in points})
        if len(points) == 5 and len(xs) == len(ys) == 2:
            across = {
                round(line[0][1], 1)
                for _, line in paths
                if len(line) == 2
                and ys[0] < line[0][1] == line[1][1] < ys[1]
                and abs(line[0][0] - xs[0]) + abs(line[1][0] - xs[1]) < 0.1
            }
            if len(across) > 1 and not _is_in_a_panel(xs, ys, paths):
                found.append(_board(xs, ys, len(across) + 1, letters, pieces, paths))
    return found


def _board(xs, ys, rows, letters, pieces, paths):
    cell = (ys[1] - ys[0]) / rows
    seen = Seen(rows, round((xs[1] - xs[0]) / cell))
    seen.cell, seen.middle, seen.right = cell, sum(ys) / 2, xs[1]
    squares = set(seen.squares)

    def square(box):
        left, bottom, right, top = box
        return floor((ys[1] - (bottom + top) / 2) / cell), floor(
            ((left + right) / 2 - xs[0]) / cell
        )

    for width, points in paths:
        if len(points) == 2:
            seen.rule(*(((x - xs[0]) / cell, (ys[1] - y) / cell) for x, y in points), width)
    for letter in letters:
        if (at := square(letter.box)) in squares:
            seen.texts[at] = seen.texts.get(at, "") + letter.text
            seen.bold |= {at} if letter.bold else set()
    seen.pieces = {square(box): points for box, points in pieces if square(box) in squares}
    return seen


def faults(path, may_be_blank=False):
    found = []
    for number, page in enumerate(opened(path), 1):
        letters = characters(page)
        picture = page.render(scale=1, grayscale=True).to_pil()
        ink = picture.point(lambda grey: 255 if grey < 245 else 0).getbbox()
        if may_be_blank and not ink:
            continue
        left, top, right, bottom = ink
        checks = {
            "ink near the edge": min(left, top, picture.width - right, picture.height - bottom)
            < 10 * MM,
            "small text": any(letter.size < 5.95 for letter in letters),
            "a font that is not embedded": any("Helvetica" in letter.font for letter in letters),
            "a thin line": any(width < 0.395 for width, _ in _stroked(page)),
            "overprinted text": _overprinted(letters),
        }
        found += [f"page {number}: {fault}" for fault, holds in checks.items() if holds]
    return found


def _overprinted(letters):
    bands = defaultdict(list)
    for letter in letters:
        if "\udc00" <= letter.text <= "\udfff":
            # An emoji is read as two surrogates with the same box.
            continue
        for band in range(int(letter.box[1] // 20), int(letter.box[3] // 20) + 1):
            bands[band].append((*letter.box, letter.size))
    return any(_overlap(sorted(boxes)) for boxes in bands.values())


def _overlap(boxes):
    for index, (_, bottom, right, top, size) in enumerate(boxes):
        for other in range(index + 1, len(boxes)):
            # In large type, the hook of an f reaches further over the next letter.
            if boxes[other][0] > right - max(2, size * 0.08):
                break
            if min(top, boxes[other][3]) - max(bottom, boxes[other][1]) > 2:
                return True
    return False
