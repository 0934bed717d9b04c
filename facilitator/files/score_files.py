"""Score cards that were typed into a spreadsheet: a row for each player in each round.

Hidden rows are read too. A merged round or table holds for all its rows, and so does a value that is typed
only where it changes, if most of the column is blank. A sheet without headings is read with those of the
sheet before it, if its rows fit them.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from facilitator.errors import InputError
from facilitator.files.findings import Findings
from facilitator.files.people import MAX_TABLES, labelled_number, person_name
from facilitator.files.score_columns import Columns, card_columns, field_of, missing_fields
from facilitator.files.sheets import TOP_ROWS, Row, Sheet, read_sheets, unguarded
from facilitator.files.uploads import Source
from facilitator.files.values import whole_number
from facilitator.messages import Message
from facilitator.messages import score_files as m
from facilitator.session.cards.score_cards import CardRow
from facilitator.session.limits import MAX_ROUNDS, MAX_SCORE

_UNKNOWN = ("?", "？", "؟")
# As our pages write a player: “Ada (1)”, “Player 1”, “1号玩家”.
_NAME_AND_NUMBER = re.compile(r"(?P<words>.+?) ?[(（]#?(?P<number>\d{1,9})[)）]")
_WORD_AND_NUMBER = re.compile(r"(?P<words>\D*?) ?#?(?P<number>\d{1,9})(?P<after>\D*)")


class ScoreFile(NamedTuple):
    rows: list[CardRow]
    notes: tuple[Message, ...]
    """Which sheets had no headings, and what became of them."""


def read_scores(path: Source) -> list[CardRow]:
    return examine_scores(path).rows


def examine_scores(source: Source) -> ScoreFile:
    """The rows of every sheet that has the headings, or goes on without. All problems come at once."""
    sheets = read_sheets(source, field_of)
    tops = [min(sheet.rows[:TOP_ROWS], key=_lack) for sheet in sheets]
    # A sheet of notes is left alone, but one that lacks a single heading was meant to be read.
    headed = [top if len(missing_fields(top)) < 2 else None for top in tops]
    if not any(headed):
        headed[0] = tops[0]
    latest = next(filter(None, headed))
    findings = Findings()
    cards: list[CardRow] = []
    notes: list[Message] = []
    for sheet, headings in zip(sheets, headed, strict=True):
        latest = headings or latest
        with findings.at(sheet.place(headings or sheet.rows[0])):
            if headings:
                cards += _sheet_cards(sheet, headings, findings)
            elif not missing_fields(latest) and (rows := _going_on(sheet, latest)):
                cards += _cards(sheet, latest, rows, findings)
                notes.append(m.SheetGoesOn(str(sheet.name)))
            else:
                notes.append(m.SheetNotRead(str(sheet.name)))
    findings.refuse_if_any()
    if not cards:
        raise InputError(m.NoScores(), place=str(source))
    return ScoreFile(cards, tuple(notes))


def _lack(row: Row) -> tuple[int, int]:
    return len(missing_fields(row)), -sum(map(bool, map(field_of, row.cells[:200])))


def _sheet_cards(sheet: Sheet, headings: Row, findings: Findings) -> list[CardRow]:
    # A sheet may go on from the last, and have its headings only where a new round begins.
    columns = card_columns(headings, ())[0]
    above = [row for row in sheet.rows if row.number < headings.number and _fits(row, columns)]
    return _cards(sheet, headings, above + sheet.below(headings), findings)


def _going_on(sheet: Sheet, headings: Row) -> list[Row]:
    """The rows of a sheet without headings, if they are cards under those of another sheet."""
    rows = [row for row in sheet.below(None) if len(row.filled) > 1]
    columns = card_columns(headings, ())[0]
    if not rows or not any(map(str.isdigit, "".join(rows[0].cells))):
        return []
    if 2 * sum(_fits(row, columns) for row in rows) > len(rows) and any(
        row.cell(columns["score"]) for row in rows
    ):
        return rows
    if len(rows) > 2 and all(sum(cell.isdecimal() for cell in row.cells) > 1 for row in rows):
        raise InputError(m.FiguresWithoutHeadings())
    return []


def _fits(row: Row, columns: Columns) -> bool:
    try:
        return all(_value(field, row.cell(columns[field])) for field in ("round", "table", "player"))
    except InputError:
        return False


def _cards(sheet: Sheet, headings: Row, rows: Sequence[Row], findings: Findings) -> list[CardRow]:
    cards = []
    for columns in card_columns(headings, rows):
        for row, cells in zip(rows, _cells(rows, columns), strict=True):
            cells["player"] = cells["player"] or cells.get("name", "")
            # A spare line of the card, a note, or the printed number of someone who did not come.
            if cells["player"] in (cells.pop("prefilled", ""), "") and not cells["score"]:
                continue
            try:
                sheet.check_width(row, headings)
            except InputError as error:
                findings.keep(error, sheet.place(row))
                continue
            if card := _card(sheet.place(row), cells, findings):
                cards.append(card)
    return cards


def _cells(rows: Sequence[Row], columns: Columns) -> list[dict[str, str]]:
    """A round or table that is typed only where it changes holds for the rows below."""
    table = [{field: unguarded(row.cell(at)) for field, at in columns.items()} for row in rows]
    scored = [cells for cells in table if cells["player"] or cells["score"]]
    for field in ("round", "table"):
        typed = [cells[field] for cells in scored]
        is_repeated = any(this and this == that for this, that in pairwise(typed))
        if not is_repeated and 2 * typed.count("") > len(typed) > 3:
            for above, cells in pairwise(scored):
                # A new round needs its table again.
                if field == "round" or cells["round"] == above["round"]:
                    cells[field] = cells[field] or above[field]
    return table


def _card(place: str, cells: dict[str, str], findings: Findings) -> CardRow | None:
    values = {}
    for field, text in cells.items():
        try:
            values["who" if field == "player" else field] = _value(field, text)
        except InputError as error:
            findings.keep(error, place)
    return CardRow(place, **values, label=_label(values["who"])) if len(values) == len(cells) else None


@lru_cache(maxsize=4096)
def _label(who: str) -> tuple[int, str | None] | None:
    """The number and name in a player's cell that has more than the number."""
    if parts := _NAME_AND_NUMBER.fullmatch(who):
        return int(parts["number"]), parts["words"]
    if (parts := _WORD_AND_NUMBER.fullmatch(who)) and (
        words := (parts["words"] + parts["after"]).strip(" .:-")
    ):
        return int(parts["number"]), None if field_of(words) in ("player", "number", "serial") else words
    return None


@lru_cache(maxsize=8192)
def _value(field: str, text: str) -> Any:
    match field:
        case "round" | "table" | "player" if not text:
            raise InputError(m.CellMissing(field))
        case _ if not text:
            return None
        case "round":
            return labelled_number(text, MAX_ROUNDS, "round")
        case "table":
            return labelled_number(text, MAX_TABLES, "table")
        case "score":
            return None if text in _UNKNOWN else whole_number(text, 0, MAX_SCORE, "score")
        case "serial":
            return int(serial[1]) if (serial := re.fullmatch(r"#?(\d{1,9})\.?", text)) else None
        case "home":
            return 0 if text.lower() in ("none", "0") else labelled_number(text, MAX_TABLES, "home-table")
    return number[1] if (number := re.fullmatch(r"(\d+)[.,]0+", text)) else person_name(text)
