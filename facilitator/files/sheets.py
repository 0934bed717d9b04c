"""Rows and cells from a spreadsheet, a CSV file or a plain list. Rosters and score files both start here."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import StringIO
from itertools import islice
from typing import NamedTuple

from facilitator.errors import InputError
from facilitator.files.text import MB, decode, read_bytes
from facilitator.files.uploads import Source
from facilitator.files.values import quoted
from facilitator.session.limits import MAX_PLAYERS, MAX_ROUNDS
from facilitator.session.names import tidy

MAX_BYTES = 5 * MB
MAX_ROWS = MAX_PLAYERS * MAX_ROUNDS + 1000
MAX_CELLS = 1_200_000
MAX_COLUMNS = 16_384
TOP_ROWS = 40
"""How far down the headings may be."""

_SEPARATORS = "\t;,|；，"
# Decoding refuses these control characters, so no file has them.
_NO_SEPARATOR, _END = "\x1f", "\x1e"
_SEP_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
_RULE = re.compile(r"[-=_:+*\s]*")
# Sum and Suma are names too, so those need their colon.
_TOTAL = re.compile(
    r"((grand |sub)?(totals?|totale|summe|gesamt|anzahl|razem|toplam|всього|разом|المجموع|合计|合計)"
    r"( (players|people|participants|students|rows))?|(suma?|count):)[:\d\s]*",
    re.IGNORECASE,
)

IsHeading = Callable[[str], object]


class Row(NamedTuple):
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """One tidy line; blank where the row has no such column."""
        return tidy(self.cells[column]) if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def summary(self) -> str:
        return quoted(tidy(", ".join(self.filled)[:100]))


@dataclass(frozen=True)
class Sheet:
    path: Source
    rows: list[Row]
    """Only those with something in them."""
    name: str | None = None
    """In a workbook of several sheets."""
    separator: str | None = None
    """None in a workbook."""
    code_page: str | None = None
    """Where it had to be guessed."""

    def place(self, row: Row) -> str:
        sheet = f", sheet “{self.name}”" if self.name else ""
        return f"{self.path}{sheet}, {'line' if self.separator else 'row'} {row.number}"

    def below(self, headings: Row | None) -> list[Row]:
        """The rows of data: without totals, comments, or the headings again on a new page."""
        first = headings.number if headings else 0
        again = headings.filled if headings else None
        return [
            row
            for row in self.rows
            if row.number > first and (cells := row.filled) != again and not _is_aside(cells)
        ]

    def check_width(self, row: Row, headings: Row | None) -> None:
        """A comma that lacks its quotes shifts every cell after it."""
        if headings and self.separator == "," and any(row.cells[len(headings.cells) :]):
            raise InputError(
                "This line has more cells than there are headings.",
                'Put quotes around a cell that holds a comma, as in "Okafor, Ada", or add a heading.',
            )


def read_sheets(path: Source, is_heading: IsHeading) -> list[Sheet]:
    """Every visible sheet that is not empty. Known headings tell which separator a text file has."""
    data = read_bytes(path, MAX_BYTES)
    if data.startswith(b"PK\x03\x04"):
        from facilitator.files.workbooks import read_workbook

        found = {name: _rows(rows, path) for name, rows in read_workbook(data, path)}
        filled = {name: rows for name, rows in found.items() if rows}
        sheets = [Sheet(path, rows, name if len(filled) > 1 else None) for name, rows in filled.items()]
    else:
        sheets = [_text_sheet(data, path, is_heading)]
    if not sheets or not sheets[0].rows:
        raise InputError("This file is empty.", "Check that it was saved.", place=str(path))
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


def _is_aside(cells: Sequence[str]) -> bool:
    if cells[0].startswith(("# ", "//")):
        return True
    worded = [cell for cell in cells if not cell.replace(".", "").replace(",", "").isdigit()]
    return len(worded) == 1 and bool(_TOTAL.fullmatch(worded[0]))


def _rows(numbered: Iterable[tuple[int, list[str]]], path: Source) -> list[Row]:
    rows, size = [], 0
    for count, (number, cells) in enumerate(numbered):
        size += len(cells)
        if count >= MAX_ROWS or size > MAX_CELLS or len(cells) > MAX_COLUMNS:
            raise _too_large(path)
        if not _RULE.fullmatch("".join(cells)):
            rows.append(Row(number, [cell.strip() for cell in cells]))
    return rows


def _too_large(path: Source) -> InputError:
    return InputError(
        f"This file has far more rows or columns than the limit of {MAX_PLAYERS:,} players needs.",
        "Check that it is the right file, or save a copy with only what is needed.",
        place=str(path),
    )


def _text_sheet(data: bytes, path: Source, is_heading: IsHeading) -> Sheet:
    remedy = "Save it from your spreadsheet as .xlsx, .ods or CSV, or paste the list into a plain text file."
    text, code_page = decode(data, path, remedy)
    if re.match(r'\s*(<(\?xml|!doctype|html|table|meta)\b|(\[\s*)?\{\s*"|\[\s*")', text[:200], re.IGNORECASE):
        raise InputError("This is a web page, XML or JSON, not a list.", remedy, place=str(path))
    if re.search(f"^.{{{MB}}}", text, re.MULTILINE):
        raise _too_large(path)
    if declared := _SEP_LINE.match(text):
        text, separator = text[declared.end() - 1 :], declared[1].replace('"', ",").replace(" ", "\t")
    else:
        text, separator = _separated(text, is_heading)
    return Sheet(path, _rows(_split(text, separator, path), path), None, separator, code_page)


def _split(text: str, separator: str, path: Source) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    line = 0
    try:
        for cells in filter(any, reader):
            if cells == [_END]:
                return
            line = reader.line_num - "".join(cells).count("\n")
            if cells[-1].endswith(_END):
                break
            yield line, cells
    except csv.Error:
        line += 1
    raise InputError(
        "A quotation mark opens a cell here and never closes, or the cell is far too long.",
        "Remove the quotation mark, or close it.",
        place=f"{path}, line {line}",
    )


def _separated(text: str, is_heading: IsHeading) -> tuple[str, str]:
    """The text and its separator: the one that uncovers most headings, or else that splits most lines."""
    top = "\n".join(line[:5000] for line in islice(filter(str.strip, text[:200_000].split("\n")), TOP_ROWS))
    samples = {mark: _sample(top, mark) for mark in (*(m for m in _SEPARATORS if m in top), _NO_SEPARATOR)}

    def headings(rows: list[list[str]]) -> int:
        return max((sum(bool(is_heading(cell)) for cell in row[:100]) for row in rows), default=0)

    def split(mark: str) -> int:
        return sum(len(row) > 1 for row in samples[mark])

    found = {
        mark: headings([row for row in rows if len(row) > 1 or mark == _NO_SEPARATOR])
        for mark, rows in samples.items()
    }
    if max(found.values()) < 2 and headings(_sample(re.sub("  +", "\t", top), "\t")) > 1:
        return re.sub("  +", "\t", text), "\t"
    best = max(samples, key=lambda mark: (found[mark], split(mark)))
    if found[best] and (best != _NO_SEPARATOR or not any(mark in top for mark in "\t;")):
        return text, best
    best = max(samples, key=split)
    if split(best) * 2 < len(samples[best]) and best != "\t":
        return text, _NO_SEPARATOR
    return text, _NO_SEPARATOR if best == "," and _are_inverted_names(top, samples[best]) else best


def _sample(top: str, separator: str) -> list[list[str]]:
    try:
        return list(csv.reader(StringIO(top), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        return []


def _are_inverted_names(top: str, rows: list[list[str]]) -> bool:
    """Whether the lines are like “Okafor, Ada”, and not like “Ada Okafor, Sales”."""
    pairs = [row for row in rows if len(row) > 1]
    after = Counter(row[1] for row in pairs)
    return (
        top.count(", ") == top.count(",")
        and all(len(row) == 2 for row in pairs)
        and not any(re.search(r"[\d@]", text) for text in after)
        and len(after) > 0.7 * len(pairs)
        and sum(" " in row[0].lstrip("0123456789.)-•* ") for row in pairs) < 0.7 * len(pairs)
    )
