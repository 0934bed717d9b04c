"""A list of people, from whatever a school, a form or a colleague has sent."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from facilitator.errors import InputError
from facilitator.files.findings import Findings
from facilitator.files.headings import NAME_ROLES, role_of
from facilitator.files.name_columns import heading_row, name_columns
from facilitator.files.people import DETAILS, EMAIL, person_name, too_many_people
from facilitator.files.sheets import TOP_ROWS, Row, Sheet, column_letter, read_sheets, unguarded
from facilitator.files.uploads import Source
from facilitator.files.values import quoted
from facilitator.session.limits import MAX_PLAYERS
from facilitator.session.names import fold
from facilitator.session.planning.languages import language_code
from facilitator.session.planning.plan import Person

_BULLET = re.compile(r"([•◦▪▫‣·●○■□☐☑✓➢→\uf0b7\uf0a7]|[-–—*+] |\[[ xX]?\] |[a-z]\) )+ ?(?=\S)")
_NUMBERING = re.compile(r"([#(]?\d{1,4}([.):、．]+ ?| [-–] | )|[-–*])(?=[^\d\s])")
_TITLE = re.compile(
    r"[:：]$|\b(class|roster|participants|attendees|attendance|students|players|names|workshop|seminar|course"
    r"|session|training|exported|generated|list of|guest list|name list|klasse|kurs|classe|clase|turma|klasa"
    r"|lista|liste|elenco|listesi|список|قائمة)\b|\wliste\b|名单|名簿"
)
_DATE_OR_CLASS = re.compile(r"\d{4}|\d[./-]\d|\b\d+[a-zA-Z]{1,2}\b|\b(?i:year|grade|room|period) \d")
_SUBHEADING = re.compile(r"(\w+) (?:\d{1,2}|[A-Z]):?")
# Rows that a course export adds below its headings.
_NOT_PEOPLE = {"points possible", "student, test", "test student"}
_FAMILY_FIRST = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af々]+")


@dataclass(frozen=True)
class Roster:
    """The people, and how they were found."""

    people: tuple[Person, ...]
    sheet: Sheet
    headings: Row | None
    columns: dict[str, list[int]]
    """The columns behind each field of a Person."""
    skipped: list[Row]
    """Titles, totals and other rows that name nobody."""
    other_sheets: list[str]

    @property
    def filled_columns(self) -> list[int]:
        return sorted({at for row in self.sheet.rows for at, cell in enumerate(row.cells) if cell})

    def column_name(self, at: int) -> str:
        heading = self.headings.cell(at) if self.headings else ""
        return quoted(heading) if heading else f"column {column_letter(at)}"


def read_roster(path: Source, name_column: str | None = None) -> tuple[Person, ...]:
    """`name_column` is a heading, a letter or a number, or several of them joined by `+`."""
    return examine_roster(path, name_column).people


def examine_roster(path: Source, name_column: str | None = None) -> Roster:
    sheets = read_sheets(path, role_of)
    sheet = next((sheet for sheet in sheets if _has_names(sheet, name_column)), sheets[0])
    others = [other.name for other in sheets if other is not sheet and other.name]
    if len(sheet.rows) > 2 * MAX_PLAYERS:
        raise too_many_people(str(path))
    if len(sheet.rows) == 1 and len(sheet.rows[0].filled) > 3 and not _has_names(sheet, name_column):
        [line] = sheet.rows
        sheet = replace(sheet, rows=[Row(line.number, [cell]) for cell in line.filled])
    headings = heading_row(sheet, name_column)
    rows = sheet.below(headings) if headings else _without_titles(sheet.below(None))
    rows = _without_subheadings(rows)
    nobody = InputError("This list has nobody in it.", "Put one name in each row.", place=str(path))
    if not rows:
        raise nobody
    names = name_columns(sheet, headings, rows, name_column)
    details = _detail_columns(headings, names)
    named = _people(sheet, headings, rows, names, details)
    if not named:
        raise nobody
    if len(named) > MAX_PLAYERS:
        raise too_many_people(str(path))
    used = {row.number for row, _ in named} | {headings.number if headings else 0}
    return Roster(
        people=tuple(Person(number, **fields) for number, (_, fields) in enumerate(named, 1)),
        sheet=sheet,
        headings=headings,
        columns={"name": names} | {field: [at] for field, at in details.items()},
        skipped=[row for row in sheet.rows if row.number not in used],
        other_sheets=others,
    )


def _has_names(sheet: Sheet, name_column: str | None) -> bool:
    headings = heading_row(sheet, name_column)
    cells = headings.filled if headings else []
    return any(role_of(cell) in NAME_ROLES or fold(cell) == fold(name_column or "") for cell in cells)


def _without_titles(rows: list[Row]) -> list[Row]:
    """With no headings to end them, titles are the first lines that are unlike the rest."""
    rest = rows[len(rows) // 2 :][:TOP_ROWS]

    def mostly(marks: Sequence[object]) -> bool:
        return sum(map(bool, marks)) > 0.8 * len(marks)

    marked = mostly([_is_marked(" ".join(row.filled)) for row in rest])
    wide = mostly([len(row.filled) > 1 for row in rest])
    digits = any(re.search(r"\d", row.filled[0]) for row in rest)
    for at, row in enumerate(rows[:5]):
        text = " ".join(row.filled)
        before_gap = at + 1 < len(rows) and rows[at + 1].number > row.number + 1
        if len(row.filled) > 1 or _is_marked(text):
            return rows[at:]
        dated = not digits and _DATE_OR_CLASS.search(text) and " " in text and "@" not in text
        if not (marked or dated or (wide and before_gap) or _TITLE.search(fold(text[:300]))):
            return rows[at:]
    return rows


def _without_subheadings(rows: list[Row]) -> list[Row]:
    """“Group A” or “Table 2” on a line of its own, unless that is what the players are called."""

    def is_subheading(row: Row) -> bool:
        words = _SUBHEADING.fullmatch(" ".join(row.filled)) if len(row.filled) == 1 else None
        return words is not None and role_of(words[1]) in ("group", "table")

    others = [row for row in rows if not is_subheading(row)]
    return others if 2 * len(others) >= len(rows) else rows


def _is_marked(text: str) -> bool:
    return bool(_BULLET.match(text) or _NUMBERING.match(text))


def _detail_columns(headings: Row | None, names: list[int]) -> dict[str, int]:
    """Of two columns for one field, the one that is headed with the field's own name, or else the first."""
    found: dict[str, int] = {}
    for at, heading in enumerate(headings.cells if headings else ()):
        role = role_of(heading)
        if role in DETAILS and at not in names and (role not in found or fold(heading) == role):
            found[role] = at
    return found


def _people(
    sheet: Sheet, headings: Row | None, rows: list[Row], names: list[int], details: dict[str, int]
) -> list[tuple[Row, dict[str, Any]]]:
    findings = Findings()
    numbered = sum(_is_marked(row.cell(names[0])) for row in rows) * 2 > len(rows)
    people = []
    for row in rows:
        with findings.at(sheet.place(row)):
            sheet.check_width(row, headings)
            name = _name(sheet, row, names, numbered)
            if not name or fold(name) in _NOT_PEOPLE:
                continue
            fields: dict[str, Any] = {"name": name}
            for field, at in details.items():
                if text := unguarded(row.cell(at)):
                    with findings.at(sheet.place(row)):
                        fields[field] = DETAILS[field](text)
            if language := fields.get("language"):
                fields["language"] = language_code(language) or language
            people.append((row, fields))
    findings.refuse_if_any()
    return people


def _name(sheet: Sheet, row: Row, columns: list[int], numbered: bool) -> str:
    """Blank for a row that names nobody."""
    for raw in (row.cells[at] for at in columns if at < len(row.cells)):
        if raw.count("\n") > 1 or ("\n" in raw and sheet.separator and sheet.separator in raw):
            raise InputError(
                "This name runs on over several lines.",
                "Give each person a row of their own, and look for a stray quotation mark.",
            )
    parts = [text for at in columns if (text := unguarded(row.cell(at)))]
    if not parts and any("@" in cell and EMAIL.search(cell[:300]) for cell in row.cells):
        raise InputError(
            "This row has an e-mail address but no name.", "Fill in the name, or delete the row."
        )
    if len(parts) == 2 and all(map(_FAMILY_FIRST.fullmatch, parts)):
        parts = [parts[1] + parts[0]]
    name = " ".join(parts)
    if mark := _BULLET.match(name) or (numbered and _NUMBERING.match(name)):
        name = name[mark.end() :]
    elif numbered and (name.endswith(":") or re.fullmatch(r"\d+[.)]|[•◦▪]", name)):
        return ""
    return person_name(name)
