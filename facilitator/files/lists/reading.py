"""The people on one sheet, with the rows and columns that they came from."""

import re
from dataclasses import dataclass
from typing import Any

from facilitator.errors import InputError
from facilitator.files.findings import Findings
from facilitator.files.lists import shapes
from facilitator.files.lists.blocks import Block, after_gaps
from facilitator.files.lists.choosing import Choice, choose
from facilitator.files.lists.name_columns import NameColumns
from facilitator.files.lists.repeats import Entry, same_people
from facilitator.files.lists.running_text import are_headings, each_of, running_names
from facilitator.files.lists.signs import is_not_playing
from facilitator.files.lists.strays import Verdict, verdicts
from facilitator.files.people import DETAILS, person_name, too_many_people, without_email
from facilitator.files.rows import Row
from facilitator.files.sheets import Sheet, column_letter, unguarded
from facilitator.files.word_lists import list_words
from facilitator.messages import rosters as m
from facilitator.session.limits import MAX_PLAYERS
from facilitator.session.names import fold
from facilitator.session.planning.languages import language_code
from facilitator.session.planning.plan import Person


@dataclass(frozen=True)
class Reading:
    sheet: Sheet
    block: Block
    names: NameColumns
    details: dict[str, int]
    """The column of each field of a Person, beyond the name."""
    people: tuple[Person, ...]
    entries: list[list[Entry]]
    """Each person's rows."""
    withdrawn: list[Entry]
    unusual: set[int]
    """The numbers of rows that were read as people, though unlike the rest."""
    in_doubt: tuple[Person, ...]
    """Those for whose rows the list would have been refused, had it been new."""


def read_people(sheet: Sheet, name_column: str | None, *, stored: bool = False) -> Reading:
    """With `name_column`, the user has looked at the list, and a row in doubt is a person.

    So is one that could be a name, in the list of a `stored` plan: such a plan must go on opening.
    """
    if len(sheet.rows) > 5 * MAX_PLAYERS:
        raise too_many_people(str(sheet.path))
    (block, names), judged = _judged(sheet, name_column)
    doubted = {
        row.number
        for row, verdict in zip(block.rows, judged, strict=True)
        if stored and verdict == "doubt" and _could_be_one_name(names.name(row))
    }
    judged = [
        "unusual" if row.number in doubted else was for row, was in zip(block.rows, judged, strict=True)
    ]
    findings = Findings()
    entries = _entries(sheet, Choice(block, names), judged, findings)
    statuses = block.dialect.columns("status")
    present: list[list[Entry]] = []
    withdrawn: list[Entry] = []
    for rows in same_people(block, names.columns, entries):
        if all(any(fold(row.cell(at)) in list_words("withdrawn") for at in statuses) for row, _ in rows):
            withdrawn += rows
        else:
            present.append(rows)
    details = _detail_columns(block, names)
    people = tuple(_person(sheet, number, rows, details, findings) for number, rows in enumerate(present, 1))
    findings.refuse_if_any()
    if not people:
        raise InputError(m.NobodyListed(), place=str(sheet.path))
    if len(people) > MAX_PLAYERS:
        raise too_many_people(str(sheet.path))
    unusual = {row.number for row, verdict in zip(block.rows, judged, strict=True) if verdict == "unusual"}
    in_doubt = tuple(one for one, rows in zip(people, present, strict=True) if rows[0].row.number in doubted)
    return Reading(sheet, block, names, details, people, present, withdrawn, unusual, in_doubt)


def _could_be_one_name(text: str) -> bool:
    return shapes.is_name_like(text) and not _is_prose(text) and len(each_of(text)) == 1


def _judged(sheet: Sheet, name_column: str | None) -> tuple[Choice, list[Verdict]]:
    judged: list[Verdict]
    if rows := running_names(sheet.text or _as_text(sheet)) or _along_one_row(sheet):
        choice = Choice(Block(None, rows), NameColumns([(0,)], by_heading=False))
        judged = ["doubt" if _is_prose(row.cells[0]) else "person" for row in rows]
    else:
        gaps = after_gaps(sheet)
        choice = choose(sheet, gaps, name_column)
        judged = verdicts(*choice, gaps)
        # A line that holds several names is never passed over in silence.
        for at, row in enumerate(choice.block.rows):
            label = row.filled[0].partition(":")[0]
            if judged[at] == "nobody" and len(each_of(row.filled[0])) > 2 and not is_not_playing(label):
                judged[at] = "doubt"
    return choice, ["unusual" if name_column and verdict == "doubt" else verdict for verdict in judged]


def _as_text(sheet: Sheet) -> str:
    """A spreadsheet into whose first cells a text was pasted."""
    lines = {row.number: row.filled[0].replace("\n", " ") for row in sheet.rows if not row.hidden}
    is_text = sheet.rows[-1].number < 100 and all(len(row.filled) == 1 for row in sheet.rows)
    return "\n".join(lines.get(number, "") for number in range(1, 100)) if is_text else ""


def _along_one_row(sheet: Sheet) -> list[Row]:
    [row, *others] = sheet.rows
    cells = row.filled
    if len(cells) == 1 and all(map(shapes.UNSPACED.fullmatch, cells[0].split())):
        cells = cells[0].split()
    is_list = not others and len(cells) > 3 and not are_headings(cells)
    return [Row(row.number, [cell]) for cell in cells] if is_list else []


def _is_prose(text: str) -> bool:
    """Such as “Coming are Ada Okafor” or “3 others”."""
    words = shapes.bare(text).split()
    is_counted = bool(re.fullmatch(r"\d+ \w+", text)) and text.islower()
    return is_counted or (
        len(words) > 3 and any(word.islower() for word in words) and not shapes.has_given_name(text)
    )


def _entries(sheet: Sheet, choice: Choice, judged: list[Verdict], findings: Findings) -> list[Entry]:
    block, names = choice
    numbered = shapes.share(shapes.is_marked(row.cell(names.columns[0])) for row in block.rows) > 0.5
    entries = []
    for row, verdict in zip(block.rows, judged, strict=True):
        try:
            name = names.name(row)
            _check(sheet, choice, row, name)
            if verdict == "doubt":
                raise InputError(m.MaybeNobody(str(sheet.path), without_email(name)[:60], _choice_of(names)))
            if verdict != "nobody":
                sheet.check_width(row, block.headings)
                mark = shapes.BULLET.match(name) or (numbered and shapes.NUMBERING.match(name))
                name = name[mark.end() :] if mark else name
                people = each_of(name) if len(block.columns) == 1 else [name]
                entries += [Entry(row, person_name(person)) for person in people]
        except InputError as error:
            findings.keep(error, sheet.place(row))
    return entries


def _choice_of(names: NameColumns) -> str:
    return "+".join(column_letter(part[0]) for part in names.parts)


def _check(sheet: Sheet, choice: Choice, row: Row, name: str) -> None:
    """Refuse a row in which someone would otherwise be lost."""
    for raw in (row.cells[at] for at in choice.names.columns if at < len(row.cells)):
        has_more = raw.count("\n") > 1 or ("\n" in raw and sheet.separator and sheet.separator in raw)
        if has_more and (sheet.separator or shapes.are_names(raw.split("\n"))):
            raise InputError(m.NameRunsOn())
    kinds = [shapes.kind_of(cell) for cell in ([name] if name else row.cells)]
    if "address" in kinds:
        raise InputError(m.AddressForName() if name else m.AddressWithoutName())


def _detail_columns(block: Block, names: NameColumns) -> dict[str, int]:
    """Of two columns for one field, the one that is headed with the field's own name, or else the first."""
    details: dict[str, int] = {}
    for at, heading in block.dialect.headings.items():
        role = str(heading.role)
        is_own_name = block.headings and fold(block.headings.cell(at)) == role
        if role in DETAILS and at not in names.columns and (role not in details or is_own_name):
            details[role] = at
    countries = [at for at in block.dialect.columns("country") if at in block.columns]
    if countries and details.get("group") not in block.columns:
        details["group"] = countries[0]
    return details


def _person(
    sheet: Sheet, number: int, entries: list[Entry], details: dict[str, int], findings: Findings
) -> Person:
    """Of several rows, the fullest name counts, and the latest of anything else."""
    fields: dict[str, Any] = {}
    for row, _ in entries:
        for field, at in details.items():
            if text := unguarded(row.cell(at)):
                with findings.at(sheet.place(row)):
                    fields[field] = DETAILS[field](text)
    if language := fields.get("language"):
        fields["language"] = language_code(language) or language
    return Person(number, max((entry.name for entry in entries), key=shapes.word_count), **fields)
