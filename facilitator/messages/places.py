"""Where something stands. Records store a place as text, and programs read it so: here is that notation."""

import re
from typing import NamedTuple


class InFile(NamedTuple):
    file: str
    number: int
    sheet: str = ""
    is_row: bool = False
    """Of a workbook, and not a line of text."""

    def __str__(self) -> str:
        sheet = f", sheet “{self.sheet}”" if self.sheet else ""
        return f"{self.file}{sheet}, {'row' if self.is_row else 'line'} {self.number}"


class OnTypedCard(NamedTuple):
    table: int
    round: int
    line: int

    def __str__(self) -> str:
        return f"table {self.table}, round {self.round}, line {self.line}"


def at_line(file: object, number: int | None) -> str:
    return str(InFile(str(file), number or 1))


def parts_of(place: str) -> InFile | OnTypedCard | None:
    """None for a place that is only a name, such as a file's."""
    if card := re.fullmatch(r"table (\d+), round (\d+), line (\d+)", place):
        return OnTypedCard(*map(int, card.groups()))
    if found := re.fullmatch(r"(.*?)(?:, sheet “(.*)”)?, (line|row) (\d+)", place, re.DOTALL):
        return InFile(found[1], int(found[4]), found[2] or "", found[3] == "row")
    return None
