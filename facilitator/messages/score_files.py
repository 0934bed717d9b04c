"""Why a file of typed score cards cannot be read, and what the typing sheet tells whoever fills it in."""

from typing import Literal

from facilitator.messages import Message


class HeadingsMissing(Message, frozen=True):
    missing: tuple[str, ...]
    present: tuple[str, ...]


class SeveralColumns(Message, frozen=True):
    heading: str
    letters: tuple[str, ...]


class CellMissing(Message, frozen=True):
    field: Literal["round", "table", "player"]


class NoScores(Message, frozen=True):
    pass


class FiguresWithoutHeadings(Message, frozen=True):
    pass


class SheetGoesOn(Message, frozen=True):
    sheet: str


class SheetNotRead(Message, frozen=True):
    sheet: str


class TypedSheetKept(Message, frozen=True):
    kept: str
    new: str


class HowToType(Message, frozen=True):
    pass


class NotOnATicket(Message, frozen=True):
    pass


class NotATotal(Message, frozen=True):
    pass
