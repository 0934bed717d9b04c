"""`roster`: how a list of people is read."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from facilitator.cli.options import AsJson
from facilitator.cli.output import columns, heading, next_step, print_json, say, warn
from facilitator.session.limits import MIN_PLAYERS
from facilitator.session.planning.languages import LANGUAGES
from facilitator.wording.phrases import counted, first_few, listed

if TYPE_CHECKING:
    from facilitator.files.rosters import Roster

NameColumn = Annotated[
    str | None,
    typer.Option(
        "--name-column",
        metavar="COLUMN",
        help="The roster's column of names, by heading or letter; A+B for first and last names.",
    ),
]


def roster(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A text, CSV, TSV, xlsx or ods file.")],
    name_column: NameColumn = None,
    as_json: AsJson = False,
) -> None:
    """Show how a list of people is read."""
    from facilitator.files.rosters import examine_roster

    found = examine_roster(file, name_column)
    if as_json:
        print_json({"players": [vars(person) for person in found.people]})
    else:
        _show(found)
    warn(reading_notes(found))
    chosen = f" --name-column {shlex.quote(name_column)}" if name_column else ""
    next_step(
        f"if this is right, run `facilitator new --roster {shlex.quote(file.as_posix())}{chosen}`.",
        as_json=as_json,
    )


def _show(found: "Roster") -> None:
    sheet = f", sheet “{found.sheet.name}”" if found.sheet.name else ""
    heading(f"{counted(len(found.people), 'person', 'people')} in {found.sheet.path}{sheet}")
    columns(
        [
            [person.number, *(_cell(getattr(person, field)) for field in found.columns)]
            for person in found.people
        ],
        ["No.", *(field.capitalize() for field in found.columns)],
    )
    used = [at for ats in found.columns.values() for at in ats]
    ignored = [at for at in found.filled_columns if at not in used]
    if found.headings or ignored:
        say(f"\nNames come from {listed(map(found.column_name, found.columns['name']))}.")
    if ignored:
        say(f"Not read: {_some([found.column_name(at) for at in ignored])}.")


def _cell(value: object) -> object:
    return "yes" if value is True else value or ""


def reading_notes(found: "Roster") -> list[str]:
    notes = []
    if found.skipped:
        rows = [f"{row.number} ({row.summary})" for row in found.skipped]
        notes.append(f"No person was read from row {_some(rows)}.")
    if found.other_sheets:
        notes.append(
            f"Only one sheet is read, and not {_some([f'“{name}”' for name in found.other_sheets])}."
        )
    if found.sheet.code_page and not all(str(person.name).isascii() for person in found.people):
        notes.append(
            f"The file does not name its encoding, so it was read as {found.sheet.code_page}. "
            "If a name looks wrong, save the file as “CSV UTF-8” or .xlsx."
        )
    languages = dict.fromkeys(person.language for person in found.people if person.language)
    if unknown := [f"“{language}”" for language in languages if language not in LANGUAGES]:
        notes.append(f"No translation is built in for {_some(unknown)}; the plan's language stands in.")
    if sum(not person.observer for person in found.people) < MIN_PLAYERS:
        notes.append(f"A session needs at least {MIN_PLAYERS} players.")
    return notes


def _some(items: list[str]) -> str:
    return first_few(items, 9, keep=8)
