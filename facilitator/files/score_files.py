"""Score cards that were typed into a spreadsheet: a row for each player in each round."""

import re
from functools import lru_cache
from typing import Any

from facilitator.errors import InputError
from facilitator.files.findings import Findings
from facilitator.files.headings import role_of
from facilitator.files.people import MAX_TABLES, labelled_number, person_name
from facilitator.files.sheets import TOP_ROWS, Row, Sheet, column_letter, read_sheets, unguarded
from facilitator.files.uploads import Source
from facilitator.files.values import quoted, squeezed, whole_number
from facilitator.session.cards.score_cards import CardRow
from facilitator.session.limits import MAX_ROUNDS, MAX_SCORE
from facilitator.wording.phrases import listed

_HEADINGS = {
    "round": """round, rounds, runde, ronda, manche, tour, rodada, turno, runda, раунд, tur, الجولة,
        轮次, ラウンド""",
    "table": "table",
    "player": """player, ticket, spieler, jugador, joueur, jogador, giocatore, gracz, гравець, oyuncu,
        اللاعب, 玩家""",
    "score": """score, scores, points, tricks, tricks won, hands, hands won, result, punkte, stiche,
        puntos, pontos, punti, punkty, wynik, бали, очки, puan, النقاط, 得分, 得点""",
    "home": "home, home table",
}
_FIELDS = {squeezed(text): field for field, texts in _HEADINGS.items() for text in texts.split(",")}
_FROM_ROSTERS = {"table": "table", "name": "name", "full": "name", "person": "player"}
_NEEDED = ("round", "table", "player", "score")


def read_scores(path: Source) -> list[CardRow]:
    """The rows of every sheet that has the headings. Refuses with all of their problems at once."""
    sheets = read_sheets(path, _field)
    headed = [(sheet, max(sheet.rows[:TOP_ROWS], key=lambda row: len(_columns(row)))) for sheet in sheets]
    # A sheet of notes is left alone, but one that lacks a single heading was meant to be read.
    meant = [(sheet, headings) for sheet, headings in headed if len(_missing(headings)) < 2]
    findings = Findings()
    cards = []
    for sheet, headings in meant or headed[:1]:
        with findings.at(sheet.place(headings)):
            _check_headings(headings)
            cards += _cards(sheet, headings, findings)
    findings.refuse_if_any()
    if not cards:
        raise InputError(
            "There are no scores under the headings.",
            "Add a row for each player in each round.",
            place=str(path),
        )
    return cards


def _field(heading: str) -> str | None:
    bare = re.sub(r"(?<=.)(number|no|nr|id)$", "", squeezed(heading.partition("(")[0]))
    return _FIELDS.get(bare) or _FROM_ROSTERS.get(role_of(heading) or "")


def _columns(headings: Row) -> dict[str, list[int]]:
    """The columns that could be each field. One that has the field's own name beats the others."""
    found: dict[str, list[int]] = {}
    for at, heading in enumerate(headings.cells[:200]):
        if field := _field(heading):
            found.setdefault(field, []).append(at)
    columns = {
        field: [at for at in ats if squeezed(headings.cells[at]) == field] or ats
        for field, ats in found.items()
    }
    if "player" not in columns and "name" in columns:
        columns["player"] = columns.pop("name")
    return columns


def _missing(headings: Row) -> list[str]:
    columns = _columns(headings)
    return [field for field in _NEEDED if field not in columns]


def _check_headings(headings: Row) -> None:
    if missing := _missing(headings):
        raise InputError(
            f"There is no column headed {listed(map(quoted, missing), 'or')}. "
            f"This row has {listed(map(quoted, headings.filled[:12]))}.",
            "Head the columns round, table, player and score, with a row for each player in each round.",
        )
    for field, ats in _columns(headings).items():
        if len(ats) > 1:
            raise InputError(
                f"Columns {listed(map(column_letter, ats))} could each be the {field}.",
                f"Head only one of them “{field}”.",
            )


def _cards(sheet: Sheet, headings: Row, findings: Findings) -> list[CardRow]:
    columns = {field: at for field, [at] in _columns(headings).items()}
    cards = []
    for row in sheet.below(headings):
        cells = {field: unguarded(row.cell(at)) for field, at in columns.items()}
        cells["player"] = cells["player"] or cells.get("name", "")
        if not cells["player"] and not cells["score"]:  # A spare line of the card, or a note.
            continue
        place, known = sheet.place(row), len(findings.problems)
        values = {}
        try:
            sheet.check_width(row, headings)
        except InputError as error:
            findings.keep(error, place)
            continue
        for field, text in cells.items():
            try:
                values["who" if field == "player" else field] = _value(field, text)
            except InputError as error:
                findings.keep(error, place)
        if len(findings.problems) == known:
            cards.append(CardRow(place, **values))
    return cards


@lru_cache(maxsize=8192)
def _value(field: str, text: str) -> Any:
    if not text:
        if field in ("round", "table", "player"):
            raise InputError(
                f"The {field} is missing.", "Every row needs its round, its table and its player."
            )
        return None
    match field:
        case "round":
            return labelled_number(text, MAX_ROUNDS, "round")
        case "table":
            return labelled_number(text, MAX_TABLES, "table")
        case "score":
            return whole_number(text, 0, MAX_SCORE, "score")
        case "home":
            return 0 if text.lower() in ("none", "0") else labelled_number(text, MAX_TABLES, "home-table")
    return number[1] if (number := re.fullmatch(r"(\d+)[.,]0+", text)) else person_name(text)
