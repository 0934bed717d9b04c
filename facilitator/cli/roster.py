"""`roster`: how a list of people is read."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from facilitator.cli.options import AsJson
from facilitator.cli.output import columns, next_step, print_json, remark, say, warn
from facilitator.messages import Message
from facilitator.wording.commands import typed
from facilitator.wording.terminal import as_text

NameColumn = Annotated[
    str | None,
    typer.Option(
        "--name-column",
        metavar="COLUMN",
        help="The roster's column of names, by heading or letter; A+B for first and last names.",
    ),
]


def roster(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A text, CSV, TSV, xlsx, ods or HTML file.")],
    name_column: NameColumn = None,
    as_json: AsJson = False,
) -> None:
    """Show how a list of people is read."""
    from facilitator.files.rosters import examine_roster

    listed = examine_roster(file, name_column)
    if as_json:
        print_json({"players": [vars(person) for person in listed.people]})
    else:
        columns(
            [
                [person.number, *(_cell(getattr(person, field)) for field in listed.fields)]
                for person in listed.people
            ],
            ["No.", *(field.capitalize() for field in listed.fields)],
        )
        say()
    show_account(listed.account, as_json=as_json)
    chosen = ["--name-column", name_column] if name_column else []
    next_step(
        f"if this is right, run `{typed('new', '--roster', file.as_posix(), *chosen)}`.", as_json=as_json
    )


def _cell(value: object) -> object:
    return "yes" if value is True else value or ""


def show_account(account: Sequence[Message], *, as_json: bool = False) -> None:
    """What was read comes as one paragraph, and each thing to look at as a note."""
    from facilitator.messages.rosters import ColumnsNotRead, DetailRead, PeopleRead

    facts = [message for message in account if isinstance(message, PeopleRead | DetailRead | ColumnsNotRead)]
    (remark if as_json else say)("\n".join(map(as_text, facts)))
    warn(message for message in account if message not in facts)
