"""Reads the codes off a pupils' file, each with the number and the name that its page prints.

Text that is taken from a PDF may be cut or turned round, as an Arabic name is. So the printed code
is marked with the number and the name, in the content of that very page.
"""

import ctypes
import html
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from worksheets.base.codes import PRINTED_CODE
from worksheets.base.limits import MOST_INPUT_BYTES
from worksheets.base.problems import refusal
from worksheets.drawing.page import SheetMark
from worksheets.files.source import InputFile

_LONGEST_MARK = 4096
_FOOTER = re.compile(r"word/footer([0-9]{1,4})\.xml")
_NAME_IN_WORD = re.compile(r'<w:rStyle w:val="Pupil"/>.*?<w:t(?: [^>]*)?>([^<]*)')


def opening_of(mark: SheetMark) -> str:
    """Return the PDF operator that starts the marked text. `EMC` ends it."""
    whose = json.dumps([mark.number, mark.name]).encode().hex()
    return f"/Span <</Sheet <{whose}>>> BDC"


def marks_in_pdf(file: InputFile) -> list[SheetMark]:
    """Return the mark of each sheet in a PDF. Call it only while holding `threads.LIBRARIES`."""
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(file.data) as document:
            marks = [mark for page in document for mark in _marks_on(page.get_textpage())]
    except pypdfium2.PdfiumError:
        raise refusal("not-a-pdf", file=file.name) from None
    # Where there are marks, anything else that looks like a code is the teacher's own text.
    return list(dict.fromkeys([mark for mark in marks if mark.number] or marks))


def _marks_on(text: Any) -> Iterator[SheetMark]:
    """Yield a mark for each code in a page's text."""
    for code in dict.fromkeys(PRINTED_CODE.findall(text.get_text_bounded())):
        search = text.search(code, match_case=True)
        while found := search.get_next():
            yield _marked(text, found[0], code)


def _marked(text: Any, index: int, code: str) -> SheetMark:
    """Return the mark on the code at this index, or only the code if the mark is gone."""
    from pypdfium2 import raw

    shape = raw.FPDFText_GetTextObject(text, index)
    buffer = (ctypes.c_ubyte * _LONGEST_MARK)()
    length = ctypes.c_ulong()
    for place in range(raw.FPDFPageObj_CountMarks(shape)):
        mark = raw.FPDFPageObj_GetMark(shape, place)
        if raw.FPDFPageObjMark_GetParamBlobValue(mark, b"Sheet", buffer, len(buffer), length):
            with suppress(ValueError, RecursionError):
                match json.loads(bytes(buffer[: length.value])):
                    case [int(number), str(name)]:
                        return SheetMark(code, number, name)
    return SheetMark(code)


def marks_in_word(file: InputFile) -> list[SheetMark]:
    """Return the mark of each sheet in a Word file, from its numbered footer and header."""
    marks = []
    damaged = (zipfile.BadZipFile, zlib.error, ValueError, EOFError, RuntimeError, OSError)
    with suppress(*damaged), zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        parts = {entry.filename: entry for entry in archive.infolist()}
        if sum(entry.file_size for entry in parts.values()) > 10 * MOST_INPUT_BYTES:
            return []
        for number in (int(found[1]) for found in map(_FOOTER.fullmatch, parts) if found):
            footer = archive.read(f"word/footer{number}.xml").decode()
            if code := PRINTED_CODE.search(re.sub(r"<w:tab/>", " ", footer)):
                header = parts.get(f"word/header{number}.xml")
                pieces = _NAME_IN_WORD.findall(archive.read(header).decode()) if header else []
                marks.append(SheetMark(code[0], number, html.unescape("".join(pieces))))
        if not marks and "word/document.xml" in parts:
            # The key of a class has its codes in the text.
            codes = PRINTED_CODE.findall(archive.read("word/document.xml").decode())
            marks = [SheetMark(code) for code in dict.fromkeys(codes)]
    return marks
