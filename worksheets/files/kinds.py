"""Recognises files that are not text, so that a message can say what they are."""

import re

from worksheets.base.phrases import Name
from worksheets.base.problems import (
    refusal,
)

_ZIP = b"PK\x03\x04"
_BY_START = {
    rb"%PDF-": "pdf",
    rb"\{\\rtf": "rtf",
    rb"\xd0\xcf\x11\xe0": "old-office",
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
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def is_workbook(data: bytes) -> bool:
    return data.startswith(_ZIP) and b"xl/workbook" in data and b"xl/workbook.bin" not in data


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
