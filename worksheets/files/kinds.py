"""Recognises files that are not text, so that a message can say what they are."""

import re

from worksheets.base.errors import WorksheetError

_ZIP = b"PK\x03\x04"
_AS_TEXT = "Copy its contents into a plain text file or a spreadsheet, and use that."
_AS_TABLE = "Save it as .xlsx or CSV, and use that."
_UNPACK = "Unpack it, and use the file inside."

_BY_START = (
    (rb"%PDF-", "a PDF", _AS_TEXT),
    (rb"\{\\rtf", "a rich text (RTF) document", "Save it as plain text, and use that."),
    (
        rb"\xd0\xcf\x11\xe0",
        "an old Office file (.xls or .doc), or one with a password",
        "Save it as .xlsx, CSV or plain text, without a password.",
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0[^\0]\0|MM\0\*|RIFF....WEBP|\0...ftyp|BM....\0{4}",
        "a picture",
        "Type what it shows into a plain text file or a spreadsheet, and use that.",
    ),
    (rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a|\xfd7zXZ|BZh\d1AY", "a packed archive", _UNPACK),
)
# A zip file holds the names of its parts unpacked.
_BY_PART = (
    (b"xl/workbook.bin", "a binary Excel workbook (.xlsb)", _AS_TABLE),
    (b"xl/workbook", "an Excel workbook", "A plain text file is needed here."),
    (b"word/document", "a Word document", _AS_TEXT),
    (b"ppt/presentation", "a PowerPoint presentation", _AS_TEXT),
    (b"opendocument.spreadsheet", "a LibreOffice spreadsheet (.ods)", _AS_TABLE),
    (b"opendocument.", "a LibreOffice document", _AS_TEXT),
    (b"Index/Document.iwa", "a Numbers or Pages document", "Export it as .xlsx, CSV or text."),
    (_ZIP, "a zip archive, or a damaged workbook", "Unpack it, or save it again as .xlsx."),
)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")


def is_workbook(data: bytes) -> bool:
    return data.startswith(_ZIP) and b"xl/workbook" in data and b"xl/workbook.bin" not in data


def looks_binary(sample: bytes) -> bool:
    """Exports leave the odd control character in text, but not one in every twenty."""
    return len(_CONTROL.findall(sample)) > 1 + len(sample) // 20


def refuse_other_kinds(data: bytes, name: str) -> None:
    if data.startswith(_ZIP):
        kinds = ((kind, advice) for part, kind, advice in _BY_PART if part in data)
    else:
        kinds = ((kind, advice) for start, kind, advice in _BY_START if re.match(start, data, re.S))
    for kind, advice in kinds:
        raise WorksheetError(f"{name} is {kind}. {advice}")
