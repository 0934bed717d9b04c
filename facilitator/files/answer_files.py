"""Paper slips that were typed into a spreadsheet: a row for each."""

import re
from dataclasses import dataclass

from facilitator.errors import InputError
from facilitator.files.findings import Findings
from facilitator.files.sheets import TOP_ROWS, Row, Sheet, column_letter, read_sheets, unguarded
from facilitator.files.uploads import Source
from facilitator.files.values import closest, squeezed, whole_number, yes_or_no
from facilitator.messages import Message
from facilitator.messages import answers as m
from facilitator.session.answers.items import COMMENT, ITEMS, MAX_COMMENT, SLIPS, Slip, items_on
from facilitator.session.names import fold
from facilitator.wording.answers import choice_label, question

_AGREED = "may_quote"
_COLUMNS = (*ITEMS, COMMENT)
_HEADINGS = {squeezed(question(column)): column for column in _COLUMNS if "_" not in column} | {
    squeezed(heading): column
    for column, others in (
        *((column, "") for column in ITEMS),
        (COMMENT, "comments"),
        (_AGREED, "agreed consent quote"),
    )
    for heading in (column, *others.split())
}
_NO_ANSWER = {"", "-", "–", "—", "?", "/", "n/a", "na"}


@dataclass(frozen=True)
class TypedSlips:
    slips: tuple[Slip, ...]
    """A row with answers from both slips is two."""
    warnings: tuple[Message, ...]


def read_slips(source: Source) -> TypedSlips:
    """The rows of every sheet that has headings. Refuses with all of their problems at once."""
    sheets = read_sheets(source, _column)
    headed = [(sheet, max(sheet.rows[:TOP_ROWS], key=lambda row: len(_columns(row)))) for sheet in sheets]
    reading = _Reading()
    for sheet, headings in [pair for pair in headed if _columns(pair[1])] or headed[:1]:
        with reading.findings.at(sheet.place(headings)):
            reading.read(sheet, headings)
    reading.findings.refuse_if_any()
    if not reading.slips:
        raise InputError(m.NoSlipsInFile(), place=str(source))
    warnings: list[Message] = []
    if reading.unread:
        warnings.append(m.ColumnsLeftOut(source.name, tuple(dict.fromkeys(reading.unread))))
    if reading.unagreed:
        warnings.append(m.CommentsLeftOut(reading.unagreed, "unagreed"))
    return TypedSlips(tuple(reading.slips), tuple(warnings))


def _column(heading: str) -> str | None:
    """Also as in `1. Feeling (1-6)`, or by the English question."""
    return _HEADINGS.get(squeezed(re.sub(r"^\d+[.):]? |[(\[].*", "", heading[:200])))


def _columns(headings: Row) -> dict[str, list[int]]:
    columns: dict[str, list[int]] = {}
    for at, heading in enumerate(headings.cells[:200]):
        if column := _column(heading):
            columns.setdefault(column, []).append(at)
    return columns


class _Reading:
    def __init__(self) -> None:
        self.findings = Findings()
        self.slips: list[Slip] = []
        self.unread: list[str] = []
        self.unagreed = 0

    def read(self, sheet: Sheet, headings: Row) -> None:
        columns = _checked_columns(sheet, headings)
        # Not `sheet.below`: a comment that starts with a hash, or says “Total”, would cost its whole row.
        rows = [row for row in sheet.rows if row.number > headings.number and row.filled != headings.filled]
        data = {row.number for row in sheet.below(headings)}
        rows = [row for row in rows if row.number in data or _only_its_comment_is_odd(row, columns)]
        others = {at for row in rows for at, cell in enumerate(row.cells) if cell} - set(columns.values())
        for at in sorted(others):
            heading = headings.cell(at)
            if meant := _misspelt(heading, columns):
                raise InputError(m.ColumnMisspelt(heading, meant))
            self.unread.append(heading or column_letter(at))
        for row in rows:
            with self.findings.at(sheet.place(row)):
                sheet.check_width(row, headings)
                self._read_row(
                    {name: unguarded(row.cell(at)) for name, at in columns.items()}, sheet.place(row)
                )

    def _read_row(self, cells: dict[str, str], place: str) -> None:
        choices = {}
        for item in ITEMS:
            if fold(cells.get(item, "")) not in _NO_ANSWER:
                with self.findings.at(place):
                    choices[item] = _choice(item, cells[item])
        comment = "" if fold(cells.get(COMMENT, "")) in _NO_ANSWER else cells[COMMENT]
        if comment and _AGREED in cells and not (cells[_AGREED] and yes_or_no(cells[_AGREED])):
            comment, self.unagreed = "", self.unagreed + 1
        if len(comment) > MAX_COMMENT:
            raise InputError(m.CommentTooLong(MAX_COMMENT))
        for name in SLIPS:
            own = {item.id: choices[item.id] for item in items_on(name) if item.id in choices}
            slip = Slip(name, own, comment if name == "second" else "")
            if not slip.blank:
                self.slips.append(slip)


def _checked_columns(sheet: Sheet, headings: Row) -> dict[str, int]:
    if any({"item", "choice", "count"} <= set(row.cells) for row in sheet.rows[:1]):
        raise InputError(m.TalliesNotSlips(), place=str(sheet.path))
    columns = _columns(headings)
    if not columns.keys() - {_AGREED}:
        raise InputError(m.NoAnswerColumns(tuple(headings.filled[:50]), _COLUMNS))
    for column, places in columns.items():
        if len(places) > 1:
            raise InputError(m.ColumnTwice(column, tuple(map(column_letter, places))))
    return {column: at for column, [at] in columns.items()}


def _only_its_comment_is_odd(row: Row, columns: dict[str, int]) -> bool:
    first_words = next((at for at, cell in enumerate(row.cells) if cell and not cell[0].isdigit()), None)
    return first_words == columns.get(COMMENT) and len(row.filled) > 1


def _misspelt(heading: str, columns: dict[str, int]) -> str | None:
    """A column that was meant to be read must not be passed over with a mere note."""
    meant = closest(heading, [column for column in _COLUMNS if column not in columns])
    return meant if meant and squeezed(heading)[:2] == meant[:2] and len(heading) > 3 else None


def _choice(item: str, text: str) -> int:
    """Its number, its English words, or both, as a web form exports them."""
    numbers = ITEMS[item].numbers
    for number in numbers:
        label = squeezed(choice_label(item, number))
        if label and squeezed(text) in (label, f"{number}{label}"):
            return number
    try:
        return whole_number(text, numbers[0], numbers[-1], "score")
    except InputError:
        raise InputError(m.NotOnTheSlip(item, text, numbers[-1])) from None
