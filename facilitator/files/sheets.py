"""Rows and cells from a spreadsheet, a CSV file or a plain list. Rosters and score files both start here."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from facilitator.errors import InputError
from facilitator.files.rows import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, too_many_cells
from facilitator.files.rows import Row as Row
from facilitator.files.separators import IsHeading, split_lines
from facilitator.files.text import MB, decode, read_bytes
from facilitator.files.uploads import Source
from facilitator.messages import reading as m
from facilitator.messages.places import InFile

MAX_BYTES = 5 * MB
TOP_ROWS = 40
"""How far down the headings may be."""

_MARKUP = re.compile(r"\s*<(\?xml|!doctype|!--|(html|head|body|table|meta|style|div|h\d|p)\b)", re.IGNORECASE)
_JSON = re.compile(r'\s*((\[\s*)?\{\s*"|\[\s*")')
_RULE = re.compile(r"[-=_:+*\s]*")
# Sum and Suma are names too, so those need their colon.
_TOTAL = re.compile(
    r"((grand |sub)?(totals?|totale|summe|gesamt|anzahl|razem|toplam|всього|разом|المجموع|合计|合計)"
    r"( (players|people|participants|students|rows))?|(suma?|count):)[:\d\s]*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Sheet:
    path: Source
    rows: list[Row]
    """Only those with something in them, hidden ones too."""
    name: str | None = None
    """In a workbook of several sheets."""
    separator: str | None = None
    """None in a workbook."""
    code_page: str | None = None
    """Where it had to be guessed."""
    text: str = ""
    """A text file, before it was cut into cells."""

    def place(self, row: Row) -> str:
        return str(InFile(str(self.path), row.number, self.name or "", is_row=not self.separator))

    def below(self, headings: Row | None) -> list[Row]:
        """The rows of data: without totals, comments, or the headings again on a new page."""
        first = headings.number if headings else 0
        again = headings.filled if headings else None
        return [
            row
            for row in self.rows
            if row.number > first and (cells := row.filled) != again and not is_aside(cells)
        ]

    def check_width(self, row: Row, headings: Row | None) -> None:
        """A comma that lacks its quotes shifts every cell after it."""
        if headings and self.separator == "," and any(row.cells[len(headings.cells) :]):
            raise InputError(m.MoreCellsThanHeadings())


def read_sheets(source: Source, is_heading: IsHeading) -> list[Sheet]:
    """Every visible sheet that is not empty. Known headings tell which separator a text file has."""
    data = read_bytes(source, MAX_BYTES)
    try:
        is_zip = data.startswith(b"PK\x03\x04")
        sheets = _workbook_sheets(data, source) if is_zip else [_text_sheet(data, source, is_heading)]
    except InputError as error:
        error.place = error.place or str(source)
        raise
    if not sheets or not sheets[0].rows:
        raise InputError(m.EmptyFile(), place=str(source))
    return sheets


def column_letter(column: int) -> str:
    """`A` for column 0, `AA` for 26."""
    before, last = divmod(column, 26)
    return (column_letter(before - 1) if before else "") + chr(ord("A") + last)


def unguarded(text: str) -> str:
    """Without what an export adds to keep a spreadsheet from calculating: `'=1+1` and `="007"`."""
    if text.startswith('="') and text.endswith('"'):
        return text[2:-1]
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def is_aside(filled: Sequence[str]) -> bool:
    """Whether a row with these cells is a comment or a total."""
    if filled[0].startswith(("# ", "//")):
        return True
    worded = [cell for cell in filled if not cell.replace(".", "").replace(",", "").isdigit()]
    return len(worded) == 1 and bool(_TOTAL.fullmatch(worded[0]))


def _workbook_sheets(data: bytes, source: Source) -> list[Sheet]:
    from facilitator.files.workbooks import read_workbook

    filled = {name: kept for name, rows in read_workbook(data).items() if (kept := _filled(rows))}
    return [Sheet(source, rows, name if len(filled) > 1 else None) for name, rows in filled.items()]


def _text_sheet(data: bytes, source: Source, is_heading: IsHeading) -> Sheet:
    text, code_page = decode(data, source, rows_wanted=True)
    if _JSON.match(text[:200]):
        raise InputError(m.NotText("markup", rows_wanted=True))
    if _MARKUP.match(text[:200]):
        from facilitator.files.web_tables import read_web_tables

        return Sheet(source, _filled(read_web_tables(text)), code_page=code_page)
    rows, separator = split_lines(text, source, is_heading)
    return Sheet(source, _filled(rows), None, separator, code_page, text)


def _filled(rows: Iterable[Row]) -> list[Row]:
    kept, size = [], 0
    for count, row in enumerate(rows):
        size += len(row.cells)
        if count >= MAX_ROWS or size > MAX_CELLS or len(row.cells) > MAX_COLUMNS:
            raise too_many_cells()
        if not _RULE.fullmatch("".join(row.cells)):
            row.cells[:] = map(str.strip, row.cells)
            kept.append(row)
    return kept
