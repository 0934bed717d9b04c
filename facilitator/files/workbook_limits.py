"""Measuring a workbook before calamine opens it.

calamine fills the whole rectangle around a sheet's cells and copies a text for each cell that shows it. A
small file can so ask for more memory than there is, and that ends the process with no error to catch.
"""

import re
from functools import cache
from io import BytesIO
from itertools import chain, pairwise
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from facilitator.errors import InputError
from facilitator.files.text import MB
from facilitator.messages import reading as m

MAX_UNPACKED = 50 * MB
MAX_AREA = 1_100_000
"""The cells in the rectangles from A1 to each sheet's last filled cell."""
MAX_TAGS = 600_000
MAX_TEXT = 20 * MB

_NEEDED_PART = re.compile(r"(?!.*(styles|theme|drawing|pivot|calcchain)).*\.(xml|rels)|mimetype")
_PREFIX = rb"<(?:[\w.-]{1,40}:)?"
_XLSX_TAG = re.compile(_PREFIX + rb"(c|row)(?=[\s/>])([^<>]*)>(?:\s*<(?:\w+:)?v>\s*(\d{1,9})\s*<)?")
_XLSX_PLACE = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{0,12})""")
_XLSX_SHARED = re.compile(rb"""\st\s*=\s*["']s["']""")
_XLSX_TEXT = re.compile(_PREFIX + rb"si[\s/>]")
_XLSX_COUNT = re.compile(rb"""uniqueCount\s*=\s*["']0*\d{8}""")
ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(?=[\s/>])([^<>]*)>")
_ODS_REPEAT = re.compile(rb"""number-(?:rows|columns)-repeated\s*=\s*["']\+?(\d{1,20})""")
_ODS_SPACES = re.compile(rb"""text:c\s*=\s*["']\+?(\d{1,20})""")


class _Tally:
    """What the sheets seen so far would take."""

    def __init__(self) -> None:
        self.tags = self.text = self.area = self.height = self.width = 0

    def next_sheet(self) -> None:
        self.area += self.height * self.width
        self.height = self.width = 0

    def count(self, tags: int = 0, text: int = 0) -> None:
        self.tags += tags
        self.text += text
        if self.tags > MAX_TAGS or self.text > MAX_TEXT:
            raise InputError(m.WorkbookTooFull())

    def reach(self, row: int, column: int) -> None:
        self.height, self.width = max(self.height, row), max(self.width, column)
        if self.area + self.height * self.width > MAX_AREA:
            raise InputError(m.WorkbookTooWide(self.height, self.width))


def checked_workbook(data: bytes) -> BytesIO:
    """A copy that has only the parts that were measured. Styles and pictures are left out."""
    copy = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(copy, "w") as kept:
        parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
        if sum(part.file_size for part in parts.values()) > MAX_UNPACKED or len(parts) > 5000:
            raise InputError(m.WorkbookUnpacksTooLarge(MAX_UNPACKED // MB))
        if not _is_spreadsheet(archive, set(parts)) or any(
            part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts.values()
        ):
            raise InputError(m.NotAWorkbook())
        tally = _Tally()
        texts: list[int] = []
        for name in sorted(
            filter(_NEEDED_PART.fullmatch, parts), key=lambda name: "sharedstrings" not in name
        ):
            # This fails its checksum where the part is larger than the archive claims.
            with archive.open(parts[name]) as file:
                content = file.read(parts[name].file_size + 1)
            tally.count(tags=content.count(b"<") // 10, text=len(content) // 2)
            if "sharedstrings" in name:
                texts += _text_sizes(content, tally)
            elif name == "content.xml":
                _measure_ods(content, tally)
            else:
                _measure_xlsx(content, texts, tally)
            kept.writestr(parts[name].filename, content)
    copy.seek(0)
    return copy


def _is_spreadsheet(archive: ZipFile, names: set[str]) -> bool:
    if "mimetype" in archive.namelist():
        with archive.open("mimetype") as file:
            return b"spreadsheet" in file.read(100)
    return "xl/workbook.xml" in names and "xl/workbook.bin" not in names


def _text_sizes(content: bytes, tally: _Tally) -> list[int]:
    tally.count(tags=MAX_TAGS + 1 if _XLSX_COUNT.search(content) else 0)
    starts = []
    for text in _XLSX_TEXT.finditer(content):
        tally.count(tags=1)
        starts.append(text.start())
    return [end - start for start, end in pairwise([*starts, len(content)])]


def _measure_xlsx(content: bytes, texts: list[int], tally: _Tally) -> None:
    tally.next_sheet()
    tally.count(tags=content.count(b"mergeCell "))
    row = column = 0
    for tag in _XLSX_TAG.finditer(content):
        kind, attributes, value = tag.groups()
        place = _XLSX_PLACE.search(attributes)
        if kind == b"row":
            row, column = int(place[2]) if place and place[2] else row + 1, 0
        else:
            column = _column_number(place[1]) if place else column + 1
            if not attributes.endswith(b"/"):
                tally.reach(int(place[2]) if place and place[2] else row, column)
        shared = value and int(value) < len(texts) and _XLSX_SHARED.search(attributes)
        tally.count(1, texts[int(value)] if shared else 0)


@cache
def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters.upper())))


def _measure_ods(content: bytes, tally: _Tally) -> None:
    row = column = rows = 0
    for tag, following in pairwise(chain(ODS_TAG.finditer(content), [None])):
        assert tag
        kind, attributes = tag.groups()
        repeat = ods_repeat(attributes)
        tally.count(tags=1)
        if kind == b"table":
            tally.next_sheet()
            row = 0
        elif kind == b"table-row":
            row, rows, column = row + repeat, repeat, 0
        else:
            column += repeat
            if b"value" in attributes or b"formula" in attributes:
                tally.reach(row, column)
                end, copies = following.start() if following else len(content), rows * repeat
                tally.count(text=(end - tag.start()) * copies // 2)
                for spaces in _ODS_SPACES.finditer(content, tag.end(), end):
                    tally.count(1, int(spaces[1]) * copies)


def ods_repeat(attributes: bytes) -> int:
    return int(repeat[1]) if (repeat := _ODS_REPEAT.search(attributes)) else 1
