"""Recognises files that are not text, so that a message can say what they are."""

import re
from typing import Literal

from worksheets.base.phrases import Name
from worksheets.base.problems import (
    refusal,
)

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BY_START = {
    rb"%PDF-": "pdf",
    rb"\{\\rtf": "rtf",
    _OLD_OFFICE: "old-office",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0[^\0]\0|MM\0\*": "picture",
    rb"RIFF....WEBP|\0...ftyp|BM....\0{4}": "picture",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY": "archive",
}
# A zip file holds the names of its parts unpacked.
_BY_PART = {
    b"xl/workbook.bin": "xlsb",
    b"xl/workbook": "workbook",
    b"word/document": "word",
    b"ppt/presentation": "powerpoint",
    b"opendocument.spreadsheet": "ods",
    b"opendocument.": "libreoffice",
    b"Index/Document.iwa": "iwork",
    _ZIP: "zip",
}
_START_BYTES = 8192
_XML_WORKBOOK = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^<>]*>\s*)*"
    rb"<(?:(?:\w+:)?Workbook\b|office:document\b[^<>]*opendocument\.spreadsheet)"
)
_WEB_PAGE = re.compile(
    rb"<(?:\?xml|!--|!doctype|html|table|head|meta|body|style|title|div|h[1-6])\b|mime-version:"
    rb"|<.*<table\b",
    re.IGNORECASE | re.DOTALL,
)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def workbook_format(data: bytes) -> Literal["xlsx", "ods", "xls", "xml"] | None:
    if data.startswith(_ZIP):
        kind = next(kind for part, kind in _BY_PART.items() if part in data)
        return "xlsx" if kind == "workbook" else "ods" if kind == "ods" else None
    if data.startswith(_OLD_OFFICE):
        streams = (word.encode("utf-16-le") for word in ("Workbook\0", "Book\0"))
        return "xls" if any(stream in data for stream in streams) else None
    return "xml" if _XML_WORKBOOK.match(data[:_START_BYTES]) else None


def is_workbook(data: bytes) -> bool:
    return workbook_format(data) is not None


def is_web_page(data: bytes) -> bool:
    start = data[:_START_BYTES].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return bool(_WEB_PAGE.match(start))


def is_word(data: bytes) -> bool:
    return data.startswith(_ZIP) and b"word/document" in data


def looks_binary(sample: bytes) -> bool:
    """Exports leave the odd control character in text, but not one in every twenty."""
    return len(_CONTROL.findall(sample)) > 1 + len(sample) // 20


def refuse_other_kinds(data: bytes, name: Name) -> None:
    if data.startswith(_ZIP):
        kinds = (kind for part, kind in _BY_PART.items() if part in data)
    else:
        kinds = (kind for start, kind in _BY_START.items() if re.match(start, data, re.S))
    for kind in kinds:
        raise refusal(f"file-is-{kind}", file=name)
