"""A list of people, from whatever a school, a form or a colleague has sent."""

from dataclasses import dataclass

from facilitator.files.headings import NAME_ROLES, role_of
from facilitator.files.lists import shapes
from facilitator.files.lists.account import account_of
from facilitator.files.lists.blocks import after_gaps, blocks_of
from facilitator.files.lists.name_columns import chosen_columns, chosen_heading, name_columns
from facilitator.files.lists.reading import read_people
from facilitator.files.sheets import TOP_ROWS, Sheet, read_sheets
from facilitator.files.uploads import Source
from facilitator.messages import Message
from facilitator.session.planning.plan import Person


@dataclass(frozen=True)
class Roster:
    people: tuple[Person, ...]
    fields: tuple[str, ...]
    """Those of a Person that the list has a column for."""
    account: tuple[Message, ...]
    """How it was read. The first says how many people, and from where."""
    in_doubt: tuple[Person, ...]
    """Seated only because the list is a stored plan's."""


def read_roster(path: Source, name_column: str | None = None) -> tuple[Person, ...]:
    """`name_column` is a heading, a letter or a number, or several of them joined by `+`."""
    return examine_roster(path, name_column).people


def examine_roster(path: Source, name_column: str | None = None, *, stored: bool = False) -> Roster:
    sheets = read_sheets(path, role_of)
    sheet = max(sheets, key=lambda sheet: _promise(sheet, name_column)) if len(sheets) > 1 else sheets[0]
    reading = read_people(sheet, name_column, stored=stored)
    others = [other.name for other in sheets if other is not sheet and other.name]
    return Roster(reading.people, ("name", *reading.details), account_of(reading, others), reading.in_doubt)


def _promise(sheet: Sheet, name_column: str | None) -> tuple[bool, bool, bool]:
    """Whether a sheet has the heading that was asked for, a heading for names, and names at all."""
    named = chosen_heading(name_column)
    blocks = blocks_of(sheet.rows[: 2 * TOP_ROWS], after_gaps(sheet), named)
    return (
        bool(named) and any(chosen_columns(block, str(named)) for block in blocks),
        any(block.dialect.columns(*NAME_ROLES) for block in blocks),
        any(
            sum(shapes.is_name_like(names.name(row)) for row in block.rows) > 3
            for block in blocks
            if (names := name_columns(block))
        ),
    )
