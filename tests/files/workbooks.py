"""Small workbooks for the tests."""

from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

_OFFICE = "urn:oasis:names:tc:opendocument:xmlns"


def xlsx(path, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def with_parts(path, parts):
    """The workbook at `path` with some of its parts replaced or added."""
    with ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()} | parts
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return path


def raw_xlsx(path, rows, texts=None):
    """`rows` and `texts` are XML."""
    parts = {"xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"}
    if texts:
        parts["xl/sharedStrings.xml"] = texts
    return with_parts(xlsx(path, People=[["Name"]]), parts)


def ods_cell(text, repeat=1):
    filled = ' office:value-type="string"' if text else ""
    return (
        f'<table:table-cell table:number-columns-repeated="{repeat}"{filled}>'
        f"{f'<text:p>{text}</text:p>' if text else ''}</table:table-cell>"
    )


def ods_row(cells, repeat=1):
    return f'<table:table-row table:number-rows-repeated="{repeat}">{cells}</table:table-row>'


def raw_ods(path, rows):
    spaces = " ".join(f'xmlns:{name}="{_OFFICE}:{name}:1.0"' for name in ("office", "table", "text"))
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr(
            "META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{_OFFICE}:manifest:1.0"/>'
        )
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="People">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def ods(path, rows):
    """As LibreOffice saves it, with empty cells repeated to the edges of the sheet."""
    filled = [ods_row("".join(ods_cell(escape(cell)) for cell in row) + ods_cell("", 16000)) for row in rows]
    return raw_ods(path, "".join(filled) + ods_row(ods_cell("", 16384), 1_048_000))
