"""The tables of a web page, or of Excel's XML of 2003: what many school systems export and call .xls."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from facilitator.errors import InputError
from facilitator.files.rows import MAX_CELLS, MAX_COLUMNS, Merge, Row, laid_out, too_many_cells
from facilitator.messages.reading import NotText

_ROWS = ("tr", "row")
_CELLS = ("td", "th", "cell")
_UNSEEN = ("script", "style", "comment", "select")
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)


@dataclass
class _Table:
    row: int = 0
    in_cell: bool = False
    taken: dict[int, int] = field(default_factory=dict)
    """For each column, the last row that a cell from above reaches."""


class _Reader(HTMLParser):
    """Tables follow one another as on one sheet, with a blank row between them."""

    def __init__(self) -> None:
        super().__init__()
        self.cells: dict[int, list[list[str]]] = {}
        self.merges: list[Merge] = []
        self.hidden: set[int] = set()
        self.tables: list[_Table] = []
        self.text: list[str] = []
        self.unseen = ""
        self.last_row = self.size = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.rpartition(":")[2]
        given = {name.rpartition(":")[2]: value or "" for name, value in attrs}
        if tag == "table":
            self.tables.append(_Table())
            self.last_row += bool(self.last_row)
        elif tag in _UNSEEN:
            self.unseen = tag
        elif self.tables and tag in _ROWS:
            self._open_row(self.tables[-1], given)
        elif self.tables and self.tables[-1].row and tag in _CELLS:
            self._open_cell(self.tables[-1], given)
        elif tag in ("br", "p", "div"):
            self.text.append(" ")

    def handle_endtag(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag == self.unseen:
            self.unseen = ""
        elif self.tables and tag == "table":
            self.tables.pop()
            self.text = []
        elif self.tables and tag in (*_ROWS, *_CELLS):
            self.tables[-1].in_cell = False

    def handle_data(self, data: str) -> None:
        if self.tables and self.tables[-1].in_cell and not self.unseen:
            self.text.append(data)

    def _open_row(self, table: _Table, given: dict[str, str]) -> None:
        table.row = self.last_row = self.last_row + 1
        self.cells[table.row] = []
        if given.get("hidden", "0") != "0" or _HIDDEN.search(given.get("style", "")):
            self.hidden.add(table.row)

    def _open_cell(self, table: _Table, given: dict[str, str]) -> None:
        row = self.cells[table.row]
        column = max(len(row), _number(given, "index") - 1)
        while table.taken.get(column, 0) >= table.row:
            column += 1
        height = _number(given, "rowspan") or _number(given, "mergedown") + 1
        width = _number(given, "colspan") or _number(given, "mergeacross") + 1
        self.size += column + width - len(row)
        if self.size > MAX_CELLS or column + width > MAX_COLUMNS:
            raise too_many_cells()
        row += [[] for _ in range(column + width - len(row))]
        self.text, table.in_cell = row[column], True
        if height > 1 or width > 1:
            self.merges.append(Merge(table.row, column, height, width))
            table.taken |= dict.fromkeys(range(column, column + width), table.row + height - 1)


def _number(given: dict[str, str], name: str) -> int:
    text = given.get(name, "").strip()
    return int(text) if text.isdecimal() and len(text) < 6 else 0


def read_web_tables(text: str) -> list[Row]:
    reader = _Reader()
    try:
        reader.feed(text)
        reader.close()
    except AssertionError:  # How the parser refuses a broken declaration.
        raise InputError(NotText("damaged", rows_wanted=True)) from None
    width = max(map(len, reader.cells.values()), default=0)
    if width * len(reader.cells) > MAX_CELLS:
        raise too_many_cells()
    cells = {
        number: [" ".join("".join(pieces).split()) for pieces in row] + [""] * (width - len(row))
        for number, row in reader.cells.items()
    }
    cells = {number: row for number, row in cells.items() if any(row)}
    if not cells:
        raise InputError(NotText("markup", rows_wanted=True))
    return list(laid_out(cells, reader.merges, reader.hidden))
