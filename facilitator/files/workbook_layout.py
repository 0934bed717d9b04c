"""What calamine does not tell: which rows of a workbook are hidden, and which cells of an ods are merged."""

import re
from dataclasses import dataclass, field
from io import BytesIO
from posixpath import basename
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

from facilitator.files.rows import Merge
from facilitator.files.workbook_limits import MAX_AREA, ODS_TAG, ods_repeat

_XLSX_ROW = re.compile(rb"<(?:[\w.-]{1,40}:)?row(?=[\s/>])([^<>]*)>")
_XLSX_NUMBER = re.compile(rb"""\sr\s*=\s*["'](\d{1,12})""")
_XLSX_HIDDEN = re.compile(rb"""\shidden\s*=\s*["'](?:1|true)""")
_ODS_HIDDEN = re.compile(rb"""visibility\s*=\s*["'](?:filter|collapse)""")
_ODS_SPAN = re.compile(rb"""number-(rows|columns)-spanned\s*=\s*["'](\d{1,9})""")


@dataclass
class Layout:
    hidden: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)


def layouts(workbook: BytesIO) -> list[Layout]:
    """Of each sheet, in the order of the tabs. The workbook is one that has been measured."""
    with ZipFile(workbook) as archive:
        parts = {name.lower().replace("\\", "/"): archive.read(name) for name in archive.namelist()}
    return _ods_layouts(parts["content.xml"]) if "content.xml" in parts else _xlsx_layouts(parts)


def _xlsx_layouts(parts: dict[str, bytes]) -> list[Layout]:
    sheets = {basename(name): content for name, content in parts.items() if "worksheets/" in name}
    files = {
        link.get("Id"): basename(link.get("Target", "")).lower()
        for link in fromstring(parts["xl/_rels/workbook.xml.rels"])
    }
    links = [
        next(value for key, value in sheet.items() if key.endswith("}id"))
        for sheet in fromstring(parts["xl/workbook.xml"]).iterfind("{*}sheets/{*}sheet")
    ]
    hidden = {file: _hidden_xlsx_rows(content) for file, content in sheets.items()}
    return [Layout(hidden.get(files.get(link, ""), set())) for link in links]


def _hidden_xlsx_rows(content: bytes) -> set[int]:
    hidden, row = set(), 0
    for attributes in _XLSX_ROW.findall(content):
        row = int(number[1]) if (number := _XLSX_NUMBER.search(attributes)) else row + 1
        if _XLSX_HIDDEN.search(attributes):
            hidden.add(row)
    return hidden


def _ods_layouts(content: bytes) -> list[Layout]:
    sheets: list[Layout] = []
    row = column = 0
    budget = MAX_AREA
    for kind, attributes in ODS_TAG.findall(content):
        repeat = ods_repeat(attributes)
        if kind == b"table":
            sheets.append(Layout())
            row = 0
        elif kind == b"table-row":
            # A run of hidden rows can go on to the sheet's last, a million down.
            if _ODS_HIDDEN.search(attributes) and repeat < min(budget, 10_000):
                budget -= repeat
                sheets[-1].hidden.update(range(row + 1, row + repeat + 1))
            row, column = row + repeat, 0
        else:
            if span := dict(_ODS_SPAN.findall(attributes)):
                height, width = int(span.get(b"rows", 1)), int(span.get(b"columns", 1))
                sheets[-1].merges.append(Merge(row, column, height, width))
            column += repeat
    return sheets
