"""Writes rows of text in each format that a class list may have."""

import csv
import io
import quopri
import zipfile
from html import escape

from openpyxl import Workbook

ODF = 'office:mimetype="application/vnd.oasis.opendocument.spreadsheet"'


def as_csv(rows, separator, encoding):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def marked_up(rows, row, cell):
    return "".join(row.format("".join(cell.format(escape(c)) for c in cells)) for cells in rows)


def ods_of(body):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        kind = "application/vnd.oasis.opendocument.spreadsheet"
        archive.writestr("mimetype", kind, zipfile.ZIP_STORED)
        archive.writestr("content.xml", body)
    return buffer.getvalue()


def as_fods(rows):
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    body = marked_up(rows, "<table:table-row>{}</table:table-row>", cell)
    return f"<office:document {ODF}><table:table>{body}</table:table></office:document>".encode()


def as_ods(rows):
    return ods_of(as_fods(rows))


def as_excel_xml(rows):
    body = marked_up(rows, "<Row>{}</Row>", '<Cell><Data ss:Type="String">{}</Data></Cell>')
    sheet = f'<Worksheet ss:Name="A"><Table>{body}</Table></Worksheet>'
    return f'<?xml version="1.0"?><?mso-application?><Workbook>{sheet}</Workbook>'.encode()


def as_html(rows):
    return f"<html><table>{marked_up(rows, '<tr>{}', '<td><b>{}</b>')}</table>".encode()


def as_mhtml(rows):
    head = b"MIME-Version: 1.0\nContent-Type: text/html\n"
    head += b"Content-Transfer-Encoding: quoted-printable\n\n"
    return head + quopri.encodestring(as_html(rows))


WRITERS = {
    "commas": lambda rows: as_csv(rows, ",", "utf-8"),
    "semicolons": lambda rows: as_csv(rows, ";", "utf-8-sig"),
    "tabs": lambda rows: as_csv(rows, "\t", "utf-16"),
    "xlsx": as_xlsx,
    "ods": as_ods,
    "fods": as_fods,
    "excel-xml": as_excel_xml,
    "html": as_html,
    "mhtml": as_mhtml,
}
